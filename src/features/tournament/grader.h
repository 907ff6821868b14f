/* Gives tournament games their skill, in the background. What awaits is listed on disk, so a crash
 * loses none of it. */
#pragma once

struct server;

/* There may be games to grade. */
void grader_wake(struct server *server);

/* Each second: tries again after a failure. */
void grader_tick(struct server *server);
