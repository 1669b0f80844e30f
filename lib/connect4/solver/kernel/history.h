/* What a thread has learnt about moves during its search: a move that answered a question tends to
 * answer the next one that follows the same move, or has the same threats on the board. Only the
 * order of moves depends on this, so its hashes may collide. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_HISTORY_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_HISTORY_H

#include "connect4/bitboard/position.h"
#include "connect4/solver/search.h"

/* The records that apply to one position, each with a rating for every cell. */
typedef struct {
    int8_t *after_move;
    int8_t *with_threats;
} lessons;

INLINE uint64_t folded(cells set)
{
    return word_of(set, 0) + 0x9FB21C651E98DF25 * word_of(set, 1);
}

INLINE int8_t *record_for(search *s, uint64_t context)
{
    return &s->history[(context * 0x9E3779B97F4A7C15) >> (64 - HISTORY_BITS)];
}

INLINE lessons lessons_for(search *s, const position *p, cells last_move)
{
    const uint64_t side = p->left & 1 ? 0x632BE59BD9B4E019 : 0;
    const uint64_t threats = folded(p->mover_threats) * 3 + folded(p->waiter_threats) * 0x1234567;
    return (lessons){.after_move = record_for(s, folded(last_move) + side),
                     .with_threats = record_for(s, ~(threats + side))};
}

/* Draws a rating an eighth of the way to a goal. */
INLINE void nudge(int8_t *rating, int goal)
{
    *rating = (int8_t)(*rating + (goal - *rating) / 8);
}

/* Notes whether a move answered its question. */
INLINE void learn(const lessons *past, cells move, bool worked)
{
    const int goal = worked ? INT8_MAX : -INT8_MAX;
    nudge(&past->after_move[first_index(move)], goal);
    nudge(&past->with_threats[first_index(move)], goal);
}

#endif
