/* The thinking behind a move, a hint or a review. Hints, the review and the upper levels all work
 * by narrowing the bounds on each column's score until they know enough.
 *
 * Running out of budget is no failure: the bounds just stay wide. Once the work is cancelled
 * nothing more is searched, so a caller need look at the thinker's status only at the end. */
#ifndef DJ_LIB_CONNECT4_PLAYER_THINKER_H
#define DJ_LIB_CONNECT4_PLAYER_THINKER_H

#include "connect4/bitboard/position.h"
#include "connect4/player/columns.h"

#include <core/search.h>

/* In either field, 0 stands for no limit. */
typedef struct {
    int64_t microseconds;
    int64_t nodes;
} limits;

typedef struct {
    dj_solver *solver;
    dji_budget *whole; /* the caller's: its time and its cancelling also end a look ahead */
    dji_budget proof;  /* the part of it that the solver may spend */
    dj_status status;  /* DJ_OK or DJ_CANCELLED */
} thinker;

/* --- Looking a few moves ahead, and judging by eye where that stops (lookahead.c). The lower
 * levels have nothing else. For the rest it proves short wins on any size, and guesses when the
 * solver runs out of budget. --- */

/* A win that was seen is worth this plus its score. Nothing judged by eye comes near it. */
enum { SEEN_WIN = 1 << 20 };

/* More than a look ahead reaches, unless the board is narrow or nearly full. */
enum { FULL_DEPTH = 24 };

typedef struct {
    int depth;                  /* how many moves ahead it saw, counting both players' */
    column_set columns;         /* those that were looked at */
    int values[DJ_MAX_COLUMNS]; /* of each of them, for the side that plays it */
} lookahead;

/* Values some columns, looking `depth` moves ahead. It looks less far if that would take more than
 * four million nodes, or more time than the whole budget has left, but always at least one or two
 * moves. Depth 1 sees a win in one, and depth 2 the opponent's.
 * Pre:  the columns can be played; `depth` is at least 1.
 * Post: unless time ran out, the result is the same on every machine. */
lookahead dji_look_ahead(thinker *t, const dj_board *board, column_set columns, int depth);

/* It is not inline, since each copy would add 5 KB to the site's module. */
position dji_position_of_board(const dj_board *board);

/* --- Proving (thinker.c). A search has one part in `parts` of the budget for proof. --- */

/* Proof gets the `usual` limits if the budget has none. Otherwise it gets the budget's nodes, and
 * its time less a little for looking ahead. Where nodes are limited one thread searches. */
thinker dji_thinker_of(dj_solver *solver, dji_budget *budget, limits usual);

/* As dji_search_best_columns; no column if they were not found. */
column_set dji_prove_best_columns(thinker *t, int parts, const dj_board *board,
                                  dj_strength strength, dj_bounds *score);

/* What is proven so far of each column of a position. */
typedef struct {
    dj_board board;
    dj_bounds scores[DJ_MAX_COLUMNS]; /* as in dj_hint */
} column_bounds;

/* Starts with what a glance of a few moves shows.
 * Pre: the game is not over. */
column_bounds dji_bounds_of(thinker *t, const dj_board *board);

/* Adds one fact about a column.
 * Pre:  the column can be played.
 * Post: its bounds are no wider than before, and still in order even if a wrong book made the fact
 *       untrue. */
void dji_bounds_narrow(column_bounds *known, int column, dj_bounds score);

/* Tries to find the best columns, or the score of one. */
void dji_bounds_prove_best(thinker *t, int parts, dj_strength strength, column_bounds *known);
void dji_bounds_prove_column(thinker *t, int parts, int column, column_bounds *known);

/* Proves more until the goal is met or the budget spent. */
typedef enum { UNTIL_BEST_KNOWN, UNTIL_ALL_KNOWN } proof_goal;
void dji_bounds_prove(thinker *t, proof_goal goal, column_bounds *known);

/* Looks ahead among the columns worth a thought, and keeps what that proves.
 * Post: it saw no column that was known to be worse than another, and only proven wins if there
 *       were any. */
lookahead dji_bounds_look(thinker *t, int depth, column_bounds *known);

/* The score of the position itself: each bound is the highest of the columns'. */
dj_bounds dji_best_score(const dj_bounds scores[DJ_MAX_COLUMNS]);

/* The columns that are proven to score at least `score`, which is more than DJ_NO_SCORE; and those
 * that are proven to be beaten by no other. */
column_set dji_bounds_reaching(const column_bounds *known, int score);
column_set dji_bounds_unbeaten(const column_bounds *known);

/* Whether it is known of every column whether it is among the best. */
bool dji_bounds_know_best(const column_bounds *known);

#endif
