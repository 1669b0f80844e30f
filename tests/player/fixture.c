/* Solvers, positions and true scores for the tests of the opponent, hints and review. */
#include "fixture.h"

truth truth_of(const dj_board *board)
{
    truth found = {.score = DJ_NO_SCORE};
    for (int column = 0; column < DJ_MAX_COLUMNS; column++) {
        naive_board next = naive_from(board);
        const int score = naive_drop(&next, column) ? -naive_score(&next) : DJ_NO_SCORE;
        found.scores[column] = score;
        if (score > found.score)
            found.best = 0;
        if (score >= found.score) {
            found.score = score;
            found.best |= 1U << column;
        }
    }
    return found;
}

bool wins_at_once(const dj_board *board, int column, bool other)
{
    naive_board naive = naive_from(board);
    naive.move_count += other;
    return naive_drop(&naive, column) && naive_cell_wins(&naive, column, naive.heights[column] - 1);
}

dj_board *quiet_position(int columns, int rows, int empty, uint64_t *seed)
{
    for (;;) {
        dj_board *const board = board_at_random(columns, rows, columns * rows - empty, seed);
        int column = 0;
        while (column < columns && !wins_at_once(board, column, false) &&
               !wins_at_once(board, column, true))
            column++;
        if (column == columns)
            return board;
        dj_board_free(board);
    }
}

dj_solver *solver_for(int columns, int rows, int64_t nodes)
{
    dj_solver *solver = NULL;
    assert_ok(dj_solver_new(columns, rows, 1 << 20, &solver));
    /* A limit of nodes, even one never reached, keeps the clock out of the tests. */
    assert_ok(dj_solver_set(solver, DJ_OPTION_NODE_LIMIT, nodes ? nodes : INT64_C(1) << 40));
    return solver;
}

bool cancel_after(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    int *const calls_left = context;
    return --*calls_left > 0;
}

void assert_holds(dj_bounds bounds, int score)
{
    require(bounds.lower <= score && score <= bounds.upper, "%d is not from %d to %d", score,
            bounds.lower, bounds.upper);
}

int sign_of(int score)
{
    return (score > 0) - (score < 0);
}
