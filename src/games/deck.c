/* Draws. One 64-byte hash serves a whole throw: each slot owns eight of its bytes. */
#include <sodium.h>

#include "games/games.h"

enum { SLOT_BYTES = 8 };

static const int nines[] = {1, 9, 81, 729, 6561};

void deck_add_to_deal(struct deck *deck, int digit)
{
    int place = deck->deal_length++;

    deck->deal[place / 5] += (digit - 1) * nines[place % 5];
}

static uint8_t deck_deal_digit(const struct deck *deck, int place)
{
    return 1 + deck->deal[place / 5] / nines[place % 5] % 9;
}

const char *deck_deal(const struct deck *deck, char text[DEAL_MAX + 1])
{
    for (int place = 0; place < deck->deal_length; place++)
        text[place] = (char)('0' + deck_deal_digit(deck, place));
    text[deck->deal_length] = '\0';
    return text;
}

/* Takes the first byte that falls below a multiple of `faces`, so that no face is favoured.
 * Returns 0 if there is none. */
static int deck_pick(const uint8_t bytes[SLOT_BYTES], int faces)
{
    int limit = 256 - 256 % faces;

    for (int i = 0; i < SLOT_BYTES; i++)
        if (bytes[i] < limit)
            return 1 + bytes[i] % faces;
    return 0;
}

void deck_draw(struct deck *deck, int turn, int roll, unsigned slots, int faces, uint8_t *values)
{
    for (int slot = 0; slot < DECK_SLOTS && deck->dealt < deck->deal_length; slot++) {
        if (slots & 1U << slot) {
            values[slot] = deck_deal_digit(deck, deck->dealt++);
            slots &= ~(1U << slot);
        }
    }
    for (int round = 0; slots != 0; round++) {
        const uint8_t place[] = {(uint8_t)turn, (uint8_t)roll, (uint8_t)round};
        uint8_t hash[DECK_SLOTS][SLOT_BYTES];

        crypto_generichash_blake2b(hash[0], sizeof hash, place, sizeof place, deck->seed,
                                   SEED_BYTES);
        for (int slot = 0; slot < DECK_SLOTS; slot++) {
            int value = slots & 1U << slot ? deck_pick(hash[slot], faces) : 0;
            if (value != 0) {
                values[slot] = (uint8_t)value;
                slots &= ~(1U << slot);
            }
        }
    }
}

void deck_derive_seed(uint8_t out[SEED_BYTES], const uint8_t seed[SEED_BYTES], uint32_t entrant,
                      int number)
{
    char place[32];
    int length = snprintf(place, sizeof place, "%" PRIu32 ":%d", entrant, number);

    crypto_generichash_blake2b(out, SEED_BYTES, (const uint8_t *)place, (size_t)length, seed,
                               SEED_BYTES);
}
