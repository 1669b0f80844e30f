/* What `connect4 solve` prints for a position, under each of its options. */
#include "support/test.h"

#include "support/boards.h"
#include "support/naive.h"
#include "support/run.h"

#include <dropjump/connect4.h>

#define LATE "2252576253462244111563365343671351441"
#define WON "1212121"
#define ENDLESS "--columns 16 --rows 7 "

typedef struct expectation {
    const char *input;
    const char *score;
    const char *weak;
    const char *each_move;
} expectation;

static void expect_naive_answers(const dj_board *board, expectation *all)
{
    char moves[DJ_MOVES_SIZE];
    assert_ok(dj_board_get_moves(board, moves, sizeof moves));
    naive_board game = naive_from(board);
    const int score = naive_score(&game);
    all->input = text_of("%s%s\n", all->input, moves);
    all->score = text_of("%s%s %d\n", all->score, moves, score);
    all->weak = text_of("%s%s %d\n", all->weak, moves, (score > 0) - (score < 0));
    const char *line = moves;
    for (int column = 0; column < game.columns; column++) {
        const bool playable = naive_drop(&game, column);
        line = text_of("%s %d", line, playable ? -naive_score(&game) : -1000);
        if (playable)
            naive_undo(&game, column);
    }
    all->each_move = text_of("%s%s\n", all->each_move, line);
}

TEST(scores_agree_with_a_naive_search)
{
    static const int sizes[][2] = {{7, 6}, {5, 4}, {10, 4}};
    uint64_t seed = 3;
    for (size_t i = 0; i < LENGTH_OF(sizes); i++) {
        const int columns = sizes[i][0];
        const int rows = sizes[i][1];
        expectation all = {"", "", "", ""};
        for (int game = 0; game < 20; game++) {
            dj_board *const board = board_at_random(columns, rows, columns * rows - 7, &seed);
            expect_naive_answers(board, &all);
            dj_board_free(board);
        }
        const char *const solve = text_of("connect4 solve --columns %d --rows %d", columns, rows);
        assert_string_equal(run_ok(solve, all.input), all.score);
        assert_string_equal(run_ok(text_of("%s -w", solve), all.score), all.weak);
        assert_string_equal(run_ok(text_of("%s -a", solve), all.each_move), all.each_move);
    }
}

TEST(a_finished_game_has_a_score_and_no_moves)
{
    assert_string_equal(run_ok("connect4 solve " WON, ""), WON " -18\n");
    assert_string_equal(run_ok("connect4 solve -aw " WON, ""),
                        WON " -1000 -1000 -1000 -1000 -1000 -1000 -1000\n");
    assert_string_equal(run_ok("connect4 solve -a --json --columns 4 " WON, ""),
                        "{\"position\":\"" WON "\",\"score\":-9,\"outcome\":\"loss\",\"best\":[],"
                        "\"scores\":[null,null,null,null],\"columns\":4,\"rows\":6}\n");
}

TEST(json_has_the_outcome_and_the_best_columns)
{
    assert_string_equal(
        run_ok("connect4 solve --json 445566", ""),
        "{\"position\":\"445566\",\"score\":18,\"outcome\":\"win\",\"best\":[3,7]}\n");
    assert_string_equal(run_ok("connect4 solve --json -a " LATE, ""),
                        "{\"position\":\"" LATE "\",\"score\":-1,\"outcome\":\"loss\",\"best\":[6],"
                        "\"scores\":[null,null,null,null,null,-1,-2]}\n");
    assert_contains(run_ok("connect4 solve --json --stats --columns 4 --rows 4 start", ""),
                    "\"score\":0,\"outcome\":\"draw\",\"best\":[1,2,3,4],\"nodes\":");
    assert_string_equal(run_fails("connect4 solve --json", "4\xFF\\\n", 1, "line 1"),
                        "{\"position\":\"4?\\\\\",\"error\":"
                        "\"move 2 ('?'): that is not a column\"}\n");
}

TEST(json_is_never_read_back_on_another_board)
{
    const char *const json = run_ok("connect4 solve --columns 6 --rows 4 --json start", "");
    assert_contains(json, ",\"columns\":6,\"rows\":4}");
    assert_string_equal(run_ok("connect4 solve --columns 6 --rows 4", json), "start -1\n");
    assert_string_equal(run_fails("connect4 solve", json, 1, "--columns"), "kaggle error\n");
    run_fails("connect4 convert --to grid --columns 6", json, 1, "--rows");
    assert_contains(run("connect4 solve --json --rows 4 9", "").out, "\"columns\":7,\"rows\":4}");
}

TEST(strict_takes_each_line_for_one_whole_position)
{
    assert_string_equal(run_ok("connect4 solve --strict --format moves0", "3, 3\r\n\n[3]\n3 3"),
                        "44 1\nstart 1\n4 -1\n44 1\n");
    assert_string_equal(run_fails("connect4 solve --strict", "4453 -2\n", 1, "'-2' follows"),
                        "4453,-2 error\n");
    assert_string_equal(run_ok("iconv -t UTF-16 | connect4 convert --strict --to moves", "7 2\r\n"),
                        "72\n");
}

TEST(any_format_is_answered_as_moves)
{
    assert_string_equal(run_ok("for to in cells grid kaggle uci; do "
                               "connect4 convert --to $to 1212121; done | connect4 solve",
                               ""),
                        WON " -18\n" WON " -18\n" WON " -18\n" WON " -18\n");
    assert_string_equal(run_ok("connect4 solve --format moves0 0101010", ""), WON " -18\n");
}

