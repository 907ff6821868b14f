/* An account's list of games. */
#include "features/play/open_game.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/prefetch.h"

struct open_game *open_game_new(struct account *account, struct host *host,
                                const struct game_record *record)
{
    struct open_game *game = xmalloc(sizeof *game);

    *game = (struct open_game){account->games, account, host, .record = *record};
    account->games = game;
    return game;
}

void open_game_free(struct open_game *game)
{
    struct account *account = game->account;
    struct open_game **link = &account->games;

    while (*link != game)
        link = &(*link)->next;
    *link = game->next;
    if (account->current == game)
        account->current = NULL;
    free(game);
}

struct open_game *account_game_at(const struct account *account, const struct host *host)
{
    struct open_game *game = account->games;

    while (game != NULL && !(game->begun && game->host == host))
        game = game->next;
    return game;
}

struct open_game *account_game_by_id(const struct account *account, int64_t id)
{
    struct open_game *game = account->games;

    while (game != NULL && !(game->begun && game->record.id == id))
        game = game->next;
    return game;
}

void client_prefetch(const struct client *client)
{
    if (client->account != NULL)
        prefetch(client->account->current, sizeof(struct open_game));
}
