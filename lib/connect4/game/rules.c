/* Connect Four's table of rules: its set-up as a save holds it, and its moves. */
#include <core/connect4_game.h>

#include "game/entry.h"

#include <core/echo.h>
#include <core/span.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum {
    SET_COLUMNS,
    SET_ROWS,
    SET_POSITION,
    SET_FIRST,
    SET_SECOND,
    SET_SEED,
    SET_FIRST_NAME,
    SET_SECOND_NAME,
    SET_SWAPPED,
    SET_HERE
};

static const char *const here_names[] = {"", "X", "O", "none"};

static bool read_who(const char *text, int *who, dji_refusal *why)
{
    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    for (*who = 0; *who < DJI_WHO_COUNT; ++*who)
        if (strcasecmp(text, names[*who]) == 0)
            return true;
    return dji_refuse(why, "\"%s\" is not human, a level, random or ugi", dji_echo(text).text);
}

static bool read_seed(const char *text, uint64_t *seed, dji_refusal *why)
{
    return dji_parse_uint64(text, seed) ||
           dji_refuse(why, "\"%s\" is not a seed", dji_echo(text).text);
}

static dj_board *read_start(const char *const values[], int *at_fault, dji_refusal *why)
{
    int columns = 0;
    int rows = 0;
    *at_fault = SET_COLUMNS;
    if (!dji_entry_number(values[SET_COLUMNS], "the columns", DJ_MIN_SIDE, DJ_MAX_COLUMNS, &columns,
                          why))
        return NULL;
    *at_fault = SET_ROWS;
    if (!dji_entry_number(values[SET_ROWS], "the rows", DJ_MIN_SIDE, DJ_MAX_ROWS, &rows, why))
        return NULL;
    dj_board *const board = dji_connect4_empty_board(columns, rows, why);
    if (!board)
        return NULL;

    *at_fault = SET_POSITION;
    size_t refused = 0;
    const dj_status status = dj_board_set_moves(board, values[SET_POSITION], &refused);
    if (status == DJ_OK)
        return board;
    dji_refuse(why, "move %zu of the position is illegal: %s", refused + 1,
               dj_status_message(status));
    dj_board_free(board);
    return NULL;
}

static bool read_players(const char *const values[], dji_connect4_players *players, int *at_fault,
                         dji_refusal *why)
{
    *at_fault = SET_FIRST;
    if (!read_who(values[SET_FIRST], &players->first, why))
        return false;
    *at_fault = SET_SECOND;
    if (!read_who(values[SET_SECOND], &players->second, why))
        return false;
    *at_fault = SET_SEED;
    return read_seed(values[SET_SEED], &players->seed, why);
}

static void destroy(void *state)
{
    dji_connect4_game *const game = state;
    dj_board_free(game->board);
    free(game);
}

static bool read_names(const char *const values[], dji_connect4_game *game, int *at_fault,
                       dji_refusal *why)
{
    *at_fault = SET_FIRST_NAME;
    if (!dji_read_name(values[SET_FIRST_NAME], game->names[0], why))
        return false;
    *at_fault = SET_SECOND_NAME;
    return dji_read_name(values[SET_SECOND_NAME], game->names[1], why);
}

static bool read_seats(const char *const values[], dji_connect4_game *game, int *at_fault,
                       dji_refusal *why)
{
    *at_fault = SET_SWAPPED;
    if (!dji_entry_switch(values[SET_SWAPPED], "swapped", &game->has_swapped, why))
        return false;
    *at_fault = SET_HERE;
    for (game->here = DJI_HERE_ALL; game->here <= DJI_HERE_NONE; game->here++)
        if (strcasecmp(values[SET_HERE], here_names[game->here]) == 0)
            return true;
    return dji_refuse(why, "here must be X, O or none");
}

static void *create(const char *const values[], int *at_fault, dji_refusal *why)
{
    dj_board *const start = read_start(values, at_fault, why);
    dji_connect4_game *const game =
        start ? dji_connect4_new(start, (dji_connect4_players){0}, why) : NULL;
    if (!game ||
        (read_players(values, &game->players, at_fault, why) &&
         read_names(values, game, at_fault, why) && read_seats(values, game, at_fault, why)))
        return game;
    destroy(game);
    return NULL;
}

