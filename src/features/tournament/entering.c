/* Entering a tournament, trying it again, and leaving it. */
#include "features/tournament/private.h"

struct entering {
    struct job job;
    struct tournament *tournament;
    struct account *account; /* for the loop alone */
    struct entry_record record;
    enum tournament_occasion occasion;
    bool resigns;
    struct step resignation;
};

static bool entering_write(struct store *store, struct job *job)
{
    const struct entering *entering = (struct entering *)job;

    return store_put_seated(store, &entering->record) &&
           (!entering->resigns || step_write(store, &entering->resignation));
}

static void entering_done(struct server *server, struct job *job, struct client *client)
{
    struct entering *entering = (struct entering *)job;
    struct tournament *tournament = entering->tournament;
    struct entry *entry = account_entry_in(entering->account, tournament->record.id);

    if (entry == NULL)
        entry = tournament_enter(tournament, entering->account, &entering->record);
    entry->record.seated = entering->record.seated;
    entry->record.attempt = entering->record.attempt;
    entry->record.touched_at = entering->record.touched_at;
    entry->stepped_at = server_time(server);
    entry_changed(entry);
    if (entering->resigns)
        step_apply(&entering->resignation, server, NULL);
    midend_retie(server, entering->account);
    standings_reply(client, tournament, entering->occasion);
}

static void entering_release(struct server *server, struct job *job)
{
    struct entering *entering = (struct entering *)job;

    if (entering->resigns)
        step_release(&entering->resignation);
}

static struct entering *entering_new(struct client *client, struct tournament *tournament,
                                     enum tournament_occasion occasion)
{
    static const struct job_type type = {
        .write = entering_write, .done = entering_done, .release = entering_release};
    struct entering *entering = job_new(&type, sizeof *entering);
    const struct entry *entry = account_entry_in(client->account, tournament->record.id);
    int64_t now = server_stamp(client->server);

    entering->tournament = tournament;
    entering->account = client->account;
    entering->occasion = occasion;
    entering->record = (struct entry_record){
        .player = client->account->player->record.id,
        .joined_at = now,
        .seated = occasion != TOURNAMENT_LEFT,
        .attempt = (entry != NULL ? entry->record.attempt : 1) + (occasion == TOURNAMENT_RETRIED),
        .touched_at = now,
    };
    strlcpy(entering->record.tournament, tournament->record.id, HOST_ID_SIZE);
    return entering;
}

/* Whether no homework was joined since. */
static bool entry_is_latest(const struct entry *lesson)
{
    const struct entry *homework = account_homework(lesson->account);

    return homework == NULL || homework->record.touched_at < lesson->record.touched_at;
}

void entry_refuse_another(struct client *client, const struct entry *lesson)
{
    REFUSE(client, "not_allowed",
           "You are in tournament %s." ADVICE
           " Type \"leave\" first; your results there will stay.",
           "Vous participez au tournoi %s." ADVICE
           " Tapez d'abord « partir » ; vos résultats y resteront.",
           lesson->record.tournament);
}

/* One sits in one lesson at a time, and in any number of homeworks. */
static void entering_sit(struct client *client, struct tournament *tournament,
                         enum tournament_occasion occasion)
{
    bool homework = is_homework(&tournament->record);
    const struct entry *lesson = homework ? NULL : account_entry(client->account);

    if (lesson != NULL && lesson->tournament != tournament && entry_is_done(lesson))
        lesson = NULL; /* the later one to be joined is the one that counts */
    if (lesson != NULL && lesson->tournament != tournament)
        entry_refuse_another(client, lesson);
    else if (lesson != NULL && occasion == TOURNAMENT_JOINED && entry_is_latest(lesson))
        standings_reply(client, tournament, occasion);
    else if (lesson == NULL && account_seconds_left(client->account, tournament) == 0)
        REFUSE(client, "not_running",
               "Your time is up in tournament %s." ADVICE
               " Type \"standings %s\" to see the results.",
               "Votre temps est écoulé pour le tournoi %s." ADVICE
               " Tapez « resultats %s » pour voir le classement.",
               tournament->record.id, tournament->record.id);
    else
        queue_submit(&tournament->host.queue, AS_STEP, client->server, client,
                     &entering_new(client, tournament, occasion)->job);
}

void entering_join(struct request *request, struct host *host)
{
    struct tournament *tournament = tournament_or_late_try(
        CONTAINER_OF(host, struct tournament, host), request->client->account->player);
    const struct problem *problem = tournament_refuses(tournament, request->client->account);

    if (request_waits(request, &tournament->host.queue, AS_STEP))
        return;
    if (problem != NULL)
        FAIL(request->client, problem, .word = tournament->record.id);
    else
        entering_sit(request->client, tournament, TOURNAMENT_JOINED);
}

