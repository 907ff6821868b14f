/* A consistent copy of the database, made in small steps so that writes go on in between. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct store;

enum { COPY_CHUNK_BYTES = 48 << 10 };

struct copy_chunk {
    size_t length; /* 0 while the copy is still being made */
    bool last;
    uint8_t bytes[COPY_CHUNK_BYTES];
};

/* Starts a copy, in place of any earlier one. It takes room beside the database, under no name. */
bool store_copy_start(struct store *store);

/* Does a little more, and gives the copy's next bytes once it is whole. The last chunk, or a
 * failure, ends it. */
bool store_copy_next(struct store *store, struct copy_chunk *chunk);
void store_copy_end(struct store *store);
