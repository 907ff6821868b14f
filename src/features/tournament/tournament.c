/* The state of tournaments. */
#include "features/tournament/private.h"

void tournament_file(struct tournament *tournament)
{
    char *title = text_fold(tournament->record.title);

    free(tournament->column);
    tournament->column =
        *title != '\0' ? xasprintf("=%s", title) : xasprintf("#%s", tournament_origin(tournament));
    free(title);
}

struct tournament *tournaments_add(struct server *server, const struct tournament_record *record)
{
    struct tournaments *tournaments = tournaments_of(server);
    struct tournament *tournament = xcalloc(1, sizeof *tournament);

    tournament->server = server;
    tournament->record = *record;
    TAILQ_INIT(&tournament->entries);
    tournament->watch_below = INT_MAX;
    tournament->ranking = xcalloc(1, sizeof *tournament->ranking);
    TAILQ_INSERT_HEAD(&tournaments->all, tournament, link);
    if (record->state != TOURNAMENT_ENDED)
        TAILQ_INSERT_HEAD(&tournaments->current, tournament, in_current);
    tournament->host =
        (struct host){.kind = tournaments->kind,
                      .priority = is_homework(record) ? PRIORITY_HOMEWORK : PRIORITY_LESSON};
    queue_init(&tournament->host.queue, is_cup(record) ? tournaments->on_idle : NULL);
    hosts_add(server, &tournament->host, record->id);
    tournament_file(tournament);
    return tournament;
}

void tournaments_remove(struct tournament *tournament)
{
    struct tournaments *tournaments = tournaments_of(tournament->server);
    struct entry *entry, *next;
    struct correction *correction, *later;

    LIST_FOREACH_SAFE (correction, &tournament->corrections, in_tournament, later)
        correction_free(correction);
    tournament->cup.count = 0;
    TAILQ_FOREACH_SAFE (entry, &tournament->entries, in_tournament, next)
        entry_free(entry);
    if (tournament->in_line)
        TAILQ_REMOVE(&tournaments->ungraded, tournament, in_ungraded);
    TAILQ_REMOVE(&tournaments->all, tournament, link);
    if (tournament->record.state != TOURNAMENT_ENDED)
        TAILQ_REMOVE(&tournaments->current, tournament, in_current);
    if (tournament->winner_untold)
        TAILQ_REMOVE(&tournaments->untold, tournament, in_untold);
    ranking_reset(tournament);
    free(tournament->ranking);
    free(tournament->admitted);
    free(tournament->column);
    free(tournament->cup.matches);
    hosts_remove(tournament->server, &tournament->host);
}

struct tournament *tournaments_find(const struct server *server, const char *id)
{
    struct host *host = hosts_find(server, id);

    if (host == NULL || host->kind != tournaments_of(server)->kind)
        return NULL;
    return CONTAINER_OF(host, struct tournament, host);
}

struct tournament *request_tournament(struct request *request, const char *id)
{
    struct tournament *tournament = tournaments_find(request->server, id);

    if (tournament == NULL)
        FAIL(request->client, &problem_no_such_tournament, .word = id);
    return tournament;
}

struct tournament *request_change(struct request *request)
{
    struct tournament *tournament = request_tournament(request, request->words.word[0]);

    return tournament == NULL || request_waits(request, &tournament->host.queue, AS_CHANGE)
               ? NULL
               : tournament;
}

void tournament_retire(struct tournament *tournament)
{
    struct entry *entry;

    TAILQ_REMOVE(&tournaments_of(tournament->server)->current, tournament, in_current);
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        LIST_REMOVE(entry, in_current);
}

int64_t tournament_elapsed(const struct tournament *tournament)
{
    if (tournament->record.state != TOURNAMENT_RUNNING)
        return tournament->record.elapsed;
    return tournament->record.elapsed + server_time(tournament->server) - tournament->resumed_at;
}

int64_t entry_due_at(const struct entry *entry)
{
    return entry->record.due_at != 0 ? entry->record.due_at : entry->tournament->record.due_at;
}

