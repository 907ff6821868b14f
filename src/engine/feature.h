/* A feature, as the engine sees it. Any hook may be NULL, and each is called lowest feature first.
 * A feature reaches those below it by their headers, and those above through hooks of its own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct client;
struct server;
struct store;
struct suggestion;

struct feature {
    size_t state_size; /* of what server_state gives, which starts zeroed */

    /* Adds its commands, and its hooks to the features below. */
    void (*open)(struct server *server);

    /* Before any feature loads: finishes the writes that a crash cut short, if there are any. */
    bool (*recover)(struct server *server, struct store *store);

    /* Reads its tables. False if the store failed or holds contradictions. */
    bool (*load)(struct server *server, struct store *store);

    /* Several times a second, and once as soon as all is loaded. */
    void (*tick)(struct server *server);

    /* On the disk thread: the last write of each batch of jobs. False if the store failed. */
    bool (*commit)(struct store *store);

    /* Once all is loaded, then on the disk thread between two batches of jobs. */
    void (*tidy)(struct store *store, bool starting);

    /* The server stops, and every job is done: the last chance to submit one. */
    void (*stop)(struct server *server);

    /* Frees what its state holds, even if nothing was loaded. Every client has gone, and every
     * feature's state is still there. */
    void (*close)(struct server *server);

    /* A client has been let in; is going, and its id is 0 already; must go, because the server
     * stops. */
    void (*arrive)(struct client *client);
    void (*depart)(struct client *client);
    void (*dismiss)(struct client *client);

    /* See client_can_hear. It must send nothing before it returns. */
    void (*catch_up)(struct client *client);

    /* Runs or refuses a line that starts with no command. False if the line means nothing to it. */
    bool (*shorthand)(struct client *client, char *line);

    /* Offers the words that it understands, besides commands, for one that was mistyped. */
    void (*suggest)(const struct client *client, struct suggestion *suggestion);
};
