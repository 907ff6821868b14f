/* Finding a file, naming its type, and confining the pages. */
#include "render/assets.h"

#include <string.h>

#include "base/alloc.h"

const struct web_header web_headers[] = {
    {"Cache-Control", "no-store"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {NULL},
};

const char *asset_type(const struct asset *asset)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };

    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(strrchr(asset->path, '.'), types[i][0]) == 0)
            return types[i][1];
    return "text/plain; charset=utf-8";
}

const struct asset *asset_find(const struct asset *table, const char *start, const char *rest)
{
    size_t length = strlen(start);

    for (const struct asset *asset = table; asset->path != NULL; asset++)
        if (strncmp(asset->path, start, length) == 0 && strcmp(asset->path + length, rest) == 0)
            return asset;
    return NULL;
}
