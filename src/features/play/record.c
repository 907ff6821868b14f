/* How a game counts for the boards. */
#include "features/play/record.h"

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
