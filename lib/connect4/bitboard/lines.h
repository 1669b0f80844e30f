/* Sets of lines of four. A line is the bit of its first cell, in the lane of its direction. */
#ifndef DJ_LIB_CONNECT4_BITBOARD_LINES_H
#define DJ_LIB_CONNECT4_BITBOARD_LINES_H

#include "lanes.h"

/* The lines that lie wholly in `set`. */
INLINE lanes lines_within(const geometry *g, cells set)
{
    const lanes ones = spread(set);
    const lanes twos = both(ones, back(g, ones, 1));
    return both(twos, back(g, twos, 2));
}

/* The lines with a cell in `set`, and some bits that are no lines: use it only as a filter. */
INLINE lanes touching(const geometry *g, cells set)
{
    const lanes ones = spread(set);
    const lanes twos = either(ones, back(g, ones, 1));
    return either(twos, back(g, twos, 2));
}

/* The same filter for lines with at least two cells in `set`: both of one half, or one of each. */
INLINE lanes touching_twice(const geometry *g, cells set)
{
    const lanes ones = spread(set);
    const lanes next = back(g, ones, 1);
    const lanes full = both(ones, next);
    const lanes some = either(ones, next);
    return either(either(full, back(g, full, 2)), both(some, back(g, some, 2)));
}

/* All the cells of some lines. */
INLINE cells cells_of(const geometry *g, lanes lines)
{
    const lanes halves = either(lines, forward(g, lines, 1));
    return merged(either(halves, forward(g, halves, 2)));
}

/* The cells, empty or not and on the board or not, that would complete a line of `discs`. */
INLINE cells completing(const geometry *g, cells discs)
{
    const lanes ones = spread(discs);
    const lanes before = forward(g, ones, 1);
    const lanes after = back(g, ones, 1);
    const lanes two_before = both(before, forward(g, ones, 2));
    const lanes two_after = both(after, back(g, ones, 2));
    return merged(either(both(two_before, either(forward(g, ones, 3), after)),
                         both(two_after, either(back(g, ones, 3), before))));
}

/* The cells of one line of a set that has some and no vertical one; a horizontal line for choice.
 */
INLINE cells one_line(const geometry *g, lanes lines)
{
    assert(any(lines) && !lane(lines, VERTICAL));
    const cells across = lane(lines, ACROSS);
    const cells falling = lane(lines, FALLING);
    const cells slanting = falling ? falling : lane(lines, RISING);
    const int slant = falling ? g->rows : g->rows + 2;
    const int step = across ? g->rows + 1 : slant;
    const cells start = first(across ? across : slanting);
    const cells half = start | (start << (step & 63));
    return half | (half << (2 * step & 63));
}

#endif
