/* A solver for each kernel, and positions worth searching. */
#include "variants.h"

#include "support/boards.h"
#include "support/random.h"
#include "support/test.h"

variants variants_new(int columns, int rows, size_t memory)
{
    variants all = {0};
    for (int i = 0; i < MOST_VARIANTS; i++) {
        dj_solver **const solver = &all.solvers[all.count];
        if (dji_solver_new(columns, rows, memory, (kernel_width)(i / 2), i % 2, solver) == DJ_OK) {
            assert_ok(dj_solver_set_book(*solver, NULL));
            all.count++;
        }
    }
    assert_true(all.count > 0);
    return all;
}

void variants_free(variants *all)
{
    for (int i = 0; i < all->count; i++)
        dj_solver_free(all->solvers[i]);
}

dj_solver *bookless_solver(int columns, int rows, size_t memory)
{
    dj_solver *solver = NULL;
    assert_ok(dj_solver_new(columns, rows, memory, &solver));
    assert_ok(dj_solver_set_book(solver, NULL));
    solver->cores = DJ_MAX_THREADS; /* so that teams form on any machine */
    return solver;
}

int exact_score(dj_solver *solver, const dj_board *board)
{
    int score = DJ_NO_SCORE;
    assert_ok(dj_solver_score(solver, board, DJ_EXACT, &score));
    return score;
}

static bool can_win_at_once(const dj_board *board)
{
    for (int column = 0; column < board->columns; column++) {
        dj_board next = *board;
        if (dj_board_drop(&next, column) == DJ_OK && next.winning)
            return true;
    }
    return false;
}

/* Whether the next disc in a column would fit a colouring of the board that has no four. */
static bool fits_drawn_pattern(const dj_board *board, int column)
{
    return (column / 2 + board->heights[column] + board->move_count) % 2 == 0;
}

static bool play_quietly(dj_board *board, bool keep_pattern, uint64_t *seed)
{
    const int start = random_below(seed, board->columns);
    for (int i = 0; i < board->columns; i++) {
        const int column = (start + i) % board->columns;
        if ((keep_pattern && !fits_drawn_pattern(board, column)) ||
            dj_board_drop(board, column) != DJ_OK)
            continue;
        if (!can_win_at_once(board))
            return true;
        dj_board_undo(board);
    }
    return false;
}

dj_board *quiet_position(int columns, int rows, int left, uint64_t *seed)
{
    enum { FREE_MOVES = 36 };
    dj_board *const board = board_after(columns, rows, "");
    const int moves = columns * rows - left;
    while (board->move_count < moves) {
        const bool keep_pattern = moves - board->move_count > FREE_MOVES;
        if (!play_quietly(board, keep_pattern, seed))
            board_back_out(board, seed);
    }
    return board;
}
