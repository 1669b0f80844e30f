/* Draws the board: a blue plate with round holes, and the discs behind it. Where the terminal has
 * no colour or no block characters, the plate becomes an outline. */
#include "view.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum {
    RIM = 1,           /* columns of plate on each side of the holes */
    TEXT_ROWS = 2,     /* labels above the board, numbers below */
    SMALL_DISC = 3,    /* up to this size, a bigger board is worth a smaller disc in the hand */
    FIRST_ROW_MS = 110 /* how long a disc takes to fall one row */
};

/* Everything that the painter needs. Rows count from the bottom. */
typedef struct scene {
    const dj_board *board;
    const dji_connect4_view *shown;
    bool names_winners; /* the hint says who wins, since it may be for either side */
    area plate;
    int columns;
    int rows;
    int size;
    int hand_size; /* of the disc that waits above the board; at 0 it is in the labels' row */
    bool solid;
    int heights[DJ_MAX_COLUMNS];
    disc cells[DJ_MAX_COLUMNS][DJ_MAX_ROWS]; /* above a column's height, only the holes */
    int falling_column;                      /* or -1 */
    disc falling;
} scene;

/* Discs are round only from SMALL_DISC up, and that is worth the hand's last row: a window of 24
 * rows has only 23 under tmux's status line. */
static int least_hand_size(int size)
{
    if (size == SMALL_DISC)
        return 0;
    return size > SMALL_DISC ? size : 1;
}

static area board_area(const dj_board *board, int size)
{
    return (area){.width = dj_board_columns(board) * disc_pitch(size) + 2 * RIM,
                  .height = dj_board_rows(board) * size + TEXT_ROWS + least_hand_size(size)};
}

area board_least_area(const dji_view *view)
{
    return board_area(board_in(view), 1);
}

int board_disc_size(const dj_board *board, area within)
{
    int size = 0;
    while (board_area(board, size + 1).width <= within.width &&
           board_area(board, size + 1).height <= within.height)
        size++;
    return size > SMALL_DISC && !canvas.has_unicode ? SMALL_DISC : size;
}

static area column_area(const scene *at, int column, int y)
{
    const int pitch = disc_pitch(at->size);
    return (area){at->plate.x + RIM + column * pitch, y, pitch, 1};
}

static void lay_out(scene *at, area within)
{
    const dj_board *const board = at->board;
    at->columns = dj_board_columns(board);
    at->rows = dj_board_rows(board);
    at->size = board_disc_size(board, within);
    at->solid = canvas.has_colour && (canvas.has_unicode || at->size == 1);
    at->plate.width = board_area(board, at->size).width;
    at->plate.height = at->rows * at->size;

    const int spare = within.height - at->plate.height - TEXT_ROWS;
    at->hand_size = spare >= at->size ? at->size : spare > 0;
    at->plate.x = within.x + (within.width - at->plate.width) / 2;
    at->plate.y = within.y + (spare - at->hand_size) / 2 + at->hand_size + 1;
}

static disc_look look_of(const scene *at, int column, int row)
{
    const dj_board *const board = at->board;
    if (dj_board_result(board) == DJ_X_WINS || dj_board_result(board) == DJ_O_WINS)
        return dj_board_cell_wins(board, column, row) ? DISC_WINNING : DISC_FADED;
    if (at->shown->reason && dji_has_cell(at->board, at->shown->reason->marks.fours, column, row))
        return DISC_WINNING;
    const bool is_last =
        column == dj_board_move_at(board, board->move_count - 1) && row + 1 == at->heights[column];
    return is_last ? DISC_MARKED : DISC_PLAIN;
}

/* A disc that has not landed leaves its cell, and hangs where gravity has brought it. Until then no
 * disc stands out. */
static void place_discs(scene *at, bool may_fall)
{
    const int last = dj_board_move_at(at->board, at->board->move_count - 1);
    const int drop = may_fall && last >= 0 ? at->rows - at->board->heights[last] + 1 : 0;
    const double time = screen_progress((int)(FIRST_ROW_MS * sqrt(drop)));
    for (int column = 0; column < at->columns; column++) {
        const area lane = column_area(at, column, 0);
        at->heights[column] = at->board->heights[column];
        for (int row = 0; row < at->rows; row++)
            at->cells[column][row] =
                (disc){.x = lane.x + lane.width / 2.0,
                       .y = at->plate.y + (at->rows - row - 0.5) * at->size,
                       .size = at->size,
                       .is_x = dj_board_cell(at->board, column, row) == DJ_X,
                       .look = time < 1 ? DISC_PLAIN : look_of(at, column, row)};
    }
    at->falling_column = time < 1 ? last : -1;
    if (time < 1) {
        at->falling = at->cells[last][--at->heights[last]];
        at->falling.y -= (1 - time * time) * (drop - 0.5) * at->size;
    }
}

