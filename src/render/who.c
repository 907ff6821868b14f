/* Naming a person, a bot or a guest. */
#include "render/render.h"

const char *who_name(enum lang lang, struct who who, char space[WHO_SIZE])
{
    if (who.name == NULL)
        snprintf(space, WHO_SIZE, IN_LANG(lang, "guest#%" PRIu64, "invité#%" PRIu64), who.number);
    else if (who.bot)
        snprintf(space, WHO_SIZE, "%s[bot]", who.name);
    else
        return who.name;
    return space;
}
