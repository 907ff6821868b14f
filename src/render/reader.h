/* Who reads a reply. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum mode {
    MODE_TEXT,
    MODE_JSON,
    MODE_CONSOLE, /* for cornetctl: JSON, with the text in a field */
};

/* How text is shown to someone. */
struct prefs {
    uint8_t lang; /* enum lang */
    bool color;
    bool ascii;
};

struct reader {
    enum mode mode;
    struct prefs prefs;
    bool admin;
    const struct client *client; /* for a screen that says what to type next; NULL for a web page */
};
