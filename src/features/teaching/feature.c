/* What the admin does with tournaments: the `tournament` commands. */
#include "engine/help.h"
#include "features/teaching/admit.h"
#include "features/teaching/create.h"
#include "features/teaching/delete.h"
#include "features/teaching/list.h"
#include "features/teaching/orders.h"
#include "features/teaching/queries.h"
#include "features/tournament/admission.h"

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
    commands_add(server, SECTION_SCHOOL, admit_commands);
    commands_add(server, SECTION_SCHOOL, delete_commands);
    commands_add(server, SECTION_SCHOOL, list_commands);
    deletions_open(server);
}

static bool load_admission(void *server, const char *id, uint32_t player)
{
    struct tournament *tournament = tournaments_find(server, id);

    if (tournament != NULL)
        tournament_admit(tournament, player);
    return tournament != NULL;
}

static bool teaching_load(struct server *server, struct store *store)
{
    return store_each_admission(store, load_admission, server);
}

const struct feature teaching_feature = {
    .state_size = sizeof(struct deletions),
    .open = teaching_open,
    .recover = deletions_recover,
    .load = teaching_load,
    .close = deletions_close,
};