static ink paint_board(const void *context, double x, double y)
{
    const scene *const at = context;
    const double across = (x - at->plate.x - RIM) / disc_pitch(at->size);
    if (across < 0 || across >= at->columns)
        return INK_BOARD;

    const int column = (int)across;
    const int row = at->rows - 1 - (int)((y - at->plate.y) / at->size);
    const disc *const cell = &at->cells[column][row];
    if (at->solid && !disc_covers(cell, x, y))
        return INK_BOARD;
    if (row >= at->heights[column])
        return column == at->falling_column ? disc_ink(&at->falling, x, y) : INK_NONE;
    /* A cell of the screen has only two colours, so a ring shows the plate through its middle. */
    const ink face = disc_ink(cell, x, y);
    return face == INK_NONE ? INK_BOARD : face;
}

static void draw_plate(const scene *at)
{
    if (!at->solid)
        canvas_border((area){at->plate.x, at->plate.y, at->plate.width, at->plate.height + 1},
                      false);
    else if (at->size == 1)
        canvas_fill(at->plate, TEXT_BOARD, " ");
    else
        return; /* it is painted, with the discs */
    for (int column = 0; column < at->columns; column++)
        for (int row = at->heights[column]; row < at->rows; row++)
            canvas_text((int)at->cells[column][row].x, (int)at->cells[column][row].y,
                        at->solid ? TEXT_BOARD : TEXT_FAINT, "%s", canvas_symbol("·", "."));
}

static void draw_discs(const scene *at)
{
    if (at->size > 1 && canvas.has_unicode)
        picture_paint(at->plate, paint_board, at);
    else if (at->falling_column >= 0)
        disc_letter(&at->falling);
    for (int column = 0; column < at->columns; column++)
        for (int row = 0; row < at->heights[column]; row++)
            disc_letter(&at->cells[column][row]);
}

/* --- Marks. Each has a letter or a shape, so none rests on colour. --- */

/* Three sides for an odd row, and four for an even one. */
const char *threat_shape(bool is_odd)
{
    return is_odd ? canvas_symbol("▲", "^") : canvas_symbol("■", "#");
}

/* A side's colour on an empty cell's background. */
static text_style ink_of(bool is_x)
{
    return is_x ? TEXT_BAD : TEXT_WARNING;
}

text_style sign_style(const char *sign)
{
    return strcmp(sign, "??") == 0 ? TEXT_BAD : TEXT_WARNING;
}

/* Marks an empty cell if it is a threat, or part of the reason. */
static void draw_mark(const scene *at, const cell_set threats[2], int column, int row)
{
    const int x = (int)at->cells[column][row].x - 1;
    const int y = (int)at->cells[column][row].y;
    const char *const shape = threat_shape((row + 1) % 2 == 1);
    const dji_marks *const marks = at->shown->reason ? &at->shown->reason->marks : NULL;
    const bool of_x = dji_has_cell(at->board, threats[0], column, row);
    const bool of_o = dji_has_cell(at->board, threats[1], column, row);
    if (of_x && of_o) {
        canvas_text(x, y, TEXT_X, "X");
        canvas_text(x + 1, y, TEXT_STRONG, "%s", shape);
        canvas_text(x + 2, y, TEXT_O, "O");
    } else if (of_x || of_o) {
        canvas_text(x, y, ink_of(of_x), "%s%c%s", shape, of_x ? 'X' : 'O', shape);
    } else if (marks && dji_has_cell(at->board, marks->cells, column, row)) {
        canvas_text(x, y, side_style(marks->player), "!%c!", dji_player_letter(marks->player));
    } else if (marks && dji_has_cell(at->board, marks->fours, column, row)) {
        canvas_text(x, y, ink_of(marks->player == DJ_X), "(%c)", marks->player == DJ_X ? 'x' : 'o');
    }
}

static void draw_marks(const scene *at, bool shows_threats)
{
    cell_set threats[2] = {0};
    for (int side = 0; shows_threats && side < 2; side++)
        threats[side] = dji_threats(at->board, side == 0 ? DJ_X : DJ_O);
    for (int column = 0; column < at->columns; column++)
        for (int row = at->heights[column]; row < at->rows; row++)
            draw_mark(at, threats, column, row);
}

