/* Seeded chance, the same on every machine. Dice are a uint64_t set to a seed. */
#ifndef DJ_CORE_DICE_H
#define DJ_CORE_DICE_H

#include <stdint.h>

/* SplitMix64: a counter, scrambled. */
static inline uint64_t dji_roll(uint64_t *dice)
{
    uint64_t bits = *dice += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline int dji_roll_below(uint64_t *dice, int bound)
{
    return (int)(dji_roll(dice) % (uint64_t)bound);
}

#endif
