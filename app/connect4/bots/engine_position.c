/* Reads "startpos" or "fen FEN", and then "moves" and the moves. */
#include "engine_position.h"

#include "ugi.h"

#include <core/connect4_game.h>
#include <core/echo.h>
#include <core/notation.h>
#include <core/words.h>

#include <string.h>

static dj_board *board_of_fen(const char *text, dji_refusal *why)
{
    const dji_span fen = {text, text + strlen(text)};
    int rows = 1;
    for (const char *at = text; *at; at++)
        rows += *at == '/';
    int columns = 0;
    dji_span rest = fen;
    for (dji_span row = dji_take_until(&rest, '/'); !dji_span_is_empty(row);) {
        const int gap = dji_take_number(&row);
        columns += gap < 0 ? 1 : gap;
        row.at += gap < 0;
        if (columns > DJ_MAX_COLUMNS)
            break;
    }
    dj_board *const board = dji_connect4_empty_board(columns, rows, why);
    dji_read_report report;
    if (!board || dji_position_read(board, fen, (dji_read_options){.format = DJI_FORMAT_FEN},
                                    &report) == DJ_OK)
        return board;
    dji_refuse(why, "%s", report.reason);
    dj_board_free(board);
    return NULL;
}

static bool play_moves(dj_board *board, char *moves, dji_refusal *why)
{
    for (char *rest = NULL; *moves; moves = rest) {
        rest = dji_split_first_word(moves);
        const dj_status status = dj_board_drop(board, ugi_column(moves));
        if (status != DJ_OK)
            return dji_refuse(why, "move \"%s\": %s", dji_echo(moves).text,
                              status == DJ_NO_SUCH_COLUMN ? "it is not the letter of a column"
                                                          : dj_status_message(status));
    }
    return true;
}

dj_board *engine_position(char *arguments, int columns, int rows, dji_refusal *why)
{
    char *moves = strstr(arguments, "moves");
    if (moves) {
        *moves = '\0';
        moves = dji_trim(moves + strlen("moves"));
    }
    const char *const fen = dji_split_first_word(dji_trim(arguments));
    dj_board *board = NULL;
    if (strcmp(arguments, "fen") == 0)
        board = board_of_fen(fen, why);
    else if (strcmp(arguments, "startpos") == 0 && *fen == '\0')
        board = dji_connect4_empty_board(columns, rows, why);
    else
        dji_refuse(why,
                   "a position is \"startpos\" or \"fen FEN\", and then perhaps \"moves ...\"");
    if (!board || !moves || play_moves(board, moves, why))
        return board;
    dj_board_free(board);
    return NULL;
}
