/* connect4 analyze and connect4 review, through the real program. */
#include "support/run.h"
#include "support/test.h"

#include <jansson.h>

#define SMALL " --columns 5 --rows 4 "
#define HOPELESS " --columns 12 --rows 9 --time-limit 0.05 "

static const char *review_of(const char *arguments)
{
    return run_ok(text_of("connect4 review %s", arguments), "");
}

static json_t *json_review_of(const char *arguments)
{
    const char *const text = review_of(text_of("--json %s", arguments));
    assert_int_equal(count_of(text, "\n"), 1);
    json_t *const review = json_loads(text, 0, NULL);
    require(review, "not JSON: %s", text);
    return review;
}

TEST(analyze_shows_the_board_the_columns_and_the_line)
{
    assert_string_equal(
        run_ok("connect4 analyze" SMALL "2233", ""),
        "  1   2   3   4   5\n"
        "|   |   |   |   |   |\n"
        "|   |   |   |   |   |\n"
        "|   | O | O |   |   |\n"
        "|   | X | X |   |   |\n"
        "+---+---+---+---+---+\n"
        "Move 5, X to play.\n"
        "\n"
        "Best: column 4 (X wins in 2 moves).\n"
        "Why: X can win in 2 moves: column 4 leaves X two ways to make four at once (a fork), at "
        "column 1, row 1 and column 5, row 1.\n"
        "\n"
        "  1   2   3   4   5\n"
        "|   |   |   |   |   |\n"
        "|   |   |   |   |   |\n"
        "|   | O | O |   |   |\n"
        "| * |(X)|(X)|( )| * |\n"
        "+---+---+---+---+---+\n"
        "* marks where X can make four, with the cells in ( ).\n"
        "\n"
        "If X plays:\n"
        "  Column 1: O wins in 8 moves\n"
        "  Column 2: O wins in 8 moves\n"
        "  Column 3: O wins in 8 moves\n"
        "  Column 4: X wins in 2 moves\n"
        "  Column 5: O wins in 8 moves\n"
        "X has no threat.\n"
        "O has no threat.\n"
        "Best line: 4 1 5\n");
}

TEST(analyze_takes_any_format_full_columns_and_finished_games)
{
    const char *const moves = run_ok("connect4 analyze" SMALL "3333", "");
    assert_contains(moves, "Column 3: full\n");
    assert_string_equal(run_ok("connect4 analyze" SMALL "'c1 c2 c3 c4'", ""), moves);
    assert_string_equal(run_ok("connect4 analyze" SMALL "--format moves0 2222", ""), moves);

    const char *const won = run_ok("connect4 analyze 7171717", "");
    assert_contains(won, "X won because on move 6 O did not block column 7, row 4.");
    assert_lacks(won, "Best");
}

TEST(analyze_says_what_it_could_not_prove)
{
    const char *const out = run_fails("connect4 analyze" HOPELESS "start", "", 1, "--time-limit");
    assert_contains(out, "Best guess: ");
    assert_int_equal(count_of(out, ": not proven\n"), 12);
    assert_lacks(out, "Best line");
}

TEST(review_shows_the_lesson_verdicts_accuracy_and_chart)
{
    assert_contains(
        review_of("5141617"),
        "Review of 5141617 (X wins)\n"
        "\n"
        "The lesson is move 4 by O (allowed a quick win):\n"
        "After column 1, X can win in 2 moves: column 6 leaves X two ways to make four at once (a "
        "fork), at column 3, row 1 and column 7, row 1. Column 6 would have blocked that line in "
        "time.\n");
    const char *const out = review_of(SMALL "223314");
    assert_contains(
        out, "To try it again: connect4 --columns 5 --rows 4 --position 223\n"
             "To practise it: connect4 learn open-three\n"
             "\n"
             "Move  Player  Column  Verdict   Then, with best play\n"
             "   1  X            2  best      draw\n"
             "   2  O            2  best      draw\n"
             "   3  X            3  mistake   O wins in 9 moves; column 4 was better (draw)\n"
             "   4  O            3  blunder   X wins in 2 moves; column 4 was better (O wins in 9 "
             "moves)\n"
             "   5  X            1  blunder   O wins in 8 moves; column 4 was better (X wins in 2 "
             "moves)\n"
             "   6  O            4  best      O wins in 7 moves\n"
             "\n"
             "Accuracy of X: 33% (kept the outcome on 1 of 3 decisive turns)\n"
             "Accuracy of O: 50% (kept the outcome on 1 of 2 decisive turns)\n"
             "\n"
             "Who could force a win after each move (= neither, ? not proven):\n"
             "  ==OXO O\n"
             "The turning point, after which that never changed, was move 5.\n"
             "\n"
             "Move 3 by X (mistake):\n");
    assert_contains(out, "Move 5 by X (blunder, missed a quick win):\nX could win in 2 moves: ");
}

TEST(review_speaks_to_the_player_and_tells_of_resigning)
{
    run_ok("cat >resigned", "dropjump save 3\ngame connect4\nmoves 5 1 4 1 6 resign\nend\n");
    const char *const out = review_of("resigned");
    assert_contains(out, "(X wins, as O resigned)");
    assert_contains(out, "O resigned after 5 moves.");
    assert_contains(review_of("--json resigned"), "\"result\":\"X wins\",\"resigned\":\"O\"");
    run_ok("cat >won", "dropjump save 1\ngame connect4\nsecond easy\nmoves 5 1 4 1 6 1 7\nend\n");
    assert_contains(review_of("won"), "You won with two ways");
}

