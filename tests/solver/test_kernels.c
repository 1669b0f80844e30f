/* Every kernel on seeded positions of large boards, and on empty boards with published results. */
#include "variants.h"

#include "support/boards.h"
#include "support/naive.h"
#include "support/random.h"
#include "support/test.h"

#include <dropjump/connect4/notation.h>

/* The standard board, both parities of height, and the limits of 64 and of 128 bits. */
static const int sizes[][2] = {{7, 6},  {6, 7},  {9, 5},  {8, 7},  {12, 4}, {4, 15}, {13, 4},
                               {4, 16}, {10, 6}, {16, 7}, {8, 15}, {7, 16}, {11, 10}};

static void require_score(dj_solver *solver, const dj_board *board, int expected)
{
    char moves[DJ_MOVES_SIZE];
    assert_ok(dj_board_get_moves(board, moves, sizeof moves));
    const int score = exact_score(solver, board);
    require(score == expected, "%dx%d %s scores %d, not %d", board->columns, board->rows, moves,
            expected, score);
}

TEST(late_positions_agree_with_the_naive_solver)
{
    uint64_t seed = 1;
    for (size_t s = 0; s < LENGTH_OF(sizes); s++) {
        variants tiny = variants_new(sizes[s][0], sizes[s][1], TINY_TABLE);
        variants roomy = variants_new(sizes[s][0], sizes[s][1], SMALL_TABLE);
        for (int n = 0; n < (s == 0 ? 16 : 1) * full_or_brief(25, 3); n++) {
            const int left = 8 + random_below(&seed, 8);
            dj_board *const board = quiet_position(sizes[s][0], sizes[s][1], left, &seed);
            const naive_board naive = naive_from(board);
            const int expected = naive_score(&naive);
            for (int i = 0; i < tiny.count; i++) {
                require_score(tiny.solvers[i], board, expected);
                require_score(roomy.solvers[i], board, expected);
            }
            dj_board_free(board);
        }
        variants_free(&tiny);
        variants_free(&roomy);
    }
}

/* Whether the side to move can force a win within so many plies, by trying everything. */
static bool wins_within(naive_board *board, int plies);

static bool loses_within(naive_board *board, int plies)
{
    bool loses = board->result == DJ_PLAYING && plies >= 2;
    for (int column = 0; loses && column < board->columns; column++)
        if (naive_drop(board, column)) {
            loses = wins_within(board, plies - 1);
            naive_undo(board, column);
        }
    return loses;
}

static bool wins_within(naive_board *board, int plies)
{
    bool wins = false;
    for (int column = 0; !wins && column < board->columns; column++)
        if (naive_drop(board, column)) {
            wins = board->result == DJ_X_WINS || board->result == DJ_O_WINS ||
                   loses_within(board, plies - 1);
            naive_undo(board, column);
        }
    return wins;
}

/* Late positions never meet the mirrored key, or a near deadline with room to spare. */
TEST(near_deadlines_on_open_boards_agree_with_a_plain_search)
{
    uint64_t seed = 4;
    int met = 0;
    for (size_t s = 0; s < LENGTH_OF(sizes); s++) {
        const int cells = sizes[s][0] * sizes[s][1];
        variants all = variants_new(sizes[s][0], sizes[s][1], SMALL_TABLE);
        for (int n = 0; n < (sizes[s][0] > 10 ? 8 : 40); n++) {
            const int left = cells - 5 - random_below(&seed, 20);
            dj_board *const board = quiet_position(sizes[s][0], sizes[s][1], left, &seed);
            naive_board naive = naive_from(board);
            const int plies = 5 + n % 2; /* the mover's third move, or its opponent's */
            const int score = score_of_win(cells, board->move_count + plies);
            const int threshold = plies == 5 ? score : 1 - score;
            const bool in_time = plies == 5 ? wins_within(&naive, 5) : loses_within(&naive, 6);
            for (int i = 0; i < all.count; i++) {
                dj_bounds found;
                assert_ok(dji_search_threshold(all.solvers[i], board, threshold, &(dji_budget){0},
                                               &found));
                assert_int_equal(found.lower >= threshold, in_time == (plies == 5));
            }
            met += in_time;
            dj_board_free(board);
        }
        variants_free(&all);
    }
    assert_true(met > 20);
}

static int best_of(const int *scores, int count)
{
    int best = DJ_NO_SCORE;
    for (int i = 0; i < count; i++)
        best = scores[i] > best ? scores[i] : best;
    return best;
}

/* These are too deep for the naive solver, and deep enough for every bound to matter. */
TEST(a_position_agrees_with_its_children_and_its_mirror_image)
{
    uint64_t seed = 2;
    for (size_t s = 0; s < LENGTH_OF(sizes); s++) {
        variants all = variants_new(sizes[s][0], sizes[s][1], SMALL_TABLE);
        for (int n = 0; n < full_or_brief(30, MOST_VARIANTS); n++) {
            const int left = 18 + random_below(&seed, 8);
            dj_board *const board = quiet_position(sizes[s][0], sizes[s][1], left, &seed);
            dj_board *const mirror = mirror_of(board);
            dj_solver *const solver = all.solvers[n % all.count];
            int scores[DJ_MAX_COLUMNS];
            dj_solver_forget(solver);
            assert_ok(dj_solver_score_columns(solver, board, DJ_EXACT, scores, LENGTH_OF(scores)));
            dj_solver_forget(solver);
            require_score(solver, board, best_of(scores, board->columns));
            dj_solver_forget(solver);
            require_score(solver, mirror, best_of(scores, board->columns));
            dj_board_free(board);
            dj_board_free(mirror);
        }
        variants_free(&all);
    }
}

