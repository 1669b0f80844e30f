/* What the new-game dialogue offers for Connect Four: the opponent, the side and the size. */
#include "view.h"

enum { ROW_OPPONENT, ROW_SIDE, ROW_COLUMNS, ROW_ROWS, ROW_COUNT };
enum { SIDE_X, SIDE_O };

int new_game_choices(const game_record *game, choice choices[MAX_CHOICES])
{
    static const char *opponents[WHO_COUNT];
    static const char *const about_opponents[WHO_COUNT] = {
        "Two people take turns at this keyboard.", "Just learning. Good for a first game.",
        "Blocks a four, but not much more.",       "Looks a few moves ahead.",
        "Sets traps, and sees most of yours.",     "Seldom goes wrong.",
        "Never gives away a win or a draw."};
    static const char *const sides[] = {"X, first", "O, second"};
    match_who_names(opponents);

    const match *const state = game->state;
    const bool plays_o = state->players.first != WHO_HUMAN && state->players.second == WHO_HUMAN;
    const int opponent = plays_o ? state->players.first : state->players.second;
    choices[ROW_OPPONENT] =
        (choice){"Opponent", opponent, WHO_HUMAN, WHO_PERFECT, opponents, about_opponents};
    choices[ROW_SIDE] =
        (choice){"You play", plays_o ? SIDE_O : SIDE_X, SIDE_X, SIDE_O, sides, NULL};
    choices[ROW_COLUMNS] = (choice){
        "Columns", dj_board_columns(state->board), DJ_MIN_SIDE, DJ_MAX_COLUMNS, NULL, NULL};
    choices[ROW_ROWS] =
        (choice){"Rows", dj_board_rows(state->board), DJ_MIN_SIDE, DJ_MAX_ROWS, NULL, NULL};
    return ROW_COUNT;
}

void *new_game_chosen(const game_record *game, const choice choices[], refusal *why)
{
    const match *const old = game->state;
    const int opponent = choices[ROW_OPPONENT].value;
    const bool plays_o = choices[ROW_SIDE].value == SIDE_O;
    const match_players players = {plays_o ? opponent : WHO_HUMAN, plays_o ? WHO_HUMAN : opponent,
                                   old->players.seed + 1};
    dj_board *const board =
        match_empty_board(choices[ROW_COLUMNS].value, choices[ROW_ROWS].value, why);
    return board ? match_new(board, players, why) : NULL;
}
