/* The search itself: is a position's score at least a threshold? This one source is compiled once
 * for each variant, as cells.h describes. */
#include "connect4/solver/team.h"
#include "order.h"
#include "probe.h"

#include <limits.h>

/* Threads look out for each other in the first SHARED_LEVELS of a search, and in any node with at
 * least ALWAYS_SHARED plies to go; in smaller ones, passing marks between cores costs more than it
 * saves. They part company only with at most SPLIT_PLIES to go: two large siblings searched at once
 * find different proofs, where in turn the second would have reused the first's. */
enum { SHARED_LEVELS = 10, ALWAYS_SHARED = 24, SPLIT_PLIES = 34 };

INLINE bool is_shared(const worker *w, const node *n)
{
    return w->s->team && plies_to_go(n) >= w->shared_plies;
}

/* Threads learn different orders, and two that tried different moves first would prove the same
 * thing twice. So a child that another thread is in comes before all others. */
INLINE void sort_by_promise(worker *w, const node *n, const lessons *past, node **open, int size)
{
    rate_moves(w, n, past, open, size);
    if (plies_to_go(n) >= PROBED_PLIES)
        probe_moves(w, open, size);
    for (int i = 0; i < size; i++) {
        node *const child = open[i];
        if (is_shared(w, n) && team_is_in(w->s->team, child->key.words[0]))
            child->promise = INT_MAX;
        int place = i;
        for (; place > 0 && open[place - 1]->promise < child->promise; place--)
            open[place] = open[place - 1];
        open[place] = child;
    }
}

/* Sees whether the search must stop, or another thread has answered a node on the way to `n`. */
static void poll(worker *w, node *n)
{
    if (!dji_search_poll(w->s)) {
        w->abandoned = &w->stop;
        return;
    }
    for (; n && w->s->team; n = n->parent)
        if (is_shared(w, n)) {
            look_up(w, n);
            if (is_answered(n))
                w->abandoned = n;
        }
}

static void search_node(worker *w, node *n);

/* Searches a child, which the team, if it is `sharing` the parent, may see and may answer first. */
INLINE void search_child(worker *w, node *child, bool sharing)
{
    if (sharing)
        team_enter(w->s->team, child->key.words[0]);
    search_node(w, child);
    if (sharing)
        team_leave(w->s->team, child->key.words[0]);
    if (w->abandoned == child)
        w->abandoned = NULL;
}

/* Searches the open children in order, until one answers `n`. In a team, a child that another
 * thread is in goes to the back of the queue once. The first child never does: it usually answers
 * the question alone, so the threads had better go into it together. */
INLINE void search_children(worker *w, node *n, node **queue, int size, int *best)
{
    const int first_round = size;
    const lessons past = lessons_for(w->s, &n->p, n->last);
    if (size > 1)
        sort_by_promise(w, n, &past, queue, size);
    const bool sharing = is_shared(w, n);
    const bool splitting = sharing && plies_to_go(n) <= SPLIT_PLIES;
    for (int i = 0; i < size; i++) {
        node *const child = queue[i];
        if (i > 0 && !is_answered(child))
            look_up(w, child);
        if (!is_answered(child)) {
            if (splitting && i > 0 && i < first_round &&
                team_is_in(w->s->team, child->key.words[0])) {
                queue[size++] = child;
                continue;
            }
            search_child(w, child, sharing);
            if (w->abandoned)
                return;
        }
        if (take(n, child, best)) {
            for (int j = 0; j <= i && size > 1; j++)
                learn(&past, queue[j]->move, j == i);
            return;
        }
    }
}

/* Answers an open node, unless it or a node above it is abandoned meanwhile. */
static void search_node(worker *w, node *n)
{
    search *const s = w->s;
    const uint64_t nodes_before = s->nodes++;
    if (nodes_before >= s->next_poll) {
        poll(w, n);
        if (w->abandoned)
            return;
    }

    node children[MOST_MOVES];
    node *queue[2 * MOST_MOVES];
    int best = n->lower;
    const int open = expand(w, n, children, queue, &best);
    if (open > 0)
        search_children(w, n, queue, open, &best);
    if (!w->abandoned)
        conclude(w, n, best, s->nodes - nodes_before);
}

bool KERNEL_NAME(search *s, const question *asked, int *bound)
{
    const board_shape *const shape = s->shape;
    worker w;
    w.g = (geometry)GEOMETRY(shape->columns, shape->rows, (cells)shape->bottom);
    w.s = s;
    w.abandoned = NULL;

    node root;
    root.p = position_of(constant(&w.g), (cells)asked->mover, (cells)asked->waiter);
    root.threshold = asked->threshold;
    root.last = 0;
    root.sign = 1;
    root.parent = NULL;
    const int last_level = plies_to_go(&root) - SHARED_LEVELS;
    w.shared_plies = last_level < ALWAYS_SHARED ? last_level : ALWAYS_SHARED;
    if (root.p.mover_threats & lowest(root.p.empty))
        root.lower = root.upper = win_score(root.p.left);
    else
        prepare(&w, &root);
    if (!is_answered(&root))
        look_up(&w, &root);
    if (!is_answered(&root))
        bound_by_strategy(&w, &root);
    if (!is_answered(&root))
        search_node(&w, &root);
    if (w.abandoned == &w.stop)
        return false;
    *bound = root.sign * answer(&root);
    return true;
}
