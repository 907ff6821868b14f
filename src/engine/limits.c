/* The limits on clients, in all and by address. */
#include "engine/engine.h"

static int limits_web_share(int limit)
{
    return MAX(limit * 3 / 4, 1);
}

int limits_phones(int limit)
{
    return limits_web_share(limit) / 2;
}

static void occupancy_add(struct occupancy *occupancy, enum occupant who, int count)
{
    if (who == OCCUPANT_SESSION)
        occupancy->sessions += count;
    else
        occupancy->connections += count;
    if (who == OCCUPANT_WEB)
        occupancy->web_connections += count;
}

/* Whether the newcomer, who was just counted, may stay, if need be in the place of a spare. */
static bool occupancy_make_room(struct occupancy *occupancy, enum occupant who, int limit)
{
    if (limit == 0)
        return true;
    if (who == OCCUPANT_SESSION)
        return occupancy->sessions <= (limit + 1) / 2;
    if (occupancy->connections <= limit && occupancy->web_connections <= limits_web_share(limit))
        return true;

    struct spare *oldest = TAILQ_FIRST(&occupancy->spares);
    if (oldest != NULL)
        oldest->close(oldest);
    return oldest != NULL;
}

/* A proxy's connections are counted for its clients, a request at a time. */
static bool origin_admits(const struct config *config, struct origin *origin,
                          const struct address *address, enum occupant who,
                          struct reply_error *refusal)
{
    if (who == OCCUPANT_WEB && config_trusts(config, address))
        return true;
    *refusal =
        (struct reply_error){origin->blocked_until != 0 ? &problem_blocked : &problem_address_full,
                             .limit = config->max_per_address};
    return origin->blocked_until == 0 &&
           occupancy_make_room(&origin->occupancy, who, config->max_per_address);
}

bool server_reassign(struct server *server, struct origin **origin, const struct address *address,
                     struct reply_error *refusal)
{
    struct origin *next = origins_enter(&server->origins, address);

    occupancy_add(&next->occupancy, OCCUPANT_WEB, 1);
    occupancy_add(&(*origin)->occupancy, OCCUPANT_WEB, -1);
    origins_leave(&server->origins, *origin);
    *origin = next;
    return origin_admits(&server->config, next, address, OCCUPANT_WEB, refusal);
}

struct origin *server_admit(struct server *server, const struct address *address, enum occupant who,
                            struct reply_error *refusal)
{
    const struct config *config = &server->config;
    struct origin *origin = origins_enter(&server->origins, address);

    occupancy_add(&server->occupancy, who, 1);
    occupancy_add(&origin->occupancy, who, 1);
    /* The address first, so that one that is over its limit closes no spare of another. */
    if (origin_admits(config, origin, address, who, refusal)) {
        *refusal = (struct reply_error){NULL};
        if (occupancy_make_room(&server->occupancy, who, config->max_clients))
            return origin;
        *refusal = (struct reply_error){&problem_server_full, .limit = config->max_clients};
    }

    if (refusal->problem != &problem_blocked && log_due(&server->next_full_report))
        log_warn("refused", "limit=%s value=%d port=%s",
                 refusal->problem == &problem_server_full ? "max-clients" : "max-per-address",
                 refusal->limit, who == OCCUPANT_TERMINAL ? "game" : "web");
    server_release(server, origin, who);
    return NULL;
}

void server_release(struct server *server, struct origin *origin, enum occupant who)
{
    occupancy_add(&server->occupancy, who, -1);
    occupancy_add(&origin->occupancy, who, -1);
    origins_leave(&server->origins, origin);
}

void spare_offer(struct server *server, struct origin *origin, struct spare *spare)
{
    spare->origin = origin;
    TAILQ_INSERT_TAIL(&server->occupancy.spares, spare, in_server);
    TAILQ_INSERT_TAIL(&origin->occupancy.spares, spare, in_origin);
}

void spare_withdraw(struct server *server, struct spare *spare)
{
    if (spare->origin == NULL)
        return;
    TAILQ_REMOVE(&server->occupancy.spares, spare, in_server);
    TAILQ_REMOVE(&spare->origin->occupancy.spares, spare, in_origin);
    spare->origin = NULL;
}
