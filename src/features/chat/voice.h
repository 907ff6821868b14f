/* All that chat remembers of a player: their pace, and whom they have muted.
 * A person and their bot are one player here. */
#pragma once

#include "features/chat/state.h"
#include "features/player/player.h"

enum { CHAT_BURST = 5, CHAT_SECONDS_A_LINE = 2, MUTED_MAX = 100 };

/* Counts a line, unless the player is over the rate. */
bool voice_take_turn(struct server *server, const struct player *player);

/* By their ids. Muting twice is muting once. */
void voice_set_muted(struct server *server, uint32_t player, uint32_t other, bool muted);

/* The ids of those whom `player` has muted, and how many they are. None is a forgotten player's. */
size_t voice_list_muted(struct server *server, const struct player *player, const uint32_t **ids);

/* Either may be a guest, who mutes nobody and is muted by nobody. */
bool voice_is_muted(const struct server *server, const struct account *listener,
                    const struct account *speaker);

/* The `drop` of player_hooks. */
void voice_drop(struct server *server, struct account *account);
