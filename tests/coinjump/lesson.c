/* The lesson in the library: its plan, the checker of rules, and its stored text. */
#include "support/run.h"
#include "support/test.h"

#include <core/lesson.h>

static dji_refusal why;

static dji_lesson lesson;

static void start(int up_to)
{
    dji_lesson_free(&lesson);
    lesson = (dji_lesson){.up_to = up_to, .number = 1};
    assert_true(dji_lesson_turn_to(&lesson, (dji_teams){1, 1}, &why));
}

static bool reads(const char *text, size_t size)
{
    dji_lesson_free(&lesson);
    lesson = (dji_lesson){0};
    return dji_lesson_read(&lesson, text, size, &why);
}

static const char *written(void (*write)(const dji_lesson *, dji_text *))
{
    dji_text text = {0};
    write(&lesson, &text);
    const char *copy = text_of("%s", dji_string_of(&text));
    dji_text_free(&text);
    return copy;
}

static bool next(void)
{
    const dji_teams teams = dji_lesson_next(&lesson);

    return teams.tails > 0 && dji_lesson_turn_to(&lesson, teams, &why);
}

static const char *plan_of(int up_to)
{
    const char *plan = "";

    start(up_to);
    do
        plan = text_of("%s %s", plan, dji_lesson_cell(&lesson, lesson.at, DJI_COLUMN_COINS).text);
    while (next());
    return plan;
}

TEST(equal_teams_come_first_and_then_unequal_ones)
{
    assert_string_equal(plan_of(4), " 1+1 2+2 3+3 4+4 1+2 1+3 2+3 2+4 3+4");
    assert_string_equal(plan_of(2), " 1+1 2+2 1+2 1+3");
}

static const char *verdict_on(const char *rule)
{
    start(4);
    for (int i = 0; i < 3; i++, next())
        lesson.cases[i].solved = true;
    if (!dji_lesson_set_rule(&lesson, rule, &why))
        return text_of("refused: %s", why.text);
    return text_of("%s", dji_lesson_check_rule(&lesson).words.text);
}

TEST(a_right_rule_holds_however_it_is_written)
{
    static const char *const equal[] = {
        "n*n+2n",    "N(N + 2)",     "(n+1)^2-1",       "n² + 2×n",   "n x n + 2 x n",
        "m**2+2m",   "y = nn+n+n",   "(n^3+2n^2)/n",    "0.5n(2n+4)", "-1--(n+1)²",
        "2n − −n·n", "-n^2+2n^2+2n", "n^3 n^-1 + 4n÷2", "n^2^1+2n",   "x(x+2)",
        "X^2 + 2x",  "y = x*x+x+x",  "2x1 x(x+2)/2"};
    static const char *const any[] = {"mn+m+n", "(m+1)(n+1)-1", "moves = m(n+1)+n", "xy+x+y"};

    for (size_t i = 0; i < LENGTH_OF(equal); i++)
        assert_contains(verdict_on(equal[i]), "the moves for all equal teams of up to 100");
    for (size_t i = 0; i < LENGTH_OF(any); i++)
        assert_contains(verdict_on(any[i]), "the moves for all teams of up to 100");
    assert_contains(verdict_on("Jumps = mn"), "the jumps for all teams");
    assert_contains(verdict_on("slides=2n"), "the slides for all equal teams");
}

