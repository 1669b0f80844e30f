/* Building books: which positions they take, what they answer, and which scores they refuse. */
#include "books.h"

#include "support/boards.h"
#include "support/random.h"
#include "support/test.h"

#include <dropjump/connect4/notation.h>

/* A score that varies from position to position, is the same for a mirror image, and cannot be
 * told from a true one without a search. */
static int made_up_score(const dj_board *board)
{
    const int columns = dj_board_columns(board);
    const int best = (columns * dj_board_rows(board) + 1 - dj_board_move_count(board)) / 2;
    dj_board *next = NULL;
    assert_ok(dj_board_clone(board, &next));
    bool wins = false;
    int mix = 0;
    for (int column = 0; column < columns; column++) {
        for (int row = 0; row < dj_board_height(board, column); row++)
            mix += (column + 1) * (columns - column) * (row + 3) *
                   (int)dj_board_cell(board, column, row);
        if (dj_board_drop(next, column) == DJ_OK) {
            wins = wins || dj_board_result(next) != DJ_PLAYING;
            assert_ok(dj_board_undo(next));
        }
    }
    dj_board_free(next);
    return wins ? best : mix % (2 * best - 1) - (best - 1);
}

static dj_status add(dj_book_builder *builder, const char *moves, int score)
{
    dj_board *const board = board_after(4, 4, moves);
    const dj_status status = dj_book_builder_add(builder, board, score);
    dj_board_free(board);
    return status;
}

static void assert_culprit(dj_book_builder *builder, dj_status status, const char *moves)
{
    dj_board *const culprit = board_after(7, 6, "");
    dj_book *book = NULL;
    assert_status(dj_book_builder_finish(builder, culprit, &book), status);
    assert_null(book);
    char found[DJ_MOVES_SIZE];
    assert_ok(dj_board_get_moves(culprit, found, sizeof found));
    assert_string_equal(found, moves);
    dj_board_free(culprit);
    dj_book_builder_free(builder);
}

TEST(lists_each_unfinished_position_once_up_to_mirror_images)
{
    const int counts[] = {1, 4, 25, 121, 568, 2144, 8231, 27109};
    for (int plies = 0; plies < (int)LENGTH_OF(counts); plies++) {
        dj_book_builder *const builder = builder_of(7, 6, plies);
        assert_int_equal(add_missing_scores(builder, made_up_score), counts[plies]);
        assert_int_equal(add_missing_scores(builder, made_up_score), 0);
        dj_book_builder_free(builder);
    }
}

TEST(minimax_alone_solves_a_whole_small_game)
{
    dj_book *const book = book_from(builder_of(4, 4, 16));
    uint64_t seed = 1;
    for (int i = 0; i < 600; i++) {
        dj_board *const board = board_at_random(4, 4, 4 + i % 12, &seed);
        assert_int_equal(dj_book_score(book, board), true_score(board));
        dj_board_free(board);
    }
    dj_book_free(book);
}

/* Scores the last ply and `count` seeded positions of `depth` moves, then looks them all up. */
static size_t check_round_trip(int columns, int rows, int plies, int depth, int count)
{
    dj_book_builder *const builder = builder_of(columns, rows, plies);
    add_missing_scores(builder, made_up_score);
    uint64_t seed = 2;
    for (int i = 0; i < count; i++) {
        dj_board *const board = board_at_random(columns, rows, depth, &seed);
        assert_ok(dj_book_builder_add(builder, board, made_up_score(board)));
        dj_board_free(board);
    }
    dj_book *const built = book_from(builder);
    size_t size = 0;
    const void *const bytes = dj_book_bytes(built, &size);
    dj_book *book = NULL;
    assert_ok(dj_book_load(bytes, size, &book));
    dj_book_free(built);

    seed = 2;
    for (int i = 0; i < count + count / 4; i++) {
        dj_board *const board = board_at_random(columns, rows, i < count ? depth : plies, &seed);
        dj_board *const mirror = mirror_of(board);
        assert_int_equal(dj_book_score(book, i % 2 ? mirror : board), made_up_score(board));
        dj_board_free(mirror);
        dj_board_free(board);
    }
    dj_book_free(book);
    return size;
}

TEST(every_entry_comes_back_on_any_size)
{
    check_round_trip(4, 16, 3, 30, 300);
    check_round_trip(16, 7, 2, DJ_BOOK_MAX_PLIES, 100);
    check_round_trip(7, 16, 0, DJ_BOOK_MAX_PLIES, 100);
    check_round_trip(10, 6, 3, 9, 3000);
    check_round_trip(5, 5, 5, 7, 17);
}

TEST(a_complete_ply_needs_no_keys)
{
    enum { POSITIONS = 129498 };
    assert_in_range(check_round_trip(7, 6, 8, 12, 1000), POSITIONS * 4 / 8, POSITIONS * 7 / 8);
}

