/* Tournaments as text, for their players and for the admin; then as JSON. */
#include <sodium.h>

#include "features/tournament/private.h"

enum { REAL_NAME_COLUMNS = 20, HASH_HEX_SIZE = 65 };

/* A longer table pushes its heading off a screen of 24 lines. */
enum { ROWS_IN_SIGHT = 13, ROLL_NAMES_MAX = 6 };

static const char *tournament_commitment(const struct tournament_record *record,
                                         char hex[HASH_HEX_SIZE])
{
    uint8_t hash[crypto_hash_sha256_BYTES];

    crypto_hash_sha256(hash, record->seed, sizeof record->seed);
    return sodium_bin2hex(hex, HASH_HEX_SIZE, hash, sizeof hash);
}

static const char *tournament_class(const struct tournament_record *record)
{
    return record->class[0] != '\0' && strcmp(record->class, CLASS_GONE) != 0 ? record->class
                                                                              : NULL;
}

void tournament_audience_text(struct page *page, const struct tournament_record *record)
{
    if (page->reader->admin && tournament_class(record) != NULL)
        PUT(page, ", %s", record->class);
    if (record->group[0] != '\0')
        SAY(page, ", group %s", ", groupe %s", record->group);
    if (record->late)
        SAY(page, ", late try at %s", ", essai tardif de %s", record->makeup);
    else if (record->makeup[0] != '\0')
        SAY(page, ", make-up of %s", ", rattrapage de %s", record->makeup);
}

void tournament_heading(struct page *page, const struct reply_tournament *reply)
{
    const struct tournament_record *record = reply->record;

    page_style(page, STRONG);
    PUT(page, "%s %s", tournament_noun(page, record), record->id);
    if (record->title[0] != '\0')
        SAY(page, ": %s", " : %s", record->title);
    page_style(page, PLAIN);
    tournament_audience_text(page, record);
    if (reply->cup != NULL)
        cup_heading(page, reply->cup);
    else
        SAY(page, "\n%d game%s of %s, by %s; %s", "\n%d partie%s de %s, au %s ; %s", record->games,
            page_s(page, record->games), RULES_ID(record->rules),
            record->by_skill ? TR(page, "skill", "talent") : "score",
            tournament_state_text(page, record->state));
    progress_time_text(page, &reply->progress);
    SAY(page, "\n%d player%s", "\n%d joueur%s", reply->players, page_s(page, reply->players));
    if (reply->done > 0 && reply->cup == NULL)
        SAY(page, ", %d %s", ", dont %d %s", reply->done,
            TR(page, "done", reply->done > 1 ? "ont fini" : "a fini"));
    if (record->locked)
        SAY(page, "; closed to newcomers", " ; inscriptions closes");
    if (record->frozen_at != 0)
        SAY(page, "; %s", " ; %s",
            page->reader->admin
                ? TR(page, "frozen for the players", "classement figé pour les joueurs")
                : TR(page, "standings frozen", "classement figé"));
    PUT(page, "\n");
}

static void tournament_attendance(struct page *page, const struct entrant_row *row)
{
    static const char *const names[][2] = {
        [ATTENDANCE_NEVER] = {"never connected", "jamais connecté"},
        [ATTENDANCE_NOT_JOINED] = {"has not joined", "pas inscrit"},
        [ATTENDANCE_REMOVED] = {"removed", "retiré"},
        [ATTENDANCE_HERE] = {"here", "présent"},
        [ATTENDANCE_PLAYING] = {"playing game", "joue la partie"},
        [ATTENDANCE_DROPPED] = {"dropped", "déconnecté"},
        [ATTENDANCE_LEFT] = {"left", "parti"},
        [ATTENDANCE_DONE] = {"done", "a fini"},
    };
    bool fine = row->attendance == ATTENDANCE_HERE || row->attendance == ATTENDANCE_PLAYING;

    page_styled(page,
                row->attendance == ATTENDANCE_DONE ? GOOD
                : fine                             ? PLAIN
                                                   : BAD,
                names[row->attendance][page->lang]);
    if (row->attendance == ATTENDANCE_PLAYING)
        PUT(page, " %d", row->playing);
}

