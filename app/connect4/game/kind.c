/* Connect Four's table for the play layer: its set-up as a save holds it, and its rules. */
#include "kind.h"

#include "cli_options.h"
#include "echo.h"
#include "match.h"
#include "screen/view.h"
#include "sentences.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SET_COLUMNS, SET_ROWS, SET_POSITION, SET_FIRST, SET_SECOND, SET_SEED };

static bool read_side(const char *text, int most, int *side, refusal *why)
{
    int64_t number = 0;
    if (cli_parse_integer(text, DJ_MIN_SIDE, most, &number) != NUMBER_OK)
        return refuse(why, "\"%s\" is not a number from %d to %d", echo(text).text, DJ_MIN_SIDE,
                      most);
    *side = (int)number;
    return true;
}

static bool read_who(const char *text, int *who, refusal *why)
{
    const char *names[WHO_COUNT];
    match_who_names(names);
    for (*who = 0; *who < WHO_COUNT; ++*who)
        if (strcasecmp(text, names[*who]) == 0)
            return true;
    return refuse(why, "\"%s\" is neither human nor a level", echo(text).text);
}

static bool read_seed(const char *text, uint64_t *seed, refusal *why)
{
    return cli_parse_uint64(text, seed) || refuse(why, "\"%s\" is not a seed", echo(text).text);
}

static dj_board *read_start(const char *const values[], int *at_fault, refusal *why)
{
    int columns = 0;
    int rows = 0;
    *at_fault = SET_COLUMNS;
    if (!read_side(values[SET_COLUMNS], DJ_MAX_COLUMNS, &columns, why))
        return NULL;
    *at_fault = SET_ROWS;
    if (!read_side(values[SET_ROWS], DJ_MAX_ROWS, &rows, why))
        return NULL;
    dj_board *const board = match_empty_board(columns, rows, why);
    if (!board)
        return NULL;

    *at_fault = SET_POSITION;
    size_t refused = 0;
    const dj_status status = dj_board_set_moves(board, values[SET_POSITION], &refused);
    if (status == DJ_OK)
        return board;
    refuse(why, "move %zu of the position is illegal: %s", refused + 1, dj_status_message(status));
    dj_board_free(board);
    return NULL;
}

static bool read_players(const char *const values[], match_players *players, int *at_fault,
                         refusal *why)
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

static void *create(const char *const values[], int *at_fault, refusal *why)
{
    match_players players = {0};
    dj_board *const start = read_start(values, at_fault, why);
    if (start && read_players(values, &players, at_fault, why))
        return match_new(start, players, why);
    dj_board_free(start);
    return NULL;
}

static void write_start(const match *game, FILE *out)
{
    char moves[DJ_MOVES_SIZE];
    dj_board_get_moves(game->board, moves, sizeof moves);
    moves[game->given_moves] = '\0';
    fputs(game->given_moves > 0 ? moves : "start", out);
}

static void write_setting(const void *state, int setting, FILE *out)
{
    const match *const game = state;
    if (setting == SET_COLUMNS)
        fprintf(out, "%d", dj_board_columns(game->board));
    else if (setting == SET_ROWS)
        fprintf(out, "%d", dj_board_rows(game->board));
    else if (setting == SET_POSITION)
        write_start(game, out);
    else if (setting == SET_SEED)
        fprintf(out, "%" PRIu64, game->players.seed);
    else
        fputs(match_who_name(game, setting == SET_FIRST ? DJ_X : DJ_O), out);
}

static bool is_over(const void *state)
{
    const match *const game = state;
    return dj_board_result(game->board) != DJ_PLAYING;
}

static bool check(const void *state, game_move move, int known, refusal *why)
{
    (void)known;
    const match *const game = state;
    const int column = move.number[0];
    const int columns = dj_board_columns(game->board);
    if (column < 1 || column > columns)
        return refuse(why, "column %d is outside the board: choose from 1 to %d", column, columns);
    return dj_board_check(game->board, column - 1) == DJ_OK ||
           refuse(why, "column %d is full", column);
}

static void apply(void *state, game_move move)
{
    match *const game = state;
    dj_board_drop(game->board, move.number[0] - 1);
}

static void take_back(void *state, game_move move)
{
    (void)move;
    match *const game = state;
    dj_board_undo(game->board);
}

static bool computer_to_move(const void *state)
{
    const match *const game = state;
    return match_who(game, dj_board_turn(game->board)) != WHO_HUMAN;
}

static bool choose_move(void *state, const atomic_bool *cancel, game_move *move, refusal *why)
{
    int column = 0;
    const dj_status status = match_choose_column(state, cancel, &column);
    *move = (game_move){{column + 1}};
    return status == DJ_OK || refuse(why, "%s", dj_status_message(status));
}

const game_kind connect4_kind = {
    .name = "connect4",
    .title = "Connect Four",
    .numbers_per_move = 1,

    .settings = {[SET_COLUMNS] = "columns",
                 [SET_ROWS] = "rows",
                 [SET_POSITION] = "position",
                 [SET_FIRST] = "first",
                 [SET_SECOND] = "second",
                 [SET_SEED] = "seed"},
    .create = create,
    .write_setting = write_setting,
    .destroy = match_free,

    .is_over = is_over,
    .check = check,
    .apply = apply,
    .take_back = take_back,

    .computer_to_move = computer_to_move,
    .choose_move = choose_move,

    .help = "Type the number of a column, and your disc falls to the bottom of it.\n"
            "The first to have four in a row, a column or a diagonal wins.\n",
    .print_opening = say_opening,
    .print_board = say_board,
    .print_prompt = say_prompt,
    .print_move = say_move,
    .print_hint = say_hint,
    .print_ending = say_ending,
    .print_review = say_review,

    .view = &connect4_view,
    .print_moves = say_moves,
    .print_record = say_record,
};
