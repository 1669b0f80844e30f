/* Draws the board: a blue plate with round holes, and the discs behind it. Where the terminal has
 * no colour or no block characters, the plate becomes an outline. */
#include "board.h"

#include <core/connect4_game.h>
#include <core/wording.h>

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
    return board_area(dji_connect4_of(view->record)->board, 1);
}

int board_disc_size(const dj_board *board, area within)
{
    int size = 0;
    while (board_area(board, size + 1).width <= within.width &&
           board_area(board, size + 1).height <= within.height)
        size++;
    return size > SMALL_DISC && !canvas_has_unicode() ? SMALL_DISC : size;
}

static area column_area(const scene *at, int column, int y)
{
    const int pitch = disc_pitch(at->size);
    return (area){at->plate.x + RIM + column * pitch, y, pitch, 1};
}

static void lay_out(scene *at, const dj_board *board, area within)
{
    at->columns = dj_board_columns(board);
    at->rows = dj_board_rows(board);
    at->size = board_disc_size(board, within);
    at->solid = canvas_has_colour() && (canvas_has_unicode() || at->size == 1);
    at->plate.width = board_area(board, at->size).width;
    at->plate.height = at->rows * at->size;

    const int spare = within.height - at->plate.height - TEXT_ROWS;
    at->hand_size = spare >= at->size ? at->size : spare > 0;
    at->plate.x = within.x + (within.width - at->plate.width) / 2;
    at->plate.y = within.y + (spare - at->hand_size) / 2 + at->hand_size + 1;

    for (int column = 0; column < at->columns; column++) {
        const area lane = column_area(at, column, 0);
        for (int row = 0; row < at->rows; row++)
            at->cells[column][row] = (disc){.x = lane.x + lane.width / 2.0,
                                            .y = at->plate.y + (at->rows - row - 0.5) * at->size,
                                            .size = at->size};
    }
}

/* A disc that has not landed leaves its cell, and hangs where gravity has brought it. */
static bool let_fall(scene *at, int column)
{
    const int row = at->heights[column] - 1;
    const int drop = at->rows - row;
    const double time = screen_progress((int)(FIRST_ROW_MS * sqrt(drop)));
    if (time >= 1)
        return false;
    at->falling_column = column;
    at->falling = at->cells[column][row];
    at->falling.y -= (1 - time * time) * (drop - 0.5) * at->size;
    at->heights[column]--;
    return true;
}

static void single_out(scene *at, const dji_cells *discs)
{
    for (int column = 0; column < at->columns; column++)
        for (int row = 0; row < at->heights[column]; row++)
            if (dji_has_cell(discs, column, row))
                at->cells[column][row].look = DISC_WINNING;
}

static void place_discs(const dji_view *view, scene *at, const board_picture *picture)
{
    const dj_board *const board = picture->board;
    const int moves = dj_board_move_count(board);
    at->falling_column = -1;
    for (int i = 0; i < moves; i++) {
        const int column = dj_board_move_at(board, i);
        at->cells[column][at->heights[column]++].is_x = i % 2 == 0;
    }
    const int last = dj_board_move_at(board, moves - 1);
    const bool resigned = dji_record_last(view->record).resigns;
    if (moves == 0 || (!resigned && let_fall(at, last)))
        return;

    at->cells[last][at->heights[last] - 1].look = DISC_MARKED;
    if (picture->marks)
        single_out(at, &picture->marks->fours);
    if (dj_board_result(board) == DJ_PLAYING || dj_board_result(board) == DJ_DRAW)
        return;
    for (int column = 0; column < at->columns; column++)
        for (int row = 0; row < at->heights[column]; row++)
            at->cells[column][row].look =
                dj_board_cell_wins(board, column, row) ? DISC_WINNING : DISC_FADED;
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
    if (at->solid && at->size == 1) {
        canvas_fill(at->plate, TEXT_BOARD, " ");
    } else if (!at->solid) {
        const area side = {at->plate.x, at->plate.y, 1, at->plate.height};
        const area other = {at->plate.x + at->plate.width - 1, side.y, 1, side.height};
        canvas_fill(side, TEXT_ACCENT, canvas_symbol("│", "|"));
        canvas_fill(other, TEXT_ACCENT, canvas_symbol("│", "|"));
    }
    if (at->solid && at->size > 1)
        return;
    for (int column = 0; column < at->columns; column++)
        for (int row = at->heights[column]; row < at->rows; row++)
            canvas_text((int)at->cells[column][row].x, (int)at->cells[column][row].y,
                        at->solid ? TEXT_BOARD : TEXT_FAINT, "%s", canvas_symbol("·", "."));
}

static void draw_discs(const scene *at)
{
    if (at->size > 1 && canvas_has_unicode())
        picture_paint(at->plate, paint_board, at);
    else if (at->falling_column >= 0)
        disc_letter(&at->falling);
    for (int column = 0; column < at->columns; column++)
        for (int row = 0; row < at->heights[column]; row++)
            disc_letter(&at->cells[column][row]);
}

