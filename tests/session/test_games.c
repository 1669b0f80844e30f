/* A game's identity, its run, and what is kept of it. */
#include "tabs.h"

#include <core/dice.h>
#include <core/text.h>

#define X_WINS "1212121"

static int games(void)
{
    return count_of(stored("connect4."), "\nend\n");
}

/* "X's wins:O's wins". */
static const char *score(const dji_session *tab)
{
    const int *const wins = dji_session_view(tab)->connect4.score;
    return text_of("%d:%d", wins[DJ_X_WINS], wins[DJ_O_WINS]);
}

static const char *with(const char *name, const char *save)
{
    dji_text link = {0};
    dji_add_field(&link, name, save);
    const char *const copy = text_of("%s", dji_string_of(&link));
    dji_text_free(&link);
    return copy;
}

TEST(a_game_is_kept_once_and_no_other_takes_its_place)
{
    dji_session *const tab = open_tab("");
    assert_int_equal(games(), 0);
    drop(tab, "44");
    act(tab, "undo;redo;new");
    drop(tab, "4453");
    assert_int_equal(games(), 2);
    assert_contains(stored(""), "moves 4 4\n");
    assert_contains(stored(""), "moves 4 4 5 3\n");
}

TEST(the_score_follows_the_person_and_outlasts_the_session)
{
    dji_session *const tab = open_tab("");
    drop(tab, X_WINS);
    assert_contains(shown(tab), "'X':{'label':'player 1','wins':1}");
    const char *const first = state_of(tab);
    act(tab, "rematch");
    assert_contains(shown(tab), "'O':{'label':'player 1','wins':1}");
    drop(tab, X_WINS);
    act(tab, "rematch");
    drop(tab, X_WINS);
    assert_string_equal(score(tab), "2:1");

    dji_session *const reopened = open_tab(with("last", file_of(tab)));
    assert_contains(shown(reopened), "'moves':''");
    assert_contains(shown(reopened), "'O':{'label':'player 1','wins':2}");
    assert_string_equal(score(reopened), "1:2");
    assert_string_equal(score(open_tab(first)), "1:0");

    delete_stored("swapped on");
    act(reopened, "refresh");
    assert_string_equal(score(reopened), "0:2");
    act(reopened, "new second=easy");
    assert_string_equal(score(reopened), "0:0");
}

TEST(undo_and_redo_pass_over_the_computer)
{
    dji_session *const tab = open_tab("first=easy&pos=44332");
    act(tab, "undo;undo");
    assert_contains(shown(tab), "'moves':'4'");
    assert_contains(refusal(tab, "undo"), "only the computer has moved");
    act(tab, "redo");
    assert_contains(shown(tab), "'moves':'443'");
}

TEST(a_newcomer_plays_the_computer_and_no_game_is_like_a_friends)
{
    assert_contains(shown(open_tab("last=")), "'first':'human','second':'medium'");
    assert_contains(shown(open_tab("pos=4")), "'can_be_last':true");
    dji_session *const by_link = open_tab("pos=121212");
    act(by_link, "1");
    assert_contains(shown(by_link), "'can_be_last':false");
}

TEST(only_another_game_or_screen_is_a_step_for_back)
{
    static const char *const actions[] = {
        "1;undo;redo;hint;resign", "rematch", "new", "analyze", "1;back;next", "close"};
    dji_session *const tab = open_tab("columns=4&rows=4");
    for (size_t i = 0; i < LENGTH_OF(actions); i++) {
        const unsigned before = dji_session_view(tab)->steps;
        act(tab, actions[i]);
        assert_int_equal(dji_session_view(tab)->steps == before, actions[i][0] == '1');
    }
}

TEST(a_finished_game_is_a_fact)
{
    dji_session *const tab = open_tab("");
    drop(tab, X_WINS);
    const char *const finished = stored("");
    act(tab, "undo;redo;restart");
    drop(tab, X_WINS);
    act(tab, "restart");
    assert_string_equal(stored(""), finished);
    assert_string_equal(score(tab), "1:0");

    drop(tab, "71212121");
    assert_contains(stored(""), finished);
    assert_int_equal(games(), 2);
    assert_string_equal(score(tab), "1:1");
}