static void write_setting(const void *state, int setting, char value[DJI_VALUE_SIZE])
{
    const dji_connect4_game *const game = state;
    if (setting == SET_COLUMNS || setting == SET_ROWS) {
        snprintf(value, DJI_VALUE_SIZE, "%d",
                 setting == SET_ROWS ? dj_board_rows(game->board) : dj_board_columns(game->board));
    } else if (setting == SET_POSITION && game->given_moves > 0) {
        dj_board_get_moves(game->board, value, DJI_VALUE_SIZE);
        value[game->given_moves] = '\0';
    } else if (setting == SET_POSITION) {
        snprintf(value, DJI_VALUE_SIZE, "start");
    } else if (setting == SET_FIRST_NAME || setting == SET_SECOND_NAME) {
        snprintf(value, DJI_VALUE_SIZE, "%s", game->names[setting == SET_SECOND_NAME]);
    } else if (setting == SET_SWAPPED) {
        snprintf(value, DJI_VALUE_SIZE, "%s", game->has_swapped ? "on" : "");
    } else if (setting == SET_HERE) {
        snprintf(value, DJI_VALUE_SIZE, "%s", here_names[game->here]);
    } else if (setting == SET_SEED) {
        snprintf(value, DJI_VALUE_SIZE, "%" PRIu64, game->players.seed);
    } else {
        snprintf(value, DJI_VALUE_SIZE, "%s",
                 dji_connect4_who_name(game, setting == SET_FIRST ? DJ_X : DJ_O));
    }
}

static bool is_over(const void *state)
{
    const dji_connect4_game *const game = state;
    return dj_board_result(game->board) != DJ_PLAYING;
}

static bool check(const void *state, dji_move move, int known, dji_refusal *why)
{
    (void)known;
    const dji_connect4_game *const game = state;
    const int column = move.number[0];
    const int columns = dj_board_columns(game->board);
    if (column < 1 || column > columns)
        return dji_refuse(why, "column %d is outside the board: choose from 1 to %d", column,
                          columns);
    return dj_board_check(game->board, column - 1) == DJ_OK ||
           dji_refuse(why, "column %d is full", column);
}

static void apply(void *state, dji_move move)
{
    dji_connect4_game *const game = state;
    dj_board_drop(game->board, move.number[0] - 1);
}

static void take_back(void *state, dji_move move)
{
    (void)move;
    dji_connect4_game *const game = state;
    dj_board_undo(game->board);
}

static int side_to_move(const void *state)
{
    const dji_connect4_game *const game = state;
    return dj_board_turn(game->board) == DJ_O;
}

static bool is_computer(const void *state, int side)
{
    return dji_connect4_who(state, side == 0 ? DJ_X : DJ_O) != DJI_WHO_HUMAN;
}

const dji_rules dji_connect4_rules = {
    .name = "connect4",
    .title = "Connect Four",
    .summary = "Take turns to drop a disc into a column. The first to have four in a row, a column "
               "or a diagonal wins.",
    .numbers_per_move = 1,

    .settings = {[SET_COLUMNS] = {"columns", "7", true},
                 [SET_ROWS] = {"rows", "6", true},
                 [SET_POSITION] = {"position", "start", true},
                 [SET_FIRST] = {"first", "human", false},
                 [SET_SECOND] = {"second", "human", false},
                 [SET_SEED] = {"seed", "0", false},
                 [SET_FIRST_NAME] = {"first-name", "", false},
                 [SET_SECOND_NAME] = {"second-name", "", false},
                 [SET_SWAPPED] = {"swapped", "", true},
                 [SET_HERE] = {"here", "", false}},
    .create = create,
    .write_setting = write_setting,
    .destroy = destroy,

    .is_over = is_over,
    .has_result = is_over,
    .check = check,
    .apply = apply,
    .take_back = take_back,
    .side_to_move = side_to_move,
    .is_computer = is_computer,
};
