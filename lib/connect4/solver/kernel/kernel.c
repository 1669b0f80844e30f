/* The search itself: is a position's score at least a threshold? This one source is compiled once
 * for each variant, as cells.h describes. */
#include "consult.h"
#include "order.h"
#include "rehearse.h"

#include <limits.h>

/* Tells the table that a node is begun, with a size that keeps it there. Other threads go by that.
 * So does a search that is resumed, which has another history, and would lose its work if it chose
 * other moves. A mark is only a hint: it may come late, and may outlast the search. */
static void mark_as_begun(const worker *w, node *n)
{
    if (w->rehearsal.last_node != NO_LIMIT) /* a rival that is given up is not to be resumed */
        return;
    store(w, n, UINT64_C(1) << n->p.left / 2 | TABLE_BEGUN);
    n->begun = true;
}

/* Marks the nodes on the way to `n`. Entries age, so now and then it marks them all again. */
static void mark_path(worker *w, node *n)
{
    enum { RENEWAL_NODES = 1 << 16 };
    const bool renewing = w->s->nodes - w->renewed >= RENEWAL_NODES;
    if (renewing)
        w->renewed = w->s->nodes;
    for (; n; n = n->parent)
        if (renewing || !n->begun)
            mark_as_begun(w, n);
}

/* Sees whether the search or a rehearsal must stop, or another thread has answered a node on the
 * way to `n`. */
static void poll(worker *w, node *n)
{
    if (w->s->nodes >= w->rehearsal.last_node)
        w->abandoned = w->rehearsal.limited;
    for (node *on_the_way = n; on_the_way && w->s->team; on_the_way = on_the_way->parent) {
        look_up(w, on_the_way);
        if (is_answered(on_the_way))
            w->abandoned = on_the_way;
    }
    if (!w->abandoned)
        mark_path(w, n);
    if (!dji_search_poll(w->s))
        w->abandoned = &w->stop;
}

/* Does all for a node that needs no search. Its mover may have a win in one. */
static void begin(const worker *w, node *n)
{
    n->proof_size = 0;
    if (n->p.mover_threats & lowest(n->p.empty))
        n->lower = n->upper = win_score(n->p.left);
    else
        settle(constant(&w->g), w->s, n);
    if (!is_answered(n))
        prepare(w, n);
    if (!is_answered(n))
        look_up(w, n);
    if (!is_answered(n))
        bound_by_strategy(w, n);
}

static void search_node(worker *w, node *n);

/* Searches a child, which another thread may answer first. */
INLINE void search_child(worker *w, node *child)
{
    search_node(w, child);
    if (w->abandoned == child)
        w->abandoned = NULL;
}

/* The most promising child that is begun, or NULL. Two threads that tried different moves first
 * would prove the same thing twice. */
INLINE node *child_in_hand(node *const *open, int size)
{
    node *best = NULL;
    for (int i = 0; i < size; i++)
        if (open[i]->begun && (!best || open[i]->promise > best->promise))
            best = open[i];
    return best;
}

/* The child that goes first whatever the network says, or NULL. */
INLINE node *first_choice(worker *w, const node *n, node **open, int size)
{
    node *chosen = child_in_hand(open, size);
    if (chosen || !is_rehearsed(w, n))
        return chosen;
    node *const best = rehearse_moves(w, open, size);
    for (int i = 0; i < size && w->s->team; i++) /* another thread may have chosen meanwhile */
        look_up(w, open[i]);
    chosen = child_in_hand(open, size);
    return chosen ? chosen : best;
}

enum { MARKED_PLIES = 18 };

/* Promises beyond any of the network's. */
enum { CHOSEN = INT_MAX, PUT_OFF = INT_MIN };

/* Sets the promises of several children, each time by dearer means if the node is worth them. */
INLINE lessons order_moves(worker *w, const node *n, node **open, int size)
{
    const lessons past = rate_moves(w, n, open, size);
    if (is_worth_the_policy(w, n, open, size))
        consult_policy(w, n, open, size);
    node *const chosen = first_choice(w, n, open, size);
    if (chosen)
        chosen->promise = CHOSEN;
    return past;
}

/* Searches the open children by their promise, until one answers `n`. The first usually does so
 * alone, so the threads of a team go into it together. They share out the later ones: one that is
 * begun is put off until last, and one with MARKED_PLIES to go is marked at once, or two threads
 * that came to it together would keep in step and do everything twice. */
INLINE void search_children(worker *w, node *n, node **open, int size, int *best)
{
    lessons past = {0};
    open[0]->promise = 0;
    if (size > 1)
        past = order_moves(w, n, open, size);
    const int width = narrow_down(n, open, size);
    for (int failed = 0; failed < width && !w->abandoned;) {
        node *const child = most_promising(open + failed, width - failed);
        if (failed > 0 && !is_answered(child))
            look_up(w, child);
        if (!is_answered(child)) {
            const bool sharing = failed > 0 && w->s->team;
            if (sharing && child->begun && child->promise != PUT_OFF) {
                child->promise = PUT_OFF;
                continue;
            }
            if (sharing && !child->begun && plies_to_go(child) >= MARKED_PLIES)
                mark_as_begun(w, child);
            search_child(w, child);
            if (w->abandoned)
                return;
        }
        if (take(n, child, best)) {
            if (size > 1)
                learn(w, &past, open, size, failed);
            return;
        }
        failed++;
    }
}

/* Answers an open node, unless it or a node above it is abandoned meanwhile. */
static void search_node(worker *w, node *n)
{
    if (w->s->nodes++ >= w->s->next_poll) {
        poll(w, n);
        if (w->abandoned)
            return;
    }

    node children[MOST_MOVES];
    node *open[MOST_MOVES];
    int best = n->lower;
    const int size = expand(w, n, children, open, &best);
    if (size > 0)
        search_children(w, n, open, size, &best);
    if (!w->abandoned)
        conclude(w, n, best);
}

bool KERNEL_NAME(search *s, const question *asked, int *bound)
{
    const board_shape *const shape = s->shape;
    worker w;
    w.g = (geometry)GEOMETRY(shape->columns, shape->rows, (cells)shape->bottom);
    w.s = s;
    w.abandoned = NULL;
    w.renewed = s->nodes;
    w.rehearsal = (rehearsal){.last_node = NO_LIMIT};

    node root;
    root.p = position_of(constant(&w.g), (cells)asked->mover, (cells)asked->waiter);
    root.threshold = asked->threshold;
    root.last = 0;
    root.sign = 1;
    root.parent = NULL;
    root.sketch = false;
    begin(&w, &root);
    if (!is_answered(&root))
        search_node(&w, &root);
    if (w.abandoned == &w.stop)
        return false;
    *bound = root.sign * answer(&root);
    return true;
}
