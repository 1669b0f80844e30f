/* Names, resigning, the analysis board, mistakes played again and puzzles, in line mode. */
#include "support/run.h"
#include "support/test.h"

#define SMALL "--columns 5 --rows 4"
#define ZUGZWANG "4544444535515636665766222222717711717133"
#define PROGRESS ".local/share/dropjump/puzzles"

TEST(names_are_said_saved_and_checked)
{
    const char *const out =
        run_ok("connect4 --seed 7 --name ' Ann Lee ' --name Zoë", "4\n4\nsave a\n");
    assert_contains(out, "Move 2. Zoë (O), choose");
    assert_contains(out, "X (Ann Lee) drops a disc");
    assert_contains(run_ok("cat a", ""), "first-name Ann Lee\n");
    assert_contains(run_ok("connect4 --load a", "resign\n"), "Zoë (O) wins by resignation.");
    assert_contains(run_ok("connect4 --load " SAVES "/connect4-v2-names.save", ""),
                    "X (Ann Lee) against O (Zoë)");
    assert_contains(run_ok("connect4 --load a --first easy", ""), "X (easy) against O (Zoë)");

    run_fails("connect4 --vs easy --name a --name b", "", 2, "the game has 1 person");
    run_fails("connect4 --name \"$(printf 'a\\nend')\"", "", 2, "cannot be shown");
    run_fails("connect4 --name $(printf %041d 0)", "", 2, "longer than 40 characters");
    run_fails("sed 's/Ann/\033/' a >b; connect4 --load b", "", 1, "line 10: the name");
}

TEST(threats_are_named_and_a_rematch_waits_for_the_end)
{
    const char *const out = run_ok("connect4 --position 11223", "threats\nrematch\n");
    assert_contains(out, "X threatens column 4, row 1 (odd).\nO has no threat.\n");
    assert_contains(out, "Error: a rematch comes when the game is over.");
}

TEST(the_analysis_board_branches_and_returns)
{
    const char *const out = run_ok("connect4 review --screen " SMALL " 1212131",
                                   "back\n4\n99\nreturn\nreturn\nend\nline\nsave tree\nundo\n");
    assert_contains(out, "O's lesson: Column 3 does not block");
    assert_contains(out, "Move 6, in a variation: O plays column 4.");
    assert_contains(out, "Error: column 99 is outside the board");
    assert_contains(out, "Played from here: columns 3 and 4.");
    assert_contains(out, "Error: this is no variation.");
    assert_contains(out, "Error: the game is over.");
    assert_contains(run_ok("cat tree", ""),
                    "tree 0: 1 2 1 2 1 3 1\ntree 5: 4\nmoves 1 2 1 2 1 3 1\n");
    run_fails("connect4 review --screen --json 44", "", 2, "cannot be combined");
    run_fails("connect4 analyze --screen --json 44", "", 2, "cannot be combined");
}

TEST(a_line_that_was_cut_short_does_not_run_on_into_the_game)
{
    assert_contains(run_ok("connect4 analyze --screen --columns 12 --rows 9 --time-limit 0.01 "
                           "6161667",
                           "back\nback\nline\n"),
                    "The line: O 6.\n");
}

TEST(closing_the_board_finds_the_game_as_it_was_and_play_takes_it_up)
{
    run_ok("connect4 " SMALL, "1\n2\n3\nanalyze\nstart\n5\n5\nclose\nsave same\n"
                              "analyze\nstart\nnext\n5\nstart\nplay\n4\nsave other\n");
    assert_lacks(run_ok("cat same", ""), "tree");
    assert_contains(run_ok("cat same", ""), "moves 1 2 3\nend");
    assert_contains(run_ok("cat other", ""), "moves 4\nend");
    run_ok("connect4 --vs easy --position 44", "analyze\nback\n3\nplay\nsave new\n");
    assert_contains(run_ok("cat new", ""), "position 43\nfirst human\nsecond easy\n");
}

TEST(the_command_that_plays_on_keeps_a_random_opponent)
{
    run_ok("cat >chance", "dropjump save 1\ngame connect4\nsecond random\nmoves 1\nend\n");
    assert_contains(run_ok("connect4 review chance", ""),
                    "connect4 --second random --seed 0 --position start\n");
}

TEST(given_moves_count_towards_no_players_accuracy)
{
    assert_contains(run_ok("connect4 --position 4455", "3\nanalyze\n"),
                    "X: 100% (kept the outcome on 1 of 1 decisive turn)\nAccuracy of O: none");
}

TEST(mistakes_are_tried_again_with_the_answer_hidden)
{
    const char *const out =
        run_ok("connect4 --position 445533", "learn\n5\nline\n3\n3\nnext\nskip\n");
    assert_contains(out, "Mistake 1 of 2.");
    assert_contains(out, "Not that one. After column 5, X can win");
    assert_contains(out, "The line: X ");
    assert_contains(out, "Right: column 3 stops it.");
    assert_contains(out, "Error: this one is done.");
    assert_contains(out, "You put right 0 of 2 mistakes without help.");
    assert_lacks(run_ok("connect4 --position 445533", "learn\n"), "column 3");
}

