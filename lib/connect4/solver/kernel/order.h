/* Guesses which move will settle a position soonest. Only speed depends on the guess. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_ORDER_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_ORDER_H

#include "history.h"

/* The history is learnt almost wholly in later positions, and only misleads in the opening. */
enum { OPENING_DISCS = 10 };

/* What all the moves of one position are judged against. */
typedef struct {
    lanes own_started;   /* the mover's open lines that have a disc */
    lanes their_started; /* the waiter's */
    lanes their_halves;  /* the waiter's that have two */
    cells good_rows;     /* where the mover gets the cells if the board fills up */
    const int16_t *weights;
} order_context;

INLINE order_context order_context_of(const geometry *g, const position *p,
                                      const order_weights *weights, int threshold)
{
    const lanes own = lines_within(g, p->mover | (p->empty ^ p->mover_threats));
    const lanes theirs = lines_within(g, p->waiter | (p->empty ^ p->waiter_threats));
    return (order_context){.own_started = both(own, touching(g, p->mover)),
                           .their_started = both(theirs, touching(g, p->waiter)),
                           .their_halves = both(theirs, touching_twice(g, p->waiter)),
                           .good_rows = p->left & 1 ? g->upper : ~g->upper,
                           .weights =
                               weights->of[p->left >= ORDER_EARLY][threshold > 0][p->left & 1]};
}

/* About how many lines two sets share: those that start on one cell count once. */
INLINE int shared(lanes a, lanes b)
{
    return count(merged(both(a, b)));
}

/* The promise of a move that leaves the mover with `threats`. Higher is better. */
INLINE int promise(const geometry *g, const position *p, const order_context *view,
                   const lessons *past, const board_shape *shape, cells move, cells threats)
{
    const int16_t *const w = view->weights;
    const int index = first_index(move);
    const lanes here = touching(g, move);
    const lanes opened = touching(g, move << 1);
    int sum = w[ORDER_CELL_LINES] * shape->lines_through[index] +
              w[ORDER_CENTRALITY] * shape->centrality[index] + w[ORDER_HEIGHT] * shape->row[index] +
              w[ORDER_UPPER_ROW] * ((move & g->upper) != 0) +
              w[ORDER_UNDER_OWN_THREAT] * (((move << 1) & p->mover_threats) != 0) +
              w[ORDER_EXTENDS] * shared(view->own_started, here) +
              w[ORDER_BLOCKS] * shared(view->their_started, here) +
              w[ORDER_BLOCKS_HALF] * shared(view->their_halves, here) +
              w[ORDER_OPENS] * shared(view->their_started, opened) +
              w[ORDER_OPENS_HALF] * shared(view->their_halves, opened);

    if (g->columns * g->rows - p->left > OPENING_DISCS)
        sum += (w[ORDER_AFTER_MOVE] * past->after_move[index] +
                w[ORDER_WITH_THREATS] * past->with_threats[index]) /
               INT8_MAX;

    const cells made = threats & ~p->mover_threats & ~(p->waiter_threats << 1);
    const cells playable = lowest(p->empty ^ move);
    const cells shadowed = upward(g, p->waiter_threats | p->mover_threats);
    const cells outranked = upward(g, p->waiter_threats | (p->mover_threats & view->good_rows));
    const cells good = made & view->good_rows;
    sum += w[ORDER_THREAT] * count(made) + w[ORDER_THREAT_NOW] * count(made & playable) +
           w[ORDER_THREAT_NEXT] * count(made & (playable << 1)) +
           w[ORDER_THREAT_GOOD] * count(good) +
           w[ORDER_THREAT_CUTS] * count(upward(g, good & ~playable & ~outranked)) +
           w[ORDER_THREAT_SHADOWED] * count(made & shadowed) +
           w[ORDER_THREAT_STACKED] * ((threats & (threats << 1) & (made | (made << 1))) != 0);
    return sum;
}

#endif
