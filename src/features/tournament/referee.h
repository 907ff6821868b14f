/* Changing a tournament's state: on the admin's word, or when time runs out. */
#pragma once

#include "features/tournament/tournament.h"

enum change {
    CHANGE_START,
    CHANGE_PAUSE,
    CHANGE_RESUME,
    CHANGE_FREEZE,
    CHANGE_REVEAL,
    CHANGE_LOCK,
    CHANGE_UNLOCK,
    CHANGE_EXTEND,
    CHANGE_DUE,
    CHANGE_REMOVE,
    CHANGE_END,
    CHANGE_FORFEIT, /* some are out of time, while others have more */
    CHANGE_DEFER,   /* homework fell due during an outage */
};

struct order {
    enum change change;
    uint32_t player;      /* whom it is about, or 0 for all */
    int64_t time;         /* to extend by, or the new date */
    struct outage outage; /* to give back */
};

/* Answers `admin`, which is NULL for the clock's own orders, once the change is on disk. */
void referee_order(struct client *admin, struct tournament *tournament, struct order order);
