/* Checking a JSON export against the rules. Nothing in it is trusted, not even its shape. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/lang.h"

struct audit;

/* Checks the settings, the seed and the rows of `export`, which must outlast the audit. */
struct audit *audit_open(const json_t *export, enum lang lang);

/* Whether those are sound. If so, audit_game must then be given each game. */
bool audit_wants_games(const struct audit *audit);
void audit_game(struct audit *audit, const json_t *claim);

/* Checks the standings, and frees the audit. Returns an array with a sentence for each thing that
 * does not follow, to be released with json_decref. They are safe to show. */
json_t *audit_close(struct audit *audit);
