/* Hints: exact when there is time, and never more than is proven when there is not. */
#include "fixture.h"

TEST(a_hint_agrees_with_the_naive_search)
{
    uint64_t seed = 1;
    for (int i = 0; i < 150; i++) {
        const int columns = 4 + i % 5;
        const int rows = 4 + i % 3;
        dj_solver *const solver = solver_for(columns, rows, 0);
        dj_board *const board = board_at_random(columns, rows, columns * rows - 1 - i % 12, &seed);
        const truth real = truth_of(board);
        dj_hint hint;
        assert_ok(dj_get_hint(solver, board, &hint));
        assert_true(hint.proven);
        assert_int_equal(hint.best, real.best);
        for (int column = 0; column < DJ_MAX_COLUMNS; column++) {
            assert_int_equal(hint.scores[column].lower, real.scores[column]);
            assert_int_equal(hint.scores[column].upper, real.scores[column]);
        }
        dj_board_free(board);
        dj_solver_free(solver);
    }
}

TEST(a_hurried_hint_claims_nothing_false)
{
    uint64_t seed = 2;
    int open_columns = 0;
    dj_solver *const judge = solver_for(7, 6, 0);
    for (int i = 0; i < 16; i += full_or_brief(1, 5)) {
        dj_solver *const solver = solver_for(7, 6, INT64_C(1) << i);
        dj_board *const board = quiet_position(7, 6, 24, &seed);
        int scores[7];
        int score = 0;
        assert_ok(dj_solver_score_columns(judge, board, DJ_EXACT, scores, LENGTH_OF(scores)));
        assert_ok(dj_solver_score(judge, board, DJ_EXACT, &score));
        dj_hint hint;
        assert_ok(dj_get_hint(solver, board, &hint));
        assert_int_not_equal(hint.best, 0);
        for (int column = 0; column < 7; column++) {
            assert_holds(hint.scores[column], scores[column]);
            open_columns += hint.scores[column].lower != hint.scores[column].upper;
            if (hint.best >> column & 1)
                assert_true(hint.proven ? scores[column] == score : scores[column] != DJ_NO_SCORE);
        }
        dj_board_free(board);
        dj_solver_free(solver);
    }
    dj_solver_free(judge);
    assert_true(open_columns > full_or_brief(10, 2));
}

static dj_hint hint_on_the_widest_board(const char *moves)
{
    dj_solver *const solver = solver_for(16, 7, 1000);
    dj_board *const board = board_after(16, 7, moves);
    dj_hint hint;
    assert_ok(dj_get_hint(solver, board, &hint));
    dj_board_free(board);
    dj_solver_free(solver);
    return hint;
}

TEST(on_a_large_board_a_guess_is_called_a_guess)
{
    const dj_hint hint = hint_on_the_widest_board("");
    assert_false(hint.proven);
    assert_int_equal(hint.best, 1U << 7 | 1U << 8);
    assert_true(hint.scores[7].lower < 0 && hint.scores[7].upper > 0);
}

TEST(on_a_large_board_short_tactics_are_still_proven)
{
    dj_hint hint = hint_on_the_widest_board("8899");
    assert_true(hint.proven);
    assert_int_equal(hint.best, 1U << 6 | 1U << 9);
    assert_int_equal(hint.scores[6].lower, 1 + (112 - 7) / 2);

    hint = hint_on_the_widest_board("12121");
    assert_true(hint.proven);
    assert_int_equal(hint.best, 1U << 0);
    assert_true(hint.scores[0].lower < hint.scores[0].upper);
}

TEST(a_hint_can_be_refused_or_cancelled)
{
    dj_solver *const solver = solver_for(9, 7, 0);
    dj_board *const board = board_after(9, 7, "1122334");
    dj_board *const standard = board_after(7, 6, "");
    dj_hint hint = {0};
    assert_status(dj_get_hint(solver, board, &hint), DJ_GAME_OVER);
    assert_status(dj_get_hint(solver, standard, &hint), DJ_SIZE_MISMATCH);
    dj_board_clear(board);
    int calls_left = 10;
    dj_solver_watch(solver, cancel_after, &calls_left);
    assert_status(dj_get_hint(solver, board, &hint), DJ_CANCELLED);
    assert_int_equal(hint.best, 0);
    dj_board_free(standard);
    dj_board_free(board);
    dj_solver_free(solver);
}

static bool count_calls(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    ++*(int *)context;
    return true;
}

/* The watcher is called every few thousand nodes, so its calls measure the work without a clock,
 * and a slow machine only makes them fewer. Looking ahead in full would make over 240. */
TEST(a_time_limit_also_ends_the_looking_ahead)
{
    dj_solver *const solver = solver_for(16, 7, 0);
    dj_board *const board = board_after(16, 7, "184c8c4f");
    assert_ok(dj_solver_set(solver, DJ_OPTION_TIME_LIMIT, 1));
    int calls = 0;
    dj_solver_watch(solver, count_calls, &calls);
    for (dj_level level = DJ_BEGINNER; level <= DJ_PERFECT; level++) {
        int column = -1;
        assert_ok(dj_choose_move(solver, board, level, 1, &column, NULL));
        assert_ok(dj_board_check(board, column));
        assert_in_range(calls, 0, 3);
        calls = 0;
    }
    dj_hint hint;
    assert_ok(dj_get_hint(solver, board, &hint));
    assert_in_range(calls, 0, 3);
    calls = 0;
    dj_ply plies[8];
    assert_ok(dj_review_game(solver, board, plies, LENGTH_OF(plies)));
    assert_in_range(calls, 0, LENGTH_OF(plies) + 1);
    dj_board_free(board);
    dj_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_agrees_with_the_naive_search),
        cmocka_unit_test(a_hurried_hint_claims_nothing_false),
        cmocka_unit_test(on_a_large_board_a_guess_is_called_a_guess),
        cmocka_unit_test(on_a_large_board_short_tactics_are_still_proven),
        cmocka_unit_test(a_time_limit_also_ends_the_looking_ahead),
        cmocka_unit_test(a_hint_can_be_refused_or_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
