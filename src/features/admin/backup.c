/* Each chunk is a job of its own, so that moves are stored between any two. */
#include <sodium.h>

#include "features/admin/private.h"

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

static void chunk_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct copy_chunk *chunk = facts;
    size_t size = sodium_base64_encoded_len(chunk->length, sodium_base64_VARIANT_ORIGINAL);
    char *base64 = xmalloc(size);

    JSON_STRING(out, "data",
                sodium_bin2base64(base64, size, chunk->bytes, chunk->length,
                                  sodium_base64_VARIANT_ORIGINAL));
    JSON_BOOL(out, "last", chunk->last);
    free(base64);
}

static void backup_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind chunk = {"chunk", .json = chunk_json};

    client_send(client, (struct reply){&chunk, &((struct backup_step *)job)->chunk});
}

static void backup_release(struct server *server, struct job *job)
{
    const struct backup_step *step = (struct backup_step *)job;

    if (admin_of(server)->copier == step->copier && (!job->ok || step->chunk.last))
        admin_of(server)->copier = 0;
}

static void backup_next(struct request *request)
{
    static const struct job_type type = {
        .read = backup_read, .done = backup_done, .release = backup_release};
    struct server *server = request->server;
    struct client *copier = client_find(server, admin_of(server)->copier);

    if (copier != NULL && copier != request->client) {
        REFUSE(request->client, "busy", "Another backup is under way. Try again when it is done.",
               "Une autre sauvegarde est en cours. Réessayez quand elle sera terminée.");
        return;
    }
    struct backup_step *step = job_new(&type, sizeof *step);
    step->first = copier == NULL;
    admin_of(server)->copier = step->copier = request->client->id;
    job_submit(server, request->client, &step->job);
}

const struct command backup_commands[] = {
    {{"backup", NULL, MAJOR, "backup FILE", "backup FICHIER", "copy the database",
      "copier la base de données"},
     request_needs_cornetctl,
     FOR_ADMIN,
     1,
     1},
    {{".backup"}, backup_next, FOR_ADMIN},
    {{NULL}},
};

static bool backup_end(struct store *store, struct job *job)
{
    store_copy_end(store);
    return true;
}

void backup_tidy(struct server *server)
{
    static const struct job_type type = {.read = backup_end};

    if (admin_of(server)->copier != 0 && client_find(server, admin_of(server)->copier) == NULL) {
        admin_of(server)->copier = 0;
        job_submit(server, NULL, job_new(&type, sizeof(struct job)));
    }
}
