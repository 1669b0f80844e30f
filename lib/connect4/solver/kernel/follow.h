/* The follow-up bound: the waiter answers every move in the same column, and so gets every second
 * cell. docs/solver.md has the proof. */
#ifndef DJ_KERNEL_FOLLOW_H
#define DJ_KERNEL_FOLLOW_H

#include "position.h"

/* Stands for an upper bound that says nothing. */
enum { NO_BOUND = 127 };

/* The bound that the waiter proves by taking the cells of `rows`, if it is below `threshold`. */
INLINE int follow_in(const geometry *g, const position *p, cells rows, int threshold)
{
    const cells claimed = p->empty & (p->empty << 1) & rows;
    const cells wins = p->waiter_threats & claimed;
    const cells never = above(g, wins);
    const lanes lines = lines_within(g, p->mover | (p->empty & ~claimed & ~never));
    if (any(lines))
        return NO_BOUND;

    /* The mover puts off each threat to the last, so all but one of them stay empty, with the cell
     * under each and the cells above. A line still to be made is one more such threat. */
    const int score = count(never) / 2 + count(wins & ~never);
    const int missing = 1 - threshold - score;
    if (missing <= 0)
        return -score;
    const cells low_enough = claimed & ~columns_of(g, wins) & ~top_rows(g, 2 * missing - 2);
    return any(lines_within(g, p->waiter | low_enough)) ? threshold - 1 : NO_BOUND;
}

/* An upper bound on the mover's score that is below `threshold`, or NO_BOUND. Following up needs an
 * even number of cells in play; a threat on a lower row takes an odd number out of it. */
INLINE int follow_bound(const geometry *g, const position *p, int threshold)
{
    if (p->left % 2 == 0)
        return follow_in(g, p, g->upper, threshold);
    for (cells odd = p->waiter_threats & ~g->upper; odd; odd = all_but_first(odd)) {
        const int bound = follow_in(g, p, g->upper ^ columns_of(g, first(odd)), threshold);
        if (bound != NO_BOUND)
            return bound;
    }
    return NO_BOUND;
}

#endif
