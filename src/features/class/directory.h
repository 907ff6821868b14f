/* Finding a student by id, email or real name, as the admin types them. */
#pragma once

#include <stdint.h>
#include <sys/tree.h>

#include "base/identify.h"

struct directory_entry {
    RB_ENTRY(directory_entry) link;
    enum clue clue;
    char *key; /* NULL while it is not in the directory */
    uint32_t player;
};

RB_HEAD(directory, directory_entry);

/* `entries` are the student's own, and `clues` has "" for what they lack. */
void directory_add(struct directory *directory, struct directory_entry entries[CLUES],
                   uint32_t player, const char *const clues[CLUES]);
void directory_remove(struct directory *directory, struct directory_entry entries[CLUES]);

/* Visits each player who has `typed` as a clue, once for each such clue. */
void directory_find(struct directory *directory, const char *typed,
                    void (*visit)(void *context, uint32_t player), void *context);
