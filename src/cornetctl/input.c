/* Reading up to a limit. The size is not asked first, since a pipe has none. */
#include "cornetctl/cornetctl.h"

bool input_fail(struct fault *fault)
{
    return FAULT(fault, 0, "cannot be read: %s", "lecture impossible : %s", strerror(errno));
}

bool input_fits(uint64_t length, int megabytes, struct fault *fault)
{
    return length <= (uint64_t)megabytes * MEGABYTE ||
           FAULT(fault, 0, "the file is over the limit of %d MB",
                 "le fichier dépasse la limite de %d Mo", megabytes);
}

bool input_read(const char *path, int megabytes, struct buf *bytes, struct fault *fault)
{
    size_t limit = (size_t)megabytes * MEGABYTE;
    char block[BUFSIZ];
    FILE *file = fopen(path, "rb");

    if (file == NULL)
        return input_fail(fault);
    while (!feof(file) && !ferror(file) && bytes->length <= limit)
        buf_add(bytes, block, fread(block, 1, sizeof block, file));
    bool ok = !ferror(file) || input_fail(fault);
    fclose(file);
    return input_fits(bytes->length, megabytes, fault) && ok;
}
