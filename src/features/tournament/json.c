/* Classes and tournaments, in JSON. */
#include <sodium.h>

#include "render/json.h"
#include "render/screens.h"

static void json_venue(struct buf *out, const struct venue *venue)
{
    JSON_STRING(out, "host", venue->host);
    JSON_INT(out, "port", venue->port);
    JSON_STRING(out, "web", venue->web);
}

void json_student(struct buf *out, const struct student_record *student)
{
    JSON_STRING(out, "id", student != NULL ? student->id : "");
    JSON_STRING(out, "real_name", student != NULL ? student->real_name : "");
    JSON_STRING(out, "email", student != NULL ? student->email : "");
}

/* Leaves the object open. */
static void json_class_row(struct buf *out, const struct class_row *row)
{
    buf_putc(out, '{');
    json_student(out, row->student);
    JSON_STRING(out, "name", row->name);
    if (row->code != NULL)
        JSON_STRING(out, "code", row->code);
    if (row->before != NULL) {
        JSON_KEY(out, "was");
        buf_putc(out, '{');
        json_student(out, row->before);
        writer_close(out, '}');
    }
}

static void json_class_rows(struct buf *out, const struct class_row *rows, int count)
{
    for (int i = 0; i < count; i++) {
        json_class_row(out, &rows[i]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_conflict(struct buf *out, const struct class_conflict *conflict)
{
    static const char *const clues[] = {
        [CLUE_ID] = "id", [CLUE_EMAIL] = "email", [CLUE_NAME] = "real_name"};
    static const char *const doubts[] = {
        [DOUBT_CROSSED] = "crossed", [DOUBT_STRANGER] = "stranger", [DOUBT_TWICE] = "twice",
        [DOUBT_SHARED] = "shared",   [DOUBT_NAMESAKE] = "namesake",
    };

    buf_putc(out, '{');
    JSON_INT(out, "line", conflict->line);
    json_student(out, conflict->row);
    JSON_STRING(out, "doubt", doubts[conflict->doubt]);
    if (conflict->doubt == DOUBT_SHARED)
        JSON_INT(out, "other_line", conflict->other_line);
    JSON_ARRAY(out, "students");
    for (int i = 0; i < conflict->lead_count; i++) {
        json_class_row(out, &conflict->leads[i].student);
        JSON_STRING(out, "by", clues[conflict->leads[i].clue]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    writer_close(out, '}');
}

/* cornetctl makes an error of it, since the file and the options that settle it are its own. */
static void json_conflicts(struct buf *out, const struct reply_class *class)
{
    JSON_TYPE(out, "conflicts");
    JSON_ARRAY(out, "conflicts");
    for (int i = 0; i < class->conflict_count; i++)
        json_conflict(out, &class->conflicts[i]);
    writer_close(out, ']');
}

void json_class(struct buf *out, const struct reply_class *class)
{
    if (class->conflict_count > 0) {
        json_conflicts(out, class);
        return;
    }
    JSON_TYPE(out, "class");
    JSON_STRING(out, "name", class->name);
    JSON_INT(out, "added", class->added);
    json_venue(out, class->venue);
    JSON_ARRAY(out, "students");
    json_class_rows(out, class->rows, class->count);
    JSON_ARRAY(out, "absent");
    json_class_rows(out, class->rows + class->count, class->absent_count);
}

void json_classes(struct buf *out, const struct reply_classes *classes)
{
    JSON_TYPE(out, "classes");
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < classes->count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "name", classes->rows[i].name);
        JSON_INT(out, "students", classes->rows[i].students);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

void json_seconds_left(struct buf *out, int seconds)
{
    if (seconds < 0)
        JSON_NULL(out, "seconds_left");
    else
        JSON_INT(out, "seconds_left", seconds);
}

void json_round(struct buf *out, const struct round *round)
{
    const struct tournament_record *record = round->tournament;

    JSON_STRING(out, "id", record->id);
    JSON_STRING(out, "state", tournament_state_name(record->state));
    JSON_STRING(out, "rules", RULES_ID(record->rules));
    JSON_INT(out, "games", record->games);
    json_seconds_left(out, round->seconds_left);
    JSON_INT(out, "games_left", round->games_left ? record->games - round->finished : 0);
}

static void json_settings(struct buf *out, const struct tournament_record *record)
{
    JSON_STRING(out, "title", record->title);
    JSON_STRING(out, "rank", record->by_skill ? "skill" : "score");
    JSON_STRING(out, "deals", record->same_deals ? "same" : "own");
    JSON_STRING(out, "entrants", record->bots ? "bots" : "people");
    JSON_BOOL(out, "coach", record->coach);
    JSON_BOOL(out, "class_only", record->class[0] != '\0');
    JSON_BOOL(out, "locked", record->locked);
    JSON_BOOL(out, "frozen", record->frozen_at != 0);
}

static void json_entrant(struct buf *out, const struct entrant_row *row, bool admin)
{
    static const char *const statuses[] = {
        [ATTENDANCE_NEVER] = "never_connected",
        [ATTENDANCE_NOT_JOINED] = "not_joined",
        [ATTENDANCE_REMOVED] = "removed",
        [ATTENDANCE_HERE] = "here",
        [ATTENDANCE_PLAYING] = "playing",
        [ATTENDANCE_DROPPED] = "dropped",
        [ATTENDANCE_LEFT] = "left",
        [ATTENDANCE_DONE] = "done",
    };

    buf_putc(out, '{');
    JSON_STRING(out, "name", WHO(LANG_EN, row->who));
    if (row->rank > 0) {
        JSON_INT(out, "rank", row->rank);
        JSON_INT(out, "games", row->games);
        JSON_INT(out, "score", row->score);
        JSON_REAL(out, "skill", row->skill);
    }
    if (admin && row->rank > 0)
        JSON_INT(out, "entrant", row->entrant);
    if (admin) {
        JSON_STRING(out, "status", statuses[row->attendance]);
        json_student(out, row->student);
    }
    writer_close(out, '}');
}

static void json_tournament_secrets(struct buf *out, const struct reply_tournament *reply)
{
    const struct tournament_record *record = reply->record;
    char hex[HASH_HEX_SIZE];

    JSON_STRING(
        out, "class",
        record->class[0] != '\0' && strcmp(record->class, CLASS_GONE) != 0 ? record->class : NULL);
    JSON_BOOL(out, "marked", reply->marked);
    JSON_INT(out, "ungraded", reply->ungraded);
    JSON_STRING(out, "seed",
                record->state == TOURNAMENT_ENDED
                    ? sodium_bin2hex(hex, sizeof hex, record->seed, SEED_BYTES)
                    : NULL);
    JSON_ARRAY(out, "absent");
    for (int i = 0; i < reply->absent_count; i++)
        json_entrant(out, &reply->absent[i], true);
    writer_close(out, ']');
}

void json_tournament(struct buf *out, const struct reply_tournament *reply, bool admin)
{
    char hex[HASH_HEX_SIZE];

    JSON_TYPE(out, "tournament");
    json_round(out, &reply->round);
    json_settings(out, reply->record);
    json_venue(out, reply->venue);
    JSON_STRING(out, "commitment", screen_commitment(reply->record, hex));
    JSON_BOOL(out, "seated", reply->seated);
    JSON_INT(out, "players", reply->players);
    JSON_INT(out, "done", reply->done);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < reply->count; i++)
        json_entrant(out, &reply->rows[i], admin);
    writer_close(out, ']');
    JSON_KEY(out, "you");
    if (reply->you.rank > 0)
        json_entrant(out, &reply->you, false);
    else
        buf_puts(out, "null,");
    JSON_ARRAY(out, "arrived");
    for (int i = 0; i < reply->arrival_count; i++)
        writer_string(out, WHO(LANG_EN, reply->arrivals[i]));
    writer_close(out, ']');
    if (admin)
        json_tournament_secrets(out, reply);
}

void json_tournaments(struct buf *out, const struct reply_tournaments *tournaments)
{
    JSON_TYPE(out, "tournaments");
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < tournaments->count; i++) {
        const struct tournament_row *row = &tournaments->rows[i];
        buf_putc(out, '{');
        json_round(out, &(struct round){row->record, .seconds_left = row->seconds_left});
        json_settings(out, row->record);
        JSON_INT(out, "players", row->players);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_mistake(struct buf *out, const struct mistake *mistake)
{
    buf_putc(out, '{');
    json_position(out, &mistake->position);
    JSON_STRING(out, "played", MOVE_COMMAND(mistake->verdict.played));
    JSON_STRING(out, "best", MOVE_COMMAND(mistake->verdict.best));
    JSON_REAL(out, "loss", mistake->verdict.loss);
    writer_close(out, '}');
}

void json_debrief(struct buf *out, const struct reply_debrief *reply, enum lang lang)
{
    const struct debrief *debrief = reply->debrief;

    JSON_TYPE(out, "debrief");
    JSON_STRING(out, "id", reply->record->id);
    JSON_BOOL(out, "optimal", reply->optimal);
    JSON_INT(out, "games", debrief->games);
    JSON_INT(out, "moves", debrief->moves);
    JSON_ARRAY(out, "common");
    for (int i = 0; i < MISTAKE_KINDS && debrief->habits[i].count > 0; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "mistake", screen_habit(lang, debrief->habits[i].kind));
        JSON_INT(out, "count", debrief->habits[i].count);
        JSON_REAL(out, "loss", debrief->habits[i].loss);
        JSON_KEY(out, "example");
        json_mistake(out, &debrief->habits[i].worst);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_ARRAY(out, "costliest");
    for (int i = 0; i < DEBRIEF_COSTLIEST && debrief->costliest[i].verdict.loss > 0; i++)
        json_mistake(out, &debrief->costliest[i]);
    writer_close(out, ']');
}

void json_games(struct buf *out, const struct reply_games *games)
{
    JSON_TYPE(out, "games");
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < games->count; i++) {
        const struct match *match = games->rows[i].match;
        buf_putc(out, '{');
        JSON_INT(out, "entrant", match->owner.player);
        JSON_STRING(out, "name", WHO(LANG_EN, games->rows[i].who));
        JSON_INT(out, "number", match->number);
        JSON_STRING(out, "status", game_status_name(match->game.position.status));
        JSON_INT(out, "score", match->game.position.score);
        JSON_REAL(out, "skill", games->rows[i].skill);
        json_moves(out, &match->game);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    if (games->next != 0)
        JSON_INT(out, "next", games->next);
    else
        JSON_NULL(out, "next");
}
