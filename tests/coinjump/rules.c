/* The rules of Coin Jump. */
#include "naive_row.h"
#include "rows.h"
#include "support/test.h"

#include <limits.h>

TEST(rows_are_made_from_counts_and_from_text)
{
    dj_row *row = NULL;

    assert_ok(dj_row_new(3, 1, 2, DJ_JUMP_OPPOSITE, &row));
    assert_string_equal(dj_row_cells(row), "XXX__O");
    assert_int_equal(dj_row_length(row), 6);
    assert_int_equal(dj_row_rule(row), DJ_JUMP_OPPOSITE);
    assert_int_equal(dj_row_distance(row), 3 * 3 + 5);
    dj_row_free(row);

    row = row_of("xO._oX", DJ_JUMP_ANY);
    assert_string_equal(dj_row_cells(row), "XO__OX");
    dj_row_free(row);
}

TEST(bad_rows_are_refused)
{
    char text[DJ_MAX_ROW_LENGTH + 2] = "";
    dj_row *row = NULL;

    assert_status(dj_row_new(0, 1, 1, DJ_JUMP_ANY, &row), DJ_BAD_ARGUMENT);
    assert_status(dj_row_new(1, -1, 1, DJ_JUMP_ANY, &row), DJ_BAD_ARGUMENT);
    assert_status(dj_row_new(1, 1, 0, DJ_JUMP_ANY, &row), DJ_BAD_ARGUMENT);
    assert_status(dj_row_new(1, 1, 1, (dj_jump_rule)2, &row), DJ_BAD_ARGUMENT);
    assert_status(dj_row_new(1000, 1000, 2, DJ_JUMP_ANY, &row), DJ_ROW_TOO_LONG);
    assert_status(dj_row_new(INT_MAX, INT_MAX, 3, DJ_JUMP_ANY, &row), DJ_ROW_TOO_LONG);
    assert_status(dj_row_parse("", DJ_JUMP_ANY, &row, NULL), DJ_ROW_WITHOUT_GAP);
    assert_status(dj_row_parse("XO", DJ_JUMP_ANY, &row, NULL), DJ_ROW_WITHOUT_GAP);
    size_t refused = 0;
    assert_status(dj_row_parse("X_0", DJ_JUMP_ANY, &row, &refused), DJ_BAD_CHARACTER);
    assert_int_equal(refused, 2);
    memset(text, '_', DJ_MAX_ROW_LENGTH + 1);
    assert_status(dj_row_parse(text, DJ_JUMP_ANY, &row, NULL), DJ_ROW_TOO_LONG);
    assert_null(row);
    assert_ok(dj_row_parse(text + 1, DJ_JUMP_ANY, &row, NULL));
    dj_row_free(row);
}

TEST(each_refusal_has_its_reason)
{
    static const struct {
        const char *row;
        int from, to;
        dj_status status;
    } cases[] = {
        {"XX_OO", 5, 2, DJ_NO_SUCH_CELL},
        {"XX_OO", 1, -1, DJ_NO_SUCH_CELL},
        {"XX_OO", INT_MIN, INT_MAX, DJ_NO_SUCH_CELL},
        {"XXO_O", 0, 3, DJ_TOO_FAR},
        {"XX_OO", 2, 3, DJ_NO_COIN},
        {"XX_OO", 2, 2, DJ_NO_COIN},
        {"X_XOO", 2, 1, DJ_WRONG_DIRECTION},
        {"XXO_O", 2, 3, DJ_WRONG_DIRECTION},
        {"XX_OO", 0, 1, DJ_CELL_TAKEN},
        {"XX_OO", 1, 1, DJ_CELL_TAKEN},
        {"X__O", 0, 2, DJ_JUMP_OVER_GAP},
        {"XX_OO", 0, 2, DJ_JUMP_OVER_OWN_KIND},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        dj_row *row = row_of(cases[i].row, DJ_JUMP_OPPOSITE);
        assert_status(dj_row_move(row, cases[i].from, cases[i].to), cases[i].status);
        assert_string_equal(dj_row_cells(row), cases[i].row);
        dj_row_free(row);
    }
}

TEST(only_a_possible_last_move_can_be_undone)
{
    dj_row *row = row_of("_XX_O", DJ_JUMP_OPPOSITE);
    const int distance = dj_row_distance(row);

    for (int from = -2; from <= 6; from++) {
        for (int to = -2; to <= 6; to++) {
            if (from != 0 || to != 1)
                assert_status(dj_row_undo(row, from, to), DJ_NOTHING_TO_UNDO);
            assert_string_equal(dj_row_cells(row), "_XX_O");
            assert_int_equal(dj_row_distance(row), distance);
        }
    }
    assert_ok(dj_row_undo(row, 0, 1));
    assert_string_equal(dj_row_cells(row), "X_X_O");
    dj_row_free(row);
}

typedef struct {
    char rows[200][8];
    int count;
} seen_rows;

static bool is_new(seen_rows *seen, const char *cells)
{
    for (int i = 0; i < seen->count; i++)
        if (strcmp(seen->rows[i], cells) == 0)
            return false;
    require(seen->count < (int)LENGTH_OF(seen->rows), "too many rows");
    memcpy(seen->rows[seen->count++], cells, strlen(cells) + 1);
    return true;
}

/* Tries every pair of numbers in this row, and in every row that it leads to. */
static void explore(dj_row *row, seen_rows *seen)
{
    if (!is_new(seen, dj_row_cells(row)))
        return;

    const char *cells = seen->rows[seen->count - 1];
    const int distance = dj_row_distance(row);
    dj_row_state expected = naive_is_solved(cells) ? DJ_ROW_SOLVED : DJ_ROW_STUCK;
    for (int from = -3; from < dj_row_length(row) + 3; from++) {
        int destination = -1;
        for (int to = -3; to < dj_row_length(row) + 3; to++) {
            const bool legal = naive_is_legal(cells, dj_row_rule(row), from, to);
            require((dj_row_move(row, from, to) == DJ_OK) == legal, "%s %d %d", cells, from, to);
            if (legal) {
                assert_int_equal(dj_row_cells(row)[to], cells[from]);
                assert_int_equal(dj_row_distance(row), distance - abs(to - from));
                explore(row, seen);
                assert_ok(dj_row_undo(row, from, to));
                expected = DJ_ROW_PLAYING;
                destination = to;
            }
            assert_string_equal(dj_row_cells(row), cells);
        }
        assert_int_equal(dj_row_destination(row, from), destination);
    }
    assert_int_equal(dj_row_result(row), expected);
}

static int count_reachable(const char *start, dj_jump_rule rule)
{
    dj_row *row = row_of(start, rule);
    seen_rows seen = {0};

    explore(row, &seen);
    dj_row_free(row);
    return seen.count;
}

TEST(every_pair_of_numbers_in_every_reachable_row)
{
    assert_int_equal(count_reachable("XX_OO", DJ_JUMP_ANY), 23);
    assert_int_equal(count_reachable("XX_OO", DJ_JUMP_OPPOSITE), 23);
    assert_int_equal(count_reachable("XX__OO", DJ_JUMP_ANY),
                     count_reachable("XX__OO", DJ_JUMP_OPPOSITE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_made_from_counts_and_from_text),
        cmocka_unit_test(bad_rows_are_refused),
        cmocka_unit_test(each_refusal_has_its_reason),
        cmocka_unit_test(only_a_possible_last_move_can_be_undone),
        cmocka_unit_test(every_pair_of_numbers_in_every_reachable_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
