/* What the admin does to the server as a whole. */
#include "features/admin/private.h"

static void admin_open(struct server *server)
{
    commands_add(server, SECTION_PEOPLE, stats_commands);
    commands_add(server, SECTION_PEOPLE, player_commands);
    commands_add(server, SECTION_PEOPLE, census_commands);
    commands_add(server, SECTION_MODERATION, backup_commands);
    commands_add(server, SECTION_MODERATION, switch_commands);
    commands_add(server, SECTION_MODERATION, moderation_commands);
}

const struct feature admin_feature = {
    .state_size = sizeof(struct backups),
    .open = admin_open,
    .load = switches_load,
    .tick = backup_tidy,
};
