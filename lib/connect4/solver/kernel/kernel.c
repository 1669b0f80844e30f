/* The search itself: is a position's score at least a threshold? This one source is compiled once
 * for each variant, as cells.h describes. */
#include "order.h"

#include <limits.h>
#include <string.h>

/* Threads look out for each other in the first SHARED_LEVELS of a search, and in any node with at
 * least ALWAYS_SHARED plies to go; in smaller ones, passing marks between cores costs more than it
 * saves. They part company only with at most SPLIT_PLIES to go: two large siblings searched at once
 * find different proofs, where in turn the second would have reused the first's. */
enum { SHARED_LEVELS = 10, ALWAYS_SHARED = 24, SPLIT_PLIES = 34 };

INLINE bool is_shared(const worker *w, const node *n)
{
    return w->s->team && plies_to_go(n) >= w->shared_plies;
}

/* Sees whether the search or a rehearsal must stop, or another thread has answered a node on the
 * way to `n`. */
static void poll(worker *w, node *n)
{
    if (!dji_search_poll(w->s)) {
        w->abandoned = &w->stop;
        return;
    }
    if (w->s->nodes >= w->rehearsal.last_node)
        w->abandoned = w->rehearsal.limited;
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

/* Does all for a node that needs no search. Its mover may have a win in one. */
INLINE void begin(const worker *w, node *n)
{
    if (n->p.mover_threats & lowest(n->p.empty))
        n->lower = n->upper = win_score(n->p.left);
    else
        prepare(w, n);
    if (!is_answered(n))
        look_up(w, n);
    if (!is_answered(n))
        bound_by_strategy(w, n);
}

/* A rehearsal tries a move on a board two rows lower. That takes about a tenth of the nodes, and on
 * a tall board a move that wins cheaply there mostly does so here too. */
enum {
    TALL_ROWS = 7,
    REHEARSED_CELLS = 32, /* empty ones, */
    LOW_CELLS = 3,        /* of which so many lie under */
    HIGH_ROWS = 4,        /* so many rows */
    RIVALLED_SIZE = 200,  /* a smaller proof is good enough */
};

INLINE bool is_rehearsed(const worker *w, const node *n)
{
    const geometry *const g = constant(&w->g);
    return g->rows >= TALL_ROWS && n->p.left >= REHEARSED_CELLS && may_drop_cells(w, n) &&
           count(n->p.empty & ~top_rows(g, HIGH_ROWS)) >= LOW_CELLS;
}

/* The same position on a board two rows lower: the discs are raised, and the cells under them are
 * nobody's. A column with one empty cell keeps it, so that the zugzwang stays as it was. */
INLINE position lowered(const geometry *g, const position *p)
{
    const cells kept = g->all & ~top_rows(g, 2);
    const cells empty = (p->empty & kept) << 2 | (lowest(p->empty) & top_rows(g, 1));
    return position_in(g, (p->mover & kept) << 2 & ~empty, (p->waiter & kept) << 2 & ~empty, empty);
}

/* The size of the proof that a child answers its parent on a lower board. UINT64_MAX if it does
 * not, or if that is not known when the count of nodes reaches `last_node`. */
static uint64_t rehearse(worker *w, const node *child, uint64_t last_node)
{
    const geometry *const g = constant(&w->g);
    node n = {.p = lowered(g, &child->p),
              .last = (child->last & ~top_rows(g, 2)) << 2,
              .parent = child->parent,
              .threshold = child->threshold,
              .sign = child->sign};
    begin(w, &n);
    if (!is_answered(&n)) {
        const rehearsal outer = w->rehearsal;
        if (last_node < outer.last_node)
            w->rehearsal = (rehearsal){.last_node = last_node, .limited = &n};
        w->rehearsal.lift = outer.lift + 2;
        search_child(w, &n, false);
        w->rehearsal = outer;
    }
    return is_answered(&n) && n.sign * answer(&n) >= n.parent->threshold ? n.proof_size
                                                                         : UINT64_MAX;
}

/* The child with the smallest proof on a lower board. A rival of the best so far gets a quarter of
 * that size to the power 4/5, since the table spares what a tree would repeat. */
static int rehearse_moves(worker *w, node **open, int size)
{
    uint64_t least = UINT64_MAX;
    int best = 0;
    for (int i = 0; i < size && least >= RIVALLED_SIZE && !w->abandoned; i++) {
        const uint64_t nodes = UINT64_C(1) << ((64 - __builtin_clzll(least)) * 4 / 5 - 2);
        const uint64_t proof =
            rehearse(w, open[i], least == UINT64_MAX ? least : w->s->nodes + nodes);
        if (proof < least - least / 4) {
            least = proof;
            best = i;
        }
    }
    return best;
}

/* A search that is resumed must choose as it did before, or the work is lost. So the choice stands
 * in the table, as a proof too large to be real, until that child is answered. */
static int first_choice(worker *w, node **open, int size)
{
    table *const t = w->s->table;
    for (int i = 0; i < size; i++)
        if (table_narrow(t, &open[i]->key, KEY_WORDS, &open[i]->lower, &open[i]->upper) >> 63)
            return i;
    const int best = rehearse_moves(w, open, size);
    const node *const child = open[best];
    if (!w->abandoned && w->rehearsal.last_node == UINT64_MAX)
        table_store(t, &child->key, KEY_WORDS, child->lower, child->upper, UINT64_MAX);
    return best;
}

/* Threads learn different orders, and two that tried different moves first would prove the same
 * thing twice. So a child that another thread is in comes before all others. */
INLINE void sort_by_promise(worker *w, const node *n, const lessons *past, node **open, int size)
{
    rate_moves(w, n, past, open, size);
    for (int i = 0; i < size; i++) {
        node *const child = open[i];
        if (is_shared(w, n) && team_is_in(w->s->team, child->key.words[0]))
            child->promise = INT_MAX;
        int place = i;
        for (; place > 0 && open[place - 1]->promise < child->promise; place--)
            open[place] = open[place - 1];
        open[place] = child;
    }
    if (!is_rehearsed(w, n) || open[0]->promise == INT_MAX)
        return;
    int place = first_choice(w, open, size);
    node *const chosen = open[place];
    for (; place > 0; place--)
        open[place] = open[place - 1];
    open[0] = chosen;
}

/* Searches the open children in order, until one answers `n`. In a team, a child that another
 * thread is in goes to the back of the queue once. The first child never does: it usually answers
 * the question alone, so the threads had better go into it together. */
INLINE void search_children(worker *w, node *n, node **queue, int size, int *best)
{
    const int first_round = size;
    const lessons past = lessons_for(w, n);
    if (size > 1)
        sort_by_promise(w, n, &past, queue, size);
    const bool sharing = is_shared(w, n);
    const bool splitting = sharing && plies_to_go(n) <= SPLIT_PLIES;
    for (int i = 0; i < size && !w->abandoned; i++) {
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
                learn(w, &past, queue[j]->move, j == i);
            return;
        }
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
    node *queue[2 * MOST_MOVES];
    int best = n->lower;
    const int open = expand(w, n, children, queue, &best);
    if (open > 0)
        search_children(w, n, queue, open, &best);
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
    w.rehearsal = (rehearsal){.last_node = UINT64_MAX};

    node root;
    root.p = position_of(constant(&w.g), (cells)asked->mover, (cells)asked->waiter);
    root.threshold = asked->threshold;
    root.last = 0;
    root.sign = 1;
    root.parent = NULL;
    memset(w.killers, 0, (size_t)(root.p.left + 1) * sizeof *w.killers);
    const int last_level = plies_to_go(&root) - SHARED_LEVELS;
    w.shared_plies = last_level < ALWAYS_SHARED ? last_level : ALWAYS_SHARED;
    begin(&w, &root);
    if (!is_answered(&root))
        search_node(&w, &root);
    if (w.abandoned == &w.stop)
        return false;
    *bound = root.sign * answer(&root);
    return true;
}