TEST(only_a_resignation_can_be_taken_back)
{
    dji_session *const tab = open_tab("");
    act(tab, "1;2;resign");
    assert_string_equal(score(tab), "0:1");
    act(tab, "undo");
    drop(tab, "12121");
    assert_int_equal(games(), 1);
    assert_lacks(stored(""), "resign");
    assert_string_equal(score(tab), "1:0");

    act(tab, "new;4;resign;restart;5");
    assert_contains(stored(""), "moves 4 resign\n");
    assert_string_equal(score(tab), "2:0");
}

TEST(nobody_takes_back_anothers_resignation)
{
    dji_session *const mine = open_tab("");
    act(mine, "4;send");
    dji_session *const won = open_tab(text_of("resigned=O&%s", link_of(mine)));
    dji_session *const others = open_tab("pos=12&resigned=X");
    const char *const finished = stored("");
    act(won, "undo");
    act(others, "undo");
    assert_string_equal(stored(""), finished);
    assert_string_equal(score(won), "1:0");
}

TEST(a_game_that_gives_way_counts_the_one_that_took_its_id)
{
    dji_session *const tab = open_tab("");
    drop(tab, "12");
    dji_session *const stale = open_tab(state_of(tab));
    drop(tab, "12121");
    act(stale, "7");
    assert_string_equal(score(stale), "1:0");
    assert_string_equal(score(open_tab("id=0000000000000000-1&pos=4")), "0:0");
}

TEST(a_slip_for_the_friends_side_can_be_undone)
{
    dji_session *const tab = open_tab("pos=12");
    act(tab, "3;4");
    assert_lacks(stored(""), "here");
    act(tab, "undo");
    assert_contains(stored(""), "here X");
    act(tab, "send;resign");
    assert_contains(link_of(tab), "resigned=X");
}

TEST(a_new_game_after_one_by_link_has_ones_own_name)
{
    dji_session *const tab = open_tab("first-name=Ann&second-name=Bob&pos=4");
    act(tab, "new second=easy");
    assert_contains(shown(tab), "'X':{'label':'Bob'");
}

TEST(back_and_other_tabs_find_the_same_game)
{
    dji_session *const tab = open_tab("");
    drop(tab, "44");
    const char *const earlier = state_of(tab);
    const char *const address = link_of(tab);
    act(tab, "undo;5;3");
    dji_session *const back = open_tab(earlier);
    assert_contains(shown(back), "'moves':'453'");
    act(back, "1");
    act(tab, "refresh");
    assert_contains(shown(tab), "'moves':'4531'");
    assert_int_equal(games(), 1);

    /* Without word of each other, neither loses a move. */
    act(tab, "7");
    act(back, "6");
    assert_contains(stored(""), "moves 4 5 3 1 7\n");
    assert_contains(stored(""), "moves 4 5 3 1 6\n");
    assert_contains(shown(open_tab(address)), "'moves':'44'");
    assert_int_equal(games(), 3);
}

TEST(a_game_that_moves_to_another_id_replaces_none_that_begins_like_it)
{
    dji_session *const tab = open_tab("");
    drop(tab, "445");
    const char *const early = with("save", file_of(tab));
    const char *const id = strstr(link_of(tab), "id=");
    act(tab, "3;new;4;4");
    open_tab(early);
    open_tab(early);
    assert_contains(stored(""), "moves 4 4\n");
    assert_int_equal(games(), 3);

    /* But a friend's links go on under the id that they know. */
    open_tab(text_of("pos=77&%s", id));
    open_tab(text_of("pos=7766&%s", id));
    assert_int_equal(games(), 4);
}

