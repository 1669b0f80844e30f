/* Cuts lines into records. Most records are one line; a grid, or JSON that is laid out for people,
 * is several. Blank rows and comments fall away. */
#ifndef DJ_APP_CONNECT4_IMPORT_RECORD_READER_H
#define DJ_APP_CONNECT4_IMPORT_RECORD_READER_H

#include "line_reader.h"
#include "position_record.h"

typedef struct record_reader {
    line_reader *lines;
    dji_format format;
    int columns;
    int rows;
    bool strict; /* every line is one whole position */

    /* What the caller has made of the records so far. */
    csv_layout layout;
    bool has_position; /* a position, and not just headings */

    /* Whether the waiter of `lines` should soon give up: the record is complete as it stands, and
     * the next line is wanted only in case it belongs to it. */
    bool only_peeking;

    /* The last line read. */
    line_status status;
    dji_span line;
    uint64_t number;
    bool put_back;

    bool in_json_list;
    size_t length;
    char joined[POSITION_TEXT_LIMIT];
} record_reader;

/* Cuts the next record.
 * Pre:  at the first call the members up to `strict` are set, and the others are 0.
 * Post: LINE_OK, with a record whose text lasts until the next call; otherwise LINE_END,
 *       LINE_FAILED or LINE_STOPPED. */
line_status read_record(record_reader *reader, position_record *record);

#endif
