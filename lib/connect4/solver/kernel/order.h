/* Guesses which move will settle a position soonest: finds the features of each, and has the
 * network rate them. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_ORDER_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_ORDER_H

#include "node.h"

/* The history heuristic: a move that answered a question tends to answer the next one that follows
 * the same move, or has the same threats on the board. These are the records that apply to one
 * position, each with a rating for every cell. Their hashes may collide. */
typedef struct {
    int8_t *after_move;
    int8_t *with_threats;
} lessons;

INLINE uint64_t folded(cells set)
{
    return word_of(set, 0) + 0x9FB21C651E98DF25 * word_of(set, 1);
}

INLINE int8_t *record_for(search *s, uint64_t context)
{
    return &s->history[(context * 0x9E3779B97F4A7C15) >> (64 - HISTORY_BITS)];
}

/* A rehearsal shares the records of the real game. */
INLINE lessons lessons_for(const worker *w, const node *n)
{
    const position *const p = &n->p;
    const int lift = w->rehearsal.lift;
    const uint64_t side = p->left & 1 ? 0x632BE59BD9B4E019 : 0;
    const uint64_t threats =
        folded(p->mover_threats >> lift) * 3 + folded(p->waiter_threats >> lift) * 0x1234567;
    return (lessons){.after_move = record_for(w->s, folded(n->last >> lift) + side),
                     .with_threats = record_for(w->s, ~(threats + side))};
}

/* Draws a rating an eighth of the way to a goal. */
INLINE void nudge(int8_t *rating, int goal)
{
    *rating = (int8_t)(*rating + (goal - *rating) / 8);
}

/* The bit number that a move would have in the real game. */
INLINE int real_index(const worker *w, cells move)
{
    return first_index(move) - w->rehearsal.lift;
}

/* Notes whether a move answered its question. */
INLINE void learn(const worker *w, const lessons *past, cells move, bool worked)
{
    const int goal = worked ? INT8_MAX : -INT8_MAX;
    nudge(&past->after_move[real_index(w, move)], goal);
    nudge(&past->with_threats[real_index(w, move)], goal);
}

/* The history is learnt almost wholly in later positions, and only misleads in the opening. */
enum { OPENING_DISCS = 10 };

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

INLINE void describe_position(const geometry *g, const node *n, const order_context *view,
                              int choices, int f[FEATURES])
{
    f[FEATURE_ONE] = 1;
    f[FEATURE_MARGIN] = n->threshold > 0 ? n->threshold - 1 : -n->threshold;
    f[FEATURE_PLIES_TO_GO] = plies_to_go(n);
    f[FEATURE_CHOICES] = choices;
    f[FEATURE_ROWS] = g->rows;
    f[FEATURE_ODD_HEIGHT] = g->rows % 2;
    f[FEATURE_OWN_GOOD_LINES] = count(merged(view->own.good));
    f[FEATURE_THEIR_GOOD_LINES] = count(merged(view->theirs.good));
    f[FEATURE_OWN_GOOD_THREATS] = count(n->p.mover_threats & view->good_rows);
    f[FEATURE_THEIR_GOOD_THREATS] = count(n->p.waiter_threats & ~view->good_rows);
    f[FEATURE_OWN_OTHER_THREATS] = count(n->p.mover_threats & ~view->good_rows);
}

INLINE void describe_cell(const worker *w, const position *p, const lessons *past, cells move,
                          int f[FEATURES])
{
    const geometry *const g = constant(&w->g);
    const board_shape *const shape = w->s->shape;
    const int index = real_index(w, move);
    const bool opened = g->columns * (g->rows - w->rehearsal.lift) - p->left > OPENING_DISCS;
    f[FEATURE_CELL_LINES] = shape->lines_through[index];
    f[FEATURE_CENTRALITY] = shape->centrality[index];
    f[FEATURE_ROW] = shape->row[index];
    f[FEATURE_TOP_ROW] = ((move << 1) & g->all) == 0;
    f[FEATURE_AFTER_MOVE] = opened * past->after_move[index] / 8;
    f[FEATURE_WITH_THREATS] = opened * past->with_threats[index] / 8;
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
                          const lessons *past, const node *child, int f[FEATURES])
{
    describe_cell(w, &n->p, past, child->move, f);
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
INLINE void rate_moves(const worker *w, const node *n, const lessons *past, node **open, int size)
{
    const geometry *const g = constant(&w->g);
    const units *const weights = w->s->network->weights[network_set(n->threshold, n->p.left)];
    const order_context view = order_context_of(g, &n->p);
    int f[FEATURES];
    unit_sums common = {0};
    describe_position(g, n, &view, size, f);
    add_features(&common, weights, f, 0, FIRST_MOVE_FEATURE);
    for (int i = 0; i < size; i++) {
        unit_sums sums = common;
        describe_move(w, n, &view, past, open[i], f);
        add_features(&sums, weights, f, FIRST_MOVE_FEATURE, FEATURES);
        open[i]->promise = rating(&sums);
    }
}

#endif
