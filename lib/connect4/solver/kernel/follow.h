/* The follow-up bound: the waiter answers every move in the same column, and so gets every second
 * cell, unless a rule of the cover says otherwise. docs/solver.md has the proof. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_FOLLOW_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_FOLLOW_H

#include "cover.h"

/* Stands for an upper bound that says nothing. */
enum { NO_BOUND = 127 };

/* The number of plies to the deadline that a threshold sets. */
INLINE int plies_to_deadline(const position *p, int threshold)
{
    return p->left - 2 * (threshold > 0 ? threshold - 1 : -threshold);
}

/* How many steps the search for a strategy may take: more, the more that finding one would save. */
INLINE int strategy_steps(const position *p, int threshold)
{
    const int plies = plies_to_deadline(p, threshold);
    return 8 + plies * plies / 32;
}

/* The bound below `threshold` that the waiter proves by taking the cells of `rows`, or NO_BOUND. */
INLINE int follow_in(const geometry *g, const position *p, cells rows, int threshold)
{
    const cells claimed = p->empty & (p->empty << 1) & rows;
    const cells wins = p->waiter_threats & claimed;
    const cells never = above(g, wins);
    /* Only a claimodd can meet any other threat of the mover's, and that needs a tempo. */
    const cells unmet = p->mover_threats & ~claimed & ~never;
    if (unmet && !(p->waiter_threats & ~rows & ~never & ~columns_of(g, unmet)))
        return NO_BOUND;

    /* The mover puts off each threat to the last, so all but one of them stay empty, with the cell
     * under each and the cells above. If that is `missing` short of the threshold, the waiter also
     * needs a line of claims in other columns, low enough to keep twice that many cells empty. */
    const int score = count(never) / 2 + count(wins & ~never);
    const int missing = 1 - threshold - score;
    const int bound = missing > 0 ? threshold - 1 : -score;
    cells finish = 0;
    if (missing > 0) {
        finish = claimed & ~columns_of(g, wins) & ~top_rows(g, 2 * missing - 2);
        if (!any(lines_within(g, p->waiter | finish)))
            return NO_BOUND;
    }

    const cells open = p->empty & ~never & ~wins;
    /* No vertical line of the mover's gets past the cell under a threat of the waiter's. */
    const cells feet = p->waiter_threats >> 1;
    const lanes lines =
        without(lines_within(g, p->mover | open), vertical(feet | (feet >> 1) | (feet >> 2)));
    const int unspoiled = count(merged(without(lines, touching(g, claimed))));
    if (unspoiled == 0)
        return bound;
    cover_search c = {.g = g,
                      .waiter = p->waiter,
                      .threats = p->waiter_threats,
                      .playable = lowest(p->empty),
                      .rows = rows,
                      .finish = finish,
                      .steps = strategy_steps(p, threshold)};
    if (unspoiled > c.steps / 4)
        return NO_BOUND;
    const cover rules = {.claimed = claimed & open, .spare = open & ~(wins >> 1), .single = g->all};
    return extend_cover(&c, lines, &rules) ? bound : NO_BOUND;
}

/* An upper bound on the mover's score that is below `threshold`, or NO_BOUND. Following up needs an
 * even number of cells in play. Heading for a threat on one of the other rows takes an odd number
 * out of play, so every subset of those threats that leaves an even number is tried.
 * Pre: the waiter has no playable threat. */
INLINE int follow_bound(const geometry *g, const position *p, int threshold)
{
    assert(!(p->waiter_threats & lowest(p->empty)));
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
