/* Running jobs: group commit on the disk thread, then the reply on the loop. */
#include "engine/job.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/prefetch.h"
#include "engine/client.h"
#include "engine/problems.h"
#include "games/coach.h"

/* Beyond one job for each client: room for those whose client left. */
enum { JOBS_SPARE = 1024 };

/* A fast disk would otherwise be kept busy with commits of a move or two, at a cost in CPU and in
 * the slowest replies. A move that finds the disk at rest does not wait. */
enum { COMMIT_PACE = SECOND / 2000 };

/* What is worth prefetching of a job, and of a client with the connection around it. */
enum { JOB_USUAL_BYTES = 576, CLIENT_USUAL_BYTES = 256 };

/* Jobs waiting for the coach that estimates, and for the exact one. */
static const int coach_queue_max[2] = {256, 2048};

static void jobs_report(struct server *server)
{
    if (log_due(&server->next_disk_report))
        log_error("storage", "cause=\"%s\"", store_error(server->store));
}

static bool jobs_commit(const struct server *server)
{
    for (const struct feature *const *each = server->features; *each != NULL; each++)
        if ((*each)->commit != NULL && !(*each)->commit(server->store))
            return false;
    return store_commit(server->store);
}

/* True if the batch also has reads. */
static bool jobs_write(struct server *server, struct job_list *batch)
{
    struct store *store = server->store;
    struct job *job;
    bool begun = false;
    bool reads = false;
    bool ok = true;

    STAILQ_FOREACH (job, batch, link) {
        prefetch(STAILQ_NEXT(job, link), JOB_USUAL_BYTES);
        reads |= job->type->read != NULL;
        if (job->type->write == NULL)
            continue;
        ok = ok && (begun || store_begin(store)) && job->type->write(store, job);
        begun = true;
    }
    if (begun && !(ok && jobs_commit(server))) {
        jobs_report(server);
        store_abort(store);
        STAILQ_FOREACH (job, batch, link)
            job->ok = job->type->write == NULL;
    }
    return reads;
}

static void jobs_run_on_disk(void *context, struct job_list *batch)
{
    struct server *server = context;
    struct job *job;

    if (!jobs_write(server, batch))
        return;
    STAILQ_FOREACH (job, batch, link) {
        if (job->type->read != NULL && !job->type->read(server->store, job)) {
            job->ok = false;
            jobs_report(server);
        }
    }
}

static void jobs_tidy_disk(void *context)
{
    const struct server *server = context;

    FEATURES_CALL(server, tidy, server->store, false);
}

static void jobs_think(void *context, struct job_list *batch)
{
    struct job *job = STAILQ_FIRST(batch);

    job->ok = !job->abandoned;
    if (job->ok)
        job->type->think(((struct coaching *)context)->coach, job);
}

static void job_free(struct server *server, struct job *job)
{
    if (job->type->release != NULL)
        job->type->release(server, job);
    free(job);
}

static void job_finish(void *context, struct job *job)
{
    struct server *server = context;
    struct client *client = job->client;

    if (job->type->write != NULL)
        server_note_write(server, job->ok);
    if (client != NULL)
        client->job = NULL;
    if (!job->ok)
        FAIL(client, &problem_storage);
    else if (job->type->done != NULL)
        job->type->done(server, job, client);
    job_free(server, job);
    if (client != NULL) {
        client_catch_up(client);
        client->ops->resume(client);
    }
}

/* A batch has left the cache while it was stored. So each job fetches the one after next, and what
 * the next one points to. */
static void job_finish_stored(void *context, struct job *job)
{
    const struct job *next = STAILQ_NEXT(job, link);

    if (next != NULL) {
        prefetch(STAILQ_NEXT(next, link), JOB_USUAL_BYTES);
        prefetch(next->client, CLIENT_USUAL_BYTES);
        if (next->type->prefetch != NULL)
            next->type->prefetch(next);
    }
    job_finish(context, job);
}

static void job_finish_thought(void *context, struct job *job)
{
    job_finish(((struct coaching *)context)->server, job);
}

void *job_new(const struct job_type *type, size_t size)
{
    /* Not calloc, which in glibc passes by the thread's cache of small blocks. */
    struct job *job = memset(xmalloc(size), 0, size);

    job->type = type;
    return job;
}

void *job_continue(const struct job *job, const struct job_type *type, size_t size)
{
    struct job *next = xmemdup(job, size);

    *next = (struct job){.type = type};
    return next;
}

static bool worker_has_room(const struct worker *worker, int limit, struct client *client)
{
    if (client == NULL || client->admin || worker_load(worker) < (size_t)limit)
        return true;
    FAIL(client, &problem_queue_full, .limit = limit);
    return false;
}

static void job_enqueue(struct server *server, struct client *client, struct job *job,
                        struct worker *worker, int limit)
{
    if (!worker_has_room(worker, limit, client)) {
        job_free(server, job);
        return;
    }
    if (client != NULL) {
        job->client = client;
        client->job = job;
    }
    job->ok = true;
    worker_submit(worker, job);
}

bool job_has_room(struct client *client)
{
    return worker_has_room(client->server->disk, client->server->config.max_clients + JOBS_SPARE,
                           client);
}

void job_submit(struct server *server, struct client *client, struct job *job)
{
    job_enqueue(server, client, job, server->disk, server->config.max_clients + JOBS_SPARE);
}

void job_submit_to_coach(struct server *server, struct client *client, struct job *job,
                         struct rules rules)
{
    bool exact = coach_is_exact(rules);

    job_enqueue(server, client, job, server->coaching[exact].worker, coach_queue_max[exact]);
}

void jobs_start(struct server *server)
{
    static const struct worker_hooks disk = {.run = jobs_run_on_disk,
                                             .tidy = jobs_tidy_disk,
                                             .pace = COMMIT_PACE,
                                             .finish = job_finish_stored};
    static const struct worker_hooks coach = {
        .run = jobs_think, .batch_max = 1, .finish = job_finish_thought};

    server->disk = worker_start(server->loop, &disk, server);
    for (size_t i = 0; i < COUNT_OF(server->coaching); i++) {
        struct coaching *coaching = &server->coaching[i];
        *coaching = (struct coaching){server, coach_new()};
        coaching->worker = worker_start(server->loop, &coach, coaching);
    }
}

void jobs_drain_disk(struct server *server)
{
    while (worker_load(server->disk) > 0)
        worker_wait(server->disk);
}

void jobs_drain(struct server *server)
{
    for (bool again = true; again;) {
        again = false;
        jobs_drain_disk(server);
        for (size_t i = 0; i < COUNT_OF(server->coaching); i++)
            for (; worker_load(server->coaching[i].worker) > 0; again = true)
                worker_wait(server->coaching[i].worker);
    }
}

void jobs_stop(struct server *server)
{
    jobs_drain(server);
    worker_stop(server->disk);
    for (size_t i = 0; i < COUNT_OF(server->coaching); i++) {
        worker_stop(server->coaching[i].worker);
        coach_free(server->coaching[i].coach);
    }
}

static bool probe_write(struct store *store, struct job *job)
{
    (void)job;
    return store_touch(store);
}

void jobs_probe_disk(struct server *server)
{
    static const struct job_type probe = {.write = probe_write};

    if (server->stalled_at != 0 && worker_load(server->disk) == 0)
        job_submit(server, NULL, job_new(&probe, sizeof(struct job)));
}
