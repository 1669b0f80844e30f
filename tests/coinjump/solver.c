/* The solver: known answers, long rows, its limit and its watcher. */
#include "naive_row.h"
#include "rows.h"
#include "support/random.h"
#include "support/run.h"
#include "support/test.h"

static dj_row *start_of(int tails, int heads, int gaps, dj_jump_rule rule)
{
    dj_row *row = NULL;

    assert_ok(dj_row_new(tails, heads, gaps, rule, &row));
    return row;
}

static int next_number(char **line)
{
    const char *field = strsep(line, "\t");

    return strcmp(field, "unsolvable") == 0 ? UNSOLVABLE : (int)strtol(field, NULL, 10);
}

static dj_jump_rule next_rule(char **line)
{
    return strcmp(strsep(line, "\t"), "any") == 0 ? DJ_JUMP_ANY : DJ_JUMP_OPPOSITE;
}

static dj_row *read_row(char **line)
{
    const char *text = strsep(line, "\t");

    return row_of(text, next_rule(line));
}

static dj_row *read_start(char **line)
{
    const int tails = next_number(line);
    const int heads = next_number(line);
    const int gaps = next_number(line);

    return start_of(tails, heads, gaps, next_rule(line));
}

static int check_cases(const char *path, dj_row *(*read)(char **line))
{
    dj_row_solver *solver = new_solver();
    char *rest = file_text(path, NULL);
    int cases = 0;

    for (strsep(&rest, "\n"); rest != NULL && *rest != '\0'; cases++) {
        char *line = strsep(&rest, "\n");
        dj_row *row = read(&line);
        assert_solves(solver, row, next_number(&line));
        dj_row_free(row);
    }
    dj_row_solver_free(solver);
    return cases;
}

TEST(known_answers)
{
    assert_int_equal(check_cases(TEST_DATA "/coinjump-rows.tsv", read_row), 400);
    assert_int_equal(check_cases(TEST_DATA "/coinjump-starts.tsv", read_start), 216);
}

/* Under the classic rule, each coin slides once for each gap. */
TEST(large_starts_take_mn_plus_m_plus_n_for_each_gap)
{
    static const int starts[][3] = {{1000, 1000, 1}, {1, 1999, 1}, {700, 3, 1},
                                    {100, 80, 7},    {3, 200, 2},  {1, 1, 1999}};
    dj_row_solver *solver = new_solver();

    for (size_t i = 0; i < LENGTH_OF(starts); i++) {
        const int m = starts[i][0];
        const int n = starts[i][1];
        const int gaps = starts[i][2];
        const bool rules_agree = gaps == 1 || m + n == 2;
        dj_row *row = start_of(m, n, gaps, rules_agree ? DJ_JUMP_ANY : DJ_JUMP_OPPOSITE);
        assert_solves(solver, row, m * n + (m + n) * gaps);
        dj_row_free(row);
    }
    dj_row_solver_free(solver);
}

/* Checks that a row's length is one more than the least after any move. Then makes a random move,
 * mostly one that keeps the row alive, and returns whether there was one. */
static bool check_and_wander(dj_row_solver *solver, dj_row *row, uint64_t *seed)
{
    const bool careless = random_below(seed, 300) == 0;
    int best = dj_row_distance(row) == 0 ? 0 : UNSOLVABLE;
    int chosen = -1;
    int candidates = 0;

    for (int from = 0; from < dj_row_length(row); from++) {
        const int to = dj_row_destination(row, from);
        if (dj_row_move(row, from, to) != DJ_OK)
            continue;
        const int rest = shortest(solver, row);
        assert_ok(dj_row_undo(row, from, to));
        if (rest != UNSOLVABLE && (best == UNSOLVABLE || rest + 1 < best))
            best = rest + 1;
        if ((rest != UNSOLVABLE || careless) && random_below(seed, ++candidates) == 0)
            chosen = from;
    }
    require(shortest(solver, row) == best, "%s should take %d", dj_row_cells(row), best);
    return dj_row_move(row, chosen, dj_row_destination(row, chosen)) == DJ_OK;
}