/* --- Below and above the plate --- */

/* After a fault, the column that was played is marked, and so are those that were better. */
static void draw_number(const scene *at, int column, text_style style)
{
    const area lane = column_area(at, column, at->plate.y + at->plate.height);
    const dj_ply *const fault = at->shown->fault;
    canvas_centred(lane, style, at->size > 1 ? " %d " : "%d", column + 1);
    if (fault && column == fault->column)
        canvas_centred(lane, sign_style(at->shown->sign), "%d%s", column + 1, at->shown->sign);
    else if (fault && (fault->best >> column) & 1U)
        canvas_centred(lane, TEXT_GOOD, "+%d%s", column + 1, column < 9 ? " " : "");
}

static void draw_hand(const scene *at, int column, bool is_x)
{
    const bool has_room = at->hand_size > 0;
    disc_draw(&(disc){.x = at->cells[column][0].x,
                      .y = at->plate.y - (has_room ? 1 + at->hand_size / 2.0 : 0.5),
                      .size = has_room ? at->hand_size : 1,
                      .is_x = is_x});
}

static text_style outcome_style(const scene *at, dj_bounds score)
{
    if (score.lower <= 0 && score.upper >= 0)
        return TEXT_PLAIN;
    if (at->names_winners)
        return ink_of((score.lower > 0) == (dj_board_turn(at->board) == DJ_X));
    return score.lower > 0 ? TEXT_GOOD : TEXT_BAD;
}

/* Narrow columns have their outcomes on two rows, "lose" over "in 12", in place of the hand; or,
 * with no row for that, squeezed into one. */
static bool splits_hints(const scene *at)
{
    return at->size > 1 && at->size <= SMALL_DISC;
}

static void draw_outcome(const scene *at, int column)
{
    const area lane = column_area(at, column, at->plate.y - 1);
    const dj_bounds score = at->shown->hint->scores[column];
    const text_style style =
        (at->shown->hint->best >> column) & 1U ? TEXT_SELECTED : outcome_style(at, score);
    dji_phrase label = dji_outcome_label(
        at->board, score, splits_hints(at) ? INT_MAX : lane.width - 1, at->names_winners);
    char *count = label.text;
    const char *const outcome = splits_hints(at) ? strsep(&count, " ") : NULL;
    if (!outcome || !count) {
        canvas_centred(lane, style, "%s", label.text);
    } else if (at->hand_size == 0) {
        const bool fits = canvas_width(outcome) + 1 + canvas_width(count) < lane.width;
        canvas_centred(lane, style, "%s%s%s", outcome, fits ? " " : "", count);
    } else {
        const bool is_wide = at->size == SMALL_DISC;
        canvas_centred(column_area(at, column, lane.y - 1), style, is_wide ? " %s " : "%s",
                       outcome);
        canvas_centred(lane, outcome_style(at, score), "%s%s", is_wide ? "in " : "", count);
    }
}

area board_draw(const dji_view *view, controls set, area within)
{
    const dji_connect4_view *const shown = &view->connect4;
    const bool has_hand =
        shown->to_move && !view->plays_out &&
        (view->kind == DJI_CONNECT4 || (view->kind != DJI_ANALYSIS && !shown->reason));
    const int chosen = has_hand ? set.cursor.at - 1 : -1;
    scene at = {
        .board = board_in(view), .shown = shown, .names_winners = view->kind == DJI_ANALYSIS};
    const dj_player turn = dj_board_turn(at.board);
    lay_out(&at, within);
    place_discs(&at, !dji_record_last(view->record).resigns);

    draw_plate(&at);
    draw_discs(&at);
    if (dj_board_result(at.board) == DJ_PLAYING)
        draw_marks(&at, set.threats || shown->shows_threats);
    if (has_hand && !(shown->hint && splits_hints(&at)))
        draw_hand(&at, chosen, turn == DJ_X);
    for (int column = 0; column < at.columns; column++) {
        const area lane = column_area(&at, column, at.plate.y - 1);
        draw_number(&at, column, column == chosen ? side_style(turn) : TEXT_FAINT);
        if (shown->hint)
            draw_outcome(&at, column);
        else if (column == chosen && at.hand_size > 0)
            canvas_centred(lane, TEXT_FAINT, "%s", canvas_symbol("▼", "v"));
        canvas_hotspot((area){lane.x, within.y, lane.width, within.height},
                       PRESS_CELL + column + 1);
    }
    return at.plate;
}
