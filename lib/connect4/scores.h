/* The arithmetic of scores, which <dropjump/connect4/solver.h> defines. */
#ifndef DJ_LIB_CONNECT4_SCORES_H
#define DJ_LIB_CONNECT4_SCORES_H

#include "connect4/board.h"

#include <dropjump/connect4/solver.h>

/* The score of the player who wins with move number `move`, counting from 1.
 * Pre:  `move` is at least 1.
 * Post: 0 for the two moves after the last cell. */
static inline int score_of_win(int size, int move)
{
    return (size + 2 - move) / 2;
}

/* The sign of a score.
 * Post: 1 for a win, 0 for a draw and -1 for a loss. */
static inline int outcome_of(int score)
{
    return (score > 0) - (score < 0);
}

/* The scores that an unfinished position of `ply` moves could have.
 * Post: from a loss to the move after next, to a win with the next. */
static inline dj_bounds possible_scores(int size, int ply)
{
    return (dj_bounds){-score_of_win(size, ply + 2), score_of_win(size, ply + 1)};
}

/* The score of a finished game.
 * Pre:  the game is over.
 * Post: it is never positive, since the side to move has not won. */
static inline int finished_score(const dj_board *board)
{
    return board->winning ? -score_of_win(board->columns * board->rows, board->move_count) : 0;
}

#endif
