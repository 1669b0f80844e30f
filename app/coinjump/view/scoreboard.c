/* What surrounds the tray: the pupil's table and the goal above it, and the moves below. */
#include "view.h"

enum { MOVE_GAP = 2, HEADING_WIDTH = 11, CASE_WIDTH = 7 };

/* Digits stand under digits, with a column after them for a *. */
static void draw_result(int x, int y, text_style style, dji_phrase cell)
{
    if (strlen(cell.text) >= CASE_WIDTH)
        cell.text[strcspn(cell.text, ",")] = '\0'; /* the pupil's own prediction comes first */
    cell = dji_phrase_of(" %s%s", strlen(cell.text) < CASE_WIDTH ? cell.text : "...",
                         strchr(cell.text, '*') != NULL ? "" : " ");
    canvas_text(x + CASE_WIDTH - canvas_width(cell.text), y, style, "%s", cell.text);
}

int draw_results(area within, const dji_lesson *lesson)
{
    static const text_style styles[DJI_COLUMN_RULE + 1] = {
        [DJI_COLUMN_COINS] = TEXT_ACCENT, [DJI_COLUMN_MOVES] = TEXT_STRONG};
    const int rows = dji_lesson_columns(lesson);
    const int shown = MIN(lesson->count, (within.width - 2 - HEADING_WIDTH) / CASE_WIDTH);
    const int first = MAX(0, lesson->at + 1 - shown);
    const int left = within.x + (within.width + HEADING_WIDTH - shown * CASE_WIDTH) / 2;
    const area below = {within.x + 1, within.y + rows, within.width - 2, 1};

    for (int column = 0; column < rows; column++) {
        canvas_text(left - HEADING_WIDTH, within.y + column, TEXT_PLAIN, "%s",
                    dji_lesson_cell(lesson, -1, column).text);
        for (int i = first + shown - 1; i >= first; i--)
            draw_result(left + (i - first) * CASE_WIDTH, within.y + column,
                        column == 0 && i == lesson->at ? TEXT_SELECTED : styles[column],
                        dji_lesson_cell(lesson, i, column));
    }
    if (first > 0)
        canvas_text(left - 2, within.y, TEXT_ACCENT, "%s", canvas_symbol("◄", "<"));
    if (first + shown < lesson->count)
        canvas_text(left + shown * CASE_WIDTH, within.y, TEXT_ACCENT, "%s",
                    canvas_symbol("►", ">"));
    canvas_fill(below, TEXT_FAINT, canvas_symbol("─", "-"));
    if (dji_lesson_footnote(lesson)[0] != '\0')
        canvas_centred(below, TEXT_FAINT, " %s ", dji_lesson_footnote(lesson));
    return rows + 1;
}

void draw_goal(area line, const dj_row *row)
{
    static const char label[] = "Goal  ";
    const dj_row goal = dji_row_goal(row);
    const int room = line.width * 3 / 4 - canvas_width(label);
    const bool spaced = 4 * goal.length - 1 <= room;
    const int width = canvas_width(label) + (spaced ? 4 * goal.length - 1 : goal.length);

    if (goal.length > room) {
        canvas_centred(line, TEXT_FAINT, "Goal: %d O, %s, %d X", dji_row_count(row, DJ_HEAD),
                       dji_word_count(dji_row_count(row, DJ_GAP), "gap").text,
                       dji_row_count(row, DJ_TAIL));
        return;
    }

    int x = canvas_text(line.x + (line.width - width) / 2, line.y, TEXT_FAINT, label);
    for (const char *cell = dj_row_cells(&goal); *cell != '\0'; cell++)
        x = spaced + canvas_text(x, line.y, cell_style(*cell), spaced ? " %c " : "%c", *cell);
}

/* As in `solve --show`, a space comes wherever the other kind of coin takes over. */
static bool starts_a_turn(const dji_record *game, size_t index)
{
    return index == 0 || dji_coin_of(dji_record_move(game, index)) !=
                             dji_coin_of(dji_record_move(game, index - 1));
}

void draw_pattern(area line, const dji_record *game)
{
    static const char label[] = "Pattern ";
    size_t first = game->played;
    int width = canvas_width(label);

    while (first > 0 && width + 2 <= line.width * 3 / 4)
        width += 1 + starts_a_turn(game, --first);

    int x = canvas_text(line.x + (line.width - width) / 2, line.y, TEXT_FAINT, "%s",
                        game->played > 0 ? label : "");
    for (size_t index = first; index < game->played; index++) {
        const dji_move move = dji_record_move(game, index);
        x = canvas_text(x + starts_a_turn(game, index), line.y, cell_style(dji_coin_of(move)), "%c",
                        dji_is_jump(move) ? 'J' : 'S');
    }
}

/* Each has the room of the widest. Two of the undone ones are shown, or more if there is room. */
void draw_moves(area line, const dji_record *game)
{
    const char *more = canvas_symbol("…", "~");
    const int played = (int)game->played;
    const int digits = snprintf(NULL, 0, "%d", dji_coinjump_of(game)->row.length - 1);
    const int pitch = 2 * digits + 1 + MOVE_GAP;
    const int shown = MIN((int)game->length, (line.width - 4 * MOVE_GAP) / pitch);
    const int end = MIN((int)game->length, MAX(played + 2, shown));
    int x = line.x + (line.width - shown * pitch + MOVE_GAP + 1) / 2;

    canvas_text(x - MOVE_GAP, line.y, TEXT_FAINT, "%s", end > shown ? more : "");
    for (int index = end - shown; index < end; index++, x += pitch) {
        const dji_move move = dji_record_move(game, (size_t)index);
        const text_style done = index + 1 == played ? TEXT_STRONG : TEXT_PLAIN;
        canvas_text(x, line.y, index < played ? done : TEXT_FAINT, "%*d%s%d", digits,
                    move.number[DJI_FROM], canvas_symbol("→", ">"), move.number[DJI_TO]);
        canvas_hotspot((area){x, line.y, pitch - MOVE_GAP, 1}, PRESS_SEEK + index + 1);
    }
    canvas_text(x, line.y, TEXT_FAINT, "%s", end < (int)game->length ? more : "");
}
