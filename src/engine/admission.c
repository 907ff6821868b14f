/* The limits on clients, in all and by address. */
#include "engine/admission.h"

#include "base/log.h"
#include "engine/problems.h"

static bool server_exceeds(int limit, int connections, int web_connections, bool web)
{
    return limit > 0 && (connections > limit || (web && web_connections > (limit + 1) / 2));
}

struct origin *server_admit(struct server *server, const struct address *address, bool web,
                            struct reply_error *refusal)
{
    const struct config *config = &server->config;
    struct origin *origin = origins_enter(&server->origins, address);

    server->connection_count++;
    server->web_connection_count += web;
    origin->web_connections += web;
    if (server_exceeds(config->max_clients, server->connection_count, server->web_connection_count,
                       web))
        *refusal = (struct reply_error){&problem_server_full, .limit = config->max_clients};
    else if (server_exceeds(config->max_per_address, origin->connections, origin->web_connections,
                            web))
        *refusal = (struct reply_error){&problem_address_full, .limit = config->max_per_address};
    else
        return origin;

    if (log_due(&server->next_full_report))
        log_warn("refused", "limit=%s value=%d port=%s",
                 refusal->problem == &problem_server_full ? "max-clients" : "max-per-address",
                 refusal->limit, web ? "web" : "game");
    server_release(server, origin, web);
    return NULL;
}

void server_release(struct server *server, struct origin *origin, bool web)
{
    server->connection_count--;
    server->web_connection_count -= web;
    origin->web_connections -= web;
    origins_leave(&server->origins, origin);
}
