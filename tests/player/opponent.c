/* The six levels: what each must see, and what perfect must never give away. */
#include "fixture.h"

static int choose(dj_solver *solver, const dj_board *board, dj_level level, uint64_t seed)
{
    int column = -1;
    assert_ok(dj_choose_move(solver, board, level, seed, &column, NULL));
    assert_ok(dj_board_check(board, column));
    return column;
}

static void play_out(dj_solver *solver, dj_board *board, dj_level x, dj_level o, uint64_t seed)
{
    while (dj_board_result(board) == DJ_PLAYING)
        dj_board_drop(board, choose(solver, board, dj_board_turn(board) == DJ_X ? x : o, seed));
}

static bool can_win_at_once(const dj_board *board, bool other)
{
    bool found = false;
    for (int column = 0; column < dj_board_columns(board); column++)
        found |= wins_at_once(board, column, other);
    return found;
}

TEST(every_level_takes_a_win_and_all_but_beginner_block_one)
{
    static const int sizes[][2] = {{7, 6}, {4, 4}, {16, 7}, {7, 16}, {9, 5}};
    uint64_t seed = 1;
    int wins = 0;
    int threats = 0;
    int beginners_blocks = 0;
    for (size_t size = 0; size < LENGTH_OF(sizes); size++) {
        const int columns = sizes[size][0];
        const int rows = sizes[size][1];
        dj_solver *const solver = solver_for(columns, rows, 0);
        for (int i = 0; i < 300; i++) {
            const int count = random_below(&seed, columns * rows * 3 / 4);
            dj_board *const board = board_at_random(columns, rows, count, &seed);
            const bool must_block = !can_win_at_once(board, false);
            for (dj_level level = 0; level <= DJ_PERFECT && can_win_at_once(board, must_block);
                 level++) {
                const bool saw =
                    wins_at_once(board, choose(solver, board, level, seed), must_block);
                if (level == DJ_BEGINNER && must_block) {
                    threats++;
                    beginners_blocks += saw;
                } else {
                    assert_true(saw);
                    wins += !must_block;
                }
            }
            dj_board_free(board);
        }
        dj_solver_free(solver);
    }
    assert_true(wins > 100 && threats > 100);
    assert_in_range(beginners_blocks, threats / 5, threats * 4 / 5);
}

/* How many replies to a column would cost the opponent its outcome. */
static int ways_to_go_wrong(dj_board *board, int column)
{
    assert_ok(dj_board_drop(board, column));
    const truth replies = truth_of(board);
    dj_board_undo(board);
    int ways = 0;
    for (int reply = 0; reply < DJ_MAX_COLUMNS; reply++)
        ways += replies.scores[reply] != DJ_NO_SCORE &&
                sign_of(replies.scores[reply]) < sign_of(replies.score);
    return ways;
}

TEST(perfect_plays_the_best_move_and_the_trickiest_of_equals)
{
    uint64_t seed = 2;
    int traps_chosen = 0;
    for (int i = 0; i < 240; i++) {
        const int columns = 5 + i % 3;
        const int rows = 4 + i % 3;
        dj_solver *const solver = solver_for(columns, rows, 0);
        dj_board *const board = quiet_position(columns, rows, 9 + i % 4, &seed);
        const truth real = truth_of(board);
        int column = -1;
        bool proven = false;
        assert_ok(dj_choose_move(solver, board, DJ_PERFECT, seed, &column, &proven));
        assert_true(proven);
        assert_int_equal(real.scores[column], real.score);
        for (int equal = 0; equal < columns && real.score <= 0; equal++) {
            if (equal == column || real.scores[equal] != real.score)
                continue;
            const int margin = ways_to_go_wrong(board, column) - ways_to_go_wrong(board, equal);
            assert_true(margin >= 0);
            traps_chosen += margin > 0;
        }
        dj_board_free(board);
        dj_solver_free(solver);
    }
    assert_true(traps_chosen > 20);
}

TEST(a_move_called_proven_keeps_the_outcome)
{
    uint64_t seed = 3;
    int guesses = 0;
    int proofs = 0;
    dj_solver *const judge = solver_for(6, 5, 0);
    for (int i = 0; i < 120; i++) {
        dj_solver *const solver = solver_for(6, 5, 1 + random_below(&seed, 300));
        dj_board *const board = quiet_position(6, 5, 16, &seed);
        int outcome = 0;
        uint32_t sound = 0;
        assert_ok(dj_solver_best_columns(judge, board, DJ_WEAK, &outcome, &sound));
        int column = -1;
        bool proven = false;
        assert_ok(dj_choose_move(solver, board, (dj_level)(i % 6), seed, &column, &proven));
        assert_true(!proven || (sound >> column & 1));
        proofs += proven;
        guesses += !proven;
        dj_board_free(board);
        dj_solver_free(solver);
    }
    dj_solver_free(judge);
    assert_true(proofs > 10 && guesses > 10);
}

