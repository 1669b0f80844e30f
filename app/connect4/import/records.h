/* The steps between lines and positions: cutting records, and finding the fields of a table. */
#ifndef DJ_APP_CONNECT4_IMPORT_RECORDS_H
#define DJ_APP_CONNECT4_IMPORT_RECORDS_H

#include "line_reader.h"

#include <core/notation.h>
#include <core/text.h>

/* --- Records (record_reader.c): the text of one position each, not yet understood. Most are one
 * line; a grid, numbered moves, a literal or a saved game may be several. --- */

typedef enum record_kind {
    RECORD_LINE,  /* a heading, a row of a table, or a position and perhaps a score */
    RECORD_BLOCK, /* a grid, a literal or a saved game */
    RECORD_WHOLE, /* a position and nothing else */
    RECORD_EMPTY, /* an empty line, after which no more has arrived */
    RECORD_SCORES_HEADER,
    RECORD_TOO_LONG, /* from here on they cannot be read */
    RECORD_UNCLOSED,
    RECORD_NOT_TEXT
} record_kind;

typedef struct text_record {
    dji_span text;
    uint64_t number; /* of its first line */
    record_kind kind;
} text_record;

/* A place in the reader's buffer. Assigning an earlier one to `at` goes back to it. */
typedef struct bookmark {
    size_t offset;
    uint64_t lines; /* that end before it */
    bool in_list;   /* whose items are records */
} bookmark;

typedef struct record_reader {
    line_reader *lines; /* if it is strict, every line is one whole position */
    char *buffer;       /* for whole lines, with room for twice their limit and four bytes */
    dji_read_options options;
    dj_board *board;  /* of the size that is expected, for trying what a text is */
    char separator;   /* of the table that the lines are rows of, or 0 */
    bool is_sampling; /* keep what has been read, and do not wait long for more */

    bool only_peeking; /* the waiter of `lines` should soon give up */
    bool has_content;  /* there has been more than blanks and comments */
    line_status status;
    bookmark at;
    bookmark start; /* of the last record */
    size_t last_line;
    size_t length;
} record_reader;

/* Cuts the next record, whose text lasts until the next call that is not sampling.
 * Pre:  at first the members up to `board` are set, and the others are 0.
 * Post: on false the status is LINE_END, LINE_FAILED, LINE_STOPPED, or LINE_TOO_LONG for a record
 *       whose end was not found. */
bool read_record(record_reader *reader, text_record *found);

/* The header of a score file, "# dropjump scores 1 7x6", is a comment; but one that says which
 * board the moves are on. The check refuses only a header, of a later version or for another board.
 */
enum { SCORES_VERSION = 1 };
bool is_scores_header(dji_span line);
bool check_scores_header(dji_span line, const dj_board *board, dji_refusal *why);

/* --- Fields (fields.c). A separator within quotes or brackets does not end one. --- */

/* Take the next field from the front of a row: as it is written, and unquoted. */
dji_span take_raw_field(dji_span *row, char separator);
dji_span take_field(dji_span *row, char separator);
dji_span unquoted(dji_span field);

/* The row from the field at an index on. */
dji_span fields_from(dji_span row, char separator, int first);

/* The first of tab, semicolon, comma and bar that parts a line's fields; or else a blank. */
char find_separator(dji_span line);

/* The number of fields up to the last that is not empty. */
int count_fields(dji_span row, char separator);

/* Whether every field of the row that opens with a double quote ends with one. */
typedef enum quoting { QUOTES_CLOSE, QUOTE_IS_OPEN, QUOTE_IS_STRAY } quoting;
quoting check_quotes(dji_span row, char separator);

/* Whether a row opens with a label such as "Grand Total" or "SUM:", has a field "Total", or is a
 * database's count of rows. */
bool is_total(dji_span row, char separator);

/* --- Tables (table.c), as a spreadsheet or a data frame saves them --- */

enum { MOST_FIELDS = 16384, SAMPLE_SIZE = 100 };

/* A field that bears on the position; or a run of fields, one for each cell. */
typedef struct table_pick {
    dji_member member; /* without its value */
    int first;
    int count;
} table_pick;

typedef struct table {
    dj_board *board; /* for trying what a field holds */
    dji_read_options options;
    dji_span header;            /* the last heading, which may be none; or empty */
    dji_span rows[SAMPLE_SIZE]; /* the first ones */
    int row_count;

    /* Where rows have their position. With no picks, each is a position and perhaps a score. */
    char separator;
    int width; /* of the header, or 0 */
    int place; /* the last field that may hold the position */
    int count;
    table_pick picks[DJI_MOST_MEMBERS];
    dji_echo_text name; /* of a field that has none in a header */
    uint64_t sum;       /* of the positions so far, as numbers */
    int summed;
} table;

typedef enum heading_kind {
    HEADING_NONE,  /* it holds a position */
    HEADING_MAYBE, /* one word, or numbers: it may be a position with a slip in it */
    HEADING_TITLE, /* words */
    HEADING_HEADER /* names of fields, one of which is known */
} heading_kind;

heading_kind classify_heading(const table *self, dji_span line);

/* Finds the one place of the positions.
 * Pre: the members up to `row_count` are set, and there is a row. The others are 0. */
bool table_find(table *self, dji_refusal *why);

/* Reads the position of one row onto the table's board. */
bool table_read(table *self, dji_span row, dji_stream *stream, dji_read_report *report);

#endif
