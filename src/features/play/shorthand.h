/* The short forms: what a line means when it does not start with a command. */
#pragma once

#include "base/suggest.h"
#include "engine/client.h"

/* The hooks of engine/feature.h. */
bool play_shorthand(struct client *client, char *line);
void play_suggest(const struct client *client, struct suggestion *suggestion);
