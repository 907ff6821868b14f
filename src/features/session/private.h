/* What the files of this folder ask of each other. */
#pragma once

#include "features/session/session.h"

/* A connection, from its greeting to its goodbye: who it is, and how it is spoken to. */
extern const struct feature session_feature;

/* The first words of a connection, and the last. */

/* `mode`, which greets again, and `quit`. */
extern const struct command greeting_commands[];

void greeting_send(struct client *client);

/* Why a client is sent out. */
extern const struct reply_kind event_idle, event_shutdown;

/* `login` and `logout`. */

extern const struct command identity_commands[];

/* The hook of struct feature: a code that came without `login` is told what it lacks. */
bool identity_shorthand(struct client *client, char *line);

/* `name`: a guest becomes a player, and their games come along. */
extern const struct command naming_commands[];

/* The reply `player`: who a client now is. */

struct reply_player {
    enum arrival {
        PLAYER_NAMED,
        PLAYER_RETURNED,
        PLAYER_ELSEWHERE, /* and left there: the client is still who it was */
    } arrival;
    const struct account *account;
    const char *code;        /* NULL unless it is new */
    struct rules rules;      /* of `standing` */
    struct top_row standing; /* that a guest's last game brought */
};

extern const struct reply_kind reply_player;

/* How a client wants to be spoken to, and `help`. */
extern const struct command settings_commands[];