TEST(a_deleted_game_stays_deleted)
{
    dji_session *const tab = open_tab("first-name=Ann");
    drop(tab, "44");
    const char *const earlier = state_of(tab);
    delete_stored("moves 4 4");
    act(tab, "refresh");
    open_tab(earlier);
    assert_contains(shown(tab), "'moves':''");
    assert_contains(shown(tab), "'label':'Ann'");
    assert_int_equal(games(), 0);
}

TEST(a_bookmark_of_a_new_game_begins_another_each_time)
{
    const char *const bookmark = link_of(open_tab("first=easy"));
    assert_string_equal(bookmark, "first=easy&pos=");
    assert_string_not_equal(strstr(file_of(open_tab(bookmark)), "seed"),
                            strstr(file_of(open_tab(bookmark)), "seed"));
    drop(open_tab("pos="), X_WINS);
    drop(open_tab("pos="), X_WINS);
    assert_int_equal(games(), 2);
}

TEST(what_is_opened_is_kept_once)
{
    const char *const save = with("save", "dropjump save 1\ngame connect4\nmoves 1 2\nend\n");
    for (int i = 0; i < 2; i++) {
        open_tab(save);
        open_tab("pos=4453");
        open_tab("view=review&second=hard&pos=" X_WINS);
    }
    assert_int_equal(games(), 3);
    assert_int_equal(count_of(stored(""), "here none"), 1);

    act(open_tab("pos=4453"), "1");
    assert_contains(shown(open_tab("pos=4453")), "'moves':'4453'");
}

TEST(a_loss_on_time_is_no_resignation)
{
    dji_session *const tab = open_tab("pos=453&resigned=time");
    assert_contains(shown(tab), "Player X wins on time");
    assert_contains(link_of(tab), "resigned=time&pos=453");
    assert_contains(stored(""), "moves 4 5 3 out-of-time\n");
    act(tab, "undo;redo;analyze");
    assert_contains(shown(tab), "Here O ran out of time.");
    assert_contains(link_of(tab), "resigned=time&pos=453");
}

TEST(so_is_a_position_that_has_no_moves_of_its_own)
{
    const char *const save = with("save", "dropjump save 1\ngame connect4\nposition 44\nend\n");
    for (int i = 0; i < 2; i++) {
        open_tab(save);
        open_tab("second=perfect&position=" X_WINS "&pos=" X_WINS);
    }
    assert_contains(stored(""), "position 44\n");
    assert_int_equal(games(), 2);
    assert_int_equal(count_of(stored(""), "here none"), 1);
}

TEST(a_game_by_link_is_one_game_and_each_resigns_for_themselves)
{
    dji_session *const mine = open_tab("");
    assert_contains(refusal(mine, "send"), "no move to send");
    act(mine, "4;send");
    const char *const id = strstr(link_of(mine), "id=");
    const char *const answer = text_of("%.*s&pos=45", (int)strcspn(id, "&"), id);
    dji_session *const again = open_tab(answer);
    assert_contains(shown(again), "'headline':'Your turn as X'");
    act(again, "3;send;resign;send");
    assert_contains(link_of(again), "resigned=X&pos=453");
    assert_contains(stored(""), "moves 4 5 3 resign-out-of-turn\n");
    assert_int_equal(games(), 1);
    assert_contains(shown(open_tab(answer)), "'result':'O wins'");

    assert_contains(shown(open_tab("pos=453&resigned=X")), "'result':'O wins'");
    assert_contains(shown(open_tab("pos=453&resigned=on")), "'result':'X wins'");
}

/* All of the view that a reload must bring back. */
static const char *position(const dji_session *tab)
{
    const char *const json = strstr(shown(tab), "'settings'");
    return text_of("%.*s", (int)(strstr(json, "'you'") - json), json);
}

