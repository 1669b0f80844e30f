/* Usage errors, help and errors of output, through a real program. */
#include "support/test.h"

#include "support/run.h"

TEST(wrong_usage_names_the_cause)
{
    static const char *const mistakes[][2] = {
        {"slove", "unknown subcommand 'slove'"},
        {"4453", "--position"},
        {"convert 4453", "--to is needed"},
        {"convert --bogus=1", "unknown option '--bogus'"},
        {"convert -Z", "unknown option '-Z'"},
        {"convert --to", "--to needs a value"},
        {"convert --help=me", "--help takes no value"},
        {"convert --to pgn", "moves, moves0, cells, grid, kaggle, uci or fen, not 'pgn'"},
        {"convert --rows 3", "--rows needs a whole number from 4 to 16, not '3'"},
        {"convert --columns 7x", "not '7x'"},
        {"convert --to uci --columns 16 --rows 8", "at most 128"},
        {"convert --to uci --input a 4453", "not both"},
        {"convert --to uci --input a --input b", "only once"},
        {"convert --rows \"$(printf '\\033[2J')\"", "not '?[2J'"},
        {"convert --rows", "Try 'connect4 convert --help'"},
    };
    for (size_t i = 0; i < LENGTH_OF(mistakes); i++)
        assert_string_equal(
            run_fails(text_of("connect4 %s", mistakes[i][0]), "", 2, mistakes[i][1]), "");
}

TEST(help_and_version_go_to_standard_output)
{
    const char *const help = run_ok("connect4 convert --help", "");
    assert_contains(help, "Examples:");
    assert_contains(help, "(4 to 16; default 7)");
    assert_string_equal(run_ok("connect4 help convert", ""), help);
    assert_string_equal(run_ok("connect4 --columns 9 convert --help", ""), help);
    assert_string_equal(run_ok("connect4 convert --version", ""),
                        text_of("connect4 (Dropjump) %s\n", dj_version()));
}

TEST(the_size_may_come_before_the_subcommand)
{
    assert_string_equal(run_ok("connect4 --columns 9 --rows=5 convert --to cells 99", ""),
                        "i1 i2\n");
}

TEST(a_file_that_cannot_be_read_is_named)
{
    run_fails("connect4 convert --to uci --input absent", "", 1, "absent: No such file");
    run_fails("connect4 convert --to uci --input .", "", 1, "Is a directory");
    run_fails("connect4 convert --to uci <&-", "", 1, "cannot read standard input");
    run_fails("echo 4 > my.txt; connect4 convert --to uci my.txt", "", 1, "use --input my.txt");
}

TEST(a_closed_pipe_ends_endless_work_quietly)
{
    assert_string_equal(
        run_ok("yes 4453 2>/dev/null | (connect4 convert --to cells || echo failed >&2) | head -1",
               ""),
        "d1 d2 e1 c1\n");
}

TEST(any_other_failed_write_is_an_error)
{
    run_fails("connect4 convert --to uci 4453 > /dev/full", "", 1, "No space left");
    run_fails("yes 44 | connect4 convert --to uci > /dev/full", "", 1, "No space left");
    run_fails("connect4 convert --help >&-", "", 1, "cannot write");
    run_fails("ulimit -f 8; yes 44 | connect4 convert --to uci > big", "", 1, "too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_usage_names_the_cause),
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(the_size_may_come_before_the_subcommand),
        cmocka_unit_test(a_file_that_cannot_be_read_is_named),
        cmocka_unit_test(a_closed_pipe_ends_endless_work_quietly),
        cmocka_unit_test(any_other_failed_write_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
