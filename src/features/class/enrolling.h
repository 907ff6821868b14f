/* The job of an import or a reissue: a list of students, some of whom get a new code, written whole
 * or not at all. */
#pragma once

#include "features/class/class.h"

struct enrolling;

/* For `room` students at most. NULL, with the error sent, while the class is being changed. */
struct enrolling *enrolling_new(struct request *request, const char *class, int room);

/* A student of the list; a newcomer if `record->player` is 0. */
void enrolling_list(struct enrolling *enrolling, const struct student_record *record);

/* A student whom the list leaves out, and who stays in the class. These come last. */
void enrolling_keep(struct enrolling *enrolling, const struct student_record *record);

void enrolling_recode(struct enrolling *enrolling, const struct student *student);

/* The admin is answered with the class. */
void enrolling_submit(struct enrolling *enrolling, struct client *admin);
