/* Compares boards by their cells, whatever the order of their moves. */
#ifndef DJ_TESTS_FORMATS_SAME_CELLS_H
#define DJ_TESTS_FORMATS_SAME_CELLS_H

#include <dropjump/connect4.h>

#include <string.h>

/* Whether the moves of `board`, played afresh, give these cells and the board's own result.
 * Pre:  there are as many cells as the board has. */
static inline bool moves_reach(const dj_board *board, const uint8_t *cells)
{
    char moves[DJ_MOVES_SIZE];
    uint8_t reached[DJ_MAX_CELLS];
    const int columns = dj_board_columns(board);
    const int rows = dj_board_rows(board);
    dj_board *replay = NULL;
    const bool same = dj_board_new(columns, rows, &replay) == DJ_OK &&
                      dj_board_get_moves(board, moves, sizeof moves) == DJ_OK &&
                      dj_board_set_moves(replay, moves, NULL) == DJ_OK &&
                      dj_board_get_cells(replay, reached, sizeof reached) == DJ_OK &&
                      memcmp(reached, cells, (size_t)columns * (size_t)rows) == 0 &&
                      dj_board_result(replay) == dj_board_result(board);
    dj_board_free(replay);
    return same;
}

/* Whether the moves of `read` give the cells of `original`.
 * Pre:  they have one size. */
static inline bool same_cells(const dj_board *read, const dj_board *original)
{
    uint8_t cells[DJ_MAX_CELLS];
    return dj_board_get_cells(original, cells, sizeof cells) == DJ_OK && moves_reach(read, cells);
}

#endif
