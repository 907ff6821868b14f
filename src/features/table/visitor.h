/* An account's ties to tables. It follows one at most, from a seat or as a watcher, and goes on
 * following it after its end. For a feature above:
 *
 *   account_table        the table that an account sits at or watches
 *   VISITORS_FOREACH     those who sit at a table or watch it
 *   hosts_claim          whether a tournament keeps an account (features/play/host.h)
 *   tables_of(server)    the counts, and the hook `mutes` (table.h)
 */
#pragma once

#include "features/table/table.h"

enum { INVITATIONS_KEPT = 4 };

/* Enough of a view to say what is new in a later one. It has no padding, and is compared whole. */
struct glance {
    int32_t turn; /* 0 if nothing was seen yet */
    uint8_t state, count;
    bool dealt, adjourned, warned, graded, followed;
    uint8_t awaited, here, rematch; /* a bit for each seat */
    uint8_t progress[TABLE_SEATS_MAX], status[TABLE_SEATS_MAX], clocked[TABLE_SEATS_MAX];
};

struct invitation {
    char id[HOST_ID_SIZE];
    uint64_t serial; /* of the table */
    struct owner from;
};

struct visitor {
    struct account *account; /* whose `client` may be NULL, if it sits */
    struct table *table;     /* or NULL */
    struct seat *seat;       /* there; NULL for a watcher */
    TAILQ_ENTRY(visitor) link;
    LIST_HEAD(, seat) seats; /* all that are its own, at the tables that it has left too */
    bool seating;            /* a change that gives it a seat is on its way to the disk */

    int64_t told; /* the version of its last event */
    struct glance glance;

    struct invitation invitations[INVITATIONS_KEPT]; /* received, the newest first */
    int64_t invites_until; /* server_time: when those that it sent are all paid for */
};

#define VISITORS_FOREACH(visitor, table)                                                           \
    for (struct visitor *visitor = TAILQ_FIRST(&(table)->visitors); visitor != NULL;               \
         visitor = TAILQ_NEXT(visitor, link))

/* Makes one if the account has none. */
struct visitor *account_visitor(struct account *account);

/* The table that it sits at or watches, or NULL. */
static inline struct table *account_table(const struct account *account)
{
    return account->visitor != NULL ? account->visitor->table : NULL;
}

/* Its seat there, or NULL. */
static inline struct seat *account_seat(const struct account *account)
{
    return account->visitor != NULL ? account->visitor->seat : NULL;
}

/* Whether it has a game to play at a table, now or once that starts. */
bool account_is_held(const struct account *account);

/* Follows `table` in place of any other; as a watcher, if `seat` is NULL. */
void visitor_follow(struct visitor *visitor, struct table *table, struct seat *seat);
void visitor_unfollow(struct visitor *visitor);

/* Gives the table this record, and the seats that it has. Whoever gets a seat follows the table,
 * unless held by another; whoever loses one, or is gone, no longer does. */
void table_adopt(struct table *table, const struct table_record *record);

/* Forgets the wish for a rematch of whoever has gone away, or turned to another game. */
void table_lapse_rematch(struct table *table);

/* Sends its visitors away, and removes it. */
void table_dissolve(struct table *table);
