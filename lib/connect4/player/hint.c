/* Hints: all that can be proved of each column in a moment, and a guess where that is too little.
 */
#include "connect4/player/survey.h"

#include "connect4/solver/solver.h"

#include <string.h>

/* With its book the standard board is nearly always solved long before its limit, so the rare hard
 * position is worth waiting a little longer for. */
static const allowance on_standard_board = {.microseconds = 2500000};
static const allowance on_other_boards = {.microseconds = 1400000};

/* Early on a wide board most columns look alike, and a guess that named them all would not help. */
static column_set nearest_the_centre(column_set choices, int columns)
{
    column_set nearest = 0;
    for (int left = (columns - 1) / 2; left >= 0 && !nearest; left--)
        nearest = choices & (1U << left | 1U << (columns - 1 - left));
    return nearest;
}

dj_status dj_get_hint(dj_solver *solver, const dj_board *board, dj_hint *hint)
{
    if (!dji_solver_fits(solver, board))
        return DJ_SIZE_MISMATCH;
    if (dj_board_result(board) != DJ_PLAYING)
        return DJ_GAME_OVER;

    survey known;
    outlook seen = {0};
    ration work =
        dji_ration_begin(solver, is_standard(board) ? on_standard_board : on_other_boards);
    dj_status status = dji_survey_begin(solver, board, &known);
    if (status == DJ_OK)
        status = dji_survey_pursue(&work, board, UNTIL_ALL_KNOWN, &known);
    if (status == DJ_OK && !dji_survey_unbeaten(&known))
        status = dji_survey_look(solver, board, FULL_SIGHT, &known, &seen);
    dji_ration_end(&work);
    if (status != DJ_OK)
        return status;

    const column_set unbeaten = dji_survey_unbeaten(&known);
    memcpy(hint->scores, known.scores, sizeof hint->scores);
    hint->proven = unbeaten != 0;
    hint->best = unbeaten
                     ? unbeaten
                     : nearest_the_centre(dji_outlook_favourites(&seen), dj_board_columns(board));
    return DJ_OK;
}
