/* `daily`: the same draws for everyone, and one try each. */
#include <sodium.h>

#include "features/club/private.h"

enum { BATCH = 32 };

static int today(void)
{
    return date_day(clock_wall());
}

static struct tally *tally_of(const struct server *server, int day)
{
    struct tally *tally = &club_of(server)->tallies[day % 2];

    if (tally->day != day && (day == today() || day == today() - 1))
        *tally = (struct tally){day};
    return tally->day == day ? tally : NULL;
}

static int game_guesses(const struct game *game)
{
    return game->position.status == STATUS_WON ? MIN(game->move_count, GUESSES_COUNTED) : 0;
}

/* A named player's finished game goes to the tally, to the board, or to the coach. */
static void daily_count(void *context, const struct game_record *record, double skill)
{
    struct server *server = context;
    struct boards *boards = boards_of(server);
    struct account *account = players_account(players_of(server), record->owner);
    struct rules rules = record->game.position.rules;

    boards_turn_day(boards, today());
    if (!measure_exists(rules, BY_DAILY)) {
        if (tally_of(server, record->day) != NULL)
            tally_of(server, record->day)->counts[game_guesses(&record->game)]++;
    } else if (isnan(skill)) {
        club_of(server)->ungraded = true;
    } else if (account != NULL && record->day == boards->day) {
        struct scores scores = boards_scores(account, rules.index);
        scores.daily = (struct daily_skill){boards->days, (int)lround(100 * skill), record->stamp};
        boards_record(boards, account, &scores);
    }
}

struct grading {
    struct job job;
    int day, count;
    struct game_record records[BATCH];
    double skills[BATCH];
};

static bool grading_read(struct store *store, struct job *job)
{
    struct grading *grading = (struct grading *)job;

    for (size_t i = 0; i < rules_named() && grading->count == 0; i++)
        if (measure_exists(rules_at(i), BY_DAILY) &&
            !store_ungraded_dailies(store, grading->day, job->rules = rules_at(i), grading->records,
                                    BATCH, &grading->count))
            return false;
    return true;
}

static void grading_think(struct coach *coach, struct job *job)
{
    struct grading *grading = (struct grading *)job;

    for (int i = 0; i < grading->count; i++)
        grading->skills[i] = game_skill(&grading->records[i].game, coach);
}

static bool grading_write(struct store *store, struct job *job)
{
    const struct grading *grading = (struct grading *)job;

    for (int i = 0; i < grading->count; i++)
        if (!store_put_grade(store, grading->records[i].id, grading->skills[i]))
            return false;
    return true;
}

static void daily_grade(struct server *server);

static void grading_release(struct server *server, struct job *job)
{
    const struct grading *grading = (struct grading *)job;

    for (int i = 0; job->ok && i < grading->count; i++)
        daily_count(server, &grading->records[i], grading->skills[i]);
    club_of(server)->grading = false;
    club_of(server)->ungraded |= !job->ok || grading->count == BATCH;
    if (job->ok)
        daily_grade(server);
}

static void daily_grade(struct server *server)
{
    static const struct job_type type = {grading_read, grading_think, grading_write,
                                         .release = grading_release};
    struct club *club = club_of(server);

    boards_turn_day(boards_of(server), today());
    if (!club->ungraded || club->grading || server->stopping || !server->storing)
        return;
    struct grading *grading = job_new(&type, sizeof *grading);
    grading->day = today();
    club->ungraded = false;
    club->grading = true;
    job_submit(server, NULL, &grading->job);
}

static void daily_finished(struct server *server, struct account *account,
                           const struct game_record *record)
{
    if (record->day == 0 || account->player == NULL)
        return;
    daily_count(server, record, NAN);
    daily_grade(server);
}

PROBLEM(problem_daily_coach, "coach_closed")
{
    SAY(page, "The daily game has no hints, and its review opens the next day.",
        "La partie du jour se joue sans indice, et son bilan attend le lendemain.");
}

static const struct problem *daily_refuses(const struct client *client,
                                           const struct game_record *record, enum deed deed)
{
    return deed == DEED_STUDY && record->day != 0 &&
                   (record->day >= today() || !game_is_over(&record->game))
               ? &problem_daily_coach
               : NULL;
}

