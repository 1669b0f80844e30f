/* The state of a game of Connect Four: who plays it, and on what board. */
#include <core/connect4_game.h>

#include <core/echo.h>
#include <core/words.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

dj_board *dji_connect4_empty_board(int columns, int rows, dji_refusal *why)
{
    dj_board *board = NULL;
    const dj_status status = dj_board_new(columns, rows, &board);
    if (status == DJ_BAD_SIZE && columns >= DJ_MIN_SIDE && rows > DJ_MIN_SIDE)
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
    }
    return game;
}

bool dji_connect4_set_name(dji_connect4_game *game, dj_player side, const char *name,
                           dji_refusal *why)
{
    assert(side == DJ_X || side == DJ_O);
    dji_echo_text safe = dji_echo(name);
    if (strlen(name) >= DJI_NAME_SIZE)
        return dji_refuse(why, "the name \"%s\" is longer than %d bytes", safe.text,
                          DJI_NAME_SIZE - 1);
    if (strcmp(safe.text, name) != 0)
        return dji_refuse(why, "the name \"%s\" holds a character that cannot be shown", safe.text);
    const char *const trimmed = dji_trim(safe.text);
    memcpy(game->names[side == DJ_O], trimmed, strlen(trimmed) + 1);
    return true;
}

dj_player dji_connect4_lone_person(const dji_connect4_game *game)
{
    const bool is_x = game->players.first == DJI_WHO_HUMAN;
    if (is_x == (game->players.second == DJI_WHO_HUMAN))
        return DJ_NOBODY;
    return is_x ? DJ_X : DJ_O;
}

dji_connect4_game *dji_connect4_of(const dji_record *record)
{
    assert(dji_record_rules(record) == &dji_connect4_rules);
    return dji_record_state(record);
}

dji_connect4_game *dji_connect4_rematch(const dji_record *record, dji_refusal *why)
{
    const dji_connect4_game *const old = dji_connect4_of(record);
    const dji_connect4_players swapped = {old->players.second, old->players.first,
                                          old->players.seed + 1};
    /* A game that was already over in its given position has its rematch on the empty board. */
    const bool was_over = dji_record_played(record) == 0 && dji_record_is_over(record);
    dji_connect4_game *const game =
        dji_connect4_from(old, was_over ? 0 : old->given_moves, swapped, why);
    for (int side = 0; game && side < 2; side++)
        memcpy(game->names[side], old->names[1 - side], DJI_NAME_SIZE);
    if (game)
        game->has_swapped = !old->has_swapped;
    return game;
}

dj_result dji_connect4_result(const dji_record *record)
{
    const dj_board *const board = dji_connect4_of(record)->board;
    if (dji_record_is_resigned(record))
        return dj_board_turn(board) == DJ_X ? DJ_O_WINS : DJ_X_WINS;
    return dj_board_result(board);
}

dj_status dji_connect4_solver(dji_connect4_game *game, dj_solver **solver)
{
    if (!game->solver) {
        const dj_status status =
            dj_solver_new(dj_board_columns(game->board), dj_board_rows(game->board),
                          DJ_DEFAULT_MEMORY, &game->solver);
        if (status != DJ_OK)
            return status;
        dj_solver_set(game->solver, DJ_OPTION_THREADS, 0);
    }
    *solver = game->solver;
    return DJ_OK;
}

int dji_connect4_who(const dji_connect4_game *game, dj_player side)
{
    assert(side == DJ_X || side == DJ_O);
    return side == DJ_X ? game->players.first : game->players.second;
}
