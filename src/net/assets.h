/* The files embedded at build time, by web/embed.sh. */
#pragma once

#include <stddef.h>

struct asset {
    const char *path; /* in the source tree; NULL ends the table */
    const unsigned char *bytes;
    size_t length;
};

extern const struct asset assets[];
