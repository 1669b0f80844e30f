/* Playing one's mistakes again. */
#include "claims.h"

#include <core/exercise.h>
#include <core/wording.h>

static dji_budget ample(void)
{
    return dji_budget_of(0, INT64_C(1) << 40);
}

static bool avoids_fault(const dj_board *board, const dji_review *review, int column)
{
    const int index = dj_board_move_count(board);
    const naive_board before = naive_from(board);
    const naive_board after = plain_after(&before, column);
    const truth known = truth_of(board);
    const int score = known.scores[column];
    if (plain_can_win(&before, plain_turn(&before)))
        return after.result != DJ_PLAYING && after.result != DJ_DRAW;
    if (review->turns[index].tags)
        return !plain_can_win(&after, plain_turn(&after));
    if (dji_review_fault(review, index) == DJI_ALLOWED_QUICK_WIN)
        return score >= 0 || score >= known.scores[review->plies[index].column] + 3;
    return sign_of(score) == sign_of(known.score);
}

/* Returns how many columns were right. */
static int try_every_column(dj_solver *solver, const dji_exercise *exercise,
                            const dji_review *review, dj_board *board)
{
    *board = exercise->board;
    int right = 0;
    for (int column = 0; column <= dj_board_columns(board); column++) {
        dji_exercise tried = *exercise;
        dji_feedback feedback;
        dji_budget budget = ample();
        const dj_status status = dji_exercise_try(solver, &tried, column, &budget, &feedback);
        assert_status(status, dj_board_check(board, column));
        const bool keeps = status == DJ_OK && avoids_fault(board, review, column);
        assert_int_equal(dji_exercise_is_done(&tried), keeps);
        assert_int_equal(tried.helped, status == DJ_OK && !keeps);
        if (status != DJ_OK)
            continue;
        assert_int_equal(feedback.answer, keeps ? DJI_ANSWER_DONE : DJI_ANSWER_WRONG);
        assert_null(fault_in_move(board, &feedback.reason));
        if (!keeps)
            assert_contains(feedback.text.text,
                            dji_to_you(feedback.reason.text.text, dj_board_turn(board)).text);
        right += keeps;
    }
    return right;
}

TEST(any_move_that_avoids_the_fault_is_right)
{
    uint64_t seed = 3;
    int with_several_answers = 0;
    int oversights = 0;
    dj_solver *const solver = solver_for(5, 4, 0);
    dj_board *const board = board_after(5, 4, "");
    for (int i = 0; i < 80; i++) {
        dj_board *const game = careful_game(5, 4, i % 2 ? 4 : 9, &seed);
        while (i % 2 == 0 && dj_board_result(game) == DJ_PLAYING)
            dj_board_drop(game, random_below(&seed, 5));
        dji_review review;
        dji_budget budget = ample();
        assert_ok(dji_review_game(solver, game, &budget, &review));
        review.given_moves = 10;
        for (int rank = 0, at; (at = dji_review_lesson(&review, DJ_NOBODY, rank)) >= 0; rank++) {
            dji_exercise exercise;
            dji_exercise_of_mistake(&review, at, &exercise);
            const bool is_mistake = dji_review_is_mistake(&review, at);
            const int right = try_every_column(solver, &exercise, &review, board);
            assert_true(right > 0);
            assert_true(avoids_fault(board, &review, exercise.solution.columns[0]));
            with_several_answers += right > 1;
            oversights += !is_mistake;
            assert_int_equal(dj_board_move_count(board), at);
        }
        dj_board_free(game);
    }
    assert_true(with_several_answers > 5 && oversights > 5);
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(a_player_gets_only_their_own_mistakes_and_can_be_shown)
{
    dj_solver *const solver = solver_for(5, 4, 0);
    dj_board *const game = board_after(5, 4, "22331455");
    dji_review review;
    dji_budget budget = ample();
    assert_ok(dji_review_game(solver, game, &budget, &review));
    assert_int_equal(dji_review_lesson(&review, DJ_O, 0), 3);
    assert_int_equal(dji_review_lesson(&review, DJ_O, 1), -1);
    assert_int_equal(dji_review_lesson(&review, DJ_X, 1), 4);

    dji_exercise exercise;
    dji_feedback feedback;
    dji_exercise_of_mistake(&review, 4, &exercise);
    assert_string_equal(
        exercise.task.text,
        "On move 5 X played column 1, which misses a win in 2 moves. Find a move that wins.");
    assert_ok(dji_exercise_try(solver, &exercise, -1, &budget, &feedback));
    assert_contains(feedback.text.text,
                    "The move is column 4. After column 4, O cannot stop your two");
    assert_true(exercise.helped && dji_exercise_is_done(&exercise));
    dj_board_free(game);
    dj_solver_free(solver);
}

TEST(a_try_that_cannot_be_judged_is_not_held_against_the_player)
{
    dj_solver *const solver = solver_for(12, 9, 0);
    dji_exercise exercise = {.board = {.columns = 12, .rows = 9}, .solution = {1, {4}}, .least = 1};
    assert_ok(dj_board_set_moves(&exercise.board, "6677", NULL));
    dji_feedback feedback;
    assert_ok(dji_exercise_try(solver, &exercise, 0, &(dji_budget){.nodes = 1000}, &feedback));
    assert_int_equal(feedback.answer, DJI_ANSWER_UNPROVEN);
    assert_false(exercise.helped || dji_exercise_is_done(&exercise));
    dj_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_move_that_avoids_the_fault_is_right),
        cmocka_unit_test(a_player_gets_only_their_own_mistakes_and_can_be_shown),
        cmocka_unit_test(a_try_that_cannot_be_judged_is_not_held_against_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
