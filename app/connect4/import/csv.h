/* Positions in a table, as a spreadsheet or a data frame saves it: titles, a header row, and fields
 * that may be quoted. */
#ifndef DJ_APP_CONNECT4_IMPORT_CSV_H
#define DJ_APP_CONNECT4_IMPORT_CSV_H

#include "position_record.h"

typedef enum heading_kind {
    HEADING_NONE,
    HEADING_TITLE, /* words */
    HEADING_HEADER /* words among which is the usual name of a column */
} heading_kind;

/* Tells whether a line that comes before any position is a heading. One unknown word is not: it is
 * more likely a mistyped position, and dropping that would shift the output against the input.
 * `is_position` says whether it can be read as one.
 * Post: on HEADING_HEADER, *layout says where the rows under it have their position. */
heading_kind classify_heading(dji_span line, bool is_position, csv_layout *layout);

/* Whether a field of the row opens with a quote that has not yet closed.
 * Post: a quote in the middle of a field counts for nothing. */
bool has_open_quote(dji_span row, char separator);

/* Whether the text begins with one of a spreadsheet's errors, such as #N/A, which is no comment. */
bool is_error_value(dji_span text);

/* Finds the position in a row.
 * Post: the text has no blanks around it. *whole is true if it is one field, without its quotes,
 *       and false if it runs on to the end of the row. */
dji_span find_position_field(dji_span row, csv_layout layout, bool *whole);

#endif
