/* A game of Connect Four: who plays it, its set-up as a save holds it, and its table of rules. */
#include <core/connect4_game.h>

#include "connect4/board.h"
#include "game/entry.h"

#include <core/wording.h>

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

/* --- The state --- */

bool dji_connect4_set_size(dj_board *board, int columns, int rows, dji_refusal *why)
{
    *board = (dj_board){.columns = columns, .rows = rows};
    if (board_size_is_allowed(columns, rows))
        return true;
    if (board_size_is_allowed(columns, DJ_MIN_SIDE) && board_size_is_allowed(DJ_MIN_SIDE, rows))
        return dji_refuse(why, "a board of %d columns can have at most %d rows", columns,
                          DJ_MAX_CELLS / columns - 1);
    return dji_refuse(why, "%s", dj_status_message(DJ_BAD_SIZE));
}

static void *new_state(const dj_board *start, dji_connect4_game setup, dji_refusal *why)
{
    struct block {
        dji_connect4_game game;
        dj_board board;
    } *const state = malloc(sizeof *state);
    if (!state) {
        dji_refuse(why, DJI_NO_MEMORY);
        return NULL;
    }
    *state = (struct block){setup, *start};
    state->game.board = &state->board;
    state->game.given_moves = start->move_count;
    return state;
}

dji_record *dji_connect4_new(const dj_board *start, dji_connect4_game setup, dji_refusal *why)
{
    return dji_record_new(&dji_connect4_rules, new_state(start, setup, why), why);
}

dji_connect4_game *dji_connect4_of(const dji_record *record)
{
    assert(record->rules == &dji_connect4_rules);
    return record->state;
}

