/* connect4 learn and connect4 train, through the real program. */
#include "support/run.h"
#include "support/test.h"

#define PROGRESS "~/.local/share/dropjump/learning"

/* A command that answers the exercises of a lesson rightly. */
static const char *solving(const char *lesson, int seed, int count)
{
    return text_of("connect4 learn %s --seed %d --json --count %d"
                   " | sed 's/.*\"answers\":.\\(.\\).*/\\1\\nnext/' | connect4 learn %s --seed %d",
                   lesson, seed, count, lesson, seed);
}

TEST(the_listed_exercises_are_those_that_are_set)
{
    const char *const out = run_ok(text_of("rm -f " PROGRESS "; %s", solving("block", 1, 3)), "");
    assert_int_equal(count_of(out, "A threat is an empty cell"), 1);
    assert_int_equal(count_of(out, "Right."), 3);
    assert_contains(out, "Lesson 3: Not under a threat.\nEach disc");
    assert_contains(run_ok("connect4 learn --list | sed -n 2p", ""), "passed, 3 solved");
    const char *const list = run_ok("connect4 learn --list --json", "");
    assert_int_equal(count_of(list, "\"passed\":false}\n"), 9);
    assert_contains(run_ok("connect4 learn", ""), "Lesson 3");
}

TEST(windows_at_once_lose_nothing)
{
    run_ok("mkdir -p $(dirname " PROGRESS "); cat >" PROGRESS,
           "dropjump learning 1\nsolved four 3\nsolved block 3\nend\n");
    run_ok(text_of("%s & %s & %s & wait", solving("four", 1, 20), solving("four", 2, 20),
                   solving("block", 3, 20)),
           "");
    assert_contains(run_ok("cat " PROGRESS, ""), "solved four 43\nsolved block 23\n");
}

TEST(the_trainer_refutes_a_move_and_says_how_deep_the_learner_is_safe)
{
    const char *const out = run_ok("rm -f " PROGRESS "; connect4 train --seed 1", "4\n1\n6\n6\n");
    assert_contains(out, "Column 1 lets the win go.");
    assert_contains(out, "You are safe for 1 move");
    assert_contains(run_ok("connect4 train", ""), "A position that you missed");
}

TEST(bad_usage_and_damaged_progress_are_refused_with_the_cause)
{
    run_fails("connect4 learn spoon", "", 2, "there is no lesson \"spoon\"; they are four, block");
    run_fails("connect4 learn fork stack", "", 2, "unexpected 'stack'");
    run_fails("connect4 learn fork --list", "", 2, "unexpected 'fork'");
    run_fails("connect4 learn --json", "", 2, "needs a lesson");
    run_fails("connect4 learn fork --count 2", "", 2, "--json");
    run_fails("mkdir -p $(dirname " PROGRESS "); cat >" PROGRESS "; connect4 learn --list",
              "dropjump learning 1\nkept many\nend\n", 1, "learning: line 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_listed_exercises_are_those_that_are_set),
        cmocka_unit_test(windows_at_once_lose_nothing),
        cmocka_unit_test(the_trainer_refutes_a_move_and_says_how_deep_the_learner_is_safe),
        cmocka_unit_test(bad_usage_and_damaged_progress_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
