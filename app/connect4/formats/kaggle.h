/* Following the brackets of JSON, to find where a value ends before jansson is given it. */
#ifndef CONNECT4_FORMATS_KAGGLE_H
#define CONNECT4_FORMATS_KAGGLE_H

#include "formats/text.h"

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
const char *follow_json(json_nesting *nesting, span text);

#endif
