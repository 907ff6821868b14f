/* `who`. Addresses and idle times are for the admin alone. */
#pragma once

#include "features/play/play.h"

extern const struct command presence_commands[];

struct who_row {
    struct who who;                   /* its number is 0 if nobody is logged in */
    const struct game_record *record; /* the current game, or NULL */
    bool you;
    bool score_hidden; /* how the game stands is not told */
    char address[46];  /* for the admin alone, like `idle` */
    int idle;          /* in seconds */
};

struct who_row presence_row(const struct account *account, const struct client *asker);

/* What the row's account is playing, in a few words. */
void presence_activity(struct page *page, const struct who_row *row);

/* Its fields, inside an object that is already open. */
void presence_json(struct buf *out, const struct who_row *row, bool admin);
