/* One Connect Four position from text, and to text, in any format. docs/formats.md describes them.
 *
 *     const dji_read_options options = {.format = DJI_FORMAT_ANY};
 *     dji_read_report report;
 *     dji_span text = {typed, typed + dji_plain_ascii(typed, strlen(typed))};
 *     if (dji_position_read(board, text, options, &report) != DJ_OK)
 *         show(report.reason, report.offset);
 */
#ifndef DJ_CORE_NOTATION_H
#define DJ_CORE_NOTATION_H

#include <core/span.h>
#include <dropjump/connect4/board.h>

#include <stdint.h>

typedef enum dji_format {
    DJI_FORMAT_MOVES,
    DJI_FORMAT_MOVES0,
    DJI_FORMAT_CELLS,
    DJI_FORMAT_GRID, /* from here on they are boards, which have no order of moves */
    DJI_FORMAT_KAGGLE,
    DJI_FORMAT_UCI,
    DJI_FORMAT_FEN,
    DJI_FORMAT_ANY /* find out which */
} dji_format;

extern const char *const dji_format_names[DJI_FORMAT_ANY];

/* What a front end calls its settings, for a reason that advises changing one. */
typedef struct dji_setting_names {
    const char *format; /* a format's name follows it directly, as after "--format " */
    const char *columns;
    const char *rows;
} dji_setting_names;

typedef struct dji_read_options {
    dji_format format;
    bool fields_follow; /* the text is a line on which anything, such as a score, may come next */
    bool is_grid; /* the text was cut out as a grid; only DJI_FORMAT_GRID lets digits be cells */
    const dji_setting_names *names; /* NULL for plain words */
} dji_read_options;

/* Why a line that was read in one way might have been meant in another. */
enum {
    DJI_DOUBT_NONE,
    DJI_DOUBT_TWO_COLUMNS,  /* "7 2" is a position and a score */
    DJI_DOUBT_LIST_ENDS,    /* "4,4,5 2" ends where its separator changes */
    DJI_DOUBT_LIST_GOES_ON, /* "4 4, 5 3" does not */
    DJI_DOUBT_SECOND_FIELD, /* "1,4453" is the position 1 */
    DJI_DOUBTS              /* a front end may number its own from here */
};

typedef struct dji_read_report {
    dji_format format; /* that the text was taken to be in */
    int doubt;

    /* Of a text that was refused. */
    size_t offset;    /* of the move or cell at fault, or else of the position */
    dji_span written; /* the position, or enough of it to recall which it was */
    char reason[256]; /* a lower-case phrase that is safe to print */
} dji_read_report;

/* Sets the board to the position in a text. The board's size is the size that is expected, and a
 * text of only blanks is the empty board unless fields follow.
 *
 * The library has no JSON parser. For DJI_FORMAT_KAGGLE it gives DJ_BAD_ARGUMENT and the offset of
 * the JSON, whose cells the caller can give to dji_position_from_cells.
 * Post: on any status but DJ_OK the board holds some legal position. */
dj_status dji_position_read(dj_board *board, dji_span text, dji_read_options options,
                            dji_read_report *report);

/* dj_board_set_cells with a reason.
 * Pre: there are columns x rows cells. */
dj_status dji_position_from_cells(dj_board *board, const uint8_t *cells, dji_read_report *report);

/* For the caller's own readers: sets the reason, cleaned of control characters. Returns false. */
__attribute__((format(printf, 2, 3))) bool dji_reject(dji_read_report *report, const char *format,
                                                      ...);

typedef struct dji_position_text {
    char text[1024];
} dji_position_text;

/* Writes a position, as one line or for a grid several, without the last line end. In a grid the
 * middle of column c, from 0, is at offset 4c + 2 of each line.
 * Pre:  `format` is not DJI_FORMAT_ANY.
 * Post: read in that format, the text gives the same cells. */
dji_position_text dji_position_write(const dj_board *board, dji_format format);

typedef enum dji_grid_line {
    DJI_GRID_NONE,
    DJI_GRID_ROW,    /* which need not be a valid one */
    DJI_GRID_BORDER, /* +---+---+ */
    DJI_GRID_RULER,  /* the columns' numbers or letters, in order; which is also a list of moves */
    DJI_GRID_PROMPT  /* what the game prints under its board */
} dji_grid_line;

/* Tells what a line would be in a grid, so that a grid can be cut from the lines around it. */
dji_grid_line dji_classify_grid_line(dji_span line, dji_format format, int columns, int rows);

#endif
