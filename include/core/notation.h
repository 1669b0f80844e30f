/* One Connect Four position or game from text, and to text. docs/formats.md has the rules.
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

/* The order in which a board's cells are written. Each begins at the left. */
typedef enum dji_layout {
    DJI_LAYOUT_ANY,
    DJI_LAYOUT_TOP,    /* rows, from the top */
    DJI_LAYOUT_BOTTOM, /* rows, from the bottom */
    DJI_LAYOUT_COLUMNS /* columns, each from the bottom */
} dji_layout;

extern const char *const dji_layout_names[DJI_LAYOUT_COLUMNS + 1];

/* What a front end calls its settings, for a reason that advises changing one. */
typedef struct dji_setting_names {
    const char *format; /* a value follows these four directly, as after "--format " */
    const char *layout;
    const char *marks;
    const char *field;
    const char *columns;
    const char *rows;
} dji_setting_names;

/* Keeps the boards of one input to one layout and one first player. All zeros at first. */
typedef struct dji_stream {
    bool is_sampling; /* what is read now is only evidence, and will be read again */
    uint16_t ruled_out[DJI_FORMAT_ANY];
} dji_stream;

/* A member of an object, or a field of a table's row. */
typedef struct dji_member {
    dji_span name;
    dji_span value; /* as it was written */
    int number;     /* from 1 */
} dji_member;

/* Every member but `format` may be left 0. */
typedef struct dji_read_options {
    dji_format format;
    dji_layout layout;
    const char *marks;  /* "EMPTY,FIRST,SECOND", which dji_marks_are_valid accepts */
    const char *field;  /* the name or number of an object's member that has the position */
    bool fields_follow; /* the text is a line on which anything, such as a score, may come next */
    bool is_game;       /* of an object's board and its moves, take the moves */
    const dji_member *context; /* the row's fields that say more, up to one with the number 0 */
    dji_stream *stream;
    const dji_setting_names *names; /* NULL for plain words */
} dji_read_options;

/* Why a text that was read in one way might have been meant in another. */
enum {
    DJI_DOUBT_NONE,
    DJI_DOUBT_TWO_COLUMNS,  /* "7 2" is a position and a score */
    DJI_DOUBT_LIST_ENDS,    /* "4,4,5 2" ends where its separator changes */
    DJI_DOUBT_LIST_GOES_ON, /* "4 4, 5 3" does not */
    DJI_DOUBT_SECOND_FIELD, /* "1,4453" is the position 1 */
    DJI_DOUBT_READING,      /* a board's layout or first player was worked out: see the note */
    DJI_DOUBT_FROM_0,       /* it was refused, but is a position if its columns count from 0 */
    DJI_DOUBT_UNSETTLED,    /* it was refused, but is a position once a setting says which */
    DJI_DOUBTS              /* a front end may number its own from here */
};

typedef struct dji_read_report {
    dji_format format; /* that the text was taken to be in; any object is DJI_FORMAT_KAGGLE */
    bool has_order;    /* the board's moves are the text's, and not just some that reach it */
    int doubt;
    char note[256]; /* how a board was read, if that is worth telling; or "" */
    dji_span id;    /* the value of an object's "id", as it was written; or empty */

    /* Of a text that was refused. */
    size_t offset;    /* of the move or cell at fault, or else of the position */
    dji_span written; /* the position, or enough of it to recall which it was */
    char reason[256]; /* a lower-case phrase that is safe to print */
    int columns;      /* for DJ_SIZE_MISMATCH, the size that the text shows; or 0 */
    int rows;
} dji_read_report;

/* Sets the board to the position in a text. The board's size is the size that is expected, and a
 * text of only blanks is the empty board unless fields follow.
 * Post: on any status but DJ_OK the board holds some legal position. */
dj_status dji_position_read(dj_board *board, dji_span text, dji_read_options options,
                            dji_read_report *report);

/* dj_board_set_cells with a reason.
 * Pre: there are columns x rows cells. */
dj_status dji_position_from_cells(dj_board *board, const uint8_t *cells, dji_read_report *report);

/* Whether a text names three different symbols, with commas between. */
bool dji_marks_are_valid(const char *marks);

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

/* The rest is for cutting a file into positions. */

typedef enum dji_line_kind {
    DJI_LINE_OTHER,
    DJI_LINE_BOARD,     /* all of a board's cells */
    DJI_LINE_ROW,       /* a row of a grid, which need not be a valid one */
    DJI_LINE_MAYBE_ROW, /* "1 2 1 0 2": the lines around it must tell */
    DJI_LINE_BORDER,    /* +---+---+ */
    DJI_LINE_RULER,     /* the columns' numbers or letters, in order: also a list of moves */
    DJI_LINE_PROMPT,    /* what the game prints under its board */
    DJI_LINE_NUMBERED   /* the first of some numbered moves: "1. X 4" */
} dji_line_kind;

/* Tells what a line would be in a position of this board's size. */
dji_line_kind dji_classify_line(dji_span line, const dji_read_options *options,
                                const dj_board *board);

/* Drops what introduces a position, such as "Moves:" or "board = np.array(". */
dji_span dji_without_label(dji_span text);

/* Whether a text begins with a brace, or with a member as in "board": [...]. */
bool dji_opens_object(dji_span text);

/* What the name of a field or a member promises. The later, the more it is trusted. */
typedef enum dji_name_kind {
    DJI_NAME_OTHER, /* a score, a count, a label: never a position */
    DJI_NAME_UNKNOWN,
    DJI_NAME_GAME, /* a position, or as likely its number */
    DJI_NAME_MOVES,
    DJI_NAME_BOARD
} dji_name_kind;

dji_name_kind dji_classify_name(dji_span name);

/* Whether it names a side of the board; or else the position's id, rule or side to move. */
bool dji_names_size(dji_span name);
bool dji_names_context(dji_span name);

#endif
