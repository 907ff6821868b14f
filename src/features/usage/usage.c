/* Counting in memory, and saving what no other write has. */
#include "features/usage/usage.h"

struct saving {
    struct job job;
    int day;
    struct uses uses;
};

static struct usage_day *usage_day(struct usage_log *log, int day)
{
    struct usage_day *entry = &log->days[day % USAGE_DAYS];

    if (entry->day != day)
        *entry = (struct usage_day){day};
    return entry;
}

struct uses usage_on(const struct usage_log *log, int days_ago)
{
    int day = log->today - days_ago;
    const struct usage_day *entry = &log->days[(day + USAGE_DAYS) % USAGE_DAYS];

    return entry->day == day ? entry->uses : (struct uses){0};
}

void usage_count(struct server *server, enum use use, bool stored)
{
    struct usage_log *log = usage_of(server);
    struct usage_day *today = usage_day(log, log->today);

    log->total.of[use]++;
    today->uses.of[use]++;
    today->unsaved.of[use] += !stored;
    today->changed |= !stored || use == USE_MOVES;
}

static void usage_count_clients(struct server *server)
{
    struct usage_log *log = usage_of(server);
    struct usage_day *today = usage_day(log, log->today);
    struct uses peak = {.of[USE_PEAK] = server->client_count};

    if (server->client_count <= today->uses.of[USE_PEAK])
        return;
    uses_add(&log->total, &peak);
    uses_add(&today->uses, &peak);
    uses_add(&today->unsaved, &peak);
    today->changed = true;
}

static bool saving_write(struct store *store, struct job *job)
{
    const struct saving *saving = (struct saving *)job;

    return store_add_uses(store, saving->day, saving->uses);
}

static void saving_release(struct server *server, struct job *job)
{
    const struct saving *saving = (struct saving *)job;

    if (job->ok)
        return;
    struct usage_day *entry = usage_day(usage_of(server), saving->day);
    uses_add(&entry->unsaved, &saving->uses);
    entry->changed = true;
}

static void usage_save(struct server *server)
{
    static const struct job_type type = {.write = saving_write, .release = saving_release};
    struct usage_log *log = usage_of(server);

    log->next_save = clock_steady() + MINUTE;
    for (struct usage_day *entry = log->days; entry < log->days + USAGE_DAYS; entry++) {
        if (!entry->changed)
            continue;
        struct saving *saving = job_new(&type, sizeof *saving);
        saving->day = entry->day;
        saving->uses = entry->unsaved;
        *entry = (struct usage_day){entry->day, entry->uses};
        job_submit(server, NULL, &saving->job);
    }
}

static void usage_tick(struct server *server)
{
    struct usage_log *log = usage_of(server);
    int today = date_day(clock_wall());

    if (today != log->today || clock_steady() >= log->next_save)
        usage_save(server);
    log->today = today;
    usage_count_clients(server);
}

static void usage_arrive(struct client *client)
{
    usage_count_clients(client->server);
}

static void usage_load_day(void *context, int day, const struct uses *uses)
{
    struct usage_log *log = context;

    uses_add(&log->total, uses);
    if (day > 0 && day <= log->today && day > log->today - USAGE_DAYS)
        usage_day(log, day)->uses = *uses;
}

static bool usage_load(struct server *server, struct store *store)
{
    usage_of(server)->today = date_day(clock_wall());
    return store_each_day(store, usage_load_day, usage_of(server));
}

const struct feature usage_feature = {
    .state_size = sizeof(struct usage_log),
    .load = usage_load,
    .tick = usage_tick,
    .commit = store_settle_uses,
    .stop = usage_save,
    .arrive = usage_arrive,
};
