/* A position as the search holds it. A threat is an empty cell that would complete a line. */
#ifndef DJ_LIB_CONNECT4_BITBOARD_POSITION_H
#define DJ_LIB_CONNECT4_BITBOARD_POSITION_H

#include "lanes.h"

/* Sets of lines of four. A line is the bit of its first cell, in the lane of its direction. */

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

/* --- The position --- */

typedef struct {
    cells mover;
    cells waiter;
    cells empty;
    cells mover_threats;
    cells waiter_threats;
    cells moves; /* those that do not lose at once */
    int left;    /* how many cells are empty */
} position;

/* The score of winning with a move made when `left` cells are empty. */
INLINE int win_score(int left)
{
    return (left + 1) >> 1;
}

/* A threat that can be played must be blocked, and two cannot be; nor may a move lift the opponent
 * onto a threat. */
INLINE cells safe_moves(cells empty, cells threats)
{
    const cells playable = lowest(empty);
    const cells urgent = playable & threats;
    const cells choice = urgent | (playable & -(cells)(urgent == 0)); /* no branch to mispredict */
    return choice & ~(threats >> 1) & -(cells)(all_but_first(urgent) == 0);
}

/* A position in which the cells that are in none of the three sets are nobody's. */
INLINE position position_in(const geometry *g, cells mover, cells waiter, cells empty)
{
    assert(!(mover & waiter) && !((mover | waiter) & (empty | ~g->all)));
    const cells threats = completing(g, waiter) & empty;
    return (position){.mover = mover,
                      .waiter = waiter,
                      .empty = empty,
                      .mover_threats = completing(g, mover) & empty,
                      .waiter_threats = threats,
                      .moves = safe_moves(empty, threats),
                      .left = count(empty)};
}

INLINE position position_of(const geometry *g, cells mover, cells waiter)
{
    return position_in(g, mover, waiter, g->all & ~(mover | waiter));
}

/* The position after a legal move. If that is one of p->moves, its mover has no win in one. */
INLINE position after(const geometry *g, const position *p, cells move)
{
    assert(move & lowest(p->empty) && !all_but_first(move));
    const cells empty = p->empty ^ move;
    const cells threats = completing(g, p->mover | move) & empty;
    return (position){.mover = p->waiter,
                      .waiter = p->mover | move,
                      .empty = empty,
                      .mover_threats = p->waiter_threats & empty,
                      .waiter_threats = threats,
                      .moves = safe_moves(empty, threats),
                      .left = p->left - 1};
}

#endif