TEST(whatever_tabs_do_no_result_is_lost_and_a_reload_shows_the_same)
{
    static const char *const actions[] = {"1",       "2",   "1",      "2",       "1",
                                          "2",       "3",   "undo",   "redo",    "restart",
                                          "rematch", "new", "resign", "refresh", "send"};
    enum { TABS = 3, STEPS = 25 };
    for (uint64_t seed = 0; seed < 100; seed++) {
        uint64_t dice = seed;
        dji_session *tabs[TABS] = {open_tab("pos=12121")};
        tabs[1] = open_tab(state_of(tabs[0]));
        tabs[2] = open_tab(link_of(tabs[0]));
        const char *facts[STEPS];
        const char *story = "";
        int count = 0;
        for (int step = 0; step < STEPS; step++) {
            const int at = (int)(dji_roll(&dice) % TABS);
            const char *const action = actions[dji_roll(&dice) % LENGTH_OF(actions)];
            story = text_of("%s %d:%s", story, at, action);
            if (!dji_session_act(tabs[at], action, &(dji_refusal){0}))
                continue;
            const char *const file = file_of(tabs[at]);
            if (dji_record_is_over(dji_session_view(tabs[at])->record) && !strstr(file, "resign"))
                facts[count++] = strstr(file, "\nmoves");
            for (int i = 0; i < count; i++)
                require(strstr(stored(""), facts[i]), "%s lost%s", story, facts[i]);
            act(tabs[at], "refresh");
            const char *const again = position(open_tab(state_of(tabs[at])));
            require(strcmp(again, position(tabs[at])) == 0, "%s\n%s\n%s", story, again,
                    position(tabs[at]));
        }
        close_tabs(NULL);
    }
}

TEST(a_file_is_this_games_own_or_anothers)
{
    dji_session *const tab = open_tab("");
    drop(tab, "12");
    const char *const early = file_of(tab);
    drop(tab, "12121");
    const char *const finished = file_of(tab);
    assert_int_equal(dji_session_owner(tab, early), DJI_OWN_FILE);
    act(tab, "undo;7");
    assert_int_equal(dji_session_owner(tab, early), DJI_OWN_FILE);
    assert_int_equal(dji_session_owner(tab, finished), DJI_ANOTHERS_FILE);
    assert_int_equal(dji_session_owner(tab, file_of(open_tab("pos=12"))), DJI_ANOTHERS_FILE);
    assert_int_equal(dji_session_owner(tab, file_of(open_tab("view=coinjump"))), DJI_ANOTHERS_FILE);
    assert_int_equal(dji_session_owner(tab, "dropjump save 99\n"), DJI_ANOTHERS_FILE);
    assert_int_equal(dji_session_owner(tab, "Dear diary"), DJI_FOREIGN_FILE);
}

TEST(names_are_in_any_script)
{
    static const char *const names[] = {"👩‍👩‍👧", "علی‌رضا",
                                        "Константинопольская Марфа", "a&b=%41 <i>"};
    for (size_t i = 0; i < LENGTH_OF(names); i++) {
        const char *const link = link_of(open_tab(with("first-name", names[i])));
        assert_contains(shown(open_tab(link)), text_of("'label':'%s'", names[i]));
    }
    assert_contains(link_refusal(text_of("first-name=%041d", 0)), "longer than 40 characters");
    assert_contains(link_refusal("first-name=%1B[2J"), "cannot be shown");
}

TEST(a_bad_link_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {{"view=chess", "names a screen"},
                                           {"pos=48", "off the board"},
                                           {"position=4&pos=5", "do not begin with"},
                                           {"pos=4&id=7", "not the id of a game"},
                                           {"pos=4&resigned=yes", "resigned must be"},
                                           {"view=review&pos=4&line=9", "move 1 of the line"},
                                           {"view=puzzles&theme=pin", "no puzzle has the theme"},
                                           {"view=coinjump&moves=2", "move 1 is illegal"},
                                           {"view=lesson&pupil=../x", "not the id of a pupil"}};
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_contains(link_refusal(cases[i][0]), cases[i][1]);
}

