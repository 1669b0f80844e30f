/* Every kernel against plain minimax, on every position of a small board. A wrong bound gives a
 * rare wrong score that no sample would show.
 *
 *     test_every_position COLUMNS ROWS
 *
 * CTest runs the smallest boards of even and of odd height. 5x5 takes some minutes and 2 GiB. */
#include "variants.h"

#include "support/boards.h"
#include "support/naive.h"
#include "support/test.h"

#include <dropjump/connect4/notation.h>

typedef struct {
    naive_board naive;
    dj_board *board;
    variants all;
    int8_t *scores; /* by position, plus SEEN; 0 for one not yet seen */
    uint64_t positions;
} walk;

enum { SEEN = 64 };

static int columns;
static int rows;

/* Each column is a 1 followed by a bit for each disc. */
static size_t index_of(const naive_board *board)
{
    size_t index = 0;
    for (int column = 0; column < columns; column++) {
        size_t code = 1;
        for (int row = 0; row < board->heights[column]; row++)
            code = 2 * code + (board->cells[column][row] == DJ_X);
        index = index << (rows + 1) | code;
    }
    return index;
}

/* The two questions that decide the score, each of which must give a true bound. */
static void check(const walk *w, int score)
{
    for (int i = 0; i < w->all.count; i++)
        for (int threshold = score; threshold <= score + 1; threshold++) {
            dj_bounds found;
            assert_ok(dji_search_threshold(w->all.solvers[i], w->board, threshold, &(dji_budget){0},
                                           &found));
            const int bound = found.lower >= threshold ? found.lower : found.upper;
            if (bound == score)
                continue;
            char moves[DJ_MOVES_SIZE];
            assert_ok(dj_board_get_moves(w->board, moves, sizeof moves));
            fail_msg("kernel %d bounds %s by %d, but it scores %d", i, moves, bound, score);
        }
}

static int minimax(walk *w)
{
    int8_t *const known = &w->scores[index_of(&w->naive)];
    if (*known)
        return *known - SEEN;
    w->positions++;
    int best = DJ_NO_SCORE;
    if (w->naive.result != DJ_PLAYING)
        best = naive_score(&w->naive);
    for (int column = 0; column < columns; column++)
        if (naive_drop(&w->naive, column)) {
            dj_board_drop(w->board, column);
            const int score = -minimax(w);
            best = score > best ? score : best;
            dj_board_undo(w->board);
            naive_undo(&w->naive, column);
        }
    if (w->naive.result == DJ_PLAYING)
        check(w, best);
    *known = (int8_t)(best + SEEN);
    return best;
}

TEST(every_position_has_its_minimax_score)
{
    /* The table is tiny, so that most answers are searched for and not remembered. */
    walk w = {.naive = naive_new(columns, rows),
              .board = board_after(columns, rows, ""),
              .all = variants_new(columns, rows, TINY_TABLE),
              .scores = calloc((size_t)1 << (columns * (rows + 1)), 1)};
    require(w.scores != NULL, "not enough memory");
    minimax(&w);
    print_message("%llu positions, %d kernels\n", (unsigned long long)w.positions, w.all.count);
    if (columns == 4 && rows <= 5) /* Tromp's counts */
        assert_int_equal(w.positions, rows == 4 ? 161029 : 1706255);
    free(w.scores);
    variants_free(&w.all);
    dj_board_free(w.board);
}

int main(int argc, char **argv)
{
    columns = argc == 3 ? (int)strtol(argv[1], NULL, 10) : 4;
    rows = argc == 3 ? (int)strtol(argv[2], NULL, 10) : 4;
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_position_has_its_minimax_score)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
