/* Seeded random numbers, the same on every machine. A generator is a uint64_t set to its seed. */
#ifndef DJ_TESTS_SUPPORT_RANDOM_H
#define DJ_TESTS_SUPPORT_RANDOM_H

#include <stdint.h>

/* The next 32 random bits: the high half of a linear congruential generator, its better half.
 * Any seed will do.
 * Post: *seed has advanced. */
static inline uint32_t random_bits(uint64_t *seed)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*seed >> 32);
}

/* A random number from 0 to bound - 1.
 * Pre:  `bound` is positive.
 * Post: *seed has advanced. */
static inline int random_below(uint64_t *seed, int bound)
{
    return (int)(((uint64_t)random_bits(seed) * (uint64_t)bound) >> 32);
}

/* A random number from 0 to just under 1.
 * Post: *seed has advanced. */
static inline float random_share(uint64_t *seed)
{
    return (float)(random_bits(seed) >> 8) / (1 << 24);
}

#endif
