/* Tournaments as text, for their players and for the admin; then as JSON. */
#include "features/tournament/reply.h"

#include <math.h>
#include <sodium.h>

#include "features/class/reply.h"
#include "features/tournament/news.h"

enum { REAL_NAME_COLUMNS = 20, HASH_HEX_SIZE = 65 };

static const char *tournament_commitment(const struct tournament_record *record,
                                         char hex[HASH_HEX_SIZE])
{
    uint8_t hash[crypto_hash_sha256_BYTES];

    crypto_hash_sha256(hash, record->seed, sizeof record->seed);
    return sodium_bin2hex(hex, HASH_HEX_SIZE, hash, sizeof hash);
}

static const char *tournament_state(const struct page *page, enum tournament_state state)
{
    static const char *const names[][2] = {
        [TOURNAMENT_OPEN] = {"not started", "pas commencé"},
        [TOURNAMENT_RUNNING] = {"running", "en cours"},
        [TOURNAMENT_PAUSED] = {"paused", "en pause"},
        [TOURNAMENT_ENDED] = {"ended", "terminé"},
    };

    return names[state][page->lang];
}

static void tournament_heading(struct page *page, const struct reply_tournament *reply)
{
    const struct tournament_record *record = reply->record;

    page_style(page, STRONG);
    SAY(page, "Tournament %s", "Tournoi %s", record->id);
    if (record->title[0] != '\0')
        SAY(page, ": %s", " : %s", record->title);
    page_style(page, PLAIN);
    SAY(page, "\n%d game%s of %s, by %s; %s", "\n%d partie%s de %s, au %s ; %s", record->games,
        page_s(page, record->games), RULES_ID(record->rules),
        record->by_skill ? TR(page, "skill", "talent") : "score",
        tournament_state(page, record->state));
    progress_time_text(page, &reply->progress);
    SAY(page, "\n%d player%s", "\n%d joueur%s", reply->players, page_s(page, reply->players));
    if (reply->done > 0)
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
        PUT(page, " %d", row->games + 1);
}

