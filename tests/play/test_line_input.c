/* Bad and unusual input at the prompts of both games, and output that cannot be written. */
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>

static const struct {
    const char *program;
    const char *moves;
    const char *ending;
} games[] = {
    {"connect4", "1\n2\n1\n2\n1\n2\n1\n", "\nMoves: 1212121\n"},
    {"coinjump", "1 2\n3 1\n4 3\n2 4\n0 2\n1 0\n3 1\n2 3\n", "Solved in 8 moves"},
};

/* Puts what a command prints before a whole game: it must cost one error, and nothing else. */
static void expect_one_error(const char *command, const char *cause)
{
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        const char *const out =
            run_ok(text_of("{ %s; echo; cat; } | %s", command, games[i].program), games[i].moves);
        assert_int_equal(count_of(out, "Error:"), 1);
        assert_int_equal(count_of(out, "\nError: "), 1);
        assert_int_equal(count_of(out, "\nMove 1. "), 2);
        assert_contains(out, cause);
        assert_contains(out, games[i].ending);
        for (const char *at = out; *at != '\0'; at++)
            require(*at == '\n' || (*at >= ' ' && *at <= '~'), "byte %d is in:\n%s", *at, out);
    }
}

TEST(what_is_not_a_move_gets_one_error)
{
    static const char *const cases[][2] = {
        {"abc", "\"abc\" is not a whole number"},
        {"3.5", "\"3.5\" is not a whole number"},
        {"4x", "\"4x\" is not a whole number"},
        {"0x2", "not a whole number"},
        {"-", "not a whole number"},
        {",", "not a whole number"},
        {"yes", "not a whole number"},
        {"1 2 3", "is 3 numbers"},
        {"-2", "outside"},
        {"4294967297", "outside"},
        {"-2147483648", "outside"},
        {"99999999999999999999999999", "outside"},
        {"undo 2", "takes nothing after it"},
        {"save", "needs a file name"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        expect_one_error(text_of("printf %%s '%s'", cases[i][0]), cases[i][1]);
}

TEST(what_is_not_text_gets_one_error)
{
    expect_one_error("printf '\\n\\n1\\0002'", "NUL");
    expect_one_error("head -c 10000000 /dev/zero | tr '\\0' 1", "too long");
    expect_one_error("printf '\\033[2J\\a\\233x'", "\"?[2J??x\"");
    expect_one_error("printf 'save no/\\033]0'", "no/?]0");
}

TEST(a_full_column_is_refused)
{
    const char *const out = run_ok("connect4 --position 111111", "1\n");
    assert_contains(out, "\nError: column 1 is full.\nMove 7. Player X");
}

TEST(how_the_lines_were_saved_changes_nothing)
{
    static const char *const filters[] = {
        "sed 's/$/\\r/'",     "{ printf '\\357\\273\\277'; cat; }",
        "head -c -1",         "sed 's/.*/ \\t& /'",
        "sed 's/$/\\n\\n /'", "iconv -t UTF-16",
    };
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        const char *const clean = run_ok(games[i].program, games[i].moves);
        for (size_t j = 0; j < LENGTH_OF(filters); j++)
            assert_string_equal(
                run_ok(text_of("%s | %s", filters[j], games[i].program), games[i].moves), clean);
    }
}

TEST(half_a_move_waits_for_its_other_half)
{
    assert_contains(run_ok("coinjump", "1\nhelp\n2\n"), "\nMove 2. ");
    assert_contains(run_ok("coinjump", "1\nx\n1,2\n"), "\nMove 2. ");
    assert_contains(run_ok("coinjump", "1\n1 2\n"), "only one is wanted");
    assert_lacks(run_ok("coinjump", "1\n-1\n1 2\n"), "Move 2");
    assert_lacks(run_ok("coinjump", "1 -1\n1 2\n"), "Move 2");
}

TEST(a_program_can_answer_each_prompt_as_it_comes)
{
    /* No move is sent until the first board has arrived, and the input stays open meanwhile. */
    const char *const out = run_ok("mkfifo moves && exec 3>&1 && { connect4 <moves | "
                                   "{ read -r first; echo 4; exec >&3; cat; } >moves; }",
                                   "");
    assert_contains(out, "X drops a disc in column 4");
}

TEST(a_closed_pipe_ends_the_game_quietly)
{
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        const run_result ran = run(
            text_of("yes help 2>/dev/null | { %s; echo $? >&2; } | head -n 1", games[i].program),
            "");
        assert_string_equal(ran.err, "0\n");
    }
}

TEST(a_full_disk_or_unreadable_input_is_an_error)
{
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        run_fails(text_of("yes help 2>/dev/null | %s >/dev/full", games[i].program), "", 1,
                  "No space");
        run_fails(text_of("%s <.", games[i].program), "", 1, "cannot read the input");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_a_move_gets_one_error),
        cmocka_unit_test(what_is_not_text_gets_one_error),
        cmocka_unit_test(a_full_column_is_refused),
        cmocka_unit_test(how_the_lines_were_saved_changes_nothing),
        cmocka_unit_test(half_a_move_waits_for_its_other_half),
        cmocka_unit_test(a_program_can_answer_each_prompt_as_it_comes),
        cmocka_unit_test(a_closed_pipe_ends_the_game_quietly),
        cmocka_unit_test(a_full_disk_or_unreadable_input_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
