/* The JSON of analyze, review and puzzle, through the real program. */
#include "support/run.h"
#include "support/test.h"

#include <jansson.h>

#define TEXTBOOK "454444453551563666576622222271"

TEST(analyze_gives_the_scores_of_solve)
{
    static const char *const members[] = {"position", "score", "scores", "best", "columns"};
    static const char *const positions[] = {TEXTBOOK, "4141414", "--columns 5 --rows 4 3333"};
    for (size_t i = 0; i < LENGTH_OF(positions); i++) {
        json_t *const analysed =
            json_loads(run_ok(text_of("connect4 analyze --json %s", positions[i]), ""), 0, NULL);
        json_t *const solved =
            json_loads(run_ok(text_of("connect4 solve -a --json %s", positions[i]), ""), 0, NULL);
        assert_true(analysed && solved);
        for (size_t m = 0; m < LENGTH_OF(members); m++) {
            const json_t *const expected = json_object_get(solved, members[m]);
            assert_true(!expected || json_equal(json_object_get(analysed, members[m]), expected));
        }
        json_decref(analysed);
        json_decref(solved);
    }
}

TEST(analyze_gives_threats_the_ending_and_the_plan)
{
    const char *const out = run_ok("connect4 analyze --json " TEXTBOOK, "");
    assert_contains(out, "\"threats\":[{\"player\":\"X\",\"cell\":[1,4]},"
                         "{\"player\":\"O\",\"cell\":[3,4]}],");
    assert_contains(out, "\"ending\":{\"kind\":\"zugzwang\",\"cells\":[[3,4]],\"move\":14},"
                         "\"plan\":{\"player\":\"O\",\"wins\":true,\"first\":null,\"pairs\":[],");
    assert_contains(out, "row 4.\",\"basis\":\"plan\",\"key_cells\":[[3,4]],");
    assert_contains(run_fails("connect4 analyze --json --columns 12 --rows 9 --time-limit 0.05 67",
                              "", 1, "--time-limit"),
                    "\"proven\":false,\"threats\":[],\"line\":[],\"ending\":{\"kind\":\"unknown\"");
}

TEST(review_gives_accuracy_tags_and_reasons)
{
    const char *const lost = run_ok("connect4 review --json 4141414", "");
    assert_contains(lost, "\"verdict\":\"good\",\"decisive\":false,\"tags\":[\"missed-block\"],");
    assert_contains(lost, "\"O\":{\"decisive\":0,\"kept\":0}");
    assert_contains(lost, "\"how_won\":\"X won because on move 6 O did not block");
    assert_contains(lost, "\"basis\":\"tactic\",\"key_cells\":[[4,4]]}");
    assert_contains(lost, "\"lesson\":{\"X\":null,\"O\":6}");
    assert_int_equal(count_of(run_ok("connect4 review --json 414141", ""), "how_won"), 0);
    const char *const missed = run_ok("connect4 review --json 4141412", "");
    assert_contains(missed, "\"decisive\":true,\"tags\":[\"missed-win\",\"missed-block\"],");
    assert_contains(missed, "\"why\":\"X could make four at column 4, row 4. Column 2 lets that "
                            "go.\",\"basis\":\"tactic\",\"key_cells\":[]");
}

TEST(analyze_and_review_repeat_an_id)
{
    static const char *const commands[] = {"connect4 analyze --json", "connect4 review --json"};
    for (size_t i = 0; i < LENGTH_OF(commands); i++) {
        const char *const out =
            run_fails(commands[i], "id,moves\ng1,414141\n7,4141414\ng3,48\n", 1, "off the board");
        assert_contains(out, ",\"id\":\"g1\"}\n");
        assert_contains(out, ",\"id\":7}\n");
        assert_contains(out, "7 columns\",\"id\":\"g3\"}\n");
        assert_int_equal(count_of(run_ok(commands[i], "414141\n"), "\"id\""), 0);
        const char *const alone = text_of("%s '{\"id\":3,\"moves\":\"414141\"}'", commands[i]);
        assert_int_equal(count_of(run_ok(alone, ""), "\"id\""), 0);
    }
}

TEST(puzzles_repeat_with_their_seed)
{
    const char *const command = "connect4 puzzle --json --theme defence --seed 7 --count";
    const char *const three = run_ok(text_of("%s 3", command), "");
    const char *const one = run_ok(text_of("%s 1", command), "");
    assert_int_equal(count_of(three, "],\"themes\":[\"defence\"],\"difficulty\":"), 3);
    assert_int_equal(count_of(three, one), 1);
    assert_contains(run_ok("connect4 puzzle --json --daily", ""), "\"solution\":[");
    run_ok("connect4 puzzle --json --theme defence --count 1000000 | head -n 1", "");
}

TEST(puzzle_refuses_bad_usage_with_the_cause)
{
    run_fails("connect4 puzzle --theme pin", "", 2, "zugzwang");
    run_fails("connect4 puzzle --json --count 0", "", 2, "--count");
    run_fails("connect4 puzzle --difficulty 3", "", 2, "400");
    run_fails("connect4 puzzle --daily --seed 1", "", 2, "the same for everyone");
    run_fails("connect4 puzzle fork", "", 2, "unexpected argument 'fork'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(analyze_gives_the_scores_of_solve),
        cmocka_unit_test(analyze_gives_threats_the_ending_and_the_plan),
        cmocka_unit_test(review_gives_accuracy_tags_and_reasons),
        cmocka_unit_test(analyze_and_review_repeat_an_id),
        cmocka_unit_test(puzzles_repeat_with_their_seed),
        cmocka_unit_test(puzzle_refuses_bad_usage_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
