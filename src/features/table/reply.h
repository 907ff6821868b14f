/* The reply `table`, and the event, which news.c holds. */
#pragma once

#include "features/table/view.h"

enum table_occasion { TABLE_SHOWN, TABLE_LEFT, TABLE_REMATCH_ASKED };

struct reply_table {
    struct view *view;
    enum table_occasion occasion;
};

extern const struct reply_kind reply_table;

/* Answers `client`, which may be NULL, with its view of the table, once that is settled. */
void table_answer(struct client *client, struct table *table, enum table_occasion occasion);

/* Tells the visitors of the tables that were stirred before `stop`, or of all if it is NULL.
 * Nothing is queued: whoever can hear is told of the latest version, and in text only of what is
 * new to them. */
void news_tell_until(struct server *server, const struct table *stop);
