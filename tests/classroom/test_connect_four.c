/* examples/classroom/connect_four.c against its exercise, and against the real program. */
#include "story.h"
#include "support/naive.h"
#include "support/random.h"

#define X_WINS "1\n2\n1\n2\n1\n2\n1\n"

TEST(shows_a_labelled_board_before_each_turn)
{
    const char *out = run_ok(PROGRAM, X_WINS);

    assert_contains(out,
                    "Column  1   2   3   4   5   6   7 \nRow 6 |   |   |   |   |   |   |   |\n");
    assert_contains(out, "Row 1 | X |   |   |   |   |   |   |\nPlayer O, choose");
    assert_int_equal(count_of(out, "|\nPlayer X, choose"), 4);
    assert_int_equal(count_of(out, "|\nPlayer O, choose"), 3);
}

TEST(asks_again_for_a_bad_column)
{
    static const char *const cases[][2] = {
        {"0", "outside"},
        {"8", "outside"},
        {"-1", "outside"},
        {"4294967297", "outside"},
        {"four", "not a whole"},
        {"4x", "not a whole"},
        {"4 5", "not a whole"},
        {"", "not a whole"},
        {"7\n7\n7\n 7 \n7\r\n7\n7", "7 is full"},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *out = run_ok(PROGRAM, text_of("%s\n" X_WINS, cases[i][0]));
        assert_contains(out, cases[i][1]);
        assert_int_equal(count_of(out, "Error"), 1);
        assert_contains(out, "Player X wins\n");
    }
}

TEST(never_spins)
{
    const char *const inputs[] = {"", "4", "abc", text_of("4%500s\n", "x")};

    for (size_t i = 0; i < LENGTH_OF(inputs); i++) {
        const run_result result = run(PROGRAM, inputs[i]);
        assert_int_equal(result.status, 1);
        assert_int_equal(count_of(result.out, "Error"), i >= 2);
        assert_contains(result.out, "The input ended");
    }
}

/* Columns 0 and 8, and full ones, come up too. Games are played until one has this result. */
static const char *random_game(uint64_t *seed, dj_result wanted)
{
    char input[1024];
    naive_board board;
    size_t length = 0;

    do {
        board = naive_new(7, 6);
        for (length = 0; board.result == DJ_PLAYING && length + 2 < sizeof input;) {
            const int column = random_below(seed, 9);
            naive_drop(&board, column - 1);
            input[length++] = (char)('0' + column);
            input[length++] = '\n';
        }
    } while (board.result != wanted);
    return text_of("%.*s", (int)length, input);
}

TEST(plays_as_the_real_game_does)
{
    static const char *const events[] = {"Player X wins", "Player O wins", "Draw",
                                         "Error",         "outside",       NULL};
    static const dj_result results[] = {DJ_X_WINS, DJ_O_WINS, DJ_DRAW};
    uint64_t seed = 16;

    for (int game = 0; game < 45; game++) {
        const char *input = random_game(&seed, results[game % 3]);
        const char *story = story_of(run_ok(PROGRAM, input), events, false);
        assert_string_equal(story, story_of(run_ok("connect4 --plain", input), events, false));
        assert_contains(story, events[game % 3]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shows_a_labelled_board_before_each_turn),
        cmocka_unit_test(asks_again_for_a_bad_column),
        cmocka_unit_test(never_spins),
        cmocka_unit_test(plays_as_the_real_game_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
