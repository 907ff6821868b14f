/* The server's commands that cannot be undone. On a terminal, each first says what would be lost,
 * and asks. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

/* `forget`, `table close`, and `tournament end`, `remove` and `delete`. */
bool destroy_player(struct link *link, const struct words *words, const char *line);
bool destroy_table(struct link *link, const struct words *words, const char *line);
bool destroy_unfinished(struct link *link, const struct words *words, const char *line);
bool destroy_entrant(struct link *link, const struct words *words, const char *line);
bool destroy_tournament(struct link *link, const struct words *words, const char *line);
