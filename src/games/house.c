/* Each decision of the house is the coach's, or else a casual player's. */
#include <sodium.h>

#include "games/family.h"

static const struct {
    const char *name, *words;
    unsigned casual; /* decisions in a hundred */
} levels[HOUSE_LEVELS] = {
    [HOUSE_EASY] = {"easy", "easy|facile", 100},
    [HOUSE_GOOD] = {"good", "good|bon|bonne", 40},
    [HOUSE_PERFECT] = {"perfect", "perfect|parfait|parfaite", 0},
};

const char *house_level_name(enum house_level level)
{
    return levels[level].name;
}

bool house_level_parse(const char *keyword, enum house_level *level)
{
    for (int i = 0; i < HOUSE_LEVELS; i++) {
        if (text_among(keyword, levels[i].words)) {
            *level = (enum house_level)i;
            return true;
        }
    }
    return false;
}

struct move house_move(struct coach *coach, enum house_level level, const struct position *position,
                       const uint8_t whim[SEED_BYTES])
{
    uint64_t draws[2];
    struct advice advice;

    crypto_generichash_blake2b((uint8_t *)draws, sizeof draws, position->state, STATE_BYTES, whim,
                               SEED_BYTES);
    if (draws[0] % 100 < levels[level].casual)
        return family_of(position->rules)->table->casual_move(position, draws[1]);
    coach_advise(coach, position, &advice);
    return advice.choices[0].move;
}