TEST(the_formula_follows_from_itself_on_long_rows)
{
    dj_row_solver *solver = new_solver();
    uint64_t seed = 2;
    int moves = 0;

    for (int game = 0; game < 100; game++) {
        const int tails = 1 + random_below(&seed, 50);
        const int heads = 1 + random_below(&seed, 50);
        dj_row *row = start_of(tails, heads, 1, game % 2 == 0 ? DJ_JUMP_ANY : DJ_JUMP_OPPOSITE);
        while (check_and_wander(solver, row, &seed))
            moves++;
        dj_row_free(row);
    }
    assert_true(moves > 20000);
    dj_row_solver_free(solver);
}

TEST(finished_coins_cost_nothing)
{
    char text[DJ_MAX_ROW_LENGTH + 1] = "";
    dj_row_solver *solver = new_solver();

    memset(text, 'O', 1000);
    memset(text + 1000, 'X', 1001);
    memcpy(text + 1003, "__OOO", sizeof "__OOO" - 1);
    dj_row *row = row_of(text, DJ_JUMP_ANY);
    dj_row_solver_limit(solver, 300);
    assert_solves(solver, row, 18);
    dj_row_free(row);
    dj_row_solver_free(solver);
}

static bool never_called(void *context, int from, int to)
{
    fail_msg("%p was given the move %d %d", context, from, to);
    return false;
}

TEST(past_the_limit_it_does_not_guess)
{
    dj_row_solver *solver = new_solver();
    dj_row *row = start_of(6, 6, 3, DJ_JUMP_ANY);
    int moves = -7;

    dj_row_solver_limit(solver, 1000);
    assert_status(dj_row_solver_length(solver, row, &moves), DJ_SEARCH_LIMIT);
    assert_status(dj_row_solver_hint(solver, row, &moves, &moves, &moves), DJ_SEARCH_LIMIT);
    assert_status(dj_row_solver_solve(solver, row, never_called, NULL), DJ_SEARCH_LIMIT);
    assert_int_equal(moves, -7);
    assert_ok(dj_row_solver_check(solver, row));

    dj_row_solver_limit(solver, DJ_DEFAULT_STATE_LIMIT);
    assert_solves(solver, row, 60);

    /* The table now holds far more than this limit, which must not spoil the next row. */
    dj_row_free(row);
    row = row_of("X_X_O_O", DJ_JUMP_ANY);
    dj_row_solver_limit(solver, 1000);
    assert_solves(solver, row, naive_shortest("X_X_O_O", DJ_JUMP_ANY));
    dj_row_free(row);
    dj_row_solver_free(solver);
}

static bool cancel(void *context, size_t states)
{
    size_t *last = context;

    assert_true(states > 0);
    *last = states;
    return false;
}

TEST(a_cancelled_search_carries_on_and_stays_exact)
{
    dj_row_solver *solver = new_solver();
    dj_row *row = start_of(6, 6, 3, DJ_JUMP_ANY);
    size_t states = 0;
    int moves = 0;
    int cancelled = 0;

    dj_row_solver_watch(solver, cancel, &states);
    while (dj_row_solver_length(solver, row, &moves) == DJ_CANCELLED)
        assert_true(++cancelled < 1000);
    assert_true(cancelled > 3);
    assert_true(states > 10000);
    assert_solves(solver, row, 60);
    dj_row_free(row);
    dj_row_solver_free(solver);
}

static bool stop_at_third(void *context, int from, int to)
{
    int *moves = context;

    assert_int_not_equal(from, to);
    return ++*moves < 3;
}

TEST(a_visitor_can_stop_the_solution)
{
    dj_row_solver *solver = new_solver();

    for (int gaps = 1; gaps <= 2; gaps++) {
        dj_row *row = start_of(2, 2, gaps, DJ_JUMP_ANY);
        int moves = 0;
        assert_status(dj_row_solver_solve(solver, row, stop_at_third, &moves), DJ_CANCELLED);
        assert_int_equal(moves, 3);
        dj_row_free(row);
    }
    dj_row_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(large_starts_take_mn_plus_m_plus_n_for_each_gap),
        cmocka_unit_test(the_formula_follows_from_itself_on_long_rows),
        cmocka_unit_test(finished_coins_cost_nothing),
        cmocka_unit_test(past_the_limit_it_does_not_guess),
        cmocka_unit_test(a_cancelled_search_carries_on_and_stays_exact),
        cmocka_unit_test(a_visitor_can_stop_the_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
