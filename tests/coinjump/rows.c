/* Library rows and solvers for tests. */
#include "rows.h"

#include "naive_row.h"
#include "support/test.h"

dj_row *row_of(const char *text, dj_jump_rule rule)
{
    dj_row *row = NULL;

    require(dj_row_parse(text, rule, &row, NULL) == DJ_OK, "%s is refused", text);
    return row;
}

dj_row_solver *new_solver(void)
{
    dj_row_solver *solver = NULL;

    require(dj_row_solver_new(&solver) == DJ_OK, "no solver");
    return solver;
}

int shortest(dj_row_solver *solver, const dj_row *row)
{
    int moves = UNSOLVABLE;
    const dj_status status = dj_row_solver_length(solver, row, &moves);

    require(status == (moves == UNSOLVABLE ? DJ_UNSOLVABLE : DJ_OK), "%s: %s", dj_row_cells(row),
            dj_status_message(status));
    return moves;
}

typedef struct {
    dj_row *row;
    int moves;
    int first_from, first_to;
} replay;

static bool play_move(void *context, int from, int to)
{
    replay *played = context;

    if (played->moves++ == 0) {
        played->first_from = from;
        played->first_to = to;
    }
    return dj_row_move(played->row, from, to) == DJ_OK;
}

void assert_solves(dj_row_solver *solver, const dj_row *row, int expected)
{
    const char *cells = dj_row_cells(row);
    const dj_status verdict = expected == UNSOLVABLE ? DJ_UNSOLVABLE : DJ_OK;
    replay played = {0};

    require(dj_row_solver_check(solver, row) == verdict, "%s: wrong verdict", cells);
    const int length = shortest(solver, row);
    require(length == expected, "%s takes %d, not %d", cells, expected, length);

    require(dj_row_clone(row, &played.row) == DJ_OK, "no copy");
    require(dj_row_solver_solve(solver, played.row, play_move, &played) == verdict,
            "%s: move %d is illegal", cells, played.moves);
    require(played.moves == (expected == UNSOLVABLE ? 0 : expected), "%s: %d moves", cells,
            played.moves);
    require(naive_is_solved(dj_row_cells(played.row)) == (verdict == DJ_OK), "%s ends as %s", cells,
            dj_row_cells(played.row));
    dj_row_free(played.row);

    int from = 0;
    int to = 0;
    int moves = 0;
    const dj_status hinted = dj_row_solver_hint(solver, row, &from, &to, &moves);
    require(hinted == (expected == 0 ? DJ_GAME_OVER : verdict) && from == played.first_from &&
                to == played.first_to && moves == played.moves,
            "%s: wrong hint", cells);
}
