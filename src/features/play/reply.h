/* The reply `game`, whatever the family. */
#pragma once

#include "features/board/board.h"
#include "features/play/record.h"
#include "games/family.h"

struct reply_game {
    enum occasion occasion;
    const struct game_record *record;
    struct top_row standing; /* on the `total` board, after a ranked game's last move */
    bool aside;              /* it is not the current game */
    int players;             /* on that board */
};

extern const struct reply_kind reply_game;

/* How a game stands or ended, in a word or two. */
const char *game_status_text(const struct page *page, const struct position *position);

/* The field `status`, and what says that it is not the player who resigned. */
void game_status_json(struct buf *out, const struct position *position);

/* The fields of a game that depend on no reader. `seen` is its game, or a veiled copy. */
void game_fields_json(struct buf *out, const struct game_record *record, const struct game *seen);

/* The field `ranked`; and `counted`, the score with which a hint put it on the boards. */
void game_ranked_json(struct buf *out, const struct game_record *record);

/* The field `moves`. */
void game_moves_json(struct buf *out, const struct game *game);
