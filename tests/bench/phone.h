/* What the game page sends from Chrome on a phone, and how it reads the answers. */
#pragma once

#include <stdbool.h>

#include "base/buf.h"

struct phone {
    char token[33]; /* empty until it has a session */
    int sequence;
    bool keyed; /* as a named player's page is */
};

/* Each appends a request. `line` ends in a newline, which is not sent. */
void phone_open(struct buf *out);
void phone_line(struct buf *out, struct phone *phone, const char *line);
void phone_poll(struct buf *out, const struct phone *phone);

/* False until `input` holds a whole answer, which it then cuts down to the body. Exits if that is a
 * refusal. */
bool phone_unwrap(struct buf *input);

/* Reads the body of the answer to `phone_open`. */
void phone_take_token(struct phone *phone, const char *body);
