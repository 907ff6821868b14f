/* What a table does by itself: it starts, keeps the clock, has the house play, stores its results,
 * and goes away. */
#pragma once

#include "features/table/table.h"

/* Does whatever is called for now, and sets when to look again. It may remove a table that is not
 * held. */
void croupier_act(struct table *table);

/* Acts on the tables that are due: some at once, and any others in the loop's next turns. */
void croupier_tick(struct server *server);

/* Its part in thinking.c: puts the table in line for the coach if the house is to move, or if a
 * player is to be graded. */
void thinking_ask(struct table *table);
