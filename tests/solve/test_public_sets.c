/* A sample of the public test sets, where they lie beside the checkout, through the program. */
#include "support/test.h"

#include "support/run.h"

#include <stdio.h>
#include <unistd.h>

enum { SKIPPED = 77 };

TEST(scores_agree_with_the_published_ones)
{
    static const struct {
        const char *file;
        int columns;
        int rows;
        int lines;
    } sets[] = {{"7x6/end-easy.txt", 7, 6, 1000},    {"7x6/middle-easy.txt", 7, 6, 1000},
                {"7x6/middle-medium.txt", 7, 6, 50}, {"7x6/begin-easy.txt", 7, 6, 200},
                {"7x6/begin-medium.txt", 7, 6, 10},  {"9x5/endgame-l1.txt", 9, 5, 200},
                {"10x6/endgame-l1.txt", 10, 6, 200}};
    for (size_t i = 0; i < LENGTH_OF(sets); i++) {
        const char *const sample = run_ok(
            text_of("head -n %d '%s/%s' | tr -d '\\r'", sets[i].lines, PUBLIC_SETS, sets[i].file),
            "");
        assert_int_equal(count_of(sample, "\n"), sets[i].lines);
        const char *const solve = text_of("connect4 solve --no-book --columns %d --rows %d",
                                          sets[i].columns, sets[i].rows);
        require(strcmp(run_ok(solve, sample), sample) == 0, "%s has a wrong score", sets[i].file);
    }
}

TEST(boards_agree_with_tromps_labels)
{
    const char *const rows =
        run_ok(text_of("gzip -dc '%s/connect-4.data.gz' | awk 'NR %% 5000 == 0'", PUBLIC_SETS), "");
    assert_int_equal(count_of(rows, "\n"), 13);
    assert_string_equal(run_ok("connect4 solve --weak | cut -d' ' -f2", rows),
                        run_ok("sed 's/.*,//; s/win/1/; s/draw/0/; s/loss/-1/'", rows));
}

int main(void)
{
    if (access(PUBLIC_SETS, R_OK) != 0) {
        puts(
            "skipped: no score was checked against the public test sets, for want of " PUBLIC_SETS);
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_agree_with_the_published_ones),
        cmocka_unit_test(boards_agree_with_tromps_labels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
