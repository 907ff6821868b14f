/* The files that web/embed.sh embeds at build time, and how both programs serve them. */
#pragma once

#include "base/base.h"

struct asset_body {
    const unsigned char *bytes;
    size_t length;
};

struct asset {
    const char *path;    /* in the source tree; NULL ends the table */
    const char *version; /* a hash of its content, which pages' links carry as the parameter `v` */
    struct asset_body plain, gzip;
};

/* Each program has its own. */
extern const struct asset assets[];

/* The one whose path is `start` followed by `rest`, or NULL. */
const struct asset *asset_find(const struct asset *table, const char *start, const char *rest);

/* Its Content-Type. */
const char *asset_type(const struct asset *asset);

/* Whether a request with this Accept-Encoding, which may be NULL, takes `gzip`. */
bool asset_accepts_gzip(const char *encodings);

/* The Cache-Control of an answer, given the version that was asked for. Either may be NULL. A
 * browser keeps for good an asset under its own version, and nothing else. */
const char *asset_cache_control(const struct asset *asset, const char *version);

/* What every HTTP answer that could be shown as a page carries, besides its Cache-Control. A NULL
 * name ends them. */
extern const struct web_header {
    const char *name, *value;
} web_headers[];
