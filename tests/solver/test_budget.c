/* Budgets, the searches that draw on them, and the count of cores that sets their threads. */
#include "variants.h"

#include "support/boards.h"
#include "support/run.h"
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

/* The quota of a process in these control groups, once the commands have run in /sys/fs/cgroup. */
static int quota_after(const char *groups, const char *commands)
{
    run_ok(text_of("rm -rf sys; mkdir -p proc/self sys/fs/cgroup; cat >proc/self/cgroup; "
                   "cd sys/fs/cgroup; %s",
                   commands),
           groups);
    return dji_cpu_quota(scratch_path("."));
}

TEST(a_cpu_quota_is_read_from_either_version_of_control_groups)
{
    assert_int_equal(quota_after("0::/\n", "echo max 100000 >cpu.max"), 0);
    assert_int_equal(quota_after("0::/\n", "echo 150000 100000 >cpu.max"), 2);
    assert_int_equal(quota_after("0::/a/b\n", "mkdir -p a/b; echo 300000 100000 >a/cpu.max; "
                                              "echo 800000 100000 >a/b/cpu.max"),
                     3);
    const char *const version_1 = "mkdir cpu; echo 100000 >cpu/cpu.cfs_period_us; echo";
    const char *const limited = text_of("%s 50000 >cpu/cpu.cfs_quota_us", version_1);
    assert_int_equal(quota_after("5:cpuset:/\n4:cpu,cpuacct:/docker/f00\n0::/\n", limited), 1);
    assert_int_equal(quota_after("5:cpuset:/\n", limited), 0);
    assert_int_equal(quota_after("4:cpu:/\n", text_of("%s -1 >cpu/cpu.cfs_quota_us", version_1)),
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_that_runs_out_gives_the_bounds_that_it_proved),
        cmocka_unit_test(parts_draw_on_the_whole_and_end_with_it),
        cmocka_unit_test(a_cpu_quota_is_read_from_either_version_of_control_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
