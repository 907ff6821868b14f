/* Stored students. */
#pragma once

#include "features/class/record.h"
#include "store/store.h"

/* For a player who is gone, neither does anything. */
bool store_put_student(struct store *store, const char *class,
                       const struct student_record *student);
bool store_mark_seen(struct store *store, uint32_t player);

/* In the order in which they were first imported. */
bool store_each_student(struct store *store,
                        bool (*visit)(void *, const char *class, const struct student_record *),
                        void *context);
bool store_erase_students(struct store *store, const uint32_t *ids, size_t count);