/* Sketches misjudge these positions. Their children have too few cells to be rehearsed. */
TEST(what_a_sketch_finds_changes_no_outcome)
{
    static const char *const misjudged[] = {"96753699", "67644417", "54174868", "5657a714"};
    dj_solver *const solver = bookless_solver(10, 4, SMALL_TABLE);
    for (size_t i = 0; i < LENGTH_OF(misjudged); i++) {
        dj_board *const board = board_after(10, 4, misjudged[i]);
        int outcomes[10];
        dj_solver_forget(solver);
        assert_ok(dj_solver_score_columns(solver, board, DJ_WEAK, outcomes, LENGTH_OF(outcomes)));
        for (int threads = 2; threads > 0; threads--) {
            int outcome = 0;
            dj_solver_forget(solver);
            assert_ok(dj_solver_set(solver, DJ_OPTION_THREADS, threads));
            assert_ok(dj_solver_score(solver, board, DJ_WEAK, &outcome));
            assert_int_equal(outcome, best_of(outcomes, board->columns));
        }
        dj_board_free(board);
    }
    dj_solver_free(solver);
}

TEST(empty_boards_end_as_published)
{
    /* Columns, rows, the winner's sign and the last move, from Tromp and Steininger. */
    static const int known[][4] = {{4, 4, 0, 16}, {5, 4, 0, 20},  {6, 4, -1, 24}, {7, 4, 0, 28},
                                   {4, 5, 0, 20}, {8, 4, -1, 32}, {5, 5, 0, 25},  {6, 5, 0, 30},
                                   {4, 6, 0, 24}, {5, 6, 0, 30},  {4, 7, 0, 28},  {4, 11, 0, 44},
                                   {5, 8, 0, 40}};
    for (size_t i = 0; i < LENGTH_OF(known); i++) {
        dj_solver *const solver = bookless_solver(known[i][0], known[i][1], SMALL_TABLE);
        dj_board *const board = board_after(known[i][0], known[i][1], "");
        const int score = exact_score(solver, board);
        assert_int_equal((score > 0) - (score < 0), known[i][2]);
        assert_int_equal(dj_score_last_move(board, score), known[i][3]);
        dj_board_free(board);
        dj_solver_free(solver);
    }
}

static uint64_t nodes_for_fixed_set(dj_solver *solver)
{
    uint64_t seed = 3;
    uint64_t nodes = 0;
    for (int n = 0; n < 20; n++) {
        dj_board *const board = quiet_position(7, 6, 28, &seed);
        dj_solver_forget(solver);
        exact_score(solver, board);
        nodes += dj_solver_nodes(solver);
        dj_board_free(board);
    }
    return nodes;
}

/* A change that alters the search must alter this number, and say why; any other must not. */
TEST(every_kernel_searches_the_pinned_number_of_nodes)
{
    variants all = variants_new(7, 6, SMALL_TABLE);
    for (int i = 0; i < all.count; i++)
        assert_int_equal(nodes_for_fixed_set(all.solvers[i]), 26599);
    variants_free(&all);
}

static void assert_won_in_nodes(int columns, int rows, const char *moves, uint64_t nodes)
{
    variants all = variants_new(columns, rows, SMALL_TABLE);
    dj_board *const board = board_after(columns, rows, moves);
    for (int i = 0; i < all.count; i++) {
        int outcome = 0;
        assert_ok(dj_solver_score(all.solvers[i], board, DJ_WEAK, &outcome));
        assert_int_equal(outcome, 1);
        assert_int_equal(dj_solver_nodes(all.solvers[i]), nodes);
    }
    dj_board_free(board);
    variants_free(&all);
}

/* Likewise where moves are rehearsed: on lower boards, and by sketches. */
TEST(every_kernel_finds_who_wins_a_large_board_in_the_pinned_number_of_nodes)
{
    assert_won_in_nodes(6, 9, "2446", 12261); /* a leaf of data/6x9.proof */
    assert_won_in_nodes(10, 4, "176", 15433);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(late_positions_agree_with_the_naive_solver),
        cmocka_unit_test(near_deadlines_on_open_boards_agree_with_a_plain_search),
        cmocka_unit_test(a_position_agrees_with_its_children_and_its_mirror_image),
        cmocka_unit_test(what_a_sketch_finds_changes_no_outcome),
        cmocka_unit_test(empty_boards_end_as_published),
        cmocka_unit_test(every_kernel_searches_the_pinned_number_of_nodes),
        cmocka_unit_test(every_kernel_finds_who_wins_a_large_board_in_the_pinned_number_of_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
