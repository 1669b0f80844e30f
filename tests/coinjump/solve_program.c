/* coinjump solve and the options, through the real program. */
#include "support/run.h"
#include "support/test.h"

TEST(each_form_of_output)
{
    assert_string_equal(run_ok("coinjump solve", ""), "1 2\n3 1\n4 3\n2 4\n0 2\n1 0\n3 1\n2 3\n");
    assert_string_equal(run_ok("coinjump solve --row _ooxo --length", ""), "3\n");
    assert_string_equal(run_ok("coinjump solve --row .OOXO --length --jumps opposite", ""), "4\n");
    assert_string_equal(
        run_ok("coinjump solve --coins 1 --json", ""),
        "{\"row\":\"X_O\",\"rule\":\"any\",\"outcome\":\"solvable\",\"length\":3,"
        "\"slides\":2,\"jumps\":1,\"moves\":[[0,1],[2,0],[1,2]],\"solutions\":2}\n");
    assert_contains(run_ok("coinjump solve --coins 1 --show", ""),
                    "Move  From    To  Kind     0   1   2\n"
                    "                         | X |   | O |\n"
                    "   1     0     1  slide  |   | X | O |\n"
                    "   2     2     0  jump   | O | X |   |\n"
                    "   3     1     2  slide  | O |   | X |\n"
                    "\n"
                    "3 moves: 2 slides and 1 jump\n"
                    "Pattern: S J S\n");
}

TEST(a_long_solution_is_shown_within_80_columns)
{
    const char *out = run_ok("coinjump solve --coins 20 --show", "");

    assert_contains(out, "slide  OOOOOOOOOOOOOOOOOOOO_XXXXXXXXXXXXXXXXXXXX\n");
    assert_contains(out, "Pattern: S JS JJS JJJS JJJJS");
    assert_int_equal(count_of(strstr(out, "Pattern:"), "J"), 400 + 1); /* one is in the key */
    for (const char *line = out; *line != '\0'; line = strchr(line, '\n') + 1)
        assert_true(strcspn(line, "\n") <= 80);
}

TEST(a_solved_row_needs_no_moves)
{
    assert_string_equal(run_ok("coinjump solve --row O__X", ""), "");
    assert_string_equal(run_ok("coinjump solve --row _ --length", ""), "0\n");
    assert_contains(run_ok("coinjump solve --row O_X --json", ""),
                    "\"moves\":[],\"solutions\":1}\n");
    assert_contains(run_ok("coinjump solve --row O_X --show", ""), "0 moves");
}

TEST(no_solution_and_no_answer_are_told_apart)
{
    static const char *const forms[] = {"", "--length", "--show"};

    for (size_t i = 0; i < LENGTH_OF(forms); i++) {
        const run_result result = run(text_of("coinjump solve --row XOO_ %s", forms[i]), "");
        assert_string_equal(result.out, "unsolvable\n");
        assert_int_equal(result.status, 1);
    }
    assert_string_equal(run("coinjump solve --row XOO__ --json", "").out,
                        "{\"row\":\"XOO__\",\"rule\":\"any\",\"outcome\":\"unsolvable\"}\n");
    assert_string_equal(run_fails("coinjump solve --coins 500 --gaps 1000", "", 1, "limit"),
                        "unknown\n");
}

TEST(printed_solutions_win_the_game)
{
    static const struct {
        const char *options;
        int moves;
    } cases[] = {
        {"", 8},
        {"--tails 5 --heads 3 --coach --plain", 23},
        {"--heads 6", 20},
        {"--coins 4 --gaps 3 --coach", 32},
        {"--coins 4 --gaps 3 --jumps opposite", 40},
        {"--row _OOXO", 3},
        {"--tails 400 --heads 2", 1202},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *options = cases[i].options;
        const char *out = run_ok(text_of("coinjump solve %s | coinjump %s", options, options), "");
        assert_contains(out, text_of("\nSolved in %d moves\n", cases[i].moves));
        assert_contains(out, "That is the shortest possible.");
        assert_lacks(out, "Error:");
        assert_lacks(out, "Coach:");
    }
}

