/* Reads and writes a position as its moves, a character each. */
#include <dropjump/connect4/notation.h>

#include "connect4/board.h"

#include <string.h>

static const char column_names[] = "123456789abcdefg";
static const char empty_board[] = "start";

/* Unlike tolower, this does not depend on the caller's locale. */
static int ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool names_empty_board(const char *moves)
{
    for (size_t i = 0; i < sizeof empty_board; i++)
        if (ascii_lower(moves[i]) != empty_board[i])
            return false;
    return true;
}

static dj_status drop_named(dj_board *board, char name)
{
    const char *const found = strchr(column_names, ascii_lower(name));
    if (found)
        return dj_board_drop(board, (int)(found - column_names));
    return name == '0' ? DJ_NO_SUCH_COLUMN : DJ_BAD_CHARACTER;
}

dj_status dj_board_set_moves(dj_board *board, const char *moves, size_t *refused)
{
    dj_board replay = {.columns = board->columns, .rows = board->rows};
    if (names_empty_board(moves))
        moves = "";
    for (size_t i = 0; moves[i] != '\0'; i++) {
        const dj_status status = drop_named(&replay, moves[i]);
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
    for (int i = 0; i < board->move_count; i++)
        moves[i] = column_names[board->moves[i]];
    moves[length] = '\0';
    return DJ_OK;
}
