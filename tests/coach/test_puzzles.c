/* Puzzles, and a player's progress in them. */
#include "plain.h"

#include "support/run.h"

#include <core/puzzle.h>
#include <core/wording.h>

static dji_puzzle puzzle_of(dj_solver *solver, dji_theme theme, int difficulty, uint64_t *seed)
{
    dji_puzzle puzzle;
    assert_ok(dji_find_puzzle(solver, theme, difficulty, seed, &(dji_budget){0}, &puzzle));
    return puzzle;
}

/* The columns that have at least some outcome. The solver has tests of its own. */
static uint32_t columns_with(dj_solver *solver, dj_board *board, int outcome)
{
    uint32_t columns = 0;
    for (int column = 0; column < dj_board_columns(board); column++) {
        int reply = 0;
        if (dj_board_drop(board, column) != DJ_OK)
            continue;
        assert_ok(dj_solver_score(solver, board, DJ_WEAK, &reply));
        columns |= (uint32_t)(-reply >= outcome) << column;
        dj_board_undo(board);
    }
    return columns;
}

static unsigned true_themes(dj_board *board, const dji_moves *solution)
{
    naive_board plain = naive_from(board);
    const dj_player winner = plain_turn(&plain);
    naive_drop(&plain, solution->columns[0]);
    const unsigned quiet = plain_can_win(&plain, winner) ? 0 : 1U << DJI_THEME_QUIET;
    for (int i = 1; i < solution->length - 2; i++)
        plain = plain_after(&plain, solution->columns[i]);
    const dji_ending trap = plain_trap(&plain, &(plain_cells){0});
    return quiet | (unsigned)(trap == DJI_ENDING_FORK) << DJI_THEME_FORK |
           (unsigned)(trap == DJI_ENDING_STACK) << DJI_THEME_STACK |
           (unsigned)(trap == DJI_ENDING_ZUGZWANG) << DJI_THEME_ZUGZWANG;
}

static int count_safe_columns(const dj_board *board)
{
    int safe = 0;
    for (int column = 0; column < DJ_STANDARD_COLUMNS; column++) {
        naive_board next = naive_from(board);
        safe += naive_drop(&next, column) && !plain_can_win(&next, plain_turn(&next));
    }
    return safe;
}

/* Tries every wrong column at every turn, and then the right one. */
static void solve(dj_solver *solver, dji_exercise exercise, dj_board *board)
{
    while (!dji_exercise_is_done(&exercise)) {
        const int right = exercise.solution.columns[exercise.step];
        *board = exercise.board;
        assert_int_equal(columns_with(solver, board, exercise.least), 1U << right);
        dji_feedback feedback;
        for (int column = 0; column < DJ_STANDARD_COLUMNS; column++) {
            dji_exercise tried = exercise;
            if (column == right ||
                dji_exercise_try(solver, &tried, column, &(dji_budget){0}, &feedback) != DJ_OK)
                continue;
            assert_int_equal(feedback.answer, DJI_ANSWER_WRONG);
            assert_int_not_equal(feedback.reason.ending, DJI_ENDING_UNKNOWN);
            assert_true(tried.helped && tried.step == exercise.step);
        }
        assert_ok(dji_exercise_try(solver, &exercise, right, &(dji_budget){0}, &feedback));
        assert_false(exercise.helped);
    }
    *board = exercise.board;
    assert_int_equal(dj_board_result(board) != DJ_PLAYING, exercise.least);
}

TEST(exactly_one_move_is_right_at_every_turn_and_the_themes_are_true)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    dj_board *const board = board_after(7, 6, "");
    uint64_t seed = 1;
    for (int i = 0; i < 3 * DJI_THEME_ANY; i++) {
        const dji_theme theme = (dji_theme)(i % DJI_THEME_ANY);
        const dji_puzzle puzzle =
            puzzle_of(solver, theme, theme == DJI_THEME_FORK ? 700 : 900 + 30 * i, &seed);
        *board = puzzle.exercise.board;
        assert_true(puzzle.themes >> theme & 1);
        const unsigned opening = (unsigned)(dj_board_move_count(board) < 12) << DJI_THEME_OPENING;
        assert_int_equal(puzzle.themes,
                         opening |
                             (puzzle.exercise.least ? true_themes(board, &puzzle.exercise.solution)
                                                    : 1U << DJI_THEME_DEFENCE));
        assert_true(count_safe_columns(board) >= 3);
        solve(solver, puzzle.exercise, board);
    }
    dj_board_free(board);
    dj_solver_free(solver);
}

