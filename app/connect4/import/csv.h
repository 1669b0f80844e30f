/* Positions in a table, as a spreadsheet or a data frame saves it: titles, a header row, and fields
 * that may be quoted. */
#ifndef DJ_APP_CONNECT4_IMPORT_CSV_H
#define DJ_APP_CONNECT4_IMPORT_CSV_H

#include <core/notation.h>
#include <core/phrase.h>

/* Where rows have their position. All zeros for "at the start, and anything may follow". */
typedef struct csv_layout {
    char separator;
    int skipped; /* the fields before the position */
    int taken;   /* the fields that it fills: 1, or one for each cell; or 0 for what it needs */
    int width;   /* of the header, or 0 */
} csv_layout;

/* The first of tab, semicolon, comma and bar that the line has; or else a blank. */
char find_separator(dji_span line);

/* Takes the next field from the front of *row, without its quotes. */
dji_span take_field(dji_span *row, char separator);

/* The field with this index, which is empty past the last; and the number up to the last that is
 * not empty. */
dji_span field_at(dji_span row, char separator, int index);
int count_fields(dji_span row, char separator);

/* The number of the field with this name, from 1; or 0. */
int find_field(dji_span header, const char *name);

/* Whether a field of the row opens with a quote that has not yet closed. */
bool has_open_quote(dji_span row, char separator);

/* Whether the text begins with one of a spreadsheet's errors, such as #N/A, which is no comment. */
bool is_error_value(dji_span text);

/* Finds the position in a row, and sets the options for reading it. */
dji_span find_position_field(dji_span row, csv_layout layout, dji_read_options *options);

/* The first rows of a table, by which it is judged. */
typedef struct csv_table {
    dji_span header; /* or empty */
    const dji_span *rows;
    int count;
    dj_board *board; /* for trying them */
    dji_read_options options;
} csv_table;

/* Whether a row has a position in that place, which is then on the table's board. */
bool try_field(const csv_table *table, dji_span row, csv_layout layout, dji_read_report *report);

typedef enum heading_kind {
    HEADING_NONE,
    HEADING_TITLE, /* words */
    HEADING_HEADER /* words among which is the usual name of a column */
} heading_kind;

/* Tells whether a line that comes before any position is a heading. One unknown word is not: it is
 * more likely a mistyped position, and dropping that would shift the output against the input.
 * `is_position` says whether it can be read as one. */
heading_kind classify_heading(dji_span line, bool is_position);

/* The same, once the line's fields have been tried. `separator` is that of a header above, or 0. */
heading_kind find_heading(const csv_table *table, dji_span line, char separator);

/* Whether a row's first field is such as "Grand Total" or "SUM:". */
bool is_total(dji_span label);

/* Finds the field whose values are positions, or the one that the options name.
 * Pre:  there is a row.
 * Post: on false *reason says why none can be taken. */
bool choose_field(const csv_table *table, csv_layout *layout, dji_phrase *reason);

/* Lists the fields of a header that say something about each row's position, such as its id. A lone
 * "height" or "columns" may be anything. The list ends with the number 0. */
enum { CONTEXT_SIZE = 8 };
void find_context(dji_span header, csv_layout layout, dji_member context[CONTEXT_SIZE]);

#endif
