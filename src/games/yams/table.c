/* Yam's at a table: a round is a turn. */
#include "games/yams/yams.h"

static int turns_limit(struct rules rules)
{
    return variant_of(rules).turns;
}

static int turns_completed(const struct position *position)
{
    return yams_of(position)->turn - (position->status != STATUS_FINISHED);
}

static struct move turns_plain_move(const struct game *game)
{
    return (struct move){MOVE_SCORE, yams_best_box(&game->position)};
}

/* Takes back the latest turn, whether or not it has reached its box. */
static void turns_take_back(struct position *position)
{
    struct yams *yams = yams_edit(position);
    const struct turn_log *turn = &yams->latest;
    struct move last = turn_move(turn, turn->count - 1);

    if (last.kind == MOVE_SCORE) {
        yams->card.filled &= ~(1U << last.value);
        yams->card.upper -= last.value <= BOX_SIXES ? turn->points : 0;
        yams->card.yams_paid &= last.value != BOX_YAMS;
        yams->points[last.value] = 0;
        yams->bonus -= turn->bonus;
        position->score -= turn->points + turn->bonus;
    }
    if (position->status == STATUS_FINISHED)
        position->status = STATUS_PLAYING;
    yams->turn = turn->number;
    yams->latest = yams->before;
    yams->before = (struct turn_log){0};
}

static void turns_veil(struct position *position, enum sight sight, int closed)
{
    struct yams *yams = yams_edit(position);

    if (sight == SIGHT_RIVAL || yams->turn > closed + 1) {
        memset(yams->dice, 0, DICE);
        yams->rerolls = 0;
    }
    while (sight == SIGHT_RIVAL && yams->latest.number > closed)
        turns_take_back(position);
    yams->before = (struct turn_log){0};
}

static void turns_json(struct buf *out, const struct position *position)
{
    const struct turn_log *turn = &yams_of(position)->latest;

    for (int i = 0; i < turn->count; i++) {
        buf_putc(out, '{');
        yams_json_throw(out, turn->moves[i].dice);
        JSON_STRING(out, "move", MOVE_COMMAND(position->rules, turn_move(turn, i)));
        writer_close(out, '}');
    }
}

const struct family_table yams_table = {
    .styles = 1U << TABLE_TURNS | 1U << TABLE_RACE,
    .round_limit = turns_limit,
    .rounds = turns_completed,
    .plain_move = turns_plain_move,
    .veil = turns_veil,
    .turn_json = turns_json,
    .board = yams_table_board,
    .prompt = yams_choices,
    .tell = yams_table_tell,
    .casual_move = yams_casual_move,
};
