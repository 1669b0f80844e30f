/* A record is the text of one position, cut from its input but not yet understood. Cutting must go
 * in order; understanding needs nothing but the record, so any thread can do it. */
#ifndef CONNECT4_FORMATS_RECORD_H
#define CONNECT4_FORMATS_RECORD_H

#include "formats/position.h"
#include "formats/text.h"

#include <dropjump/connect4/notation.h>

#include <stdint.h>

typedef enum record_kind {
    RECORD_LINE,  /* a position, and then anything */
    RECORD_WHOLE, /* a position and nothing else */
    RECORD_GRID,
    RECORD_TOO_LONG,
    RECORD_UNCLOSED,
    RECORD_NOT_TEXT
} record_kind;

/* What a header row has told of the rows under it. All zeros when there was none. */
typedef struct table_layout {
    uint16_t column; /* the number of fields before the position */
    uint16_t width;  /* the number of fields in all, if the header named the position's; or 0 */
    char separator;
} table_layout;

typedef struct position_record {
    span text;
    uint64_t number; /* of its first line, or of the argument */
    record_kind kind;
    table_layout layout;
} position_record;

/* A line that was read in one way, but might have been meant in another. */
typedef enum position_doubt {
    DOUBT_NONE,
    DOUBT_TWO_COLUMNS,
    DOUBT_LIST_ENDS,
    DOUBT_LIST_GOES_ON,
    DOUBT_SECOND_FIELD,
    DOUBT_EXTRA_FIELDS,
    DOUBT_MARGIN
} position_doubt;

typedef struct record_report {
    /* The position as moves; or, if it was refused, one safe word that recalls what was written. */
    char name[2 * DJ_MOVES_SIZE];
    position_error error;
    position_doubt doubt;
} record_report;

/* Makes the record of a text that is one whole position, such as an argument.
 * Pre:  `text` outlives the record.
 * Post: it has been through plain_ascii. */
position_record whole_record(char *text, uint64_t number);

/* Sets the board to the position in a record.
 * Pre:  none. The board's size is the size that is expected.
 * Post: the report has a name and a doubt. On false it has an error too, and the board holds some
 *       legal position. */
bool parse_record(const position_record *record, position_format format, dj_board *board,
                  record_report *report);

#endif
