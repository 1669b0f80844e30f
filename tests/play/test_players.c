/* Players that are slow, fail, cheat or resign, in line mode. scripted_game.c has their scripts. */
#include "support/run.h"
#include "support/test.h"

#include <signal.h>

#define AGAINST(script) "rm -f player.log; '" SCRIPTED_GAME "' " script

static const char *events(void)
{
    return file_text(scratch_path("player.log"), NULL);
}

TEST(a_player_is_opened_at_its_first_turn_and_closed_at_the_end)
{
    assert_contains(run_ok(AGAINST("222"), "1\n1\n1\n1\n"), "Player X wins with");
    assert_string_equal(events(), "opened asked asked asked closed ");
    assert_string_equal(run_ok(AGAINST("2 >/dev/null; test ! -e player.log"), "quit\n"), "");
}

TEST(an_illegal_move_is_asked_for_once)
{
    run_fails(AGAINST("99"), "1\n1\n", 1,
              "the computer cannot move: it chose an illegal move (column 9 is outside the board");
    assert_string_equal(events(), "opened asked closed ");
}

TEST(a_failure_ends_the_game_with_its_reason)
{
    run_fails(AGAINST("2f"), "1\n1\n1\n", 1, "the computer cannot move: it fell over");
    assert_string_equal(events(), "opened asked asked closed ");
}

TEST(a_player_may_resign)
{
    const char *const out = run_ok(AGAINST("2r"), "1\n3\n");
    assert_contains(out, "\nO (beginner) resigns.\n");
    assert_contains(out, "\nPlayer X wins by resignation.\nMoves: 123\n");
}

TEST(a_signal_cancels_a_slow_player_and_closes_it)
{
    const run_result result = run(
        "echo 1 >move; " AGAINST("w <move & until grep -qs asked player.log; do sleep 0.01; done; "
                                 "kill $!; wait $!"),
        "");
    assert_int_equal(result.status, 128 + SIGTERM);
    assert_string_equal(events(), "opened asked cancelled closed ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_opened_at_its_first_turn_and_closed_at_the_end),
        cmocka_unit_test(an_illegal_move_is_asked_for_once),
        cmocka_unit_test(a_failure_ends_the_game_with_its_reason),
        cmocka_unit_test(a_player_may_resign),
        cmocka_unit_test(a_signal_cancels_a_slow_player_and_closes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
