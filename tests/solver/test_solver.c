/* The solver's public functions: their answers, options, limits and refusals. */
#include "variants.h"

#include "support/boards.h"
#include "support/naive.h"
#include "support/random.h"
#include "support/test.h"

static int sign_of(int score)
{
    return score == DJ_NO_SCORE ? score : (score > 0) - (score < 0);
}

static void check_columns(dj_solver *solver, const dj_board *board, dj_strength strength)
{
    int expected[DJ_MAX_COLUMNS] = {0};
    int best = DJ_NO_SCORE;
    for (int column = 0; column < board->columns; column++) {
        naive_board naive = naive_from(board);
        const int score = naive_drop(&naive, column) ? -naive_score(&naive) : DJ_NO_SCORE;
        expected[column] = strength == DJ_WEAK ? sign_of(score) : score;
        best = expected[column] > best ? expected[column] : best;
    }

    int scores[DJ_MAX_COLUMNS];
    int score = 0;
    uint32_t columns = 0;
    assert_ok(dj_solver_best_columns(solver, board, strength, &score, &columns));
    assert_ok(dj_solver_score_columns(solver, board, strength, scores, LENGTH_OF(scores)));
    assert_int_equal(score, best);
    for (int column = 0; column < board->columns; column++) {
        assert_int_equal(scores[column], expected[column]);
        assert_int_equal(columns >> column & 1, expected[column] == best);
    }
}

TEST(columns_are_scored_as_the_naive_solver_scores_them)
{
    dj_solver *const solver = bookless_solver(7, 6, SMALL_TABLE);
    uint64_t seed = 1;
    for (int n = 0; n < 300; n++) {
        const int left = 1 + random_below(&seed, 12);
        dj_board *const board =
            n % 3 ? quiet_position(7, 6, left, &seed) : board_at_random(7, 6, 42 - left, &seed);
        check_columns(solver, board, n % 2 ? DJ_WEAK : DJ_EXACT);
        dj_board_free(board);
    }
    dj_solver_free(solver);
}

TEST(a_weak_score_is_the_sign_of_a_hard_one)
{
    dj_solver *const solver = bookless_solver(7, 6, SMALL_TABLE);
    uint64_t seed = 2;
    for (int n = 0; n < 30; n++) {
        dj_board *const board = quiet_position(7, 6, 30, &seed);
        int weak = 0;
        assert_ok(dj_solver_score(solver, board, DJ_WEAK, &weak));
        assert_int_equal(weak, sign_of(exact_score(solver, board)));
        dj_board_free(board);
    }
    dj_solver_free(solver);
}

TEST(a_finished_game_has_a_score_and_no_columns)
{
    static const struct {
        const char *moves;
        int score;
    } games[] = {{"1122334", -18},
                 {"532737417764552611644572644172266233353115", -1},
                 {"571137124514134731773755544426633652222666", 0}};
    dj_solver *const solver = bookless_solver(7, 6, TINY_TABLE);
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        dj_board *const board = board_after(7, 6, games[i].moves);
        int score = 0;
        int scores[7];
        uint32_t columns = 1;
        assert_ok(dj_solver_best_columns(solver, board, DJ_EXACT, &score, &columns));
        assert_ok(dj_solver_score_columns(solver, board, DJ_EXACT, scores, LENGTH_OF(scores)));
        assert_int_equal(score, games[i].score);
        assert_int_equal(columns, 0);
        assert_int_equal(scores[6], DJ_NO_SCORE);
        assert_int_equal(dj_score_last_move(board, score), board->move_count);
        dj_board_free(board);
    }
    dj_solver_free(solver);
}

