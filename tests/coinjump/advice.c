/* What a player is told when the search cannot tell all. A small limit stands for a large row. */
#include "kind.h"
#include "rows.h"
#include "support/test.h"
#include "wording.h"

static game_record game_of(const char *row, size_t limit)
{
    refusal why;
    puzzle *state = puzzle_new(row_of(row, DJ_JUMP_ANY), false, &why);

    require(state != NULL, "%s", why.text);
    dj_row_solver_limit(state->solver, limit);
    return game_start(&coinjump_kind, state);
}

static void make(game_record *game, game_move move)
{
    refusal why;

    require(game_play(game, move, &why), "%s", why.text);
}

TEST(hints_still_win_past_the_limit)
{
    game_record game = game_of("XXXXXX___OOOOOO", 1000);
    tally best = {0};

    advice given = find_advice(&game, NULL);
    assert_int_equal(given.outlook, PROSPECT_OPEN);
    assert_contains(word_advice(given).text, "At most 72 moves left; the shortest way is unknown.");
    while (!game_is_over(&game)) {
        const advice next = find_advice(&game, NULL);
        assert_true(game.played == 0 || next.moves < given.moves);
        given = next;
        make(&game, given.move);
    }
    assert_int_equal(given.outlook, PROSPECT_SHORTEST);
    assert_string_equal(dj_row_cells(puzzle_of(&game)->row), "OOOOOO___XXXXXX");

    const dj_status status = find_best_game(puzzle_of(&game), NULL, &best);
    assert_status(status, DJ_SEARCH_LIMIT);
    assert_contains(word_comparison(tally_played(&game), status, best).text, "is unknown");
    game_free(&game);
}

TEST(with_no_room_to_search_it_says_only_what_is_proven)
{
    game_record game = game_of("XX__OO", 0);

    assert_int_equal(find_advice(&game, NULL).outlook, PROSPECT_UNKNOWN);
    make(&game, (game_move){{0, 2}});
    make(&game, (game_move){{1, 3}});
    assert_true(last_move_was_fatal(&game, NULL));
    assert_contains(word_advice(find_advice(&game, NULL)).text, "Undo at least 1 move.");
    game_free(&game);
}

TEST(a_cancelled_search_is_tried_again)
{
    game_record game = game_of("XXXXXX___OOOOOO", DJ_DEFAULT_STATE_LIMIT);
    const atomic_bool cancel = true;
    tally best = {0};

    assert_int_equal(find_advice(&game, &cancel).outlook, PROSPECT_UNKNOWN);
    assert_status(find_best_game(puzzle_of(&game), &cancel, &best), DJ_CANCELLED);
    assert_ok(find_best_game(puzzle_of(&game), NULL, &best));
    assert_int_equal(best.moves, 60);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_still_win_past_the_limit),
        cmocka_unit_test(with_no_room_to_search_it_says_only_what_is_proven),
        cmocka_unit_test(a_cancelled_search_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
