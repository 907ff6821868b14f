/* The commands of someone who has a seat, or takes one. opening.c holds `duel` and `table`. */
#pragma once

#include "features/table/table.h"

extern const struct command seating_commands[], opening_commands[];

/* Each of these is false if it has answered, or deferred, the request. Whether the client may go to
 * another table; whether one more may be opened; and whether the client may be dealt a game of that
 * style. */
bool seating_is_free(struct request *request);
bool seating_has_room(struct request *request);
bool seating_may_play(struct request *request, enum table_style style);

/* The hooks of features/play/host.h. */
void seating_join(struct request *request, struct host *host);
bool seating_leave(struct request *request);
void seating_leave_named(struct request *request, struct host *host);
