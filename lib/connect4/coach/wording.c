/* Puts scores, hints, columns and cells into words. */
#include <core/wording.h>

#include "connect4/coach/coach.h"

#include <dropjump/connect4/notation.h>

#include <ctype.h>
#include <string.h>

/* A list only counts any more cells than this. */
enum { MOST_NAMED = 12 };

char dji_player_letter(dj_player player)
{
    return " XO"[player];
}

dji_phrase dji_to_you(const char *text, dj_player you)
{
    dji_phrase told = {""};
    for (const char *at = text; *at; at++) {
        const bool is_alone = (at == text || at[-1] == ' ') && !isalpha((unsigned char)at[1]);
        if (!you || *at != dji_player_letter(you) || !is_alone) {
            dji_phrase_add(&told, "%c", *at);
            continue;
        }
        const bool begins = at - text < 2 || at[-2] == '.';
        const bool owns = strncmp(at + 1, "'s", 2) == 0;
        dji_phrase_add(&told, "%cou%s", begins ? 'Y' : 'y', owns ? "r" : "");
        at += owns ? 2 : 0;
    }
    return told;
}

const char *dji_result_name(dj_result result)
{
    static const char *const names[] = {"unfinished", "X wins", "O wins", "draw"};
    return names[result];
}

char dji_result_letter(dj_result result)
{
    return "?XO="[result];
}

dji_phrase dji_columns_text(uint32_t columns)
{
    assert(columns);
    dji_phrase list = dji_phrase_of("column%s", dji_plural(count_columns(columns)));
    for (const char *joint = " "; columns; joint = columns & (columns - 1) ? ", " : " and ") {
        list = dji_phrase_of("%s%s%d", list.text, joint, first_column(columns) + 1);
        columns &= columns - 1;
    }
    return list;
}

dji_phrase dji_cells_text(const dj_board *board, cell_set set, const char *joint, bool with_parity)
{
    assert(set);
    dji_phrase list = {""};
    for (int named = 0; set; set = all_but_first(set), named++) {
        if (named == MOST_NAMED)
            return dji_phrase_of("%s %s %d more", list.text, joint, count(set));
        const int row = row_of(board, set) + 1;
        if (named > 0)
            dji_phrase_add(&list, all_but_first(set) ? "; " : " %s ", joint);
        dji_phrase_add(&list, "column %d, row %d", column_of(board, set) + 1, row);
        if (with_parity)
            dji_phrase_add(&list, row % 2 ? " (odd)" : " (even)");
    }
    return list;
}

dji_phrase dji_threats_text(const dj_board *board, dj_player player)
{
    const cell_set threats = dji_threats(board, player);
    if (!threats)
        return dji_phrase_of("%c has no threat.", dji_player_letter(player));
    return dji_phrase_of("%c threatens %s.", dji_player_letter(player),
                         dji_cells_text(board, threats, "and", true).text);
}

dji_phrase dji_moves_text(const dj_board *board)
{
    dji_phrase moves;
    _Static_assert(sizeof moves.text >= DJ_MOVES_SIZE, "a phrase holds any position");
    dj_board_get_moves(board, moves.text, sizeof moves.text);
    return moves;
}

dj_player dji_mover_of(int index)
{
    return index % 2 == 0 ? DJ_X : DJ_O;
}

dj_result dji_result_of(int index, dj_bounds score)
{
    if (score.lower <= 0 && score.upper >= 0)
        return score.lower == score.upper ? DJ_DRAW : DJ_PLAYING;
    return dji_mover_of(score.lower > 0 ? index : index + 1) == DJ_X ? DJ_X_WINS : DJ_O_WINS;
}

dji_phrase dji_outcome_text(const dj_board *board, dj_bounds score)
{
    if (score.lower == DJ_NO_SCORE)
        return dji_phrase_of("full");
    const dj_result result = dji_result_of(board->move_count, score);
    if (result == DJ_PLAYING)
        return dji_phrase_of("not proven");
    if (result == DJ_DRAW || !is_exact(score))
        return dji_phrase_of("%s", dji_result_name(result));
    const char winner = dji_result_letter(result);
    const int moves = moves_to_win(board, score.lower);
    if (moves == 0)
        return dji_phrase_of("%c makes four", winner);
    return dji_phrase_of("%c wins in %d move%s", winner, moves, dji_plural(moves));
}

dji_phrase dji_bounds_text(const dj_board *board, dj_bounds score)
{
    if (score.lower == score.upper)
        return dji_outcome_text(board, score);
    const int played = dj_board_move_count(board);
    const char mover = dji_player_letter(dji_mover_of(played));
    const char waiter = dji_player_letter(dji_mover_of(played + 1));
    const int high = score.upper ? moves_to_win(board, score.upper) : 0;
    const int low = score.lower ? moves_to_win(board, score.lower) : 0;
    if (score.lower > 0)
        return dji_phrase_of("%c wins in %d to %d moves", mover, high, low);
    if (score.upper < 0)
        return dji_phrase_of("%c wins in %d to %d moves", waiter, low, high);
    if (score.lower == 0)
        return dji_phrase_of("a draw, or %c wins in %d or more moves", mover, high);
    if (score.upper == 0)
        return dji_phrase_of("a draw, or %c wins in %d or more moves", waiter, low);
    return dji_phrase_of("no win for %c in under %d move%s, nor for %c in under %d", mover, high,
                         dji_plural(high), waiter, low);
}

dji_phrase dji_outcome_label(const dj_board *board, dj_bounds score, int width, bool names_winner)
{
    const int played = dj_board_move_count(board);
    const dj_result result = dji_result_of(played, score);
    if (score.lower == DJ_NO_SCORE)
        return (dji_phrase){""};
    if (result == DJ_PLAYING)
        return dji_phrase_of("?");

    const char *word = "draw";
    const char *sign = "=";
    dji_phrase moves = {""};
    if (result != DJ_DRAW) {
        word = score.lower > 0 ? "win" : "lose";
        sign = score.lower > 0 ? "W" : "L";
        if (names_winner)
            word = sign = result == DJ_X_WINS ? "X" : "O";
        if (score.lower == score.upper)
            moves = dji_phrase_of("%d", moves_to_win(board, score.lower));
    }
    /* The form goes by the width alone, so that all the labels of a board match. */
    if (width >= (int)strlen("lose 99"))
        return dji_phrase_of("%s%s%s", word, *moves.text ? " " : "", moves.text);
    return dji_phrase_of("%s%s", sign, width >= (int)strlen("L99") ? moves.text : "");
}

dji_phrase dji_hint_text(const dj_board *board, const dj_hint *hint)
{
    const dj_bounds score = hint->scores[first_column(hint->best)];
    const dji_phrase columns = dji_columns_text(hint->best);
    const dji_phrase outcome = dji_outcome_text(board, score);
    const bool is_open = dji_result_of(dj_board_move_count(board), score) == DJ_PLAYING;
    if (hint->proven)
        return dji_phrase_of("Best: %s (%s%s).", columns.text, is_open ? "the outcome is " : "",
                             outcome.text);
    /* Guesses that look alike need not score alike. */
    if (is_open || count_columns(hint->best) > 1)
        return dji_phrase_of("Best guess: %s (not proven).", columns.text);
    return dji_phrase_of("Best guess: %s (%s, but not proven best).", columns.text, outcome.text);
}
