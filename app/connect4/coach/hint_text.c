/* Prints a hint. */
#include "coach.h"

void coach_print_hint(FILE *out, const dj_board *board, const dj_hint *hint)
{
    const int columns = dj_board_columns(board);
    fprintf(out, "%s\n", dji_hint_text(board, hint).text);
    for (int column = 0; column < columns; column++)
        fprintf(out, "  Column %*d: %s\n", columns > 9 ? 2 : 1, column + 1,
                dji_outcome_text(board, hint->scores[column]).text);
}
