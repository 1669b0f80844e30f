/* The built-in book: whole, consistent, small, and in agreement with a search that does not use it.
 *
 *     test_book_builtin [PLIES]      checks every position of up to so many moves: 11 is all */
#include "books.h"

#include "support/boards.h"
#include "support/test.h"

#include <dropjump/connect4/notation.h>

enum { COLUMNS = 7, ROWS = 6, PLIES = 11, SIZE_LIMIT = 2000000 };

/* The unfinished positions of each ply, counting mirror images once. */
static const int counts[PLIES + 1] = {1,    4,     25,    121,    568,    2144,
                                      8231, 27109, 91295, 269531, 809464, 2148087};

/* The nodes to spend on solving entries again: about a second's worth. */
enum { BUDGET = 2000000 };

static int checked_plies = 7;

static void assert_score(const dj_board *board, int expected)
{
    const int score = dj_book_score(dj_book_builtin(), board);
    char moves[DJ_MOVES_SIZE];
    assert_ok(dj_board_get_moves(board, moves, sizeof moves));
    require(score == expected, "the book gives %s the score %d, not %d", moves, score, expected);
}

static int minimax(dj_board *board)
{
    int best = DJ_NO_SCORE;
    for (int column = 0; column < COLUMNS; column++) {
        if (dj_board_drop(board, column) != DJ_OK)
            continue;
        const int score = dj_board_result(board) == DJ_PLAYING
                              ? -dj_book_score(dj_book_builtin(), board)
                              : -true_score(board);
        best = score > best ? score : best;
        assert_ok(dj_board_undo(board));
    }
    return best;
}

TEST(it_is_a_sound_book_within_its_size)
{
    size_t size = 0;
    const void *const bytes = dj_book_bytes(dj_book_builtin(), &size);
    assert_in_range(size, 1, SIZE_LIMIT);
    dj_book *book = NULL;
    assert_ok(dj_book_load(bytes, size, &book));
    assert_int_equal(dj_book_columns(book), COLUMNS);
    assert_int_equal(dj_book_rows(book), ROWS);
    assert_int_equal(dj_book_plies(book), PLIES);
    dj_book_free(book);
}

/* Among them are positions whose move is forced, and leads out of the book. */
TEST(every_entry_follows_from_its_children_and_needs_no_search)
{
    dj_solver *solver = NULL;
    assert_ok(dj_solver_new(COLUMNS, ROWS, DJ_DEFAULT_MEMORY, &solver));
    dj_board *const board = board_after(COLUMNS, ROWS, "");
    for (int ply = 0; ply <= checked_plies; ply++) {
        dj_book_builder *const positions = builder_of(COLUMNS, ROWS, ply);
        int count = 0;
        for (size_t cursor = 0; dj_book_builder_next(positions, &cursor, board); count++) {
            int score = 0;
            assert_ok(dj_solver_score(solver, board, DJ_EXACT, &score));
            assert_int_equal(dj_solver_nodes(solver), 0);
            assert_score(board, score);
            if (ply < PLIES)
                assert_int_equal(minimax(board), score);
        }
        assert_int_equal(count, counts[ply]);
        dj_book_builder_free(positions);
    }
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(it_has_the_published_scores_of_the_first_move)
{
    const int scores[COLUMNS] = {2, 1, 0, -1, 0, 1, 2};
    dj_board *const board = board_after(COLUMNS, ROWS, "");
    assert_score(board, 1);
    for (int column = 0; column < COLUMNS; column++) {
        assert_ok(dj_board_drop(board, column));
        assert_score(board, scores[column]);
        assert_ok(dj_board_undo(board));
    }
    dj_board_free(board);
}

/* Solves seeded entries of `ply` moves until the nodes are spent, so the sample grows as the solver
 * improves. Returns its size. */
static int solve_sample(dj_solver *solver, int ply, uint64_t nodes)
{
    uint64_t seed = (uint64_t)ply;
    uint64_t spent = 0;
    int solved = 0;
    for (int tries = 0; tries < 20000 && spent < nodes; tries++) {
        dj_board *const board = board_at_random(COLUMNS, ROWS, ply, &seed);
        if (dj_book_score(dj_book_builtin(), board) != DJ_NO_SCORE) {
            int score = 0;
            assert_ok(dj_solver_score(solver, board, DJ_EXACT, &score));
            assert_score(board, score);
            spent += dj_solver_nodes(solver);
            solved++;
        }
        dj_board_free(board);
    }
    return solved;
}

TEST(a_search_without_it_agrees_on_a_sample)
{
    dj_solver *solver = NULL;
    assert_ok(dj_solver_new(COLUMNS, ROWS, DJ_DEFAULT_MEMORY, &solver));
    assert_ok(dj_solver_set_book(solver, NULL));
    for (int ply = PLIES - 2; ply <= PLIES; ply++)
        assert_true(solve_sample(solver, ply, BUDGET / (uint64_t)full_or_brief(3, 60)) >=
                    full_or_brief(5, 1));
    dj_solver_free(solver);
}

int main(int argc, char **argv)
{
    if (argc > 1 && (checked_plies = (int)strtol(argv[1], NULL, 10)) > PLIES)
        checked_plies = PLIES;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_a_sound_book_within_its_size),
        cmocka_unit_test(every_entry_follows_from_its_children_and_needs_no_search),
        cmocka_unit_test(it_has_the_published_scores_of_the_first_move),
        cmocka_unit_test(a_search_without_it_agrees_on_a_sample),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
