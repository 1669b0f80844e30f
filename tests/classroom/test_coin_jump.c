/* examples/classroom/coin_jump.c against its exercise, and against the real program. */
#include "story.h"
#include "support/random.h"

#include <dropjump/coinjump.h>

#define SOLUTION "1 2\n3 1\n4 3\n2 4\n0 2\n1 0\n3 1\n2 3\n"

TEST(shows_each_index_above_its_cell)
{
    const char *out = run_ok(PROGRAM, "1\n2\n");

    assert_contains(out, "\n  0   1   2   3   4 \n| X | X |   | O | O |\n");
    assert_contains(out, "\n  0   1   2   3   4 \n| X |   | X | O | O |\n");
}

TEST(minus_one_exits)
{
    assert_lacks(run_ok(PROGRAM, "-1\n" SOLUTION), "| X |   | X |");
    assert_lacks(run_ok(PROGRAM, "1 -1\n" SOLUTION), "| X |   | X |");
}

TEST(asks_again_with_the_reason)
{
    static const char *const cases[][2] = {
        {"5 3", "outside the range -1 to 4"},
        {"1 -2", "outside the range -1 to 4"},
        {"4294967297 2", "outside the range -1 to 4"},
        {"0 3", "more than 2 apart"},
        {"1 0", "wrong direction"},
        {"3 4", "wrong direction"},
        {"0 1", "is not empty"},
        {"2 3", "no coin at 2"},
        {"one two", "not a whole number"},
        {"1x 2", "not a whole number"},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *out = run_ok(PROGRAM, text_of("%s\n" SOLUTION, cases[i][0]));
        assert_contains(out, cases[i][1]);
        assert_int_equal(count_of(out, "Error"), 1);
        assert_contains(out, "Solved\n");
    }
}

TEST(ends_by_itself)
{
    assert_contains(run_ok(PROGRAM, SOLUTION "0 1\n"), "| O | O |   | X | X |\nSolved\n");
    assert_contains(run_ok(PROGRAM, "0 2\n1 2\n"), "|   | X | X | O | O |\nNo moves left\n");
}

TEST(never_spins)
{
    assert_contains(run_ok(PROGRAM, ""), "Goodbye.");
    assert_contains(run_ok(PROGRAM, "1"), "Goodbye.");
    assert_int_equal(count_of(run_ok(PROGRAM, text_of("%0500dx", 9)), "Goodbye."), 1);
    assert_int_equal(count_of(run_ok(PROGRAM, "abc def\n?"), "Error"), 2);
}

/* Half its lines are any two numbers, and the others keep the game going. */
static const char *random_game(uint64_t *seed)
{
    dj_row *row = NULL;
    const char *input = "";

    assert_ok(dj_row_new(2, 2, 1, DJ_JUMP_ANY, &row));
    while (dj_row_result(row) == DJ_ROW_PLAYING) {
        const int from = random_below(seed, 6);
        const int to = dj_row_destination(row, from) >= 0 && random_below(seed, 2) == 0
                           ? dj_row_destination(row, from)
                           : random_below(seed, 6);
        dj_row_move(row, from, to);
        input = text_of("%s%d %d\n", input, from, to);
    }
    dj_row_free(row);
    return input;
}

TEST(plays_as_the_real_game_does)
{
    static const char *const events[] = {"outside", "2 apart",       "wrong direction", "not empty",
                                         "no coin", "No moves left", "Solved",          NULL};
    uint64_t seed = 16;

    for (int game = 0; game < 40; game++) {
        const char *input = game == 0 ? SOLUTION : random_game(&seed);
        const char *story = story_of(run_ok(PROGRAM, input), events, true);
        assert_string_equal(story, story_of(run_ok("coinjump --plain", input), events, true));
        assert_int_equal(count_of(story, "Solved") + count_of(story, "No moves left"), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shows_each_index_above_its_cell),
        cmocka_unit_test(minus_one_exits),
        cmocka_unit_test(asks_again_with_the_reason),
        cmocka_unit_test(ends_by_itself),
        cmocka_unit_test(never_spins),
        cmocka_unit_test(plays_as_the_real_game_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
