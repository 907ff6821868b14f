/* An import, from its options and bytes to the server's reply. Nothing here reads a file or asks.
 */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"
#include "cornetctl/lists/settling.h"

enum import_option {
    IMPORT_SLIPS,
    IMPORT_ENCODING,
    IMPORT_MATCH,
    IMPORT_GROUP,
    IMPORT_GROUP_COLUMN,
    IMPORT_SHEET,
    IMPORT_SAME,
    IMPORT_NEW,
    IMPORT_OPTIONS
};

/* Zeroed but for the first three, and to be freed even on failure. */
struct import {
    const char *class;
    const char *path; /* by which messages name the list */
    bool preview;
    const char *options[IMPORT_OPTIONS]; /* NULL where not given */
    struct roster roster;
    struct settling settling;
};

bool import_take_option(struct import *import, const struct option_word *given,
                        struct fault *fault);

/* Once the options are taken. */
bool import_parse(struct import *import, struct buf *bytes, struct fault *fault);

/* Shows the fault of one of those two. Returns false. */
bool import_refuse(const struct link *link, const struct import *import, struct fault *fault);

/* The server's reply. NULL, with the reason shown, if the link is lost or rows are in conflict. */
json_t *import_send(struct link *link, const struct import *import);

void import_free(struct import *import);
