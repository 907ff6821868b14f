/* Chat at tables, and muting. */
#include "features/chat/muting.h"
#include "features/chat/talk.h"
#include "features/chat/voice.h"
#include "features/table/table.h"

static void chat_open(struct server *server)
{
    commands_add(server, SECTION_PEOPLE, talk_commands);
    commands_add(server, SECTION_PEOPLE, muting_commands);
    commands_add(server, SECTION_MODERATION, talk_admin_commands);
    players_add_hooks(server, (struct player_hooks){.drop = voice_drop});
    tables_of(server)->mutes = voice_is_muted;
}

const struct feature chat_feature = {
    .state_size = sizeof(struct chat),
    .open = chat_open,
};
