/* Coin Jump: its rules, and a solver that finds shortest solutions.
 *
 * A row is an array of chars, counted from 0. Tails (X) move only right and heads (O) only left,
 * into a gap: by sliding one cell, or by jumping one coin. The goal is all heads, then the gaps,
 * then all tails. Pointers are never NULL unless a function says that they may be. */
#ifndef DJ_DROPJUMP_COINJUMP_H
#define DJ_DROPJUMP_COINJUMP_H

#include <dropjump/status.h>

#include <stdbool.h>
#include <stddef.h>

#define DJ_MAX_ROW_LENGTH 2001

/* What a cell holds. */
#define DJ_TAIL 'X'
#define DJ_HEAD 'O'
#define DJ_GAP '_'

typedef struct dj_row dj_row;

/* Which coins may be jumped. */
typedef enum dj_jump_rule { DJ_JUMP_ANY = 0, DJ_JUMP_OPPOSITE = 1 } dj_jump_rule;

typedef enum dj_row_state { DJ_ROW_PLAYING = 0, DJ_ROW_SOLVED = 1, DJ_ROW_STUCK = 2 } dj_row_state;

/* Makes the usual start: the tails, then the gaps, then the heads. A count under 1 or an unknown
 * rule gives DJ_BAD_ARGUMENT, and too many cells DJ_ROW_TOO_LONG.
 * Post: on DJ_OK the caller owns *row; otherwise *row is NULL. */
DJ_API dj_status dj_row_new(int tails, int heads, int gaps, dj_jump_rule rule, dj_row **row);

/* Makes any row from text such as "XOX_O", in either letter case, with `_` or `.` for a gap.
 * `refused` may be NULL. A fault gives DJ_BAD_CHARACTER, DJ_ROW_TOO_LONG or
 * DJ_ROW_WITHOUT_GAP, and an unknown rule DJ_BAD_ARGUMENT.
 * Post: on DJ_OK the caller owns *row; otherwise *row is NULL. On DJ_BAD_CHARACTER, *refused is its
 *       index in `text`. */
DJ_API dj_status dj_row_parse(const char *text, dj_jump_rule rule, dj_row **row, size_t *refused);

/* Makes an independent copy.
 * Post: on DJ_OK the caller owns *copy; otherwise *copy is NULL. */
DJ_API dj_status dj_row_clone(const dj_row *row, dj_row **copy);

/* Frees a row.
 * Pre: `row` may be NULL. */
DJ_API void dj_row_free(dj_row *row);

/* The number of cells, and the rule for jumps.
 * Post: they never change. */
DJ_API int dj_row_length(const dj_row *row);
DJ_API dj_jump_rule dj_row_rule(const dj_row *row);

/* The cells, as a string of DJ_TAIL, DJ_HEAD and DJ_GAP.
 * Post: the string belongs to the row, and changes with each move. */
DJ_API const char *dj_row_cells(const dj_row *row);

/* How many cells the coins have yet to travel, all together. A slide takes off 1 and a jump 2, so a
 * solution of n moves has distance - n jumps.
 * Post: 0 exactly when the row is solved. */
DJ_API int dj_row_distance(const dj_row *row);

/* How the puzzle stands.
 * Post: DJ_ROW_PLAYING says that a move is left, not that the goal can be reached. */
DJ_API dj_row_state dj_row_result(const dj_row *row);

/* Where a coin can go. It never has two moves: it slides if it can, and otherwise may jump. Any
 * cell may be asked for.
 * Post: -1 if there is no coin there, or it cannot move. */
DJ_API int dj_row_destination(const dj_row *row, int from);

/* What dj_row_move would answer: DJ_OK, or the first that applies of DJ_NO_SUCH_CELL, DJ_TOO_FAR,
 * DJ_NO_COIN, DJ_WRONG_DIRECTION, DJ_CELL_TAKEN, DJ_JUMP_OVER_GAP and DJ_JUMP_OVER_OWN_KIND. Any
 * two numbers may be asked for.
 * Post: the row is unchanged. */
