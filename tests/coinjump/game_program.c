/* Whole games of Coin Jump through the real program, line by line. */
#include "support/run.h"
#include "support/test.h"

#define SOLUTION "1 2\n3 1\n4 3\n2 4\n0 2\n1 0\n3 1\n2 3\n"

TEST(a_whole_dialogue)
{
    assert_string_equal(run_ok("coinjump --coins 1", "0 1\n2\n0\n1,2\n"),
                        "Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n"
                        "X moves right and O left, into a gap: one step, or two over any coin.\n"
                        "Type help for the commands.\n"
                        "\n"
                        "  0   1   2\n"
                        "| X |   | O |\n"
                        "Move 1. Coin and destination (0-2, -1 to exit): \n"
                        "X slides from 0 to 1.\n"
                        "\n"
                        "  0   1   2\n"
                        "|   | X | O |\n"
                        "Move 2. Coin and destination (0-2, -1 to exit): \n"
                        "Destination from 2 (0-2, -1 to exit): \n"
                        "O jumps from 2 to 0.\n"
                        "\n"
                        "  0   1   2\n"
                        "| O | X |   |\n"
                        "Move 3. Coin and destination (0-2, -1 to exit): \n"
                        "X slides from 1 to 2.\n"
                        "\n"
                        "  0   1   2\n"
                        "| O |   | X |\n"
                        "Solved in 3 moves\n"
                        "You made 2 slides and 1 jump.\n"
                        "That is the shortest possible.\n");
}

TEST(the_game_sees_its_own_end)
{
    const char *out = run_ok("coinjump", SOLUTION "left over\n");
    assert_contains(out, "  0   1   2   3   4\n| X | X |   | O | O |\n"
                         "Move 1. Coin and destination (0-4, -1 to exit): ");
    assert_contains(out, "| O | O |   | X | X |\nSolved in 8 moves\n");
    assert_lacks(out, "Error");

    assert_contains(run_ok("coinjump", "0 2\n"), "|   | X | X | O | O |\nNo moves left\n");
    assert_contains(run_ok("coinjump --row O_X", ""), "Solved in 0 moves\n");
}

TEST(minus_one_exits_in_either_place)
{
    static const char *const ways[] = {"-1\n", "1 -1\n", "1\n-1\n", "-1 2\n"};

    for (size_t i = 0; i < LENGTH_OF(ways); i++) {
        const char *out = run_ok("coinjump", text_of("%s" SOLUTION, ways[i]));
        assert_lacks(out, "Move 2.");
        assert_lacks(out, "Error");
    }
}

TEST(each_refusal_has_its_own_message_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"5 2", "5 is outside the row, whose positions are 0 to 4"},
        {"1 -2", "-2 is outside the row"},
        {"1\n5", "5 is outside the row"},
        {"9", "9 is outside the row"},
        {"0 3", "positions 0 and 3 are more than 2 apart"},
        {"1 0", "wrong direction: X moves only to the right"},
        {"3 4", "wrong direction: O moves only to the left"},
        {"0 1", "the destination, 1, is not empty"},
        {"2 3", "there is no coin at 2"},
        {"2\n3", "there is no coin at 2"},
        {"0 2", "a coin may jump only a coin of the opposite kind"},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *out =
            run_ok("coinjump --jumps opposite", text_of("%s\n" SOLUTION, cases[i][0]));
        assert_contains(out, text_of("\nError: %s", cases[i][1]));
        assert_int_equal(count_of(out, "Error:"), 1);
        assert_contains(out, "Solved in 8 moves");
    }
    assert_contains(run_ok("coinjump --gaps 2", "1 3\n"), "Error: a jump must be over a coin");
}

TEST(a_longer_solution_is_compared_with_the_shortest)
{
    assert_contains(run_ok("coinjump --row _OOXO", "1 0\n2 1\n4 2\n3 4\n"),
                    "Solved in 4 moves\nYou made 3 slides and 1 jump.\n"
                    "The shortest possible is 3 moves: 1 slide and 2 jumps.\n");
}

TEST(hints_give_a_best_move_or_the_way_back)
{
    assert_contains(run_ok("coinjump", "1 2\nhint\n"),
                    "Hint: 3 1 (O jumps from 3 to 1). 7 moves left with best play.\n");
    assert_contains(run_ok("coinjump --coins 5", "4 5\n6 4\n5 6\n3 5\nhint\n"),
                    "Hint: The goal is unreachable from here. Undo 2 moves.\n");
    assert_contains(run_ok("coinjump --coins 3 --gaps 2", "1 3\n2 4\n0 1\nhint\n"),
                    "Hint: The goal is unreachable from here. Undo 2 moves.\n");
    assert_contains(run_ok("coinjump --row X_XXOO", "hint\n"), "Hint: This row has no solution");
}

TEST(only_the_coach_warns_and_only_at_the_fatal_move)
{
    static const char moves[] = "4 5\n6 4\n5 6\n3 5\nundo\nundo\n7 6\n";
    const char *out = run_ok("coinjump --coins 5 --coach", moves);

    assert_contains(out, "X slides from 5 to 6.\nCoach: That move makes the goal unreachable.");
    assert_int_equal(count_of(out, "Coach:"), 1);
    assert_lacks(run_ok("coinjump --coins 5", moves), "unreachable");
    assert_lacks(run_ok("coinjump --coach", SOLUTION), "Coach:");
    assert_lacks(run_ok("coinjump --coach --row X_XXOO", "0 1\n"), "Coach:");
}

