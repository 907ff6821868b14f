/* Games at a table, whatever their family: styles, rounds, what a viewer may see, and the screens
 * that the players share. But for table_styles, all of it needs a rule set that has a style.
 * games/family.h lists the styles and the sights. */
#pragma once

#include "games/debrief.h"
#include "games/game.h"

enum { TABLE_SEATS_MAX = 6 };

/* One bit for each style of the rule set, or 0 if it is not played at tables. */
unsigned table_styles(struct rules rules);
enum table_style table_default_style(struct rules rules);
const char *table_style_name(enum table_style style);

/* Reads a style in either language, in lower case and without accents. */
bool table_style_parse(const char *keyword, enum table_style *style);

/* The rounds that a whole game has at most, and those that a position has completed. */
int table_round_limit(struct rules rules);
int table_rounds(const struct position *position);

/* What the clock plays in a game in progress, which must not be veiled. It completes a round. */
struct move table_plain_move(const struct game *game);

/* In TABLE_SWAP: reads what was chosen for a rival as a deal for game_start. A problem is `about`
 * a position, of which it reads only the rules. */
const struct problem *table_read_deal(struct rules rules, const char *text,
                                      char deal[TABLE_DEAL_SIZE]);

/* The game as it may be seen once `closed` rounds are over for everybody; a game that has completed
 * one more, which is the most, is `position.waiting`. Gives `game` itself, or a veiled copy in
 * `space`. That has no deck, and what is hidden is erased from it, so it is fit for any of the
 * family's screens, for the functions below and for game_move, and never for playing, rewinding or
 * the coach. */
const struct game *table_see(const struct game *game, enum sight sight, int closed,
                             struct game *space);

/* The field `last_turn`. */
void table_turn_json(struct buf *out, const struct game *seen);

struct table_column {
    const char *name;
    const struct game *seen;
    bool you;     /* the viewer's own */
    bool to_move; /* the table waits for it */
};

/* All the games side by side, in TABLE_BOARD_LINES at most. What is about to be played is shown
 * too: the viewer's own if it is to move, or else the first that may be seen. */
enum { TABLE_BOARD_LINES = 19 };
void table_board(struct page *page, const struct table_column *columns, int count);

/* What to type in a game that is to move, in two lines at most. */
void table_prompt(struct page *page, const struct game *seen);

/* Someone else's latest move that may be seen, or with `whole_turn` all of its turn, in a line or
 * two; or that they resigned. Nothing if there is no such move. */
void table_tell(struct page *page, const char *name, const struct game *seen, bool whole_turn);

/* The player's own decision that lost most: neither a resignation, nor a move whose number, from 1,
 * is a bit of `clocked`. Its loss is 0 if none lost anything. */
struct mistake table_costliest(const struct trail *trail, const struct review *review,
                               uint64_t clocked);

/* A decision that lost something: as a sentence that names nobody and has no line end; and as the
 * fields `played`, `best`, `loss` and `text`. */
void table_mistake_text(struct page *page, const struct mistake *mistake);
void table_mistake_json(struct buf *out, const struct reader *reader,
                        const struct mistake *mistake);