TEST(best_play_ends_on_the_move_that_the_score_says)
{
    uint64_t seed = 3;
    for (int rows = 5; rows <= 6; rows++) {
        dj_solver *const solver = bookless_solver(7, rows, SMALL_TABLE);
        for (int n = 0; n < 40; n++) {
            dj_board *const board = quiet_position(7, rows, 20 + n % 2, &seed);
            const int last_move = dj_score_last_move(board, exact_score(solver, board));
            while (dj_board_result(board) == DJ_PLAYING) {
                int score = 0;
                uint32_t columns = 0;
                assert_ok(dj_solver_best_columns(solver, board, DJ_EXACT, &score, &columns));
                assert_ok(dj_board_drop(board, __builtin_ctz(columns)));
            }
            assert_int_equal(board->move_count, last_move);
            dj_board_free(board);
        }
        dj_solver_free(solver);
    }
}

TEST(limits_stop_a_search_and_leave_the_score_alone)
{
    dj_solver *const solver = bookless_solver(9, 7, SMALL_TABLE);
    dj_board *const board = board_after(9, 7, "");
    int score = 77;
    assert_ok(dj_solver_set(solver, DJ_OPTION_NODE_LIMIT, 5000));
    assert_status(dj_solver_score(solver, board, DJ_EXACT, &score), DJ_TIMED_OUT);
    assert_in_range(dj_solver_nodes(solver), 5000, 5100);
    assert_ok(dj_solver_set(solver, DJ_OPTION_NODE_LIMIT, 0));
    assert_ok(dj_solver_set(solver, DJ_OPTION_TIME_LIMIT, 1000));
    assert_status(dj_solver_score(solver, board, DJ_WEAK, &score), DJ_TIMED_OUT);
    assert_int_equal(score, 77);
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(bad_requests_are_refused)
{
    dj_solver *solver = NULL;
    assert_status(dj_solver_new(3, 6, SMALL_TABLE, &solver), DJ_BAD_SIZE);
    assert_status(dj_solver_new(7, 6, TINY_TABLE - 1, &solver), DJ_BAD_ARGUMENT);
    assert_status(dj_solver_new(7, 6, SIZE_MAX, &solver), DJ_NO_MEMORY);
    assert_status(dj_solver_new(7, 6, SIZE_MAX / 2, &solver), DJ_NO_MEMORY);
    assert_null(solver);

    solver = bookless_solver(7, 6, TINY_TABLE);
    assert_status(dj_solver_set(solver, DJ_OPTION_THREADS, DJ_MAX_THREADS + 1), DJ_BAD_ARGUMENT);
    assert_status(dj_solver_set(solver, DJ_OPTION_TIME_LIMIT, -1), DJ_BAD_ARGUMENT);
    assert_status(dj_solver_set(solver, (dj_solver_option)3, 1), DJ_BAD_ARGUMENT);
    assert_int_equal(dj_solver_get(solver, DJ_OPTION_THREADS), 1);
    assert_ok(dj_solver_set(solver, DJ_OPTION_THREADS, 0));
    assert_true(dj_solver_get(solver, DJ_OPTION_THREADS) >= 1);

    dj_board *const board = board_after(6, 7, "");
    int score = 0;
    assert_status(dj_solver_score(solver, board, DJ_EXACT, &score), DJ_SIZE_MISMATCH);
    assert_status(dj_solver_score(solver, board, (dj_strength)2, &score), DJ_BAD_ARGUMENT);
    dj_board_free(board);

    dj_board *const standard = board_after(7, 6, "");
    int scores[6];
    assert_status(dj_solver_score_columns(solver, standard, DJ_EXACT, scores, LENGTH_OF(scores)),
                  DJ_BUFFER_TOO_SMALL);
    dj_board_free(standard);
    dj_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_are_scored_as_the_naive_solver_scores_them),
        cmocka_unit_test(a_weak_score_is_the_sign_of_a_hard_one),
        cmocka_unit_test(a_finished_game_has_a_score_and_no_columns),
        cmocka_unit_test(best_play_ends_on_the_move_that_the_score_says),
        cmocka_unit_test(limits_stop_a_search_and_leave_the_score_alone),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
