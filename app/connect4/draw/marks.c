/* Threats and reasons in the board's empty cells, and the signs of verdicts. Every mark has a
 * letter and a shape, so none rests on colour. */
#include "board.h"

#include <string.h>

/* Three sides for an odd row, and four for an even one. */
static const char *shape_of(bool is_odd)
{
    return is_odd ? canvas_symbol("▲", "^") : canvas_symbol("■", "#");
}

text_style ink_of(bool is_x)
{
    return is_x ? TEXT_BAD : TEXT_WARNING;
}

static void draw_threat(bool of_x, bool of_o, int row, int x, int y)
{
    const char *const shape = shape_of(dji_row_is_odd(row));
    if (of_x && of_o) {
        x = canvas_text(x - 1, y, TEXT_X, "X");
        x = canvas_text(x, y, TEXT_STRONG, "%s", shape);
        canvas_text(x, y, TEXT_O, "O");
    } else {
        canvas_text(x - 1, y, ink_of(of_x), "%s%c%s", shape, of_x ? 'X' : 'O', shape);
    }
}

void marks_draw(const board_picture *picture, const dji_cells threats[2], int column, int row,
                int x, int y)
{
    const dji_marks *const marks = picture->marks;
    const bool for_x = marks && marks->player == DJ_X;
    const bool of_x = dji_has_cell(&threats[0], column, row);
    const bool of_o = dji_has_cell(&threats[1], column, row);
    if (of_x || of_o)
        draw_threat(of_x, of_o, row, x, y);
    else if (marks && dji_has_cell(&marks->cells, column, row))
        canvas_text(x - 1, y, for_x ? TEXT_X : TEXT_O, "!%c!", for_x ? 'X' : 'O');
    else if (marks && dji_has_cell(&marks->fours, column, row))
        canvas_text(x - 1, y, ink_of(for_x), "(%c)", for_x ? 'x' : 'o');
}

void board_toggle_threats(bool *threats)
{
    *threats = !*threats;
    if (*threats)
        screen_say(TEXT_PLAIN, "Cells that would make four are marked: %s on odd rows, %s on even.",
                   shape_of(true), shape_of(false));
    else
        screen_say(TEXT_PLAIN, "Threats are hidden.");
}

text_style sign_style(const char *sign)
{
    return strcmp(sign, "??") == 0 ? TEXT_BAD : TEXT_WARNING;
}
