/* What the daemon is made of. */
#pragma once

#include "engine/engine.h"

/* The one list of features, lowest first: each may use those before it. */

/* Ends with NULL. */
extern const struct feature *const cornet_features[];

/* The command line. */

enum { PORT_OFF = -1 };

struct options {
    struct config config; /* `data` and the limits on connections are still as given */
    bool bound;           /* to `address`, and not to all */
    struct address address;
    int port, http_port;
    bool http_port_given;
    int ssh_port;
    bool ssh_port_given;
    const char *public_url; /* or NULL */
    bool chat;
    bool signup_given, chat_given; /* if not, the admin's last choice holds */
};

/* Stands for a limit that was not given. */
enum { LIMIT_DEFAULT = -1 };

/* Exits on bad usage, and after --help or --version. */
void options_parse(int argc, char **argv, struct options *options);

/* What the process needs from the system before it serves. Each exits with the cause on failure. */

/* Creates the data folder if need be, and returns its absolute path, to be freed.
 * `given` is NULL for the default. */
char *setup_data_folder(const char *given);

/* Raises the limit on descriptors, and settles the limits on connections that depend on it.
 * Returns the name of the setting that bounds what one address gets. */
const char *setup_limits(struct config *config);

struct event_base *setup_loop(void);
