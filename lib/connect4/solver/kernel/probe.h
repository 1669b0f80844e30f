/* Orders the moves of a large node by the cost of their proofs. A probe looks three plies ahead,
 * through the table and the bounds, and counts what would be left to prove: a proof number. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_PROBE_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_PROBE_H

#include "node.h"

#include <limits.h>

/* With fewer plies to go, a probe costs more than it saves. */
enum { PROBED_PLIES = 30 };

/* Proof numbers: of a move that is yet to be found, and of what cannot be proved. */
enum { ONE_MOVE = 2, DISPROVED = 1 << 15 };

/* The proof number of `n`, for its mover if that is the `prover`, or else for its waiter. The
 * prover needs one good move, and an answer to every move of the other side's. */
static int probe(const worker *w, node *n, bool prover, int depth)
{
    node children[MOST_MOVES];
    node *open[MOST_MOVES];
    int best = n->lower;
    w->s->nodes++;
    const int size = expand(w, n, children, open, &best);
    if (size > 0 && depth == 0)
        return prover ? ONE_MOVE : size;

    int least = DISPROVED;
    int sum = 0;
    bool settled = true;
    for (int i = 0; i < size && best < n->threshold; i++) {
        const int number = probe(w, open[i], prover == (open[i]->sign > 0), depth - 1);
        least = number < least ? number : least;
        sum += number;
        if (is_answered(open[i]))
            take(n, open[i], &best);
        else
            settled = false;
    }
    if (!settled && best < n->threshold)
        return prover ? least : sum;
    conclude(w, n, best, 1);
    return (best >= n->threshold) == prover ? 0 : DISPROVED;
}

/* Lowers the promise of each child by the logarithm of its proof number. */
INLINE void probe_moves(const worker *w, node **open, int size)
{
    for (int i = 0; i < size; i++) {
        const uint64_t number = (uint64_t)probe(w, open[i], open[i]->sign > 0, 1);
        if (number == 0) {
            open[i]->promise = INT_MAX;
            return;
        }
        const int quarter_bits = 63 - __builtin_clzll(number * number * number * number);
        open[i]->promise -= quarter_bits * NETWORK_SCALE / 5;
    }
}

#endif
