/* coinjump --investigate line by line, and coinjump table. */
#include "support/run.h"
#include "support/test.h"

#define LESSON "coinjump --investigate --afresh"
#define ONE "4\n0 1\n2\n0\n1 2\n"

/* The input that predicts 10 and solves each of these cases, such as "1,1 2,2". */
static const char *solving(const char *cases)
{
    return run_ok(
        text_of("for c in %s; do echo 10; coinjump solve --tails ${c%%,*} --heads ${c#*,};"
                " echo next; done",
                cases),
        "");
}

TEST(a_whole_lesson_ends_with_a_rule)
{
    const char *out = run_ok(LESSON " --up-to 2", text_of("%sn\nn*n+2n\nmn+m+n\nsave t.csv\n-1\n",
                                                          solving("1,1 2,2 1,2 1,3")));

    assert_contains(out, "Solved in 8 moves. You predicted 10.");
    assert_contains(out, " Coins  Prediction   Moves  Slides   Jumps\n"
                         "   1+1          10       3       2       1\n"
                         "   2+2          10       8       4       4\nType n");
    assert_contains(out, "fails for 1 tail and 1 head: it gives 1, and you counted 3 moves.");
    assert_contains(out, "for all equal teams");
    assert_contains(out, "for all teams");
    assert_contains(file_text(scratch_path("t.csv"), NULL), "\n1,3,10,7,4,3,none\n");
}

TEST(nothing_is_given_away)
{
    const char *out = run_ok(LESSON, "next\nnext\nhint\n9\nhint\nrule n\nhelp\ntable\n1 3\n0 1\n");

    assert_int_equal(count_of(out, "no hints in this lesson"), 2);
    assert_contains(out, "a rule needs evidence");
    assert_contains(out, "No moves left. The O at 4 cannot jump both the X at 3 and the X at 2.\n"
                         "Type undo or restart: ");
    assert_lacks(out, "15");
    assert_lacks(out, "shortest");
    assert_lacks(out, "suggest");
}

TEST(a_teacher_may_allow_hints_which_are_marked)
{
    const char *out = run_ok(LESSON " --allow-hints", "4\nhint\n0 1\n2 0\n1 2\n");

    assert_contains(out, "Hint: 0 1");
    assert_contains(out, "3*       2       1\n* with help\n");
    assert_contains(run_ok("coinjump --investigate", "hint\n"), "no hints");
}

TEST(the_case_where_a_rule_fails_can_be_played)
{
    const char *out = run_ok(LESSON, text_of("%srule mn+2n\nplay\n", solving("1,1 2,2 3,3")));

    assert_contains(out, "fails for 1 tail and 2 heads, where it gives 6.\nType play");
    assert_contains(out, "swap 1 tail and 2 heads?");
}

TEST(the_table_outlasts_the_program)
{
    run_ok(LESSON, ONE "n\n7\n");
    run_ok("HOME=$PWD " LESSON " --keep=~/ada.lesson", "99\n");
    run_ok(LESSON, "");

    const char *out = run_ok("coinjump --investigate", "");
    assert_contains(out, "   1+1           4       3       2       1\n   2+2           7       -");
    assert_contains(out, "| X | X |   | O | O |\nMove 1.");
    assert_contains(run_ok("HOME=$PWD coinjump --investigate --keep=~/ada.lesson", ""),
                    "1+1          99");
}

TEST(no_other_file_is_lost)
{
    scratch_write("essay", "My essay\n", 9);
    scratch_write("cut", "dropjump lesson 1\ncase 1 1\n", 27);
    run_fails(LESSON " --keep essay", ONE, 1, "is not a lesson");
    assert_contains(run_ok(LESSON, "save essay\n"), "is not a lesson's table");
    assert_string_equal(file_text(scratch_path("essay"), NULL), "My essay\n");
    run_fails("coinjump --investigate --keep cut", ONE, 1, "the lesson is cut short");
    assert_contains(run_fails(LESSON " --keep no/such/folder", ONE, 1, "cannot be kept"), "Solved");
}

TEST(the_lesson_takes_only_its_own_options)
{
    run_fails(LESSON " --coins 3", "", 2, "cannot be combined with --coins");
    run_fails(LESSON " --coach", "", 2, "cannot be combined with --coach");
    run_fails(LESSON " --resume", "", 2, "goes on by itself");
    run_fails(LESSON " --up-to 11", "", 2, "--up-to");
    run_fails("coinjump --allow-hints", "", 2, "is for --investigate");
}

TEST(the_answers_are_labelled)
{
    const char *out = run_ok("coinjump table --up-to 3", "");

    assert_contains(out, "Moves  Slides  Jumps\n               1      3       2      1\n");
    assert_contains(out, "Tails (m)   1   2   3\n        1   3   5   7\n        2   5   8  11\n");
    assert_string_equal(run_ok("coinjump table --up-to 100 --csv | awk -F, 'NR == 1 { print } "
                               "$3 == $1*$2+$1+$2 && $4 == $1+$2 && $5 == $1*$2 { n++ } "
                               "END { print n }'",
                               ""),
                        "tails,heads,moves,slides,jumps\n10000\n");
    run_fails("coinjump table --up-to 0", "", 2, "--up-to");
    run_fails("coinjump table 5", "", 2, "unexpected argument");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_lesson_ends_with_a_rule),
        cmocka_unit_test(nothing_is_given_away),
        cmocka_unit_test(a_teacher_may_allow_hints_which_are_marked),
        cmocka_unit_test(the_case_where_a_rule_fails_can_be_played),
        cmocka_unit_test(the_table_outlasts_the_program),
        cmocka_unit_test(no_other_file_is_lost),
        cmocka_unit_test(the_lesson_takes_only_its_own_options),
        cmocka_unit_test(the_answers_are_labelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
