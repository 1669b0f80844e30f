/* What the new-game dialogue offers for Connect Four: the opponent, the side and the size. */
#include "view.h"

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

dji_phrase new_game_fields(const choice choices[])
{
    const char *const opponent = dji_who_name(choices[ROW_OPPONENT].value);
    const char *const person = dji_who_name(DJI_WHO_HUMAN);
    const bool plays_o = choices[ROW_SIDE].value == SIDE_O;
    return dji_phrase_of("first=%s&second=%s&columns=%d&rows=%d", plays_o ? opponent : person,
                         plays_o ? person : opponent, choices[ROW_COLUMNS].value,
                         choices[ROW_ROWS].value);
}
