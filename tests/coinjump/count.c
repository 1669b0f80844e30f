/* The number of shortest solutions and the jam of a stuck row, on every short row. */
#include "naive_row.h"
#include "rows.h"
#include "support/test.h"

#include <core/coinjump_game.h>

/* Walks every shortest solution. */
static uint64_t naive_count(char *row, dj_jump_rule rule)
{
    const int length = naive_shortest(row, rule);
    uint64_t count = length == 0;

    for (int from = 0; length > 0 && row[from] != '\0'; from++) {
        for (int to = from - 2; to <= from + 2; to++) {
            if (!naive_is_legal(row, rule, from, to))
                continue;
            row[to] = row[from];
            row[from] = DJ_GAP;
            if (naive_shortest(row, rule) == length - 1)
                count += naive_count(row, rule);
            row[from] = row[to];
            row[to] = DJ_GAP;
        }
    }
    return count;
}

/* 0 if they are not counted. */
static uint64_t counted(dj_row start)
{
    dj_row_solver *solver = NULL;
    assert_ok(dj_row_solver_new(&solver));
    const int64_t count = dji_count_solutions(solver, &start);

    dj_row_solver_free(solver);
    return (uint64_t)count;
}

static void for_every_row(int length, const char *cells, void (*check)(char *, dj_jump_rule))
{
    char row[NAIVE_MAX_LENGTH + 1] = "";

    for (int code = 0, rest = 0; rest == 0; code++) {
        rest = code;
        for (int i = 0; i < length; i++, rest /= (int)strlen(cells))
            row[i] = cells[rest % (int)strlen(cells)];
        for (int gap = 0; gap < length; gap++) {
            const char coin = row[gap];
            row[gap] = DJ_GAP;
            if (strchr(row, DJ_GAP) == row + gap && (coin == cells[0])) {
                check(row, DJ_JUMP_ANY);
                check(row, DJ_JUMP_OPPOSITE);
            }
            row[gap] = coin;
        }
    }
}

static void check_count(char *row, dj_jump_rule rule)
{
    const dj_row start = dji_row_from_text(row, rule, &(dji_refusal){0});

    require(counted(start) == naive_count(row, rule), "%s, rule %d", row, rule);
}

TEST(the_count_is_that_of_a_walk_through_every_solution)
{
    for_every_row(6, "XO_", check_count);
    for_every_row(10, "XO", check_count);
}

TEST(one_gap_is_counted_at_any_length_and_too_many_are_not)
{
    dji_refusal why;

    assert_int_equal(counted(dji_row_from_counts(300, 200, 1, DJ_JUMP_ANY, &why)), 2);
    assert_int_equal(counted(dji_row_from_counts(1, 1, 100, DJ_JUMP_ANY, &why)), 0);
}

static void check_jam(char *text, dj_jump_rule rule)
{
    dj_row *row = row_of(text, rule);
    const int jam = dji_row_find_jam(row);

    assert_int_equal(jam >= 0, dj_row_result(row) == DJ_ROW_STUCK);
    if (jam >= 0)
        require((strncmp(text + jam, "XOO", 3) == 0 && strchr(text + jam, DJ_GAP) != NULL) ||
                    (strncmp(text + jam, "XXO", 3) == 0 && strchr(text, DJ_GAP) < text + jam),
                "%s has no jam at %d", text, jam);
    dj_row_free(row);
}

TEST(every_stuck_row_has_a_jam)
{
    for_every_row(8, "XO_", check_jam);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_count_is_that_of_a_walk_through_every_solution),
        cmocka_unit_test(one_gap_is_counted_at_any_length_and_too_many_are_not),
        cmocka_unit_test(every_stuck_row_has_a_jam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