TEST(a_bad_position_keeps_its_line_and_the_rest_are_solved)
{
    assert_string_equal(
        run_fails("connect4 solve", WON "\r\n\r\n448 3\r\n445566\r\n", 1, "line 3: move 3 ('8')"),
        WON " -18\n448 error\n445566 18\n");
    assert_string_equal(run_fails("connect4 solve", WON "\n4444444 1\n", 1,
                                  "line 2: move 7 ('4'): the column is full"),
                        WON " -18\n4444444 error\n");
}

TEST(a_position_that_runs_out_of_time_is_unknown)
{
    const char *const out =
        run_fails("connect4 solve --time-limit 0.02 " ENDLESS "start " WON, "", 1, "time limit");
    assert_string_equal(out, "start unknown\n" WON " -53\n");
    assert_contains(run("connect4 solve --json --time-limit 0.02 " ENDLESS "start", "").out,
                    "{\"position\":\"start\",\"outcome\":\"unknown\",\"error\":");
}

static int member_of(const char *json, const char *name)
{
    const char *const key = text_of("\"%s\":", name);
    assert_contains(json, key);
    return (int)strtol(strstr(json, key) + strlen(key), NULL, 10);
}

/* Without the book the empty board, whose score is 1, takes far longer than the limit. */
TEST(a_position_that_runs_out_of_time_has_bounds)
{
    static const char *const styles[] = {"", "--each-move", "--weak", "--weak --each-move"};
    for (size_t i = 0; i < LENGTH_OF(styles); i++) {
        const run_result got = run(
            text_of("connect4 solve --json --no-book --time-limit 0.02 %s start", styles[i]), "");
        const int lower = member_of(got.out, "lower");
        const int upper = member_of(got.out, "upper");
        const int most = strstr(styles[i], "weak") ? 1 : 21;
        assert_true(-most <= lower && lower <= 1 && 1 <= upper && upper <= most);
        assert_contains(got.err, text_of("the score is between %d and %d\n", lower, upper));
    }
    /* The first column wins at once, and no other can be settled. */
    const run_result won = run("connect4 solve --json -a --time-limit 0.02 " ENDLESS "181818", "");
    assert_contains(won.out, "\"lower\":53,\"upper\":53");
    assert_contains(won.err, "the score is 53, but");
}

/* Solves one position twice, and returns how many fewer nodes it took the second time. */
static long nodes_saved(const char *options)
{
    const char *at = run_ok(
        text_of("connect4 solve --stats --threads 1 --columns 5 --rows 4 %s start start", options),
        "");
    long nodes[2];
    for (int i = 0; i < 2; i++) {
        char *end = NULL;
        assert_memory_equal(at, "start 0 ", strlen("start 0 "));
        nodes[i] = strtol(at + strlen("start 0 "), &end, 10);
        assert_int_equal(*end, ' ');
        assert_true(strtol(end, &end, 10) >= 0);
        assert_int_equal(*end, '\n');
        at = end + 1;
    }
    return nodes[0] - nodes[1];
}

TEST(cold_forgets_between_positions)
{
    assert_true(nodes_saved("") > 0);
    assert_int_equal(nodes_saved("--cold"), 0);
}

TEST(a_book_is_used_if_it_fits)
{
    run_ok("connect4 book build --columns 5 --rows 4 --plies 1 --scores scores small.book", "");
    assert_contains(run_ok("connect4 solve --stats --columns 5 --rows 4 --book small.book 3", ""),
                    "3 0 0 ");
    run_fails("connect4 solve --book small.book 445566", "", 1,
              "5 columns and 4 rows, not 7 and 6");
    run_fails("connect4 solve --book scores 445566", "", 1, "not an opening book");
    run_fails("connect4 solve --book small.book --no-book 4", "", 2, "cannot be combined");
}

TEST(bad_options_are_refused)
{
    static const char *const mistakes[] = {
        "--threads 0",      "--threads 257",    "--memory 0",
        "--memory 1G",      "--time-limit 0",   "--time-limit -1",
        "--time-limit nan", "--time-limit 1,5", "--time-limit 99999999999999999999"};
    for (size_t i = 0; i < LENGTH_OF(mistakes); i++)
        run_fails(text_of("connect4 solve %s 4", mistakes[i]), "", 2, strchr(mistakes[i], ' ') + 1);
    run_fails("connect4 solve --col 4", "", 2, "could be --cold or --columns");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_agree_with_a_naive_search),
        cmocka_unit_test(a_finished_game_has_a_score_and_no_moves),
        cmocka_unit_test(json_has_the_outcome_and_the_best_columns),
        cmocka_unit_test(json_is_never_read_back_on_another_board),
        cmocka_unit_test(strict_takes_each_line_for_one_whole_position),
        cmocka_unit_test(any_format_is_answered_as_moves),
        cmocka_unit_test(a_bad_position_keeps_its_line_and_the_rest_are_solved),
        cmocka_unit_test(a_position_that_runs_out_of_time_is_unknown),
        cmocka_unit_test(a_position_that_runs_out_of_time_has_bounds),
        cmocka_unit_test(cold_forgets_between_positions),
        cmocka_unit_test(a_book_is_used_if_it_fits),
        cmocka_unit_test(bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
