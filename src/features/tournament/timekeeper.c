/* What happens to a running tournament as time passes. */
#include "features/tournament/timekeeper.h"

#include "base/clock.h"
#include "engine/job.h"
#include "features/class/class.h"
#include "features/tournament/news.h"
#include "features/tournament/orphans.h"
#include "features/tournament/queries.h"
#include "features/tournament/referee.h"
#include "features/tournament/winner.h"

enum { WARNING_SECONDS = 60 };

struct clock_save {
    struct job job;
    struct tournament_record record;
};

static bool clock_write(struct store *store, struct job *job)
{
    return store_put_clock(store, &((struct clock_save *)job)->record);
}

/* Once a second, which is then the most that a crash can give back. Without a time limit, only the
 * date of the last move matters, and roughly. */
static void timekeeper_save(struct server *server, struct tournament *tournament)
{
    static const struct job_type type = {.write = clock_write};
    int64_t now = server_time(server);

    if (now - tournament->saved_at < (tournament->record.duration > 0 ? SECOND : MINUTE))
        return;
    tournament->saved_at = now;
    struct clock_save *save = job_new(&type, sizeof *save);
    save->record = tournament->record;
    save->record.elapsed = tournament_elapsed(tournament);
    job_submit(server, NULL, &save->job);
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

/* It ends once the common time is up, unless someone who was given more is still playing. A row
 * that moved then would tell who has standing extra time, so the standings freeze. True if an order
 * was given. */
static bool timekeeper_call_time(struct tournament *tournament)
{
    bool late = tournament_in_overtime(tournament);
    bool waits = !late, forfeits = false, telling = false;
    struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        bool plays_on = late && entry_plays_on(entry);
        waits |= plays_on;
        telling |= plays_on && entry_has_standing_time(entry);
        forfeits |= entry_game(entry) != NULL && entry_out_of_time(entry);
    }
    if (!waits || forfeits) {
        referee_order(NULL, tournament, (struct order){waits ? CHANGE_FORFEIT : CHANGE_END});
    } else if (telling && !tournament->screened) {
        tournament->screened = true;
        referee_order(NULL, tournament, (struct order){CHANGE_FREEZE});
    }
    return tournament->changing;
}

static void timekeeper_watch(struct tournament *tournament)
{
    struct entry *entry;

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
}

void timekeeper_tick(struct server *server)
{
    struct tournament *tournament;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link) {
        const struct tournament_record *record = &tournament->record;
        if (tournament->winner_untold)
            winner_tell(tournament);
        if (tournament->changing || record->state == TOURNAMENT_ENDED)
            continue;
        if (is_homework(record) && tournament_is_orphan(tournament)) { /* a crash came between */
            referee_order(NULL, tournament, (struct order){CHANGE_END});
        } else if (is_homework(record)) { /* a pause does not move its date */
            timekeeper_watch(tournament);
        } else if (record->state == TOURNAMENT_RUNNING) {
            timekeeper_save(server, tournament);
            if (record->duration > 0)
                timekeeper_watch(tournament);
        }
    }
}
