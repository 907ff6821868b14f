/* From a terminal's bytes to lines: telnet commands, line ends, editing keys and key sequences.
 * What comes out depends on the bytes alone, never on where they were cut. */
#pragma once

#include <stdbool.h>

#include "base/buf.h"

/* A zeroed decoder is ready. It holds memory only while a line is incomplete. */
struct decoder {
    struct buf line;
    uint16_t subnegotiated; /* bytes in the current telnet subnegotiation */
    uint8_t telnet, escape; /* the two state machines */
    uint8_t verb;           /* WILL, WONT, DO or DONT, while its option is awaited */
    bool after_cr;
    bool overflowed;
};

struct input {
    enum input_kind {
        INPUT_NONE,         /* more bytes are needed */
        INPUT_LINE,         /* `line` is clean UTF-8, for the caller to free */
        INPUT_TOO_LONG,     /* a line was dropped */
        INPUT_BAD_ENCODING, /* likewise */
        INPUT_ANSWER,       /* send `answer`, and then a prompt if `prompt` */
        INPUT_INTERRUPT,    /* the line was dropped on request: prompt again */
        INPUT_QUIT,
        INPUT_HTTP,   /* a browser: close */
        INPUT_BROKEN, /* an endless subnegotiation: close */
    } kind;
    char *line;
    uint8_t answer[3];
    bool prompt;
};

/* Reads until there is something to report, and returns how many bytes that took. */
size_t decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t length,
                    struct input *input);

/* At the end of input: reports the last line, if it had no line end. */
void decoder_finish(struct decoder *decoder, struct input *input);

void decoder_free(struct decoder *decoder);
