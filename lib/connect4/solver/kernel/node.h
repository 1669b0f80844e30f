/* A node of the search, and all that can be learnt about its children without searching them. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_NODE_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_NODE_H

#include "connect4/book/book.h"
#include "connect4/solver/search.h"
#include "defence.h"
#include "key.h"

enum { KEY_WORDS = 2 * KERNEL_WORDS, MOST_MOVES = KERNEL_STANDARD ? 7 : DJ_MAX_COLUMNS };

/* A question about a position, and what is known of its answer. */
typedef struct node {
    position p;
    cells move;    /* the parent's move that led here */
    cells threats; /* the threats that it left its maker */
    cells last;    /* the last move played, which may have been forced */
    cells idle;
    table_key key;
    struct node *parent;
    uint64_t proof_size; /* in nodes, as if no two lines met. Only the order depends on it */
    int threshold;
    int lower;
    int upper;
    int sign; /* 1 if the mover is the parent's mover, which forced moves can bring about, or -1 */
    int promise;
    bool begun;  /* the table says that a search of it is under way, or was cut short */
    bool sketch; /* it is part of a sketch, so that its bounds may be false */
} node;

/* A cheaper search, by which rehearse.h orders moves. */
typedef struct {
    int lift;            /* how many rows the discs have been raised by; 0 in the real game */
    uint64_t last_node;  /* the count of nodes at which to give up, */
    const node *limited; /* and the node to abandon then */
} rehearsal;

#define NO_LIMIT UINT64_MAX

typedef struct {
    geometry g;
    search *s;
    /* A node on the path whose answer is no longer needed. All below it return, storing nothing. */
    const node *abandoned;
    node stop; /* stands above the root, for abandoning everything */
    rehearsal rehearsal;
    uint64_t renewed; /* the count of nodes when the whole path was last marked as begun */
} worker;

INLINE bool is_answered(const node *n)
{
    return n->lower >= n->threshold || n->upper < n->threshold;
}

/* The bound that answers a node's question. */
INLINE int answer(const node *n)
{
    assert(is_answered(n));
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

/* Whether a shorter game may stand for a node's. It would move a deadline, and a book would not see
 * that cells are missing. */
INLINE bool may_drop_cells(const worker *w, const node *n)
{
    return (n->threshold == 0 || n->threshold == 1) && n->p.left < w->s->book_left;
}

/* Makes an open node's key and starts to fetch its entry. A shorter game may answer it instead. */
static void prepare(const worker *w, node *n)
{
    const geometry *const g = constant(&w->g);
    stakes live = stakes_of(g, &n->p);
    while (may_drop_cells(w, n) && drop_idle_pairs(g, &n->p, &live)) {
        settle(g, w->s, n);
        if (is_answered(n))
            return;
        live = stakes_of(g, &n->p);
    }
    n->idle = make_key(g, &n->p, &live, &n->key);
    table_mix(&n->key, KEY_WORDS);
    const char *const bucket = (const char *)table_bucket_at(w->s->table, &n->key, KEY_WORDS);
    for (size_t line = 0; line < table_bucket_size(KEY_WORDS); line += 64)
        __builtin_prefetch(bucket + line);
}

/* To a sketch, what is already proved costs nothing. */
INLINE void look_up(const worker *w, node *n)
{
    const uint64_t size =
        table_narrow(w->s->table, &n->key, KEY_WORDS, n->sketch, &n->lower, &n->upper);
    n->begun = size & TABLE_BEGUN;
    if (is_answered(n))
        n->proof_size = n->sketch && !(size & TABLE_SKETCH) ? 1 : size & ~TABLE_FLAGS;
}

INLINE void store(const worker *w, const node *n, uint64_t size)
{
    table_store(w->s->table, &n->key, KEY_WORDS, n->lower, n->upper,
                size | (n->sketch ? TABLE_SKETCH : 0));
}

/* Looks for a strategy of the waiter's that answers a node's question. */
static void bound_by_strategy(const worker *w, node *n)
{
    const geometry *const g = constant(&w->g);
    int bound = follow_bound(g, &n->p, n->threshold);
    /* To hold a draw with an even number of cells left, following up is the better of the two. */
    if (bound == NO_BOUND && n->threshold > 1 - (n->p.left & 1))
        bound = defence_bound(g, &n->p, n->threshold);
    n->upper = bound < n->upper ? bound : n->upper;
}

/* Takes a child's answer into *best, and says whether it reaches the parent's threshold. */
INLINE bool take(node *parent, const node *child, int *best)
{
    const int score = child->sign * answer(child);
    *best = score > *best ? score : *best;
    const bool answers = score >= parent->threshold;
    parent->proof_size = child->proof_size + (answers ? 1 : parent->proof_size);
    return answers;
}

INLINE void make_child(const worker *w, node *n, cells move, node *child)
{
    child->move = child->last = move;
    child->p = after(constant(&w->g), &n->p, move);
    child->threats = child->p.waiter_threats;
    child->threshold = 1 - n->threshold;
    child->sign = -1;
    child->parent = n;
    child->sketch = n->sketch;
    child->proof_size = 0;
    settle(constant(&w->g), w->s, child);
    if (!is_answered(child))
        bound_by_strategy(w, child);
}

/* Makes the children of `n` and answers those that need no search. Returns how many are left in
 * `open`, which is none if one of the others has answered `n`. That is so for half of all nodes,
 * mostly by a bound, so the likeliest moves come first and no key is made until all have failed. */
INLINE int expand(worker *w, node *n, node *children, node **open, int *best)
{
    assert(!is_answered(n) && all_but_first(n->p.moves));
    n->proof_size = 1;
    /* One idle column is as good as another. */
    cells moves = n->p.moves ^ all_but_first(n->p.moves & n->idle);
    experience *const past = &w->s->past;
    uint8_t *const killer = &past->killers[n->p.left];
    uint8_t *const counter = &past->countermoves[n->p.left & 1][n->last ? first_index(n->last) : 0];
    const cells likeliest = (cells)1 << *counter;
    const cells likely = (cells)1 << *killer | n->last << 1;
    int made = 0;
    for (cells next = moves & (moves & likeliest ? likeliest : likely); moves;
         next = moves & likely) {
        const cells move = first(next ? next : moves);
        moves ^= move;
        make_child(w, n, move, &children[made]);
        if (!is_answered(&children[made])) {
            made++;
        } else if (take(n, &children[made], best)) {
            *counter = *killer = (uint8_t)first_index(move);
            return 0;
        }
    }
    for (int i = 0; i < made; i++)
        prepare(w, &children[i]);
    int kept = 0;
    for (int i = 0; i < made; i++) {
        node *const child = &children[i];
        if (!is_answered(child))
            look_up(w, child);
        if (!is_answered(child))
            open[kept++] = child;
        else if (take(n, child, best))
            return 0;
    }
    return kept;
}

/* Gives a node the answer that its children gave, and stores it. */
INLINE void conclude(const worker *w, node *n, int best)
{
    *(best >= n->threshold ? &n->lower : &n->upper) = best;
    store(w, n, n->proof_size);
}

/* Swaps the most promising of some children to the front, and returns it. */
INLINE node *most_promising(node **open, int size)
{
    int best = 0;
    int most = open[0]->promise;
    for (int i = 1; i < size; i++) {
        best = open[i]->promise > most ? i : best;
        most = open[i]->promise > most ? open[i]->promise : most;
    }
    node *const chosen = open[best];
    open[best] = open[0];
    return open[0] = chosen;
}

INLINE int plies_to_go(const node *n)
{
    return plies_to_deadline(&n->p, n->threshold);
}

#endif
