/* An account's list of games, and how a game counts for the boards. */
#include "features/play/private.h"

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

_Static_assert(MOVES_MAX <= UINT8_MAX, "`hinted` can name any move");

void record_as_hinted(const struct game_record *record, struct game *counted)
{
    game_rewind(counted, &record->game);
    for (int i = 0; i < record->hinted - 1; i++)
        game_play(counted, game_move(&record->game, i));
    game_play(counted, (struct move){MOVE_RESIGN, CUT_BY_NOBODY});
}

struct ranked_game record_ranked(const struct game_record *record, int64_t stamp)
{
    struct game counted = record->game;

    if (record->hinted > 0)
        record_as_hinted(record, &counted);
    return (struct ranked_game){record->id, stamp, record->owner, counted.position.rules.index,
                                (uint16_t)counted.position.score};
}
