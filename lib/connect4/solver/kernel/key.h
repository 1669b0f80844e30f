/* What identifies a position in the table: all that can affect the rest of the game, and as little
 * else as possible, so that positions that differ only in dead detail share an entry. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_KEY_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_KEY_H

#include "connect4/bitboard/position.h"
#include "connect4/solver/table.h"

/* Beyond this many discs a search hardly ever meets both a position and its mirror image. */
enum { MIRRORED_DISCS = 12 };

/* Makes the key of `p`, and returns the empty cells of its idle columns: those where no line can
 * be made any more, so that a move there only passes the turn.
 * Pre: neither side has a four. A change to the key needs a new KEY_SCHEME in checkpoint.c. */
INLINE cells make_key(const geometry *g, const position *p, table_key *key)
{
    /* No game gets past a cell where both sides win, or past two threats in a stack. */
    const cells ends = (p->mover_threats & (p->waiter_threats | (p->mover_threats << 1))) |
                       (p->waiter_threats & (p->waiter_threats << 1));
    const cells in_play = p->empty & ~above(g, ends);
    const cells mover_threats = p->mover_threats & in_play;
    const cells waiter_threats = p->waiter_threats & in_play;

    /* A line through its owner's threat adds nothing: that cell wins by itself. */
    const cells mover_live = cells_of(g, lines_within(g, p->mover | (in_play ^ mover_threats)));
    const cells waiter_live = cells_of(g, lines_within(g, p->waiter | (in_play ^ waiter_threats)));
    const cells wanted = (mover_live | waiter_live | mover_threats | waiter_threats) & p->empty;
    const cells idle = p->empty & ~columns_of(g, wanted);

    /* In each column: the live discs, then a mark that both halves share, then the threats. An idle
     * column is shown as full, since key->left accounts for its cells. */
    const cells marks = (g->all & ~(p->empty ^ idle)) + g->bottom;
    cells mine = (p->mover & mover_live) | marks | (mover_threats << 1);
    cells theirs = (p->waiter & waiter_live) | marks | (waiter_threats << 1);

    if (p->left >= g->columns * g->rows - MIRRORED_DISCS) {
        const cells mine_mirrored = mirrored(g, mine);
        const cells theirs_mirrored = mirrored(g, theirs);
        if (mine_mirrored < mine || (mine_mirrored == mine && theirs_mirrored < theirs)) {
            mine = mine_mirrored;
            theirs = theirs_mirrored;
        }
    }
    for (int i = 0; i < KERNEL_WORDS; i++) {
        key->words[2 * i] = word_of(mine, i);
        key->words[2 * i + 1] = word_of(theirs, i);
    }
    key->left = (uint32_t)p->left;
    return idle;
}

/* Takes all of the idle cells off the board, or all but one if they are odd in number. The outcome
 * is the same, since a pass can be answered with a pass, and the winner's score is no greater. */
INLINE void drop_idle_pairs(const geometry *g, position *p, cells idle)
{
    const cells kept = count(idle) % 2 ? first(idle & top_rows(g, 1)) : 0;
    p->empty ^= idle ^ kept;
    p->left = count(p->empty);
    p->moves = safe_moves(p->empty, p->waiter_threats);
}

#endif
