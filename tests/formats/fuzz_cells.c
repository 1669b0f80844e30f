/* Any stacks of discs, on any size, are refused or are reached by the moves that are found. */
#include "support/fuzz.h"

#include "same_cells.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dj_board *board = NULL;
    if (size == 0 || dj_board_new(data[0] / 16 + 1, data[0] % 16 + 1, &board) != DJ_OK)
        return 0;
    const size_t columns = (size_t)dj_board_columns(board);
    const size_t rows = (size_t)dj_board_rows(board);
    uint8_t cells[DJ_MAX_CELLS] = {0};
    size_t heights[DJ_MAX_COLUMNS] = {0};
    for (size_t i = 1; i < size; i++) {
        const size_t column = data[i] / 2U % columns;
        if (heights[column] < rows)
            cells[(rows - ++heights[column]) * columns + column] = (uint8_t)(DJ_X + data[i] % 2);
    }
    if (dj_board_set_cells(board, cells, columns * rows, NULL) == DJ_OK &&
        !moves_reach(board, cells))
        abort();
    dj_board_free(board);
    return 0;
}
