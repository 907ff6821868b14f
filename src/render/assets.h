/* The files that web/embed.sh embeds at build time, and how both programs serve them. */
#pragma once

#include <stddef.h>

struct asset {
    const char *path; /* in the source tree; NULL ends the table */
    const unsigned char *bytes;
    size_t length;
};

/* Each program has its own. */
extern const struct asset assets[];

/* The one whose path is `start` followed by `rest`, or NULL. */
const struct asset *asset_find(const struct asset *table, const char *start, const char *rest);

/* Its Content-Type. */
const char *asset_type(const struct asset *asset);

/* What every HTTP answer carries. A NULL name ends them. */
extern const struct web_header {
    const char *name, *value;
} web_headers[];
