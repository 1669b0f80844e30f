/* Prints what each column scores in a Connect Four position:
 *
 *     cc column_scores.c $(pkg-config --cflags --libs dropjump) -o column_scores
 *     ./column_scores 4453
 */
#include <dropjump/connect4.h>

#include <stdio.h>

static dj_status print_scores(dj_solver *solver, const dj_board *board)
{
    int scores[DJ_MAX_COLUMNS];
    const dj_status status =
        dj_solver_score_columns(solver, board, DJ_EXACT, scores, DJ_MAX_COLUMNS);
    if (status != DJ_OK)
        return status;
    for (int column = 0; column < dj_board_columns(board); column++)
        if (scores[column] != DJ_NO_SCORE)
            printf("column %d scores %d\n", column + 1, scores[column]);
    return DJ_OK;
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("usage: column_scores MOVES\n", stderr);
        return 2;
    }

    dj_board *board = NULL;
    dj_solver *solver = NULL;
    dj_status status = dj_board_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, &board);
    if (status == DJ_OK)
        status = dj_board_set_moves(board, argv[1], NULL);
    if (status == DJ_OK)
        status = dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, DJ_DEFAULT_MEMORY, &solver);
    if (status == DJ_OK)
        status = print_scores(solver, board);
    dj_solver_free(solver);
    dj_board_free(board);

    if (status != DJ_OK)
        fprintf(stderr, "column_scores: %s\n", dj_status_message(status));
    return status == DJ_OK ? 0 : 1;
}
