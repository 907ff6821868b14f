/* The families' exercises, in one list. */
#include <sodium.h>

#include "games/family.h"

const struct exercise *exercise_at(size_t index)
{
    for (size_t i = 0; families[i] != NULL; i++)
        if (families[i]->exercise != NULL && index-- == 0)
            return families[i]->exercise;
    return NULL;
}

const struct exercise *exercise_find(const char *name)
{
    for (size_t i = 0; exercise_at(i) != NULL; i++)
        if (strcmp(exercise_at(i)->name, name) == 0)
            return exercise_at(i);
    return NULL;
}

uint64_t exercise_draw(const uint8_t seed[SEED_BYTES], int key)
{
    uint64_t draws[2];

    crypto_generichash_blake2b((uint8_t *)draws, sizeof draws, (const uint8_t *)&key, sizeof key,
                               seed, SEED_BYTES);
    return draws[0];
}
