/* Pages of slips that wait to be opened. A new tab cannot send the key, so each has a token of its
 * own, which works once, within a minute. */
#pragma once

#include <event2/event.h>
#include <stdbool.h>

#include "base/buf.h"

enum { TOKEN_BYTES = 16, TOKEN_SIZE = 2 * TOKEN_BYTES + 1, TRAY_PAGES_MAX = 8 };

/* Random, in hexadecimal. */
void token_make(char token[TOKEN_SIZE]);

/* In a time that tells nothing of `token`. */
bool token_is(const char token[TOKEN_SIZE], const char *given);

struct tray;

struct tray *tray_new(struct event_base *loop);
void tray_free(struct tray *tray);

/* Takes the page, which may push out the oldest, and returns its token. */
const char *tray_put(struct tray *tray, struct buf *page);

/* Moves that token's page into an empty `page`. False if there is none. */
bool tray_take(struct tray *tray, const char *token, struct buf *page);
