/* Threats and reasons in the board's empty cells, and the signs of verdicts. Every mark has a
 * letter and a shape, so none rests on colour. */
#include "board.h"

/* Three sides for an odd row, and four for an even one. */
static const char *shape_of(bool is_odd)
{
    return is_odd ? canvas_symbol("▲", "^") : canvas_symbol("■", "#");
}

/* A side's colour, on the empty cell's own background. */
static text_style ink_of(bool is_x)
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
    const dji_reason *const reason = picture->reason;
    const bool for_x = reason && reason->result == DJ_X_WINS;
    const bool of_x = dji_has_cell(&threats[0], column, row);
    const bool of_o = dji_has_cell(&threats[1], column, row);
    if (of_x || of_o)
        draw_threat(of_x, of_o, row, x, y);
    else if (reason && dji_has_cell(&reason->cells, column, row))
        canvas_text(x - 1, y, for_x ? TEXT_X : TEXT_O, "!%c!", for_x ? 'X' : 'O');
    else if (reason && dji_has_cell(&reason->fours, column, row))
        canvas_text(x - 1, y, ink_of(for_x), "(%c)", for_x ? 'x' : 'o');
}

void board_toggle_threats(screen *on, bool *threats)
{
    *threats = !*threats;
    if (*threats)
        screen_say(on, TEXT_PLAIN,
                   "Cells that would make four are marked: %s on odd rows, %s on even.",
                   shape_of(true), shape_of(false));
    else
        screen_say(on, TEXT_PLAIN, "Threats are hidden.");
}

text_style verdict_style(dj_verdict verdict)
{
    static const text_style styles[] = {[DJ_UNPROVEN] = TEXT_PLAIN,
                                        [DJ_BEST] = TEXT_GOOD,
                                        [DJ_GOOD] = TEXT_PLAIN,
                                        [DJ_MISTAKE] = TEXT_WARNING,
                                        [DJ_BLUNDER] = TEXT_BAD};
    return styles[verdict];
}

const char *verdict_sign(dj_verdict verdict)
{
    if (verdict == DJ_BLUNDER)
        return "??";
    return verdict == DJ_MISTAKE ? "?" : "";
}
