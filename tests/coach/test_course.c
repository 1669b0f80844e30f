/* The course's exercises, held to what each lesson says on a plain array; the trainer's defences;
 * and the progress that is kept. */
#include "plain.h"

#include "support/run.h"

#include <core/course.h>
#include <core/wording.h>

enum { COLUMNS = 7, ROWS = 6, DAY = 20000 };

static dj_solver *solver;

static dj_player waiter_of(const naive_board *board)
{
    return plain_turn(board) == DJ_X ? DJ_O : DJ_X;
}

/* --- What each lesson says of a right move. `next` is the board after it. --- */

static bool makes_four(const naive_board *next, int column)
{
    return naive_cell_wins(next, column, next->heights[column] - 1);
}

static bool allows_no_four(const naive_board *next, int column)
{
    (void)column;
    return !plain_can_win(next, plain_turn(next));
}

static bool allows_no_open_three(const naive_board *next, int column)
{
    for (column = 0; column < COLUMNS; column++) {
        naive_board then = *next;
        if (!naive_drop(&then, column) || plain_can_win(&then, plain_turn(&then)))
            continue;
        for (int end = 0; end + 4 < COLUMNS; end++) {
            const int row = then.heights[end];
            bool is_open = plain_urgent(&then, waiter_of(&then), end, row) &&
                           plain_urgent(&then, waiter_of(&then), end + 4, row);
            for (int i = 1; is_open && i < 4; i++)
                is_open = then.cells[end + i][row] == waiter_of(&then);
            if (is_open)
                return false;
        }
    }
    return true;
}

static bool forks(const naive_board *next, int column)
{
    int ready = 0;
    for (column = 0; column < COLUMNS; column++)
        ready += plain_urgent(next, waiter_of(next), column, next->heights[column]);
    return ready > 1;
}

static bool stacks(const naive_board *next, int column)
{
    for (column = 0; column < COLUMNS; column++)
        if (plain_urgent(next, waiter_of(next), column, next->heights[column]) &&
            plain_threat(next, waiter_of(next), column, next->heights[column] + 1))
            return true;
    return false;
}