TEST(a_missed_block_is_tried_again_in_a_game_that_was_lost_anyway)
{
    const char *const out = run_ok("connect4 review --screen 4141414", "learn\n2\n4\nnext\n");
    assert_contains(out, "On move 6 O played column 1, which lets X make four at once.");
    assert_contains(out, "Not that one. Column 2 does not block");
    assert_contains(out, "Right: column 4 stops it.");
}

TEST(a_review_tells_how_the_game_itself_was_won)
{
    static const char story[] =
        "O won because on move 39 X had no safe move (zugzwang), and played under column 3, row 4.";
    assert_contains(run_ok("connect4 review " ZUGZWANG, ""), story);
    assert_contains(run_ok("connect4 analyze --screen " ZUGZWANG, ""), story);
    assert_contains(run_ok("connect4 review 4141414", ""), "O did not block column 4, row 4");
}

TEST(a_reason_does_not_pass_off_an_order_of_moves_as_the_picture_s)
{
    run_fails("connect4 analyze \"$(connect4 convert --to grid 445533)\"", "", 0,
              "no order of moves");
}

TEST(the_board_is_read_out_at_every_prompt)
{
    static const char words[] = "Column 1: X, O, X, O; full.\nColumn 2: empty.\nColumn 3: X.\n";
    assert_contains(run_ok("connect4 " SMALL " --position 11113", "board\n"), words);
    assert_contains(run_ok("connect4 analyze --screen " SMALL " 11113", "board\n"), words);
    assert_contains(run_ok("connect4 --position 445533", "learn\nboard\n"),
                    "Column 4: X, O.\nColumn 5: X.\n");
}

static const char *solution_of(const char *options)
{
    return run_ok(text_of("connect4 puzzle %s --json | sed -E 's/.*solution...([0-9,]*).*/\\1/' | "
                          "tr , '\\n' | sed -n 'p;n'",
                          options),
                  "");
}

TEST(puzzles_move_the_rating_and_the_daily_one_counts_once)
{
    static const char options[] = "--seed 3 --difficulty 600";
    const char *const command = text_of("connect4 puzzle %s", options);
    assert_contains(run_ok(command, "skip\n"), "No puzzle tried yet");
    assert_contains(run_ok(command, solution_of(options)), "Solved 1 of 1;");
    assert_contains(run_ok(command, "show\nshow\n"), "Solved 1 of 2;");

    /* The day is given by the file, so that midnight cannot fall between the two runs unseen. */
    run_ok("connect4 puzzle --daily", "show\n");
    const char *const before = run_ok("grep daily " PROGRESS, "");
    const char *const again = run_ok("connect4 puzzle --daily", "show\n");
    assert_contains(again, strcmp(before, run_ok("grep daily " PROGRESS, "")) == 0 ? "1 of 3;"
                                                                                   : "1 of 4;");

    run_ok("sed -i 's/^rating.*/rating 400/' " PROGRESS, "");
    /* A seed would switch the rating off. Three puzzles in ten are this easy at 400, and hardly
     * any at the first rating; so chance fails this less than once in a billion runs. */
    bool is_easy = false;
    for (int i = 0; i < 60 && !is_easy; i++) {
        const char *const out = run_ok("connect4 puzzle", "");
        is_easy = strstr(out, "difficulty 400") || strstr(out, "difficulty 500");
    }
    assert_true(is_easy);
    run_fails("connect4 puzzle --count 2", "", 2, "--count is for --json");
}

TEST(damaged_progress_is_reported_and_left_alone)
{
    run_ok("mkdir -p d/dropjump; echo 'dropjump puzzles 9' >d/dropjump/puzzles", "");
    run_fails("XDG_DATA_HOME=$PWD/d connect4 puzzle --seed 3 --difficulty 600", "show\n", 0,
              "d/dropjump/puzzles: line 1");
    assert_string_equal(run_ok("cat d/dropjump/puzzles", ""), "dropjump puzzles 9\n");
    run_ok("printf 'dropjump puzzles 1\\nrating 8' >d/dropjump/puzzles", "");
    run_fails("XDG_DATA_HOME=$PWD/d connect4 puzzle --seed 3", "", 0, "is cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_said_saved_and_checked),
        cmocka_unit_test(threats_are_named_and_a_rematch_waits_for_the_end),
        cmocka_unit_test(the_analysis_board_branches_and_returns),
        cmocka_unit_test(a_line_that_was_cut_short_does_not_run_on_into_the_game),
        cmocka_unit_test(closing_the_board_finds_the_game_as_it_was_and_play_takes_it_up),
        cmocka_unit_test(the_command_that_plays_on_keeps_a_random_opponent),
        cmocka_unit_test(given_moves_count_towards_no_players_accuracy),
        cmocka_unit_test(mistakes_are_tried_again_with_the_answer_hidden),
        cmocka_unit_test(a_missed_block_is_tried_again_in_a_game_that_was_lost_anyway),
        cmocka_unit_test(a_review_tells_how_the_game_itself_was_won),
        cmocka_unit_test(a_reason_does_not_pass_off_an_order_of_moves_as_the_picture_s),
        cmocka_unit_test(the_board_is_read_out_at_every_prompt),
        cmocka_unit_test(puzzles_move_the_rating_and_the_daily_one_counts_once),
        cmocka_unit_test(damaged_progress_is_reported_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
