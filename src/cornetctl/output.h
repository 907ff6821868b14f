/* A file that cornetctl writes. It appears whole or not at all, readable by its owner alone. */
#pragma once

#include "cornetctl/link.h"

struct output {
    FILE *stream;
    const char *path;
    char *draft; /* what is written until the end; NULL for a device or a pipe */
    enum lang lang;
};

/* On a terminal, asks before a file that is there would be lost. */
bool output_may_replace(const struct link *link, const char *path);

/* Both say why on standard error when they fail. */
bool output_open(struct output *output, const struct link *link, const char *path);

/* Puts the file in place if `keep`, else leaves what was there. True if it is in place. */
bool output_close(struct output *output, bool keep);
