/* What a viewer may see of a table. Whatever shows one of its games, to anybody and in any form,
 * has it from table_show. */
#pragma once

#include "features/table/visitor.h"

/* A seat's game as its own player, or anyone else, may see it now. It may be put in `space`. */
const struct game *table_show(const struct table *table, int seat, bool own, struct game *space);

/* A table at one moment. It serves any number of viewers in turn, and keeps what they share. */
struct view {
    const struct table *table;
    int you;                                   /* the viewer's seat, or -1 */
    bool graded;                               /* every seat has its grade */
    int ranks[TABLE_SEATS_MAX];                /* 0 without results */
    const struct game *games[TABLE_SEATS_MAX]; /* as that viewer sees them; NULL until dealt */

    struct game spaces[TABLE_SEATS_MAX], own_space;
    const struct game *shared[TABLE_SEATS_MAX];
    struct rendering {
        struct buf text; /* the seats as a watcher sees them, then what follows them */
        size_t starts[TABLE_SEATS_MAX + 1];
    } renderings[2]; /* by language */
};

/* A watcher's, until view_take. */
void view_open(struct view *view, const struct table *table);

/* Makes it that of whoever has `seat`, which is NULL for a watcher. */
void view_take(struct view *view, const struct seat *seat);
void view_close(struct view *view);

/* Rounded up; -1 when no clock runs. */
int view_seconds_left(const struct table *table);

/* Whether the seat's player is connected, and has not left. The house always is. */
bool view_is_here(const struct table *table, int seat);

/* Whether its player has got up, which is more than a dropped link. */
bool view_has_left(const struct table *table, int seat);

/* How many turns the clock has played for the seat; and whether its next puts the player out. */
int view_clock_turns(const struct table *table, int seat);
bool view_is_warned(const struct table *table, int seat);

/* The seat that stands for one side of a rivalry, or -1 if its player was forgotten. */
int view_seat_of_party(const struct view *view, struct party party);

struct glance view_glance(const struct view *view);

/* The fields of the reply and of the event `table`. */
void view_json(struct buf *out, const struct reader *reader, struct view *view);