/* `account` and `entry` may be NULL. */
static int64_t tournament_time_left(const struct tournament *tournament,
                                    const struct account *account, const struct entry *entry)
{
    const struct tournament_record *record = &tournament->record;
    const struct student *student = account != NULL ? account->player->student : NULL;
    int percent = student != NULL ? student->record.extra_percent : 0;

    if (is_homework(record))
        return (entry != NULL ? entry_due_at(entry) : record->due_at) -
               (tournament->stalled_at != 0 ? tournament->stalled_at : clock_wall());
    return record->duration * (100 + percent) / 100 + (entry != NULL ? entry->record.extra : 0) -
           tournament_elapsed(tournament);
}

static int seconds_left(const struct tournament *tournament, const struct account *account,
                        const struct entry *entry)
{
    if (tournament->record.duration == 0 && !is_homework(&tournament->record))
        return -1;
    if (tournament->record.state == TOURNAMENT_ENDED)
        return 0;
    int64_t left = tournament_time_left(tournament, account, entry);
    return (int)MIN((MAX(left, 0) + SECOND - 1) / SECOND, INT_MAX);
}

int tournament_seconds_left(const struct tournament *tournament, const struct entry *entry)
{
    return seconds_left(tournament, entry != NULL ? entry->account : NULL, entry);
}

int account_seconds_left(const struct account *account, const struct tournament *tournament)
{
    return seconds_left(tournament, account, account_entry_in(account, tournament->record.id));
}

bool tournament_in_overtime(const struct tournament *tournament)
{
    return tournament->record.state != TOURNAMENT_ENDED &&
           tournament_seconds_left(tournament, NULL) == 0;
}

struct open_game *entry_game(const struct entry *entry)
{
    return account_game_at(entry->account, &entry->tournament->host);
}

bool entry_is_present(const struct entry *entry)
{
    return !entry->record.removed && (entry->live.games > 0 || entry_game(entry) != NULL);
}

bool entry_out_of_time(const struct entry *entry)
{
    return tournament_seconds_left(entry->tournament, entry) == 0;
}

int entry_games_done(const struct entry *entry)
{
    return entry->attempts[entry->record.attempt - 1].live.games;
}

static bool entry_is_finished(const struct entry *entry)
{
    return entry_games_done(entry) == entry->tournament->record.games;
}

bool entry_has_games_left(const struct entry *entry)
{
    return entry_is_seated(entry) && !is_cup(&entry->tournament->record) &&
           !entry_is_finished(entry) && !entry_out_of_time(entry);
}

bool entry_is_done(const struct entry *entry)
{
    cup_tally(entry->tournament);
    return is_cup(&entry->tournament->record)
               ? entry->cup.out
               : !entry_has_games_left(entry) && entry_game(entry) == NULL;
}

bool entry_can_retry(const struct entry *entry)
{
    const struct tournament_record *record = &entry->tournament->record;

    return entry_is_finished(entry) && entry->record.attempt < record->attempts &&
           !entry->record.removed && record->state != TOURNAMENT_ENDED && !entry_out_of_time(entry);
}

/* One may come back to homework on any day, whereas a lesson waits only for those in the room. */
bool entry_plays_on(const struct entry *entry)
{
    return (entry->record.seated || is_homework(&entry->tournament->record)) &&
           !entry->record.removed && !entry_out_of_time(entry) &&
           (!entry_is_finished(entry) || entry_can_retry(entry));
}

int tournament_attempt_of(const struct tournament_record *record, int number)
{
    return (number - 1) / record->games + 1;
}

static struct totals *attempt_totals(struct attempt *attempt, bool frozen)
{
    return frozen ? &attempt->frozen : &attempt->live;
}

/* By score if `score_first`, then by mark, then by score. */
static bool totals_beat(const struct totals *a, const struct totals *b, bool score_first,
                        bool marked)
{
    if (!marked || a->skill == b->skill || (score_first && a->score != b->score))
        return a->score > b->score;
    return a->skill > b->skill;
}