TEST(a_book_answers_only_for_what_it_holds)
{
    dj_book_builder *const builder = builder_of(7, 6, 1);
    add_missing_scores(builder, made_up_score);
    dj_board *const held = board_after(7, 6, "1234567");
    assert_ok(dj_book_builder_add(builder, held, -3));
    dj_book *const book = book_from(builder);
    assert_int_equal(dj_book_score(book, held), -3);

    const char *const absent[] = {"12", "2134567", "1234566", "12345671", "1212121"};
    for (size_t i = 0; i < LENGTH_OF(absent); i++) {
        assert_ok(dj_board_set_moves(held, absent[i], NULL));
        assert_int_equal(dj_book_score(book, held), DJ_NO_SCORE);
    }
    dj_board *const other_size = board_after(7, 5, "4");
    assert_int_equal(dj_book_score(book, other_size), DJ_NO_SCORE);
    dj_board_free(other_size);
    dj_board_free(held);
    dj_book_free(book);
}

TEST(finished_and_very_deep_positions_are_left_out)
{
    uint64_t seed = 3;
    dj_board *const deep = board_at_random(16, 7, DJ_BOOK_MAX_PLIES + 1, &seed);
    dj_board *const won = board_after(16, 7, "1212121");
    dj_book_builder *const builder = builder_of(16, 7, 0);
    add_missing_scores(builder, made_up_score);
    assert_ok(dj_book_builder_add(builder, deep, made_up_score(deep)));
    assert_ok(dj_book_builder_add(builder, won, -53));
    dj_book *const book = book_from(builder);
    assert_int_equal(dj_book_score(book, deep), DJ_NO_SCORE);
    assert_int_equal(dj_book_score(book, won), DJ_NO_SCORE);
    dj_book_free(book);
    dj_board_free(won);
    dj_board_free(deep);
}

TEST(bad_arguments_are_refused)
{
    dj_book_builder *builder = NULL;
    assert_status(dj_book_builder_new(3, 4, 1, &builder), DJ_BAD_SIZE);
    assert_status(dj_book_builder_new(4, 4, -1, &builder), DJ_BAD_ARGUMENT);
    assert_status(dj_book_builder_new(4, 4, 17, &builder), DJ_BAD_ARGUMENT);
    assert_status(dj_book_builder_new(10, 6, DJ_BOOK_MAX_PLIES + 1, &builder), DJ_BAD_ARGUMENT);
    assert_status(dj_book_builder_new(7, 6, 20, &builder), DJ_BOOK_TOO_BIG);
    assert_null(builder);

    builder = builder_of(5, 4, 1);
    assert_status(add(builder, "1", 0), DJ_SIZE_MISMATCH);
    dj_book_builder_free(builder);
}

TEST(impossible_scores_are_refused)
{
    dj_book_builder *const builder = builder_of(4, 4, 1);
    assert_status(add(builder, "1212", 7), DJ_BAD_ARGUMENT);
    assert_status(add(builder, "1212", -7), DJ_BAD_ARGUMENT);
    assert_status(add(builder, "1212", DJ_NO_SCORE), DJ_BAD_ARGUMENT);
    assert_status(add(builder, "1212121", 5), DJ_BAD_ARGUMENT);
    assert_ok(add(builder, "1212121", -5));
    dj_book_builder_free(builder);
}

TEST(a_position_has_one_score_however_it_is_reached)
{
    dj_book_builder *const builder = builder_of(4, 4, 3);
    assert_ok(add(builder, "123", 0));
    assert_ok(add(builder, "123", 0));
    assert_status(add(builder, "123", 1), DJ_SCORES_CONTRADICT);
    assert_status(add(builder, "321", 1), DJ_SCORES_CONTRADICT);
    assert_status(add(builder, "432", 1), DJ_SCORES_CONTRADICT);
    assert_ok(add(builder, "234", 0));
    dj_book_builder_free(builder);
}

TEST(a_missing_score_is_named)
{
    dj_book_builder *const builder = builder_of(4, 4, 1);
    assert_ok(add(builder, "4", 0));
    assert_culprit(builder, DJ_SCORES_MISSING, "2");
}

static dj_book_builder *drawn_first_moves(void)
{
    dj_book_builder *const builder = builder_of(4, 4, 1);
    assert_ok(add(builder, "1", 0));
    assert_ok(add(builder, "2", 0));
    return builder;
}

TEST(scores_must_agree_with_their_children)
{
    dj_book_builder *builder = drawn_first_moves();
    assert_ok(add(builder, "start", 1));
    assert_culprit(builder, DJ_SCORES_CONTRADICT, "start");

    builder = drawn_first_moves();
    assert_ok(add(builder, "23", -1));
    assert_culprit(builder, DJ_SCORES_CONTRADICT, "2");

    builder = drawn_first_moves();
    assert_ok(add(builder, "121212", 1)); /* a weak score, where the next move wins */
    assert_culprit(builder, DJ_SCORES_CONTRADICT, "121212");

    builder = drawn_first_moves();
    assert_ok(add(builder, "23", 1)); /* a bad move says nothing about the others */
    dj_book_free(book_from(builder));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_each_unfinished_position_once_up_to_mirror_images),
        cmocka_unit_test(minimax_alone_solves_a_whole_small_game),
        cmocka_unit_test(every_entry_comes_back_on_any_size),
        cmocka_unit_test(a_complete_ply_needs_no_keys),
        cmocka_unit_test(a_book_answers_only_for_what_it_holds),
        cmocka_unit_test(finished_and_very_deep_positions_are_left_out),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(impossible_scores_are_refused),
        cmocka_unit_test(a_position_has_one_score_however_it_is_reached),
        cmocka_unit_test(a_missing_score_is_named),
        cmocka_unit_test(scores_must_agree_with_their_children),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
