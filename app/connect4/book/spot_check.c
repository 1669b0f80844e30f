/* Solves a few lines of a score file again. A weak score stands for any win, and many are quick. */
#include "spot_check.h"

#include "cli.h"

#include <dropjump/connect4/solver.h>

#include <inttypes.h>
#include <stdlib.h>

enum { MEMORY = 1 << 20, NODES_EACH = 50000 };

void spot_check_offer(spot_check *check, uint64_t line, const dj_board *board, int score)
{
    if (abs(score) != 1)
        return;
    struct spot *const spot = &check->spots[line % SPOT_CHECKS];
    spot->line = line;
    spot->score = score;
    dj_board_get_moves(board, spot->moves, sizeof spot->moves);
}

static bool spot_passes(const struct spot *spot, const char *path, dj_solver *solver,
                        dj_board *board)
{
    int score = 0;
    if (spot->line == 0 || dj_board_set_moves(board, spot->moves, NULL) != DJ_OK ||
        dj_solver_score(solver, board, DJ_EXACT, &score) != DJ_OK || score == spot->score)
        return true;
    cli_error("%s: line %" PRIu64 ": the score of %s is %d, not %d; a book needs exact scores, "
              "not those of --weak",
              path, spot->line, spot->moves, score, spot->score);
    return false;
}

bool spot_check_passes(const spot_check *check, const char *path, dj_board *board)
{
    dj_solver *solver = NULL;
    const dj_status status =
        dj_solver_new(dj_board_columns(board), dj_board_rows(board), MEMORY, &solver);
    if (status != DJ_OK) {
        cli_error("%s", dj_status_message(status));
        return false;
    }
    dj_solver_set_book(solver, NULL); /* which may be the very book that is being remade */
    dj_solver_set(solver, DJ_OPTION_NODE_LIMIT, NODES_EACH);
    bool passes = true;
    for (int i = 0; i < SPOT_CHECKS && passes; i++)
        passes = spot_passes(&check->spots[i], path, solver, board);
    dj_solver_free(solver);
    return passes;
}
