/* A change to what is stored of a table. It is made on a copy of the record, which takes the
 * table's place once it is stored with the games that it deals or cuts short. A table must be
 * settled before one is begun, and each that is begun must be submitted at once. */
#pragma once

#include "engine/worker.h"
#include "features/play/step.h"
#include "features/table/reply.h"

struct change {
    struct job job;
    struct table *table; /* for the loop alone, like `former` */
    struct table_record next;
    struct table *former; /* the table of which this is the rematch, or NULL */
    enum table_occasion occasion;

    enum closure closure;
    bool starts, concludes;
    unsigned released; /* the seats whose games become their players' own */
    int step_count, rivalry_count;
    struct step steps[TABLE_SEATS_MAX]; /* one with no `game` is the house's */
    struct rivalry rivalries[RIVALRIES_MAX];
};

struct change *change_new(struct table *table);

/* The first change of a new table, which has those settings and gets its id here. */
struct change *change_open(struct server *server, const struct table_record *settings);

/* Adds a seat after the others. */
void change_seat(struct change *change, struct party party);

/* Before the start the seat goes. After it, it stays, and the croupier resigns its game. */
void change_unseat(struct change *change, int seat);

/* Has the clock move for a player, who must have no step under way. */
void change_strike(struct change *change, int seat);

/* Ends the table without results. Unless it is open, it must be still. */
void change_close(struct change *change, enum closure closure);

/* Stores the results of a table that has ended. */
void change_conclude(struct change *change);

/* A full table starts if all its players are connected, and one that has started and lacks no
 * choice deals, unless a tournament keeps a player. `client`, which may be NULL, is answered with
 * the table. */
void change_submit(struct change *change, struct client *client, enum table_occasion occasion);
