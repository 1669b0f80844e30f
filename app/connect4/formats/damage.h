/* The marks that a spreadsheet leaves on moves when it takes them for a number. */
#ifndef CONNECT4_FORMATS_DAMAGE_H
#define CONNECT4_FORMATS_DAMAGE_H

#include "formats/text.h"

/* Tells whether the text begins with a number such as 4.45E+12 or 4,453.
 * Pre:  none.
 * Post: NULL if not; otherwise a static phrase such as "with a thousands separator". */
const char *find_number_damage(span text);

/* Whether a word has 15 digits, all that a spreadsheet keeps, and then only zeros.
 * Pre:  none.
 * Post: none. */
bool is_rounded_off(span text);

/* Whether the text begins with one of a spreadsheet's errors, such as #N/A, which is no comment.
 * Pre:  none.
 * Post: none. */
bool is_error_value(span text);

/* Drops the ".0" from a whole number that was saved as a decimal, if it can have lost no digit.
 * Pre:  none.
 * Post: any other word is unchanged. */
span without_zero_fraction(span text);

#endif
