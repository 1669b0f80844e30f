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

/* The column that a character names: -1 for "0", and DJ_MAX_COLUMNS if it names none. */
static int column_named(char name)
{
    const int lower = ascii_lower(name);
    if (lower >= '0' && lower <= '9')
        return lower - '1';
    return lower >= 'a' && lower <= 'g' ? lower - 'a' + 9 : DJ_MAX_COLUMNS;
}

/* Plays as many of the first `count` moves as fit the board, looking for a four only at the end,
 * which is several times quicker. Returns how many that was, or 0, leaving the board empty, if a
 * four was made on the way. */
static size_t stack_discs(dj_board *board, const char *moves, size_t count)
{
    size_t done = 0;
    for (; done < count; done++) {
        const int column = column_named(moves[done]);
        if (column < 0 || column >= board->columns || board->heights[column] == board->rows)
            break;
        board_place(board, column);
    }
    if (!(board_fours(board->discs[0], board->rows) | board_fours(board->discs[1], board->rows)))
        return done;
    dj_board_clear(board);
    return 0;
}

dj_status dj_board_set_moves(dj_board *board, const char *moves, size_t *refused)
{
    dj_board replay = {.columns = board->columns, .rows = board->rows};
    const size_t count = names_empty_board(moves) ? 0 : strlen(moves);
    for (size_t i = stack_discs(&replay, moves, count); i < count; i++) {
        const int column = column_named(moves[i]);
        const dj_status status =
            column == DJ_MAX_COLUMNS ? DJ_BAD_CHARACTER : dj_board_drop(&replay, column);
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
