/* The history heuristic: the move that answered a question tends to answer the next one that is
 * like it. Choosing it again also leads to positions that the table has. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_HISTORY_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_HISTORY_H

#include "node.h"

/* A context is a part of a position, and those that share it share a record of how their moves
 * fared. The first are so broad that they must learn more slowly. */
enum { CONTEXTS = 6, BROAD_CONTEXTS = 2 };

typedef struct {
    move_ratings *records[CONTEXTS];
} lessons;

INLINE uint64_t folded(cells set)
{
    return word_of(set, 0) + 0x9FB21C651E98DF25 * word_of(set, 1);
}

/* The hashes of records may collide. A rehearsal shares those of the real game. */
INLINE move_ratings *record_for(const worker *w, const node *n, int context, cells a, cells b)
{
    const int lift = w->rehearsal.lift;
    const uint64_t hash =
        folded(a >> lift) * 0x9E3779B97F4A7C15 + folded(b >> lift) * 0xC2B2AE3D27D4EB4F;
    const int kind = NETWORK_SETS * context + network_set(n->threshold, n->p.left);
    experience *const past = &w->s->past;
    const size_t index = (size_t)(hash >> (64 - HISTORY_BITS)) ^ (size_t)kind;
    return &past->history[index & (past->history_size - 1)];
}

/* `halves` are the mover's live lines that have two discs. */
INLINE lessons lessons_for(const worker *w, const node *n, lanes halves)
{
    const geometry *const g = constant(&w->g);
    const position *const p = &n->p;
    const cells paired = p->mover & cells_of(g, without(halves, vertical(g->all)));
    const cells left = g->all >> g->columns / 2 * (g->rows + 1);
    const cells right = g->all << g->columns / 2 * (g->rows + 1);
    return (lessons){{
        record_for(w, n, 0, n->last, 0),
        record_for(w, n, 1, p->mover_threats, p->waiter_threats),
        record_for(w, n, 2, p->mover, 0),
        record_for(w, n, 3, paired, 0),
        record_for(w, n, 4, p->mover & left, p->waiter & left),
        record_for(w, n, 5, p->mover & right, p->waiter & right),
    }};
}

/* What the records say of each move, on the scale of the network's other features. */
INLINE move_ratings sum_of(const lessons *past)
{
    move_ratings sum = {0};
    for (int i = 0; i < CONTEXTS; i++)
        sum += *past->records[i];
    return sum >> 8;
}

INLINE int slot_of(const worker *w, const node *child)
{
    return w->s->shape->slot[first_index(child->move)];
}

/* What a move's rating is drawn towards. To answer after others have failed is the most telling. */
enum { FAILED = -1900, UNTRIED = -250, ANSWERED_FIRST = 1000, ANSWERED_LATER = 2200 };

/* Notes that the first `failed` open children did not answer their parent, and the next did. */
INLINE void learn(const worker *w, const lessons *past, node *const *open, int size, int failed)
{
    const move_ratings slots = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const int answered = failed ? ANSWERED_LATER : ANSWERED_FIRST;
    move_ratings concerned = {0};
    move_ratings goals = {0};
    for (int i = 0; i < size; i++) {
        const move_ratings here = slots == (int16_t)slot_of(w, open[i]);
        concerned |= here;
        goals += here & (int16_t)(i < failed ? FAILED : i == failed ? answered : UNTRIED);
    }
    for (int i = 0; i < CONTEXTS; i++)
        *past->records[i] +=
            (goals - *past->records[i]) >> (i < BROAD_CONTEXTS ? 3 : 2) & concerned;
}

#endif
