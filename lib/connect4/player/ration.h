/* An allowance of time and of nodes, shared out among several searches of one solver. */
#ifndef DJ_LIB_PLAYER_RATION_H
#define DJ_LIB_PLAYER_RATION_H

#include <dropjump/connect4/solver.h>

/* In either field, 0 stands for no limit. */
typedef struct {
    int64_t microseconds;
    int64_t nodes;
} allowance;

typedef struct {
    dj_solver *solver;
    allowance total;
    int64_t started; /* in microseconds */
    int64_t nodes_spent;
    allowance callers_limits;
    int64_t callers_threads;
} ration;

/* Whether a board has the size for which there is a built-in book.
 * Pre:  none.
 * Post: none. */
static inline bool is_standard(const dj_board *board)
{
    return dj_board_columns(board) == DJ_STANDARD_COLUMNS &&
           dj_board_rows(board) == DJ_STANDARD_ROWS;
}

/* Starts the clock, with the solver's own limits if it has any, or else with `usual`. Where nodes
 * are limited one thread searches, so that they run out at the same point every time.
 * Pre:  none.
 * Post: dji_ration_end must follow. */
ration dji_ration_begin(dj_solver *solver, allowance usual);

/* Gives the solver its options back.
 * Pre:  none.
 * Post: the ration must not be used again. */
void dji_ration_end(const ration *work);

/* Whether the allowance is used up.
 * Pre:  none.
 * Post: once true, it stays so. */
bool dji_ration_is_spent(const ration *work);

/* dj_solver_score and dj_solver_best_columns, given at most one part in `parts` of the allowance.
 * Pre:  `parts` is at least 1.
 * Post: as for those; DJ_TIMED_OUT at once if nothing is left. */
dj_status dji_ration_score(ration *work, int parts, const dj_board *board, dj_strength strength,
                           int *score);
dj_status dji_ration_best_columns(ration *work, int parts, const dj_board *board,
                                  dj_strength strength, int *score, uint32_t *columns);

#endif