TEST(a_store_that_fails_is_mentioned_once_and_play_goes_on)
{
    dji_session *const tab = open_tab("");
    store_is_full = true;
    act(tab, "1");
    assert_contains(shown(tab), "'unkept':'this game cannot be kept (it is full)'");
    drop(tab, "212121");
    assert_contains(shown(tab), "'unkept':''");
    act(tab, "rematch");
    assert_string_equal(score(tab), "0:1");
}

TEST(an_answer_that_comes_too_late_is_passed_over)
{
    dji_session *const tab = open_tab("second=easy&seed=1");
    dji_refusal why;
    assert_true(dji_session_act(tab, "4", &why));
    dji_question *const question = dji_session_question(tab);
    assert_true(dji_question_run(question, &solvers, &(dji_budget){0}));
    assert_contains(refusal(tab, "4"), "the computer's turn");
    assert_true(dji_session_act(tab, "undo", &why) && dji_session_act(tab, "5", &why));
    dji_session_answer(tab, question);
    assert_contains(refusal(tab, "tick"), "nothing to wait for");
    free(question);
}

/* Its column is the context's next character, and f fails. */
static bool follow_script(void *context, dji_turn_of turn, const dj_board *board,
                          dji_budget *budget, dji_move *move, dji_refusal *why)
{
    (void)turn, (void)board, (void)budget;
    const char next = *(*(const char **)context)++;
    *move = (dji_move){.number = {next - '0'}};
    return next != 'f' || dji_refuse(why, "it fell over");
}

TEST(an_outside_player_that_fails_is_asked_once_until_the_game_changes)
{
    const char *script = "9f2";
    solvers.ask_outside = follow_script;
    solvers.context = &script;
    dji_session *const tab = open_tab("second=ugi");
    act(tab, "1");
    assert_contains(shown(tab), "'failure':'the computer cannot move: column 9 is outside");
    act(tab, "undo;1");
    assert_contains(shown(tab), "'failure':'the computer cannot move: it fell over'");
    act(tab, "undo;3");
    assert_contains(shown(tab), "'moves':'32'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TAB_TEST(a_game_is_kept_once_and_no_other_takes_its_place),
        TAB_TEST(the_score_follows_the_person_and_outlasts_the_session),
        TAB_TEST(undo_and_redo_pass_over_the_computer),
        TAB_TEST(a_newcomer_plays_the_computer_and_no_game_is_like_a_friends),
        TAB_TEST(only_another_game_or_screen_is_a_step_for_back),
        TAB_TEST(a_finished_game_is_a_fact),
        TAB_TEST(only_a_resignation_can_be_taken_back),
        TAB_TEST(nobody_takes_back_anothers_resignation),
        TAB_TEST(a_game_that_gives_way_counts_the_one_that_took_its_id),
        TAB_TEST(a_slip_for_the_friends_side_can_be_undone),
        TAB_TEST(a_new_game_after_one_by_link_has_ones_own_name),
        TAB_TEST(so_is_a_position_that_has_no_moves_of_its_own),
        TAB_TEST(whatever_tabs_do_no_result_is_lost_and_a_reload_shows_the_same),
        TAB_TEST(back_and_other_tabs_find_the_same_game),
        TAB_TEST(a_game_that_moves_to_another_id_replaces_none_that_begins_like_it),
        TAB_TEST(a_deleted_game_stays_deleted),
        TAB_TEST(a_bookmark_of_a_new_game_begins_another_each_time),
        TAB_TEST(what_is_opened_is_kept_once),
        TAB_TEST(a_loss_on_time_is_no_resignation),
        TAB_TEST(a_game_by_link_is_one_game_and_each_resigns_for_themselves),
        TAB_TEST(a_file_is_this_games_own_or_anothers),
        TAB_TEST(names_are_in_any_script),
        TAB_TEST(a_bad_link_is_refused_with_its_cause),
        TAB_TEST(a_store_that_fails_is_mentioned_once_and_play_goes_on),
        TAB_TEST(an_answer_that_comes_too_late_is_passed_over),
        TAB_TEST(an_outside_player_that_fails_is_asked_once_until_the_game_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