TEST(perfect_guesses_sensibly_on_a_board_too_large_to_solve)
{
    dj_solver *const solver = solver_for(10, 10, 2000);
    /* Unless O plays next to them, X's two discs become three that are open at both ends. */
    dj_board *const board = board_after(10, 10, "556");
    int column = -1;
    bool proven = true;
    assert_ok(dj_choose_move(solver, board, DJ_PERFECT, 1, &column, &proven));
    assert_true(column == 3 || column == 6);
    assert_false(proven);
    assert_int_equal(dj_solver_get(solver, DJ_OPTION_NODE_LIMIT), 2000);
    assert_int_equal(dj_solver_get(solver, DJ_OPTION_TIME_LIMIT), 0);
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(a_seed_fixes_the_game_and_other_seeds_vary_it)
{
    for (dj_level level = 0; level <= DJ_PERFECT; level++) {
        dj_solver *const solver = solver_for(5, 4, 0);
        dj_board *const board = board_after(5, 4, "");
        char games[6][DJ_MOVES_SIZE];
        for (size_t game = 0; game < LENGTH_OF(games); game++) {
            dj_board_clear(board);
            play_out(solver, board, level, level, game % 5);
            assert_ok(dj_board_get_moves(board, games[game], DJ_MOVES_SIZE));
        }
        assert_string_equal(games[0], games[5]);
        int others = 0;
        for (int game = 1; game < 5; game++)
            others += strcmp(games[0], games[game]) != 0;
        assert_true(others >= 2);
        dj_board_free(board);
        dj_solver_free(solver);
    }
}

TEST(the_lower_levels_are_in_order)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    dj_board *const board = board_after(7, 6, "");
    for (dj_level level = DJ_EASY; level <= DJ_HARD; level++) {
        int lead = 0;
        for (uint64_t seed = 0; seed < 20; seed++) {
            const bool is_x = seed % 2 == 0;
            dj_board_clear(board);
            play_out(solver, board, is_x ? level : level - 1, is_x ? level - 1 : level, seed);
            if (dj_board_result(board) != DJ_DRAW)
                lead += (dj_board_result(board) == DJ_X_WINS) == is_x ? 1 : -1;
        }
        assert_true(lead > 0);
    }
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(the_lower_levels_finish_a_game_on_every_size)
{
    for (int columns = 4; columns <= 16; columns++) {
        for (int rows = 4; rows <= 16 && columns * (rows + 1) <= 128; rows++) {
            dj_solver *const solver = solver_for(columns, rows, 0);
            dj_board *const board = board_after(columns, rows, "");
            play_out(solver, board, DJ_MEDIUM, (dj_level)(rows % 3), 4);
            dj_board_free(board);
            dj_solver_free(solver);
        }
    }
}

TEST(the_watcher_cancels_both_kinds_of_search)
{
    dj_solver *const solver = solver_for(10, 10, 0);
    dj_board *const board = board_after(10, 10, "");
    for (dj_level level = DJ_HARD; level <= DJ_PERFECT; level++) {
        int calls_left = level == DJ_PERFECT ? 20 : 2;
        int column = -1;
        dj_solver_watch(solver, cancel_after, &calls_left);
        assert_status(dj_choose_move(solver, board, level, 1, &column, NULL), DJ_CANCELLED);
        assert_int_equal(column, -1);
    }
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(what_cannot_be_asked_is_refused)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    dj_board *const won = board_after(7, 6, "1122334");
    dj_board *const narrow = board_after(6, 6, "");
    int column = -1;
    assert_status(dj_choose_move(solver, won, DJ_EASY, 1, &column, NULL), DJ_GAME_OVER);
    assert_status(dj_choose_move(solver, narrow, DJ_EASY, 1, &column, NULL), DJ_SIZE_MISMATCH);
    assert_status(dj_choose_move(solver, won, (dj_level)6, 1, &column, NULL), DJ_BAD_ARGUMENT);
    assert_null(dj_level_name((dj_level)-1));
    assert_string_equal(dj_level_name(DJ_BEGINNER), "beginner");
    assert_string_equal(dj_level_name(DJ_PERFECT), "perfect");
    dj_board_free(narrow);
    dj_board_free(won);
    dj_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_takes_a_win_and_all_but_beginner_block_one),
        cmocka_unit_test(perfect_plays_the_best_move_and_the_trickiest_of_equals),
        cmocka_unit_test(a_move_called_proven_keeps_the_outcome),
        cmocka_unit_test(perfect_guesses_sensibly_on_a_board_too_large_to_solve),
        cmocka_unit_test(a_seed_fixes_the_game_and_other_seeds_vary_it),
        cmocka_unit_test(the_lower_levels_are_in_order),
        cmocka_unit_test(the_lower_levels_finish_a_game_on_every_size),
        cmocka_unit_test(the_watcher_cancels_both_kinds_of_search),
        cmocka_unit_test(what_cannot_be_asked_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
