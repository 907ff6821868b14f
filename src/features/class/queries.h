/* Stored students. A class is only the name that its students share. */
#pragma once

#include "store/store.h"

/* For a player who is gone, neither does anything. */
bool store_put_student(struct store *store, const char *class,
                       const struct student_record *student);
bool store_mark_seen(struct store *store, uint32_t player);

/* Replaces the name of the class that a tournament is for. */
bool store_disown_tournament(struct store *store, const char *id, const char *class);

/* In the order in which they were first imported. */
bool store_each_student(struct store *store,
                        bool (*visit)(void *, const char *class, const struct student_record *),
                        void *context);
