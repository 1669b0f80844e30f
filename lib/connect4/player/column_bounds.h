/* What is proven so far of each column of a position, and the ways to prove more. Hints, the review
 * and the upper levels all work by narrowing these bounds until they know enough.
 *
 * Each function that takes a board needs the bounds to be of that board. Running out of budget is
 * no failure: they give DJ_OK or DJ_CANCELLED. */
#ifndef DJ_LIB_CONNECT4_PLAYER_COLUMN_BOUNDS_H
#define DJ_LIB_CONNECT4_PLAYER_COLUMN_BOUNDS_H

#include "connect4/player/lookahead.h"

/* More than dji_look_ahead reaches, unless the board is narrow or nearly full. */
enum { FULL_DEPTH = 24 };

typedef struct {
    dj_bounds scores[DJ_MAX_COLUMNS]; /* as in dj_hint */
} column_bounds;

typedef enum { UNTIL_BEST_KNOWN, UNTIL_ALL_KNOWN } proof_goal;

/* Starts with what a glance of a few moves shows.
 * Pre: the game is not over. */
dj_status dji_bounds_begin(const thinker *t, const dj_board *board, column_bounds *known);

/* Adds one fact about a column.
 * Pre:  the column can be played.
 * Post: its bounds are no wider than before, and still in order even if a wrong book made the fact
 *       untrue. */
void dji_bounds_narrow(column_bounds *known, int column, dj_bounds score);

/* Tries to find the best columns, or the score of one, with one part in `parts` of the budget. */
dj_status dji_bounds_prove_best(thinker *t, int parts, const dj_board *board, dj_strength strength,
                                column_bounds *known);
dj_status dji_bounds_prove_column(thinker *t, int parts, const dj_board *board, int column,
                                  column_bounds *known);

/* Proves more until the goal is met or the budget spent. */
dj_status dji_bounds_prove(thinker *t, const dj_board *board, proof_goal goal,
                           column_bounds *known);

/* Looks ahead among the columns worth a thought, and keeps what that proves.
 * Post: `seen` has no column that was known to be worse than another, and only proven wins if there
 *       were any. */
dj_status dji_bounds_look(const thinker *t, const dj_board *board, int depth, column_bounds *known,
                          lookahead *seen);

/* The score of the position itself: each bound is the highest of the columns'. */
dj_bounds dji_bounds_score(const column_bounds *known);

/* The columns that are proven to score at least `score`.
 * Pre: `score` is more than DJ_NO_SCORE. */
column_set dji_bounds_reaching(const column_bounds *known, int score);

/* The columns that are proven to be beaten by no other. */
column_set dji_bounds_unbeaten(const column_bounds *known);

/* Whether it is known of every column whether it is among the best. */
bool dji_bounds_know_best(const column_bounds *known);

#endif
