/* The lesson in the library: its course, the checker of rules, and its stored text. */
#include "support/run.h"
#include "support/test.h"

#include <core/coinjump_advice.h>
#include <core/lesson.h>

static dji_refusal why;

static dji_lesson new_lesson(int up_to)
{
    dji_lesson lesson;

    dji_lesson_start(&lesson, (dji_lesson_settings){.up_to = up_to});
    return lesson;
}

static dji_record *new_game(const dji_lesson *lesson)
{
    return dji_record_new(&dji_coinjump_rules, dji_lesson_new_game(lesson, &why), &why);
}

static void play_on(dji_record *game, int moves, bool shown)
{
    for (; moves > 0 && !dji_record_is_over(game); moves--) {
        dji_move move = dji_coinjump_hint(game, &(dji_budget){0}).move;
        move.is_shown = shown;
        dji_coinjump_of(game)->hinted |= shown;
        assert_true(dji_record_play(game, move, &why));
    }
}

/* With its first cases solved, and the next in hand. */
static dji_lesson lesson_after(int cases)
{
    dji_lesson lesson = new_lesson(4);

    for (int i = 0; i < cases; i++) {
        dji_record *game = new_game(&lesson);
        assert_true(dji_lesson_predict(&lesson, "8", &why));
        assert_false(dji_lesson_note_game(&lesson, game));
        play_on(game, 1000, false);
        assert_true(dji_lesson_note_game(&lesson, game));
        dji_record_free(game);
        dji_lesson_next(&lesson, &why);
    }
    return lesson;
}

static const char *plan_of(int up_to)
{
    dji_lesson lesson = new_lesson(up_to);
    const char *plan = "";

    do
        plan = text_of("%s %s", plan, dji_lesson_cell(&lesson, lesson.at, DJI_COLUMN_COINS).text);
    while (dji_lesson_next(&lesson, &why));
    return plan;
}

TEST(equal_teams_come_first_and_then_unequal_ones)
{
    assert_string_equal(plan_of(4), " 1+1 2+2 3+3 4+4 1+2 1+3 2+3 2+4 3+4");
    assert_string_equal(plan_of(2), " 1+1 2+2 1+2 1+3");
}

TEST(the_table_holds_only_what_the_pupil_found)
{
    dji_lesson lesson = lesson_after(2);

    assert_false(dji_lesson_predict(&lesson, "0", &why));
    assert_false(dji_lesson_predict(&lesson, "lots", &why));
    assert_true(dji_lesson_predict(&lesson, "13", &why));
    assert_false(dji_lesson_predict(&lesson, "15", &why));
    assert_string_equal(dji_lesson_csv(&lesson).text,
                        "tails,heads,prediction,moves,slides,jumps,help\n"
                        "1,1,8,3,2,1,none\n2,2,8,8,4,4,none\n3,3,13,,,,\n");
    assert_string_equal(dji_lesson_cell(&lesson, 2, DJI_COLUMN_MOVES).text, "");
    assert_lacks(dji_lesson_write(&lesson).text, "15");
    assert_false(dji_lesson_allows_help(&lesson, &why));
    assert_false(dji_lesson_set_rule(&lesson, "n", &why));
    assert_contains(why.text, "solve 1 more case");
}

TEST(a_shown_solution_is_not_the_pupils_until_they_play_it)
{
    dji_lesson lesson = lesson_after(1);
    dji_record *game = new_game(&lesson);

    assert_true(dji_lesson_predict(&lesson, "8", &why));
    play_on(game, 2, false);
    assert_false(dji_coinjump_shows_best(dji_coinjump_of(game)));
    play_on(game, 3, true);
    play_on(game, 3, false);
    assert_true(dji_lesson_note_game(&lesson, game));
    assert_string_equal(dji_word_lesson_result(&lesson, game).text,
                        "Shown in 8 moves, as you predicted.");
    assert_string_equal(dji_lesson_cell(&lesson, 1, DJI_COLUMN_MOVES).text, "8*");

    dji_record_seek(game, 0);
    play_on(game, 4, false);
    dji_record_seek(game, 8);
    assert_int_equal(dji_coinjump_help(game), DJI_HELP_SHOWN);
    dji_record_seek(game, 0);
    play_on(game, 8, false);
    assert_true(dji_lesson_note_game(&lesson, game));
    assert_int_equal(lesson.cases[1].help, DJI_HELP_HINT);
    dji_record_free(game);
}

