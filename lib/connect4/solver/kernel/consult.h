/* Asks the policy about the moves of a large node. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_CONSULT_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_CONSULT_H

#include "connect4/solver/policy_layers.h"
#include "node.h"

#include <limits.h>

/* By how much the best promise of several children leads the next. */
INLINE int lead_among(node *const *open, int size)
{
    int best = open[0]->promise;
    int next = INT_MIN;
    for (int i = 1; i < size; i++) {
        const int lesser = open[i]->promise < best ? open[i]->promise : best;
        best = open[i]->promise > best ? open[i]->promise : best;
        next = lesser > next ? lesser : next;
    }
    return best - next;
}

/* Whether a node is likely to repay the policy's time. It needs more plies to go on a wide board;
 * many more on a tall one, where the bounds spare most of the upper rows; and more, the surer the
 * network is, which mostly means that the table knows much of the way. */
INLINE bool is_worth_the_policy(const worker *w, const node *n, node *const *open, int size)
{
    enum { LEAD_PER_PLY = 100 };
    const geometry *const g = constant(&w->g);
    const int tallness = g->rows - w->rehearsal.lift - 6;
    const int spare = plies_to_go(n) - 20 - g->columns - (tallness > 0 ? 4 * tallness : 0);
    return spare >= 0 && spare >= lead_among(open, size) / LEAD_PER_PLY;
}

INLINE policy_view policy_view_of(const geometry *g, const node *n, node *const *open, int size)
{
    const position *const p = &n->p;
    const stakes live = stakes_of(g, p);
    policy_view view = {.empty = p->empty,
                        .discs = {p->mover, p->waiter},
                        .threats = {p->mover_threats, p->waiter_threats},
                        .columns = g->columns,
                        .rows = g->rows,
                        .threshold = n->threshold};
    for (int direction = FALLING; direction < DIRECTIONS; direction++) {
        view.lines[0][direction - FALLING] = lane(live.mover_lines, direction);
        view.lines[1][direction - FALLING] = lane(live.waiter_lines, direction);
    }
    for (int i = 0; i < size; i++)
        view.open |= open[i]->move;
    return view;
}

INLINE int column_of(const geometry *g, const node *child)
{
    return first_index(child->move) / (g->rows + 1);
}

/* No sensible rating is near the limit, which keeps any other within an int. */
INLINE int as_promise(float rating)
{
    return rating > -1000 && rating < 1000 ? (int)(NETWORK_SCALE * rating) : 0;
}

/* Adds the policy's ratings to the promises. Half of the network's stay, for their history.
 * Not inlined, or every node would have its arrays on the stack. */
static __attribute__((noinline)) void consult_policy(const worker *w, const node *n, node **open,
                                                     int size)
{
    const geometry *const g = constant(&w->g);
    const policy *const p = w->s->policy;
    const policy_view view = policy_view_of(g, n, open, size);
    cell_graph graph;
    cell_state states[DJ_MAX_CELLS];
    messages m;
    dji_policy_graph(&view, &graph);
    embed(p, &graph, states);
#pragma GCC unroll 1
    for (int i = 0; i < POLICY_LAYERS; i++)
        run_layer(&p->layers[i], &graph, states, &m);
    for (int i = 0; i < size; i++) {
        const octet *const state = states[graph.feet[column_of(g, open[i])]];
        open[i]->promise = open[i]->promise / 2 + as_promise(read_out(p->rating, state));
    }
}

#endif
