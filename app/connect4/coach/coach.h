/* Prints hints and reviews for people. */
#ifndef DJ_APP_CONNECT4_COACH_COACH_H
#define DJ_APP_CONNECT4_COACH_COACH_H

#include "short_text.h"

#include <core/review.h>
#include <core/wording.h>
#include <dropjump/connect4.h>

#include <stdio.h>

/* Whether a board has the size that needs no options. */
bool has_standard_size(const dj_board *board);

/* Prints a hint's sentence, then a line for each column.
 * Pre: the hint is for this board. */
void coach_print_hint(FILE *out, const dj_board *board, const dj_hint *hint);

/* Prints the whole review: the moves, the accuracies, the chart and the turning point.
 * Post: on DJ_NO_MEMORY nothing has been printed. */
dj_status coach_print_review(FILE *out, const dji_review *review);

#endif
