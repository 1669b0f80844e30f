/* The policy: that it sees a board of any size rightly, and that its weights know the game. */
#include "variants.h"

#include "connect4/solver/kernel/consult.h"
#include "support/boards.h"
#include "support/random.h"
#include "support/test.h"

#include <stdlib.h>

/* Rates the moves that have room, for the question whether the mover wins. */
static void rate(const dj_board *board, int ratings[DJ_MAX_COLUMNS])
{
    static policy loaded;
    static search s = {.policy = &loaded};
    dji_policy_load(&loaded);
    const worker w = {.g = geometry_of(board->columns, board->rows), .s = &s};
    const int mover = board->move_count % 2;
    const node n = {.p = position_of(&w.g, board->discs[mover], board->discs[1 - mover]),
                    .threshold = 1};
    node children[DJ_MAX_COLUMNS];
    node *open[DJ_MAX_COLUMNS];
    int size = 0;
    for (cells moves = lowest(n.p.empty); moves; moves = all_but_first(moves), size++) {
        children[size] = (node){.move = first(moves)};
        open[size] = &children[size];
    }
    consult_policy(&w, &n, open, size);
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        ratings[column] = INT16_MIN;
    for (int i = 0; i < size; i++)
        ratings[column_of(&w.g, open[i])] = open[i]->promise;
}

/* A cell or a line in the wrong place would tell left from right. Only rounding may, until a side
 * has three discs: then the key may keep a redundant line on one hand and not on the other. */
TEST(a_mirror_image_has_mirrored_ratings)
{
    static const int sizes[][2] = {{7, 6}, {4, 4}, {16, 4}, {16, 7}, {4, 16}, {7, 16}, {8, 15}};
    uint64_t seed = 1;
    for (int n = 0; n < 140; n++) {
        const int *const size = sizes[(size_t)n % LENGTH_OF(sizes)];
        dj_board *const board = board_at_random(size[0], size[1], n % 5, &seed);
        dj_board *const image = mirror_of(board);
        int ratings[DJ_MAX_COLUMNS];
        int mirrored_ratings[DJ_MAX_COLUMNS];
        rate(board, ratings);
        rate(image, mirrored_ratings);
        for (int column = 0; column < size[0]; column++)
            assert_in_range(abs(ratings[column] - mirrored_ratings[size[0] - 1 - column]), 0, 1);
        dj_board_free(image);
        dj_board_free(board);
    }
}

/* The built-in book has these scores. Weights in the wrong order would find about one in seven. */
TEST(where_only_one_move_wins_it_is_often_rated_highest)
{
    dj_solver *solver = NULL;
    assert_ok(dj_solver_new(7, 6, SMALL_TABLE, &solver));
    uint64_t seed = 2;
    int found = 0;
    for (int tried = 0; tried < 100;) {
        dj_board *const board = board_at_random(7, 6, 4 + random_below(&seed, 4), &seed);
        int score = 0;
        uint32_t winning = 0;
        assert_ok(dj_solver_best_columns(solver, board, DJ_WEAK, &score, &winning));
        if (score > 0 && __builtin_popcount(winning) == 1) {
            int ratings[DJ_MAX_COLUMNS];
            rate(board, ratings);
            int best = 0;
            for (int column = 1; column < 7; column++)
                best = ratings[column] > ratings[best] ? column : best;
            found += (int)(winning >> best & 1);
            tried++;
        }
        dj_board_free(board);
    }
    assert_in_range(found, 40, 100);
    dj_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mirror_image_has_mirrored_ratings),
        cmocka_unit_test(where_only_one_move_wins_it_is_often_rated_highest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
