/* Tournaments, for their players and for the admin. */
#include <math.h>
#include <sodium.h>

#include "base/text.h"
#include "render/screens.h"

enum { REAL_NAME_COLUMNS = 20 };

const char *screen_commitment(const struct tournament_record *record, char hex[HASH_HEX_SIZE])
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

static void round_time(struct page *page, const struct round *round)
{
    if (round->seconds_left >= 0 && round->tournament->state != TOURNAMENT_ENDED)
        SAY(page, ", %d min %02d s left", ", encore %d min %02d s", round->seconds_left / 60,
            round->seconds_left % 60);
}

void screen_round(struct page *page, const struct match *match)
{
    const struct round *round = &page->reader->round;

    if (round->tournament == NULL)
        return;
    page_style(page, NEAR);
    if (match->tournament[0] != '\0') {
        SAY(page, "Tournament %s, game %d of %d", "Tournoi %s, partie %d sur %d", match->tournament,
            match->number, round->tournament->games);
        round_time(page, round);
        PUT(page, "%s\n",
            round->tournament->state == TOURNAMENT_PAUSED ? TR(page, " (paused)", " (en pause)")
                                                          : "");
    } else if (round->games_left && round->tournament->state == TOURNAMENT_RUNNING) {
        SAY(page, "This is not a game of tournament %s: type \"play\" for that.\n",
            "Cette partie ne compte pas pour le tournoi %s : tapez « jouer ».\n",
            round->tournament->id);
    }
    page_style(page, PLAIN);
}

void screen_round_next(struct page *page, const struct round *round)
{
    const struct tournament_record *record = round->tournament;

    if (record->state == TOURNAMENT_OPEN)
        SAY(page, "You will be told when it starts. Until then, type %s to practise.\n",
            "Le départ vous sera annoncé. D'ici là, tapez %s pour vous entraîner.\n",
            RULES_ID(record->rules));
    else if (record->state == TOURNAMENT_PAUSED)
        SAY(page, "You will be told when it goes on.\n", "La reprise vous sera annoncée.\n");
    else if (!round->games_left)
        SAY(page, "You have no game left to play. Type \"standings\" to see the results.\n",
            "Vous n'avez plus de partie à jouer. Tapez « resultats » pour voir le classement.\n");
    else if (page->reader->match != NULL && page->reader->match->tournament[0] != '\0')
        SAY(page, "Type your move, or \"show\" to see your game.\n",
            "Tapez votre coup, ou « voir » pour revoir votre partie.\n");
    else
        SAY(page, "Type \"play\" for game %d of %d.\n",
            "Tapez « jouer » pour la partie %d sur %d.\n", round->finished + 1, record->games);
}

void screen_news(struct page *page, enum news news, const struct round *round)
{
    static const char *const texts[][2] = {
        [NEWS_NONE] = {"", ""},
        [NEWS_STARTED] = {"it has started", "c'est parti"},
        [NEWS_PAUSED] = {"paused", "pause"},
        [NEWS_RESUMED] = {"it goes on", "c'est reparti"},
        [NEWS_EXTENDED] = {"you have more time", "vous avez plus de temps"},
        [NEWS_LAST_MINUTE] = {"last minute", "dernière minute"},
        [NEWS_TIME_UP] = {"your time is up", "votre temps est écoulé"},
        [NEWS_REMOVED] = {"the admin has removed you",
                          "l'administrateur a annulé votre inscription"},
        [NEWS_ENDED] = {"it is over", "c'est terminé"},
    };

    page_style(page, NEAR);
    SAY(page, "Tournament %s: %s", "Tournoi %s : %s", round->tournament->id,
        texts[news][page->lang]);
    if (news != NEWS_TIME_UP && news != NEWS_REMOVED)
        round_time(page, round);
    PUT(page, ".");
    page_style(page, PLAIN);
    PUT(page, "\n");
    page_begin_advice(page);
    if (news != NEWS_REMOVED)
        screen_round_next(page, round);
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
    round_time(page, &reply->round);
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
    SAY(page, "Seed SHA-256: %s", "Empreinte : %s", screen_commitment(record, hex));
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

void screen_tournament(struct page *page, const struct reply_tournament *reply)
{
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
        PUT(page, "\n");
        tournament_seal(page, reply->record);
    }
    if (page->reader->admin)
        tournament_admin_next(page, reply->record);
    else if (reply->seated && reply->round.games_left)
        screen_round_next(page, &reply->round);
    else if (reply->record->state == TOURNAMENT_ENDED)
        SAY(page, "Type \"review\" to go over your last game, or \"history\".\n",
            "Tapez « bilan » pour analyser votre dernière partie, ou « historique ».\n");
}

void screen_tournaments(struct page *page, const struct reply_tournaments *tournaments)
{
    if (tournaments->count == 0)
        SAY(page, "There is no tournament yet. Type \"tournament create yams\" to make one.\n",
            "Il n'y a pas encore de tournoi. Tapez « tournament create yams » pour en créer un.\n");
    for (int i = 0; i < tournaments->count; i++) {
        const struct tournament_row *row = &tournaments->rows[i];
        PUT(page, "%s  %s", row->record->id, tournament_state(page, row->record->state));
        page_tab(page, 20);
        PUT(page, "%d x %s", row->record->games, RULES_ID(row->record->rules));
        page_tab(page, 42);
        SAY(page, "%d player%s", "%d joueur%s", row->players, page_s(page, row->players));
        page_tab(page, 55);
        PUT(page, "%s\n", row->record->title[0] != '\0' ? row->record->title : row->record->class);
    }
}
