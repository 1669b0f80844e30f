/* Cuts lines into records: the text of one position each, not yet understood. Most are one line; a
 * grid, numbered moves, a literal or a saved game may be several. Blank rows and comments fall
 * away. */
#ifndef DJ_APP_CONNECT4_IMPORT_RECORD_READER_H
#define DJ_APP_CONNECT4_IMPORT_RECORD_READER_H

#include "line_reader.h"

#include <core/notation.h>

/* The most bytes that a line, or a record of several lines, may have. */
enum { RECORD_LIMIT = 4 << 20 };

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
    line_reader *lines;
    char *buffer; /* for whole lines, with room for twice their limit and four bytes */
    dji_read_options options;
    dj_board *board;  /* of the size that is expected, for trying what a text is */
    bool strict;      /* every line is one whole position */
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
 * Pre:  at first the members up to `strict` are set, and the others are 0.
 * Post: on false the status is LINE_END, LINE_FAILED, LINE_STOPPED, or LINE_TOO_LONG for a record
 *       whose end was not found. */
bool read_record(record_reader *reader, text_record *found);

#endif
