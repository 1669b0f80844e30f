/* Chooses the first move of a large node by rehearsing the likely ones. A rehearsal is a far
 * cheaper search, and a move that wins cheaply there mostly does so in the real game too.
 *
 * On a tall board it is played two rows lower, which takes about a tenth of the nodes. On a wide
 * one it is a sketch, in which each side tries only its few most promising moves. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_REHEARSE_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_REHEARSE_H

#include "node.h"

/* A rehearsal is a search, and so calls back to kernel.c. */
static void begin(const worker *w, node *n);
INLINE void search_child(worker *w, node *child);

enum {
    TALL_ROWS = 7,
    WIDE_COLUMNS = 8,
    REHEARSED_CELLS = 32, /* a node with fewer empty cells is not rehearsed */
    HIGH_ROWS = 4,        /* nor is one of a tall board, if under so many rows */
    LOW_CELLS = 3,        /* it has fewer than so many */
    RIVALLED_SIZE = 200,  /* a smaller proof is good enough */
    RIVALLED_LEAD = 500,  /* a move with so much less promise is no rival */
    BROAD_CELLS = 26,     /* with fewer empty, a sketch is narrower */
};

#define NO_PROOF UINT64_MAX

INLINE bool is_tall(const worker *w)
{
    return constant(&w->g)->rows >= TALL_ROWS;
}

INLINE bool is_rehearsed(const worker *w, const node *n)
{
    const geometry *const g = constant(&w->g);
    return n->p.left >= REHEARSED_CELLS && !n->sketch && may_drop_cells(w, n) &&
           (is_tall(w) ? count(n->p.empty & ~top_rows(g, HIGH_ROWS)) >= LOW_CELLS
                       : g->columns >= WIDE_COLUMNS);
}

/* Puts the open children that are to be searched first, and returns how many they are. */
INLINE int narrow_down(const node *n, node **open, int size)
{
    const int width = n->p.left < BROAD_CELLS ? 2 : 4;
    if (!n->sketch || size <= width)
        return size;
    for (int i = 0; i < width; i++)
        most_promising(open + i, size - i);
    return width;
}

/* Moves a node to a board two rows lower: the discs are raised, and the cells under them are
 * nobody's. A column with one empty cell keeps it, so that the zugzwang stays as it was. */
INLINE void lower_board(const geometry *g, node *n)
{
    const position *const p = &n->p;
    const cells kept = g->all & ~top_rows(g, 2);
    const cells empty = (p->empty & kept) << 2 | (lowest(p->empty) & top_rows(g, 1));
    n->p = position_in(g, (p->mover & kept) << 2 & ~empty, (p->waiter & kept) << 2 & ~empty, empty);
    n->last = (n->last & kept) << 2;
}

/* The size of the proof that a child answers its parent in a rehearsal. NO_PROOF if it does not,
 * or if that is not known when the count of nodes reaches `last_node`. */
static uint64_t rehearse(worker *w, const node *child, uint64_t last_node)
{
    node n = {.p = child->p,
              .last = child->last,
              .parent = child->parent,
              .threshold = child->threshold,
              .sign = child->sign,
              .sketch = !is_tall(w)};
    if (!n.sketch)
        lower_board(constant(&w->g), &n);
    begin(w, &n);
    if (!is_answered(&n)) {
        const rehearsal outer = w->rehearsal;
        if (last_node < outer.last_node)
            w->rehearsal = (rehearsal){.last_node = last_node, .limited = &n};
        w->rehearsal.lift = outer.lift + (n.sketch ? 0 : 2);
        search_child(w, &n);
        w->rehearsal = outer;
    }
    return is_answered(&n) && n.sign * answer(&n) >= n.parent->threshold ? n.proof_size : NO_PROOF;
}

/* The child with the smallest proof in a rehearsal. A rival of the best so far gets a quarter of
 * that size to the power 9/10, since the table spares what a tree would repeat. */
static node *rehearse_moves(worker *w, node **open, int size)
{
    uint64_t least = NO_PROOF;
    node *best = most_promising(open, size);
    const int least_promise = best->promise - RIVALLED_LEAD;
    for (int i = 0; i < size && least >= RIVALLED_SIZE && !w->abandoned; i++) {
        node *const child = most_promising(open + i, size - i);
        if (child->promise < least_promise)
            break;
        const uint64_t nodes = UINT64_C(1) << ((64 - __builtin_clzll(least)) * 9 / 10 - 2);
        const uint64_t proof =
            rehearse(w, child, least == NO_PROOF ? NO_LIMIT : w->s->nodes + nodes);
        if (proof < least - least / 4) {
            least = proof;
            best = child;
        }
    }
    return best;
}

#endif
