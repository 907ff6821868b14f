/* The live screen, and the terminal that may show it. */
#pragma once

#include "net/net.h"

/* What a live screen shows: a bar, a panel, a feed of replies and news, and the line being typed.
 * It holds no rule, and knows no feature. It keeps a hash of each row, and sends those that differ.
 */

enum {
    SCREEN_COLUMNS_MIN = 80,
    SCREEN_ROWS_MIN = 24,
    SCREEN_COLUMNS_MAX = 400,
    SCREEN_ROWS_MAX = 120
};

struct screen {
    struct client *client;
    int columns, rows;
    uint64_t *hashes; /* of the rows as they were sent; NULL if all must be drawn */
    struct buf feed;  /* its latest lines */
    char *command;    /* the last line run, until it is answered; or NULL */
    struct buf lasting;
    int answer; /* lines at the end of the feed, of an answer that was not drawn yet */
    int page;   /* if the feed covers the panel, its lines from the first in sight to its end */
    bool ring;
    int turn;
    bool ticking; /* its bar has a clock */

    struct choosing choosing;
    uint64_t position, chosen; /* what that is about; and a hash of the words under the cursor */

    struct buf history; /* lines, each with its NUL */
    size_t recalled;    /* bytes at its end that Up has gone through */
};

void screen_free(struct screen *screen);
void screen_resize(struct screen *screen, int columns, int rows);
void screen_add(struct screen *screen, struct reply reply);
void screen_add_text(struct screen *screen, const char *text);

/* Makes the panel as it now is, whose text is to be freed. */
struct buf screen_panel(struct screen *screen, struct panel *panel);
uint64_t screen_hash(const void *bytes, size_t length);

/* Each appends what brings the terminal up to date: all that has changed, or the line alone. */
void screen_draw(struct screen *screen, const struct editor *editor, struct buf *out);
void screen_draw_line(const struct screen *screen, const struct editor *editor, struct buf *out);

/* A key that the editor has had. False if only the line has changed. */
bool keys_press(struct screen *screen, struct editor *editor, int key);

/* Enter: takes the line, and gives the one to run, to be freed; or NULL. */
char *keys_enter(struct screen *screen, char *line);

/* A terminal is what a connection has once its client may be a person's telnet or ssh. It finds out
 * whether the live screen fits, and goes in and out of it. */

struct terminal;

/* Its output goes to `out`. `wire` is NULL for telnet. */
struct terminal *terminal_new(struct client *client, struct decoder *decoder, struct buf *out,
                              const struct wire *wire);
void terminal_free(struct terminal *terminal);

/* Asks a telnet client for its window's size, once. With `wipe`, a client that is none shows
 * nothing. */
void terminal_probe(struct terminal *terminal, bool wipe);

/* True if it has dealt with the input. It may replace a line with another. */
bool terminal_take(struct terminal *terminal, struct input *input);

/* True if the live screen has taken the reply. */
bool terminal_show(struct terminal *terminal, struct reply reply);

/* Sends what has changed, unless the client is `stalled`, in which case that waits. */
void terminal_update(struct terminal *terminal, bool stalled);
