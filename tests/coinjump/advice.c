/* What a player is told when the search cannot tell all. A small limit stands for a large row. */
#include "rows.h"
#include "support/test.h"

#include <core/coinjump_advice.h>

static dji_budget unlimited;

static dji_record *game_of(const char *row, size_t limit)
{
    dji_refusal why;
    dji_coinjump_game *state = dji_coinjump_new(row_of(row, DJ_JUMP_ANY), false, &why);

    require(state != NULL, "%s", why.text);
    dj_row_solver_limit(state->solver, limit);
    return dji_record_new(&dji_coinjump_rules, state, &why);
}

static void make(dji_record *game, dji_move move)
{
    dji_refusal why;

    require(dji_record_play(game, move, &why), "%s", why.text);
}

TEST(hints_still_win_past_the_limit)
{
    dji_record *game = game_of("XXXXXX___OOOOOO", 1000);
    dji_tally best = {0};

    dji_row_hint given = dji_coinjump_hint(game, &unlimited);
    assert_int_equal(given.prospect, DJI_PROSPECT_OPEN);
    assert_contains(dji_word_row_hint(given).text,
                    "At most 72 moves left; the shortest way is unknown.");
    while (!dji_record_is_over(game)) {
        const dji_row_hint next = dji_coinjump_hint(game, &unlimited);
        assert_true(dji_record_played(game) == 0 || next.moves < given.moves);
        given = next;
        make(game, given.move);
    }
    assert_int_equal(given.prospect, DJI_PROSPECT_SHORTEST);
    assert_string_equal(dj_row_cells(dji_coinjump_of(game)->row), "OOOOOO___XXXXXX");

    const dj_status status = dji_coinjump_best_game(dji_coinjump_of(game), &unlimited, &best);
    assert_status(status, DJ_SEARCH_LIMIT);
    assert_contains(dji_word_comparison(dji_tally_played(game), status, best).text, "is unknown");
    dji_record_free(game);
}

TEST(with_no_room_to_search_it_says_only_what_is_proven)
{
    dji_record *game = game_of("XX__OO", 0);

    assert_int_equal(dji_coinjump_hint(game, &unlimited).prospect, DJI_PROSPECT_UNKNOWN);
    make(game, (dji_move){.number = {0, 2}});
    make(game, (dji_move){.number = {1, 3}});
    assert_true(dji_coinjump_move_was_fatal(game, &unlimited));
    assert_contains(dji_word_row_hint(dji_coinjump_hint(game, &unlimited)).text,
                    "Undo at least 1 move.");
    dji_record_free(game);
}

TEST(a_cancelled_search_is_tried_again)
{
    dji_record *game = game_of("XXXXXX___OOOOOO", DJ_DEFAULT_STATE_LIMIT);
    const atomic_bool cancel = true;
    dji_budget cancelled = {.cancel = &cancel};
    dji_tally best = {0};

    assert_int_equal(dji_coinjump_hint(game, &cancelled).prospect, DJI_PROSPECT_UNKNOWN);
    assert_status(dji_coinjump_best_game(dji_coinjump_of(game), &cancelled, &best), DJ_CANCELLED);
    assert_ok(dji_coinjump_best_game(dji_coinjump_of(game), &unlimited, &best));
    assert_int_equal(best.moves, 60);
    dji_record_free(game);
}

TEST(a_search_stops_when_its_budget_is_spent)
{
    dji_record *game = game_of("XXXXXXXX___OOOOOOOO", DJ_DEFAULT_STATE_LIMIT);
    dji_budget small = dji_budget_of(0, 1);

    assert_int_equal(dji_coinjump_hint(game, &small).prospect, DJI_PROSPECT_UNKNOWN);
    assert_true(dji_budget_is_spent(&small));
    dji_record_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_still_win_past_the_limit),
        cmocka_unit_test(with_no_room_to_search_it_says_only_what_is_proven),
        cmocka_unit_test(a_cancelled_search_is_tried_again),
        cmocka_unit_test(a_search_stops_when_its_budget_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
