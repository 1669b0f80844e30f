/* Takes the board out of a saved game. */
#include "saved.h"

#include "play/save.h"

#include "kind.h"
#include "match.h"

bool read_saved_board(const char *path, dj_board **board, refusal *why)
{
    game_record game;
    if (!save_load(&connect4_kind, path, &game, why))
        return false;
    const match *const state = game.state;
    const dj_status status = dj_board_clone(state->board, board);
    game_free(&game);
    return status == DJ_OK || refuse(why, "%s", dj_status_message(status));
}
