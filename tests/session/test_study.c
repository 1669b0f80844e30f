/* Hints, the analysis board, mistakes and puzzles. */
#include "tabs.h"

#include <core/text.h>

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

TEST(the_lesson_says_you_only_to_its_player)
{
    dji_session *const own = open_tab("second=easy&pos=4144355424");
    dji_refusal why;
    assert_true(dji_session_act(own, "2", &why) && dji_session_act(own, "review", &why));
    act(own, "lesson");
    assert_contains(shown(own), "'headline':'Move 11: missed block'");
    assert_contains(shown(own), "'title':'Your lesson'");
    const char *const shared = shown(open_tab("view=review&second=easy&pos=414435542424"));
    assert_contains(shared, "'title':'X's lesson'");
    assert_lacks(shared, "'label':'you'");
}

TEST(a_block_that_came_too_late_is_no_mistake)
{
    dji_session *const tab = open_tab("view=review&pos=5141617&line=514161");
    assert_contains(shown(tab), "'headline':'Move 6: too late to block'");
    assert_contains(shown(tab), "'title':'Why','text':'It is too late: ");
    act(tab, "learn");
    assert_contains(shown(tab), "On move 4 O played column 1, which lets X win in 2 moves.");
}

TEST(an_opening_mistake_names_no_distant_cell)
{
    const char *const view = shown(open_tab("view=review&pos=1"));
    assert_contains(view, "but there is no short reason. Column 4 would have kept the win.");
}

TEST(a_right_answer_is_not_told_or_shown_what_the_opponent_can_do)
{
    dji_session *const tab = open_tab("view=mistakes&second=easy&pos=414435542424");
    do {
        act(tab, "show");
        assert_lacks(dji_session_view(tab)->cards[0].text.text, "O can");
        assert_lacks(shown(tab), "'marks':{'player':'O','cells':[[");
        act(tab, "next");
    } while (dji_session_allows(tab, "show"));
}

TEST(a_double_tap_is_one_move)
{
    dji_session *const tab = open_tab(PUZZLE);
    dji_refusal why;
    assert_true(dji_session_act(tab, "show", &why));
    assert_true(dji_session_work(tab, &solvers, &(dji_budget){0}));
    assert_contains(refusal(tab, "4"), "wait for the reply");
    act(tab, "tick");
    assert_true(dji_session_allows(tab, "move"));
}

TEST(the_view_lists_the_game_and_then_each_variation)
{
    dji_session *const tab = open_tab("view=review&" SMALL "pos=1&line=1");
    act(tab, "2;3;start;4");
    assert_contains(shown(tab), "'lines':[[{'player':'X','column':1,'moves':'1'}],"
                                "[{'player':'O','column':2,'moves':'12'},"
                                "{'player':'X','column':3,'moves':'123'}],"
                                "[{'player':'X','column':4,'moves':'4'}]]");
    assert_contains(link_of(open_tab(state_of(tab))), "pos=1&line=4");
    act(tab, "variation");
    assert_contains(link_of(tab), "&line=123");
    act(tab, "variation");
    assert_contains(link_of(tab), "&line=4");
    assert_contains(refusal(open_tab("view=review&" SMALL "pos=1"), "variation"), "try a column");
    assert_contains(shown(open_tab("view=review&" SMALL "position=1&pos=12")),
                    "'lines':[[{'player':'X','column':1,'moves':'1'},");
}

TEST(a_reviews_file_is_the_whole_game_wherever_the_cursor_is)
{
    dji_session *const tab = open_tab(SMALL "pos=");
    act(tab, "1;2;1;resign;analyze;end");
    assert_contains(shown(tab), "Here O resigned.");
    assert_contains(shown(tab), "'note':'O resigned after 3 moves.'");
    assert_contains(refusal(tab, "next"), "the last move");
    act(tab, "start;3");
    assert_contains(file_of(tab), "tree 0: 1 2 1 resign\ntree 0: 3\nmoves 1 2 1 resign\nend");
    assert_contains(shown(tab), "'moves':'3'");
}

TEST(next_goes_back_into_the_moves_tried_after_a_resignation)
{
    dji_session *const tab = open_tab("view=review&" SMALL "pos=12&resigned=on");
    act(tab, "along 12;3;4;back;back;next;next");
    assert_contains(link_of(tab), "&line=1234");
}

TEST(a_reload_keeps_the_line_that_next_follows)
{
    static const char *const games[] = {"pos=12", "pos=12&resigned=on", "position=1&pos=12"};
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        dji_session *const tab = open_tab(text_of("view=review&" SMALL "%s", games[i]));
        act(tab, "along 123;along 1241;along 1242;along 125;along 1242;back;back");
        dji_session *const reloaded = open_tab(state_of(tab));
        act(reloaded, "next;next");
        assert_contains(link_of(reloaded), "&line=1242");
    }
}

TEST(variations_are_not_written_over_in_a_file_or_in_the_store)
{
    dji_session *const tab = open_tab(SMALL "pos=");
    act(tab, "1;2");
    const char *const plain = file_of(tab);
    act(tab, "analyze;along 134;along 135;along 4");
    const char *const studied = file_of(tab);
    act(tab, "close");
    assert_int_equal(dji_session_owner(tab, studied), DJI_FULLER_FILE);
    act(tab, "analyze;along 4;along 135;along 2");
    assert_int_equal(dji_session_owner(tab, studied), DJI_FULLER_FILE);
    act(tab, "along 134");
    assert_int_equal(dji_session_owner(tab, studied), DJI_OWN_FILE);
    assert_int_equal(dji_session_owner(tab, plain), DJI_OWN_FILE);

    const char *const files[] = {studied, plain};
    for (size_t i = 0; i < LENGTH_OF(files); i++) {
        dji_text link = {0};
        dji_add_field(&link, "save", files[i]);
        act(open_tab(dji_string_of(&link)), "3");
        dji_text_free(&link);
        assert_contains(stored("connect4"), "tree 2: 5\ntree 0: 4\n");
    }
}

