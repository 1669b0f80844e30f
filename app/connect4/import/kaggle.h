/* Positions in JSON, which the library leaves to us and jansson. */
#ifndef DJ_APP_CONNECT4_IMPORT_KAGGLE_H
#define DJ_APP_CONNECT4_IMPORT_KAGGLE_H

#include <core/notation.h>

/* jansson takes up to seventy times a text's length in memory, so values have a limit too. */
enum { JSON_DEPTH_LIMIT = 16, JSON_VALUE_LIMIT = 2048 };

/* All zeros at the start of a value. */
typedef struct json_nesting {
    int depth;
    int deepest;
    int values; /* brackets opened and commas */
} json_nesting;

/* Follows `text`, which may be one of several lines, until the outermost bracket closes.
 * Pre:  no string runs over from an earlier line.
 * Post: returns the end of the value; or NULL if it goes on, and *nesting can take the next line.
 */
const char *follow_json(json_nesting *nesting, dji_span text);

/* Reads a text that dji_position_read has found to be JSON. On false the report has the reason. */
bool parse_kaggle(dj_board *board, dji_span text, dji_read_options options,
                  dji_read_report *report);

#endif
