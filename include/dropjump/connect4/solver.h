/* The exact Connect Four solver.
 *
 * A score is for the side to move: 0 for a draw; otherwise 1 + (cells - n) / 2, rounded down, where
 * n is the number of the winning move under best play, and negative for the loser. A finished game
 * has a score by the same formula.
 *
 * One thread at a time may use a solver. Separate solvers, twins included, may run at once. */
#ifndef DJ_DROPJUMP_CONNECT4_SOLVER_H
#define DJ_DROPJUMP_CONNECT4_SOLVER_H

#include <dropjump/connect4/board.h>

#include <stddef.h>
#include <stdint.h>

/* Stands for the score of a column that cannot be played. */
#define DJ_NO_SCORE (-1000)

#define DJ_DEFAULT_MEMORY ((size_t)128 << 20)
#define DJ_MAX_THREADS 256

/* A thread that searches needs at most this much stack, which is more than some systems give. */
#define DJ_SEARCH_STACK ((size_t)1 << 20)

typedef struct dj_solver dj_solver;
typedef struct dj_book dj_book;

/* What is proven of a score: it lies from `lower` to `upper`, and is exact if they are equal. */
typedef struct dj_bounds {
    int lower;
    int upper;
} dj_bounds;

typedef enum dj_strength {
    DJ_EXACT = 0, /* the score */
    DJ_WEAK = 1   /* only its sign: 1, 0 or -1 */
} dj_strength;

typedef enum dj_solver_option {
    /* How many threads search one position together: 1 (the default) to DJ_MAX_THREADS, or 0 for
     * one on each core that the process may use. No more run than there are such cores, and
     * quick positions start none. Between searches they sleep, until the solver is freed. */
    DJ_OPTION_THREADS = 0,
    /* How long each call may search, in microseconds, or 0 (the default) for no limit. */
    DJ_OPTION_TIME_LIMIT = 1,
    /* About how many nodes the calling thread may search in each call, or 0 (the default) for no
     * limit. It too ends with DJ_TIMED_OUT, but does not depend on the machine's speed. */
    DJ_OPTION_NODE_LIMIT = 2
} dj_solver_option;

/* Called every millisecond or so during a search, on the thread that asked for it. Returning false
 * cancels the search. It may set DJ_OPTION_THREADS, and must not otherwise use the solver.
 *
 * During dj_solver_score, the score is known to lie from `lower` to `upper`. In other calls they
 * are the bounds of whichever position is being searched on the way. */
typedef bool (*dj_watcher)(void *context, int lower, int upper);

/* Makes a solver for one size of board, with a table of at most `memory` bytes, which are touched
 * only when a position needs them. On the standard board it uses the built-in book.
 * `memory` under 4096 gives DJ_BAD_ARGUMENT.
 * Post: on DJ_OK the caller owns *solver; otherwise *solver is NULL. */
DJ_API dj_status dj_solver_new(int columns, int rows, size_t memory, dj_solver **solver);

/* Makes a second solver that shares the table of the first, for use on another thread. It starts
 * with the same options and book, and no watcher.
 * Pre:  `solver` is not searching.
 * Post: on DJ_OK the caller owns *twin; otherwise *twin is NULL. They may be freed in any order. */
DJ_API dj_status dj_solver_twin(const dj_solver *solver, dj_solver **twin);

/* Frees a solver.
 * Pre:  `solver` may be NULL.
 * Post: it must not be used again. */
DJ_API void dj_solver_free(dj_solver *solver);

/* Sets an option.
 * An unknown option or a value out of range gives DJ_BAD_ARGUMENT.
 * Post: on any status but DJ_OK the option is unchanged. */
DJ_API dj_status dj_solver_set(dj_solver *solver, dj_solver_option option, int64_t value);

/* Reads an option.
 * Post: -1 for an unknown option. DJ_OPTION_THREADS gives the real number, never 0. */
DJ_API int64_t dj_solver_get(const dj_solver *solver, dj_solver_option option);

/* Replaces the opening book, or with NULL does without one. A book's scores are trusted, and what
 * was concluded from them stays in the table until dj_solver_forget.
 * Pre:  the book outlives its use by the solver and its twins.
 * Post: on DJ_SIZE_MISMATCH the solver is unchanged. */
DJ_API dj_status dj_solver_set_book(dj_solver *solver, const dj_book *book);

/* Sets the function that follows and may cancel each search, or with NULL removes it.
 * Pre:  `context` may be NULL.
 * Post: the watcher is given `context` at every call. */
DJ_API void dj_solver_watch(dj_solver *solver, dj_watcher watcher, void *context);

/* Forgets all that earlier searches found.
 * Pre:  no twin is searching.
 * Post: on one thread the next search visits the same nodes as a new solver's would. */
DJ_API void dj_solver_forget(dj_solver *solver);

/* Finds the score of a position.
 * A board of another size gives DJ_SIZE_MISMATCH.
 * Post: *score is set only on DJ_OK. After DJ_CANCELLED or DJ_TIMED_OUT the solver is still
 *       exact, and keeps what it had proved. */
DJ_API dj_status dj_solver_score(dj_solver *solver, const dj_board *board, dj_strength strength,
                                 int *score);

/* Finds what each column scores for the side that plays it; DJ_NO_SCORE where it cannot be played.
 * Pre:  `scores` has room for `size` numbers; fewer than the columns gives DJ_BUFFER_TOO_SMALL.
 * Post: as for dj_solver_score; the limits hold for the whole call. */
DJ_API dj_status dj_solver_score_columns(dj_solver *solver, const dj_board *board,
                                         dj_strength strength, int *scores, size_t size);

/* Finds the score and the columns that achieve it, which is quicker than scoring them all. Bit c
 * of *columns stands for column c; a finished game has none.
 * Post: as for dj_solver_score; the limits hold for the whole call. */
DJ_API dj_status dj_solver_best_columns(dj_solver *solver, const dj_board *board,
                                        dj_strength strength, int *score, uint32_t *columns);

/* The number of nodes that the last of the three calls above searched, on all its threads. A hint,
 * a move or a review makes many such calls.
 * Post: 0 before the first search. */
DJ_API uint64_t dj_solver_nodes(const dj_solver *solver);

/* The number of the move, counting from 1, that ends the game when the position has this score.
 * Pre:  `score` is the exact score of the board, or of one of its columns.
 * Post: for a draw, the number of cells. */
DJ_API int dj_score_last_move(const dj_board *board, int score);

#endif
