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
    commands_add(server, SECTION_MODERATION, block_commands);
}

static bool admin_load(struct server *server, struct store *store)
{
    return switches_load(server, store) && blocks_load(server, store);
}

static void admin_tick(struct server *server)
{
    backup_tidy(server);
    blocks_expire(server);
}

const struct feature admin_feature = {
    .state_size = sizeof(struct admin),
    .open = admin_open,
    .load = admin_load,
    .tick = admin_tick,
    .close = blocks_close,
};
