/* Follows the best moves to the end of the game. */
#include <core/best_line.h>

#include "connect4/player/columns.h"

#include <core/search.h>

dj_status dji_best_line(dj_solver *solver, const dj_board *board, uint32_t best, dji_budget *budget,
                        dji_moves *line)
{
    dj_board now = *board;
    for (line->length = 0; dj_board_result(&now) == DJ_PLAYING; best = 0) {
        dj_bounds score;
        const dj_status status =
            best ? DJ_OK : dji_search_best_columns(solver, &now, DJ_EXACT, budget, &score, &best);
        if (status != DJ_OK)
            return status;
        /* Only a wrong book gives a score that no column reaches. */
        const int column = first_column(most_central(&now, best ? best : dji_open_columns(&now)));
        line->columns[line->length++] = (uint8_t)column;
        now = board_with(&now, column);
    }
    return DJ_OK;
}

void dji_play_moves(dj_board *board, const dji_moves *line, int moves)
{
    assert(moves <= line->length);
    for (int i = 0; i < moves; i++)
        *board = board_with(board, line->columns[i]);
}
