/* An entrant's commands. */
#pragma once

#include "features/play/host.h"

extern const struct command entering_commands[];

/* The hooks of features/play/host.h. */
void entering_join(struct request *request, struct host *host);
bool entering_leave(struct request *request);
void entering_leave_named(struct request *request, struct host *host);