static void entering_quit(struct request *request, const struct entry *entry)
{
    struct entering *leaving = entering_new(request->client, entry->tournament, TOURNAMENT_LEFT);
    struct move resign = {MOVE_RESIGN, entry_out_of_time(entry) ? CUT_BY_CLOCK : CUT_BY_NOBODY};
    leaving->resigns =
        entry_game(entry) != NULL &&
        step_move(&leaving->resignation, request->server, entry_game(entry), resign) == NULL;
    queue_submit(&entry->tournament->host.queue, AS_STEP, request->server, request->client,
                 &leaving->job);
}

void entering_leave(struct request *request, struct host *host)
{
    const struct entry *entry = account_entry_in(request->client->account, host->id);

    if (request_waits(request, &host->queue, AS_STEP))
        return;
    if (host->priority == PRIORITY_HOMEWORK && request->words.count == 0)
        REFUSE(
            request->client, "not_found",
            "There is nothing to leave but homework, which waits for you as it is." ADVICE
            " Name a game to practise, or type \"quit\". \"leave %s\" would resign its game in progress.",
            "Il n'y a rien à quitter qu'un devoir, qui vous attend tel quel." ADVICE
            " Tapez le nom d'un jeu pour vous entraîner, ou « quitter ». « partir %s » abandonnerait sa partie en cours.",
            host->id);
    else if (entry != NULL && entry_is_seated(entry))
        entering_quit(request, entry);
    else
        FAIL(request->client, &problem_not_entered, host->id);
}

/* The tournament that a command names, or else the one that the account is busy with. If there is
 * none, the client is told. */
static struct tournament *request_own_tournament(struct request *request)
{
    const struct account *account = request->client->account;
    const struct entry *entry = account_entry(account);

    if (request->words.count > 0)
        return request_tournament(request, request->words.word[0]);
    if (entry == NULL && (entry = account_last_entry(account)) == NULL)
        REFUSE(request->client, "not_found",
               "You are in no tournament." ADVICE " Type \"join\" and its id.",
               "Vous ne participez à aucun tournoi." ADVICE
               " Tapez « rejoindre » suivi de son identifiant.");
    return entry != NULL ? entry->tournament : NULL;
}

static const struct problem *retry_obstacle(const struct tournament *tournament,
                                            const struct entry *entry)
{
    if (entry == NULL || !entry_has_joined(entry))
        return &problem_not_entered;
    if (entry->record.removed)
        return &problem_removed;
    if (entry->record.attempt == tournament->record.attempts)
        return &problem_no_attempt_left;
    if (tournament->record.state == TOURNAMENT_ENDED)
        return &problem_tournament_ended;
    if (entry_out_of_time(entry))
        return &problem_time_up;
    return entry_can_retry(entry) ? NULL : &problem_attempt_unfinished;
}

static void cmd_retry(struct request *request)
{
    struct client *client = request->client;
    struct tournament *tournament = request_own_tournament(request);

    if (tournament == NULL || request_waits(request, &tournament->host.queue, AS_STEP))
        return;
    const struct tournament_record *record = &tournament->record;
    const struct problem *problem =
        retry_obstacle(tournament, account_entry_in(client->account, record->id));
    if (problem != NULL)
        FAIL(client, problem, record->id, .limit = record->attempts);
    else
        entering_sit(client, tournament, TOURNAMENT_RETRIED);
}

static void cmd_standings(struct request *request)
{
    const struct tournament *tournament = request_own_tournament(request);

    if (tournament != NULL)
        standings_reply(request->client, tournament, TOURNAMENT_SHOWN);
}

const struct command entering_commands[] = {
    {{"standings", "resultats", MAJOR, "standings [ID]", "resultats [ID]",
      "the tournament's first ten, and you", "les dix premiers du tournoi, et vous"},
     cmd_standings,
     FOR_PLAYERS,
     0,
     1,
     .obstacle = needs_name},
    {{"retry", "retenter", MINOR, "retry [ID]", "retenter [ID]", "another attempt at a tournament",
      "un nouvel essai dans un tournoi",
      "If the tournament allows it, once an attempt is finished. The deals are fresh, and your best attempt counts.",
      "Si le tournoi le permet, une fois un essai terminé. Les tirages sont nouveaux, et votre meilleur essai compte."},
     cmd_retry,
     FOR_PLAYERS,
     0,
     1,
     .obstacle = needs_name},
    {{NULL}},
};
