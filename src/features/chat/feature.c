/* The lobby, chat, and muting. */
#include "features/chat/private.h"

static void chat_open(struct server *server)
{
    lobby_open(server);
    commands_add(server, SECTION_PEOPLE, talk_commands);
    commands_add(server, SECTION_PEOPLE, muting_commands);
    players_add_hooks(server, (struct player_hooks){.erasure = mutes_erasure, .drop = voice_drop});
    tables_of(server)->mutes = voice_is_muted;
}

static void chat_load_mute(void *server, uint32_t player, uint32_t other)
{
    voice_set_muted(server, player, other, true);
}

static bool chat_load(struct server *server, struct store *store)
{
    return store_each_mute(store, chat_load_mute, server);
}

const struct feature chat_feature = {
    .state_size = sizeof(struct chat),
    .open = chat_open,
    .load = chat_load,
    .tick = lobby_tick,
    .close = lobby_close,
    .depart = lobby_depart,
    .panel = lobby_panel,
};
