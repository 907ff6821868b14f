/* What a teacher takes away from a tournament. */
#include "features/marks/debrief.h"
#include "features/marks/export.h"

static void marks_open(struct server *server)
{
    commands_add(server, SECTION_SCHOOL, debrief_commands);
    commands_add(server, SECTION_SCHOOL, export_commands);
}

const struct feature marks_feature = {.open = marks_open};
