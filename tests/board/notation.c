/* Positions as text: reading them, refusing them and writing them back. */
#include "support/boards.h"
#include "support/random.h"
#include "support/test.h"

#include <dropjump/connect4/notation.h>

static void assert_moves(const dj_board *board, const char *expected)
{
    char moves[DJ_MOVES_SIZE];
    assert_ok(dj_board_get_moves(board, moves, sizeof moves));
    assert_string_equal(moves, expected);
}

TEST(the_empty_board_is_start)
{
    static const char *const spellings[] = {"", "start", "START", "Start"};
    for (size_t i = 0; i < LENGTH_OF(spellings); i++) {
        dj_board *const board = board_after(7, 6, "44");
        assert_ok(dj_board_set_moves(board, spellings[i], NULL));
        assert_int_equal(dj_board_move_count(board), 0);
        assert_moves(board, "start");
        dj_board_free(board);
    }
}

TEST(letters_name_the_columns_past_nine)
{
    dj_board *const board = board_after(16, 7, "19aG");
    assert_int_equal(dj_board_move_at(board, 0), 0);
    assert_int_equal(dj_board_move_at(board, 1), 8);
    assert_int_equal(dj_board_move_at(board, 2), 9);
    assert_int_equal(dj_board_move_at(board, 3), 15);
    assert_moves(board, "19ag");
    dj_board_free(board);
}

TEST(a_bad_position_names_its_move_and_changes_nothing)
{
    static const struct {
        const char *moves;
        dj_status status;
        size_t refused;
    } cases[] = {
        {"448", DJ_NO_SUCH_COLUMN, 2},   {"40", DJ_NO_SUCH_COLUMN, 1},
        {"a", DJ_NO_SUCH_COLUMN, 0},     {"1111111", DJ_COLUMN_FULL, 6},
        {"11223344", DJ_GAME_OVER, 7},   {"4h", DJ_BAD_CHARACTER, 1},
        {"4 4", DJ_BAD_CHARACTER, 1},    {"44\r", DJ_BAD_CHARACTER, 2},
        {"4\xff", DJ_BAD_CHARACTER, 1},  {"star", DJ_BAD_CHARACTER, 0},
        {"start4", DJ_BAD_CHARACTER, 0},
    };
    dj_board *const board = board_after(7, 6, "4453");
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        size_t refused = SIZE_MAX;
        assert_status(dj_board_set_moves(board, cases[i].moves, &refused), cases[i].status);
        assert_status(dj_board_set_moves(board, cases[i].moves, NULL), cases[i].status);
        assert_int_equal(refused, cases[i].refused);
        assert_moves(board, "4453");
    }
    dj_board_free(board);
}

TEST(a_small_buffer_is_left_alone)
{
    dj_board *const board = board_after(7, 6, "4453");
    char moves[] = "????";
    assert_status(dj_board_get_moves(board, moves, 0), DJ_BUFFER_TOO_SMALL);
    assert_status(dj_board_get_moves(board, moves, 4), DJ_BUFFER_TOO_SMALL);
    assert_string_equal(moves, "????");
    assert_ok(dj_board_get_moves(board, moves, 5));
    dj_board_clear(board);
    assert_status(dj_board_get_moves(board, moves, 5), DJ_BUFFER_TOO_SMALL);
    assert_string_equal(moves, "4453");
    dj_board_free(board);
}

TEST(what_is_written_reads_back)
{
    uint64_t seed = 3;
    for (int i = 0; i < 200; i++) {
        const int columns = 4 + random_below(&seed, 13);
        const int rows = 4 + random_below(&seed, 4);
        const int count = random_below(&seed, columns * rows * 3 / 4);
        dj_board *const board = board_at_random(columns, rows, count, &seed);
        char moves[DJ_MOVES_SIZE];
        assert_ok(dj_board_get_moves(board, moves, sizeof moves));
        dj_board *const copy = board_after(columns, rows, moves);
        for (int move = 0; move <= count; move++)
            assert_int_equal(dj_board_move_at(copy, move), dj_board_move_at(board, move));
        dj_board_free(copy);
        dj_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_empty_board_is_start),
        cmocka_unit_test(letters_name_the_columns_past_nine),
        cmocka_unit_test(a_bad_position_names_its_move_and_changes_nothing),
        cmocka_unit_test(a_small_buffer_is_left_alone),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