TEST(a_wrong_rule_gets_its_first_failure_or_its_fault)
{
    static const char *const cases[][2] = {
        {"5n-2", "fails for 3 tails and 3 heads: it gives 13, and you counted 15 moves."},
        {"n/2", "fails for 1 tail and 1 head: it gives 1/2,"},
        {"mn+2n", "fits your table, but fails for 1 tail and 2 heads, where it gives 6."},
        {"n(n+2)+(n-1)(n-2)(n-3)", "fails for 4 tails and 4 heads, where it gives 30."},
        {"n(n+2)+0.000000001", "fails for 1 tail and 1 head"},
        {"n(n+2)(n-50)/(n-50)", "cannot be worked out for 50 tails and 50 heads"},
        {"9^9^9^9", "cannot be worked out for 1 tail"},
        {"n^0.5", "cannot be worked out"},
        {" ", "refused: type a rule"},
        {"n2+2n", "refused: a sign such as +, * or ^ should come before \"2+2n\""},
        {"5x-2", "fails for 3 tails and 3 heads: it gives 13,"},
        {"k^2", "refused: the letters of a rule are m and n, not k"},
        {"n(n+2", "refused: the rule stops where a closing bracket"},
        {"n)", "refused: a bracket is closed"},
        {"n+", "refused: the rule stops where a number"},
        {"hops = n", "refused: what comes before ="},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_contains(verdict_on(cases[i][0]), cases[i][1]);
    assert_contains(verdict_on(text_of("%0200d", 1)), "at most 79 characters");
}

TEST(version_1_opens_whole)
{
    const char *text = file_text(LESSONS "/version-1.lesson", NULL);

    assert_true(reads(text, strlen(text)));
    assert_string_equal(written(dji_lesson_csv),
                        DJI_LESSON_CSV_HEADING "\n1,1,2,3,2,1,none\n2,2,6,8,4,4,hint\n"
                                               "3,3,15,15,6,9,shown\n4,4,24,,,,\n1,2,,,,,\n");
    assert_int_equal(lesson.at, 3);
    assert_string_equal(dji_lesson_cell(&lesson, 3, DJI_COLUMN_RULE).text, "24");
    assert_string_equal(strstr(written(dji_lesson_write), "case"), strstr(text, "case"));
    for (size_t size = 0; size + 1 < strlen(text); size++)
        assert_false(reads(text, size));
}

TEST(version_2_opens_whole)
{
    const char *text = file_text(LESSONS "/version-2.lesson", NULL);

    assert_true(reads(text, strlen(text)));
    assert_string_equal(dj_row_cells(&dji_coinjump_of(lesson.cases[1].game)->row), "XOX_O");
    assert_string_equal(written(dji_lesson_write), text);
}

TEST(a_damaged_lesson_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"3\n", "line 1: the lesson is of version 3, newer"},
        {"1\ncase 1 101\n", "line 2: the heads must be from 1 to 100"},
        {"1\ncase 1 1\ncase 1 1\n", "line 3: the case of 1 tail and 1 head is given twice"},
        {"1\ncase 2 2\nmoves 9\n", "line 3: no game of 2 tails and 2 heads has 9 moves"},
        {"1\ncase 2 2\nmoves 8\nhelp me\n", "line 4: help must be"},
        {"1\ncase 2 2\nat 2\n", "line 3: the case in hand must be from 1 to 1"},
        {"1\ncase 2 2\nat 1\nrule n+\nend\n", "line 4: the rule stops"},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *text = text_of("dropjump lesson %s", cases[i][0]);
        assert_false(reads(text, strlen(text)));
        assert_contains(why.text, cases[i][1]);
    }
}

TEST(the_fullest_lesson_is_stored_whole)
{
    start(4);
    for (int heads = 100; dji_lesson_turn_to(&lesson, (dji_teams){100, heads}, &why); heads--)
        lesson.cases[lesson.at] =
            (dji_case){{100, heads}, {99999}, true, DJI_HELP_SHOWN, lesson.cases[lesson.at].game};
    assert_contains(why.text, "the table is full");
    assert_true(dji_lesson_set_rule(&lesson, text_of("%079d", 1), &why));

    const char *stored = written(dji_lesson_write);
    assert_true(reads(stored, strlen(stored)));
    assert_int_equal(count_of(written(dji_lesson_csv), "\n"), DJI_LESSON_MOST_CASES + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_teams_come_first_and_then_unequal_ones),
        cmocka_unit_test(a_right_rule_holds_however_it_is_written),
        cmocka_unit_test(a_wrong_rule_gets_its_first_failure_or_its_fault),
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(version_2_opens_whole),
        cmocka_unit_test(a_damaged_lesson_is_refused_at_its_line),
        cmocka_unit_test(the_fullest_lesson_is_stored_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