int dji_connect4_who(const dji_connect4_game *game, dj_player side)
{
    assert(side == DJ_X || side == DJ_O);
    return side == DJ_X ? game->players.first : game->players.second;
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

dj_player dji_connect4_resigner(const dji_record *record)
{
    const dji_move last = dji_record_last(record);
    const int discs = dji_connect4_of(record)->board->move_count;
    return last.resigns ? dji_mover_of(discs + last.out_of_turn) : DJ_NOBODY;
}

dj_result dji_connect4_result(const dji_record *record)
{
    if (dji_record_last(record).resigns)
        return dji_connect4_resigner(record) == DJ_X ? DJ_O_WINS : DJ_X_WINS;
    return dj_board_result(dji_connect4_of(record)->board);
}

/* --- The set-up --- */

enum { COLUMNS, ROWS, POSITION, FIRST, SECOND, SEED, FIRST_NAME, SECOND_NAME, SWAPPED, HERE };

static const char *const here_names[] = {"", "X", "O", "none"};

static bool read_who(const char *text, int *who, dji_refusal *why)
{
    for (*who = 0; *who < DJI_WHO_COUNT; ++*who)
        if (strcasecmp(text, dji_who_names[*who]) == 0)
            return true;
    return dji_refuse(why, "\"%s\" is not human, a level, random or ugi", dji_echo(text).text);
}

/* Pre: those before it have been read. */
static bool read_setting(dji_connect4_game *game, int setting, const char *text, dji_refusal *why)
{
    dj_board *const board = game->board;
    size_t refused = 0;
    dj_status status = DJ_OK;
    switch (setting) {
    case COLUMNS:
        return dji_entry_number(text, "the columns", DJ_MIN_SIDE, DJ_MAX_COLUMNS, &board->columns,
                                why);
    case ROWS:
        return dji_entry_number(text, "the rows", DJ_MIN_SIDE, DJ_MAX_ROWS, &board->rows, why) &&
               dji_connect4_set_size(board, board->columns, board->rows, why);
    case POSITION:
        status = dj_board_set_moves(board, text, &refused);
        return status == DJ_OK || dji_refuse(why, "move %zu of the position is illegal: %s",
                                             refused + 1, dj_status_message(status));
    case FIRST:
        return read_who(text, &game->players.first, why);
    case SECOND:
        return read_who(text, &game->players.second, why);
    case SEED:
        return dji_parse_uint64(text, &game->players.seed) ||
               dji_refuse(why, "\"%s\" is not a seed", dji_echo(text).text);
    case SWAPPED:
        return dji_entry_switch(text, "swapped", &game->has_swapped, why);
    case HERE:
        for (game->here = DJI_HERE_ALL; game->here <= DJI_HERE_NONE; game->here++)
            if (strcasecmp(text, here_names[game->here]) == 0)
                return true;
        return dji_refuse(why, "here must be X, O or none");
    default:
        return dji_read_name(text, game->names[setting == SECOND_NAME], why);
    }
}

static void *create(const char *const values[], int *at_fault, dji_refusal *why)
{
    dji_connect4_game game = {.board = &(dj_board){.columns = 0}};
    for (int setting = COLUMNS; setting <= HERE; setting++) {
        *at_fault = setting;
        if (!read_setting(&game, setting, values[setting], why))
            return NULL;
    }
    return new_state(game.board, game, why);
}

static const char *value_of(const void *state, int setting, dji_phrase *room)
{
    const dji_connect4_game *const game = state;
    switch (setting) {
    case COLUMNS:
    case ROWS:
        *room = dji_phrase_of("%d", setting == ROWS ? game->board->rows : game->board->columns);
        return room->text;
    case POSITION:
        *room = dji_phrase_of("%.*s", game->given_moves, dji_moves_text(game->board).text);
        return game->given_moves > 0 ? room->text : "start";
    case FIRST:
    case SECOND:
        return dji_who_names[dji_connect4_who(game, setting == FIRST ? DJ_X : DJ_O)];
    case SEED:
        *room = dji_phrase_of("%" PRIu64, game->players.seed);
        return room->text;
    case SWAPPED:
        return game->has_swapped ? "on" : "";
    case HERE:
        return here_names[game->here];
    default:
        return game->names[setting == SECOND_NAME];
    }
}

/* --- Moves --- */

static dj_board *board_of(const dji_connect4_game *game)
{
    return game->board;
}

static bool is_over(const void *state)
{
    return dj_board_result(board_of(state)) != DJ_PLAYING;
}

static bool check(const void *state, dji_move move, int known, dji_refusal *why)
{
    (void)known;
    const int column = move.number[0];
    if (column < 1 || column > board_of(state)->columns)
        return dji_refuse(why, "column %d is outside the board: choose from 1 to %d", column,
                          board_of(state)->columns);
    return dj_board_check(board_of(state), column - 1) == DJ_OK ||
           dji_refuse(why, "column %d is full", column);
}

static void apply(void *state, dji_move move)
{
    dj_board_drop(board_of(state), move.number[0] - 1);
}

static void take_back(void *state, dji_move move)
{
    (void)move;
    dj_board_undo(board_of(state));
}

static bool awaits_computer(const void *state)
{
    return dji_connect4_who(state, dj_board_turn(board_of(state))) != DJI_WHO_HUMAN;
}

const dji_rules dji_connect4_rules = {
    .name = "connect4",
    .title = "Connect Four",
    .summary = "Take turns to drop a disc into a column. The first to have four in a row, a column "
               "or a diagonal wins.",
    .numbers_per_move = 1,

    .settings = {[COLUMNS] = {"columns", "7", true},
                 [ROWS] = {"rows", "6", true},
                 [POSITION] = {"position", "start", true},
                 [FIRST] = {"first", "human", false},
                 [SECOND] = {"second", "human", false},
                 [SEED] = {"seed", "0", false},
                 [FIRST_NAME] = {"first-name", "", false},
                 [SECOND_NAME] = {"second-name", "", false},
                 [SWAPPED] = {"swapped", "", true},
                 [HERE] = {"here", "", false}},
    .create = create,
    .value_of = value_of,

    .is_over = is_over,
    .has_result = is_over,
    .check = check,
    .apply = apply,
    .take_back = take_back,
    .awaits_computer = awaits_computer,
};
