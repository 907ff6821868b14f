/* What happens to a running tournament as time passes. */
#include "features/tournament/timekeeper.h"

#include "base/clock.h"
#include "engine/job.h"
#include "features/tournament/news.h"
#include "features/tournament/queries.h"
#include "features/tournament/referee.h"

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
    const struct tournament_record *record = &entry->tournament->record;
    int left = tournament_seconds_left(entry->tournament, entry);
    bool due = left <= WARNING_SECONDS &&
               record->duration + entry->record.extra > WARNING_SECONDS * SECOND;

    if (due && left > 0 && !entry->warned)
        news_tell(entry, NEWS_LAST_MINUTE);
    entry->warned = due;
}

/* The common time is up. It ends, unless someone who was given more is still playing. */
static void timekeeper_call_time(struct tournament *tournament)
{
    bool overtime = false;
    bool forfeits = false;
    struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        overtime |= entry_has_games_left(entry);
        forfeits |= entry_out_of_time(entry) && entry_game(entry) != NULL;
    }
    if (!overtime || forfeits) {
        referee_order(NULL, tournament, (struct order){overtime ? CHANGE_FORFEIT : CHANGE_END});
        return;
    }
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        if (entry_out_of_time(entry) && !entry->told_time_up && !entry->record.removed)
            news_tell(entry, NEWS_TIME_UP);
        entry->told_time_up = entry_out_of_time(entry);
    }
}

void timekeeper_tick(struct server *server)
{
    struct tournament *tournament;
    struct entry *entry;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link) {
        if (tournament->record.state != TOURNAMENT_RUNNING || tournament->changing)
            continue;
        timekeeper_save(server, tournament);
        if (tournament->record.duration == 0)
            continue;
        TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
            if (!entry->record.removed)
                timekeeper_warn(entry);
        if (tournament_seconds_left(tournament, NULL) == 0)
            timekeeper_call_time(tournament);
    }
}
