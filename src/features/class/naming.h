/* Which student the admin means. */
#pragma once

#include "features/class/class.h"

/* Whether any student has `typed` as id, email, real name or player name. */
bool student_is_known(struct server *server, const char *typed);

/* The one who has, within the class of the option `class=` if there is one. NULL, with the error
 * sent, if there is none or if there are several. */
struct student *request_student(struct request *request, const char *typed);

/* How the features below find students. */
extern const struct student_hooks naming_hooks;
