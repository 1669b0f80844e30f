/* What the games of best play from a position have in common. One line shows only what can happen;
 * a cell is worth naming if the four goes through it however the two sides choose. */
#ifndef DJ_LIB_CONNECT4_COACH_BEST_LINE_H
#define DJ_LIB_CONNECT4_COACH_BEST_LINE_H

#include "connect4/coach/ending.h"

/* What a person would choose of the best columns, which have this score: a block; for a quick win,
 * a move that forces one; or else the most central. */
int dji_natural_column(const dj_board *board, column_set best, int score);

/* What holds in this many games holds in about 99 of 100 more: bench/coach/named_cells.py. */
enum { SURVEY_GAMES = 32 };

typedef struct {
    int games; /* a survey with fewer than SURVEY_GAMES found nothing in common, or had no time */
    cell_set fours[SURVEY_GAMES]; /* the cells of each game's four that are empty at the start */
    cell_set last_discs;
    unsigned endings; /* bit k: some game had the dji_ending k */
} survey;

/* Plays games in which both sides choose at random among their best moves, after the first, which
 * is `line`. It stops early if no `most_cells` cells could meet every four.
 * Pre:  somebody wins in `line`, which is a best one from this board.
 * Post: DJ_OK, DJ_TIMED_OUT or DJ_CANCELLED. */
dj_status dji_survey(dj_solver *solver, const dj_board *board, const dj_board *line, int most_cells,
                     dji_budget *budget, survey *found);

/* Adds to `chosen` as few of the `allowed` cells as will do, and `most` at most, so that every four
 * of a survey has one. Returns 0 if there are no such cells. */
cell_set dji_meet_fours(const survey *games, cell_set chosen, cell_set allowed, int most);

#endif
