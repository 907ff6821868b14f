/* Stored students. */
#pragma once

#include "features/class/record.h"
#include "store/store.h"

/* For a player who is gone, none does anything. */
bool store_put_student(struct store *store, const char *class,
                       const struct student_record *student);
bool store_mark_seen(struct store *store, uint32_t player);
bool store_move_student(struct store *store, uint32_t player, const char *group);
bool store_time_student(struct store *store, uint32_t player, int extra_percent);

/* In the order in which they were first imported. */
bool store_each_student(struct store *store,
                        bool (*visit)(void *, const char *class, const struct student_record *),
                        void *context);
bool store_erase_students(struct store *store, const uint32_t *ids, size_t count);