/* The admin knows a student by the real name, and needs the other one to give orders. */
static void tournament_row(struct page *page, const struct reply_tournament *reply,
                           const struct entrant_row *row, int left)
{
    bool yours = reply->you.rank > 0 && row->who.name == reply->you.who.name;

    page_style(page, yours ? STRONG : PLAIN);
    if (row->rank > 0 && row->games > 0)
        page_right(page, 4, "%d", row->rank);
    page_tab(page, 5);
    PUT(page, "%s", WHO(page->lang, row->who));
    if (row->student != NULL) {
        const char *name = row->student->real_name;
        page_tab(page, left - REAL_NAME_COLUMNS);
        PUT(page, "%.*s", (int)text_fit(name, strlen(name), REAL_NAME_COLUMNS - 1), name);
    }
    if (row->rank > 0) {
        page_right(page, left + 3, "%d", row->games);
        page_right(page, left + 10, "%d", row->score);
        if (reply->graded)
            page_right(page, left + 18, "%s",
                       isnan(row->skill) ? "..." : NUMBER(page, row->skill, 2));
    }
    page_tab(page, left + 19);
    if (page->reader->admin)
        tournament_attendance(page, row);
    else if (yours)
        SAY(page, "< you", "< vous");
    page_style(page, PLAIN);
    PUT(page, "\n");
}

static void tournament_table(struct page *page, const struct reply_tournament *reply)
{
    int left = page->reader->admin ? 44 : 34;
    bool shown = reply->you.rank == 0;

    if (reply->count + reply->absent_count == 0)
        return;
    SAY(page, "\nRank Name", "\nRang Pseudo");
    page_right(page, left + 3, TR(page, "Games", "Parties"));
    page_right(page, left + 10, "Score");
    if (reply->graded)
        page_right(page, left + 18, TR(page, "Skill", "Talent"));
    PUT(page, "\n");
    for (int i = 0; i < reply->count; i++) {
        tournament_row(page, reply, &reply->rows[i], left);
        shown = shown || reply->rows[i].who.name == reply->you.who.name;
    }
    if (!shown)
        tournament_row(page, reply, &reply->you, left);
    for (int i = 0; i < reply->absent_count; i++)
        tournament_row(page, reply, &reply->absent[i], left);
}

/* The entrants, then the absent. */
static const struct entrant_row *roll_row(const struct reply_tournament *reply, int index)
{
    return index < reply->count ? &reply->rows[index] : &reply->absent[index - reply->count];
}

static void roll_name(struct page *page, const struct entrant_row *row)
{
    bool known = row->student != NULL && row->student->real_name[0] != '\0';

    tournament_clip(page, known ? row->student->real_name : WHO(page->lang, row->who),
                    REAL_NAME_COLUMNS + 4);
}

static void tournament_own_dates(struct page *page, const struct reply_tournament *reply)
{
    for (int i = 0; i < reply->count + reply->absent_count; i++) {
        const struct entrant_row *row = roll_row(reply, i);
        if (row->correction != NULL && reply->occasion == TOURNAMENT_SHOWN) {
            roll_name(page, row);
            SAY(page, ": ", " : ");
            correction_text(page, row->correction);
        }
        if (row->due_at == 0)
            continue;
        roll_name(page, row);
        SAY(page, " has until %s.\n", " a jusqu'au %s.\n", DATE_TEXT(row->due_at));
    }
}

/* What the admin may have to see to. A student at home is free to hang up. */
enum concern { CONCERN_NEVER, CONCERN_NOT_JOINED, CONCERN_NO_GAME, CONCERN_GONE, CONCERN_NONE };

static enum concern row_concern(const struct tournament_record *record,
                                const struct entrant_row *row)
{
    bool gone = row->attendance == ATTENDANCE_DROPPED || row->attendance == ATTENDANCE_LEFT;

    if (row->attendance == ATTENDANCE_NEVER)
        return CONCERN_NEVER;
    if (row->attendance == ATTENDANCE_NOT_JOINED)
        return CONCERN_NOT_JOINED;
    if (gone && record->due_at == 0 && record->state != TOURNAMENT_ENDED)
        return CONCERN_GONE;
    return row->rank > 0 && !row->present && record->state != TOURNAMENT_OPEN ? CONCERN_NO_GAME
                                                                              : CONCERN_NONE;
}

