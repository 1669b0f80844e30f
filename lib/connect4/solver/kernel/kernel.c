/* The search itself: is a position's score at least a threshold? This one source is compiled once
 * for each variant, as cells.h describes. */
#include "connect4/book/book.h"
#include "connect4/solver/team.h"
#include "defence.h"
#include "key.h"
#include "order.h"

#include <limits.h>

enum { KEY_WORDS = 2 * KERNEL_WORDS, MOST_MOVES = KERNEL_STANDARD ? 7 : DJ_MAX_COLUMNS };

/* Threads look out for each other in the first SHARED_LEVELS of a search, and in any node with at
 * least ALWAYS_SHARED plies to go; in smaller ones, passing marks between cores costs more than it
 * saves. They part company only with at most SPLIT_PLIES to go: two large siblings searched at once
 * find different proofs, where in turn the second would have reused the first's. */
enum { SHARED_LEVELS = 10, ALWAYS_SHARED = 24, SPLIT_PLIES = 34 };

/* A question about a position, and what is known of its answer. */
typedef struct node {
    position p;
    cells move;    /* the parent's move that led here */
    cells threats; /* the threats that it left its maker */
    cells last;    /* the last move played, which may have been forced */
    cells idle;
    table_key key;
    struct node *parent;
    int threshold;
    int lower;
    int upper;
    int sign; /* 1 if the mover is the parent's mover, which forced moves can bring about, or -1 */
    int promise;
} node;

typedef struct {
    geometry g;
    search *s;
    int shared_plies;
    /* A node on the path whose answer is no longer needed. All below it return, storing nothing. */
    const node *abandoned;
    node stop; /* stands above the root, for abandoning everything */
} worker;

INLINE bool is_answered(const node *n)
{
    return n->lower >= n->threshold || n->upper < n->threshold;
}

/* The bound that answers a node's question. */
INLINE int answer(const node *n)
{
    return n->lower >= n->threshold ? n->lower : n->upper;
}

/* Turns a node's question into the same one for the other side, as it must be after a move. */
INLINE void change_sides(node *n)
{
    n->sign = -n->sign;
    n->threshold = 1 - n->threshold;
}

INLINE bool is_in_book(const search *s, node *n)
{
    if (n->p.left < s->book_left)
        return false;
    const int score = dji_book_find(s->book, n->p.mover, n->p.waiter);
    if (score == DJ_NO_SCORE)
        return false;
    n->lower = n->upper = score;
    return true;
}

/* Bounds the score by how soon either side could win, and plays out forced moves. The book is asked
 * before each of them, since the position after it may lie beyond the book. */
INLINE void settle(const geometry *g, const search *s, node *n)
{
    position *const p = &n->p;
    for (;;) {
        if (!p->moves || p->left <= 2) {
            n->lower = n->upper = p->moves ? 0 : -win_score(p->left - 1);
            return;
        }
        n->lower = -win_score(p->left - 3);
        n->upper = win_score(p->left - 2);
        if (is_answered(n) || is_in_book(s, n) || all_but_first(p->moves))
            return;
        n->last = p->moves;
        *p = after(g, p, p->moves);
        change_sides(n);
    }
}

INLINE void lower_upper_bound(node *n, int bound)
{
    n->upper = bound < n->upper ? bound : n->upper;
}

/* Does all that is quick for a new node, and if that leaves it open starts to fetch its entry. */
INLINE void prepare(const worker *w, node *n)
{
    const geometry *const g = constant(&w->g);
    settle(g, w->s, n);
    if (is_answered(n))
        return;
    lower_upper_bound(n, follow_bound(g, &n->p, n->threshold));
    if (is_answered(n))
        return;
    n->idle = make_key(g, &n->p, &n->key);
    table_mix(&n->key, KEY_WORDS);
    const char *const bucket = (const char *)table_bucket_at(w->s->table, &n->key, KEY_WORDS);
    for (size_t line = 0; line < table_bucket_size(KEY_WORDS); line += 64)
        __builtin_prefetch(bucket + line);
}

INLINE void look_up(const worker *w, node *n)
{
    table_narrow(w->s->table, &n->key, KEY_WORDS, &n->lower, &n->upper);
}

INLINE void defend(const worker *w, node *n)
{
    if (n->threshold > 0)
        lower_upper_bound(n, defence_bound(constant(&w->g), &n->p, n->threshold));
}

/* Takes a child's answer into *best, and says whether it reaches the parent's threshold. */
INLINE bool take(const node *parent, const node *child, int *best)
{
    const int score = child->sign * answer(child);
    *best = score > *best ? score : *best;
    return score >= parent->threshold;
}

/* Makes the children of `n` and answers those that need no search. Returns how many are left in
 * `open`, which is none if one of the others has answered `n`. */
INLINE int expand(const worker *w, node *n, node *children, node **open, int *best)
{
    const geometry *const g = constant(&w->g);
    int made = 0;
    /* One idle column is as good as another. */
    for (cells moves = n->p.moves ^ all_but_first(n->p.moves & n->idle); moves;
         moves = all_but_first(moves)) {
        node *const child = &children[made];
        child->move = child->last = first(moves);
        child->p = after(g, &n->p, child->move);
        child->threats = child->p.waiter_threats;
        child->threshold = 1 - n->threshold;
        child->sign = -1;
        child->parent = n;
        prepare(w, child);
        if (!is_answered(child))
            made++;
        else if (take(n, child, best))
            return 0;
    }
    /* The dearer bound comes first, which gives the entries time to arrive. */
    for (int i = 0; i < made && n->threshold <= 0; i++) {
        defend(w, &children[i]);
        if (is_answered(&children[i]) && take(n, &children[i], best))
            return 0;
    }
    int kept = 0;
    for (int i = 0; i < made; i++) {
        node *const child = &children[i];
        look_up(w, child);
        if (n->threshold > 0 && !is_answered(child))
            defend(w, child);
        if (!is_answered(child))
            open[kept++] = child;
        else if (take(n, child, best))
            return 0;
    }
    return kept;
}

/* The number of plies to the deadline that a node's question sets. */
INLINE int plies_to_go(const node *n)
{
    return n->p.left - 2 * (n->threshold > 0 ? n->threshold - 1 : -n->threshold);
}

INLINE bool is_shared(const worker *w, const node *n)
{
    return w->s->team && plies_to_go(n) >= w->shared_plies;
}

/* Threads learn different orders, and two that tried different moves first would prove the same
 * thing twice. So a child that another thread is in comes before all others. */
INLINE void sort_by_promise(const worker *w, const node *n, const lessons *past, node **open,
                            int size)
{
    const geometry *const g = constant(&w->g);
    const order_context view = order_context_of(g, &n->p, w->s->weights, n->threshold);
    for (int i = 0; i < size; i++) {
        node *const child = open[i];
        child->promise = promise(g, &n->p, &view, past, w->s->shape, child->move, child->threats);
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
        if (i > 0)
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
    if (w->abandoned)
        return;

    if (best >= n->threshold)
        n->lower = best;
    else
        n->upper = best;
    table_store(s->table, &n->key, KEY_WORDS, n->lower, n->upper, s->nodes - nodes_before);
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
        search_node(&w, &root);
    *bound = root.sign * answer(&root);
    return w.abandoned != &w.stop;
}
