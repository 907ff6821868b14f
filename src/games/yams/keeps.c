/* Numbering the keeps, by adding one die at a time to the empty one. */
#include "games/yams/yams.h"

/* `dice`, sorted and of `size`, with `face` in its place. */
static void keeps_insert(const uint8_t dice[DICE], int size, uint8_t face, uint8_t larger[DICE])
{
    memcpy(larger, dice, DICE);
    for (; size > 0 && larger[size - 1] > face; size--)
        larger[size] = larger[size - 1];
    larger[size] = face;
}

void keeps_init(struct keeps *keeps)
{
    uint8_t dice[KEEPS][DICE] = {{0}};
    uint8_t smaller[KEEPS] = {0};
    int count = 1;

    keeps->first[0] = 0;
    for (int size = 0; size < DICE; size++) {
        int end = keeps->first[size + 1] = (uint16_t)count;
        for (int i = keeps->first[size] * FACES; i < end * FACES; i++) {
            int keep = i / FACES;
            int larger = end;
            uint8_t wanted[DICE];
            keeps_insert(dice[keep], size, (uint8_t)(1 + i % FACES), wanted);
            while (larger < count && memcmp(dice[larger], wanted, DICE) != 0)
                larger++;
            if (larger == count)
                memcpy(dice[count++], wanted, DICE);
            keeps->plus[keep][i % FACES] = (uint16_t)larger;
            for (int slot = smaller[larger]++; slot < DICE; slot++)
                keeps->minus[larger][slot] = (uint16_t)keep;
        }
    }
    keeps->first[DICE + 1] = KEEPS;
    for (int i = 0; i < HANDS; i++)
        keeps->hands[i] = hand_of(dice[FIRST_HAND + i]);
}

int keeps_find(const struct keeps *keeps, const uint8_t dice[DICE], unsigned thrown)
{
    int keep = 0;

    for (int i = 0; i < DICE; i++)
        if (!(thrown & 1U << i))
            keep = keeps->plus[keep][dice[i] - 1];
    return keep;
}
