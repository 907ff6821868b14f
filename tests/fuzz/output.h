/* What holds for every reply, whatever was asked. */
#pragma once

#include "core/reply.h"

/* Renders the reply as text and as JSON, and aborts if either breaks render.h's promises. */
void output_check(const struct reader *reader, const struct reply *reply);