TEST(a_row_with_no_solution_is_announced)
{
    assert_contains(run_ok("coinjump --row xoo._", ""), "This row has no solution");
    assert_lacks(run_ok("coinjump --row xo._", ""), "no solution");
}

TEST(long_rows_wrap_with_their_indices)
{
    assert_contains(run_ok("coinjump --coins 10", ""),
                    "  0   1   2   3   4   5   6   7   8   9  10  11  12  13  14\n"
                    "| X | X | X | X | X | X | X | X | X | X |   | O | O | O | O |\n"
                    " 15  16  17  18  19  20\n"
                    "| O | O | O | O | O | O |\n");
    assert_contains(run_ok("coinjump --coins 50", ""), " 98  99  100\n");

    const char *out = run_ok("coinjump --coins 1000", "999 1000\n");
    assert_contains(out, "\n 2000\n|  O  |\n");
    assert_contains(out, "to 1000.\n\n"
                         "  994   995   996   997   998   999  1000  1001  1002  1003\n"
                         "|  X  |  X  |  X  |  X  |  X  |     |  X  |  O  |  O  |  O  |\nMove 2.");
}

TEST(a_save_keeps_the_set_up)
{
    run_ok("coinjump --row xx.oo. --jumps opposite --coach", "1 2\n3 1\nundo\nsave kept\n");
    assert_contains(file_text(scratch_path("kept"), NULL),
                    strstr(file_text(TEST_DATA "/coinjump-version-1.save", NULL), "row "));

    const char *out = run_ok("coinjump --load " TEST_DATA "/coinjump-version-1.save",
                             "4 3\nredo\nrestart\n0 2\n");
    assert_contains(out, "| X |   | X | O | O |   |\nMove 2.");
    assert_contains(out, "| X | O | X |   | O |   |\nMove 3.");
    assert_contains(out, "Error: a coin may jump only a coin of the opposite kind");
}

TEST(the_coach_can_join_a_saved_game)
{
    run_ok("coinjump --coins 5", "4 5\n6 4\n5 6\n3 5\nsave dead\n");
    assert_lacks(run_ok("coinjump --load dead", ""), "unreachable");
    assert_contains(run_ok("coinjump --load dead --coach", ""), "Coach: The goal is unreachable");
}

TEST(a_bad_set_up_in_a_save_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"row XO\njumps any\ncoach off", "line 3: a row needs at least one gap"},
        {"row X_\033O\njumps any\ncoach off", "line 3: a row holds only X, O"},
        {"row X_O\njumps all\ncoach off", "line 4: jumps must be any or opposite, not \"all\""},
        {"row X_O\njumps any\ncoach 1", "line 5: coach must be off or on"},
        {"row X_O\njumps any\ncoach on\nmoves 0,1 1,0", "line 6: move 2 (1,0) is illegal: wrong"},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *save = text_of("dropjump save 1\ngame coinjump\n%s\nend\n", cases[i][0]);
        scratch_write("bad", save, strlen(save));
        run_fails("coinjump --load bad", "", 1, cases[i][1]);
    }
}

TEST(a_save_keeps_which_moves_were_shown)
{
    static const char save[] = "dropjump save 2\ngame coinjump\nrow X_O\njumps any\ncoach off\n"
                               "moves 0,1 2,0*\nundone 1,2*\nend\n";

    scratch_write("shown", save, sizeof save - 1);
    const char *out = run_ok("coinjump --load shown", "save again\n1 2\n");
    assert_contains(out, "Shown in 3 moves\n");
    assert_lacks(out, "shortest");
    assert_contains(file_text(scratch_path("again"), NULL), strstr(save, "row "));

    assert_contains(run_ok("coinjump --load shown", "undo\n2 0\nredo\n"), "Shown in 3 moves\n");
    assert_contains(run_ok("coinjump --load shown", "undo\n2 0\n1 2\n"), "Solved in 3 moves\n");
    run_fails("sed '1s/2/1/' shown >old && coinjump --load old", "", 1, "\"2,0*\" is not a move");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_dialogue),
        cmocka_unit_test(the_game_sees_its_own_end),
        cmocka_unit_test(minus_one_exits_in_either_place),
        cmocka_unit_test(each_refusal_has_its_own_message_and_changes_nothing),
        cmocka_unit_test(a_longer_solution_is_compared_with_the_shortest),
        cmocka_unit_test(hints_give_a_best_move_or_the_way_back),
        cmocka_unit_test(only_the_coach_warns_and_only_at_the_fatal_move),
        cmocka_unit_test(a_row_with_no_solution_is_announced),
        cmocka_unit_test(long_rows_wrap_with_their_indices),
        cmocka_unit_test(a_save_keeps_the_set_up),
        cmocka_unit_test(a_save_keeps_which_moves_were_shown),
        cmocka_unit_test(the_coach_can_join_a_saved_game),
        cmocka_unit_test(a_bad_set_up_in_a_save_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