static void daily_share(struct page *page, const struct game_record *record)
{
    const struct venue *venue = &page->reader->client->server->venue;
    const struct position *position = &record->game.position;
    const struct family *family = family_of(position->rules);

    SAY(page, "Cornet, %s of %s: %d point%s\n", "Cornet, %s du %s : %d point%s\n", family->name,
        DAY_TEXT(record->day), position->score, page_s(page, position->score));
    if (family->screens->share != NULL)
        family->screens->share(page, position);
    if (venue->web != NULL)
        PUT(page, "%s\n", venue->web);
    else
        PUT(page, "nc %s %d\n", venue->address, venue->port);
}

/* `tally` is NULL if it is no longer kept. */
static void daily_end(struct page *page, const struct game_record *record,
                      const struct tally *tally)
{
    const char *before =
        TR(page,
           "Guesses that the day's players needed: ", "Coups qu'il a fallu aux joueurs du jour : ");
    bool any = false;

    for (int i = 1; tally != NULL && i <= GUESSES_COUNTED + 1; i++) {
        int count = tally->counts[i % (GUESSES_COUNTED + 1)];
        if (count == 0)
            continue;
        if (i <= GUESSES_COUNTED)
            SAY(page, "%s%d for %d", "%s%d pour %d", any ? ", " : before, i, count);
        else
            SAY(page, "%s%d failed", "%s%d sans succès", any ? ", " : before, count);
        any = true;
    }
    SAY(page, "%sTo paste to your friends:\n", "%sÀ copier pour vos amis :\n", any ? ".\n" : "");
    page_style(page, STRONG);
    daily_share(page, record);
    page_style(page, PLAIN);
    if (measure_exists(record->game.position.rules, BY_DAILY))
        SAY(page, "Type \"top %s daily\" for today's board, or \"daily\".\n",
            "Tapez « classement %s jour » pour les résultats du jour, ou « jour ».\n",
            RULES_ID(record->game.position.rules));
    else
        SAY(page, "Type \"daily\" to see what is left today.\n",
            "Tapez « jour » pour voir ce qu'il reste à jouer aujourd'hui.\n");
}

static void daily_json(struct buf *out, const struct client *client,
                       const struct game_record *record, const struct tally *tally)
{
    struct reader reader = client_reader(client);
    struct page page = {.reader = &reader, .lang = reader.prefs.lang};

    daily_share(&page, record);
    JSON_STRING(out, "share", buf_string(&page.text));
    buf_free(&page.text);
    if (tally == NULL)
        return;
    JSON_ARRAY(out, "needed");
    for (int i = 1; i <= MIN(table_round_limit(record->game.position.rules), GUESSES_COUNTED); i++)
        writer_int(out, tally->counts[i]);
    writer_close(out, ']');
    JSON_INT(out, "failed", tally->counts[0]);
}

static bool daily_describe(const struct client *client, const struct remark *remark)
{
    const struct game_record *record = remark->record;

    if (record == NULL || record->day == 0)
        return false;
    const struct tally *tally = measure_exists(record->game.position.rules, BY_DAILY)
                                    ? NULL
                                    : tally_of(client->server, record->day);
    if (remark->spot == ABOVE_GAME && !game_is_over(&record->game))
        SAY(remark->page, "The game of the day, %s.\n", "La partie du jour, %s.\n",
            DAY_TEXT(record->day));
    else if (remark->spot == GAME_OVER)
        daily_end(remark->page, record, tally);
    else if (remark->spot == GAME_FIELDS && game_is_over(&record->game))
        daily_json(remark->out, client, record, tally);
    return remark->spot == GAME_OVER;
}

struct asking {
    struct job job;
    struct owner owner;
    int day;
    bool named; /* `job.rules` is to be played */
    struct dailies dailies;
};

static bool asking_is_left(const struct asking *asking, size_t rules)
{
    return rules_are_daily(rules_at(rules)) &&
           !(asking->dailies.tried & 1U << rules_at(rules).family);
}

static void dailies_text(struct page *page, const void *facts)
{
    const struct asking *asking = facts;
    int streak = asking->dailies.streak;

    SAY(page, "The games of %s: the same draws for everyone, and one try each.\n",
        "Les parties du %s : les mêmes tirages pour tous, et un seul essai.\n",
        DAY_TEXT(asking->day));
    for (size_t i = 0; i < rules_named(); i++) {
        char typed[2 * RULES_ID_SIZE];
        snprintf(typed, sizeof typed, "%s %s", TR(page, "daily", "jour"), RULES_ID(rules_at(i)));
        if (rules_are_daily(rules_at(i)))
            page_choice(page, typed, RULES_ID_SIZE,
                        asking_is_left(asking, i) ? TR(page, "to play", "à jouer")
                                                  : TR(page, "played", "jouée"));
    }
    if (reader_is_guest(page->reader))
        SAY(page, "Take a name to keep a streak.\n", "Prenez un pseudo pour tenir une série.\n");
    else
        SAY(page, "Your streak: %d day%s.\n", "Votre série : %d jour%s.\n", streak,
            page_s(page, streak));
}

