/* The follow-up bound: the waiter answers every move in the same column, and so gets every second
 * cell. docs/solver.md has the proof. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_FOLLOW_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_FOLLOW_H

#include "connect4/bitboard/position.h"

/* Stands for an upper bound that says nothing. */
enum { NO_BOUND = 127 };

/* The `lines` that survive when the waiter pairs up the `loose` cells, which are playable and even
 * in number, so as to part two that share a line. */
INLINE lanes after_pairing(const geometry *g, lanes lines, cells loose)
{
    const lanes at_risk = both(lines, touching_twice(g, loose));
    if (!any(at_risk))
        return lines;
    const cells shared = one_line(g, at_risk) & loose;
    const cells pair = first(shared) | first(all_but_first(shared));
    const cells other_pair = count(loose) == 4 ? loose ^ pair : 0;
    return without(lines, either(touching_twice(g, pair), touching_twice(g, other_pair)));
}

/* Whether each of the mover's `lines` comes too late. A line of the waiter's that lacks only
 * claimed cells is complete before the mover can have a cell above every one of them. */
INLINE bool outpaced(const geometry *g, lanes lines, cells waiter, cells claimed)
{
    lanes coming = lines_within(g, waiter | claimed);
    if (any(without(lines, touching_twice(g, above(g, cells_of(g, coming) & claimed)))))
        return false;
    for (coming = without(coming, vertical(g->all)); any(coming);) {
        const cells line = one_line(g, coming);
        lanes late = lines;
        for (cells rest = line & claimed; rest; rest = all_but_first(rest))
            late = both(late, touching(g, above(g, first(rest))));
        lines = without(lines, late);
        coming = without(coming, lines_within(g, line));
    }
    return !any(lines);
}

/* The bound that the waiter proves by taking the cells of `rows`, if it is below `threshold`. */
INLINE int follow_in(const geometry *g, const position *p, cells rows, int threshold)
{
    const cells claimed = p->empty & (p->empty << 1) & rows;
    const cells wins = p->waiter_threats & claimed;
    const cells never = above(g, wins);

    /* The mover puts off each threat to the last, so all but one of them stay empty, with the cell
     * under each and the cells above. A line still to be made is one more such threat. */
    const int score = count(never) / 2 + count(wins & ~never);
    const int missing = 1 - threshold - score;
    if (missing > 0) {
        const cells low_enough = claimed & ~columns_of(g, wins) & ~top_rows(g, 2 * missing - 2);
        if (!any(lines_within(g, p->waiter | low_enough)))
            return NO_BOUND;
    }

    lanes lines = lines_within(g, p->mover | (p->empty & ~claimed & ~never));
    if (any(lines))
        lines = after_pairing(g, lines, lowest(p->empty) & rows);
    if (any(lines) && !outpaced(g, lines, p->waiter, claimed & ~never & ~wins))
        return NO_BOUND;
    return missing > 0 ? threshold - 1 : -score;
}

/* An upper bound on the mover's score that is below `threshold`, or NO_BOUND. Following up needs an
 * even number of cells in play. Heading for a threat on one of the other rows takes an odd number
 * out of play, so every subset of those threats that leaves an even number is tried.
 * Pre: the waiter has no playable threat. */
INLINE int follow_bound(const geometry *g, const position *p, int threshold)
{
    const cells odd = lowest(upward(g, p->waiter_threats & ~g->upper));
    for (cells chosen = odd;; chosen = (chosen - 1) & odd) {
        if (((count(chosen) ^ p->left) & 1) == 0) {
            const int bound = follow_in(g, p, g->upper ^ columns_of(g, chosen), threshold);
            if (bound != NO_BOUND)
                return bound;
        }
        if (!chosen)
            return NO_BOUND;
    }
}

#endif
