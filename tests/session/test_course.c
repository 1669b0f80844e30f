/* The course and the opening trainer. */
#include "tabs.h"

#define BLOCK "view=learn&lesson=block&seed=1"
#define TRAIN "view=train&seed=1&today=100"

/* Finds a right column or a wrong one in another tab, in which nothing counts; and plays it. */
static void answer(dji_session *tab, bool rightly)
{
    for (int column = 1;; column++) {
        assert_true(column <= 7);
        dji_session *const trial =
            dji_session_open((dji_host){0}, state_of(tab), &(dji_refusal){0});
        while (dji_session_work(trial, &solvers, &(dji_budget){0}))
            continue;
        const bool is_legal = dji_session_act(trial, text_of("%d", column), &(dji_refusal){0});
        dji_session_work(trial, &solvers, &(dji_budget){0});
        const bool is_wanted = is_legal && dji_session_allows(trial, "retry") != rightly;
        dji_session_free(trial);
        if (is_wanted) {
            act(tab, text_of("%d", column));
            return;
        }
    }
}

static void solve(dji_session *tab)
{
    while (dji_session_allows(tab, "show"))
        answer(tab, true);
}

TEST(three_solved_pass_a_lesson_and_the_course_goes_on_where_it_was_left)
{
    dji_session *const tab = open_tab(BLOCK);
    assert_non_null(dji_session_view(tab)->connect4.preface);
    act(tab, "skip;show;next");
    assert_null(dji_session_view(tab)->connect4.preface);
    assert_lacks(stored("learning"), "solved");
    for (int i = 0; i < 2; i++) {
        solve(tab);
        act(tab, "next");
    }
    assert_string_equal(link_of(open_tab("view=learn")), "view=learn&lesson=block");
    solve(tab);
    dji_session *const reloaded = open_tab(state_of(tab));
    assert_contains(shown(reloaded), "'headline':'Lesson passed'");
    assert_contains(stored("learning"), "solved block 3\n");
    act(reloaded, "next");
    assert_contains(shown(reloaded), "'title':'Lesson 3: Not under a threat'");
    assert_non_null(dji_session_view(reloaded)->connect4.preface);
    assert_string_equal(link_of(open_tab("view=learn")), "view=learn&lesson=under-threat");

    act(reloaded, "lesson 2");
    solve(reloaded);
    act(reloaded, "next");
    assert_string_equal(link_of(reloaded), "view=learn&lesson=block");
    act(reloaded, "lesson;lesson");
    assert_string_equal(link_of(reloaded), "view=learn&lesson=open-three");
    assert_contains(refusal(reloaded, "lesson 11"), "there is no lesson \"11\"");
    assert_contains(link_refusal("view=learn&lesson=spoon"), "there is no lesson");
}

TEST(a_wrong_answer_is_played_out_to_the_end)
{
    for (int lesson = 1; lesson <= 10; lesson += full_or_brief(1, 4)) {
        dji_session *const tab = open_tab(text_of("view=learn&lesson=%d&seed=1", lesson));
        answer(tab, false);
        assert_true(dji_record_is_over(dji_session_view(tab)->record));
        solve(tab);
    }
    assert_lacks(stored("learning"), "solved");
}

TEST(tabs_add_to_one_record)
{
    dji_session *const one = open_tab(BLOCK);
    dji_session *const other = open_tab("view=learn&lesson=block&seed=2");
    dji_session *const trainer = open_tab(TRAIN);
    solve(one);
    act(trainer, "1");
    solve(other);
    assert_string_equal(stored("learning"), "dropjump learning 1\nat block\nsolved block 2\n"
                                            "kept 0\nmissed start 0 100\nend\n");
}

TEST(progress_that_cannot_be_read_is_left_alone)
{
    put_stored("learning", "dropjump learning 2\nend\n");
    dji_session *const tab = open_tab(BLOCK);
    solve(tab);
    assert_true(dji_session_view(tab)->is_unkept);
    assert_contains(shown(tab), "1 of 3 solved");
    assert_string_equal(stored("learning"), "dropjump learning 2\nend\n");
}

TEST(each_line_goes_deeper_and_one_left_halfway_does_not_count)
{
    dji_session *const tab = open_tab(TRAIN);
    for (int depth = 3; depth <= 5; depth++) {
        assert_contains(shown(tab), text_of("Keep the win for %d moves", depth));
        solve(tab);
        act(tab, "next");
    }
    act(tab, "4;skip");
    assert_contains(stored("learning"), "kept 3\nkept 4\nkept 5\nend");
    assert_contains(shown(tab), "You are safe for 3 moves");
}

TEST(a_missed_position_comes_back_and_a_reload_counts_nothing_twice)
{
    dji_session *tab = open_tab(TRAIN);
    act(tab, "4");
    answer(tab, false);
    solve(tab);
    const char *const kept = stored("learning");
    assert_contains(kept, "kept 1\nmissed 42 0 100\nend");
    tab = open_tab(state_of(tab));
    assert_string_equal(stored("learning"), kept);

    act(tab, "next");
    assert_contains(shown(tab), "'moves':'42'");
    act(tab, "show;next");
    assert_contains(shown(tab), "Keep the win for 3 moves");
    act(tab, "skip");
    solve(tab);
    assert_contains(stored("learning"), "kept 1\nmissed 42 1 101\nend");
    assert_contains(shown(open_tab(TRAIN)), "'moves':''");
    assert_contains(shown(open_tab("view=train&today=101")), "'moves':'42'");
}

TEST(a_review_leads_to_the_lesson_of_its_mistake_and_back)
{
    static const char *const games[][2] = {{"414435542424", "block"},
                                           {"4455336", "open-three"},
                                           {"4141412&line=4141412", "four"},
                                           {"1&line=1", "centre"}};
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        dji_session *const tab = open_tab(text_of("view=review&pos=%s", games[i][0]));
        assert_contains(shown(tab), text_of("'practice':{'name':'%s'", games[i][1]));
        act(tab, "practise");
        assert_string_equal(link_of(tab), text_of("view=learn&lesson=%s", games[i][1]));
        act(tab, "close;start");
        assert_contains(refusal(tab, "practise"), "no lesson");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TAB_TEST(three_solved_pass_a_lesson_and_the_course_goes_on_where_it_was_left),
        TAB_TEST(a_wrong_answer_is_played_out_to_the_end),
        TAB_TEST(a_review_leads_to_the_lesson_of_its_mistake_and_back),
        TAB_TEST(tabs_add_to_one_record),
        TAB_TEST(progress_that_cannot_be_read_is_left_alone),
        TAB_TEST(each_line_goes_deeper_and_one_left_halfway_does_not_count),
        TAB_TEST(a_missed_position_comes_back_and_a_reload_counts_nothing_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
