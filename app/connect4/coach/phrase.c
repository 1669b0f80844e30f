/* Puts scores and sets of columns into words. */
#include "phrase.h"

#include "board_text.h"

#include <stdlib.h>

phrase phrase_columns(uint32_t columns)
{
    phrase list = phrase_of("column%s", plural(__builtin_popcount(columns)));
    for (const char *joint = " "; columns; joint = columns & (columns - 1) ? ", " : " and ") {
        list = phrase_of("%s%s%d", list.text, joint, __builtin_ctz(columns) + 1);
        columns &= columns - 1;
    }
    return list;
}

bool has_standard_size(const dj_board *board)
{
    return dj_board_columns(board) == DJ_STANDARD_COLUMNS &&
           dj_board_rows(board) == DJ_STANDARD_ROWS;
}

phrase phrase_moves(const dj_board *board)
{
    phrase moves;
    _Static_assert(sizeof moves.text >= DJ_MOVES_SIZE, "a phrase holds any position");
    dj_board_get_moves(board, moves.text, sizeof moves.text);
    return moves;
}

dj_player mover_of(int index)
{
    return index % 2 == 0 ? DJ_X : DJ_O;
}

dj_result result_of(int index, dj_bounds score)
{
    if (score.lower <= 0 && score.upper >= 0)
        return score.lower == score.upper ? DJ_DRAW : DJ_PLAYING;
    return mover_of(score.lower > 0 ? index : index + 1) == DJ_X ? DJ_X_WINS : DJ_O_WINS;
}

/* A score is one more than the moves that the winner would still have had, had the game gone on. */
int moves_to_win(const dj_board *board, int played, int score)
{
    const int empty = dj_board_columns(board) * dj_board_rows(board) - played;
    const int winners_turns = score > 0 ? (empty + 1) / 2 : empty / 2;
    return winners_turns + 1 - abs(score);
}

phrase phrase_outcome(const dj_board *board, int played, dj_bounds score)
{
    const dj_result result = result_of(played, score);
    if (result == DJ_DRAW)
        return phrase_of("draw");
    if (result == DJ_PLAYING)
        return phrase_of("not proven");
    const char winner = player_letter(result == DJ_X_WINS ? DJ_X : DJ_O);
    if (score.lower != score.upper)
        return phrase_of("%c wins", winner);
    const int moves = moves_to_win(board, played, score.lower);
    if (moves == 0)
        return phrase_of("%c makes four", winner);
    return phrase_of("%c wins in %d move%s", winner, moves, plural(moves));
}
