/* A slice has a transaction of its own, so that its failure is not that of others' moves. */
#include "engine/engine.h"

/* The marks stand even if this fails, which the usual error would deny. */
static bool slice_read(struct store *store, struct job *job)
{
    struct sweeping *sweeping = (struct sweeping *)job;

    /* Jobs that were behind the marks may have written what a sweep under way has passed. */
    if (sweeping->slices++ == 0)
        sweep_start(sweeping->sweep);
    sweeping->result = sweep_slice(sweeping->sweep, store);
    if (sweeping->result == SWEEP_DONE && sweeping->scrub && !store_scrub(store))
        sweeping->result = SWEEP_FAILED;
    if (sweeping->result == SWEEP_FAILED)
        log_error("storage", "cause=\"%s\"", store_error(store));
    return true;
}

static void slice_done(struct server *server, struct job *job, struct client *admin)
{
    const struct sweeping *sweeping = (struct sweeping *)job;

    if (sweeping->result == SWEEP_MORE)
        sweeping_follow(server, admin, sweeping, sweeping->size);
    else if (sweeping->result == SWEEP_DONE)
        sweeping->finished(sweeping, admin);
    else
        REFUSE(
            admin, "storage",
            "It is erased, but the disk refused to remove every trace of it. Make room on the disk, then restart the server, which will finish.",
            "L'effacement est fait, mais le disque a refusé d'en retirer toutes les traces. Libérez de la place, puis redémarrez le serveur, qui terminera.");
}

void sweeping_follow(struct server *server, struct client *admin, const struct sweeping *marking,
                     size_t size)
{
    static const struct job_type type = {.read = slice_read, .done = slice_done};
    struct sweeping *next = job_continue(&marking->job, &type, size);

    next->size = size;
    job_submit(server, admin, &next->job);
}
