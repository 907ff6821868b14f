/* From a line to a handler, with the checks that every command shares. */
#pragma once

#include "engine/command.h"

/* Runs a line of clean UTF-8, which it may change. The client must not be waiting for a job. */
void command_run(struct client *client, char *line);

/* Runs `command` on the words of `rest`, after the checks of its row. */
void command_dispatch(struct client *client, const struct command *command, char *rest);

/* Answers a line that could not be read. */
void command_refuse(struct client *client, const struct problem *problem);

/* Ctrl-C: drops the draft, and prompts again. */
void command_interrupt(struct client *client);

/* Answers that `word` is no command, with the nearest one if it is near. */
void command_fail_unknown(struct client *client, const char *word);
