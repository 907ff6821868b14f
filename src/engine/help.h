/* `help`, which lists the table's own rows. */
#pragma once

#include "engine/command.h"

/* Answers with the commands that can be used now. */
void help_list(struct client *client);

/* Answers with the help of a command, or of a group's members. False if there is no such one. */
bool help_about(struct client *client, const char *topic);

/* The handler of a GROUP row: it is reached only when no member was named. */
void help_group(struct request *request);
