/* Sets of cells for the search, laid out as in board.h, and what can be said of whole columns.
 *
 * The kernel is compiled several times. KERNEL_WORDS is the width of a set in 64-bit words;
 * KERNEL_STANDARD makes the size a constant 7x6; KERNEL_AVX2 allows vector instructions. Any
 * other file that includes this gets 128 bits, which hold every size. */
#ifndef DJ_LIB_CONNECT4_BITBOARD_CELLS_H
#define DJ_LIB_CONNECT4_BITBOARD_CELLS_H

#include "connect4/board.h"

#ifndef KERNEL_WORDS
#define KERNEL_WORDS 2
#define KERNEL_STANDARD 0
#define KERNEL_AVX2 0
#endif

#if KERNEL_WORDS == 1
typedef uint64_t cells;
#else
typedef cell_set cells;
#endif

/* A number for each direction of a line: up, falling, across and rising. */
typedef uint64_t per_direction __attribute__((vector_size(32)));

typedef struct {
    per_direction step[3]; /* from a line's first cell to its second, third and fourth, in bits */
    cells bottom;
    cells all;
    cells upper; /* the top row, and every second row below it */
    int columns;
    int rows;
} geometry;

#define STEPS(rows, n)                                                                             \
    {                                                                                              \
        (n), (n) * (uint64_t)(rows), (n) * (uint64_t)((rows) + 1), (n) * (uint64_t)((rows) + 2)    \
    }

/* `bottom` repeats a column's pattern across the board when multiplied by it. */
#define GEOMETRY(width, height, bottom_row)                                                        \
    {                                                                                              \
        .step = {STEPS(height, 1), STEPS(height, 2), STEPS(height, 3)}, .bottom = (bottom_row),    \
        .all = (bottom_row) * ((1U << (height)) - 1),                                              \
        .upper = (bottom_row) * (0xAAAAU >> (DJ_MAX_ROWS - (height))), .columns = (width),         \
        .rows = (height)                                                                           \
    }

/* The geometry of a size of board. */
static inline geometry geometry_of(int columns, int rows)
{
    cells bottom = 0;
    for (int column = 0; column < columns; column++)
        bottom = bottom << (rows + 1) | 1;
    return (geometry)GEOMETRY(columns, rows, bottom);
}

/* The geometry to use: on the standard board a constant, which the compiler folds away. */
INLINE const geometry *constant(const geometry *g)
{
    static const geometry standard = GEOMETRY(7, 6, UINT64_C(0x40810204081));
    return KERNEL_STANDARD ? &standard : g;
}

/* Word `i` of a set, from the low end. */
INLINE uint64_t word_of(cells set, int i)
{
    return (uint64_t)((cell_set)set >> (64 * i));
}

INLINE int count(cells set)
{
    return count_cells(set);
}

/* The bit number of the first cell of a set that is not empty. */
INLINE int first_index(cells set)
{
    assert(set);
    return KERNEL_WORDS == 1 ? __builtin_ctzll(word_of(set, 0)) : lowest_bit(set);
}

INLINE cells first(cells set)
{
    return set & -set;
}

INLINE cells all_but_first(cells set)
{
    return set & (set - 1);
}

/* The foot of each vertical run. Of the empty cells, those are the ones that can be played. */
INLINE cells lowest(cells set)
{
    return set & ~(set << 1);
}

/* Every cell of the columns that `set` touches. Adding a full column carries into the spare bit
 * exactly when the column holds something. */
INLINE cells columns_of(const geometry *g, cells set)
{
    const cells carries = (set + g->all) & ~g->all;
    return carries - (carries >> g->rows);
}

/* In each column, the lowest cell of `set` and all above it. Subtracting the bottom row borrows up
 * to that cell, or to the spare bit, and so sets just the cells below it. */
INLINE cells upward(const geometry *g, cells set)
{
    const cells fenced = set | (g->bottom << g->rows);
    return (set | ~(fenced - g->bottom)) & g->all;
}

/* In each column, the cells above the lowest of `set`. */
INLINE cells above(const geometry *g, cells set)
{
    const cells fenced = set | (g->bottom << g->rows);
    return ~(fenced ^ (fenced - g->bottom)) & g->all;
}

/* The top `n` rows, for any n. */
INLINE cells top_rows(const geometry *g, int n)
{
    const int wanted = n < 0 ? 0 : n;
    const int below = g->rows - (wanted < g->rows ? wanted : g->rows);
    return (g->bottom << g->rows) - (g->bottom << (below & 63));
}

/* The mirror image, spare bits included. */
INLINE cells mirrored(const geometry *g, cells set)
{
    const int stride = g->rows + 1;
    cells image = 0;
    for (int column = 0; column < g->columns; column++, set >>= stride)
        image = (image << stride) | (set & ((1U << stride) - 1));
    return image;
}

#endif
