/* The checker of reasons. It reads every word of a sentence, and verifies what it says on a plain
 * array, sharing no code with the library. A sentence that it cannot read counts as untrue.
 *
 * Each function returns NULL if all is true, or else the text from the first fault on. */
#ifndef DJ_TESTS_COACH_CLAIMS_H
#define DJ_TESTS_COACH_CLAIMS_H

#include "reading.h"

/* Pre: few cells are empty, as for the next two. */
const char *fault_in_position(const dj_board *board, const dji_reason *reason);
const char *fault_in_move(const dj_board *board, const dji_reason *reason);
const char *fault_in_mistake(const dj_board *board, const dji_mistake *mistake);

/* Pre: the game has been won. It may have any number of empty cells. */
const char *fault_in_win(const dj_board *game, const char *words);

/* Reads a plan's clause, and plays the plan as it is worded against every defence. */
void check_plan_words(reading *text, const naive_board *board, const dji_plan *plan);

#endif
