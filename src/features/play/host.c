/* The index of hosts, and the list of their kinds. */
#include "features/play/host.h"

#include <strings.h>

#include "base/tree.h"
#include "features/play/state.h"
#include "features/player/code.h"

static int host_compare(const struct host *a, const struct host *b)
{
    return strcasecmp(a->id, b->id);
}

TREE_FUNCTIONS(hosts, host, link, host_compare)

void hosts_add_kind(struct server *server, const struct host_kind *kind)
{
    const struct host_kind **end = play_of(server)->kinds;

    while (*end != NULL)
        end++;
    *end = kind;
}

const struct host_kind *const *hosts_kinds(const struct server *server)
{
    return play_of(server)->kinds;
}

void hosts_make_id(const struct server *server, char id[HOST_ID_SIZE])
{
    do
        code_make_short(id, HOST_ID_SIZE);
    while (hosts_find(server, id) != NULL);
}

bool hosts_add(struct server *server, struct host *host, const struct host_kind *kind,
               const char *id)
{
    host->kind = kind;
    strlcpy(host->id, id, sizeof host->id);
    return RB_INSERT(hosts, &play_of(server)->hosts, host) == NULL;
}

void hosts_remove(struct server *server, struct host *host)
{
    RB_REMOVE(hosts, &play_of(server)->hosts, host);
}

struct host *hosts_find(const struct server *server, const char *id)
{
    struct host key;

    if (strlcpy(key.id, id, sizeof key.id) >= sizeof key.id)
        return NULL;
    return RB_FIND(hosts, &play_of(server)->hosts, &key);
}

const struct problem *host_obstacle(const struct open_game *game, bool resigning)
{
    if (game->host == NULL || game->host->kind->obstacle == NULL)
        return NULL;
    return game->host->kind->obstacle(game, resigning);
}

bool host_yields(const struct open_game *game)
{
    return game->host != NULL && game->host->kind->yields != NULL && game->host->kind->yields(game);
}

const struct problem *hosts_bar_study(const struct client *client, const struct game_record *record)
{
    const struct problem *problem;

    HOST_KINDS_FOREACH (kind, client->server, bars_study)
        if ((problem = kind->bars_study(client, record)) != NULL)
            return problem;
    return NULL;
}

bool hosts_claim(const struct server *server, const struct account *account)
{
    HOST_KINDS_FOREACH (kind, server, claims)
        if (kind->claims(account))
            return true;
    return false;
}

bool hosts_claim_openly(const struct server *server, const struct account *account)
{
    HOST_KINDS_FOREACH (kind, server, claims)
        if (kind->claims(account) && (kind->hides_claim == NULL || !kind->hides_claim(account)))
            return true;
    return false;
}

void hosts_claim_changed(struct server *server, struct account *account)
{
    HOST_KINDS_FOREACH (kind, server, claim_changed)
        kind->claim_changed(server, account);
}

const struct game *hosts_conceal(const struct server *server, const struct game_record *record,
                                 struct game *space)
{
    const struct game *seen;

    HOST_KINDS_FOREACH (kind, server, conceal)
        if ((seen = kind->conceal(server, record, space)) != NULL)
            return seen;
    return &record->game;
}

bool hosts_keep(const struct server *server, const struct account *account)
{
    HOST_KINDS_FOREACH (kind, server, keeps)
        if (kind->keeps(account))
            return true;
    return false;
}

bool hosts_veil(const struct server *server, const struct account *account)
{
    HOST_KINDS_FOREACH (kind, server, veils)
        if (kind->veils(account))
            return true;
    return false;
}

bool hosts_hide(const struct server *server, const struct account *account)
{
    HOST_KINDS_FOREACH (kind, server, hides)
        if (kind->hides(account))
            return true;
    return false;
}