/* The position is pinned, so that this fails on a machine where the puzzle is another. */
TEST(a_seed_gives_one_puzzle_whatever_the_solver_knows)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    dj_board *const board = board_after(7, 6, "");
    assert_int_equal(dji_day_of(1798243199), 20812);
    assert_int_equal(dji_day_of(1798243200), 20813);
    for (int round = 0; round < 2; round++) {
        uint64_t seed = dji_daily_seed(20812);
        const dji_puzzle puzzle = puzzle_of(solver, DJI_THEME_ANY, DJI_DAILY_DIFFICULTY, &seed);
        *board = puzzle.exercise.board;
        assert_string_equal(dji_moves_text(board).text, "17452352244");
        assert_ok(dj_solver_set_book(solver, NULL));
    }

    uint64_t seed = 1;
    dji_puzzle puzzle;
    assert_status(dji_find_puzzle(solver, DJI_THEME_FORK, DJI_HARDEST, &seed,
                                  &(dji_budget){.nodes = 10}, &puzzle),
                  DJ_TIMED_OUT);
    assert_int_equal(seed, 1);
    dj_board_free(board);
    dj_solver_free(solver);
}

/* A player who solves just the puzzles below some difficulty. */
static int rating_reached(dj_solver *solver, int skill)
{
    dji_puzzle_progress progress = dji_puzzle_progress_new();
    uint64_t seed = 1;
    while (progress.tried < 15) {
        dji_puzzle puzzle = puzzle_of(solver, DJI_THEME_DEFENCE, progress.rating, &seed);
        assert_true(abs(puzzle.difficulty - progress.rating) <= 200);
        puzzle.exercise.step = puzzle.exercise.solution.length;
        puzzle.exercise.helped = puzzle.difficulty >= skill;
        dji_puzzle_progress_add(&progress, &puzzle);
    }
    return progress.rating;
}

TEST(the_difficulty_follows_the_results)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    assert_in_range(rating_reached(solver, 550), 400, 650);
    assert_in_range(rating_reached(solver, 1150), 1050, 1250);
    dj_solver_free(solver);
}

TEST(a_streak_ends_with_help_but_not_with_a_skip)
{
    dji_puzzle_progress progress = dji_puzzle_progress_new();
    dji_puzzle puzzle = {.exercise = {.solution = {.length = 3}, .step = 3}, .difficulty = 700};
    dji_puzzle_progress_add(&progress, &puzzle);
    puzzle.exercise.step = 0;
    dji_puzzle_progress_add(&progress, &puzzle);
    assert_string_equal(dji_puzzle_progress_text(&progress).text,
                        "Rating 760 (+60). Solved 1 of 1; 1 in a row, and 1 at best.");
    puzzle.exercise.helped = true;
    dji_puzzle_progress_add(&progress, &puzzle);
    assert_string_equal(dji_puzzle_progress_text(&progress).text,
                        "Rating 692 (-68). Solved 1 of 2; 0 in a row, and 1 at best.");
}

static bool reads(const char *text, dji_puzzle_progress *progress, dji_refusal *why)
{
    return dji_puzzle_progress_read(text, strlen(text), progress, why);
}

TEST(progress_of_version_1_opens_whole)
{
    const char *const sample = file_text(PROGRESS "/version-1.txt", NULL);
    const dji_puzzle_progress expected = {840, 4, 3, 1, 2, 20812, 0};
    dji_puzzle_progress progress;
    dji_refusal why;
    assert_true(reads(sample, &progress, &why));
    assert_memory_equal(&progress, &expected, sizeof expected);
    assert_string_equal(dji_puzzle_progress_write(&progress).text, sample);
    assert_true(reads("\xEF\xBB\xBF"
                      "dropjump puzzles 1\r\n\r\n rating\t840 \r\ntried 4\r\nsolved 3\r\n"
                      "streak 1\r\nbest-streak 2\r\ndaily 20812\r\nend",
                      &progress, &why));
    assert_memory_equal(&progress, &expected, sizeof expected);
    for (size_t size = 0; size < strlen(sample) - 1; size++)
        assert_false(dji_puzzle_progress_read(sample, size, &progress, &why));
    assert_memory_equal(&progress, &expected, sizeof expected);
}

TEST(damaged_progress_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"dropjump puzzles 1\nrating 8", "line 2: the record of puzzles is cut short"},
        {"dropjump save 1\n", "line 1: this is not a record of puzzles"},
        {"dropjump puzzles 2\n", "is of version 2, newer"},
        {"dropjump puzzles 1\nrating 9999\n", "line 2: rating must be from 400 to 1900"},
        {"dropjump puzzles 1\nrating 800\nsolved 1\n", "line 3: \"tried\" should come here"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        dji_refusal why;
        assert_false(reads(cases[i][0], &(dji_puzzle_progress){0}, &why));
        assert_contains(why.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exactly_one_move_is_right_at_every_turn_and_the_themes_are_true),
        cmocka_unit_test(a_seed_gives_one_puzzle_whatever_the_solver_knows),
        cmocka_unit_test(the_difficulty_follows_the_results),
        cmocka_unit_test(a_streak_ends_with_help_but_not_with_a_skip),
        cmocka_unit_test(progress_of_version_1_opens_whole),
        cmocka_unit_test(damaged_progress_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
