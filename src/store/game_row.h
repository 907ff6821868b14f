/* Private to store/: a row of `games`, for the queries that read one. */
#pragma once

#include "store/sql.h"

#define GAME_COLUMNS                                                                               \
    "id, player, bot, rules, seed, deal, moves, ranked, ended_at, tournament, number"
enum { GAME_COLUMN_COUNT = 11 };

/* Reads GAME_COLUMNS, and plays the moves again. False if they make no game. */
bool store_read_game(sqlite3_stmt *row, struct match *match);
