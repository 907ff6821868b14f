/* The connection to a server's admin socket: a line out, a JSON object back.
 * The server words every reply, so cornetctl needs no change when it learns a command. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/lang.h"

#define LINK_GONE "server_gone"

struct link {
    const char *folder; /* the server's data folder */
    enum lang lang;     /* of the replies, and of cornetctl's own messages */
    bool json;          /* show replies as they came, instead of their text */

    /* If set, with `json`, the link shows nothing: it leaves here the first error, for the caller
     * to release. A server that is away is the error LINK_GONE. */
    json_t **refusal;

    FILE *stream; /* NULL until the link is opened, and once it is closed or lost */
    char *line;   /* the last line received */
    size_t line_size;
};

/* Connects with the settings above. On failure, says why on standard error. */
bool link_open(struct link *link);
void link_close(struct link *link);

/* Sends a line that is not blank and returns its reply, to be released with json_decref.
 * Events that come first go to standard error. If the link is lost, says so and returns NULL. */
json_t *link_request(struct link *link, const char *line);

/* The same for `command` followed by words, which are quoted here. The last must be NULL. */
json_t *link_ask(struct link *link, const char *command, ...) __attribute__((sentinel));

/* Waits for the server to hang up, and closes the link. */
void link_await_close(struct link *link);

/* What to show for the latest reply, with its final newline. Valid until the next request. */
const char *link_text(const struct link *link, const json_t *reply);

/* Shows the latest reply, and releases it. False if it is an error, or NULL. */
bool link_show(const struct link *link, json_t *reply);

/* Prints a reply of cornetctl's own as one line of JSON, and releases it. */
void link_print(json_t *reply);

/* An error of cornetctl's own, in the shape of the server's. */
json_t *link_error(const char *code, const char *message);

/* Shows such an error as JSON, and releases it. Returns false. */
bool link_fail(const struct link *link, json_t *error);

/* Shows an error of cornetctl's own, as one of the server's would be. Returns false. */
bool link_refuse(const struct link *link, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A field of a JSON object, or "" or 0 if there is none of that type. */
const char *link_field(const json_t *object, const char *key);
int64_t link_integer(const json_t *object, const char *key);
bool link_reply_is(const json_t *reply, const char *type);