static void draw_numbers(const scene *at, int chosen, text_style side)
{
    const int y = at->plate.y + at->plate.height;
    if (!at->solid) {
        canvas_fill((area){at->plate.x, y, at->plate.width, 1}, TEXT_ACCENT,
                    canvas_symbol("─", "-"));
        canvas_text(at->plate.x, y, TEXT_ACCENT, "%s", canvas_symbol("└", "+"));
        canvas_text(at->plate.x + at->plate.width - 1, y, TEXT_ACCENT, "%s",
                    canvas_symbol("┘", "+"));
    }
    for (int column = 0; column < at->columns; column++)
        canvas_centred(column_area(at, column, y), column == chosen ? side : TEXT_FAINT,
                       at->size > 1 ? " %d " : "%d", column + 1);
}

static void draw_hand(const scene *at, int column, bool is_x)
{
    const bool has_room = at->hand_size > 0;
    disc_draw(&(disc){.x = at->cells[column][0].x,
                      .y = at->plate.y - (has_room ? 1 + at->hand_size / 2.0 : 0.5),
                      .size = has_room ? at->hand_size : 1,
                      .is_x = is_x});
}

static text_style outcome_style(const board_picture *picture, dj_bounds score)
{
    if (score.lower <= 0 && score.upper >= 0)
        return TEXT_PLAIN;
    if (picture->names_winners)
        return ink_of((score.lower > 0) == (dj_board_turn(picture->board) == DJ_X));
    return score.lower > 0 ? TEXT_GOOD : TEXT_BAD;
}

/* Narrow columns have their outcomes on two rows, "lose" over "in 12", in place of the hand; or,
 * with no row for that, squeezed into one. */
static bool splits_hints(const scene *at)
{
    return at->size > 1 && at->size <= SMALL_DISC;
}

static void draw_hint(const scene *at, const board_picture *picture)
{
    for (int column = 0; column < at->columns; column++) {
        const area lane = column_area(at, column, at->plate.y - 1);
        const dj_bounds score = picture->hint->scores[column];
        const text_style style =
            (picture->hint->best >> column) & 1U ? TEXT_SELECTED : outcome_style(picture, score);
        dji_phrase label =
            dji_outcome_label(picture->board, score, splits_hints(at) ? INT_MAX : lane.width - 1,
                              picture->names_winners);
        char *count = label.text;
        const char *const outcome = splits_hints(at) ? strsep(&count, " ") : NULL;
        if (outcome && count && at->hand_size == 0) {
            const bool fits = canvas_width(outcome) + 1 + canvas_width(count) < lane.width;
            canvas_centred(lane, style, "%s%s%s", outcome, fits ? " " : "", count);
        } else if (outcome && count) {
            canvas_centred(column_area(at, column, lane.y - 1), style,
                           at->size == SMALL_DISC ? " %s " : "%s", outcome);
            canvas_centred(lane, outcome_style(picture, score), "%s%s",
                           at->size == SMALL_DISC ? "in " : "", count);
        } else {
            canvas_centred(lane, style, "%s", label.text);
        }
    }
}

/* Among the numbers: the column that was played, and those that would have been better. */
static void draw_fault(const scene *at, const dj_ply *move, const char *sign)
{
    for (int column = 0; column < at->columns; column++) {
        const area lane = column_area(at, column, at->plate.y + at->plate.height);
        if (column == move->column)
            canvas_centred(lane, sign_style(sign), "%d%s", column + 1, sign);
        else if ((move->best >> column) & 1U)
            canvas_centred(lane, TEXT_GOOD, "+%d%s", column + 1, column < 9 ? " " : "");
    }
}

static void draw_marks(const scene *at, const board_picture *picture)
{
    dji_cells threats[2] = {0};
    if (dj_board_result(picture->board) != DJ_PLAYING)
        return;
    for (int side = 0; picture->threats && side < 2; side++)
        threats[side] = dji_threats(picture->board, side == 0 ? DJ_X : DJ_O);
    for (int column = 0; column < at->columns; column++)
        for (int row = at->heights[column]; row < at->rows; row++)
            marks_draw(picture, threats, column, row, (int)at->cells[column][row].x,
                       (int)at->cells[column][row].y);
}

area board_draw(const dji_view *view, const board_picture *picture, area within)
{
    const int chosen = picture->chosen - 1;
    const bool is_x = dj_board_turn(picture->board) == DJ_X;
    scene at = {0};
    lay_out(&at, picture->board, within);
    place_discs(view, &at, picture);

    draw_plate(&at);
    draw_discs(&at);
    draw_marks(&at, picture);
    draw_numbers(&at, chosen, is_x ? TEXT_X : TEXT_O);
    if (picture->fault)
        draw_fault(&at, picture->fault, picture->sign);
    if (chosen >= 0 && !(picture->hint && splits_hints(&at)))
        draw_hand(&at, chosen, is_x);
    if (picture->hint)
        draw_hint(&at, picture);
    else if (chosen >= 0 && at.hand_size > 0)
        canvas_centred(column_area(&at, chosen, at.plate.y - 1), TEXT_FAINT, "%s",
                       canvas_symbol("▼", "v"));

    for (int column = 0; column < at.columns; column++) {
        area lane = column_area(&at, column, within.y);
        lane.height = within.height;
        canvas_hotspot(lane, PRESS_CELL + column + 1);
    }
    return at.plate;
}
