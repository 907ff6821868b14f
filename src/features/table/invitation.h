/* Invitations. They are not stored, but for the one that makes a duel. */
#pragma once

#include "features/table/visitor.h"

/* Counts an invitation against the client's rate. If false, the client was told why there can be
 * none. */
bool invitation_allowed(struct client *client, const struct account *to);

/* Nothing happens, and `from` is not told so, if `to` has muted it. */
void invitation_send(const struct table *table, const struct account *from, struct account *to);

/* The newest to a table that still has a seat for the account, or NULL. */
const struct invitation *invitation_pending(const struct server *server,
                                            const struct account *account);

/* A pending one, as an event and in words. */
void invitation_tell(struct client *client, const struct invitation *invitation);
void invitation_text(struct page *page, const void *facts);
