/* Gives tournament games their skill, in the background. What awaits is listed on disk, so a crash
 * loses none of it. Tournaments take turns, and none waits for another's backlog. */
#pragma once

#include <stdint.h>

struct server;

void grader_open(struct server *server);
void grader_close(struct server *server);

/* A stored game of that tournament awaits its skill. It may be deleted meanwhile. */
void grader_add(struct server *server, const char *tournament, int64_t game);

/* How many games of that tournament await their skill. */
int64_t grader_left(const struct server *server, const char *tournament);

/* The time since it last stored a skill, or was given work when it had none. */
int64_t grader_silence(struct server *server);

/* Starts on what awaits, unless it has. Called each second too, to try again after a failure. */
void grader_wake(struct server *server);
