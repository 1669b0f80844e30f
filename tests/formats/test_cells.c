/* A board from its cells: the checks, and the search for an order of moves. */
#include "support/test.h"

#include "same_cells.h"
#include "support/boards.h"
#include "support/random.h"

enum { SIDE = 4, SMALL_CELLS = SIDE * SIDE, STACKS = (2 << SIDE) - 1 };
enum { SMALL_BOARDS = STACKS * STACKS * STACKS * STACKS };

/* Each column is a string of X and O, from the bottom. */
static dj_status set_columns(dj_board *board, const char *const columns[], size_t *refused)
{
    const size_t width = (size_t)dj_board_columns(board);
    const size_t height = (size_t)dj_board_rows(board);
    uint8_t cells[DJ_MAX_CELLS] = {0};
    for (size_t column = 0; column < width && columns[column]; column++)
        for (size_t row = 0; columns[column][row] != '\0'; row++)
            cells[(height - 1 - row) * width + column] =
                (uint8_t)strcspn(".XO", (char[]){columns[column][row], '\0'});
    return dj_board_set_cells(board, cells, width * height, refused);
}

TEST(each_fault_has_its_own_status)
{
    static const struct {
        const char *columns[DJ_STANDARD_COLUMNS];
        dj_status status;
    } boards[] = {
        {{"O"}, DJ_IMPOSSIBLE_COUNTS},
        {{"X", "X"}, DJ_IMPOSSIBLE_COUNTS},
        {{"XXXX", "OOOO"}, DJ_TWO_WINNERS},
        {{"OX"}, DJ_NO_LEGAL_ORDER},
        {{"XXXX", "OOO", "O"}, DJ_NO_LEGAL_ORDER},          /* O moved after X had won */
        {{"XXXXO", "OOO", "", "", "X"}, DJ_NO_LEGAL_ORDER}, /* the four is buried */
        {{"XXXX", "OOO", "", "O", "", "OOO", "XXXX"}, DJ_NO_LEGAL_ORDER}, /* X won twice */
        {{"?"}, DJ_BAD_ARGUMENT},
        {{"X", "", ".O"}, DJ_FLOATING_DISC},
    };
    dj_board *const board = board_after(7, 6, "4453");
    dj_board *const before = board_after(7, 6, "4453");
    size_t refused = 0;
    for (size_t i = 0; i < LENGTH_OF(boards); i++) {
        assert_status(set_columns(board, boards[i].columns, &refused), boards[i].status);
        assert_true(same_cells(board, before));
    }
    assert_int_equal(refused, 4 * 7 + 2);
    uint8_t cells[DJ_MAX_CELLS] = {0};
    assert_status(dj_board_set_cells(board, cells, 41, NULL), DJ_SIZE_MISMATCH);
    assert_status(dj_board_get_cells(board, cells, 41), DJ_BUFFER_TOO_SMALL);
    dj_board_free(board);
    dj_board_free(before);
}

TEST(the_last_disc_of_a_long_line_is_the_one_that_made_it)
{
    dj_board *const board = board_after(7, 6, "start");
    assert_ok(set_columns(board, (const char *[]){"XO", "XO", "XO", "X", "XO", "XO", "XO"}, NULL));
    assert_int_equal(dj_board_move_at(board, 12), 3);
    assert_int_equal(dj_board_result(board), DJ_X_WINS);
    assert_true(dj_board_cell_wins(board, 6, 0));
    dj_board_free(board);
}

/* Numbers the small boards: each column is its discs in binary, under a leading 1. */
static size_t number_of(const dj_board *board)
{
    size_t number = 0;
    for (int column = SIDE - 1; column >= 0; column--) {
        size_t stack = 1;
        for (int row = dj_board_height(board, column) - 1; row >= 0; row--)
            stack = 2 * stack + (dj_board_cell(board, column, row) == DJ_O);
        number = number * STACKS + stack - 1;
    }
    return number;
}

