/* The reply `player`: who a client now is. */
#pragma once

#include "features/board/board.h"

struct reply_player {
    enum arrival {
        PLAYER_NAMED,
        PLAYER_RETURNED,
        PLAYER_ELSEWHERE, /* and left there: the client is still who it was */
    } arrival;
    const struct account *account;
    const char *code;        /* NULL unless it is new */
    struct rules rules;      /* of `standing` */
    struct top_row standing; /* that a guest's last game brought */
};

extern const struct reply_kind reply_player;
