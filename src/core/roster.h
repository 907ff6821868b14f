/* A class list on its way in from cornetctl, and who on it is already known. */
#pragma once

#include "core/class.h"

struct roster {
    size_t count;
    struct student_record *rows; /* `player` is 0 for a new student */
};

/* False if the roster is full, or a field too long. */
bool roster_add(struct roster *roster, const char *id, const char *real_name, const char *email);
void roster_free(struct roster *roster);

/* Recognises the students of `class` by id, else by email, else by name, taking namesakes in order.
 * Their rows get their player, and keep an id or an email that this list lacks. */
void roster_match(struct roster *roster, const struct class *class);
