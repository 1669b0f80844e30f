/* What is proven so far of each column of a position, and the ways to prove more. Hints, the review
 * and the upper levels all work by narrowing these bounds until they know enough.
 *
 * Each function that takes a board needs the bounds to be of that board. Running out of budget is
 * no failure: they give DJ_OK or DJ_CANCELLED. */
#ifndef DJ_LIB_CONNECT4_PLAYER_COLUMN_BOUNDS_H
#define DJ_LIB_CONNECT4_PLAYER_COLUMN_BOUNDS_H

#include "connect4/player/columns.h"

#include <core/search.h>

/* --- The solver and the budgets behind one move, hint or review --- */

/* In either field, 0 stands for no limit. */
typedef struct {
    int64_t microseconds;
    int64_t nodes;
} limits;

typedef struct {
    dj_solver *solver;
    dji_budget *whole; /* the caller's: its time and its cancelling also end a look ahead */
    dji_budget proof;  /* the part of it that the solver may spend */
} thinker;

/* Proof gets the `usual` limits if the budget has none. Otherwise it gets the budget's nodes, and
 * its time less a little for looking ahead. Where nodes are limited one thread searches. */
thinker dji_thinker_of(dj_solver *solver, dji_budget *budget, limits usual);

/* dji_search_best_columns with one part in `parts` of the budget for proof.
 * Post: DJ_TIMED_OUT without a search if that is spent. */
dj_status dji_prove_best_columns(thinker *t, int parts, const dj_board *board, dj_strength strength,
                                 dj_bounds *score, uint32_t *columns);

/* A search of a few moves ahead, which judges by eye the positions where it stops. The lower levels
 * have nothing else. Hints, the review and the upper levels use it to prove short wins on any size,
 * and to guess when the solver runs out of budget. */

/* A win that was seen is worth this plus its score. Nothing judged by eye comes near it. */
enum { SEEN_WIN = 1 << 20 };

typedef struct {
    int depth;                  /* how many moves ahead it saw, counting both players' */
    column_set columns;         /* those that were looked at */
    int values[DJ_MAX_COLUMNS]; /* of each of them, for the side that plays it */
} lookahead;

/* Values some columns, looking `depth` moves ahead. It looks less far if that would take more than
 * four million nodes, or more time than the whole budget has left, but always at least one or two
 * moves. Depth 1 sees a win in one, and depth 2 the opponent's.
 * Pre:  the columns can be played; `depth` is at least 1.
 * Post: DJ_OK or DJ_CANCELLED. Unless time ran out, the result is the same on every machine. */
dj_status dji_look_ahead(const thinker *t, const dj_board *board, column_set columns, int depth,
                         lookahead *seen);

/* What it proves of a column's score, which is exact if the end of the game was in sight.
 * Pre: the column was looked at, on this board. */
dj_bounds dji_lookahead_bounds(const lookahead *seen, const dj_board *board, int column);

/* The columns that share the highest value. */
column_set dji_lookahead_favourites(const lookahead *seen);

/* --- The bounds --- */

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
