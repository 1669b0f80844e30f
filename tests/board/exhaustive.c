/* The rules of Connect Four in bulk: random games on every size, every line, and every position of
 * the first moves. */
#include "support/boards.h"
#include "support/naive.h"
#include "support/random.h"
#include "support/test.h"

static void assert_same(const dj_board *board, const naive_board *naive)
{
    assert_int_equal(dj_board_result(board), naive->result);
    assert_int_equal(dj_board_move_count(board), naive->move_count);
    for (int column = 0; column < naive->columns; column++) {
        assert_int_equal(dj_board_height(board, column), naive->heights[column]);
        for (int row = 0; row < naive->rows; row++) {
            assert_int_equal(dj_board_cell(board, column, row), naive->cells[column][row]);
            assert_int_equal(dj_board_cell_wins(board, column, row),
                             naive_cell_wins(naive, column, row));
        }
    }
}

/* Plays to the end, with columns off the board and moves taken back among the rest. */
static void play_alongside(dj_board *board, uint64_t *seed)
{
    naive_board naive = naive_from(board);
    while (naive.result == DJ_PLAYING) {
        const int column = random_below(seed, naive.columns + 2) - 1;
        const bool legal = naive_drop(&naive, column);
        assert_int_equal(dj_board_drop(board, column) == DJ_OK, legal);
        assert_same(board, &naive);
        if (legal && random_below(seed, 8) == 0) {
            naive_undo(&naive, column);
            assert_ok(dj_board_undo(board));
            assert_same(board, &naive);
        }
    }
}

TEST(random_games_agree_with_the_naive_rules)
{
    uint64_t seed = 1;
    int endings[DJ_DRAW + 1] = {0};
    for (int columns = 4; columns <= 16; columns++) {
        for (int rows = 4; rows <= 16 && columns * (rows + 1) <= 128; rows++) {
            for (int game = 0; game < 20; game++) {
                /* Random games end early, so some start late, to reach the top of the board. */
                const int head_start = game % 2 * random_below(&seed, columns * rows * 4 / 5);
                dj_board *const board = board_at_random(columns, rows, head_start, &seed);
                play_alongside(board, &seed);
                endings[dj_board_result(board)]++;
                dj_board_free(board);
            }
        }
    }
    assert_true(endings[DJ_X_WINS] > 0 && endings[DJ_O_WINS] > 0 && endings[DJ_DRAW] > 0);
}

typedef struct {
    int column, row, right, up;
} line;

static bool is_on(line four, int column, int row)
{
    for (int i = 0; i < 4; i++)
        if (column == four.column + i * four.right && row == four.row + i * four.up)
            return true;
    return false;
}

static bool is_held(line four, const naive_board *naive, dj_player player)
{
    for (int i = 0; i < 4; i++)
        if (naive->cells[four.column + i * four.right][four.row + i * four.up] != player)
            return false;
    return true;
}

/* A random game in which the opponent keeps off the line and no other four is made. The naive board
 * steers it, so that the library has no say in where it ends. */
static bool try_to_win_on(line four, dj_player player, dj_board *board, uint64_t *seed)
{
    naive_board naive = naive_new(7, 6);
    dj_board_clear(board);
    for (int attempt = 0; attempt < 200 && naive.result == DJ_PLAYING; attempt++) {
        const int column = random_below(seed, 7);
        const bool blocks =
            dj_board_turn(board) != player && is_on(four, column, naive.heights[column]);
        if (blocks || !naive_drop(&naive, column))
            continue;
        if (naive.result == DJ_PLAYING || is_held(four, &naive, player))
            assert_ok(dj_board_drop(board, column));
        else
            naive_undo(&naive, column);
    }
    assert_same(board, &naive);
    return is_held(four, &naive, player);
}

static void assert_wins(line four, dj_player player, uint64_t *seed)
{
    dj_board *const board = board_after(7, 6, "");
    for (int game = 0; !try_to_win_on(four, player, board, seed); game++)
        assert_true(game < 1000);
    assert_int_equal(dj_board_result(board), player == DJ_X ? DJ_X_WINS : DJ_O_WINS);
    for (int i = 0; i < 4; i++)
        assert_true(
            dj_board_cell_wins(board, four.column + i * four.right, four.row + i * four.up));
    dj_board_free(board);
}

TEST(each_of_the_69_lines_wins_for_either_player)
{
    static const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    uint64_t seed = 2;
    int lines = 0;
    for (int cell = 0; cell < 42; cell++) {
        for (int i = 0; i < 4; i++) {
            const line four = {cell % 7, cell / 7, directions[i][0], directions[i][1]};
            const int last_row = four.row + 3 * four.up;
            if (four.column + 3 * four.right >= 7 || last_row < 0 || last_row >= 6)
                continue;
            assert_wins(four, DJ_X, &seed);
            assert_wins(four, DJ_O, &seed);
            lines++;
        }
    }
    assert_int_equal(lines, 69);
}

enum { SLOT_BITS = 20, COUNTED_MOVES = 8 };

/* Adds a position to a hash set, and tells whether it was new. Its key has a byte for each column:
 * a 1, and then a bit for each disc. */
static bool is_new(const dj_board *board, uint64_t *seen)
{
    uint64_t key = 0;
    for (int column = 0; column < 7; column++) {
        unsigned discs = 1;
        for (int row = 0; row < dj_board_height(board, column); row++)
            discs = discs << 1 | (dj_board_cell(board, column, row) == DJ_X);
        key = key << 8 | discs;
    }
    size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
    while (seen[slot] != 0 && seen[slot] != key)
        slot = (slot + 1) % (1U << SLOT_BITS);
    const bool absent = seen[slot] == 0;
    seen[slot] = key;
    return absent;
}

static void count_positions(dj_board *board, uint64_t *seen, int *counts)
{
    if (!is_new(board, seen))
        return;
    counts[dj_board_move_count(board)]++;
    for (int column = 0; column < 7 && dj_board_move_count(board) < COUNTED_MOVES; column++) {
        if (dj_board_drop(board, column) == DJ_OK) {
            count_positions(board, seen, counts);
            assert_ok(dj_board_undo(board));
        }
    }
}

TEST(distinct_positions_by_move)
{
    static const int known[COUNTED_MOVES + 1] = {1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275};
    static uint64_t seen[1U << SLOT_BITS];
    int counts[COUNTED_MOVES + 1] = {0};
    dj_board *const board = board_after(7, 6, "");
    count_positions(board, seen, counts);
    for (int move = 0; move <= COUNTED_MOVES; move++)
        assert_int_equal(counts[move], known[move]);
    dj_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_agree_with_the_naive_rules),
        cmocka_unit_test(each_of_the_69_lines_wins_for_either_player),
        cmocka_unit_test(distinct_positions_by_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