/* The admin knows a student by the real name, and needs the other one to give orders. */
static void tournament_row(struct page *page, const struct reply_tournament *reply,
                           const struct entrant_row *row, int left)
{
    bool yours = reply->you.rank > 0 && row->who.name == reply->you.who.name;

    page_style(page, yours ? STRONG : PLAIN);
    if (row->rank > 0)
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

static void tournament_seal(struct page *page, const struct tournament_record *record)
{
    char hex[HASH_HEX_SIZE];

    page_style(page, FAINT);
    SAY(page, "Seed SHA-256: %s", "Empreinte : %s", tournament_commitment(record, hex));
    page_style(page, PLAIN);
    PUT(page, "\n");
}

static void tournament_steps_for_people(struct page *page, const struct reply_tournament *reply)
{
    if (reply->venue->web != NULL)
        SAY(page, "    %s   or, in a terminal:\n", "    %s   ou, dans un terminal :\n",
            reply->venue->web);
    PUT(page, "    nc %s %d\n", reply->venue->host, reply->venue->port);
    if (reply->record->class[0] != '\0')
        SAY(page, "    login YOUR-CODE\n", "    connexion VOTRE-CODE\n");
    else
        SAY(page, "    name YOUR-NAME\n", "    nom VOTRE-PSEUDO\n");
    SAY(page, "    join %s", "    rejoindre %s", reply->record->id);
}

static void tournament_steps_for_bots(struct page *page, const struct reply_tournament *reply)
{
    if (reply->venue->web != NULL)
        PUT(page, "    %sbots\n", reply->venue->web);
    PUT(page, "    python3 cornet_bot.py --server %s:%d \\\n", reply->venue->host,
        reply->venue->port);
    if (reply->record->class[0] != '\0')
        SAY(page, "        --code YOUR-CODE", "        --code VOTRE-CODE");
    else
        SAY(page, "        --name YOUR-NAME", "        --name VOTRE-PSEUDO");
    SAY(page, " --join %s -- YOUR-PROGRAM", " --join %s -- VOTRE-PROGRAMME", reply->record->id);
}

static void tournament_instructions(struct page *page, const struct reply_tournament *reply)
{
    const struct tournament_record *record = reply->record;

    SAY(page, "\nWrite on the board:\n\n", "\nÀ écrire au tableau :\n\n");
    page_style(page, TYPED);
    if (record->bots)
        tournament_steps_for_bots(page, reply);
    else
        tournament_steps_for_people(page, reply);
    page_style(page, PLAIN);
    PUT(page, "\n\n");
    if (reply->venue->web != NULL)
        SAY(page, "For the projector: %st/%s\n", "Pour le vidéoprojecteur : %st/%s\n",
            reply->venue->web, record->id);
    if (record->same_deals)
        SAY(page, "Warning: with deals=same, a neighbour or a second name can learn the deal.\n",
            "Attention : avec deals=same, un voisin ou un second pseudo peut révéler le tirage.\n");
    if (!reply->marked)
        SAY(page,
            "Warning: there will be no marks, as the coach cannot judge these rules fairly.\n",
            "Attention : il n'y aura pas de notes, car le coach ne peut pas juger ce jeu équitablement.\n");
    tournament_seal(page, record);
}

static void tournament_admin_next(struct page *page, const struct tournament_record *record)
{
    static const char *const verbs[] = {
        [TOURNAMENT_OPEN] = "start",
        [TOURNAMENT_RUNNING] = "end",
        [TOURNAMENT_PAUSED] = "resume",
        [TOURNAMENT_ENDED] = "export",
    };

    SAY(page, "Next: \"tournament %s %s\". Roll call: \"tournament show %s\".\n",
        "Ensuite : « tournament %s %s ». Appel : « tournament show %s ».\n", verbs[record->state],
        record->id, record->id);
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
    tournament_heading(page, reply);
    if (reply->occasion == TOURNAMENT_CREATED) {
        tournament_instructions(page, reply);
    } else if (reply->occasion == TOURNAMENT_SHOWN) {
        tournament_table(page, reply);
        if (page->reader->admin) {
            PUT(page, "\n");
            tournament_seal(page, reply->record);
        }
    }
    if (page->reader->admin)
        tournament_admin_next(page, reply->record);
    else if (reply->seated && reply->progress.games_left)
        progress_next_text(page, &reply->progress);
    else if (reply->record->state == TOURNAMENT_ENDED)
        SAY(page, "Type \"review\" to go over your last game, or \"history\".\n",
            "Tapez « bilan » pour analyser votre dernière partie, ou « historique ».\n");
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
        student_json(out, row->student);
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

static void tournament_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_tournament *reply = facts;
    char hex[HASH_HEX_SIZE];

    progress_json(out, &reply->progress);
    json_settings(out, reply->record);
    venue_json(out, reply->venue);
    JSON_STRING(out, "commitment", tournament_commitment(reply->record, hex));
    JSON_BOOL(out, "seated", reply->seated);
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
    if (reader->admin)
        json_tournament_secrets(out, reply);
}

const struct reply_kind reply_tournament = {"tournament", tournament_text, tournament_json};

static void tournaments_text(struct page *page, const void *facts)
{
    const struct reply_tournaments *tournaments = facts;

    if (tournaments->count == 0)
        SAY(page, "There is no tournament yet. Type \"tournament create yams\" to make one.\n",
            "Il n'y a pas encore de tournoi. Tapez « tournament create yams » pour en créer un.\n");
    for (int i = 0; i < tournaments->count; i++) {
        const struct tournament_record *record = &tournaments->rows[i]->record;
        int players = tournament_players(tournaments->rows[i]);
        PUT(page, "%s  %s", record->id, tournament_state(page, record->state));
        page_tab(page, 20);
        PUT(page, "%d x %s", record->games, RULES_ID(record->rules));
        page_tab(page, 42);
        SAY(page, "%d player%s", "%d joueur%s", players, page_s(page, players));
        page_tab(page, 55);
        PUT(page, "%s\n", record->title[0] != '\0' ? record->title : record->class);
    }
}

static void tournaments_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_tournaments *tournaments = facts;

    (void)reader;
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < tournaments->count; i++) {
        const struct tournament *row = tournaments->rows[i];
        buf_putc(out, '{');
        progress_json(out, &(struct progress){&row->record,
                                              .seconds_left = tournament_seconds_left(row, NULL)});
        json_settings(out, &row->record);
        JSON_INT(out, "players", tournament_players(row));
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

const struct reply_kind reply_tournaments = {"tournaments", tournaments_text, tournaments_json};
