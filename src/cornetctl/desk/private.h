/* What the files of this folder ask of each other. */
#pragma once

#include <event2/event.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <event2/listener.h>
#include <pthread.h>

#include "cornetctl/desk/desk.h"
#include "cornetctl/marks/marks.h"
#include "render/assets.h"

/* One request under /api/, apart from HTTP. It runs on a thread of its own with a link of its own,
 * so it may wait for the server, and nothing that it sets outlasts it. */

struct call;

struct call_route {
    const char *path;
    bool (*run)(struct call *call); /* false once the link holds the reason */
    const char *parameters;         /* that it takes, separated by '|' */
    const char *type;               /* of the file that it gives; NULL for JSON */
};

struct call {
    const struct call_route *route;
    struct evkeyvalq parameters;
    struct buf body;
    struct link link;

    json_t *refusal;    /* if set, the answer, and the rest means nothing */
    json_t *reply;      /* the answer of a JSON route */
    struct parcel file; /* or of another */
    struct buf notes;   /* warnings, a line each */
    struct buf slips;   /* a page to print */
};

/* Fills a call whose `route`, `parameters` and `body` are then the caller's to set. */
void call_init(struct call *call, const char *folder, enum lang lang);

/* Checks the parameters and the body's size, connects, and runs the route. */
void call_run(struct call *call);
void call_free(struct call *call);

/* NULL if it is absent or empty. */
const char *call_parameter(const struct call *call, const char *name);

/* The same, refusing the call in that case. */
const char *call_require(struct call *call, const char *name);

/* How messages name the file that is the body. */
const char *call_file_name(const struct call *call);

/* Makes the server's reply the answer, or the refusal. False if it is an error, or NULL. */
bool call_reply(struct call *call, json_t *reply);

/* The route whose body is one command. */
bool call_line(struct call *call);

/* The desk's HTTP answers. Each carries the same headers as the game's, and ends its request. */

/* Before the answer. */
void answer_add_header(struct evhttp_request *request, const char *name, const char *value);

void answer_bytes(struct evhttp_request *request, int status, const char *type, const void *bytes,
                  size_t length);
void answer_text(struct evhttp_request *request, int status, const char *type, const char *text);

/* `version` is the one asked for, or NULL. */
void answer_asset(struct evhttp_request *request, const struct asset *asset, const char *version);

/* Releases `json`. */
void answer_json(struct evhttp_request *request, int status, json_t *json);

/* With what a call that has run came to. */
void answer_call(struct evhttp_request *request, struct call *call);

/* Opening the desk in the user's browser. Anyone can read a command line, so the browser is given a
 * private file that leads to the address, and not the address with its key. */

struct browser;

/* NULL where there is no display, or after saying what failed. The file goes within a minute. */
struct browser *browser_open(struct event_base *loop, const char *address, enum lang lang);

/* Removes the file, and leaves the browser running. Takes NULL too. */
void browser_close(struct browser *browser);

/* The desk's HTTP: who may ask, and for what. */

struct door;

/* Takes over `listener`, which is on 127.0.0.1:`port`. `lang` is for a request that names none. */
struct door *door_open(struct event_base *loop, struct evconnlistener *listener, int port,
                       const char *folder, enum lang lang);

/* With the key. */
const char *door_address(const struct door *door);

/* False, with nothing done, while a request is under way. */
bool door_close(struct door *door);

/* The routes of what a teacher takes away: marks, and the backup. */
bool files_gradebook(struct call *call);
bool files_export(struct call *call);
bool files_targets(struct call *call);
bool files_fill(struct call *call);
bool files_backup(struct call *call);

/* The routes that give codes, and the slips that carry them. */

/* Where the slips' page looks for its style, since the desk's policy allows none inside a page. */
#define LISTS_STYLESHEET "/slips.css"

bool lists_import(struct call *call);
bool lists_reissue(struct call *call);

/* The same slips again, from a reply of one of those two. */
bool lists_slips(struct call *call);

/* Pages of slips that wait to be opened. A new tab cannot send the key, so each has a token of its
 * own, which works once, within a minute. */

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
