/* Cuts typed or saved text into words, in place, and reads the numbers among them. */
#ifndef DJ_CORE_WORDS_H
#define DJ_CORE_WORDS_H

#include <stdbool.h>
#include <stdint.h>

#define DJI_BLANKS " \t\f\v"

/* Removes the blanks around a text. The result lies within it. */
char *dji_trim(char *text);

/* Cuts a trimmed text after its first word, and returns the rest, trimmed, which may be "". */
char *dji_split_first_word(char *text);

typedef enum dji_number_status {
    DJI_NUMBER_OK,
    DJI_NUMBER_MALFORMED,
    DJI_NUMBER_OUT_OF_RANGE
} dji_number_status;

/* Reads decimal digits with an optional sign, and nothing else: not "3.5", "4x", " 4" or "".
 * Pre:  min <= max.
 * Post: *value is set only on DJI_NUMBER_OK. A number too big for any integer is out of range. */
dji_number_status dji_parse_integer(const char *text, int64_t min, int64_t max, int64_t *value);

/* Reads a number that is nothing but digits. *value is set only if it is one, and fits. */
bool dji_parse_uint64(const char *text, uint64_t *value);

#endif
