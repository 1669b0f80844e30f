/* A hint in words: as a sentence, as a list of the columns, and as labels over a board. */
#include "phrase.h"

#include "board_text.h"

#include <string.h>

phrase coach_outcome(const dj_board *board, dj_bounds score)
{
    if (score.lower == DJ_NO_SCORE)
        return phrase_of("full");
    return phrase_outcome(board, dj_board_move_count(board), score);
}

phrase coach_bounds(const dj_board *board, dj_bounds score)
{
    if (score.lower == score.upper)
        return coach_outcome(board, score);
    const int played = dj_board_move_count(board);
    const char mover = player_letter(mover_of(played));
    const char waiter = player_letter(mover_of(played + 1));
    const int high = score.upper ? moves_to_win(board, played, score.upper) : 0;
    const int low = score.lower ? moves_to_win(board, played, score.lower) : 0;
    if (score.lower > 0)
        return phrase_of("%c wins in %d to %d moves", mover, high, low);
    if (score.upper < 0)
        return phrase_of("%c wins in %d to %d moves", waiter, low, high);
    if (score.lower == 0)
        return phrase_of("a draw, or %c wins in %d or more moves", mover, high);
    if (score.upper == 0)
        return phrase_of("a draw, or %c wins in %d or more moves", waiter, low);
    return phrase_of("no win for %c in under %d move%s, nor for %c in under %d", mover, high,
                     plural(high), waiter, low);
}

phrase coach_label(const dj_board *board, dj_bounds score, int width)
{
    const int played = dj_board_move_count(board);
    const dj_result result = result_of(played, score);
    if (score.lower == DJ_NO_SCORE)
        return (phrase){""};
    if (result == DJ_PLAYING)
        return phrase_of("?");

    const char *word = "draw";
    const char *sign = "=";
    phrase moves = {""};
    if (result != DJ_DRAW) {
        word = score.lower > 0 ? "win" : "lose";
        sign = score.lower > 0 ? "W" : "L";
        if (score.lower == score.upper)
            moves = phrase_of("%d", moves_to_win(board, played, score.lower));
    }
    /* The form goes by the width alone, so that all the labels of a board match. */
    if (width >= (int)strlen("lose 99"))
        return phrase_of("%s%s%s", word, *moves.text ? " " : "", moves.text);
    return phrase_of("%s%s", sign, width >= (int)strlen("L99") ? moves.text : "");
}

phrase coach_advice(const dj_board *board, const dj_hint *hint)
{
    const dj_bounds score = hint->scores[__builtin_ctz(hint->best)];
    const phrase columns = phrase_columns(hint->best);
    const phrase outcome = coach_outcome(board, score);
    const bool is_open = result_of(dj_board_move_count(board), score) == DJ_PLAYING;
    if (hint->proven)
        return phrase_of("Best: %s (%s%s).", columns.text, is_open ? "the outcome is " : "",
                         outcome.text);
    /* Guesses that look alike need not score alike. */
    if (is_open || (hint->best & (hint->best - 1)))
        return phrase_of("Best guess: %s (not proven).", columns.text);
    return phrase_of("Best guess: %s (%s, but not proven best).", columns.text, outcome.text);
}

void coach_print_hint(FILE *out, const dj_board *board, const dj_hint *hint)
{
    const int columns = dj_board_columns(board);
    fprintf(out, "%s\n", coach_advice(board, hint).text);
    for (int column = 0; column < columns; column++)
        fprintf(out, "  Column %*d: %s\n", columns > 9 ? 2 : 1, column + 1,
                coach_outcome(board, hint->scores[column]).text);
}
