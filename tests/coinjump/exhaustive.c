/* The solver against the naive search, on every short row and on seeded long ones. */
#include "naive_row.h"
#include "rows.h"
#include "support/random.h"
#include "support/test.h"

static const dj_jump_rule rules[] = {DJ_JUMP_ANY, DJ_JUMP_OPPOSITE};

static void compare(dj_row_solver *solver, const char *text)
{
    for (size_t i = 0; i < LENGTH_OF(rules); i++) {
        dj_row *row = row_of(text, rules[i]);
        assert_solves(solver, row, naive_shortest(text, rules[i]));
        dj_row_free(row);
    }
}

/* Counts upward with the cells as digits; false once every text has been seen. */
static bool next_text(char *text, const char *digits)
{
    for (; *text != '\0'; text++) {
        *text = strchr(digits, *text)[1];
        if (*text != '\0')
            return true;
        *text = digits[0];
    }
    return false;
}

/* With no solver given, each row gets a new one. */
static int compare_every_row(dj_row_solver *shared, size_t max_length)
{
    int rows = 0;

    for (size_t length = 1; length <= max_length; length++) {
        char text[NAIVE_MAX_LENGTH + 1] = "";
        memset(text, 'X', length);
        while (next_text(text, "XO_")) {
            if (strchr(text, '_') == NULL)
                continue;
            dj_row_solver *own = shared != NULL ? NULL : new_solver();
            compare(shared != NULL ? shared : own, text);
            dj_row_solver_free(own);
            rows++;
        }
    }
    return rows;
}

TEST(every_row_of_up_to_11_cells_on_one_solver)
{
    dj_row_solver *solver = new_solver();

    assert_int_equal(compare_every_row(solver, (size_t)full_or_brief(11, 8)),
                     full_or_brief(261625, 9330));
    dj_row_solver_free(solver);
}

TEST(every_row_of_up_to_8_cells_on_a_new_solver)
{
    assert_int_equal(compare_every_row(NULL, 8), 9330);
}

TEST(the_formula_on_every_row_of_12_to_16_cells)
{
    dj_row_solver *solver = new_solver();
    int rows = 0;

    for (size_t length = 12; length <= (size_t)full_or_brief(16, 12); length++) {
        char coins[NAIVE_MAX_LENGTH + 1] = "";
        memset(coins, 'X', length - 1);
        do {
            for (size_t gap = 0; gap < length; gap++, rows++) {
                char text[NAIVE_MAX_LENGTH + 1] = "";
                memcpy(text, coins, gap);
                text[gap] = '_';
                memcpy(text + gap + 1, coins + gap, length - gap);
                for (size_t i = 0; i < LENGTH_OF(rules); i++) {
                    dj_row *row = row_of(text, rules[i]);
                    require(shortest(solver, row) == naive_shortest(text, rules[i]), "%s", text);
                    dj_row_free(row);
                }
            }
        } while (next_text(coins, "XO"));
    }
    assert_int_equal(rows, full_or_brief(962560, 24576));
    dj_row_solver_free(solver);
}

/* Few coins among many gaps keep the naive search quick, on rows whose keys take two words. */
TEST(long_rows_with_few_coins)
{
    dj_row_solver *solver = new_solver();
    uint64_t seed = 1;

    for (int round = 0; round < full_or_brief(40, 8); round++) {
        const int length = 33 + random_below(&seed, NAIVE_MAX_LENGTH - 32);
        char text[NAIVE_MAX_LENGTH + 1] = "";
        memset(text, '_', (size_t)length);
        for (int coin = 0; coin < 3; coin++)
            text[random_below(&seed, length)] = "XO"[random_below(&seed, 2)];
        compare(solver, text);
    }
    dj_row_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_of_up_to_11_cells_on_one_solver),
        cmocka_unit_test(every_row_of_up_to_8_cells_on_a_new_solver),
        cmocka_unit_test(the_formula_on_every_row_of_12_to_16_cells),
        cmocka_unit_test(long_rows_with_few_coins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
