/* Budgets, and the searches that draw on them. */
#include "variants.h"

#include "support/boards.h"
#include "support/test.h"

TEST(a_search_that_runs_out_gives_the_bounds_that_it_proved)
{
    dj_solver *const solver = bookless_solver(7, 6, SMALL_TABLE);
    dj_board *const board = board_after(7, 6, "4453"); /* scores -2 */
    dji_budget budget = dji_budget_of(0, 5000);
    dj_bounds score;
    assert_status(dji_search_score(solver, board, DJ_EXACT, &budget, &score), DJ_TIMED_OUT);
    assert_true(-17 < score.lower && score.lower <= -2 && -2 <= score.upper && score.upper < 17);
    assert_in_range(budget.nodes_spent, 5000, 5100);
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(parts_draw_on_the_whole_and_end_with_it)
{
    dj_solver *const solver = bookless_solver(9, 7, SMALL_TABLE);
    dj_board *const board = board_after(9, 7, "");
    dji_budget whole = dji_budget_of(0, 10000);
    int parts = 0;
    for (dj_bounds score; !dji_budget_is_spent(&whole); parts++) {
        dji_budget part = dji_budget_share(&whole, 3);
        assert_status(dji_search_score(solver, board, DJ_WEAK, &part, &score), DJ_TIMED_OUT);
    }
    assert_int_equal(parts, 3);
    assert_in_range(whole.nodes_spent, 10000, 10100);

    const atomic_bool cancel = true;
    whole = (dji_budget){.cancel = &cancel};
    dji_budget part = dji_budget_share(&whole, 2);
    assert_false(dji_budget_is_limited(&part));
    dj_bounds scores[DJ_MAX_COLUMNS];
    assert_status(dji_search_columns(solver, board, DJ_EXACT, &part, scores), DJ_CANCELLED);
    assert_true(scores[8].lower < 0 && scores[8].upper > 0 && scores[9].upper == DJ_NO_SCORE);
    dj_board_free(board);
    dj_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_that_runs_out_gives_the_bounds_that_it_proved),
        cmocka_unit_test(parts_draw_on_the_whole_and_end_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
