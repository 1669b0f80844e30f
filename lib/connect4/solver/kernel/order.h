/* Guesses which move will settle a position soonest: finds the features of each, and has the
 * network rate them. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_ORDER_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_ORDER_H

#include "history.h"

/* The lines that one side can still make, leaving out those that come after a threat. */
typedef struct {
    lanes open;
    lanes started;
    lanes halves;
    lanes good;
} prospects;

/* What all the moves of one position are judged against. */
typedef struct {
    prospects own;
    prospects theirs;
    move_ratings history;
    cells good_rows; /* the mover's */
} order_context;

INLINE prospects prospects_of(const geometry *g, cells discs, cells usable, cells good_cells)
{
    const lanes open = lines_within(g, discs | usable);
    return (prospects){.open = open,
                       .started = both(open, touching(g, discs)),
                       .halves = both(open, touching_twice(g, discs)),
                       .good = lines_within(g, discs | (usable & good_cells))};
}

INLINE order_context order_context_of(const geometry *g, const position *p)
{
    const cells rows = p->left % 2 ? g->upper : ~g->upper;
    const cells own = p->empty & ~p->mover_threats & ~above(g, p->waiter_threats & ~rows);
    const cells theirs = p->empty & ~p->waiter_threats & ~above(g, p->mover_threats & rows);
    return (order_context){.own = prospects_of(g, p->mover, own, rows | lowest(p->empty)),
                           .theirs = prospects_of(g, p->waiter, theirs, ~rows | lowest(p->empty)),
                           .good_rows = rows};
}

/* About how many lines two sets share: those that start on one cell count once. */
INLINE int shared(lanes a, lanes b)
{
    return count(merged(both(a, b)));
}

INLINE void describe_position(const node *n, const order_context *view, int choices,
                              int f[FEATURES])
{
    f[FEATURE_ONE] = 1;
    f[FEATURE_MARGIN] = n->threshold > 0 ? n->threshold - 1 : -n->threshold;
    f[FEATURE_PLIES_TO_GO] = plies_to_go(n);
    f[FEATURE_CHOICES] = choices;
    f[FEATURE_OWN_OTHER_THREATS] = count(n->p.mover_threats & ~view->good_rows);
}

INLINE void describe_cell(const worker *w, const position *p, cells move, int f[FEATURES])
{
    const geometry *const g = constant(&w->g);
    const board_shape *const shape = w->s->shape;
    const int index = first_index(move) - w->rehearsal.lift;
    f[FEATURE_CELL_LINES] = shape->lines_through[index];
    f[FEATURE_CENTRALITY] = shape->centrality[index];
    f[FEATURE_ROW] = shape->row[index];
    f[FEATURE_TOP_ROW] = ((move << 1) & g->all) == 0;
    f[FEATURE_UNDER_OWN_THREAT] = ((move << 1) & p->mover_threats) != 0;
    f[FEATURE_IN_OWN_THREATS_COLUMN] = (move & columns_of(g, p->mover_threats)) != 0;
    f[FEATURE_IN_THEIR_THREATS_COLUMN] = (move & columns_of(g, p->waiter_threats)) != 0;
}

INLINE void describe_lines(const geometry *g, const order_context *view, cells move,
                           int f[FEATURES])
{
    const lanes here = touching(g, move);
    const lanes over = touching(g, move << 1);
    f[FEATURE_EXTENDS] = shared(view->own.open, here);
    f[FEATURE_EXTENDS_STARTED] = shared(view->own.started, here);
    f[FEATURE_EXTENDS_GOOD] = shared(view->own.good, here);
    f[FEATURE_BLOCKS_STARTED] = shared(view->theirs.started, here);
    f[FEATURE_BLOCKS_HALF] = shared(view->theirs.halves, here);
    f[FEATURE_BLOCKS_GOOD] = shared(view->theirs.good, here);
    f[FEATURE_OPENS_OWN_HALF] = shared(view->own.halves, over);
    f[FEATURE_OPENS_THEIR_HALF] = shared(view->theirs.halves, over);
}

INLINE void describe_result(const position *p, const order_context *view, const node *child,
                            int f[FEATURES])
{
    const position *const next = &child->p;
    const bool again = child->sign > 0;
    const cells made = child->threats & ~p->mover_threats & ~(p->waiter_threats << 1);
    const cells threats = again ? next->mover_threats : next->waiter_threats;
    f[FEATURE_NEW_THREATS] = count(made);
    f[FEATURE_NEW_GOOD_THREATS] = count(made & view->good_rows);
    f[FEATURE_THREATS_NEXT] = count(threats & (lowest(next->empty) << 1));
    f[FEATURE_KEEPS_THE_MOVE] = again;
    f[FEATURE_FORCED_PLIES] = p->left - 1 - next->left;
    f[FEATURE_REPLIES] = count(next->moves);
    f[FEATURE_KNOWN_FLOOR] = again ? child->lower > -win_score(next->left - 3)
                                   : child->upper < win_score(next->left - 2);
}

INLINE void describe_move(const worker *w, const node *n, const order_context *view,
                          const node *child, int f[FEATURES])
{
    f[FEATURE_HISTORY] = view->history[slot_of(w, child)];
    describe_cell(w, &n->p, child->move, f);
    describe_lines(constant(&w->g), view, child->move, f);
    describe_result(&n->p, view, child, f);
}

INLINE void add_features(unit_sums *sums, const units *weights, const int *f, int from, int to)
{
#pragma GCC unroll 32
    for (int i = from; i < to; i++)
        *sums += (unit_sums)weights[i] * (uint16_t)f[i];
}

/* The network's output. Multiplying a word by `ones` adds up its four units in the top one. */
INLINE int rating(const unit_sums *sums)
{
    const uint64_t ones = 0x0001000100010001;
    const per_direction words = (per_direction)((units)*sums & ((units)*sums > 0));
    return (int)((words[0] + words[1]) * ones >> 48) - (int)((words[2] + words[3]) * ones >> 48);
}

/* Sets the promise of each open child of `n`. Higher is better. */
INLINE lessons rate_moves(const worker *w, const node *n, node **open, int size)
{
    const geometry *const g = constant(&w->g);
    const units *const weights = w->s->network->weights[network_set(n->threshold, n->p.left)];
    order_context view = order_context_of(g, &n->p);
    const lessons past = lessons_for(w, n, view.own.halves);
    view.history = sum_of(&past);
    int f[FEATURES];
    unit_sums common = {0};
    describe_position(n, &view, size, f);
    add_features(&common, weights, f, 0, FIRST_MOVE_FEATURE);
    for (int i = 0; i < size; i++) {
        unit_sums sums = common;
        describe_move(w, n, &view, open[i], f);
        add_features(&sums, weights, f, FIRST_MOVE_FEATURE, FEATURES);
        open[i]->promise = rating(&sums);
    }
    return past;
}

#endif