static void mark_reachable(dj_board *board, bool *reachable)
{
    const size_t number = number_of(board);
    if (reachable[number])
        return;
    reachable[number] = true;
    for (int column = 0; column < SIDE; column++) {
        if (dj_board_drop(board, column) == DJ_OK) {
            mark_reachable(board, reachable);
            dj_board_undo(board);
        }
    }
}

TEST(every_small_board_is_accepted_exactly_if_a_game_reaches_it)
{
    static bool reachable[SMALL_BOARDS];
    dj_board *const board = board_after(SIDE, SIDE, "start");
    mark_reachable(board, reachable);
    int accepted = 0;
    for (size_t number = 0; number < SMALL_BOARDS; number++) {
        uint8_t cells[SMALL_CELLS] = {0};
        for (size_t column = 0, rest = number; column < SIDE; column++, rest /= STACKS)
            for (size_t stack = rest % STACKS + 1, row = 0; stack > 1; stack /= 2, row++)
                cells[(SIDE - 1 - row) * SIDE + column] = (uint8_t)(DJ_X + stack % 2);
        const dj_status status = dj_board_set_cells(board, cells, SMALL_CELLS, NULL);
        require((status == DJ_OK) == reachable[number] && status != DJ_ORDER_UNKNOWN,
                "board %zu: %s", number, dj_status_message(status));
        assert_true(status != DJ_OK || moves_reach(board, cells));
        accepted += status == DJ_OK;
    }
    assert_int_equal(accepted, 161029); /* John Tromp's count for this size */
    dj_board_free(board);
}

/* Plays on for as long as it can without a four, liking to stack a side's discs on its own: such
 * columns are the hardest to put in order. */
static void play_in_runs(dj_board *board, uint64_t *seed)
{
    for (int tries = 0; tries < 2000; tries++) {
        const int column = random_below(seed, dj_board_columns(board));
        const dj_player top = dj_board_cell(board, column, dj_board_height(board, column) - 1);
        if ((top == dj_board_turn(board) || random_below(seed, 12) == 0) &&
            dj_board_drop(board, column) == DJ_OK && dj_board_result(board) != DJ_PLAYING)
            dj_board_undo(board);
    }
}

TEST(crowded_boards_of_the_largest_sizes_are_put_in_order)
{
    static const int sizes[][2] = {{7, 6}, {16, 7}, {14, 8}, {10, 11}, {7, 16}};
    uint64_t seed = 1;
    for (size_t i = 0; i < 500; i++) {
        const int *const size = sizes[i % LENGTH_OF(sizes)];
        dj_board *const board = board_after(size[0], size[1], "start");
        play_in_runs(board, &seed);
        uint8_t cells[DJ_MAX_CELLS];
        assert_ok(dj_board_get_cells(board, cells, sizeof cells));
        assert_ok(dj_board_set_cells(board, cells, (size_t)size[0] * (size_t)size[1], NULL));
        assert_true(moves_reach(board, cells));
        dj_board_free(board);
    }
}

/* Every column ends in X and there are as many O: O moved last, but has no disc on top. A search
 * from the bottom alone would try every order of all the other discs first. */
TEST(an_obstacle_at_the_very_end_is_seen)
{
    const char *columns[DJ_MAX_COLUMNS];
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        columns[column] = column % 4 == 3 ? "" : "XOOXOX";
    dj_board *const board = board_after(DJ_MAX_COLUMNS, 7, "start");
    assert_status(set_columns(board, columns, NULL), DJ_NO_LEGAL_ORDER);
    dj_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_own_status),
        cmocka_unit_test(the_last_disc_of_a_long_line_is_the_one_that_made_it),
        cmocka_unit_test(every_small_board_is_accepted_exactly_if_a_game_reaches_it),
        cmocka_unit_test(crowded_boards_of_the_largest_sizes_are_put_in_order),
        cmocka_unit_test(an_obstacle_at_the_very_end_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