TEST(review_says_what_is_proven_of_a_move_that_is_not_judged)
{
    assert_contains(review_of("--columns 12 --rows 9 --time-limit 0.05 66771"),
                    "   4  O            7  allowed a quick win  X wins in 2 moves");
}

TEST(review_as_json_agrees_with_solve)
{
    static const char game[] = "33241555";
    json_t *const review = json_review_of(text_of(SMALL "%s", game));
    const char *moves = NULL;
    const char *result = NULL;
    json_t *plies = NULL;
    assert_int_equal(
        json_unpack(review, "{s:s, s:s, s:o}", "moves", &moves, "result", &result, "plies", &plies),
        0);
    assert_string_equal(moves, game);
    assert_string_equal(result, "unfinished");
    assert_int_equal(json_array_size(plies), strlen(game));
    for (int i = 0; game[i]; i++) {
        int column = 0;
        json_t *score = NULL;
        json_t *best = NULL;
        json_t *best_score = NULL;
        const char *verdict = NULL;
        assert_int_equal(json_unpack(json_array_get(plies, (size_t)i), "{s:i, s:o, s:o, s:o, s:s}",
                                     "column", &column, "score", &score, "best", &best,
                                     "best_score", &best_score, "verdict", &verdict),
                         0);
        const char *const before = i ? text_of("%.*s", i, game) : "start";
        json_t *const solved =
            json_loads(run_ok(text_of("connect4 solve -a --json" SMALL "%s", before), ""), 0, NULL);
        assert_int_equal(column, game[i] - '0');
        assert_true(json_equal(best, json_object_get(solved, "best")));
        assert_true(json_equal(best_score, json_object_get(solved, "score")));
        assert_true(json_equal(
            score, json_array_get(json_object_get(solved, "scores"), (size_t)column - 1)));
        assert_int_equal(strcmp(verdict, "best") == 0, json_equal(score, best_score));
        json_decref(solved);
    }
    json_decref(review);
}

TEST(review_marks_what_it_could_not_prove)
{
    assert_contains(review_of(HOPELESS "--json 67"),
                    "{\"column\":6,\"score\":null,\"best\":[],"
                    "\"best_score\":null,\"verdict\":\"unproven\",\"decisive\":null,\"tags\":[],");
    const char *const out = review_of(HOPELESS "67");
    assert_contains(out, "not proven):\n  ??\n");
    assert_contains(out, "Accuracy of X: none (no turn was proven decisive)");
    assert_contains(out, "2 of 2 moves could not be judged in time.");
}

TEST(review_reads_a_saved_game_of_any_size)
{
    /* "abc" is also a position. The move that was undone is not part of the game. */
    run_ok("connect4" SMALL, "3\n3\n2\n4\n1\nundo\nsave abc\n");
    assert_string_equal(review_of("abc"), review_of(SMALL "3324"));
    run_ok("connect4 --vs beginner --seed 5" SMALL, "1\n1\nsave level\n");
    assert_contains(review_of("level"), "--rows 4 --second beginner --seed 5 --position ");
    assert_contains(review_of(SMALL "--format cells abc"), "Review of 123 ");
    run_fails("connect4 review --columns 7 abc", "", 2, "5 columns and 4 rows");
    run_fails("head -n 2 abc >cut; connect4 review cut", "", 1, "cut: line");
    run_fails("connect4 review lost.txt", "", 1, "saved game of that name");
}

TEST(review_warns_that_a_board_has_no_order)
{
    const char *const out =
        run_fails("connect4 review" SMALL "\"$(connect4 convert" SMALL "--to grid 3324)\"", "", 0,
                  "one order");
    assert_contains(out, "Review of ");
    assert_string_equal(review_of("start"), "There are no moves to review.\n");
}

TEST(both_refuse_bad_input_with_the_cause)
{
    static const struct {
        const char *arguments;
        int status;
        const char *cause;
    } cases[] = {
        {"448", 1, "move 3"},
        {"1111111", 1, "move 7"},
        {"11223344", 1, "move 8"},
        {"", 2, "needs a"},
        {"4 4", 2, "quotes"},
        {"--rows 3 4", 2, "--rows"},
        {"--weak 4", 2, "--weak"},
        {"--book missing 4", 1, "missing"},
        {SMALL "33 >/dev/full", 1, "No space"},
    };
    for (size_t i = 0; i < 2 * LENGTH_OF(cases); i++) {
        const char *const command =
            text_of("connect4 %s %s", i % 2 ? "review" : "analyze", cases[i / 2].arguments);
        assert_string_equal(run_fails(command, "", cases[i / 2].status, cases[i / 2].cause), "");
    }
    assert_contains(run_ok("connect4 analyze --help", ""), "Examples:");
    assert_contains(review_of("--help"), "Examples:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(analyze_shows_the_board_the_columns_and_the_line),
        cmocka_unit_test(analyze_takes_any_format_full_columns_and_finished_games),
        cmocka_unit_test(analyze_says_what_it_could_not_prove),
        cmocka_unit_test(review_shows_the_lesson_verdicts_accuracy_and_chart),
        cmocka_unit_test(review_speaks_to_the_player_and_tells_of_resigning),
        cmocka_unit_test(review_says_what_is_proven_of_a_move_that_is_not_judged),
        cmocka_unit_test(review_as_json_agrees_with_solve),
        cmocka_unit_test(review_marks_what_it_could_not_prove),
        cmocka_unit_test(review_reads_a_saved_game_of_any_size),
        cmocka_unit_test(review_warns_that_a_board_has_no_order),
        cmocka_unit_test(both_refuse_bad_input_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
