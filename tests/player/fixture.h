/* What the tests of the opponent, hints and review share: solvers, and the truth to hold them to.
 */
#ifndef DJ_TESTS_PLAYER_FIXTURE_H
#define DJ_TESTS_PLAYER_FIXTURE_H

#include "support/boards.h"
#include "support/naive.h"
#include "support/random.h"
#include "support/test.h"

#include <dropjump/connect4.h>

/* What the naive search finds in a position. */
typedef struct {
    int scores[DJ_MAX_COLUMNS]; /* DJ_NO_SCORE where a column cannot be played */
    int score;
    uint32_t best;
} truth;

/* Scores every column with the naive search.
 * Pre:  few cells are empty, and the game is not over.
 * Post: `best` has a bit for each column that achieves `score`. */
truth truth_of(const dj_board *board);

/* A random position with `empty` cells left, in which neither side has a win in one.
 * Pre:  the board is small enough for such positions to be common.
 * Post: the caller frees it. */
dj_board *quiet_position(int columns, int rows, int empty, uint64_t *seed);

/* Whether dropping a disc there wins at once for the side to move, or with `other` its opponent.
 * Pre:  the game is not over.
 * Post: false for a full column. */
bool wins_at_once(const dj_board *board, int column, bool other);

/* A solver with a small table, limited to `nodes` unless that is 0.
 * Pre:  the size is allowed.
 * Post: the caller frees it. */
dj_solver *solver_for(int columns, int rows, int64_t nodes);

/* A watcher that cancels once it has been called *context times.
 * Pre:  `context` points to an int.
 * Post: that has been counted down. */
bool cancel_after(void *context, int lower, int upper);

/* Fails the test unless the bounds hold the score. */
void assert_holds(dj_bounds bounds, int score);

/* The sign of a score.
 * Post: 1, 0 or -1. */
int sign_of(int score);

#endif
