/* Finding a file, naming its type and how it travels, and confining the pages. */
#include "render/assets.h"

const struct web_header web_headers[] = {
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

/* The list is like "br, gzip;q=0.5", where a weight of 0 is a refusal. */
bool asset_accepts_gzip(const char *encodings)
{
    for (const char *item = encodings; item != NULL; item = strchr(item, ',')) {
        item += strspn(item, ", \t");
        if (strcspn(item, ",; \t") == strlen("gzip") &&
            strncasecmp(item, "gzip", strlen("gzip")) == 0) {
            const char *weight = item + strcspn(item, ",=");
            return *weight != '=' || strtod(weight + 1, NULL) > 0;
        }
    }
    return false;
}

const char *asset_cache_control(const struct asset *asset, const char *version)
{
    bool lasting = asset != NULL && version != NULL && strcmp(version, asset->version) == 0;

    return lasting ? "max-age=31536000, immutable" : "no-store";
}

const struct asset *asset_find(const struct asset *table, const char *start, const char *rest)
{
    size_t length = strlen(start);

    for (const struct asset *asset = table; asset->path != NULL; asset++)
        if (strncmp(asset->path, start, length) == 0 && strcmp(asset->path + length, rest) == 0)
            return asset;
    return NULL;
}
