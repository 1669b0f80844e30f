/* Random games of every size, written in every format, read back as the same board. */
#include "support/test.h"

#include "position_input.h"
#include "same_cells.h"
#include "support/boards.h"
#include "support/lines.h"
#include "support/random.h"
#include "support/run.h"

#include <stdio.h>

enum { GAMES = 12 };

static dj_board *random_game(int columns, int rows, int game, uint64_t *seed)
{
    dj_board *const board = board_after(columns, rows, "start");
    const int length = game < 4 ? game : random_below(seed, columns * rows * 3 / 2);
    while (dj_board_move_count(board) < length && dj_board_result(board) == DJ_PLAYING)
        dj_board_drop(board, random_below(seed, columns));
    return board;
}

static char *text_in(dji_format format, dj_board *const games[], int count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    for (int game = 0; game < count; game++)
        fprintf(out, "%s\n", dji_position_write(games[game], format).text);
    fclose(out);
    return text;
}

static void check_same(const dj_board *read, const dj_board *game, dji_format format)
{
    assert_true(same_cells(read, game));
    for (int move = 0; format < DJI_FORMAT_GRID && move < dj_board_move_count(game); move++)
        assert_int_equal(dj_board_move_at(read, move), dj_board_move_at(game, move));
}

static void check_format(dj_board *const games[], dji_format format, dji_format read_as)
{
    dj_board *board = NULL;
    assert_ok(dj_board_clone(games[0], &board));
    char *const file = text_in(format, games, GAMES);
    const dji_read_options options = {.format = read_as};
    position_input input = {.board = board, .options = options};
    assert_true(read_from_lines(&input, lines_of(file, strlen(file), RECORD_LIMIT)));
    position_entry entry;
    for (int game = 0; game < GAMES; game++) {
        require(next_entry(&input, &entry), "game %d is missing from\n%s", game, file);
        require(entry.is_read, "%s\n%s", entry.report.reason, file);
        check_same(board, games[game], format);

        char *const argument = text_in(format, &games[game], 1);
        require(read_position(argument, options, board, &entry.report), "%s\n%s",
                entry.report.reason, argument);
        check_same(board, games[game], format);
        free(argument);
    }
    assert_false(next_entry(&input, &entry));
    close_input(&input);
    free(file);
}

static void check_size(int columns, int rows, uint64_t *seed)
{
    dj_board *games[GAMES];
    for (int game = 0; game < GAMES; game++)
        games[game] = random_game(columns, rows, game, seed);
    const bool is_tried =
        (columns + rows + 1) % full_or_brief(1, 6) == 0; /* as 16x7 and 7x16 are */
    for (dji_format format = DJI_FORMAT_MOVES; is_tried && format < DJI_FORMAT_ANY; format++) {
        check_format(games, format, format);
        if (format != DJI_FORMAT_MOVES0 && (format != DJI_FORMAT_CELLS || columns <= 9))
            check_format(games, format, DJI_FORMAT_ANY);
    }
    for (int game = 0; game < GAMES; game++)
        dj_board_free(games[game]);
}

TEST(every_format_round_trips_on_every_size)
{
    uint64_t seed = 7;
    for (int columns = DJ_MIN_SIDE; columns <= DJ_MAX_COLUMNS; columns++)
        for (int rows = DJ_MIN_SIDE; rows <= DJ_MAX_ROWS; rows++)
            if (columns * (rows + 1) <= DJ_MAX_CELLS)
                check_size(columns, rows, &seed);
}

TEST(what_is_written_never_changes)
{
    assert_string_equal(
        run_ok("for to in moves moves0 cells grid kaggle uci; do "
               "connect4 convert --columns 5 --rows 4 --to $to 4453 start; done | head -n 22",
               ""),
        "4453\nstart\n3342\nstart\nd1 d2 e1 c1\nstart\n"
        "  1   2   3   4   5\n|   |   |   |   |   |\n|   |   |   |   |   |\n"
        "|   |   |   | O |   |\n|   |   | O | X | X |\n+---+---+---+---+---+\n\n"
        "  1   2   3   4   5\n|   |   |   |   |   |\n|   |   |   |   |   |\n"
        "|   |   |   |   |   |\n|   |   |   |   |   |\n+---+---+---+---+---+\n"
        "{\"board\":[0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,1,1],\"mark\":1,\"columns\":5,\"rows\":4}"
        "\n"
        "{\"board\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"mark\":1,\"columns\":5,\"rows\":4}"
        "\n"
        "b,b,b,b,b,b,b,b,o,b,b,b,x,o,b,b,x,b,b,b\n");
    assert_string_equal(run_ok("connect4 convert --to fen 4453 4 start", ""),
                        "7/7/7/7/3y3/2yrr2 r 3\n7/7/7/7/7/3r3 y 1\n7/7/7/7/7/7 r 1\n");
    assert_contains(run_ok("connect4 convert --to kaggle 4453", ""),
                    ",0,0,2,1,1,0,0],\"mark\":1}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_round_trips_on_every_size),
        cmocka_unit_test(what_is_written_never_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
