/* Tables from outside: the list, watching one, and the admin's commands. */
#pragma once

#include "features/table/table.h"

struct reply_tables {
    const struct tables *tables;
};

extern const struct reply_kind reply_tables;

extern const struct command lobby_commands[], lobby_admin_commands[];
