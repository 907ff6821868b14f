/* All that chat remembers of a player, and only in memory: their pace, and whom they have muted.
 * A person and their bot are one player here. */
#pragma once

#include "features/chat/state.h"
#include "features/player/player.h"

enum { CHAT_BURST = 5, CHAT_SECONDS_A_LINE = 2, MUTED_MAX = 100 };

/* Counts a line, unless the player is over the rate. */
bool voice_take_turn(struct server *server, const struct player *player);

/* False if `player` has muted as many as one may. Muting twice is muting once. */
bool voice_mute(struct server *server, const struct player *player, const struct player *other);
void voice_unmute(struct server *server, const struct player *player, const struct player *other);

/* Either may be a guest, who mutes nobody and is muted by nobody. */
bool voice_is_muted(const struct server *server, const struct account *listener,
                    const struct account *speaker);

/* The `drop` of player_hooks. */
void voice_drop(struct server *server, struct account *account);
