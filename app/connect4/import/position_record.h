/* A record is the text of one position, cut from its input but not yet understood. Cutting must go
 * in order; understanding needs nothing but the record, so any thread can do it. */
#ifndef DJ_APP_CONNECT4_IMPORT_POSITION_RECORD_H
#define DJ_APP_CONNECT4_IMPORT_POSITION_RECORD_H

#include "position_text.h"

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
typedef struct csv_layout {
    uint16_t column; /* the number of fields before the position */
    uint16_t width;  /* the number of fields in all, if the header named the position's; or 0 */
    char separator;
} csv_layout;

typedef struct position_record {
    dji_span text;
    uint64_t number; /* of its first line, or of the argument */
    record_kind kind;
    csv_layout layout;
} position_record;

/* The doubts that only the rest of a row can raise, besides the library's. */
enum { DOUBT_EXTRA_FIELDS = DJI_DOUBTS, DOUBT_MARGIN };

typedef struct record_report {
    /* The position as moves; or, if it was refused, one safe word that recalls what was written. */
    char name[2 * DJ_MOVES_SIZE];
    dji_read_report read;
} record_report;

/* Makes the record of a text that is one whole position, such as an argument. The record points
 * into the text, which it puts through dji_plain_ascii. */
position_record whole_record(char *text, uint64_t number);

/* Sets the board to the position in a record.
 * The board's size is the size that is expected.
 * Post: the report has a name and a doubt. On false it has a reason too, and the board holds some
 *       legal position. */
bool parse_record(const position_record *record, dji_format format, dj_board *board,
                  record_report *report);

#endif
