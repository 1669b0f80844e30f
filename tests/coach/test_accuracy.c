/* Decisive turns, tags, accuracy and lessons. */
#include "plain.h"

static dji_stakes true_stakes(const dj_board *board, int column)
{
    const truth known = truth_of(board);
    bool differ = false;
    for (int other = 0; other < DJ_MAX_COLUMNS; other++)
        differ |= known.scores[other] != DJ_NO_SCORE &&
                  sign_of(known.scores[other]) != sign_of(known.score);
    if (!differ)
        return DJI_STAKES_NONE;
    return sign_of(known.scores[column]) == sign_of(known.score) ? DJI_STAKES_KEPT
                                                                 : DJI_STAKES_LOST;
}

static unsigned true_tags(const dj_board *board, int column)
{
    const naive_board before = naive_from(board);
    const naive_board after = plain_after(&before, column);
    const dj_player opponent = plain_turn(&after);
    if (wins_at_once(board, column, false))
        return 0;
    bool has_safe_move = false;
    for (int other = 0; other < before.columns; other++) {
        naive_board next = before;
        has_safe_move |= naive_drop(&next, other) && !plain_can_win(&next, opponent);
    }
    const bool misses_block =
        plain_can_win(&before, opponent) && !wins_at_once(board, column, true);
    const bool is_under = plain_threat(&after, opponent, column, after.heights[column]);
    return (plain_can_win(&before, plain_turn(&before)) ? DJI_MISSED_WIN : 0U) |
           (misses_block ? DJI_MISSED_BLOCK : 0U) |
           (is_under && has_safe_move ? DJI_UNDER_THREAT : 0U);
}

TEST(turns_and_tags_are_those_of_the_naive_search)
{
    uint64_t seed = 1;
    int seen[DJI_STAKES_LOST + 1] = {0};
    unsigned tags = 0;
    dj_solver *const solver = solver_for(5, 4, 0);
    for (int i = 0; i < 200; i++) {
        const bool is_hurried = i % 4 == 3;
        dj_board *const game = careful_game(5, 4, 10, &seed);
        while (dj_board_result(game) == DJ_PLAYING)
            dj_board_drop(game, random_below(&seed, 5));
        dji_review review;
        assert_ok(dji_review_game(
            solver, game, &(dji_budget){.nodes = is_hurried ? 1 : INT64_C(1) << 40}, &review));
        while (dj_board_move_count(game) > 10 && dj_board_undo(game) == DJ_OK) {
            const dji_turn turn = review.turns[dj_board_move_count(game)];
            const int column = review.plies[dj_board_move_count(game)].column;
            if (!is_hurried || turn.stakes != DJI_STAKES_UNPROVEN)
                assert_int_equal(turn.stakes, true_stakes(game, column));
            assert_int_equal(turn.tags, true_tags(game, column));
            seen[turn.stakes]++;
            tags |= turn.tags;
        }
        dj_board_free(game);
    }
    dj_solver_free(solver);
    assert_true(seen[0] && seen[1] && seen[2] && seen[3]);
    assert_int_equal(tags, DJI_MISSED_WIN | DJI_MISSED_BLOCK | DJI_UNDER_THREAT);
}

TEST(a_lost_player_earns_no_accuracy_and_is_still_tagged)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    dj_board *const game = board_after(7, 6, "4141414");
    dji_review review;
    assert_ok(dji_review_game(solver, game, &(dji_budget){0}, &review));
    assert_int_equal(dji_review_accuracy(&review, DJ_O), -1);
    assert_string_equal(dji_review_accuracy_text(&review, DJ_O).text,
                        "none (no turn was decisive)");
    assert_int_equal(dji_review_accuracy(&review, DJ_X), 100);
    assert_string_equal(dji_review_label(&review, 5).text, "missed block");
    assert_int_equal(dji_review_turning_point(&review), -1);
    dj_board_free(game);
    dj_solver_free(solver);
}

TEST(the_lesson_is_what_could_have_been_seen)
{
    static const struct {
        const char *game;
        dj_player player;
        int move;
        const char *label;
    } cases[] = {{"414435542424", DJ_X, 11, "missed block"},
                 {"5141617", DJ_O, 4, "allowed a quick win"},
                 {"4443453133442555522", DJ_O, 8, "hastened the loss"},
                 {"4141412", DJ_X, 7, "blunder, missed win"}};
    dj_solver *const solver = solver_for(7, 6, 0);
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        dj_board *const game = board_after(7, 6, cases[i].game);
        dji_review review;
        assert_ok(dji_review_game(solver, game, &(dji_budget){0}, &review));
        assert_int_equal(dji_review_lesson(&review, cases[i].player, 0) + 1, cases[i].move);
        assert_int_equal(dji_review_opening(&review, DJ_NOBODY) + 1, cases[i].move);
        assert_string_equal(dji_review_label(&review, cases[i].move - 1).text, cases[i].label);
        review.given_moves = dj_board_move_count(game);
        assert_int_equal(dji_review_opening(&review, cases[i].player), -1);
        assert_string_equal(dji_review_label(&review, cases[i].move - 1).text, "not rated");
        dj_board_free(game);
    }
    dj_solver_free(solver);
}

TEST(accuracy_is_rounded_and_owns_up_to_unproven_turns)
{
    dj_board *const game = board_after(7, 6, "123456712");
    const dji_review review = {.game = game,
                               .turns = {[0] = {.stakes = DJI_STAKES_KEPT},
                                         [2] = {.stakes = DJI_STAKES_KEPT},
                                         [4] = {.stakes = DJI_STAKES_LOST},
                                         [6] = {.stakes = DJI_STAKES_NONE}}};
    assert_string_equal(dji_review_accuracy_text(&review, DJ_X).text,
                        "67% (kept the outcome on 2 of 3 decisive turns; 1 unproven)");
    dj_board_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_and_tags_are_those_of_the_naive_search),
        cmocka_unit_test(a_lost_player_earns_no_accuracy_and_is_still_tagged),
        cmocka_unit_test(the_lesson_is_what_could_have_been_seen),
        cmocka_unit_test(accuracy_is_rounded_and_owns_up_to_unproven_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