/* Three lines at most. */
static void tournament_concern(struct page *page, const struct reply_tournament *reply,
                               enum concern concern)
{
    static const char *const labels[][2] = {
        [CONCERN_NEVER] = {"Never connected", "Jamais connectés"},
        [CONCERN_NOT_JOINED] = {"Not joined", "Pas inscrits"},
        [CONCERN_NO_GAME] = {"No game started", "Aucune partie commencée"},
        [CONCERN_GONE] = {"Dropped or left", "Déconnectés ou partis"},
    };
    const struct entrant_row *named[ROLL_NAMES_MAX];
    int count = 0;

    for (int i = 0; i < reply->count + reply->absent_count; i++) {
        const struct entrant_row *row = roll_row(reply, i);
        if (row_concern(reply->record, row) == concern && count++ < ROLL_NAMES_MAX)
            named[count - 1] = row;
    }
    if (count == 0)
        return;
    page_styled(page, BAD, labels[concern][page->lang]);
    SAY(page, " (%d): ", " (%d) : ", count);
    for (int i = 0; i < count && i < ROLL_NAMES_MAX; i++) {
        PUT(page, "%s", i > 0 ? ", " : "");
        roll_name(page, named[i]);
    }
    PUT(page, "%s\n", count > ROLL_NAMES_MAX ? ", ..." : "");
}

static void tournament_summary(struct page *page, const struct reply_tournament *reply)
{
    PUT(page, "\n");
    tournament_own_dates(page, reply);
    if (reply->count + reply->absent_count <= ROWS_IN_SIGHT)
        return;
    tournament_heading(page, reply);
    for (enum concern concern = 0; concern < CONCERN_NONE; concern++)
        tournament_concern(page, reply, concern);
}

void tournament_seal(struct page *page, const struct tournament_record *record)
{
    char hex[HASH_HEX_SIZE];

    page_style(page, FAINT);
    SAY(page, "Seed SHA-256: %s", "Empreinte : %s", tournament_commitment(record, hex));
    page_style(page, PLAIN);
    PUT(page, "\n");
}

void tournament_admin_next(struct page *page, const struct tournament_record *record)
{
    static const char *const verbs[] = {
        [TOURNAMENT_OPEN] = "start",
        [TOURNAMENT_RUNNING] = "end",
        [TOURNAMENT_PAUSED] = "resume",
        [TOURNAMENT_ENDED] = "export",
    };

    if ((is_homework(record) || is_cup(record)) && record->state == TOURNAMENT_RUNNING)
        SAY(page, "It ends by itself. Roll call: \"tournament show %s\".\n",
            "Il se terminera de lui-même. Appel : « tournament show %s ».\n", record->id);
    else
        SAY(page, "Next: \"tournament %s %s\". Roll call: \"tournament show %s\".\n",
            "Ensuite : « tournament %s %s ». Appel : « tournament show %s ».\n",
            verbs[record->state], record->id, record->id);
}

static void tournament_text(struct page *page, const void *facts)
{
    const struct reply_tournament *reply = facts;

    if (reply->occasion == TOURNAMENT_LEFT) {
        SAY(page, "You have left, and your results stay. Type \"join %s\" to come back.\n",
            "Vous avez quitté le tournoi ; vos résultats restent. Pour revenir : « rejoindre %s ».\n",
            reply->record->id);
        return;
    }
    if (reply->occasion == TOURNAMENT_JOINED)
        SAY(page, "You are in!\n", "Votre inscription est faite !\n");
    if (reply->occasion == TOURNAMENT_RETRIED)
        SAY(page, "Attempt %d of %d, with fresh deals. Your best counts.\n",
            "Essai %d sur %d, avec de nouveaux tirages. Le meilleur compte.\n",
            reply->progress.attempt, reply->record->attempts);
    tournament_heading(page, reply);
    if (reply->occasion == TOURNAMENT_SHOWN && reply->cup != NULL && reply->cup->cup.round > 0) {
        cup_text(page, reply);
    } else if (reply->occasion == TOURNAMENT_SHOWN) {
        tournament_table(page, reply);
        if (reply->private)
            SAY(page, "A class's results are private: each student sees only their own.\n",
                "Les résultats d'une classe sont privés : chaque élève ne voit que les siens.\n");
        if (page->reader->admin)
            tournament_summary(page, reply);
    } else if (page->reader->admin) {
        tournament_own_dates(page, reply);
    }
    if (page->reader->admin)
        tournament_admin_next(page, reply->record);
    else if (reply->seated &&
             (reply->progress.games_left || reply->progress.can_retry || reply->cup != NULL))
        progress_next_text(page, &reply->progress);
    else if (reply->record->state == TOURNAMENT_ENDED && reply->marked && reply->own != NULL &&
             tournament_class(reply->record) != NULL)
        SAY(page, "Type \"marks\" for your mark, or \"review\" to go over your last game.\n",
            "Tapez « notes » pour voir votre note, ou « bilan » pour votre dernière partie.\n");
    else if (reply->record->state == TOURNAMENT_ENDED)
        SAY(page, "Type \"review\" to go over your last game, or \"history\".\n",
            "Tapez « bilan » pour analyser votre dernière partie, ou « historique ».\n");
}

