/* A game as it is stored: a plain value that can be copied into a job. */
#pragma once

#include "features/board/scores.h"
#include "features/player/record.h"
#include "games/game.h"

enum { HOST_ID_SIZE = 5 };

struct game_record {
    int64_t id;
    int64_t ended_at; /* a date; 0 while it is played */
    int64_t stamp;    /* of its end, which gives the order: see server_stamp */
    struct owner owner;
    bool ranked;             /* its end goes on the boards */
    uint8_t hinted;          /* 0, or the move, from 1, before which a hint put it there instead */
    char host[HOST_ID_SIZE]; /* the id of what it counts for, or "" for a game of one's own */
    bool at_table;           /* that host is a table, and not a tournament */
    uint16_t number;         /* among its owner's games there, from 1 */
    struct game game;
};

/* The id of the game's host if it is of that kind, or NULL. */
static inline const char *record_tournament(const struct game_record *record)
{
    return record->host[0] != '\0' && !record->at_table ? record->host : NULL;
}

static inline const char *record_table(const struct game_record *record)
{
    return record->at_table ? record->host : NULL;
}

/* The game as it counts for the boards, if that was settled by a hint: resigned there. */
void record_as_hinted(const struct game_record *record, struct game *counted);

/* The game must be over, or hinted. */
struct ranked_game record_ranked(const struct game_record *record, int64_t stamp);
