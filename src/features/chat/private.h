/* What the files of this folder ask of each other. */
#pragma once

#include "features/chat/chat.h"
#include "features/table/table.h"

/* `mute` and `unmute`. Whoever is muted is not told. */
extern const struct command muting_commands[];

/* Who has muted whom, on disk. */

bool store_put_mute(struct store *store, uint32_t player, uint32_t other, bool muted);
bool store_each_mute(struct store *store, void (*visit)(void *, uint32_t player, uint32_t other),
                     void *context);

extern const struct sweep_stage mutes_erasure[];

/* `chat`. What is said goes to those who are there, and is neither stored nor logged. */
extern const struct command talk_commands[];

/* All that chat remembers of a player: their pace, and whom they have muted.
 * A person and their bot are one player here. */

enum { CHAT_BURST = 5, CHAT_SECONDS_A_LINE = 2, MUTED_MAX = 100 };

/* Counts a line, unless the player is over the rate. */
bool voice_take_turn(struct server *server, const struct player *player);

/* By their ids. Muting twice is muting once. */
void voice_set_muted(struct server *server, uint32_t player, uint32_t other, bool muted);

/* The ids of those whom `player` has muted, and how many they are. None is a forgotten player's. */
size_t voice_list_muted(struct server *server, uint32_t player, const uint32_t **ids);

/* Either may be a guest, who mutes nobody and is muted by nobody. */
bool voice_is_muted(const struct server *server, const struct account *listener,
                    const struct account *speaker);

/* The `drop` of player_hooks. */
void voice_drop(struct server *server, struct account *account);

/* The lobby. */

extern const struct command lobby_commands[];

void lobby_open(struct server *server);
void lobby_tick(struct server *server);
void lobby_depart(struct client *client);
void lobby_panel(struct page *page);
void lobby_close(struct server *server);

bool lobby_has(const struct client *client);

/* False if too many lines are waiting to be told. */
bool lobby_say(struct client *speaker, const char *text);

struct reply_chat {
    struct who who;
    const char *text;
    bool in_lobby;
};

extern const struct reply_kind reply_chat;

/* The admin's mutes are those of this player. */
enum { THE_ADMIN = 0 };
bool voice_is_silenced(const struct server *server, const struct player *player);
void voices_free(struct server *server);
