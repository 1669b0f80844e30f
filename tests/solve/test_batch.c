/* Long batches: the order is kept on any number of threads, and resources that run out are errors.
 */
#include "support/test.h"

#include "support/boards.h"
#include "support/random.h"
#include "support/run.h"

#include <dropjump/connect4.h>

#include <stdio.h>

enum { LINES = 20000 }; /* over twice as many as are ever in hand */

#define SMALL "--columns 5 --rows 4 "

/* Writes the file "batch", with bad lines and long ones among the rest, and returns its answers. */
static const char *write_batch(void)
{
    FILE *const expected = fopen(scratch_path("answers"), "w");
    FILE *const batch = fopen(scratch_path("batch"), "w");
    require(expected && batch, "cannot write the batch");
    dj_solver *solver = NULL;
    assert_ok(dj_solver_new(5, 4, 1 << 20, &solver));
    uint64_t seed = 5;
    for (int line = 0; line < LINES; line++) {
        dj_board *const board = board_at_random(5, 4, line % 997 == 0 ? 1 : 13, &seed);
        char moves[DJ_MOVES_SIZE];
        int score = 0;
        assert_ok(dj_board_get_moves(board, moves, sizeof moves));
        assert_ok(dj_solver_score(solver, board, DJ_EXACT, &score));
        dj_board_free(board);
        const bool is_bad = random_below(&seed, 500) == 0;
        const int padding = line >= 1000 && line < 1060 ? 60000 : random_below(&seed, 150);
        fprintf(batch, "%s%s %*s\n", moves, is_bad ? "9" : "", padding, "x");
        if (is_bad)
            fprintf(expected, "%s9 error\n", moves);
        else
            fprintf(expected, "%s %d\n", moves, score);
    }
    dj_solver_free(solver);
    fclose(batch);
    fclose(expected);
    return file_text(scratch_path("answers"), NULL);
}

TEST(the_order_is_kept_however_the_work_is_shared)
{
    static const char *const commands[] = {"connect4 solve " SMALL "--threads 1 --input batch",
                                           "connect4 solve " SMALL
                                           "--threads 2 --memory 1 --input batch",
                                           "cat batch | connect4 solve " SMALL "--threads 9"};
    const char *const answers = write_batch();
    for (size_t i = 0; i < LENGTH_OF(commands); i++) {
        const run_result got = run(commands[i], "");
        require(strcmp(got.out, answers) == 0, "%s: wrong answers", commands[i]);
        assert_int_equal(count_of(got.err, "\n"), count_of(answers, " error"));
        assert_int_equal(got.status, 1);
    }
    const char *const cold =
        run("head -n 300 batch | connect4 solve " SMALL "--threads 3 --cold", "").out;
    assert_int_equal(count_of(cold, "\n"), 300);
    assert_memory_equal(cold, answers, strlen(cold));
}

TEST(a_slow_position_holds_its_place_while_the_window_fills_behind_it)
{
    assert_string_equal(
        run_fails("(echo start; yes 1212121 | head -n 20000) | "
                  "(connect4 solve --columns 16 --rows 7 --threads 2 --time-limit 0.2 > out; "
                  "status=$?; uniq -c out | tr -s ' '; exit $status)",
                  "", 1, "line 1: the time limit"),
        " 1 start unknown\n 20000 1212121 -53\n");
}

TEST(no_input_is_no_error)
{
    assert_string_equal(run_ok("connect4 solve", "\n# nothing\n"), "");
}

TEST(output_that_fails_stops_endless_work)
{
    run_fails("yes 445566 | connect4 solve > /dev/full", "", 1, "No space left");
    assert_string_equal(
        run_ok("yes 445566 2>/dev/null | (connect4 solve || echo failed >&2) | head -n 1", ""),
        "445566 18\n");
}

/* A sanitizer's own memory would swamp the limits. */
TEST(memory_that_cannot_be_had_is_an_error)
{
    if (SANITIZED)
        skip();
    assert_string_equal(run_ok("ulimit -s 256; connect4 solve 445566", ""), "445566 18\n");
    run_fails("ulimit -v 500000; connect4 solve --memory 1000 445566", "", 1, "--memory");
    assert_string_equal(run_ok("ulimit -v 200000; yes 445566 2>/dev/null | head -n 5000 | "
                               "connect4 solve --threads 256 | uniq",
                               ""),
                        "445566 18\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_is_kept_however_the_work_is_shared),
        cmocka_unit_test(a_slow_position_holds_its_place_while_the_window_fills_behind_it),
        cmocka_unit_test(no_input_is_no_error),
        cmocka_unit_test(output_that_fails_stops_endless_work),
        cmocka_unit_test(memory_that_cannot_be_had_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
