/* Plays out a shortest solution of a Coin Jump row:
 *
 *     cc coin_solution.c $(pkg-config --cflags --libs dropjump) -o coin_solution
 *     ./coin_solution XX_OO
 */
#include <dropjump/coinjump.h>

#include <stdio.h>

static bool play_and_print(void *context, int from, int to)
{
    dj_row *const row = context;
    if (dj_row_move(row, from, to) != DJ_OK)
        return false;
    printf("%d to %d: %s\n", from, to, dj_row_cells(row));
    return true;
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("usage: coin_solution ROW\n", stderr);
        return 2;
    }

    dj_row *row = NULL;
    dj_row_solver *solver = NULL;
    dj_status status = dj_row_parse(argv[1], DJ_JUMP_ANY, &row, NULL);
    if (status == DJ_OK)
        status = dj_row_solver_new(&solver);
    if (status == DJ_OK)
        status = dj_row_solver_solve(solver, row, play_and_print, row);
    dj_row_solver_free(solver);
    dj_row_free(row);

    if (status != DJ_OK)
        fprintf(stderr, "coin_solution: %s\n", dj_status_message(status));
    return status == DJ_OK ? 0 : 1;
}
