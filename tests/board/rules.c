/* The rules of Connect Four, case by case. */
#include "support/boards.h"
#include "support/run.h"
#include "support/test.h"

#include <limits.h>

TEST(sizes_are_allowed_as_documented)
{
    for (int columns = -1; columns <= 18; columns++) {
        for (int rows = -1; rows <= 18; rows++) {
            const bool allowed = columns >= 4 && columns <= 16 && rows >= 4 && rows <= 16 &&
                                 columns * (rows + 1) <= 128;
            dj_board *board = NULL;
            assert_status(dj_board_new(columns, rows, &board), allowed ? DJ_OK : DJ_BAD_SIZE);
            assert_int_equal(board != NULL, allowed);
            dj_board_free(board);
        }
    }
    dj_board *board = NULL;
    assert_status(dj_board_new(INT_MAX, INT_MAX, &board), DJ_BAD_SIZE);
    assert_status(dj_board_new(INT_MIN, 6, &board), DJ_BAD_SIZE);
}

TEST(discs_fall_and_players_alternate)
{
    dj_board *const board = board_after(7, 6, "");
    assert_int_equal(dj_board_turn(board), DJ_X);
    assert_ok(dj_board_drop(board, 3));
    assert_int_equal(dj_board_turn(board), DJ_O);
    assert_ok(dj_board_drop(board, 3));
    assert_int_equal(dj_board_cell(board, 3, 0), DJ_X);
    assert_int_equal(dj_board_cell(board, 3, 1), DJ_O);
    assert_int_equal(dj_board_cell(board, 3, 2), DJ_NOBODY);
    assert_int_equal(dj_board_height(board, 3), 2);
    assert_int_equal(dj_board_move_count(board), 2);
    dj_board_free(board);
}

TEST(a_refused_move_changes_nothing)
{
    static const struct {
        const char *moves;
        int column;
        dj_status status;
    } cases[] = {
        {"4", -1, DJ_NO_SUCH_COLUMN},      {"4", 7, DJ_NO_SUCH_COLUMN},
        {"4", INT_MAX, DJ_NO_SUCH_COLUMN}, {"4", INT_MIN, DJ_NO_SUCH_COLUMN},
        {"444444", 3, DJ_COLUMN_FULL},     {"1122334", 6, DJ_GAME_OVER},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        dj_board *const board = board_after(7, 6, cases[i].moves);
        const dj_player turn = dj_board_turn(board);
        assert_status(dj_board_check(board, cases[i].column), cases[i].status);
        assert_status(dj_board_drop(board, cases[i].column), cases[i].status);
        assert_int_equal(dj_board_move_count(board), strlen(cases[i].moves));
        assert_int_equal(dj_board_turn(board), turn);
        dj_board_free(board);
    }
}

TEST(anything_may_be_asked_about)
{
    static const int outside[] = {INT_MIN, -1, 7, 128, INT_MAX};
    dj_board *const board = board_after(7, 6, "1122334");
    for (size_t i = 0; i < LENGTH_OF(outside); i++) {
        assert_int_equal(dj_board_cell(board, outside[i], 0), DJ_NOBODY);
        assert_int_equal(dj_board_cell(board, 0, outside[i]), DJ_NOBODY);
        assert_false(dj_board_cell_wins(board, outside[i], 0));
        assert_false(dj_board_cell_wins(board, 0, outside[i]));
        assert_int_equal(dj_board_height(board, outside[i]), 0);
        assert_int_equal(dj_board_move_at(board, outside[i]), -1);
    }
    dj_board_free(board);
}

TEST(undo_reopens_a_won_game)
{
    dj_board *const board = board_after(7, 6, "1122334");
    assert_ok(dj_board_undo(board));
    assert_int_equal(dj_board_result(board), DJ_PLAYING);
    assert_false(dj_board_cell_wins(board, 0, 0));
    dj_board_clear(board);
    assert_int_equal(dj_board_cell(board, 0, 0), DJ_NOBODY);
    assert_int_equal(dj_board_columns(board), 7);
    assert_int_equal(dj_board_rows(board), 6);
    assert_status(dj_board_undo(board), DJ_NOTHING_TO_UNDO);
    dj_board_free(board);
}

TEST(a_clone_is_independent)
{
    dj_board *const board = board_after(7, 6, "4453");
    dj_board *copy = NULL;
    assert_ok(dj_board_clone(board, &copy));
    assert_ok(dj_board_undo(copy));
    assert_int_equal(dj_board_cell(board, 2, 0), DJ_O);
    dj_board_free(board);
    assert_int_equal(dj_board_move_at(copy, 2), 4);
    dj_board_free(copy);
}

TEST(games_that_programs_get_wrong)
{
    static const char *const results[] = {[DJ_PLAYING] = "goes on",
                                          [DJ_X_WINS] = "X wins",
                                          [DJ_O_WINS] = "O wins",
                                          [DJ_DRAW] = "draw"};
    char *rest = file_text(TEST_DATA "/connect4-games.tsv", NULL);
    strsep(&rest, "\n");
    int games = 0;
    for (; rest && *rest; strsep(&rest, "\n"), games++) {
        dj_board *const board = board_after(7, 6, strsep(&rest, "\t"));
        assert_string_equal(results[dj_board_result(board)], strsep(&rest, "\t"));
        dj_board_free(board);
    }
    assert_int_equal(games, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_are_allowed_as_documented),
        cmocka_unit_test(discs_fall_and_players_alternate),
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(anything_may_be_asked_about),
        cmocka_unit_test(undo_reopens_a_won_game),
        cmocka_unit_test(a_clone_is_independent),
        cmocka_unit_test(games_that_programs_get_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
