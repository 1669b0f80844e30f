/* Prints hints, reasons and reviews for people. */
#ifndef DJ_APP_CONNECT4_COACH_COACH_H
#define DJ_APP_CONNECT4_COACH_COACH_H

#include <core/connect4_game.h>
#include <core/reason.h>
#include <core/wording.h>

#include <stdio.h>

/* Whether a board has the size that needs no options. */
bool has_standard_size(const dj_board *board);

/* The options that a command needs for this board, as " --columns 5 --rows 4", or "". */
dji_phrase size_options(const dj_board *board);

/* Prints a hint's sentence, then a line for each column.
 * Pre: the hint is for this board. */
void coach_print_hint(FILE *out, const dj_board *board, const dj_hint *hint);

/* Draws the position in which a reason's threats can be seen, and adds its tip. If there are no
 * such threats it prints nothing. `name` is what to call its line, such as "That line".
 * Pre: the reason's line starts from this board. */
void coach_print_threats(FILE *out, const dj_board *board, const dji_reason *reason,
                         const char *name);

/* Prints a line for each side. */
void coach_print_accuracy(FILE *out, const dji_review *review);

/* A review, with the reason for each move that it faults. */
typedef struct {
    dji_review review;
    dji_review_reasons reasons;
} explained_review;

/* Prints the whole review: the moves, the accuracies, the chart, the reasons and the turning point.
 * Post: on DJ_NO_MEMORY nothing has been printed. */
dj_status coach_print_review(FILE *out, const explained_review *found,
                             const dji_connect4_players *players);

#endif
