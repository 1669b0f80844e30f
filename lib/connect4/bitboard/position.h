/* A position as the search holds it. A threat is an empty cell that would complete a line. */
#ifndef DJ_LIB_CONNECT4_BITBOARD_POSITION_H
#define DJ_LIB_CONNECT4_BITBOARD_POSITION_H

#include "lines.h"

typedef struct {
    cells mover;
    cells waiter;
    cells empty;
    cells mover_threats;
    cells waiter_threats;
    cells moves; /* those that do not lose at once */
    int left;    /* how many cells are empty */
} position;

/* The score of winning with a move made when `left` cells are empty. */
INLINE int win_score(int left)
{
    return (left + 1) >> 1;
}

/* A threat that can be played must be blocked, and two cannot be; nor may a move lift the opponent
 * onto a threat. */
INLINE cells safe_moves(cells empty, cells threats)
{
    const cells playable = lowest(empty);
    const cells urgent = playable & threats;
    const cells choice = urgent | (playable & -(cells)(urgent == 0)); /* no branch to mispredict */
    return choice & ~(threats >> 1) & -(cells)(all_but_first(urgent) == 0);
}

/* A position in which the cells that are in none of the three sets are nobody's. */
INLINE position position_in(const geometry *g, cells mover, cells waiter, cells empty)
{
    assert(!(mover & waiter) && !((mover | waiter) & (empty | ~g->all)));
    const cells threats = completing(g, waiter) & empty;
    return (position){.mover = mover,
                      .waiter = waiter,
                      .empty = empty,
                      .mover_threats = completing(g, mover) & empty,
                      .waiter_threats = threats,
                      .moves = safe_moves(empty, threats),
                      .left = count(empty)};
}

INLINE position position_of(const geometry *g, cells mover, cells waiter)
{
    return position_in(g, mover, waiter, g->all & ~(mover | waiter));
}

/* The position after a legal move. If that is one of p->moves, its mover has no win in one. */
INLINE position after(const geometry *g, const position *p, cells move)
{
    assert(move & lowest(p->empty) && !all_but_first(move));
    const cells empty = p->empty ^ move;
    const cells threats = completing(g, p->mover | move) & empty;
    return (position){.mover = p->waiter,
                      .waiter = p->mover | move,
                      .empty = empty,
                      .mover_threats = p->waiter_threats & empty,
                      .waiter_threats = threats,
                      .moves = safe_moves(empty, threats),
                      .left = p->left - 1};
}

#endif
