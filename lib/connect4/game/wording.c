/* The players, the moves and the ending of a game of Connect Four, in words. */
#include <core/connect4_game.h>

#include <assert.h>

const char *const dji_who_notes[DJI_WHO_COUNT] = {"Two people take turns at this keyboard.",
                                                  "Just learning. Good for a first game.",
                                                  "Blocks a four, but not much more.",
                                                  "Looks a few moves ahead.",
                                                  "Sets traps, and sees most of yours.",
                                                  "Seldom goes wrong.",
                                                  "Never gives away a win or a draw.",
                                                  "Plays any column, by chance.",
                                                  "The program that you named."};

const char *dji_connect4_name(const dji_connect4_game *game, dj_player side)
{
    const char *const name = game->names[side == DJ_O];
    return name[0] != '\0' ? name : dji_who_names[dji_connect4_who(game, side)];
}

dji_phrase dji_connect4_label(const dji_connect4_game *game, dj_player side)
{
    if (dji_connect4_who(game, side) != DJI_WHO_HUMAN || game->names[side == DJ_O][0] != '\0')
        return dji_phrase_of("%s", dji_connect4_name(game, side));
    if (dji_connect4_you(game) == side)
        return dji_phrase_of("you");
    return dji_phrase_of("player %d", dji_seat_of(game, side) + 1);
}

dji_phrase dji_connect4_address(const dji_connect4_game *game, dj_player side)
{
    const char *const name = game->names[side == DJ_O];
    const char letter = side == DJ_X ? 'X' : 'O';
    return name[0] != '\0' ? dji_phrase_of("%s (%c)", name, letter)
                           : dji_phrase_of("Player %c", letter);
}

/* "X", "X (Ann)", or for the computer "X (easy)". */
static dji_phrase name_mover(const dji_connect4_game *game, dj_player side)
{
    const char letter = side == DJ_X ? 'X' : 'O';
    if (dji_connect4_who(game, side) == DJI_WHO_HUMAN && game->names[side == DJ_O][0] == '\0')
        return dji_phrase_of("%c", letter);
    return dji_phrase_of("%c (%s)", letter, dji_connect4_name(game, side));
}

dji_phrase dji_connect4_describe_move(const dji_record *record)
{
    const dji_connect4_game *const game = dji_connect4_of(record);
    const dji_move move = dji_record_last(record);
    const char *const gives_up = move.forfeits ? "forfeits" : "resigns";
    if (move.resigns)
        return dji_phrase_of("%s %s.", name_mover(game, dji_connect4_resigner(record)).text,
                             move.times_out ? "runs out of time" : gives_up);
    const int column = move.number[0];
    const int row = dj_board_height(game->board, column - 1);
    return dji_phrase_of("%s drops a disc in column %d, row %d.%s",
                         name_mover(game, dj_board_cell(game->board, column - 1, row - 1)).text,
                         column, row, move.is_guess ? " That is its best guess, not proven." : "");
}

dji_phrase dji_connect4_describe_ending(const dji_record *record, dj_player you)
{
    const dji_connect4_game *const game = dji_connect4_of(record);
    const dj_result result = dji_connect4_result(record);
    assert(result != DJ_PLAYING);
    if (result == DJ_DRAW)
        return dji_phrase_of("Draw: the board is full");
    const dj_player winner = result == DJ_X_WINS ? DJ_X : DJ_O;
    const bool beats_you = you != DJ_NOBODY && dji_connect4_who(game, winner) != DJI_WHO_HUMAN;
    const dji_phrase who =
        beats_you ? name_mover(game, winner) : dji_connect4_address(game, winner);
    dji_phrase text = winner == you ? dji_phrase_of("You win") : dji_phrase_of("%s wins", who.text);
    const dji_move last = dji_record_last(record);
    if (last.times_out)
        dji_phrase_add(&text, " on time");
    else if (last.resigns)
        dji_phrase_add(&text, last.forfeits ? " by forfeit" : " by resignation");
    return text;
}
