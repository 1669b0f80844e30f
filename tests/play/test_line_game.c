/* Whole games of Connect Four through the real program, its options and its commands. */
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>

/* A position of the standard board as a player would type it. */
static const char *typed(const char *moves)
{
    const char *lines = "";
    for (; *moves != '\0'; moves++)
        lines = text_of("%s%c\n", lines, *moves);
    return lines;
}

static const char *last_prompt(const char *out)
{
    const char *last = NULL;
    for (const char *at = strstr(out, "\nMove "); at; at = strstr(at + 1, "\nMove "))
        last = at + 1;
    require(last != NULL, "there is no prompt in:\n%s", out);
    return text_of("%.*s", (int)strcspn(last, ","), last);
}

TEST(a_short_game_reads_exactly_so)
{
    assert_string_equal(run_ok("connect4 --columns 4 --rows 4 --position 12121", "0\n3\n1\n"),
                        "Connect Four: X (human) against O (human). Type help for the commands.\n"
                        "\n"
                        "  1   2   3   4\n"
                        "|   |   |   |   |\n"
                        "| X |   |   |   |\n"
                        "| X | O |   |   |\n"
                        "| X | O |   |   |\n"
                        "+---+---+---+---+\n"
                        "Move 6. Player O, choose a column (1-4): \n"
                        "Error: column 0 is outside the board: choose from 1 to 4.\n"
                        "Move 6. Player O, choose a column (1-4): \n"
                        "O drops a disc in column 3, row 1.\n"
                        "\n"
                        "  1   2   3   4\n"
                        "|   |   |   |   |\n"
                        "| X |   |   |   |\n"
                        "| X | O |   |   |\n"
                        "| X | O | O |   |\n"
                        "+---+---+---+---+\n"
                        "Move 7. Player X, choose a column (1-4): \n"
                        "X drops a disc in column 1, row 4.\n"
                        "\n"
                        "  1   2   3   4\n"
                        "| X |   |   |   |\n"
                        "| X |   |   |   |\n"
                        "| X | O |   |   |\n"
                        "| X | O | O |   |\n"
                        "+---+---+---+---+\n"
                        "Player X wins with column 1 row 1, column 1 row 2, column 1 row 3, "
                        "column 1 row 4.\n"
                        "Moves: 1212131\n");
}

TEST(the_games_that_programs_get_wrong)
{
    char *rest = file_text(TEST_DATA "/connect4-games.tsv", NULL);
    strsep(&rest, "\n");
    int games = 0;
    for (char *line = strsep(&rest, "\n"); line && *line; line = strsep(&rest, "\n"), games++) {
        const char *const moves = strsep(&line, "\t");
        const char *const result = strsep(&line, "\t");
        const char *const out = run_ok("connect4", typed(moves));
        assert_int_equal(count_of(out, "+---+\n"), strlen(moves) + 1);
        assert_int_equal(count_of(out, "\nPlayer X wins"), strcmp(result, "X wins") == 0);
        assert_int_equal(count_of(out, "\nPlayer O wins"), strcmp(result, "O wins") == 0);
        assert_int_equal(count_of(out, "\nDraw"), strcmp(result, "draw") == 0);
        assert_int_equal(count_of(out, text_of("\nMoves: %s\n", moves)),
                         strcmp(result, "goes on") != 0);
        assert_lacks(out, "Error:");
    }
    assert_int_equal(games, 10);
}

TEST(five_in_a_row_names_all_five)
{
    assert_contains(run_ok("connect4", typed("112244553")),
                    "wins with column 1 row 1, column 2 row 1, column 3 row 1, column 4 row 1, "
                    "column 5 row 1.\n");
}

TEST(wide_boards_take_numbers_and_print_letters)
{
    const char *const out =
        run_ok("connect4 --columns 16 --rows 7", "16\n10\n16\n10\n16\n10\n16\n");
    assert_contains(out, "  9  10  11  12  13  14  15  16\n");
    assert_contains(out, "(1-16): ");
    assert_contains(out, "Moves: gagagag\n");
}

TEST(a_position_may_be_in_any_format)
{
    const char *const expected = run_ok("connect4 --position 4453", "");
    assert_string_equal(last_prompt(expected), "Move 5. Player X");
    assert_string_equal(run_ok("connect4 --position 'd1 d2 e1 c1'", ""), expected);
    assert_string_equal(run_ok("connect4 --position 3342 --format moves0", ""), expected);
    assert_contains(run_ok("connect4 --position 1212121", ""), "Player X wins");
    run_fails("connect4 --position 1111111", "", 1, "full");
}

