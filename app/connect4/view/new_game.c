/* What the new-game dialogue offers for Connect Four: the opponent, the side and the size. */
#include "view.h"

#include <string.h>

enum { ROW_OPPONENT, ROW_SIDE, ROW_COLUMNS, ROW_ROWS, ROW_COUNT };
enum { SIDE_X, SIDE_O };

int new_game_choices(const dji_record *game, choice choices[MAX_CHOICES])
{
    static const char *opponents[DJI_WHO_COUNT];
    static const char *const sides[] = {"X, first", "O, second"};
    dji_who_names(opponents);

    const dji_connect4_game *const state = dji_connect4_of(game);
    const bool plays_o =
        state->players.first != DJI_WHO_HUMAN && state->players.second == DJI_WHO_HUMAN;
    const int opponent = plays_o ? state->players.first : state->players.second;
    const int last = opponent > DJI_WHO_PERFECT ? opponent : DJI_WHO_PERFECT;
    choices[ROW_OPPONENT] =
        (choice){"Opponent", opponent, DJI_WHO_HUMAN, last, opponents, dji_who_notes};
    choices[ROW_SIDE] =
        (choice){"You play", plays_o ? SIDE_O : SIDE_X, SIDE_X, SIDE_O, sides, NULL};
    choices[ROW_COLUMNS] = (choice){
        "Columns", dj_board_columns(state->board), DJ_MIN_SIDE, DJ_MAX_COLUMNS, NULL, NULL};
    choices[ROW_ROWS] =
        (choice){"Rows", dj_board_rows(state->board), DJ_MIN_SIDE, DJ_MAX_ROWS, NULL, NULL};
    return ROW_COUNT;
}

/* The people keep their names, in the order of play. */
static void keep_names(const dji_connect4_game *old, dji_connect4_game *game)
{
    const bool was_o = dji_connect4_lone_person(old) == DJ_O;
    const dj_player person = dji_connect4_lone_person(game);
    memcpy(game->names[person == DJ_O], old->names[was_o], DJI_NAME_SIZE);
    if (person == DJ_NOBODY)
        memcpy(game->names[1], old->names[!was_o], DJI_NAME_SIZE);
}

void *new_game_chosen(const dji_record *game, const choice choices[], dji_refusal *why)
{
    const dji_connect4_game *const old = dji_connect4_of(game);
    const int opponent = choices[ROW_OPPONENT].value;
    const bool plays_o = choices[ROW_SIDE].value == SIDE_O;
    const dji_connect4_players players = {plays_o ? opponent : DJI_WHO_HUMAN,
                                          plays_o ? DJI_WHO_HUMAN : opponent,
                                          old->players.seed + 1};
    dj_board *const board =
        dji_connect4_empty_board(choices[ROW_COLUMNS].value, choices[ROW_ROWS].value, why);
    dji_connect4_game *const next = board ? dji_connect4_new(board, players, why) : NULL;
    if (next)
        keep_names(old, next);
    return next;
}
