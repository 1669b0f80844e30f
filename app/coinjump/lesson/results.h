/* The pupil's table, on the screen and in plain text. */
#ifndef DJ_APP_COINJUMP_LESSON_RESULTS_H
#define DJ_APP_COINJUMP_LESSON_RESULTS_H

#include "screen/canvas.h"

#include <core/lesson.h>

/* Draws it on its side, so that it grows to the right, and returns the number of rows taken. If it
 * is too wide, it scrolls to the case in hand. */
int draw_results(area within, const dji_lesson *lesson);

/* Prints it with a line for each case, and then the rule. */
void print_results(const dji_lesson *lesson);

#endif
