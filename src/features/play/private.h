/* What the files of this folder ask of each other. */
#pragma once

#include "features/play/play.h"

/* `join` and `leave`, which every kind of host shares. */
extern const struct command joining_commands[];

/* `rules` and `check`, and reading the name of a rule set. */
extern const struct command rules_commands[];

/* The short forms: what a line means when it does not start with a command. */

/* The hooks of struct feature. */
bool play_shorthand(struct client *client, char *line);
void play_suggest(const struct client *client, struct suggestion *suggestion);

/* `play` and `show`: starting a game, or going back to one. */
extern const struct command start_commands[];

/* No host may change while players are being forgotten, lest it write what is theirs. */
void hosts_hold(struct server *server);

/* True if a host has answered `play`. */
bool hosts_deal(const struct wish *wish);

/* The hook of struct feature: the current game, or a menu of games. */
void play_panel(struct page *page);
