/* Outcomes and hints in words. */
#include "fixture.h"

#include "support/run.h"

#include <core/wording.h>

static dj_bounds exactly(int score)
{
    return (dj_bounds){score, score};
}

TEST(a_win_is_told_in_the_winners_moves)
{
    dj_board *const board = board_after(7, 6, "");
    assert_string_equal(dji_outcome_text(board, exactly(1)).text, "X wins in 21 moves");
    assert_string_equal(dji_outcome_text(board, exactly(-1)).text, "O wins in 21 moves");
    assert_string_equal(dji_outcome_text(board, exactly(0)).text, "draw");
    assert_ok(dj_board_set_moves(board, "11223", NULL));
    assert_string_equal(dji_outcome_text(board, exactly(-18)).text, "X wins in 1 move");
    assert_string_equal(dji_outcome_text(board, exactly(DJ_NO_SCORE)).text, "full");
    dj_board_free(board);
}

TEST(a_search_in_progress_is_told_in_words)
{
    dj_board *const board = board_after(7, 6, "4");
    assert_string_equal(dji_bounds_text(board, (dj_bounds){-5, 3}).text,
                        "no win for O in under 19 moves, nor for X in under 16");
    assert_string_equal(dji_bounds_text(board, (dj_bounds){1, 3}).text, "O wins in 19 to 21 moves");
    assert_string_equal(dji_bounds_text(board, (dj_bounds){-5, -1}).text,
                        "X wins in 16 to 20 moves");
    assert_string_equal(dji_bounds_text(board, (dj_bounds){0, 3}).text,
                        "a draw, or O wins in 19 or more moves");
    assert_string_equal(dji_bounds_text(board, (dj_bounds){-5, 0}).text,
                        "a draw, or X wins in 16 or more moves");
    assert_string_equal(dji_bounds_text(board, exactly(-1)).text, "X wins in 20 moves");
    dj_board_free(board);
}

/* Whatever the parity of the cells and of the move, the count is what best play then takes. */
TEST(the_count_is_that_of_the_game_played_out)
{
    uint64_t seed = 1;
    int wins = 0;
    for (int i = 0; i < 120; i++) {
        dj_board *const board = board_at_random(5, 5 + i % 2, 16 + 4 * (i % 2) + i % 3, &seed);
        const int first = dj_board_move_count(board);
        const dji_phrase told = dji_outcome_text(board, exactly(truth_of(board).score));
        while (dj_board_result(board) == DJ_PLAYING)
            dj_board_drop(board, __builtin_ctz(truth_of(board).best));
        const int moves = (dj_board_move_count(board) - first + 1) / 2;
        const char *const result = dji_result_name(dj_board_result(board));
        if (dj_board_result(board) == DJ_DRAW)
            assert_string_equal(told.text, "draw");
        else
            assert_string_equal(told.text,
                                text_of("%s in %d move%s", result, moves, moves == 1 ? "" : "s"));
        wins += moves > 1 && dj_board_result(board) != DJ_DRAW;
        dj_board_free(board);
    }
    assert_true(wins > 5);
}

TEST(bounds_say_no_more_than_they_prove)
{
    static const struct {
        dj_bounds score;
        const char *outcome, *wide, *narrow, *least;
    } cases[] = {
        {{1, 9}, "O wins", "win", "W", "W"},
        {{-9, -1}, "X wins", "lose", "L", "L"},
        {{0, 9}, "not proven", "?", "?", "?"},
        {{-1, 0}, "not proven", "?", "?", "?"},
        {{0, 0}, "draw", "draw", "=", "="},
        {{-1, -1}, "X wins in 20 moves", "lose 20", "L20", "L"},
        {{DJ_NO_SCORE, DJ_NO_SCORE}, "full", "", "", ""},
    };
    dj_board *const board = board_after(7, 6, "4");
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        assert_string_equal(dji_outcome_text(board, cases[i].score).text, cases[i].outcome);
        assert_string_equal(dji_outcome_label(board, cases[i].score, 7, false).text, cases[i].wide);
        assert_string_equal(dji_outcome_label(board, cases[i].score, 3, false).text,
                            cases[i].narrow);
        assert_string_equal(dji_outcome_label(board, cases[i].score, 2, false).text,
                            cases[i].least);
    }
    dj_board_free(board);
}

TEST(a_hint_tells_a_guess_from_a_proof)
{
    dj_board *const board = board_after(7, 6, "");
    dj_hint hint = {.best = 1U << 0 | 1U << 2 | 1U << 6, .proven = true};
    assert_string_equal(dji_hint_text(board, &hint).text, "Best: columns 1, 3 and 7 (draw).");
    hint = (dj_hint){.scores = {{-5, 5}}, .best = 1};
    assert_string_equal(dji_hint_text(board, &hint).text, "Best guess: column 1 (not proven).");
    hint.proven = true;
    assert_string_equal(dji_hint_text(board, &hint).text,
                        "Best: column 1 (the outcome is not proven).");
    hint = (dj_hint){.scores = {{1, 5}}, .best = 1};
    assert_string_equal(dji_hint_text(board, &hint).text,
                        "Best guess: column 1 (X wins, but not proven best).");
    dj_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_is_told_in_the_winners_moves),
        cmocka_unit_test(a_search_in_progress_is_told_in_words),
        cmocka_unit_test(the_count_is_that_of_the_game_played_out),
        cmocka_unit_test(bounds_say_no_more_than_they_prove),
        cmocka_unit_test(a_hint_tells_a_guess_from_a_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
