/* Stored students. */
#pragma once

#include "features/class/record.h"
#include "store/store.h"
#include "store/sweep.h"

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
extern const struct sweep_stage students_erasure[];
