/* Hints, the analysis board, mistakes and puzzles. */
#include "tabs.h"

#define SMALL "columns=5&rows=4&"
#define PUZZLE "view=puzzles&theme=fork&difficulty=600&seed=3"

TEST(a_hint_lasts_for_one_position_unless_hints_are_on)
{
    dji_session *const tab = open_tab(SMALL "pos=");
    act(tab, "hint");
    assert_contains(shown(tab), "'status':'Best: ");
    act(tab, "3");
    assert_lacks(shown(tab), "'hint':{");
    act(tab, "hints on;3");
    assert_contains(shown(tab), "'hint':{");
}

TEST(a_review_opens_at_the_lesson_and_a_reload_keeps_its_variations)
{
    dji_session *const tab = open_tab("view=review&" SMALL "pos=1212131");
    assert_contains(shown(tab), "'headline':'Move 6: blunder, missed block'");
    act(tab, "back;4;5");
    dji_session *const reloaded = open_tab(state_of(tab));
    assert_contains(shown(reloaded), "'title':'Variation: Move 7'");
    assert_contains(link_of(reloaded), "pos=1212131&line=1212145");
    act(reloaded, "return");
    assert_contains(shown(reloaded), "Played from here: columns 3 and 4.");
    act(reloaded, "next;better");
    assert_contains(shown(reloaded), "'moves':'121211");
    act(reloaded, "close");
    assert_contains(shown(reloaded), "'moves':'1212131'");
}

TEST(the_view_lists_the_game_and_then_each_variation)
{
    dji_session *const tab = open_tab("view=review&" SMALL "pos=1&line=1");
    act(tab, "2;3;start;4");
    assert_contains(shown(tab), "'lines':[[{'player':'X','column':1,'moves':'1'}],"
                                "[{'player':'O','column':2,'moves':'12'},"
                                "{'player':'X','column':3,'moves':'123'}],"
                                "[{'player':'X','column':4,'moves':'4'}]]");
}

TEST(a_reviews_file_is_the_whole_game_wherever_the_cursor_is)
{
    dji_session *const tab = open_tab(SMALL "pos=");
    act(tab, "1;2;1;resign;analyze;end");
    assert_contains(shown(tab), "Here O resigned.");
    assert_contains(refusal(tab, "next"), "the last move");
    act(tab, "start;3");
    assert_contains(file_of(tab), "tree 0: 1 2 1 resign\ntree 0: 3\nmoves 1 2 1 resign\nend");
    assert_contains(shown(tab), "'moves':'3'");
}

TEST(playing_on_takes_a_mistake_back_and_a_variation_begins_another_game)
{
    dji_session *const tab = open_tab("view=review&" SMALL "pos=1212131");
    act(tab, "play");
    assert_contains(shown(tab), "'kind':'connect4'");
    assert_contains(shown(tab), "'moves':'12121'");
    act(tab, "analyze;start;3;play second=easy");
    assert_contains(file_of(tab), "position 3\nfirst human\nsecond easy\n");
    assert_contains(stored(""), "moves 1 2 1 2 1 3 1\n");
}

TEST(an_action_waits_for_its_answer_unless_another_comes)
{
    dji_session *const tab = open_tab(SMALL "pos=1212131");
    dji_refusal why;
    assert_true(dji_session_act(tab, "review", &why));
    assert_true(dji_session_view(tab)->is_waiting);
    act(tab, "start");
    assert_contains(shown(tab), "'moves':''");
}

TEST(mistakes_are_tried_again_and_end_with_a_tally)
{
    dji_session *const tab = open_tab("view=mistakes&second=easy&pos=4455336");
    assert_contains(shown(tab), "'title':'Mistake 1 of 1'");
    act(tab, "5");
    assert_contains(shown(tab), "'headline':'Not that one'");
    assert_contains(refusal(tab, "analyze"), "give the answer away");
    assert_contains(refusal(tab, "9"), "column 9 is outside");
    dji_session *const reloaded = open_tab(state_of(tab));
    assert_contains(shown(reloaded), "'headline':'Not that one'");
    act(reloaded, "4");
    assert_contains(shown(open_tab(state_of(reloaded))), "'headline':'Done, with help'");
    act(reloaded, "next");
    assert_contains(shown(reloaded), "'notice':'You put right 0 of 1 mistake without help.'");
    act(reloaded, "learn;4;next");
    assert_contains(shown(reloaded), "You put right 1 of 1");
}

TEST(a_puzzle_counts_once_and_tabs_add_to_one_record)
{
    dji_session *const one = open_tab(PUZZLE);
    dji_session *const other = open_tab("view=puzzles&difficulty=600&seed=4");
    act(one, "show");
    act(other, "show");
    act(open_tab(state_of(one)), "skip");
    act(open_tab(PUZZLE), "show");
    act(open_tab("view=puzzles&difficulty=600&seed=5"), "skip");
    assert_contains(stored("puzzles"), "tried 2\nsolved 0\n");
}

TEST(the_moves_that_set_a_puzzle_are_nobodys)
{
    dji_session *const tab = open_tab(PUZZLE);
    while (dji_session_allows(tab, "show"))
        act(tab, "show");
    act(tab, "analyze");
    assert_contains(link_of(tab), "&given=");
    assert_contains(refusal(tab, "play"), "no game to play on");
    open_tab(state_of(tab));
    assert_string_equal(stored("connect4"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TAB_TEST(a_hint_lasts_for_one_position_unless_hints_are_on),
        TAB_TEST(a_review_opens_at_the_lesson_and_a_reload_keeps_its_variations),
        TAB_TEST(the_view_lists_the_game_and_then_each_variation),
        TAB_TEST(a_reviews_file_is_the_whole_game_wherever_the_cursor_is),
        TAB_TEST(playing_on_takes_a_mistake_back_and_a_variation_begins_another_game),
        TAB_TEST(an_action_waits_for_its_answer_unless_another_comes),
        TAB_TEST(mistakes_are_tried_again_and_end_with_a_tally),
        TAB_TEST(a_puzzle_counts_once_and_tabs_add_to_one_record),
        TAB_TEST(the_moves_that_set_a_puzzle_are_nobodys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
