/* Prints analyses, hints and reviews. */
#ifndef DJ_APP_CONNECT4_COACH_COACH_H
#define DJ_APP_CONNECT4_COACH_COACH_H

#include "cli.h"

#include <core/board.h>
#include <core/connect4_game.h>
#include <core/reason.h>
#include <core/span.h>
#include <core/wording.h>

#include <stdio.h>

/* How a position or a game is to be worked on and printed. {0} is in words, with the usual limit.
 */
typedef struct {
    int64_t time_limit; /* in microseconds */
    bool json;
    dji_span id;             /* which JSON repeats */
    const dji_record *saved; /* of a game, if it has one */
    dj_player forfeit;       /* of a game, as its input says */
} coaching;

/* Each does the work, prints it, and returns an exit status. */
int print_analysis(dj_solver *solver, const dj_board *board, const coaching *how);
int print_review(dj_solver *solver, const dj_board *game, const coaching *how);

/* The options that a command needs for this board, as " --columns 5 --rows 4", or "". */
dji_phrase size_options(const dj_board *board);

/* Print the grid with its column numbers; and each side's threats, on a line for each. */
void print_board(const dj_board *board);
void print_threats(const dj_board *board);

/* Prints how each column ends, and for whom.
 * Pre: the hint is for this board. */
void coach_print_columns(const dj_board *board, const dj_hint *hint);

/* Draws a board with a reason's marks, and says what they and its terms mean. */
void coach_print_marks(const dj_board *board, const dji_reason *reason);

/* Prints a line for each side, and the review's note. */
void coach_print_accuracy(const dji_review *review);

/* Ends an object with its input's id, prints it and frees it. */
void coach_print_object(dji_text *json, dji_span id);

/* What a long search shows of itself on a terminal. */
typedef struct {
    const char *doing; /* such as "Reviewing"; it may be changed between searches */
    dji_phrase proved; /* what is known so far, or empty */
    int64_t started;   /* by dji_clock */
} activity;

/* A budget of so much time, or with 0 of any, that shows the activity while it is being spent.
 * It is cancelled if the reader of standard output leaves.
 * Pre: `shown` outlives it. */
dji_budget budget_showing(int64_t microseconds, activity *shown);

#endif
