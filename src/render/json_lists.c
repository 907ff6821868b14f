/* Boards, presence, history and figures, in JSON. */
#include <math.h>

#include "render/json.h"

static void json_top_row(struct buf *out, const struct top_row *row)
{
    if (row->rank == 0) {
        buf_puts(out, "null,");
        return;
    }
    buf_putc(out, '{');
    JSON_INT(out, "rank", row->rank);
    JSON_STRING(out, "name", WHO(LANG_EN, row->who));
    JSON_INT(out, "value", row->value);
    JSON_INT(out, "games", row->games);
    writer_close(out, '}');
}

void json_top(struct buf *out, const struct reply_top *top)
{
    JSON_TYPE(out, "top");
    JSON_STRING(out, "rules", RULES_ID(top->rules));
    JSON_STRING(out, "by", top->by == BY_TOTAL ? "total" : "best");
    JSON_STRING(out, "kind", top->bots ? "bots" : "people");
    JSON_INT(out, "players", top->players);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < top->count; i++)
        json_top_row(out, &top->rows[i]);
    writer_close(out, ']');
    JSON_KEY(out, "you");
    json_top_row(out, &top->you);
}

static void json_seat(struct buf *out, const struct who_row *row, bool admin)
{
    JSON_STRING(out, "name", WHO(LANG_EN, row->who));
    JSON_BOOL(out, "guest", row->who.name == NULL);
    if (row->match != NULL) {
        JSON_STRING(out, "rules", RULES_ID(row->match->game.position.rules));
        if (row->veiled)
            JSON_NULL(out, "score");
        else
            JSON_INT(out, "score", row->match->game.position.score);
    } else {
        JSON_NULL(out, "rules");
        JSON_NULL(out, "score");
    }
    if (admin && row->who.number != 0) {
        JSON_INT(out, "number", row->who.number);
        JSON_STRING(out, "address", row->address);
        JSON_INT(out, "idle", row->idle);
    }
}

void json_who(struct buf *out, const struct reply_who *who, bool admin)
{
    JSON_TYPE(out, "who");
    JSON_INT(out, "clients", who->clients);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < who->count; i++) {
        buf_putc(out, '{');
        json_seat(out, &who->rows[i], admin);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

void json_history(struct buf *out, const struct reply_history *history)
{
    JSON_TYPE(out, "history");
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < history->count; i++) {
        const struct history_row *row = &history->rows[i];
        buf_putc(out, '{');
        JSON_INT(out, "id", row->id);
        JSON_STRING(out, "rules", RULES_ID(row->rules));
        JSON_STRING(out, "status", game_status_name(row->status));
        JSON_INT(out, "score", row->score);
        JSON_BOOL(out, "ranked", row->ranked);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

void json_profile(struct buf *out, const struct reply_profile *profile)
{
    JSON_TYPE(out, "player");
    json_seat(out, &profile->seats[0], true);
    JSON_BOOL(out, "playing", profile->seats[0].match != NULL);
    JSON_BOOL(out, "banned", profile->banned);
    JSON_STRING(out, "lang", lang_code(profile->prefs.lang));
    if (profile->student != NULL) {
        JSON_STRING(out, "class", profile->class);
        json_student(out, profile->student);
    }
    JSON_OBJECT(out, "bot");
    json_seat(out, &profile->seats[1], true);
    writer_close(out, '}');
    JSON_ARRAY(out, "boards");
    for (int i = 0; i < profile->board_count; i++) {
        const struct profile_board *board = &profile->boards[i];
        buf_putc(out, '{');
        JSON_STRING(out, "rules", RULES_ID(board->rules));
        JSON_STRING(out, "kind", board->bot ? "bots" : "people");
        JSON_KEY(out, "total");
        json_top_row(out, &board->total);
        JSON_KEY(out, "best");
        json_top_row(out, &board->best);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_counters(struct buf *out, const struct counters *counters)
{
    JSON_INT(out, "games_started", counters->started);
    JSON_INT(out, "games_finished", counters->finished);
    JSON_INT(out, "moves", counters->moves);
}

static double json_ratio(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : NAN;
}

void json_stats(struct buf *out, const struct reply_stats *stats)
{
    JSON_TYPE(out, "stats");
    JSON_INT(out, "uptime", stats->uptime);
    JSON_INT(out, "clients", stats->clients);
    JSON_INT(out, "clients_peak", stats->clients_peak);
    JSON_INT(out, "players", stats->players);
    json_counters(out, &stats->all);
    JSON_INT(out, "errors", stats->errors);
    JSON_ARRAY(out, "rules");
    for (size_t i = 0; i < RULES_COUNT; i++) {
        const struct counters *counters = &stats->by_rules[i];
        if (counters->started == 0 && counters->moves == 0)
            continue;
        buf_putc(out, '{');
        JSON_STRING(out, "rules", RULES_ID(rules_at(i)));
        json_counters(out, counters);
        bool winnable = rules_at(i).family == FAMILY_MASTERMIND;
        JSON_REAL(out, "win_rate", winnable ? json_ratio(counters->won, counters->finished) : NAN);
        JSON_REAL(out, "mean_score", json_ratio(counters->points, counters->finished));
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_INT(out, "memory", stats->memory);
    JSON_INT(out, "reply_median_us", stats->median);
    JSON_INT(out, "reply_p99_us", stats->p99);
    JSON_BOOL(out, "storing", stats->storing);
    JSON_STRING(out, "signup", stats->signup ? "open" : "closed");
}
