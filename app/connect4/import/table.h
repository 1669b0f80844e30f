/* Positions in a table, as a spreadsheet or a data frame saves it: titles, a header row, and fields
 * that may be quoted. */
#ifndef DJ_APP_CONNECT4_IMPORT_TABLE_H
#define DJ_APP_CONNECT4_IMPORT_TABLE_H

#include <core/echo.h>
#include <core/notation.h>

enum { MOST_FIELDS = 16384, SAMPLE_SIZE = 100 };

/* A field that bears on the position; or a run of fields, one for each cell. */
typedef struct table_pick {
    dji_member member; /* without its value */
    int first;
    int last;
} table_pick;

/* Where rows have their position. With no picks, each is a position and perhaps a score. */
typedef struct table {
    char separator;
    int width; /* of the header, or 0 */
    int count;
    table_pick picks[DJI_MOST_MEMBERS]; /* from the left */
    dji_layout layout;                  /* that the names of the cells show */
    dji_echo_text name;                 /* of a field that has none in a header */
} table;

/* The first rows of a table. */
typedef struct table_sample {
    dji_span header; /* or empty */
    const dji_span *rows;
    int count;
    dj_board *board; /* for trying them */
    dji_read_options options;
} table_sample;

typedef enum heading_kind {
    HEADING_NONE,  /* it holds a position */
    HEADING_MAYBE, /* one word, or numbers: it may be a position with a slip in it */
    HEADING_TITLE, /* words */
    HEADING_HEADER /* names of fields, one of which is known */
} heading_kind;

/* The first of tab, semicolon, comma and bar that parts a line's fields; or else a blank. */
char find_separator(dji_span line);

/* The number of fields up to the last that is not empty. */
int count_fields(dji_span row, char separator);

/* Whether every field of the row that opens with a double quote ends with one. */
typedef enum quoting { QUOTES_CLOSE, QUOTE_IS_OPEN, QUOTE_IS_STRAY } quoting;
quoting check_quotes(dji_span row, char separator);

heading_kind classify_heading(const table_sample *sample, dji_span line);

/* Whether a row opens with a label such as "Grand Total" or "SUM:", has a field "Total", or is a
 * database's count of rows. */
bool is_total(dji_span row, char separator);

/* Finds the one place of the positions.
 * Pre:  there is a row.
 * Post: *found points into the header and into itself. */
bool table_find(const table_sample *sample, table *found, dji_refusal *why);

/* Reads the position of one row. */
bool table_read(const table *self, dji_span row, dj_board *board, dji_read_options options,
                dji_read_report *report);

#endif
