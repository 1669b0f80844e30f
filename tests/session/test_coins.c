/* Coin Jump's advice, and its lesson. A small limit on states stands for a large row. */
#include "tabs.h"

#define FIRST_CASE "3;0;2;1"
#define SECOND_CASE "8;1;3;4;2;0;1;3;2"
#define THIRD_CASE "15;2;4;5;3;1;0;2;4;6;5;3;1;2;4;3"
#define THREE_CASES FIRST_CASE ";next;" SECOND_CASE ";next;" THIRD_CASE

TEST(hints_still_win_past_the_limit)
{
    solvers.row_states = 1000;
    dji_session *const tab = open_tab("view=coinjump&row=XXXXXX___OOOOOO");
    const dji_view *const view = dji_session_view(tab);
    assert_contains(shown(tab), "'goal':'OOOOOO___XXXXXX'");
    act(tab, "hint");
    assert_contains(shown(tab), "At most 72 moves left; the shortest way is unknown.");
    for (int left = 73; dji_session_allows(tab, "hint");) {
        act(tab, "hint");
        assert_true(view->coinjump.hint->moves < left);
        left = view->coinjump.hint->moves;
        act(tab, text_of("%d", view->coinjump.hint->move.number[DJI_FROM]));
    }
    assert_contains(shown(tab), "'row':'OOOOOO___XXXXXX'");
    assert_contains(shown(tab), "The shortest possible is unknown");
}

TEST(with_no_room_to_search_it_says_only_what_is_proven)
{
    solvers.row_states = 1;
    dji_session *const tab = open_tab("view=coinjump&row=XX__OO");
    act(tab, "hint");
    assert_contains(shown(tab), "The best move is unknown");
    act(tab, "0 2;1 3;hint");
    assert_contains(shown(tab), "Undo at least 1 move.");
    act(tab, "coach");
    assert_contains(dji_session_view(tab)->coinjump.warning->words.text, "Undo at least 1 move.");
}

TEST(a_stuck_row_names_its_jam)
{
    dji_session *const tab = open_tab("view=coinjump&row=_OXXO");
    act(tab, "1");
    assert_contains(shown(tab), "The O at 4 cannot jump both the X at 3 and the X at 2.");
    act(tab, "new row=XOO_X_;4");
    assert_contains(shown(tab), "The X at 0 cannot jump both the O at 1 and the O at 2.");
}

TEST(a_cancelled_search_is_asked_again)
{
    dji_session *const tab = open_tab("view=coinjump&row=XXXXXX___OOOOOO");
    const atomic_bool cancel = true;
    assert_true(dji_session_act(tab, "hint", &(dji_refusal){0}));
    assert_false(dji_session_work(tab, &solvers, &(dji_budget){.cancel = &cancel}));
    act(tab, "hint");
    assert_contains(shown(tab), "'best':{'moves':60");
}

TEST(show_me_goes_back_from_a_dead_end_and_its_mark_is_kept)
{
    dji_session *const tab = open_tab("view=coinjump&coach=on");
    act(tab, "1;3;2");
    assert_contains(shown(tab), "That move makes the goal unreachable");
    act(tab, "show");
    assert_contains(shown(tab), "'headline':'Shown in 8 moves'");
    assert_contains(stored(""), "hinted on\nmoves 1,2 3,1 4,3* ");
    assert_contains(link_of(tab), "moves=1.3.4*");
    act(tab, "new tails=1&heads=2&gaps=1");
    assert_contains(shown(tab), "'row':'X_OO'");
    assert_lacks(shown(tab), "'best'");
    assert_contains(refusal(tab, "new row=XQ_"), "cell 1 is \"Q\"");
}

TEST(what_was_shown_and_then_played_is_kept_as_ones_own)
{
    dji_session *const tab = open_tab("view=coinjump&row=X_O");
    act(tab, "0;show;restart;0;2");
    assert_contains(shown(open_tab(state_of(tab))), "'tally':{'moves':2,");
    act(tab, "1;undo;show");
    assert_int_equal(count_of(stored(""), "\nend\n"), 1);
    assert_contains(stored(""), "moves 0,1 2,0 1,2\n");
}

TEST(the_lesson_asks_first_and_gives_nothing_away)
{
    dji_session *const tab = open_tab("view=lesson&up-to=2");
    assert_contains(refusal(tab, "move 0"), "predict first");
    assert_contains(refusal(tab, "0"), "a prediction is a whole number");
    act(tab, FIRST_CASE ";next;13");
    assert_contains(refusal(tab, "predict 15"), "you have made your prediction");
    assert_contains(refusal(tab, "hint"), "no hints in this lesson");
    assert_contains(refusal(tab, "nudge"), "solve 2 more cases");
    act(tab, "next;next");
    assert_contains(refusal(tab, "next"), "the last case");
    assert_string_equal(file_of(tab), DJI_LESSON_CSV_HEADING
                        "\n1,1,3,3,2,1,none\n2,2,13,,,,\n1,2,,,,,\n1,3,,,,,\n");
}

TEST(an_unfinished_case_and_its_hint_outlast_turning_away_and_a_reload)
{
    dji_session *const tab = open_tab("view=lesson&hints=on&pupil=a&name=Ann");
    act(tab, "next;8;1;3;hint;back;next;back");
    dji_session *const reloaded = open_tab(state_of(tab));
    act(reloaded, "next;4;2;0;1;3;2");
    assert_contains(shown(reloaded), "['2+2','8','8*','4','4']");
    assert_contains(shown(reloaded), "'name':'Ann'");
    act(reloaded, "back;next;1;3;4;2;0;1;3;2");
    assert_contains(shown(reloaded), "['2+2','8','8','4','4']");
}