TEST(undo_redo_and_restart)
{
    static const char *const cases[][2] = {
        {"4\n5\nundo\n", "Move 2. Player O"},
        {"4\n5\nundo\nundo\nredo\nredo\n", "Move 3. Player X"},
        {"4\n5\nrestart\n", "Move 1. Player X"},
        {"4\n5\nrestart\nredo\n", "Move 2. Player O"},
        {"4\n5\nrestart\n4\nredo\n", "Move 3. Player X"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *const out = run_ok("connect4", cases[i][0]);
        assert_lacks(out, "Error:");
        assert_string_equal(last_prompt(out), cases[i][1]);
    }
    assert_contains(run_ok("connect4", "undo\n"), "\nError: there is no move to undo");
    assert_contains(run_ok("connect4", "4\nundo\n5\nredo\n"), "\nError: there is no move to redo");
    assert_string_equal(last_prompt(run_ok("connect4 --position 44", "5\nrestart\nundo\n")),
                        "Move 3. Player X");
}

TEST(against_the_computer_undo_takes_a_whole_turn)
{
    const char *out = run_ok("connect4 --vs easy --seed 1", "4\n1\nundo\n");
    assert_int_equal(count_of(out, "O (easy) drops a disc in column"), 2);
    assert_string_equal(last_prompt(out), "Move 3. Player X");

    out = run_ok("connect4 --vs easy --seed 1", "4\nundo\nredo\n");
    assert_int_equal(count_of(out, "O (easy) drops"), 1);
    assert_string_equal(last_prompt(out), "Move 3. Player X");

    out = run_ok("connect4 --first easy", "undo\n");
    assert_contains(out, "\nError: there is no move to undo: only the computer has moved");
    assert_string_equal(last_prompt(out), "Move 2. Player O");
}

TEST(a_seed_repeats_a_game_and_none_varies_it)
{
    const char *const command = "connect4 --first beginner --second beginner";
    const char *const seeded = run_ok(text_of("%s --seed 5", command), "");
    assert_contains(seeded, "\nMoves: ");
    assert_string_equal(run_ok(text_of("%s --seed 5", command), ""), seeded);

    const char *const first = run_ok(command, "");
    bool varied = false;
    for (int i = 0; i < 20 && !varied; i++)
        varied = strcmp(run_ok(command, ""), first) != 0;
    assert_true(varied);
}

TEST(the_perfect_player_proves_a_small_board)
{
    const char *const out =
        run_ok("connect4 --columns 4 --rows 4 --first perfect --second perfect", "");
    assert_contains(out, "\nDraw");
    assert_lacks(out, "not proven");
}

TEST(on_a_huge_board_it_admits_to_guessing)
{
    const char *const out = run_ok("connect4 --columns 12 --rows 9 --first perfect", "");
    assert_contains(out, "row 1. That is its best guess, not proven.\n");
    assert_string_equal(last_prompt(out), "Move 2. Player O");
}

TEST(a_hint_changes_nothing)
{
    const char *const out = run_ok("connect4 --columns 4 --rows 4 --position 121213", "HINT\n");
    assert_contains(out, "Best: column 1");
    assert_int_equal(count_of(out, "Move 7. Player X"), 2);
}

TEST(every_way_to_leave_is_polite)
{
    static const char *const ways[] = {"-1\n4\n", "quit\n4\n", "  QUIT \r\n4\n", ""};
    for (size_t i = 0; i < LENGTH_OF(ways); i++) {
        const char *const out = run_ok("connect4", ways[i]);
        assert_contains(out, "(1-7): \nGoodbye.\n");
        assert_lacks(out, "drops");
    }
}

TEST(help_names_every_command_and_option)
{
    static const char *const commands[] = {"hint", "undo", "redo", "restart", "save FILE", "-1"};
    static const char *const options[] = {"--plain",  "--columns", "--position",     "--seed",
                                          "--first",  "--second",  "--vs",           "--load",
                                          "--resume", "--ascii",   "--no-animation", "Examples"};
    const char *const in_game = run_ok("connect4", "help\n");
    const char *const usage = run_ok("connect4 --help", "");
    for (size_t i = 0; i < LENGTH_OF(commands); i++)
        assert_contains(in_game, commands[i]);
    for (size_t i = 0; i < LENGTH_OF(options); i++)
        assert_contains(usage, options[i]);
}

TEST(wrong_usage_starts_no_game)
{
    static const char *const cases[][2] = {
        {"--vs genius", "perfect"},
        {"--seed -3", "--seed"},
        {"--columns 3", "--columns"},
        {"--columns 16 --rows 8", "128"},
        {"--plain 4453", "--position"},
        {"--load a --resume", "combined"},
        {"--resume --rows 5", "--resume cannot be combined with --rows"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_string_equal(run_fails(text_of("connect4 %s", cases[i][0]), "", 2, cases[i][1]), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_game_reads_exactly_so),
        cmocka_unit_test(the_games_that_programs_get_wrong),
        cmocka_unit_test(five_in_a_row_names_all_five),
        cmocka_unit_test(wide_boards_take_numbers_and_print_letters),
        cmocka_unit_test(a_position_may_be_in_any_format),
        cmocka_unit_test(undo_redo_and_restart),
        cmocka_unit_test(against_the_computer_undo_takes_a_whole_turn),
        cmocka_unit_test(a_seed_repeats_a_game_and_none_varies_it),
        cmocka_unit_test(the_perfect_player_proves_a_small_board),
        cmocka_unit_test(on_a_huge_board_it_admits_to_guessing),
        cmocka_unit_test(a_hint_changes_nothing),
        cmocka_unit_test(every_way_to_leave_is_polite),
        cmocka_unit_test(help_names_every_command_and_option),
        cmocka_unit_test(wrong_usage_starts_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
