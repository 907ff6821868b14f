/* Someone who is connected, whatever carries their lines. net/ embeds a client in each of its
 * connections, hands it lines through command_run, and is called back through client_ops. */
#pragma once

#include "core/reply.h"
#include "engine/origin.h"
#include "features/player/player.h"

struct server;

enum { KEY_BYTES = 32 };

/* None of these frees the client before returning to the event loop. */
struct client_ops {
    void (*send)(struct client *client, const struct reply *reply);

    /* A job has ended: send what is waiting, and go on with the next lines if there is no other. */
    void (*resume)(struct client *client);

    /* The client has been detached: send what is waiting, and hang up. */
    void (*close)(struct client *client);

    /* A browser: it has the web's share of the limits, and its language is the browser's. */
    bool web;
};

struct client {
    uint64_t id; /* never used again; 0 unless attached */
    RB_ENTRY(client) link;
    const struct client_ops *ops;
    struct server *server;
    struct address address;
    struct origin *origin; /* NULL for the admin */

    struct seat
        *seat;       /* one of a player's, or a guest's that the client owns; NULL once detached */
    struct job *job; /* what it waits for, or NULL */
    struct roster *roster; /* a class list that an admin is sending, or NULL */
    const uint8_t *key;    /* a browser's secret, if its last line came with one; or NULL */
    int64_t heard_at;      /* steady clock: when the last line was run */
    enum mode mode;
    struct prefs prefs;
    bool admin;

    bool leaving; /* what is being sent is the last */
    uint8_t wrong_codes;
    char digits[PEGS_MAX + 1]; /* of a guess that is being typed one to a line */
};
RB_HEAD(clients, client);

/* Takes in a client that is zeroed, but for a browser's language, and greets it.
 * `address` is NULL for the admin.
 * If there is no room, the client is told why and closed. */
void client_attach(struct client *client, struct server *server, const struct client_ops *ops,
                   const struct address *address);

/* Detaches the client and has it closed. Nothing happens if it already was. */
void client_close(struct client *client);

/* Sends the client its last words, and closes it. */
void client_part(struct client *client, const struct reply *reply);
void client_dismiss(struct client *client, enum event_kind why);

struct client *client_find(struct server *server, uint64_t id);

/* In the order of arrival. The loop's body may close `client`, and no other. */
struct client *client_after(struct server *server, struct client *client);
#define CLIENTS_FOREACH(client, server)                                                            \
    for (struct client *client = client_after(server, NULL), *client##_next;                       \
         client != NULL && (client##_next = client_after(server, client), true);                   \
         client = client##_next)

/* Moves the client to `seat`, dismissing whoever is there, or for NULL to a guest's seat.
 * A guest's games are left behind. */
void client_sit(struct client *client, struct seat *seat);

/* The player whose settings these are. NULL for a guest, a bot or a browser, who have their own. */
struct player *client_prefs_owner(const struct client *client);

/* With many clients a game is seldom in the cache. This starts fetching it, ahead of a request. */
void client_prefetch(const struct client *client);

struct reader client_reader(const struct client *client);

/* The one answer to the client's request. `client` may be NULL, when it has left. */
void client_reply(struct client *client, const struct reply *reply);
#define REPLY(client, ...) client_reply(client, &(struct reply){__VA_ARGS__})
#define FAIL(client, ...) REPLY(client, REPLY_ERROR, .error = {__VA_ARGS__})
#define SUCCEED(client, ...) REPLY(client, REPLY_OK, .ok = {__VA_ARGS__})

/* News that the client did not ask for. */
void client_tell(struct client *client, struct reply_event event);
