/* What a teacher takes away from a tournament, and from a term. */
#include "features/marks/debrief.h"
#include "features/marks/export.h"
#include "features/marks/gradebook.h"
#include "features/marks/waiting.h"

static void marks_open(struct server *server)
{
    commands_add(server, SECTION_SCHOOL, debrief_commands);
    commands_add(server, SECTION_SCHOOL, export_commands);
    commands_add(server, SECTION_SCHOOL, gradebook_commands);
    commands_add(server, SECTION_SCHOOL, waiting_commands);
}

const struct feature marks_feature = {.open = marks_open};
