/* Carrying a class list to the server. Nothing here reads a file, asks or prints. */
#pragma once

#include "cornetctl/link.h"
#include "cornetctl/lists/roster.h"
#include "cornetctl/lists/settling.h"

struct sending {
    const char *class;
    const struct roster *roster;
    const struct settling *settling;
    const char *match; /* "email", "name" or NULL */
    bool preview;      /* the same reply, with nothing stored, and no name or code for a newcomer */
};

/* The reply to the import, or to the first line that was refused. */
json_t *sending_import(struct link *link, const struct sending *sending);
