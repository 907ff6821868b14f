/* As tmpfile, which ignores $TMPDIR. */
#include <fcntl.h>
#include <unistd.h>

#include "cornetctl/cornetctl.h"

static const char *spool_folder(void)
{
    const char *folder = getenv("TMPDIR");

    return folder != NULL && *folder != '\0' ? folder : "/tmp";
}

static bool spool_fail(struct fault *fault)
{
    return FAULT(fault, 0, "cannot write a temporary file in %s: %s. Set TMPDIR to another folder.",
                 "impossible d'écrire un fichier temporaire dans %s : %s. Indiquez un autre "
                 "dossier dans TMPDIR.",
                 spool_folder(), strerror(errno));
}

FILE *spool_open(struct fault *fault)
{
    char *path = xasprintf("%s/cornet-XXXXXX", spool_folder());
    int fd = mkostemp(path, O_CLOEXEC);

    if (fd < 0)
        spool_fail(fault);
    else
        unlink(path);
    free(path);
    return fd >= 0 ? xchecked(fdopen(fd, "w+")) : NULL;
}

bool spool_rewind(FILE *spool, struct fault *fault)
{
    return (fflush(spool) == 0 && !ferror(spool) && fseeko(spool, 0, SEEK_SET) == 0) ||
           spool_fail(fault);
}
