/* The first words of a connection, and the last. */
#pragma once

#include "engine/command.h"

/* `mode`, which greets again, and `quit`. */
extern const struct command greeting_commands[];

void greeting_send(struct client *client);

/* Why a client is sent out. */
extern const struct reply_kind event_idle, event_shutdown;