static void json_settings(struct buf *out, const struct tournament_record *record)
{
    JSON_STRING(out, "title", record->title);
    JSON_STRING(out, "group", record->group);
    JSON_STRING(out, "makeup", record->makeup[0] != '\0' ? record->makeup : NULL);
    JSON_STRING(out, "created", DATE_ISO(record->created_at));
    JSON_INT(out, "created_at", record->created_at / SECOND);
    options_json(out, record, false);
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
    if (row->cup != NULL) {
        JSON_REAL(out, "points", row->cup->halves / 2.0);
        JSON_REAL(out, "tiebreak", row->cup->tiebreak / 2.0);
        JSON_MAYBE(out, "seed", row->cup->seed > 0, row->cup->seed);
    }
    if (row->attempt > 0)
        JSON_INT(out, "attempt", row->attempt);
    if (admin && row->attempt > 0) {
        JSON_INT(out, "marked_attempt", row->marked_attempt);
        JSON_REAL(out, "marked_skill", row->marked_skill);
    }
    if (admin && row->rank > 0) {
        JSON_INT(out, "entrant", row->entrant);
        JSON_REAL(out, "mark", row->mark);
    }
    if (admin && row->rank > 0 && row->idle >= 0)
        JSON_INT(out, "idle", row->idle);
    if (admin) {
        JSON_STRING(out, "status", statuses[row->attendance]);
        student_json(out, row->student);
        correction_json(out, row->correction);
    }
    if (row->due_at != 0) {
        JSON_STRING(out, "due", DATE_ISO(row->due_at));
        JSON_INT(out, "due_at", row->due_at / SECOND);
    }
    writer_close(out, '}');
}

static void json_tournament_secrets(struct buf *out, const struct reply_tournament *reply)
{
    const struct tournament_record *record = reply->record;
    char hex[HASH_HEX_SIZE];

    JSON_STRING(out, "class", tournament_class(record));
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

static void tournament_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_tournament *reply = facts;
    char hex[HASH_HEX_SIZE];

    progress_json(out, &reply->progress);
    json_settings(out, reply->record);
    venue_json(out, reply->venue);
    JSON_STRING(out, "commitment", tournament_commitment(reply->record, hex));
    JSON_BOOL(out, "seated", reply->seated);
    JSON_BOOL(out, "private", reply->private);
    JSON_BOOL(out, "overtime", reply->overtime);
    JSON_INT(out, "players", reply->players);
    JSON_INT(out, "done", reply->done);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < reply->count; i++)
        json_entrant(out, &reply->rows[i], reader->admin);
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
    if (reply->cup != NULL)
        cup_json(out, reader, reply);
    if (reader->admin)
        json_tournament_secrets(out, reply);
}

const struct reply_kind reply_tournament = {"tournament", tournament_text, tournament_json};

void tournament_summary_json(struct buf *out, const struct tournament *tournament,
                             const struct progress *progress)
{
    progress_json(out, progress);
    json_settings(out, &tournament->record);
    JSON_INT(out, "players", tournament->players);
}

static void tournaments_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_tournaments *tournaments = facts;

    JSON_ARRAY(out, "rows");
    for (int i = 0; i < tournaments->count; i++) {
        const struct tournament *row = tournaments->rows[i];
        buf_putc(out, '{');
        struct progress progress = tournament_progress(row);
        tournament_summary_json(out, row, &progress);
        if (reader->admin)
            JSON_STRING(out, "class", tournament_class(&row->record));
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

const struct reply_kind reply_tournaments = {"tournaments", .json = tournaments_json};
