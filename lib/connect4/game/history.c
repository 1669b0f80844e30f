/* Sums up the games against each opponent. */
#include <core/history.h>

#include <core/board.h>

bool dji_has_accuracy(const dji_record *game)
{
    return dji_connect4_of(game)->given_moves == 0 &&
           board_is_standard(dji_connect4_of(game)->board);
}

void dji_count_game(dji_standing against[DJI_WHO_COUNT], const dji_record *game,
                    const dji_accuracy *turns)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    const dj_player you = dji_connect4_you(state);
    const dj_result result = dji_connect4_result(game);
    if (you == DJ_NOBODY || state->given_moves > 0 || result == DJ_PLAYING)
        return;
    dji_standing *const standing = &against[dji_connect4_who(state, you == DJ_X ? DJ_O : DJ_X)];
    if (result == DJ_DRAW)
        standing->draws++;
    else if ((result == DJ_X_WINS) == (you == DJ_X))
        standing->wins++;
    else
        standing->losses++;
    if (turns && standing->reviewed < DJI_TREND_GAMES)
        standing->turns[standing->reviewed++] = *turns;
}

dji_accuracy dji_trend(const dji_standing *standing, bool is_recent)
{
    const int middle = (standing->reviewed + 1) / 2;
    dji_accuracy half = {0};
    for (int i = is_recent ? 0 : middle; i < (is_recent ? middle : standing->reviewed); i++) {
        half.decisive += standing->turns[i].decisive;
        half.kept += standing->turns[i].kept;
    }
    return half;
}
