/* Coin Jump and its lesson in plain text, and on the full screen. */
#ifndef DJ_APP_COINJUMP_VIEW_VIEW_H
#define DJ_APP_COINJUMP_VIEW_VIEW_H

#include "request.h"
#include "screen/view.h"

extern const line_view coinjump_lines;
extern const screen_view coinjump_screen;

/* --- For their files. --- */

/* The new-game dialogue: the counts of coins and gaps, the rule for jumps and the coach. */
int offer_choices(const dji_record *game, choice choices[MAX_CHOICES]);
dji_phrase fields_chosen(const choice choices[]);

/* Draws the pupil's table on its side, so that it grows to the right, and returns the number of
 * rows taken. If it is too wide, it scrolls to the case in hand. */
int draw_results(area within, const dji_lesson *lesson);

/* Prints it with a line for each case, and then the rule. */
void print_results(const dji_lesson *lesson);

#endif
