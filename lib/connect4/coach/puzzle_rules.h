/* What makes a position a puzzle. */
#ifndef DJ_LIB_CONNECT4_COACH_PUZZLE_RULES_H
#define DJ_LIB_CONNECT4_COACH_PUZZLE_RULES_H

#include <core/puzzle.h>

/* A solver and its budget. Once a search fails, the status stays and no position is a puzzle. */
typedef struct {
    dj_solver *solver;
    dji_budget *budget;
    dj_status status;
} examiner;

/* Whether a position is a puzzle on a theme. The answer never depends on what the solver has seen.
 * Pre:  the game is not over, and the theme is not DJI_THEME_ANY.
 * Post: if so, *puzzle is set, apart from its level and its difficulty. */
bool dji_is_puzzle(examiner *e, const dj_board *board, dji_theme theme, dji_puzzle *puzzle);

#endif
