/* Reads and writes a position as its moves, a character each. */
#include <dropjump/connect4/notation.h>

#include "connect4/notation/reader.h"

static const char column_names[] = "123456789abcdefg";
static const char empty_board[] = "start";

size_t dji_stack_discs(dj_board *board, dji_span moves)
{
    uint32_t second[DJ_MAX_COLUMNS] = {0}; /* O's discs in each column, from the bottom */
    const unsigned columns = (unsigned)board->columns;
    const int rows = board->rows;
    size_t done = 0;
    for (; done < dji_span_length(moves); done++) {
        const unsigned column = (unsigned)(dji_move_value(moves.at[done]) - 1);
        if (column >= columns || board->heights[column] == rows)
            break;
        second[column] |= (uint32_t)(done & 1) << board->heights[column]++;
        board->moves[done] = (uint8_t)column;
    }
    board->move_count = (int)done;
    for (unsigned column = columns; column-- > 0;) {
        const uint32_t first = second[column] ^ ((1U << board->heights[column]) - 1);
        board->discs[0] = board->discs[0] << (rows + 1) | first;
        board->discs[1] = board->discs[1] << (rows + 1) | second[column];
    }
    if (!(board_fours(board->discs[0], board->rows) | board_fours(board->discs[1], board->rows)))
        return done;
    dj_board_clear(board);
    return 0;
}

dj_status dj_board_set_moves(dj_board *board, const char *moves, size_t *refused)
{
    dj_board replay = {.columns = board->columns, .rows = board->rows};
    const dji_span text = dji_span_of(moves);
    const size_t count = dji_span_is(text, dji_span_of(empty_board)) ? 0 : dji_span_length(text);
    for (size_t i = dji_stack_discs(&replay, (dji_span){moves, moves + count}); i < count; i++) {
        const int value = dji_move_value(moves[i]);
        const dj_status status = value < 0 ? DJ_BAD_CHARACTER : dj_board_drop(&replay, value - 1);
        if (status != DJ_OK) {
            if (refused)
                *refused = i;
            return status;
        }
    }
    *board = replay;
    return DJ_OK;
}

dj_status dj_board_get_moves(const dj_board *board, char *moves, size_t size)
{
    const size_t length = board->move_count ? (size_t)board->move_count : strlen(empty_board);
    if (size <= length)
        return DJ_BUFFER_TOO_SMALL;
    if (board->move_count == 0)
        memcpy(moves, empty_board, length);
    for (int i = 0, count = board->move_count; i < count; i++)
        moves[i] = column_names[board->moves[i]];
    moves[length] = '\0';
    return DJ_OK;
}