static const char *verdict_on(const char *rule)
{
    dji_lesson lesson = lesson_after(3);

    if (!dji_lesson_set_rule(&lesson, rule, &why))
        return text_of("refused: %s", why.text);
    return text_of("%s", dji_lesson_check_rule(&lesson).words.text);
}

TEST(a_right_rule_holds_however_it_is_written)
{
    static const char *const equal[] = {
        "n*n+2n",    "N(N + 2)",     "(n+1)^2-1",       "n² + 2×n",   "n x n + 2 x n",
        "m**2+2m",   "y = nn+n+n",   "(n^3+2n^2)/n",    "0.5n(2n+4)", "-1--(n+1)²",
        "2n − −n·n", "-n^2+2n^2+2n", "n^3 n^-1 + 4n÷2", "n^2^1+2n"};
    static const char *const any[] = {"mn+m+n", "(m+1)(n+1)-1", "moves = m(n+1)+n"};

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
        {"x^2", "refused: the letters of a rule are m and n, not x"},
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
    dji_lesson lesson = new_lesson(4);

    assert_true(dji_lesson_read(&lesson, text, strlen(text), &why));
    assert_string_equal(dji_lesson_csv(&lesson).text,
                        DJI_LESSON_CSV_HEADING "\n1,1,2,3,2,1,none\n2,2,6,8,4,4,hint\n"
                                               "3,3,15,15,6,9,shown\n4,4,24,,,,\n1,2,,,,,\n");
    assert_int_equal(lesson.at, 3);
    assert_string_equal(dji_lesson_cell(&lesson, 3, DJI_COLUMN_RULE).text, "24");
    assert_string_equal(dji_lesson_write(&lesson).text, text);

    for (size_t size = 0; size + 1 < strlen(text); size++)
        assert_false(dji_lesson_read(&lesson, text, size, &why));
    assert_string_equal(dji_lesson_write(&lesson).text, text);
}

TEST(a_damaged_lesson_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"2\n", "line 1: the lesson is of version 2, newer"},
        {"1\ncase 1 101\n", "line 2: the heads must be from 1 to 100"},
        {"1\ncase 1 1\ncase 1 1\n", "line 3: the case of 1 tail and 1 head is given twice"},
        {"1\ncase 2 2\nmoves 9\n", "line 3: no game of 2 tails and 2 heads has 9 moves"},
        {"1\ncase 2 2\nmoves 8\nhelp me\n", "line 4: help must be"},
        {"1\ncase 2 2\nat 2\n", "line 3: the case in hand must be from 1 to 1"},
        {"1\ncase 2 2\nat 1\nrule n+\nend\n", "line 4: the rule stops"},
    };

    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *text = text_of("dropjump lesson %s", cases[i][0]);
        assert_false(dji_lesson_read(&(dji_lesson){0}, text, strlen(text), &why));
        assert_contains(why.text, cases[i][1]);
    }
}

TEST(the_fullest_lesson_is_stored_whole)
{
    dji_lesson lesson = new_lesson(4);

    for (int heads = 100; dji_lesson_turn_to(&lesson, (dji_teams){100, heads}, &why); heads--)
        lesson.cases[lesson.at] = (dji_case){{100, heads}, 99999, true, DJI_HELP_SHOWN};
    assert_contains(why.text, "the table is full");
    assert_true(dji_lesson_set_rule(&lesson, text_of("%079d", 1), &why));

    const dji_lesson_text stored = dji_lesson_write(&lesson);
    assert_true(dji_lesson_read(&lesson, stored.text, strlen(stored.text), &why));
    assert_int_equal(count_of(dji_lesson_csv(&lesson).text, "\n"), DJI_LESSON_MOST_CASES + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_teams_come_first_and_then_unequal_ones),
        cmocka_unit_test(the_table_holds_only_what_the_pupil_found),
        cmocka_unit_test(a_shown_solution_is_not_the_pupils_until_they_play_it),
        cmocka_unit_test(a_right_rule_holds_however_it_is_written),
        cmocka_unit_test(a_wrong_rule_gets_its_first_failure_or_its_fault),
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(a_damaged_lesson_is_refused_at_its_line),
        cmocka_unit_test(the_fullest_lesson_is_stored_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