/* The best by `rank=`, then by mark; the earliest of equals. */
static struct totals entry_best(struct entry *entry, bool frozen)
{
    const struct tournament_record *record = &entry->tournament->record;
    struct totals best = *attempt_totals(&entry->attempts[0], frozen);
    int ungraded = best.ungraded;

    for (int i = 1; i < record->attempts; i++) {
        const struct totals *totals = attempt_totals(&entry->attempts[i], frozen);
        ungraded += totals->ungraded;
        if (totals_beat(totals, &best, !record->by_skill, coach_can_mark(record->rules)))
            best = *totals;
    }
    best.ungraded = ungraded;
    return best;
}

const struct totals *entry_marked(const struct entry *entry)
{
    const struct tournament_record *record = &entry->tournament->record;
    const struct totals *best = &entry->attempts[0].live;

    for (int i = 1; i < record->attempts; i++)
        if (totals_beat(&entry->attempts[i].live, best, false, coach_can_mark(record->rules)))
            best = &entry->attempts[i].live;
    return best;
}

double attempt_mark(const struct entry *entry, const struct totals *totals)
{
    const struct tournament_record *record = &entry->tournament->record;

    if (!tournament_gives_marks(record) || entry->live.ungraded > 0 ||
        (totals->skill > 0 && record->par == 0))
        return NAN;
    return totals->skill > 0 ? study_mark(totals->skill, record->games, record->par) : 0;
}

double entry_mark(const struct entry *entry)
{
    return attempt_mark(entry, entry_marked(entry));
}

static void entry_add(struct entry *entry, int number, int64_t stamp, struct totals more)
{
    const struct tournament_record *record = &entry->tournament->record;
    struct attempt *attempt = &entry->attempts[tournament_attempt_of(record, number) - 1];

    for (int frozen = 0; frozen <= (stamp < record->frozen_at); frozen++) {
        struct totals *totals = attempt_totals(attempt, frozen);
        totals->games += more.games;
        totals->score += more.score;
        totals->ungraded += more.ungraded;
        totals->skill += more.skill;
        totals->last_at = MAX(totals->last_at, stamp);
        *(frozen ? &entry->frozen : &entry->live) = entry_best(entry, frozen);
    }
    entry->tournament->ungraded += more.ungraded;
    ranking_update(entry);
}

void entry_count_game(struct entry *entry, int number, int score, int64_t stamp)
{
    bool graded = coach_is_exact(entry->tournament->record.rules);

    entry_add(entry, number, stamp,
              (struct totals){.games = 1, .score = score, .ungraded = graded});
}

void entry_count_skill(struct entry *entry, int number, double skill, int64_t stamp)
{
    entry_add(entry, number, stamp,
              (struct totals){.ungraded = -1, .skill = llround(skill * SKILL_UNITS)});
}

void entry_freeze(struct entry *entry)
{
    for (int i = 0; i < entry->tournament->record.attempts; i++)
        entry->attempts[i].frozen = entry->attempts[i].live;
    entry->frozen = entry->live;
}

struct progress tournament_progress(const struct tournament *tournament)
{
    return (struct progress){&tournament->record,
                             .seconds_left = tournament_seconds_left(tournament, NULL),
                             .round = tournament->cup.round,
                             .rounds = is_cup(&tournament->record) ? cup_rounds(tournament) : 0};
}

struct progress entry_progress(const struct entry *entry)
{
    if (entry == NULL)
        return (struct progress){NULL};
    return (struct progress){
        .tournament = &entry->tournament->record,
        .finished = entry_games_done(entry),
        .seconds_left = tournament_seconds_left(entry->tournament, entry),
        .games_left = entry_has_games_left(entry),
        .can_retry = entry_can_retry(entry),
        .round = entry->tournament->cup.round,
        .rounds = is_cup(&entry->tournament->record) ? cup_rounds(entry->tournament) : 0,
        .out = is_cup(&entry->tournament->record) && entry_is_done(entry),
        .attempt = entry_has_joined(entry) ? entry->record.attempt : 0,
        .due_at = entry->record.due_at,
    };
}
