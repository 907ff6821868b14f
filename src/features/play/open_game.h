/* Games in progress. An account may have several: one of its own, and one for each host. Its moves
 * and `show` are about the current one; the others are set aside. */
#pragma once

#include "features/play/record.h"
#include "features/player/player.h"

struct open_game {
    struct open_game *next; /* of the same account */
    struct account *account;
    struct host *host; /* NULL for a game of one's own */
    bool begun;        /* its start is stored: until then, nobody finds it */
    bool pending;      /* a step is on its way to the disk: no other may be made */
    struct game_record record;
};

/* Adds a game that has not begun to the account's. */
struct open_game *open_game_new(struct account *account, struct host *host,
                                const struct game_record *record);
void open_game_free(struct open_game *game);

/* Each gives NULL if there is none. For a `host` of NULL, the account's own game. */
struct open_game *account_game_at(const struct account *account, const struct host *host);
struct open_game *account_game_by_id(const struct account *account, int64_t id);

/* The current game, or NULL. */
static inline const struct game_record *account_game(const struct account *account)
{
    return account->current != NULL ? &account->current->record : NULL;
}

static inline const struct game_record *reader_game(const struct reader *reader)
{
    return reader->client != NULL ? account_game(reader->client->account) : NULL;
}

/* With many clients a game is seldom in the cache. This starts fetching it, ahead of a request. */
void client_prefetch(const struct client *client);