TEST(a_saved_game_is_solved_from_where_it_stands)
{
    run_ok("coinjump", "3 2\nsave begun\n");
    assert_string_equal(run_ok("coinjump solve --load begun --length", ""), "7\n");
    assert_contains(run_ok("coinjump solve --load begun | coinjump --load begun", ""),
                    "Solved in 8 moves");
    /* Long enough never to end, if each move cost as much as the game so far. */
    assert_contains(run_ok("coinjump solve --coins 300 | coinjump --coins 300 | grep Solved", ""),
                    "Solved in 90600 moves");
}

TEST(a_closed_pipe_is_quiet_and_a_full_disk_is_not)
{
    assert_string_equal(run_ok("coinjump solve --coins 1000 | head -n 1", ""), "999 1000\n");
    assert_contains(run_ok("coinjump solve --coins 1000 --show | head -n 1", ""), "Move");
    run_fails("coinjump solve --coins 1000 --show >/dev/full", "", 1, "No space left");
    run_fails("coinjump solve --length >/dev/full", "", 1, "No space left");
}

/* Left to run, this search would report its limit. */
TEST(a_search_ends_when_its_reader_has_left)
{
    assert_string_equal(run_ok("mkfifo gone; { read -r _ <gone; coinjump solve --coins 14 --gaps 4 "
                               "2>errors; } | { exec <&-; echo >gone; }; cat errors",
                               ""),
                        "");
}

TEST(wrong_usage_names_its_cause)
{
    static const char *const cases[][2] = {
        {"--row XXOO", "at least one gap"},
        {"--row ''", "at least one gap"},
        {"--row 'XX OO'", "cell 2 is \" \""},
        {"--row X_0", "a zero, not the letter O"},
        {"--row X_\xc3\x96", "cell 2 is \"\xc3\x96\""},
        {"--row $(printf '_%02001d' 0 | tr 0 X)",
         "at most 2001 cells, and this one would have 2002"},
        {"--coins 1000 --gaps 2", "at most 2001 cells, and this one would have 2002"},
        {"--coins 0", "--coins"},
        {"--coins 1001", "--coins"},
        {"--tails -1", "--tails"},
        {"--heads 2.5", "--heads"},
        {"--gaps 0", "--gaps"},
        {"--jumps own", "opposite"},
        {"--coins 2 --heads 3", "--coins cannot be combined with --heads"},
        {"--row X_O --coins 1", "--row cannot be combined with --coins"},
        {"--row X_O --gaps 1", "--row cannot be combined with --gaps"},
        {"--load a --resume", "--load cannot be combined with --resume"},
        {"--resume --jumps any", "--resume cannot be combined with --jumps"},
        {"XO_", "given by --row"},
        {"sovle", "'sovle'"},
        {"--nonsense", "--nonsense"},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *options = cases[i][0];
        assert_string_equal(run_fails(text_of("coinjump %s", options), "", 2, cases[i][1]), "");
        assert_string_equal(run_fails(text_of("coinjump solve %s", options), "", 2, cases[i][1]),
                            "");
    }
    run_fails("coinjump solve --length --json", "", 2, "--length cannot be combined with --json");
    run_fails("coinjump --length", "", 2, "--length");
    run_fails("coinjump --coins 3 table", "", 2, "unknown option '--coins'");
    assert_string_equal(run_ok("coinjump --coins 3 solve --length", ""), "15\n");
}

TEST(help_and_version)
{
    assert_contains(run_ok("coinjump --help", ""), "Examples:");
    assert_contains(run_ok("coinjump solve --help", ""), "--length");
    assert_contains(run_ok("coinjump --version", ""), dj_version());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_output),
        cmocka_unit_test(a_long_solution_is_shown_within_80_columns),
        cmocka_unit_test(a_solved_row_needs_no_moves),
        cmocka_unit_test(no_solution_and_no_answer_are_told_apart),
        cmocka_unit_test(printed_solutions_win_the_game),
        cmocka_unit_test(a_saved_game_is_solved_from_where_it_stands),
        cmocka_unit_test(a_closed_pipe_is_quiet_and_a_full_disk_is_not),
        cmocka_unit_test(a_search_ends_when_its_reader_has_left),
        cmocka_unit_test(wrong_usage_names_its_cause),
        cmocka_unit_test(help_and_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