TEST(a_shown_solution_is_not_the_pupils_until_they_play_it)
{
    dji_session *const tab = open_tab("view=lesson&hints=on");
    act(tab, "3;show");
    assert_contains(shown(tab), "Shown in 3 moves, as you predicted.");
    assert_contains(file_of(tab), ",shown\n");
    act(tab, "restart;0;2;1");
    assert_contains(file_of(tab), ",hint\n");
}

TEST(a_guess_is_invited_and_no_nudge_gives_the_rule)
{
    dji_session *const tab = open_tab("view=lesson");
    act(tab, THREE_CASES);
    assert_contains(shown(tab), "Can you guess a rule");
    while (dji_session_allows(tab, "nudge"))
        act(tab, "nudge");
    assert_contains(shown(open_tab("view=lesson")), "Count only the jumps");
    assert_lacks(shown(tab), "mn");

    act(tab, "rule n(n+2)");
    assert_contains(shown(tab), "'holds':true");
    refusal(tab, "rule n+");
    assert_lacks(shown(tab), "all equal teams");
    act(tab, "rule mn+2n;play");
    assert_contains(shown(tab), "'title':'1 tail and 2 heads'");
}

TEST(two_sessions_add_to_one_table)
{
    dji_session *const one = open_tab("view=lesson");
    dji_session *const other = open_tab("view=lesson");
    act(other, "next;" SECOND_CASE);
    act(one, FIRST_CASE);
    act(other, "next;15");
    assert_contains(file_of(open_tab("view=lesson")),
                    "1,1,3,3,2,1,none\n2,2,8,8,4,4,none\n3,3,15,");
}

TEST(two_sessions_on_one_case_each_keep_their_prediction)
{
    dji_session *const one = open_tab("view=lesson");
    dji_session *const other = open_tab("view=lesson");
    act(one, "3");
    act(other, "5;0;2;1");
    act(one, "0;2;1");
    assert_contains(shown(one), "Solved in 3 moves, as you predicted.");
    assert_contains(shown(other), "Solved in 3 moves. You predicted 5.");
    assert_contains(file_of(other), "\n1,1,5,3,");
    assert_contains(shown(open_tab("view=lesson")), "['1+1','3, 5','3',");
}

TEST(turning_to_a_case_takes_up_the_game_that_another_session_left)
{
    dji_session *const idle = open_tab("view=lesson");
    act(open_tab("view=lesson&hints=on"), "next;8;1;3;hint");
    act(idle, "next;4;2;0;1;3;2");
    assert_contains(shown(idle), "['2+2','8','8*','4','4']");
}

TEST(starting_afresh_sets_the_table_aside_and_mixes_nothing)
{
    dji_session *const first = open_tab("view=lesson");
    act(first, FIRST_CASE);
    const char *const csv = file_of(first);
    dji_session *const second = open_tab("view=lesson&afresh=on");
    act(second, "7");
    act(first, "next;" SECOND_CASE);
    assert_string_equal(file_of(open_tab("view=lesson")), DJI_LESSON_CSV_HEADING "\n1,1,7,,,,\n");
    assert_int_equal(count_of(stored("lesson.table-1"), "help none"), 2);
    assert_int_equal(dji_session_owner(first, csv), DJI_OWN_FILE);
    assert_int_equal(dji_session_owner(second, csv), DJI_ANOTHERS_FILE);
}

TEST(no_table_is_set_aside_over_another)
{
    act(open_tab("view=lesson"), "11");
    act(open_tab("view=lesson&afresh=on"), "12");
    delete_stored("prediction 12");
    act(open_tab("view=lesson"), "13");
    act(open_tab("view=lesson&afresh=on"), "14");
    for (int i = 15; i <= 16; i++) {
        put_stored("lesson", text_of("dropjump lesson 2\nprediction %d\n", i));
        act(open_tab("view=lesson&afresh=on"), "17");
    }
    act(open_tab("view=lesson&afresh=on"), "18");
    static const int kept[] = {11, 13, 15, 16, 17, 18};
    for (size_t i = 0; i < LENGTH_OF(kept); i++)
        assert_contains(stored("lesson"), text_of("prediction %d\n", kept[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TAB_TEST(hints_still_win_past_the_limit),
        TAB_TEST(with_no_room_to_search_it_says_only_what_is_proven),
        TAB_TEST(a_stuck_row_names_its_jam),
        TAB_TEST(a_cancelled_search_is_asked_again),
        TAB_TEST(show_me_goes_back_from_a_dead_end_and_its_mark_is_kept),
        TAB_TEST(what_was_shown_and_then_played_is_kept_as_ones_own),
        TAB_TEST(no_table_is_set_aside_over_another),
        TAB_TEST(the_lesson_asks_first_and_gives_nothing_away),
        TAB_TEST(an_unfinished_case_and_its_hint_outlast_turning_away_and_a_reload),
        TAB_TEST(a_shown_solution_is_not_the_pupils_until_they_play_it),
        TAB_TEST(a_guess_is_invited_and_no_nudge_gives_the_rule),
        TAB_TEST(two_sessions_add_to_one_table),
        TAB_TEST(two_sessions_on_one_case_each_keep_their_prediction),
        TAB_TEST(turning_to_a_case_takes_up_the_game_that_another_session_left),
        TAB_TEST(starting_afresh_sets_the_table_aside_and_mixes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
