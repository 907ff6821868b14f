/* Running jobs: group commit on the disk thread, then the reply on the loop. */
#include "engine/engine.h"

/* Beyond one job for each client: room for those whose client left. */
enum { JOBS_SPARE = 1024 };

/* A fast disk would otherwise be kept busy with commits of a move or two, at a cost in CPU and in
 * the slowest replies. A move that finds the disk at rest does not wait. */
enum { COMMIT_PACE = SECOND / 2000 };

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

#define JOBS_FOREACH(job, batch)                                                                   \
    for (struct job *job = (struct job *)STAILQ_FIRST(batch); job != NULL;                         \
         job = (struct job *)STAILQ_NEXT(&job->task, link))

static void jobs_run_on_disk(void *context, struct task_list *batch)
{
    struct server *server = context;
    struct store *store = server->store;
    bool begun = false, ok = true;

    JOBS_FOREACH (job, batch) {
        if (job->stage == STAGE_WRITE) {
            ok = ok && (begun || store_begin(store)) && job->type->write(store, job);
            begun = true;
        }
    }
    /* A write that changes no page would work on any disk, and pass for its recovery. */
    if (begun &&
        !(ok = ok && (!server->write_failed || store_touch(store)) && jobs_commit(server))) {
        jobs_report(server);
        store_abort(store);
    }
    server->write_failed = begun ? !ok : server->write_failed;
    JOBS_FOREACH (job, batch) {
        if (job->stage == STAGE_WRITE)
            job->ok = ok;
        else if (job->stage == STAGE_READ && !(job->ok = job->type->read(store, job)))
            jobs_report(server);
    }
}

static void jobs_tidy_disk(void *context)
{
    const struct server *server = context;

    FEATURES_CALL(server, tidy, server->store, false);
}

static void jobs_think(void *context, struct task_list *batch)
{
    struct job *job = (struct job *)STAILQ_FIRST(batch);

    job->ok = !job->abandoned;
    if (job->ok)
        job->type->think(((struct coaching *)context)->coach, job);
}

static void job_end(struct server *server, struct job *job);

static bool queue_is_free(const struct queue *queue, bool changes)
{
    return queue->changes == 0 && (!changes || queue->steps == 0);
}

static void queue_run(struct queue *queue, struct server *server, bool stored)
{
    struct job *job;

    if (queue->running)
        return;
    queue->running = true;
    if (stored && queue_is_idle(queue) && queue->on_idle != NULL)
        queue->on_idle(queue);
    while ((job = (struct job *)STAILQ_FIRST(&queue->waiting)) != NULL &&
           queue_is_free(queue, job->changes)) {
        STAILQ_REMOVE_HEAD(&queue->waiting, link);
        job_end(server, job);
    }
    queue->running = false;
}

static void job_free(struct server *server, struct job *job)
{
    if (job->type->release != NULL)
        job->type->release(server, job);
    if (job->queue != NULL) {
        --*(job->changes ? &job->queue->changes : &job->queue->steps);
        queue_run(job->queue, server, job->ok);
    }
    free(job);
}

static void job_end(struct server *server, struct job *job)
{
    struct client *client = job->client;

    if (client != NULL)
        client->job = NULL;
    if (!job->ok)
        REFUSE(
            client, "storage",
            "The server's disk refused, so nothing was done. Try again in a moment; the server's log gives the cause.",
            "Le disque du serveur a refusé l'opération : rien n'a été fait. Réessayez dans un instant ; le journal du serveur en donne la cause.");
    else if (job->type->done != NULL)
        job->type->done(server, job, client);
    job_free(server, job);
    if (client != NULL) {
        client_catch_up(client);
        client->ops->resume(client);
    }
}

/* Goes on to the first stage from that one which the job has. False if there is none. */
static bool job_reach(struct job *job, unsigned stage)
{
    const bool has[] = {job->type->read, job->type->think, job->type->write};

    while (stage < STAGE_WAIT && !has[stage])
        stage++;
    job->stage = MIN(stage, STAGE_WAIT);
    return stage < STAGE_WAIT;
}

static void job_finish_stage(void *server, struct task *task)
{
    struct job *job = (struct job *)task;
    struct client *client = job->client;

    if (job->stage == STAGE_WRITE)
        server_note_write(server, job->ok);
    if (!job->ok || !job_reach(job, job->stage + 1)) {
        job_end(server, job);
        return;
    }
    if (client != NULL)
        client->job = NULL;
    job_submit(server, client, job);
    if (client != NULL && client->job == NULL) { /* the next thread had no room */
        client_catch_up(client);
        client->ops->resume(client);
    }
}

