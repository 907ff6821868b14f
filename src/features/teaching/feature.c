/* What the admin does with tournaments: the `tournament` commands. */
#include "engine/help.h"
#include "engine/server.h"
#include "features/teaching/create.h"
#include "features/teaching/orders.h"

static void teaching_open(struct server *server)
{
    static const struct command group[] = {
        {{"tournament", "tournoi", MAJOR, "tournament ...", NULL,
          "run a tournament; alone, lists how", "mener un tournoi ; seul, donne la liste"},
         help_group,
         FOR_ADMIN | GROUP,
         0,
         ANY},
        {{NULL}},
    };

    commands_add(server, SECTION_SCHOOL, group);
    commands_add(server, SECTION_SCHOOL, create_commands);
    commands_add(server, SECTION_SCHOOL, order_commands);
}

const struct feature teaching_feature = {.open = teaching_open};