DJ_API dj_status dj_row_check(const dj_row *row, int from, int to);

/* Moves a coin. Any two numbers may be asked for.
 * Post: on any status but DJ_OK the row is unchanged. */
DJ_API dj_status dj_row_move(dj_row *row, int from, int to);

/* Takes back the move from `from` to `to`. A row keeps no history, so the caller names the move. A
 * move that cannot have been the last one gives DJ_NOTHING_TO_UNDO.
 * Post: on DJ_OK the row is as it was before that move; otherwise it is unchanged. */
DJ_API dj_status dj_row_undo(dj_row *row, int from, int to);

/* A row with one gap is answered by a formula, at any length. With several gaps the solver
 * searches, and remembers what it finds for later calls. Any solver takes any row.
 *
 * Each question to it may give DJ_UNSOLVABLE, which is proven; or DJ_SEARCH_LIMIT, DJ_CANCELLED or
 * DJ_NO_MEMORY, which say nothing about the row. One thread at a time may use a solver. */
typedef struct dj_row_solver dj_row_solver;

/* How many states a search may hold; the default keeps it under 256 MiB. A state counts once for
 * every 32 cells, or part of 32, that the row has without its finished coins. */
#define DJ_DEFAULT_STATE_LIMIT 4000000

/* Called about once a millisecond during a search, on the thread that asked for it, with how much
 * of the limit is used. Returning false cancels the search. It must not use the solver. */
typedef bool (*dj_row_watcher)(void *context, size_t states);

/* Given each move of a solution. Returning false ends the solution with DJ_CANCELLED. It must not
 * use the solver. */
typedef bool (*dj_move_visitor)(void *context, int from, int to);

/* Makes a solver, which takes its memory only as searches need it.
 * Post: on DJ_OK the caller owns *solver; otherwise *solver is NULL. */
DJ_API dj_status dj_row_solver_new(dj_row_solver **solver);

/* Frees a solver.
 * Pre: `solver` may be NULL. */
DJ_API void dj_row_solver_free(dj_row_solver *solver);

/* Sets how many states a search may hold, in place of DJ_DEFAULT_STATE_LIMIT.
 * Post: what is already known is kept, until it is in a search's way. */
DJ_API void dj_row_solver_limit(dj_row_solver *solver, size_t states);

/* Sets the function that follows and may cancel each search, or with NULL removes it.
 * Pre:  `context` may be NULL.
 * Post: the watcher is given `context` at every call. */
DJ_API void dj_row_solver_watch(dj_row_solver *solver, dj_row_watcher watcher, void *context);

/* Finds only whether the goal can be reached, which is far quicker than finding the shortest way.
 * Post: DJ_OK if it can, or has been. The answer is the same under both rules. */
DJ_API dj_status dj_row_solver_check(dj_row_solver *solver, const dj_row *row);

/* Finds the number of moves in a shortest solution.
 * Post: *moves is set only on DJ_OK. */
DJ_API dj_status dj_row_solver_length(dj_row_solver *solver, const dj_row *row, int *moves);

/* Finds the first move of a shortest solution, and that solution's number of moves. A solved row
 * gives DJ_GAME_OVER.
 * Post: the three results are set only on DJ_OK. */
DJ_API dj_status dj_row_solver_hint(dj_row_solver *solver, const dj_row *row, int *from, int *to,
                                    int *moves);

/* Finds a shortest solution and gives its moves to `visit`, in order. None is stored, so a million
 * moves take no more memory than one.
 * Pre:  `context` may be NULL. `visit` may change `row`: the solver works on a copy.
 * Post: `visit` is called only once the whole solution is certain. */
DJ_API dj_status dj_row_solver_solve(dj_row_solver *solver, const dj_row *row,
                                     dj_move_visitor visit, void *context);

#endif
