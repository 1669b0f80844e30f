/* Prints the parts that analyses, hints and reviews share, and what they show while they search. */
#include "coach.h"

#include "position_input.h"

#include <core/platform.h>

dji_phrase size_options(const dj_board *board)
{
    return board_is_standard(board)
               ? (dji_phrase){""}
               : dji_phrase_of(" --columns %d --rows %d", board->columns, board->rows);
}

void print_board(const dj_board *board)
{
    puts(dji_position_write(board, DJI_FORMAT_GRID).text);
}

void print_threats(const dj_board *board)
{
    printf("%s\n%s\n", dji_threats_text(board, DJ_X).text, dji_threats_text(board, DJ_O).text);
}

void coach_print_columns(const dj_board *board, const dj_hint *hint)
{
    const int columns = dj_board_columns(board);
    printf("If %c plays:\n", dji_player_letter(dj_board_turn(board)));
    for (int column = 0; column < columns; column++)
        printf("  Column %*d: %s\n", columns > 9 ? 2 : 1, column + 1,
               dji_outcome_text(board, hint->scores[column]).text);
}

void coach_print_marks(const dj_board *board, const dji_reason *reason)
{
    dji_position_text grid = dji_position_write(board, DJI_FORMAT_GRID);
    char *line = grid.text;
    for (int row = dj_board_rows(board) - 1; row >= 0; row--) {
        line = strchr(line, '\n') + 1;
        for (int column = 0; column < dj_board_columns(board); column++) {
            char *const cell = &line[4 * column + 2];
            if (*cell == ' ' && dji_has_cell(board, reason->marks.cells, column, row))
                *cell = '*';
            if (dji_has_cell(board, reason->marks.fours, column, row)) {
                cell[-1] = '(';
                cell[1] = ')';
            }
        }
    }
    printf("\n%s\n", grid.text);
    if (strchr(grid.text, '*'))
        printf("* marks where %c can make four, with the cells in ( ).\n",
               dji_player_letter(reason->marks.player));
    if (reason->tip)
        cli_print_paragraph(reason->tip);
}

void coach_print_object(dji_text *json, dji_span id)
{
    write_id(json, id);
    dji_json_end_object(json);
    cli_print_json(json);
}

static bool watch_activity(void *context, int lower, int upper)
{
    (void)lower, (void)upper; /* of some later position, so they would mean nothing here */
    const activity *const shown = context;
    if (progress_is_due())
        progress_show("%s, %s%s%s", shown->doing,
                      progress_duration((double)(dji_clock() - shown->started) / 1e6).text,
                      *shown->proved.text ? ": " : " so far", shown->proved.text);
    return !cli_reader_has_left();
}

dji_budget budget_showing(int64_t microseconds, activity *shown)
{
    dji_budget budget = dji_budget_of(microseconds, 0);
    budget.watcher = watch_activity;
    budget.context = shown;
    shown->started = dji_clock();
    return budget;
}
