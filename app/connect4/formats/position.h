/* One position as text, in any format. docs/formats.md describes them. */
#ifndef CONNECT4_FORMATS_POSITION_H
#define CONNECT4_FORMATS_POSITION_H

#include <dropjump/connect4/board.h>

#include <stdbool.h>
#include <stdio.h>

/* The most bytes that a line, or a position of several lines, may have. */
enum { POSITION_TEXT_LIMIT = 65536 };

typedef enum position_format {
    FORMAT_MOVES,
    FORMAT_MOVES0,
    FORMAT_CELLS,
    FORMAT_GRID,
    FORMAT_KAGGLE,
    FORMAT_UCI,
    FORMAT_ANY /* find out which */
} position_format;

/* Why a position was refused: a lower-case phrase that is safe to print. */
typedef struct position_error {
    char text[256];
} position_error;

/* Reads the value of the option `name` as the name of a format.
 * Pre:  none.
 * Post: on false *format is unchanged and the usage error has been printed. */
bool read_format_option(const char *name, const char *text, position_format *format);

/* Sets the board to the one whole position that `text` holds, as an argument does.
 * Pre:  none. The board's size is the size that is expected.
 * Post: on false *error says why, and the board holds some legal position. */
bool read_position(const char *text, position_format format, dj_board *board,
                   position_error *error);

/* Writes a position, as one line or, for a grid, several.
 * Pre:  `format` is not FORMAT_ANY.
 * Post: false if memory ran out. Read in that format, the text gives the same cells. */
bool write_position(const dj_board *board, position_format format, FILE *out);

#endif
