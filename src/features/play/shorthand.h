/* The short forms: what a line means when it does not start with a command. */
#pragma once

#include "engine/client.h"

/* Returns the command that `*line` stands for, leaving that command's words in `*line`, which may
 * then point to `gathered`. Or answers the client itself, and returns NULL. */
const char *shortcut_expand(struct client *client, char **line, char gathered[PEGS_MAX + 1]);

/* If `text` is only the top row of an AZERTY keyboard without Shift, turns it into its digits. */
void shortcut_read_azerty(char *text);
