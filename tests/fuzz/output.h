/* What holds for every reply, whatever was asked. */
#pragma once

#include "engine/engine.h"

/* Renders the reply as text and as JSON, and aborts if either breaks reply.h's promises. */
void output_check(const struct client *client, struct reply reply);
