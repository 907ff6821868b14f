/* Someone who is connected, whatever carries their lines. net/ embeds a client in each of its
 * connections, hands it lines through command_run, and is called back through client_ops. */
#pragma once

#include "engine/server.h"
#include "render/problem.h"

enum { KEY_BYTES = 32, DRAFT_MAX = 8 };

/* None of these frees the client before returning to the event loop. */
struct client_ops {
    void (*send)(struct client *client, struct reply reply);

    /* A job has ended: send what is waiting, and go on with the next lines if there is no other. */
    void (*resume)(struct client *client);

    /* The client has been detached: send what is waiting, and hang up. */
    void (*close)(struct client *client);

    /* Whether what is sent now would only wait. When that ends, it calls client_catch_up. May be
     * NULL. */
    bool (*stalled)(struct client *client);

    /* A browser: it has the web's share of the limits, and its language is the browser's. */
    bool web;
};

struct client {
    uint64_t id; /* never used again; 0 unless attached */
    TAILQ_ENTRY(client) link;
    const struct client_ops *ops;
    struct server *server;
    struct address address;
    struct origin *origin; /* NULL for the admin */

    struct account *account; /* who it is: features set it on arrival, and the engine never looks */
    struct job *job;         /* what it waits for, or NULL */
    char *warning;           /* for its next answer, or NULL */
    const uint8_t *key;      /* a browser's secret, if its last line came with one; or NULL */
    int64_t heard_at;        /* steady clock: when the last line was run */
    const struct command *asking; /* its last command, if that answered with a question */
    enum mode mode;
    struct prefs prefs;
    bool admin;

    bool leaving; /* what is being sent is the last */
    bool behind;  /* news was held back */
    uint8_t wrong_codes;
    uint8_t draft_size; /* once it is whole */
    char draft[DRAFT_MAX +
               1]; /* what is being typed one character to a line; any command drops it */
};

/* Takes in a client that is zeroed, but for a browser's language, and greets it.
 * `address` is NULL for the admin.
 * If there is no room, the client is told why and closed. */
void client_attach(struct client *client, struct server *server, const struct client_ops *ops,
                   const struct address *address);

/* Detaches the client and has it closed. Nothing happens if it already was. */
void client_close(struct client *client);

/* Sends the client its last words, and closes it. */
void client_part(struct client *client, struct reply reply);

/* Or NULL. It goes through those who came later. */
struct client *client_find(struct server *server, uint64_t id);

/* In the order of arrival. The loop's body may close `client`, and no other. */
struct client *client_after(struct server *server, struct client *client);
#define CLIENTS_FOREACH(client, server)                                                            \
    for (struct client *client = client_after(server, NULL), *client##_next;                       \
         client != NULL && (client##_next = client_after(server, client), true);                   \
         client = client##_next)

static inline struct reader client_reader(const struct client *client)
{
    return (struct reader){client->mode, client->prefs, client->admin, client};
}

/* What is shown while the server waits for a line. It has no line end. */
void client_prompt(const struct client *client, struct buf *out);

/* Nothing but the prompt, and nothing at all in JSON. */
extern const struct reply_kind reply_prompt;

/* Its facts are a sentence, or NULL. JSON says only that all went well. */
extern const struct reply_kind reply_ok;

/* The one answer to the client's request, or an event. `client` may be NULL, when it has left. */
void client_send(struct client *client, struct reply reply);
#define REPLY(client, ...) client_send(client, REPLY_OF(__VA_ARGS__))
#define FAIL(client, ...) REPLY(client, error, __VA_ARGS__)

/* Gives a warning with the answer to the request under way, whatever that is. */
void client_warn(struct client *client, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* For news of which only the latest matters. If false, hold it back: the features' `catch_up` is
 * called when the client may be able to hear. */
bool client_can_hear(struct client *client);
void client_catch_up(struct client *client);

/* Answers `reply_ok`, with two formats as SAY has. */
void client_succeed(struct client *client, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
#define SUCCEED(client, english, french, ...)                                                      \
    client_succeed(client, IN_LANG(client_lang(client), english, french), ##__VA_ARGS__)

static inline enum lang client_lang(const struct client *client)
{
    return client != NULL ? client->prefs.lang : LANG_EN;
}