static void dailies_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct asking *asking = facts;

    JSON_STRING(out, "day", DAY_TEXT(asking->day));
    JSON_INT(out, "streak", asking->dailies.streak);
    JSON_ARRAY(out, "left");
    for (size_t i = 0; i < rules_named(); i++)
        if (asking_is_left(asking, i))
            writer_string(out, RULES_ID(rules_at(i)));
    writer_close(out, ']');
}

static bool asking_read(struct store *store, struct job *job)
{
    struct asking *asking = (struct asking *)job;

    return store_dailies(store, asking->owner, asking->day, &asking->dailies);
}

static void asking_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind kind = {"daily", dailies_text, dailies_json};
    const struct asking *asking = (struct asking *)job;
    struct game_record record = {.day = asking->day};
    uint8_t seed[SEED_BYTES];

    if (client == NULL || !asking->named) {
        client_send(client, (struct reply){&kind, asking});
    } else if (!asking_is_left(asking, job->rules.index)) {
        REFUSE(client, "not_allowed",
               "You have had your one try at today's %s." ADVICE
               " If it is unfinished, type \"show\".",
               "Vous avez déjà tenté le %s du jour." ADVICE " S'il est inachevé, tapez « voir ».",
               RULES_ID(job->rules));
    } else {
        deck_derive_seed(seed, club_of(server)->secret, job->rules.family, asking->day);
        game_start(&record.game, job->rules, seed, "");
        midend_deal_own(client, &record);
    }
}

static void cmd_daily(struct request *request)
{
    static const struct job_type type = {.read = asking_read, .done = asking_done};
    struct account *account = request->client->account;
    struct asking asking = {
        {.type = &type}, account_owner(account), today(), request->words.count > 0};

    if (asking.named && !request_spaced_rules(request, 0, &asking.job.rules))
        return;
    if (asking.named && !rules_are_daily(asking.job.rules)) {
        request_misused(request);
    } else if (account->player != NULL) {
        job_submit(request->server, request->client, xmemdup(&asking, sizeof asking));
    } else {
        asking.dailies.tried = account->dailies = account->day == asking.day ? account->dailies : 0;
        account->day = asking.day;
        asking_done(request->server, &asking.job, request->client);
        if (account->current != NULL && account->current->record.day == asking.day)
            account->dailies |= 1U << account->current->record.game.position.rules.family;
    }
}

static void club_open(struct server *server)
{
    static const struct host_kind kind = {.refuses = daily_refuses, .describe = daily_describe};
    static const struct command commands[] = {
        {{"daily", "jour", MAJOR, "daily [mastermind|yams]", "jour [mastermind|yams]",
          "today's game, the same for everyone", "la partie du jour, la même pour tous",
          "You have one try, with no hint, and it counts on no other board. Alone, it says what is left today, and your streak.",
          "Vous avez un seul essai, sans indice, qui ne compte pour aucun autre classement. Seule, la commande dit ce qu'il reste à jouer, et votre série.",
          .synonyms = "quotidien"},
         cmd_daily,
         FOR_PLAYERS,
         0,
         2},
        {{NULL}},
    };

    commands_add(server, SECTION_GAMES, commands);
    commands_add(server, SECTION_PEOPLE, profile_commands);
    hosts_add_kind(server, &kind);
    players_add_hooks(server, (struct player_hooks){.finished = daily_finished});
}

static bool club_load(struct server *server, struct store *store)
{
    struct buf hex = {0};
    bool ok = store_get_setting(store, "daily_seed", &hex);

    if (sodium_hex2bin(club_of(server)->secret, SEED_BYTES, buf_string(&hex), hex.length, NULL,
                       NULL, NULL) != 0 ||
        hex.length == 0)
        arc4random_buf(club_of(server)->secret, SEED_BYTES);
    buf_free(&hex);
    return ok && store_each_daily(store, today() - 1, daily_count, server) &&
           store_each_daily(store, today(), daily_count, server);
}

const struct feature club_feature = {
    .state_size = sizeof(struct club),
    .open = club_open,
    .load = club_load,
    .tick = daily_grade,
};