TEST(moves_tried_after_a_games_end_stay_a_variation_in_its_file)
{
    static const char *const games[] = {"pos=", "pos=12", "pos=12&resigned=on",
                                        "position=12&pos=12"};
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        dji_session *const tab = open_tab(text_of("view=review&" SMALL "%s", games[i]));
        act(tab, text_of("along %s3434343", i == 0 ? "" : "12"));
        dji_text link = {0};
        dji_add_field(&link, "view", "review");
        dji_add_field(&link, "save", file_of(tab));
        dji_session *const opened = open_tab(dji_string_of(&link));
        dji_text_free(&link);
        assert_string_equal(file_of(opened), file_of(tab));
        assert_contains(shown(opened),
                        i == 0 ? "'review':{'moves':'start'" : "'review':{'moves':'12'");
        act(opened, "variation");
        assert_contains(link_of(opened), "3434343");
        act(opened, "close");
        if (dji_session_allows(opened, "move")) {
            act(opened, "5;position");
            assert_contains(shown(opened),
                            i == 0 ? "'review':{'moves':'5'" : "'review':{'moves':'125'");
        }
    }
}

TEST(an_exercise_is_still_under_its_analysis_after_a_reload)
{
    static const char *const runs[] = {"view=puzzles&theme=fork&seed=3",
                                       "view=mistakes&second=easy&pos=4455336",
                                       "view=learn&lesson=fork&seed=1", "view=train&seed=1"};
    for (size_t i = 0; i < LENGTH_OF(runs); i++) {
        dji_session *const tab = open_tab(runs[i]);
        while (dji_session_allows(tab, "show"))
            act(tab, "show");
        const char *const before = state_of(tab);
        const char *const progress = stored("");
        act(tab, "analyze;along 1");
        dji_session *const reloaded = open_tab(state_of(tab));
        assert_string_equal(link_of(reloaded), link_of(tab));
        act(reloaded, "close");
        assert_string_equal(state_of(reloaded), before);
        assert_contains(shown(reloaded), "'headline':'The answer was shown'");
        assert_string_equal(stored(""), progress);
    }
    assert_contains(link_refusal("view=review&under=view%3Dcoinjump"), "no exercise");
    assert_contains(link_refusal(text_of("view=train&tries=%0126d", 0)), "its tries");
}

TEST(a_puzzle_that_could_not_be_stored_may_count_later)
{
    put_stored("puzzles", "damaged");
    act(open_tab(PUZZLE), "show");
    delete_stored("damaged");
    act(open_tab(PUZZLE), "show");
    assert_contains(stored("puzzles"), "tried 1\n");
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
    assert_contains(shown(open_tab(state_of(reloaded))), "'headline':'Found, after a wrong try'");
    assert_contains(shown(reloaded), "That was the last. You put right 0 of 1 mistake");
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
    assert_contains(shown(tab), "'headline':'The answer was shown'");
    assert_contains(shown(tab), "'change':-");
    act(tab, "analyze");
    assert_contains(link_of(tab), "&given=");
    assert_lacks(shown(tab), "'fault':true");
    assert_lacks(shown(tab), "'label':'best'");
    assert_contains(refusal(tab, "play"), "no game to play on");
    open_tab(state_of(tab));
    assert_string_equal(stored("connect4"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TAB_TEST(a_hint_lasts_for_one_position_unless_hints_are_on),
        TAB_TEST(a_review_opens_at_the_lesson_and_a_reload_keeps_its_variations),
        TAB_TEST(the_lesson_says_you_only_to_its_player),
        TAB_TEST(a_block_that_came_too_late_is_no_mistake),
        TAB_TEST(an_opening_mistake_names_no_distant_cell),
        TAB_TEST(a_right_answer_is_not_told_or_shown_what_the_opponent_can_do),
        TAB_TEST(a_double_tap_is_one_move),
        TAB_TEST(the_view_lists_the_game_and_then_each_variation),
        TAB_TEST(a_reviews_file_is_the_whole_game_wherever_the_cursor_is),
        TAB_TEST(next_goes_back_into_the_moves_tried_after_a_resignation),
        TAB_TEST(a_reload_keeps_the_line_that_next_follows),
        TAB_TEST(variations_are_not_written_over_in_a_file_or_in_the_store),
        TAB_TEST(moves_tried_after_a_games_end_stay_a_variation_in_its_file),
        TAB_TEST(an_exercise_is_still_under_its_analysis_after_a_reload),
        TAB_TEST(a_puzzle_that_could_not_be_stored_may_count_later),
        TAB_TEST(playing_on_takes_a_mistake_back_and_a_variation_begins_another_game),
        TAB_TEST(an_action_waits_for_its_answer_unless_another_comes),
        TAB_TEST(mistakes_are_tried_again_and_end_with_a_tally),
        TAB_TEST(a_puzzle_counts_once_and_tabs_add_to_one_record),
        TAB_TEST(the_moves_that_set_a_puzzle_are_nobodys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
