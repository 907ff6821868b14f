/* Keeping an announcement for a while, in memory alone. */
#include "engine/engine.h"

enum { ANNOUNCEMENT_SECONDS = 120 };

void announcement_keep(struct server *server, const char *text)
{
    strlcpy(server->announcement, text, sizeof server->announcement);
    server->announced_until = clock_steady() + (int64_t)ANNOUNCEMENT_SECONDS * SECOND;
}

const char *announcement_recent(const struct server *server)
{
    return clock_steady() < server->announced_until ? server->announcement : NULL;
}
