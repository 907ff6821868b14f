/* A buffer that overflows into a spool. */
#include "cornetctl/marks/marks.h"

#include "cornetctl/input.h"
#include "cornetctl/spool.h"

enum { TAIL_MAX = MEGABYTE };

static bool parcel_move_tail(struct parcel *parcel, struct fault *fault)
{
    if (parcel->spool == NULL && (parcel->spool = spool_open(fault)) == NULL)
        return false;
    fseeko(parcel->spool, 0, SEEK_END);
    fwrite(parcel->tail.data, 1, parcel->tail.length, parcel->spool);
    parcel->tail.length = 0;
    return spool_rewind(parcel->spool, fault);
}

bool parcel_spill(struct parcel *parcel, const struct link *link)
{
    struct fault fault = {link->lang};
    bool ok = parcel->tail.length < TAIL_MAX || parcel_move_tail(parcel, &fault) ||
              link_refuse(link, "storage", "%s", buf_string(&fault.message));

    buf_free(&fault.message);
    return ok;
}

bool parcel_write(struct parcel *parcel, FILE *stream)
{
    char block[BUFSIZ];

    while (parcel->spool != NULL && !feof(parcel->spool)) {
        size_t length = fread(block, 1, sizeof block, parcel->spool);
        if (ferror(parcel->spool))
            return false;
        fwrite(block, 1, length, stream);
    }
    fwrite(buf_string(&parcel->tail), 1, parcel->tail.length, stream);
    return true;
}

void parcel_free(struct parcel *parcel)
{
    if (parcel->spool != NULL)
        fclose(parcel->spool);
    buf_free(&parcel->tail);
    *parcel = (struct parcel){0};
}
