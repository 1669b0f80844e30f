/* One Connect Four position or game from text, and to text. A reader takes a whole record and finds
 * exactly one position in it, or refuses with the cause and the setting that settles it.
 * docs/formats.md has the rules.
 *
 *     const dji_read_options options = {.format = DJI_FORMAT_ANY};
 *     dji_read_report report;
 *     dji_span text = {typed, typed + dji_plain_ascii(typed, strlen(typed))};
 *     if (dji_position_read(board, text, options, &report) != DJ_OK)
 *         show(report.reason);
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
    DJI_LAYOUT_TOP,         /* rows, from the top */
    DJI_LAYOUT_BOTTOM,      /* rows, from the bottom */
    DJI_LAYOUT_COLUMNS,     /* columns, each from the bottom */
    DJI_LAYOUT_COLUMNS_TOP, /* columns, each from the top */
    DJI_LAYOUTS
} dji_layout;

extern const char *const dji_layout_names[DJI_LAYOUTS];

/* What a front end calls its settings, for a reason that advises changing one: the format, layout,
 * marks and field, each of which a value follows directly; and the columns and rows. */
enum { DJI_SETTINGS = 6 };

/* The command line's: "--format " and so on. */
extern const char *const dji_option_names[DJI_SETTINGS];

/* What the records of one input have shown of how it is written. It settles a record that could be
 * read in two ways, or shows that it can. All zeros at first. */
typedef struct dji_stream {
    bool is_sampling; /* what is read now is only evidence, and will be read again */

    uint32_t scored;       /* a bit for each count of numbers on a line such as "4453 -2" */
    uint32_t listed;       /* and on one such as "4 4 5" */
    bool has_signs;        /* a score of 0 or less, which is no move */
    bool has_scored_lists; /* "4 4 5 -2" */
    bool has_pieces;       /* "44 53 35" */
    bool has_lone_cells;   /* "d2", which is a move but no position */
    bool has_column_0;     /* "3302" */
    bool has_last_column;  /* "4457", which cannot count from 0 */

    bool has_grids;                        /* of several lines */
    bool has_captions;                     /* small numbers between them */
    uint8_t wrong_layouts[DJI_FORMAT_ANY]; /* a bit for each that some board did not fit */
    uint8_t openers[DJI_FORMAT_ANY];       /* which symbols have been seen to move first */

    struct dji_holder { /* the first member that was taken for the position */
        char name[32];
        bool is_sure;     /* it has held what can be no count or id */
        uint32_t lengths; /* a bit for each that its numbers have had */
        int64_t credit;   /* its legal games, less its other numbers */
    } holder;
} dji_stream;

/* Every member but `format` may be left 0. */
typedef struct dji_read_options {
    dji_format format;
    dji_layout layout;
    const char *marks; /* "EMPTY,FIRST,SECOND", which dji_marks_are_valid accepts */
    const char *field; /* an object's member, by name or number; or "1" for a line's first word */
    bool is_whole;     /* no score follows the moves */
    bool is_game;      /* "7 2" is two moves, not a move and its score */
    dji_stream *stream;
    const char *const *names; /* of the settings; NULL for plain words */
} dji_read_options;

typedef struct dji_read_report {
    dji_format format; /* that the text was taken to be in; any object is DJI_FORMAT_KAGGLE */
    bool has_order;    /* the board's moves are the text's, and not just some that reach it */
    dj_player forfeit; /* who lost an unfinished game by a fault, or DJ_NOBODY */
    dji_span id;       /* the value of an object's "id", as it was written; or empty */
    dji_span save;     /* the text, if it is a saved game, even one that is refused; or empty */

    /* Of a text that was refused. */
    dj_status status;  /* or DJ_OK for DJ_BAD_CHARACTER */
    bool is_ambiguous; /* it is a position once a setting says which */
    dji_span written;  /* the position, or enough of it to recall which it was */
    char reason[256];  /* a lower-case phrase that is safe to print */
    int columns;       /* for DJ_SIZE_MISMATCH, the size that the text shows; or 0 */
    int rows;
} dji_read_report;

/* Sets the board to the position in a text. The board's size is the size that is expected, and a
 * text of only blanks is the empty board.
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

/* The rest is for cutting a file into records, and for tables. */

typedef enum dji_line_kind {
    DJI_LINE_OTHER,
    DJI_LINE_BOARD,     /* all of a board's cells */
    DJI_LINE_ROW,       /* a row of a grid, which need not be a valid one */
    DJI_LINE_MAYBE_ROW, /* "1 2 1 0 2": the lines around it must tell */
    DJI_LINE_BORDER,    /* +---+---+ */
    DJI_LINE_RULER,     /* the columns' numbers or letters, in order */
    DJI_LINE_PROMPT     /* "O to move" */
} dji_line_kind;

/* Tells what a line would be in a grid of this board's size. */
dji_line_kind dji_classify_line(dji_span line, const char *marks, const dj_board *board);

/* Whether a word can be a cell of a board. */
bool dji_is_symbol(dji_span word, const char *marks);

/* Whether a word is a number, such as "-2", "0.5" or an accountant's "(2)". */
bool dji_is_number(dji_span word);

/* The number that a text opens with as a move's, such as "12." or "12)"; or -1. */
int dji_move_number(dji_span text);

/* Drops what introduces a position, such as "Moves:" or "board = np.array(". */
dji_span dji_without_label(dji_span text);

/* Whether a text begins as a saved game; and with a brace, or a member as in "board": [...]. */
bool dji_opens_save(dji_span text);
bool dji_opens_object(dji_span text);

/* What the name of a member or of a table's field means. Of those that may hold the position, only
 * the last kind that is present counts. */
typedef enum dji_name_kind {
    DJI_NAME_UNKNOWN,
    DJI_NAME_OTHER,   /* a score, a count, a label */
    DJI_NAME_CONTEXT, /* the position's id, size or side to move */
    DJI_NAME_GAME,    /* a game, or as likely its number */
    DJI_NAME_OPENING,
    DJI_NAME_POSITION,
    DJI_NAME_STATED /* the position, however small a number it is */
} dji_name_kind;

#define DJI_SIZE_NAMES "columns cols width rows height"

dji_name_kind dji_classify_name(dji_span name);

typedef struct dji_member {
    dji_span name;
    dji_span value; /* as it was written */
    dji_name_kind kind;
} dji_member;

enum { DJI_MOST_MEMBERS = 16 };

/* dji_position_read for a row of a table, whose fields are read as an object's members are.
 * Pre: the values lie within the row, and one member at least may hold the position. */
dj_status dji_row_read(dj_board *board, dji_span row, const dji_member *members, int count,
                       dji_read_options options, dji_read_report *report);

#endif
