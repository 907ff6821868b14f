/* The command line. */
#pragma once

#include "engine/server.h"

enum { PORT_OFF = -1 };

struct options {
    struct config config; /* `data` and the limits on connections are still as given */
    bool bound;           /* to `address`, and not to all */
    struct address address;
    int port, http_port;
    bool http_port_given;
    const char *public_url; /* or NULL */
    bool chat;
    bool signup_given, chat_given; /* if not, the admin's last choice holds */
};

/* Stands for a limit that was not given. */
enum { LIMIT_DEFAULT = -1 };

/* Exits on bad usage, and after --help or --version. */
void options_parse(int argc, char **argv, struct options *options);
