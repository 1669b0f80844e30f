/* Four sets of cells side by side, one for each direction of a line. With AVX2 an operation takes
 * all four at once; the portable version does the same in a loop. */
#ifndef DJ_LIB_CONNECT4_BITBOARD_LANES_H
#define DJ_LIB_CONNECT4_BITBOARD_LANES_H

#include "cells.h"

enum { VERTICAL, FALLING, ACROSS, RISING, DIRECTIONS };

#if KERNEL_AVX2

#include <immintrin.h>

/* Part i holds word i of all four sets. */
enum { PARTS = KERNEL_WORDS };
typedef struct {
    per_direction part[PARTS];
} lanes;

/* The same set in every lane. */
INLINE lanes spread(cells set)
{
    lanes all;
    for (int i = 0; i < PARTS; i++)
        all.part[i] = (per_direction){0} + word_of(set, i);
    return all;
}

/* A set in the vertical lane, and nothing in the others. */
INLINE lanes vertical(cells set)
{
    lanes one;
    for (int i = 0; i < PARTS; i++)
        one.part[i] = (per_direction){word_of(set, i)};
    return one;
}

/* Moves each lane's cells `n` steps back along its direction. */
INLINE lanes back(const geometry *g, lanes v, int n)
{
    const per_direction step = g->step[n - 1];
    v.part[0] >>= step;
    for (int i = 1; i < PARTS; i++) {
        v.part[i - 1] |= v.part[i] << (64 - step);
        v.part[i] >>= step;
    }
    return v;
}

/* Moves each lane's cells `n` steps forward along its direction. */
INLINE lanes forward(const geometry *g, lanes v, int n)
{
    const per_direction step = g->step[n - 1];
    for (int i = PARTS - 1; i > 0; i--)
        v.part[i] = (v.part[i] << step) | (v.part[i - 1] >> (64 - step));
    v.part[0] <<= step;
    return v;
}

/* The union of the four lanes. */
INLINE cells merged(lanes v)
{
    cell_set set = 0;
    for (int i = 0; i < PARTS; i++) {
        const __m256i all = (__m256i)v.part[i];
        const __m128i two = _mm256_castsi256_si128(all) | _mm256_extracti128_si256(all, 1);
        set |= (cell_set)(uint64_t)(two | _mm_unpackhi_epi64(two, two))[0] << (64 * i);
    }
    return (cells)set;
}

INLINE cells lane(lanes v, int direction)
{
    cell_set set = 0;
    for (int i = 0; i < PARTS; i++)
        set |= (cell_set)v.part[i][direction] << (64 * i);
    return (cells)set;
}

INLINE bool any(lanes v)
{
    const __m256i all = (__m256i)(v.part[0] | v.part[PARTS - 1]);
    return !_mm256_testz_si256(all, all);
}

#else

enum { PARTS = DIRECTIONS };
typedef struct {
    cells part[PARTS];
} lanes;

INLINE lanes spread(cells set)
{
    return (lanes){{set, set, set, set}};
}

INLINE lanes vertical(cells set)
{
    return (lanes){{set, 0, 0, 0}};
}

/* No step reaches 64 bits. Saying so with a mask spares a wide shift its second case. */
INLINE lanes back(const geometry *g, lanes v, int n)
{
    for (int i = 0; i < PARTS; i++)
        v.part[i] >>= g->step[n - 1][i] & 63;
    return v;
}

INLINE lanes forward(const geometry *g, lanes v, int n)
{
    for (int i = 0; i < PARTS; i++)
        v.part[i] <<= g->step[n - 1][i] & 63;
    return v;
}

INLINE cells merged(lanes v)
{
    return v.part[0] | v.part[1] | v.part[2] | v.part[3];
}

INLINE cells lane(lanes v, int direction)
{
    return v.part[direction];
}

INLINE bool any(lanes v)
{
    return merged(v) != 0;
}

#endif

INLINE lanes both(lanes a, lanes b)
{
    for (int i = 0; i < PARTS; i++)
        a.part[i] &= b.part[i];
    return a;
}

INLINE lanes either(lanes a, lanes b)
{
    for (int i = 0; i < PARTS; i++)
        a.part[i] |= b.part[i];
    return a;
}

INLINE lanes without(lanes a, lanes b)
{
    for (int i = 0; i < PARTS; i++)
        a.part[i] &= ~b.part[i];
    return a;
}

#endif
