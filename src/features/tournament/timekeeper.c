/* What happens to a running tournament as time passes. */
#include "features/tournament/private.h"

enum { WARNING_SECONDS = 60 };

struct clock_save {
    struct job job;
    struct tournament *tournament;
    struct tournament_record record;
    int64_t at; /* server_time */
};

static bool clock_write(struct store *store, struct job *job)
{
    return store_put_clock(store, &((struct clock_save *)job)->record);
}

/* Only time that was stored has been played: if the write failed, the clock goes on from the last
 * that did not. */
static void clock_release(struct server *server, struct job *job)
{
    const struct clock_save *save = (struct clock_save *)job;

    if (job->ok)
        save->tournament->record.elapsed = save->record.elapsed;
    save->tournament->resumed_at = job->ok ? save->at : server_time(server);
}

/* Once a second, which is then the most that a crash can give back. */
static void timekeeper_save(struct server *server, struct tournament *tournament)
{
    static const struct job_type type = {.write = clock_write, .release = clock_release};
    int64_t now = server_time(server);

    if (now - tournament->saved_at < SECOND)
        return;
    tournament->saved_at = now;
    struct clock_save *save = job_new(&type, sizeof *save);
    save->tournament = tournament;
    save->at = now;
    save->record = tournament->record;
    save->record.elapsed = tournament_elapsed(tournament);
    queue_submit(&tournament->host.queue, AS_STEP, server, NULL, &save->job);
}

static void timekeeper_warn(struct entry *entry)
{
    const struct tournament *tournament = entry->tournament;
    int left = tournament_seconds_left(tournament, entry);
    bool due =
        left <= WARNING_SECONDS &&
        (is_homework(&tournament->record)
             ? entry_has_games_left(entry)
             : tournament_elapsed(tournament) + (left - 1) * SECOND >= WARNING_SECONDS * SECOND);

    if (due && left > 0 && !entry->warned)
        news_tell(entry, NEWS_LAST_MINUTE);
    entry->warned = due;
}

static bool entry_has_standing_time(const struct entry *entry)
{
    const struct student *student = entry->account->player->student;

    return !is_homework(&entry->tournament->record) && student != NULL &&
           student->record.extra_percent > 0;
}

/* It ends once the common time is up, unless someone who was given more is still playing, as the
 * student of a late try was. A row
 * that moved then would tell who has standing extra time, so the standings freeze. True if an order
 * was given. */
static bool timekeeper_call_time(struct tournament *tournament)
{
    bool late = tournament_in_overtime(tournament) || tournament->record.late;
    bool waits = !late, forfeits = false, telling = false;
    struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        bool plays_on = late && entry_plays_on(entry);
        waits |= plays_on;
        telling |= plays_on && entry_has_standing_time(entry);
        forfeits |= entry_game(entry) != NULL && entry_out_of_time(entry);
    }
    if (!waits || forfeits) {
        tournament_order(NULL, tournament, (struct order){waits ? CHANGE_FORFEIT : CHANGE_END});
    } else if (telling && !tournament->screened) {
        tournament_order(NULL, tournament, (struct order){CHANGE_FREEZE});
    }
    return !queue_admits(&tournament->host.queue, AS_STEP, NULL);
}

/* Nothing is to be done before the first entrant's last minute. Only a ruling can bring that
 * nearer, and it has the timekeeper look again. */
static void timekeeper_rest(struct tournament *tournament)
{
    int common = tournament_seconds_left(tournament, NULL), least = common;
    int near = WARNING_SECONDS + 2; /* both are rounded, and not read at the same instant */
    const struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (entry->record.due_at != 0)
            least = MIN(least, tournament_seconds_left(tournament, entry));
    tournament->watch_below = least > near ? common - least + near : INT_MAX;
}

static void timekeeper_watch(struct tournament *tournament)
{
    struct entry *entry;

    if (tournament_seconds_left(tournament, NULL) > tournament->watch_below)
        return;
    if (timekeeper_call_time(tournament))
        return;
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        if (entry->record.removed)
            continue;
        timekeeper_warn(entry);
        bool up = entry_out_of_time(entry);
        if (up && !entry->told_time_up)
            news_tell(entry, NEWS_TIME_UP);
        entry->told_time_up = up;
    }
    timekeeper_rest(tournament);
}

/* The outage is over: homework's clock goes on, once the dates that fell within it have moved. */
static void timekeeper_give_back(struct tournament *tournament)
{
    int64_t from = tournament->stalled_at;
    struct outage outage = {from, from + roundup(clock_wall() - from, SECOND)};
    bool owed = outage_defer(outage, tournament->record.due_at) != tournament->record.due_at;
    const struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        owed |= outage_defer(outage, entry->record.due_at) != entry->record.due_at;
    if (owed)
        tournament_order(NULL, tournament, (struct order){CHANGE_DEFER, .outage = outage});
    else
        tournament->stalled_at = 0;
}

static void timekeeper_visit(struct server *server, struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;

    tournament->must_end &= is_under_way(record);
    if (tournament->must_end) {
        tournament_order(NULL, tournament, (struct order){CHANGE_END});
    } else if (tournament->stalled_at != 0) {
        if (server->stalled_at == 0)
            timekeeper_give_back(tournament);
    } else if (is_homework(record)) { /* a pause does not move its date */
        timekeeper_watch(tournament);
    } else if (record->state == TOURNAMENT_RUNNING && record->duration > 0) {
        timekeeper_save(server, tournament);
        timekeeper_watch(tournament);
    }
}

void timekeeper_tick(struct server *server)
{
    struct tournaments *tournaments = tournaments_of(server);
    struct tournament *tournament, *next;

    TAILQ_FOREACH_SAFE (tournament, &tournaments->untold, in_untold, next)
        winner_tell(tournament);
    TAILQ_FOREACH (tournament, &tournaments->current, in_current) {
        if (is_homework(&tournament->record) && tournament->stalled_at == 0)
            tournament->stalled_at = server->stalled_at;
        if (queue_admits(&tournament->host.queue, AS_STEP, NULL))
            timekeeper_visit(server, tournament);
    }
}
