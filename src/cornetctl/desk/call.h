/* One request under /api/, apart from HTTP. It runs on a thread of its own with a link of its own,
 * so it may wait for the server, and nothing that it sets outlasts it. */
#pragma once

#include <event2/keyvalq_struct.h>
#include <sys/queue.h>

#include "base/buf.h"
#include "cornetctl/marks/marks.h"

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