static void job_finish_thought(void *context, struct task *task)
{
    job_finish_stage(((struct coaching *)context)->server, task);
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

    *next = (struct job){.type = type, .rules = job->rules};
    return next;
}

static bool worker_has_room(const struct worker *worker, int limit, struct client *client)
{
    if (client == NULL || client->admin || worker_load(worker) < (size_t)limit)
        return true;
    REFUSE(
        client, "busy",
        "The server's queue is full (%d requests). Nothing was done: try again in a moment.",
        "La file d'attente du serveur est pleine (%d demandes). Rien n'a été fait : réessayez dans un instant.",
        limit);
    return false;
}

static void job_assign(struct job *job, struct client *client)
{
    job->ok = true;
    job->client = client;
    if (client != NULL)
        client->job = job;
}

bool job_has_room(struct client *client)
{
    return worker_has_room(client->server->disk, client->server->config.max_clients + JOBS_SPARE,
                           client);
}

void job_submit(struct server *server, struct client *client, struct job *job)
{
    job_reach(job, job->stage);
    bool thinks = job->stage == STAGE_THINK, exact = thinks && coach_is_exact(job->rules);
    struct worker *worker = thinks ? server->coaching[exact].worker : server->disk;

    if (thinks ? worker_has_room(worker, coach_queue_max[exact], client)
               : client == NULL || job_has_room(client)) {
        job_assign(job, client);
        worker_submit(worker, &job->task);
    } else {
        job->ok = false;
        job_free(server, job);
    }
}

struct freeing {
    struct job job;
    void *memory;
};

static void freeing_release(struct server *server, struct job *job)
{
    free(((struct freeing *)job)->memory);
}

void job_free_later(struct server *server, void *memory)
{
    static const struct job_type type = {.release = freeing_release};
    struct freeing freeing = {{.type = &type}, memory};

    if (server->disk != NULL)
        job_submit(server, NULL, xmemdup(&freeing, sizeof freeing));
    else
        free(memory);
}

void queue_init(struct queue *queue, void (*on_idle)(struct queue *))
{
    STAILQ_INIT(&queue->waiting);
    queue->on_idle = on_idle;
}

bool queue_admits(const struct queue *queue, enum access access, const struct client *client)
{
    return queue_is_free(queue, access == AS_CHANGE) &&
           (STAILQ_EMPTY(&queue->waiting) || (client != NULL && client->served_by == queue));
}

void queue_submit(struct queue *queue, enum access access, struct server *server,
                  struct client *client, struct job *job)
{
    job->queue = queue;
    job->changes = access == AS_CHANGE;
    ++*(job->changes ? &queue->changes : &queue->steps);
    job_submit(server, client, job);
}

void queue_wait(struct queue *queue, enum access access, struct server *server,
                struct client *client, struct job *job)
{
    job->changes = access == AS_CHANGE;
    job_assign(job, client);
    STAILQ_INSERT_TAIL(&queue->waiting, &job->task, link);
    queue_run(queue, server, false);
}

void queue_hold(struct queue *queue, struct server *server)
{
    static const struct job_type type = {NULL};

    queue_submit(queue, AS_STEP, server, NULL, job_new(&type, sizeof(struct job)));
}

void jobs_start(struct server *server)
{
    static const struct worker_hooks disk = {.run = jobs_run_on_disk,
                                             .tidy = jobs_tidy_disk,
                                             .pace = COMMIT_PACE,
                                             .finish = job_finish_stage};
    static const struct worker_hooks coach = {
        .run = jobs_think, .batch_max = 1, .finish = job_finish_thought};

    server->write_failed = server->stalled_at != 0;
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
    server->disk = NULL;
    for (size_t i = 0; i < COUNT_OF(server->coaching); i++) {
        worker_stop(server->coaching[i].worker);
        coach_free(server->coaching[i].coach);
    }
}

static bool probe_write(struct store *store, struct job *job)
{
    return store_touch(store);
}

void jobs_probe_disk(struct server *server)
{
    static const struct job_type probe = {.write = probe_write};

    if (server->stalled_at != 0 && worker_load(server->disk) == 0)
        job_submit(server, NULL, job_new(&probe, sizeof(struct job)));
}