static int open_fours(const naive_board *board, int column, dj_player opponent)
{
    static const int steps[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int open = 0;
    for (int line = 0; line < 16; line++) {
        bool is_open = true;
        for (int i = -(line % 4); i < 4 - line % 4; i++) {
            const int x = column + i * steps[line / 4][0];
            const int y = board->heights[column] + i * steps[line / 4][1];
            is_open &=
                x >= 0 && x < COLUMNS && y >= 0 && y < ROWS && board->cells[x][y] != opponent;
        }
        open += is_open;
    }
    return open;
}

static bool has_most_fours(const naive_board *next, int column)
{
    naive_board board = *next;
    naive_undo(&board, column);
    for (int other = 0; other < COLUMNS; other++)
        if (open_fours(&board, other, plain_turn(next)) >
            open_fours(&board, column, plain_turn(next)))
            return false;
    return true;
}

static bool waits(const naive_board *next, int column)
{
    naive_board board = *next;
    naive_undo(&board, column);
    return !plain_threat(&board, DJ_X, column, next->heights[column]) &&
           !plain_threat(&board, DJ_O, column, next->heights[column]);
}

static bool threatens_on_own_row(const naive_board *next, int column)
{
    for (column = 0; column < COLUMNS; column++)
        for (int row = waiter_of(next) == DJ_O; row < ROWS; row += 2)
            if (plain_threat(next, waiter_of(next), column, row))
                return true;
    return false;
}

static bool leaves_columns_even(const naive_board *next, int column)
{
    for (column = 0; column < COLUMNS; column++)
        if (next->heights[column] % 2 != 0)
            return false;
    return true;
}

static bool (*const says[DJI_TOPICS])(const naive_board *next, int column) = {
    makes_four, allows_no_four, allows_no_four, allows_no_open_three, forks,
    stacks,     has_most_fours, waits,          threatens_on_own_row, leaves_columns_even};

/* --- Drills --- */

typedef struct attempt {
    dji_drill drill;
    dji_exercise exercise;
    dji_feedback feedback;
} attempt;

static attempt begun(dji_drill drill)
{
    attempt at = {.drill = drill};
    assert_ok(dji_drill_begin(solver, &at.drill, &(dji_budget){0}, &at.exercise));
    return at;
}

static attempt tried(attempt at, int column)
{
    assert_ok(
        dji_drill_try(solver, &at.drill, &at.exercise, column, &(dji_budget){0}, &at.feedback));
    return at;
}

/* The caller frees it. */
static dj_board *board_of(const attempt *at)
{
    dj_board *const board = board_after(COLUMNS, ROWS, "");
    *board = at->exercise.board;
    return board;
}

/* Tries every column, of which exactly those with the best outcome must be right. Returns those. */
static uint32_t check_answers(const attempt *at, int least_outcome)
{
    dj_board *const board = board_of(at);
    int scores[COLUMNS];
    int best = -1;
    uint32_t right = 0;
    assert_ok(dj_solver_score_columns(solver, board, DJ_WEAK, scores, COLUMNS));
    for (int column = 0; column < COLUMNS; column++)
        if (scores[column] != DJ_NO_SCORE && sign_of(scores[column]) > best)
            best = sign_of(scores[column]);
    assert_true(best >= least_outcome);
    for (int column = 0; column < COLUMNS; column++) {
        if (scores[column] == DJ_NO_SCORE)
            continue;
        const attempt after = tried(*at, column);
        const bool is_right = after.feedback.answer != DJI_ANSWER_WRONG;
        assert_int_equal(is_right, sign_of(scores[column]) == best);
        assert_int_equal(after.exercise.helped, !is_right);
        right |= (uint32_t)is_right << column;
    }
    assert_int_equal(right, at->drill.answers);
    dj_board_free(board);
    return right;
}

static void check_exercise(attempt at)
{
    const dji_topic topic = at.drill.topic;
    const dji_teaching *const teaching = dji_teaching_of(topic);
    const uint32_t right = check_answers(&at, teaching->is_played_on || teaching->is_ending);
    dj_board *const board = board_of(&at);
    int wrong = 0;
    for (int column = 0; column < COLUMNS; column++) {
        naive_board next = naive_from(board);
        if (!naive_drop(&next, column))
            continue;
        wrong += !(right >> column & 1);
        require(says[topic](&next, column) == (right >> column & 1), "%s: column %d of %s",
                teaching->name, column + 1, dji_moves_text(&at.drill.start).text);
    }
    assert_true(wrong > 0);

    const dj_result win = dj_board_turn(board) == DJ_X ? DJ_X_WINS : DJ_O_WINS;
    while (!dji_exercise_is_done(&at.exercise))
        at = tried(at, -1);
    *board = at.exercise.board;
    assert_int_equal(dj_board_result(board), teaching->is_played_on ? win : DJ_PLAYING);
    dj_board_free(board);
}

TEST(each_exercise_is_of_its_lesson_and_accepts_every_right_answer)
{
    for (dji_topic topic = 0; topic < DJI_TOPICS; topic++) {
        const char *seen = " ";
        int repeats = 0;
        dji_drill drill = {.topic = topic, .seed = 1};
        for (int i = 0; i < full_or_brief(8, 2); i++, dji_drill_advance(&drill)) {
            const attempt at = begun(drill);
            check_exercise(at);
            repeats += strstr(seen, text_of(" %s ", dji_moves_text(&at.drill.start).text)) != NULL;
            seen = text_of("%s%s ", seen, dji_moves_text(&at.drill.start).text);
        }
        assert_in_range(repeats, 0, 1);
    }
}

static dji_drill line_of(int moves, uint64_t seed)
{
    return (dji_drill){.topic = DJI_TOPICS, .moves = moves, .seed = seed};
}

TEST(the_trainer_accepts_every_winning_move_and_holds_out)
{
    for (uint64_t seed = 0; seed < (uint64_t)full_or_brief(6, 1); seed++) {
        attempt at = begun(line_of(DJI_DEEPEST, seed));
        uint64_t dice = seed;
        while (!dji_exercise_is_done(&at.exercise)) {
            const uint32_t right = seed < 2 ? check_answers(&at, 1) : at.drill.answers;
            assert_true(right >> at.exercise.solution.columns[at.exercise.step] & 1);
            int column = 0;
            do
                column = dji_roll_below(&dice, COLUMNS);
            while (!(right >> column & 1));
            at = tried(at, column);
        }
        dj_board *const board = board_of(&at);
        assert_int_equal(dj_board_result(board), DJ_X_WINS);
        assert_true(dj_board_move_count(board) > 20);
        dj_board_free(board);
    }
}

TEST(the_defences_vary_and_the_most_stubborn_is_the_most_common)
{
    int replies[COLUMNS] = {0};
    for (uint64_t seed = 0; seed < 200; seed++)
        replies[tried(begun(line_of(3, seed)), 3).exercise.solution.columns[1]]++;
    for (int column = 0; column < COLUMNS; column++)
        assert_in_range(replies[column], 1, column == 3 ? 100 : replies[3] - 1);
}

TEST(the_simplest_win_is_recommended)
{
    dji_drill drill = line_of(1, 0);
    assert_true(dji_opening_read("4455", &drill.start,
                                 &(dji_refusal){0})); /* columns 3 and 6 make an open three */
    assert_contains(tried(begun(drill), -1).feedback.text.text, "The move is column 3.");
    assert_true(dji_opening_read("47", &drill.start, &(dji_refusal){0}));
    assert_contains(tried(begun(drill), 0).feedback.text.text, "That wins too, but column 3");
    assert_true(dji_opening_read("14", &drill.start, &(dji_refusal){0})); /* X has no win to keep */
    assert_int_equal(begun(drill).drill.start.move_count, 0);
}

/* --- Progress --- */

TEST(a_miss_comes_back_at_longer_gaps_until_it_is_known)
{
    static const int gaps[] = {0, 1, 3, 7, 21};
    dji_learning learning = {0};
    dj_board *const missed = board_after(COLUMNS, ROWS, "4265");
    dj_board *const transposed = board_after(COLUMNS, ROWS, "6245");
    int day = DAY;
    dji_learning_add_answer(&learning, missed, false, day);
    for (size_t i = 0; i < LENGTH_OF(gaps); i++) {
        day += gaps[i];
        dji_learning_add_answer(&learning, missed, true, day - 1); /* too soon to count */
        assert_null(dji_due_miss(&learning, day - 1, 0));
        assert_string_equal(dji_moves_text(&dji_due_miss(&learning, day, 0)->position).text,
                            "4265");
        dji_learning_add_answer(&learning, transposed, true, day);
    }
    assert_int_equal(learning.miss_count, 0);
    dj_board_free(missed);
    dj_board_free(transposed);
}

TEST(a_full_list_of_misses_drops_the_one_that_is_known_best)
{
    dji_learning learning = {.miss_count = DJI_MOST_MISSES};
    dj_board *const board = board_after(COLUMNS, ROWS, "44");
    learning.misses[7].rights = 2;
    dji_learning_add_answer(&learning, board, false, DAY);
    assert_int_equal(learning.miss_count, DJI_MOST_MISSES);
    assert_string_equal(dji_moves_text(&learning.misses[7].position).text, "44");
    dj_board_free(board);
}

TEST(version_1_opens_whole_and_faults_are_refused_at_their_line)
{
    static const char *const faults[][2] = {
        {"dropjump learning 2\nend\n", "line 1: the record of learning is of version 2"},
        {"dropjump learning 1\nsolved spoon 1\nend\n", "line 2: there is no lesson \"spoon\""},
        {"dropjump learning 1\nkept 22\nend\n", "line 2: kept must be from 0 to 21"},
        {"dropjump learning 1\nmissed 4 0 1\nend\n", "line 2: \"4\" is not a position with X"},
        {"dropjump learning 1\nmissed 44 5 1\nend\n", "line 2: the right answers must be"},
        {"dropjump learning 1\nkept 3\n", "line "}};
    size_t size = 0;
    const char *const sample = file_text(LEARNING "/version-1.txt", &size);
    dji_learning learning;
    dji_refusal why;
    assert_true(dji_learning_read(sample, size, &learning, &why));
    for (size_t i = 0; i < LENGTH_OF(faults); i++) {
        assert_false(dji_learning_read(faults[i][0], strlen(faults[i][0]), &learning, &why));
        assert_contains(why.text, faults[i][1]);
    }
    assert_int_equal(dji_topic_to_do(&learning, DJI_TOPIC_FOUR), DJI_TOPIC_UNDER_THREAT);
    assert_int_equal(dji_next_depth(&learning), 5);
    assert_contains(dji_learning_text(&learning, DJI_TOPICS, 20818).text, "safe for 2 moves");
    assert_contains(dji_learning_text(&learning, DJI_TOPICS, 20818).text, "1 today, 1 later");
    dji_text text = {0};
    dji_learning_write(&learning, &text);
    assert_string_equal(dji_string_of(&text), sample);
    dji_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_exercise_is_of_its_lesson_and_accepts_every_right_answer),
        cmocka_unit_test(the_trainer_accepts_every_winning_move_and_holds_out),
        cmocka_unit_test(the_defences_vary_and_the_most_stubborn_is_the_most_common),
        cmocka_unit_test(the_simplest_win_is_recommended),
        cmocka_unit_test(a_miss_comes_back_at_longer_gaps_until_it_is_known),
        cmocka_unit_test(a_full_list_of_misses_drops_the_one_that_is_known_best),
        cmocka_unit_test(version_1_opens_whole_and_faults_are_refused_at_their_line),
    };
    if (dj_solver_new(COLUMNS, ROWS, DJ_DEFAULT_MEMORY, &solver) != DJ_OK)
        return 1;
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    dj_solver_free(solver);
    return failures;
}
