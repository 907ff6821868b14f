/* Each chunk is a job of its own, so that moves are stored between any two. */
#include "features/admin/backup.h"

#include "engine/job.h"
#include "store/copy.h"

struct backup_step {
    struct job job;
    uint64_t copier;
    bool first;
    struct copy_chunk chunk;
};

static bool backup_read(struct store *store, struct job *job)
{
    struct backup_step *step = (struct backup_step *)job;

    return (!step->first || store_copy_start(store)) && store_copy_next(store, &step->chunk);
}

static void backup_done(struct server *server, struct job *job, struct client *client)
{
    const struct copy_chunk *chunk = &((struct backup_step *)job)->chunk;

    (void)server;
    REPLY(client, REPLY_CHUNK, .chunk = {chunk->bytes, chunk->length, chunk->last});
}

static void backup_release(struct server *server, struct job *job)
{
    const struct backup_step *step = (struct backup_step *)job;

    if (server->copier == step->copier && (!job->ok || step->chunk.last))
        server->copier = 0;
}

void backup_next(struct request *request)
{
    static const struct job_type type = {
        .read = backup_read, .done = backup_done, .release = backup_release};
    struct server *server = request->server;
    struct client *copier = client_find(server, server->copier);

    if (copier != NULL && copier != request->client) {
        FAIL(request->client, PROBLEM_BACKUP_BUSY);
        return;
    }
    struct backup_step *step = job_new(&type, sizeof *step);
    step->first = copier == NULL;
    server->copier = step->copier = request->client->id;
    job_submit(server, request->client, &step->job);
}

static bool backup_end(struct store *store, struct job *job)
{
    (void)job;
    store_copy_end(store);
    return true;
}

void backup_tidy(struct server *server)
{
    static const struct job_type type = {.read = backup_end};

    if (server->copier != 0 && client_find(server, server->copier) == NULL) {
        server->copier = 0;
        job_submit(server, NULL, job_new(&type, sizeof(struct job)));
    }
}
