/* The groups of a class. Their names compare without case or accents. A student in several has them
 * in one text, with commas between them, as Moodle writes it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { GROUP_BYTES_MAX = 64 };

/* Whether `name` is the whole of `groups`, or one of them. */
bool group_among(const char *name, const char *groups);

/* The same, and if so `spelt` gets it as `groups` has it. */
bool group_find(const char *name, const char *groups, char spelt[GROUP_BYTES_MAX + 1]);

/* The indexes of `names`, to be freed, as people sort them: TD2 before TD10, and "" last. Those of
 * one group stay in their order. */
size_t *group_sort(const char *const *names, size_t count);
