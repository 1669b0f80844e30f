/* Writes a position in each format. */
#include <core/notation.h>
#include <dropjump/connect4/notation.h>

#include <assert.h>
#include <stdio.h>

/* Each of these writes at `end`, and returns the new end. No board's text reaches 700 bytes. */
enum { PIECE_SIZE = 32 };

static char *put_moves0(char *end, const dj_board *board)
{
    for (int i = 0; i < dj_board_move_count(board); i++)
        *end++ = "0123456789abcdef"[dj_board_move_at(board, i)];
    return end;
}

static char *put_cell_names(char *end, const dj_board *board)
{
    int heights[DJ_MAX_COLUMNS] = {0};
    for (int i = 0; i < dj_board_move_count(board); i++) {
        const int column = dj_board_move_at(board, i);
        end +=
            snprintf(end, PIECE_SIZE, "%s%c%d", i > 0 ? " " : "", 'a' + column, ++heights[column]);
    }
    return end;
}

static char *put_grid(char *end, const dj_board *board)
{
    static const char *const cells[] = {[DJ_NOBODY] = "   |", [DJ_X] = " X |", [DJ_O] = " O |"};
    const int columns = dj_board_columns(board);
    for (int column = 0; column < columns; column++)
        end += snprintf(end, PIECE_SIZE, "%*d", column == 0 ? 3 : 4, column + 1);
    for (int row = dj_board_rows(board) - 1; row >= 0; row--) {
        end = stpcpy(end, "\n|");
        for (int column = 0; column < columns; column++)
            end = stpcpy(end, cells[dj_board_cell(board, column, row)]);
    }
    end = stpcpy(end, "\n+");
    for (int column = 0; column < columns; column++)
        end = stpcpy(end, "---+");
    return end;
}

static char *put_kaggle(char *end, const dj_board *board)
{
    const int columns = dj_board_columns(board);
    const int rows = dj_board_rows(board);
    end = stpcpy(end, "{\"board\":[");
    for (int i = 0; i < columns * rows; i++) {
        end = stpcpy(end, i > 0 ? "," : "");
        *end++ = "012"[dj_board_cell(board, i % columns, rows - 1 - i / columns)];
    }
    end += snprintf(end, PIECE_SIZE, "],\"mark\":%d", (int)dj_board_turn(board));
    if (columns != DJ_STANDARD_COLUMNS || rows != DJ_STANDARD_ROWS)
        end += snprintf(end, PIECE_SIZE, ",\"columns\":%d,\"rows\":%d", columns, rows);
    return stpcpy(end, "}");
}

static char *put_uci(char *end, const dj_board *board)
{
    const int rows = dj_board_rows(board);
    for (int i = 0; i < dj_board_columns(board) * rows; i++) {
        end = stpcpy(end, i > 0 ? "," : "");
        *end++ = "bxo"[dj_board_cell(board, i / rows, i % rows)];
    }
    return end;
}

/* As in chess, the counter is the number of the pair of moves that is being played. */
static char *put_fen(char *end, const dj_board *board)
{
    const int columns = dj_board_columns(board);
    for (int row = dj_board_rows(board) - 1; row >= 0; row--) {
        int gap = 0;
        for (int column = 0; column < columns; column++) {
            const dj_player player = dj_board_cell(board, column, row);
            gap += player == DJ_NOBODY;
            if (gap > 0 && (player != DJ_NOBODY || column == columns - 1))
                end += snprintf(end, PIECE_SIZE, "%d", gap);
            if (player != DJ_NOBODY) {
                *end++ = player == DJ_X ? 'r' : 'y';
                gap = 0;
            }
        }
        *end++ = row > 0 ? '/' : ' ';
    }
    const int moves = dj_board_move_count(board);
    return end + snprintf(end, PIECE_SIZE, "%c %d", "ry"[moves % 2], moves / 2 + 1);
}

dji_position_text dji_position_write(const dj_board *board, dji_format format)
{
    static char *(*const writers[DJI_FORMAT_ANY])(char *end, const dj_board *board) = {
        NULL, put_moves0, put_cell_names, put_grid, put_kaggle, put_uci, put_fen};
    assert(format < DJI_FORMAT_ANY);
    dji_position_text written;
    if (format == DJI_FORMAT_MOVES || (format < DJI_FORMAT_GRID && dj_board_move_count(board) == 0))
        dj_board_get_moves(board, written.text, sizeof written.text);
    else
        *writers[format](written.text, board) = '\0';
    return written;
}
