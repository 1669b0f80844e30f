/* The steps by which a reason is found: how one line ends, what other lines as good have in common,
 * a plan, and the words for it all. */
#ifndef DJ_LIB_CONNECT4_COACH_FINDING_H
#define DJ_LIB_CONNECT4_COACH_FINDING_H

#include "connect4/coach/cell_sets.h"

#include <core/course.h>

/* --- How a line ends (ending.c) --- */

typedef struct {
    dji_ending kind;
    dj_board end;     /* the game with the line played */
    int shown;        /* the number of the game's moves when the threats are there to see */
    cell_set threats; /* the winner's that decide it */
    int threat_move;  /* the index of the move that made the one that decides it, or -1 */
} ending;

/* Pre: both sides played their best in `end` from move index `from` on. */
ending dji_ending_of(const dj_board *end, int from);

/* The cells that a line's last threats and their fours take up.
 * Pre: somebody has won. */
static inline cell_set needed_cells(const ending *how)
{
    return board_fours(how->end.discs[1 - how->end.move_count % 2] | how->threats, how->end.rows);
}

/* --- Games of best play (best_line.c) --- */

/* A solver and its budget. Once a search fails, the status stays and nothing more is searched. */
typedef struct {
    dj_solver *solver;
    dji_budget *budget;
    dj_status status;
} examiner;

/* After a failure these give false, and no column. */
bool dji_scores_at_least(examiner *e, const dj_board *board, int threshold);
column_set dji_best_columns(examiner *e, const dj_board *board, dj_strength strength,
                            dj_bounds *score);

/* What a person would choose of the best columns, which have this score: a block; for a quick win,
 * a move that forces one; or else the most central. */
int dji_natural_column(const dj_board *board, column_set best, int score);

/* Plays the natural best moves on `game`, to its end or as far as there is time. */
void dji_play_best(examiner *e, dj_board *game);

/* One line shows only what can happen. What holds in this many games holds in about 99 of 100 more:
 * bench/coach/named_cells.py. */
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

/* --- Plans that a person can follow (plan.c) --- */

/* Looks for a plan that wins for one side, or failing that for one that cannot lose.
 * Pre: `result` is that of best play, or DJ_PLAYING if it is not known. `column` is tried first as
 *      the mover's first move, and may be -1. */
dji_plan dji_find_plan(const dj_board *board, dj_result result, int column);

/* --- The course's patterns (topics.c) --- */

/* Finds a position in which the columns that a topic teaches are exactly those that keep a win, or
 * else a draw; unless a search fails. */
dj_board dji_find_instance(examiner *e, dji_topic topic, uint64_t seed);

/* How many fours through a column's next cell the side to move could still make. */
int dji_open_fours(const dj_board *board, int column);

/* --- Words (sentences.c) --- */

/* The most cells that are named for a win within DJI_SHORT_WIN, and for a later one. */
enum { SHORT_KEYS = 3, LATER_KEYS = 2 };

/* What was found of best play from a position. */
typedef struct {
    dj_board start;
    bool is_untold; /* only its line will be shown, so it needs no survey */
    dj_result result;
    ending how; /* of one line */
    survey games;
    dji_plan plan;
} finding;

/* Whether a deep fault's own reason will do, with no word of the win that it let go. */
static inline bool is_enough(const dji_reason *played)
{
    return played->basis != DJI_BASIS_SEARCH && played->result != DJ_DRAW;
}

/* "O can win by answering every move in the same column", with a verb of one's own for "can". */
dji_phrase dji_plan_clause(const dji_plan *plan, const char *can);

/* Each sets a reason's basis, text, tip, key cells and marks: for the position at the start, for
 * the move that led to it, or, once that is told, for it as a fault. `better` starts before the
 * move. */
void dji_tell_position(const finding *found, dji_reason *reason);
void dji_tell_move(const finding *found, dji_reason *reason);
void dji_tell_fault(const finding *played, const finding *better, dji_fault fault,
                    dji_reason *reason);

#endif
