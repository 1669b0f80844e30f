/* Prints the microseconds that C takes to score an easy position, given as text, once it is warm.
 * Usage: score_call POSITION */
#include <core/platform.h>
#include <dropjump/connect4.h>

#include <stdio.h>

enum { CALLS = 100000 };

int main(int argc, char **argv)
{
    dj_board *board = NULL;
    dj_solver *solver = NULL;
    bool ok = argc == 2 && dj_board_new(7, 6, &board) == DJ_OK &&
              dj_solver_new(7, 6, DJ_DEFAULT_MEMORY, &solver) == DJ_OK;
    const int64_t started = dji_clock();
    for (int i = 0, score = 0; ok && i < CALLS; i++)
        ok = dj_board_set_moves(board, argv[1], NULL) == DJ_OK &&
             dj_solver_score(solver, board, DJ_EXACT, &score) == DJ_OK;
    printf("%f\n", (double)(dji_clock() - started) / CALLS);
    dj_solver_free(solver);
    dj_board_free(board);
    return !ok;
}
