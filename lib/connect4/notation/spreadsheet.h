/* The marks that a spreadsheet leaves on moves when it takes them for a number. */
#ifndef DJ_LIB_CONNECT4_NOTATION_SPREADSHEET_H
#define DJ_LIB_CONNECT4_NOTATION_SPREADSHEET_H

#include <core/span.h>

/* Tells whether the text begins with a number such as 4.45E+12 or 4,453.
 * Post: NULL if not; otherwise a static phrase such as "with a thousands separator". */
const char *dji_find_number_format(dji_span text);

/* Whether a word has 15 digits, all that a spreadsheet keeps, and then only zeros. */
bool dji_is_rounded_off(dji_span text);

/* Drops the ".0" from a whole number that was saved as a decimal, if it can have lost no digit.
 * Post: any other word is unchanged. */
dji_span dji_without_zero_fraction(dji_span text);

#endif
