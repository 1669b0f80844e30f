/* Makes library boards for tests. */
#include "support/boards.h"

#include "support/random.h"
#include "support/test.h"

#include <dropjump/connect4/notation.h>

dj_board *board_after(int columns, int rows, const char *moves)
{
    dj_board *board = NULL;
    assert_ok(dj_board_new(columns, rows, &board));
    assert_ok(dj_board_set_moves(board, moves, NULL));
    return board;
}

/* Plays a random move that does not end the game, if there is one. */
static bool drop_quietly(dj_board *board, uint64_t *seed)
{
    const int columns = dj_board_columns(board);
    const int first = random_below(seed, columns);
    for (int i = 0; i < columns; i++) {
        if (dj_board_drop(board, (first + i) % columns) != DJ_OK)
            continue;
        if (dj_board_result(board) == DJ_PLAYING)
            return true;
        dj_board_undo(board);
    }
    return false;
}

dj_board *mirror_of(const dj_board *board)
{
    const int columns = dj_board_columns(board);
    dj_board *const mirror = board_after(columns, dj_board_rows(board), "");
    for (int i = 0; i < dj_board_move_count(board); i++)
        assert_ok(dj_board_drop(mirror, columns - 1 - dj_board_move_at(board, i)));
    return mirror;
}

void board_back_out(dj_board *board, uint64_t *seed)
{
    for (int back = 1 << __builtin_ctz(random_bits(seed) | DJ_MAX_CELLS); back > 0; back--)
        dj_board_undo(board);
}

dj_board *board_at_random(int columns, int rows, int move_count, uint64_t *seed)
{
    assert_in_range(move_count, 0, columns * rows - 1);
    dj_board *const board = board_after(columns, rows, "");
    while (dj_board_move_count(board) < move_count) {
        if (!drop_quietly(board, seed))
            board_back_out(board, seed);
    }
    return board;
}
