/* The commands that make a move: each family's verbs, and `resign`. */
#pragma once

#include "engine/command.h"

/* A row for each verb of each family, to be freed. */
struct command *moves_new_commands(void);

extern const struct command resign_commands[];

/* An obstacle, for the row of a command about the current game. */
const struct problem *needs_game(const struct client *client, const struct command *command);
