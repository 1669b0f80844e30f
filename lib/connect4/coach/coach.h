/* What the coach's parts share: sets of cells, and the steps by which a reason is found. Those are
 * how one line ends, what other lines as good have in common, a plan, and the words for it all. */
#ifndef DJ_LIB_CONNECT4_COACH_COACH_H
#define DJ_LIB_CONNECT4_COACH_COACH_H

#include "connect4/player/thinker.h"

#include <core/course.h>
#include <core/wording.h>

/* --- Cells and moves --- */

/* The column and the row of a set's first cell. */
static inline int column_of(const dj_board *board, cell_set set)
{
    return lowest_bit(set) / (board->rows + 1);
}

static inline int row_of(const dj_board *board, cell_set set)
{
    return lowest_bit(set) % (board->rows + 1);
}

/* The cells that the side to move must block. */
static inline cell_set urgent(const position *at)
{
    return lowest(at->empty) & at->waiter_threats;
}

static inline cell_set urgent_cells(const dj_board *board)
{
    const position at = dji_position_of_board(board);
    return urgent(&at);
}

/* Pre: a move has been made. */
static inline cell_set last_cell(const dj_board *board)
{
    return landing_cell(board, board->moves[board->move_count - 1]) >> 1;
}

/* A game's moves from index `from` on. */
static inline dji_moves moves_from(const dj_board *game, int from)
{
    dji_moves line = {0};
    while (from < game->move_count)
        line.columns[line.length++] = game->moves[from++];
    return line;
}

/* How many more moves the winner makes, given the board's score: 0 if the game has been won. */
static inline int moves_to_win(const dj_board *board, int score)
{
    assert(score != 0);
    return (dj_score_last_move(board, score) - board->move_count + 1) / 2;
}

/* Names cells, with `joint` before the last: for "or", "column 1, row 1 or column 5, row 1".
 * Pre: the set is not empty. */
dji_phrase dji_cells_text(const dj_board *board, cell_set set, const char *joint, bool with_parity);

/* --- Games of best play, and how they end (best_line.c) --- */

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
 * Pre: somebody wins in `line`, which is a best one from this board. */
survey dji_survey(examiner *e, const dj_board *board, const dj_board *line, int most_cells);

/* Adds to `chosen` as few of the `allowed` cells as will do, and `most` at most, so that every four
 * of a survey has one. Returns 0 if there are no such cells. */
cell_set dji_meet_fours(const survey *games, cell_set chosen, cell_set allowed, int most);

/* --- Plans that a person can follow (plan.c) --- */

/* Looks for a plan that wins for one side, or failing that for one that cannot lose.
 * Pre: `result` is that of best play, or DJ_PLAYING if it is not known. `column` is tried first as
 *      the mover's first move, and may be -1. */
dji_plan dji_find_plan(const dj_board *board, dj_result result, int column);

/* --- Exercises, and the course's patterns (topics.c) --- */

/* Makes a move as the next of the solution. */
static inline void advance(dji_exercise *exercise, int column)
{
    exercise->board = board_with(&exercise->board, column);
    exercise->solution.columns[exercise->step++] = (uint8_t)column;
}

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
    ending how;     /* of one line */
    survey games;
    dji_reason reason;
} finding;

/* Whether a deep fault's own reason will do, with no word of the win that it let go. */
static inline bool is_enough(const dji_reason *played)
{
    return played->basis != DJI_BASIS_SEARCH && played->result != DJ_DRAW;
}

/* "O can win by answering every move in the same column", with a verb of one's own for "can". */
dji_phrase dji_plan_clause(const dji_plan *plan, const char *can);

/* Each sets the basis, text, tip, key cells and marks of a finding's reason: for the position at
 * the start, for the move that led to it, or, once that is told, for it as a fault. `better` starts
 * before the move. */
void dji_tell_position(finding *found);
void dji_tell_move(finding *found);
void dji_tell_fault(finding *played, const finding *better, const dj_ply *ply, dji_fault fault);

#endif
