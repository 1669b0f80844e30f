/* One position as text, in the terms of the command line: the library's formats, JSON too, and the
 * names of options in the advice. */
#ifndef DJ_APP_CONNECT4_IMPORT_POSITION_TEXT_H
#define DJ_APP_CONNECT4_IMPORT_POSITION_TEXT_H

#include <core/notation.h>

/* The most bytes that a line, or a position of several lines, may have. */
enum { POSITION_TEXT_LIMIT = 65536 };

/* Reads the value of the option `name` as the name of a format.
 * Post: on false *format is unchanged and the usage error has been printed. */
bool read_format_option(const char *name, const char *text, dji_format *format);

/* Sets the board to the one whole position that `text` holds, as an argument does. The board's size
 * is the size that is expected.
 * Post: on false the report has the reason, and the board holds some legal position. */
bool read_position(const char *text, dji_format format, dj_board *board, dji_read_report *report);

#endif
