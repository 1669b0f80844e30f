/* Reads sentences piece by piece, and keeps count of whether they have been true. */
#ifndef DJ_TESTS_COACH_READING_H
#define DJ_TESTS_COACH_READING_H

#include "plain.h"

typedef struct {
    const char *rest;
    const char *first_fault; /* the rest of the text where it was found, or NULL */
} reading;

typedef struct {
    int count;
    int columns[DJ_MAX_CELLS];
    int rows[DJ_MAX_CELLS];
} cell_list;

/* Notes a fault unless something is true, and returns whether it is. */
bool claim(reading *text, bool is_true);

/* Reads a pattern if it comes next. In it `#` is a number from 1, which is stored counting from 0,
 * and `@` is X or O. Each goes to the next argument, an int * or a dj_player *. */
bool take(reading *text, const char *pattern, ...);

/* Reads "column 1, row 2; column 3, row 4 and column 5, row 6", or the same with "or". */
cell_list take_cells(reading *text);

/* Reads "X can " or "X could ". */
bool take_modal(reading *text, dj_player *player);

/* Reads "column 1", or "columns 1, 2 and 3". Bit c of the result stands for column c. */
uint32_t take_columns(reading *text);

#endif
