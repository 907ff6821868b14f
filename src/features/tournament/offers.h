/* The tournaments that are open to someone: `homework`, and `join` without an id. A student is
 * offered all that would admit them; anyone else, only those that they have joined. */
#pragma once

#include "engine/command.h"

extern const struct command offer_commands[];

/* The hooks of features/play/host.h. */
bool offers_join(struct request *request, bool pressing);
void offers_after_login(struct page *page);
void offers_player_json(struct buf *out, const struct account *account);
