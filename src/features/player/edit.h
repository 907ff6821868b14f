/* Changes to a stored player. */
#pragma once

#include "engine/command.h"
#include "features/player/player.h"

/* The admin's: ban, unban, rename and reissue. */
extern const struct command edit_commands[];

/* Gives a client new settings, and stores them if they are a player's. Answers with `done`. */
void edit_prefs(struct client *client, struct prefs prefs, const struct reply_kind *done);
