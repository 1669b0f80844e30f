/* Coin Jump's rows in the new-game dialogue. */
#ifndef DJ_APP_COINJUMP_VIEW_CHOICES_H
#define DJ_APP_COINJUMP_VIEW_CHOICES_H

#include "screen/view.h"

/* Offers the counts of coins and gaps, the rule for jumps and the coach.
 * Pre:  the game is of Coin Jump.
 * Post: returns the number of choices, which start as the game has them. */
int offer_choices(const dji_record *game, choice choices[MAX_CHOICES]);

/* Makes the puzzle that was chosen.
 * Pre:  the choices came from offer_choices, and each is within its range.
 * Post: the caller owns the puzzle; or NULL, with the reason. */
void *create_chosen(const dji_record *game, const choice choices[], dji_refusal *why);

#endif
