/* Tells how a game was won, by what the loser faced on its last turn. The game need not have been
 * well played, so that may be no trap at all, but an oversight. */
#include <core/reason.h>

#include "connect4/coach/ending.h"

#include <core/wording.h>

dji_phrase dji_explain_win(const dj_board *game)
{
    if (!game->winning)
        return (dji_phrase){""};
    const int last = game->move_count - 1;
    const char winner = dji_player_letter(dji_mover_of(last));
    const char loser = dji_player_letter(dji_mover_of(last - 1));
    const dj_board last_turn = board_at(game, last - 1);
    const position faced = position_of_board(&last_turn);
    const cell_set missed = lowest(faced.empty) & faced.mover_threats;
    const dji_phrase cell = dji_cells_text(game, missed ? first(missed) : last_cell(game), "");
    const ending how = dji_ending_of(game, last - 1);
    if (!missed && !faced.moves && how.kind != DJI_ENDING_ZUGZWANG)
        return dji_phrase_of("%c won with %s.", winner, dji_trap_text(&how, true).text);

    const char *deed =
        game->moves[last] == game->moves[last - 1] ? "played under" : "did not block";
    if (missed || !faced.moves)
        deed = missed ? "missed a four at" : "had no safe move (zugzwang), and played under";
    return dji_phrase_of("%c won because on move %d %c %s %s.", winner, last, loser, deed,
                         cell.text);
}
