/* What identifies a position in the table: all that can affect the rest of the game, and as little
 * else as possible, so that positions that differ only in dead detail share an entry. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_KEY_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_KEY_H

#include "connect4/bitboard/position.h"
#include "connect4/solver/table.h"

/* Beyond this many discs a search hardly ever meets both a position and its mirror image. */
enum { MIRRORED_DISCS = 12 };

/* The lines and threats that can still decide a game. */
typedef struct {
    lanes mover_lines;
    lanes waiter_lines;
    cells mover_threats;
    cells waiter_threats;
} stakes;

/* The lines within `discs` and `open`, less each that lacks all that a neighbour of it lacks. */
INLINE lanes minimal_lines(const geometry *g, cells discs, cells open)
{
    lanes lines = lines_within(g, discs | open);
    lines = without(lines, forward(g, both(lines, spread(discs)), 1));
    return without(lines, back(g, both(lines, back(g, spread(discs), 3)), 1));
}

/* Pre: neither side has a four. */
INLINE stakes stakes_of(const geometry *g, const position *p)
{
    /* No game gets past a cell where both sides win, or past two threats in a stack. */
    const cells ends = (p->mover_threats & (p->waiter_threats | (p->mover_threats << 1))) |
                       (p->waiter_threats & (p->waiter_threats << 1));
    const cells in_play = p->empty & ~above(g, ends);

    /* A line through its owner's threat adds nothing: that cell wins by itself. */
    return (stakes){.mover_lines = minimal_lines(g, p->mover, in_play & ~p->mover_threats),
                    .waiter_lines = minimal_lines(g, p->waiter, in_play & ~p->waiter_threats),
                    .mover_threats = p->mover_threats & in_play,
                    .waiter_threats = p->waiter_threats & in_play};
}

/* The empty cells of the columns that have no threat, and no empty cell among `wanted`. */
INLINE cells idle_cells(const geometry *g, const position *p, const stakes *s, cells wanted)
{
    return p->empty & ~columns_of(g, (wanted & p->empty) | s->mover_threats | s->waiter_threats);
}

/* Takes off the board, in pairs, the cells of the columns where at most a vertical line can be
 * made, and says whether there were any. The outcome is the same, since a move there can be
 * answered there, and the winner's score is no greater. */
INLINE bool drop_idle_pairs(const geometry *g, position *p, const stakes *s)
{
    const lanes lines = without(either(s->mover_lines, s->waiter_lines), vertical(g->all));
    const cells idle = idle_cells(g, p, s, cells_of(g, lines));
    if (!all_but_first(idle))
        return false;
    const cells kept = count(idle) % 2 ? first(idle & top_rows(g, 1)) : 0;
    p->empty ^= idle ^ kept;
    p->left = count(p->empty);
    p->moves = safe_moves(p->empty, p->waiter_threats);
    return true;
}

/* Makes the key of `p`, and returns the empty cells of its idle columns: those where no line can
 * be made any more, so that a move there only passes the turn.
 * A change to what a key means needs a new KEY_SCHEME in checkpoint.c. */
INLINE cells make_key(const geometry *g, const position *p, const stakes *s, table_key *key)
{
    const cells mover_live = cells_of(g, s->mover_lines);
    const cells waiter_live = cells_of(g, s->waiter_lines);
    const cells idle = idle_cells(g, p, s, mover_live | waiter_live);

    /* In each column: the live discs, then a mark that both halves share, then the threats. An idle
     * column is shown as full, since key->left accounts for its cells. */
    const cells marks = (g->all & ~(p->empty ^ idle)) + g->bottom;
    cells mine = (p->mover & mover_live) | marks | (s->mover_threats << 1);
    cells theirs = (p->waiter & waiter_live) | marks | (s->waiter_threats << 1);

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

#endif
