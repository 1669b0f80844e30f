/* The pupil's table, on the screen and in plain text. */
#include "view.h"

#include <stdio.h>
#include <string.h>

enum { HEADING_WIDTH = 11, CASE_WIDTH = 7, PRINTED_WIDTH = 6 };

static text_style style_of(const dji_lesson *lesson, int row, dji_lesson_column column)
{
    if (column == DJI_COLUMN_COINS)
        return row == lesson->at ? TEXT_SELECTED : TEXT_ACCENT;
    return column == DJI_COLUMN_MOVES ? TEXT_STRONG : TEXT_PLAIN;
}

/* Digits stand under digits, with a column after them for a *. */
static void draw_cell(int x, int y, const dji_lesson *lesson, int row, dji_lesson_column column)
{
    dji_phrase cell = dji_lesson_cell(lesson, row, column);
    const bool is_starred = strchr(cell.text, '*') != NULL;

    if (strlen(cell.text) > CASE_WIDTH - 1U)
        cell.text[strcspn(cell.text, ",")] = '\0'; /* the pupil's own prediction comes first */
    if (strlen(cell.text) > CASE_WIDTH - 1U)
        cell = dji_phrase_of("...");
    cell = dji_phrase_of(" %s%s", cell.text, is_starred ? "" : " ");
    canvas_text(x + CASE_WIDTH - canvas_width(cell.text), y, style_of(lesson, row, column), "%s",
                cell.text);
}

int draw_results(area within, const dji_lesson *lesson)
{
    const int rows = dji_lesson_columns(lesson);
    const int room = (within.width - 2 - HEADING_WIDTH) / CASE_WIDTH;
    const int shown = lesson->count < room ? lesson->count : room;
    const int first = lesson->at < shown ? 0 : lesson->at + 1 - shown;
    const int left = within.x + (within.width - HEADING_WIDTH - shown * CASE_WIDTH) / 2;
    const area below = {within.x + 1, within.y + rows, within.width - 2, 1};

    for (dji_lesson_column column = 0; (int)column < rows; column++) {
        const int y = within.y + (int)column;
        canvas_text(left, y, TEXT_PLAIN, "%s", dji_lesson_heading(column));
        for (int i = shown - 1; i >= 0; i--)
            draw_cell(left + HEADING_WIDTH + i * CASE_WIDTH, y, lesson, first + i, column);
    }
    if (first > 0)
        canvas_text(left + HEADING_WIDTH - 2, within.y, TEXT_ACCENT, "%s", canvas_symbol("◄", "<"));
    if (first + shown < lesson->count)
        canvas_text(left + HEADING_WIDTH + shown * CASE_WIDTH, within.y, TEXT_ACCENT, "%s",
                    canvas_symbol("►", ">"));
    canvas_fill(below, TEXT_FAINT, canvas_symbol("─", "-"));
    if (dji_lesson_footnote(lesson)[0] != '\0')
        canvas_centred(below, TEXT_FAINT, " %s ", dji_lesson_footnote(lesson));
    return rows + 1;
}

/* Row -1 is that of the headings. A screen reader would pass over a blank, so that is a dash. */
static void print_row(const dji_lesson *lesson, int row)
{
    for (dji_lesson_column column = 0; (int)column < dji_lesson_columns(lesson); column++) {
        const char *heading = dji_lesson_heading(column);
        const int width = strlen(heading) > PRINTED_WIDTH ? (int)strlen(heading) : PRINTED_WIDTH;
        const dji_phrase cell =
            row < 0 ? dji_phrase_of("%s", heading) : dji_lesson_cell(lesson, row, column);
        printf("%s%*s", column > 0 ? "  " : "", width, cell.text[0] != '\0' ? cell.text : "-");
    }
    putchar('\n');
}

void print_results(const dji_lesson *lesson)
{
    for (int row = -1; row < lesson->count; row++)
        print_row(lesson, row);
    if (dji_lesson_footnote(lesson)[0] != '\0')
        puts(dji_lesson_footnote(lesson));
    if (lesson->rule[0] != '\0')
        printf("Your rule: %s\n", lesson->rule);
}
