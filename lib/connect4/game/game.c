/* The state of a game of Connect Four: who plays it, and on what board. */
#include <core/connect4_game.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

dj_board *dji_connect4_empty_board(int columns, int rows, dji_refusal *why)
{
    dj_board *board = NULL;
    const dj_status status = dj_board_new(columns, rows, &board);
    if (status == DJ_BAD_SIZE && columns >= DJ_MIN_SIDE && columns <= DJ_MAX_COLUMNS &&
        rows >= DJ_MIN_SIDE && rows <= DJ_MAX_ROWS)
        dji_refuse(why, "a board of %d columns can have at most %d rows", columns,
                   DJ_MAX_CELLS / columns - 1);
    else if (status != DJ_OK)
        dji_refuse(why, "%s", dj_status_message(status));
    return board;
}

dji_connect4_game *dji_connect4_new(dj_board *start, dji_connect4_players players, dji_refusal *why)
{
    dji_connect4_game *const game = calloc(1, sizeof *game);
    if (!game) {
        dj_board_free(start);
        dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
        return NULL;
    }
    game->board = start;
    game->given_moves = dj_board_move_count(start);
    game->players = players;
    return game;
}

dji_connect4_game *dji_connect4_from(const dji_connect4_game *old, int given_moves,
                                     dji_connect4_players players, dji_refusal *why)
{
    assert(given_moves >= 0 && given_moves <= dj_board_move_count(old->board));
    dj_board *const start =
        dji_connect4_empty_board(dj_board_columns(old->board), dj_board_rows(old->board), why);
    if (!start)
        return NULL;
    for (int i = 0; i < given_moves; i++)
        dj_board_drop(start, dj_board_move_at(old->board, i));
    dji_connect4_game *const game = dji_connect4_new(start, players, why);
    if (game) {
        memcpy(game->names, old->names, sizeof game->names);
        game->has_swapped = old->has_swapped;
        game->here = old->here;
    }
    return game;
}

dj_player dji_connect4_lone_person(const dji_connect4_game *game)
{
    const bool is_x = game->players.first == DJI_WHO_HUMAN;
    if (is_x == (game->players.second == DJI_WHO_HUMAN))
        return DJ_NOBODY;
    return is_x ? DJ_X : DJ_O;
}

dj_player dji_connect4_you(const dji_connect4_game *game)
{
    if (game->here == DJI_HERE_ALL)
        return dji_connect4_lone_person(game);
    return game->here == DJI_HERE_NONE ? DJ_NOBODY : (dj_player)game->here;
}

dji_connect4_game *dji_connect4_of(const dji_record *record)
{
    assert(dji_record_rules(record) == &dji_connect4_rules);
    return dji_record_state(record);
}

dj_player dji_connect4_resigner(const dji_record *record)
{
    if (!dji_record_is_resigned(record))
        return DJ_NOBODY;
    const bool out_of_turn = dji_record_move(record, dji_record_played(record) - 1).out_of_turn;
    return (dj_board_turn(dji_connect4_of(record)->board) == DJ_X) != out_of_turn ? DJ_X : DJ_O;
}

dj_result dji_connect4_result(const dji_record *record)
{
    if (dji_record_is_resigned(record))
        return dji_connect4_resigner(record) == DJ_X ? DJ_O_WINS : DJ_X_WINS;
    return dj_board_result(dji_connect4_of(record)->board);
}

int dji_connect4_who(const dji_connect4_game *game, dj_player side)
{
    assert(side == DJ_X || side == DJ_O);
    return side == DJ_X ? game->players.first : game->players.second;
}
