/* The review's scores and verdicts, against those of every column of every position. */
#include "fixture.h"

static dj_verdict verdict_by_definition(int score, int best)
{
    if (score == best)
        return DJ_BEST;
    if (sign_of(score) == sign_of(best))
        return DJ_GOOD;
    return best > 0 && score < 0 ? DJ_BLUNDER : DJ_MISTAKE;
}

static void check_ply(dj_solver *judge, const dj_board *before, const dj_ply *ply, bool is_complete)
{
    int scores[DJ_MAX_COLUMNS];
    int best = 0;
    assert_ok(dj_solver_score_columns(judge, before, DJ_EXACT, scores, LENGTH_OF(scores)));
    assert_ok(dj_solver_score(judge, before, DJ_EXACT, &best));
    assert_holds(ply->score, scores[ply->column]);
    assert_holds(ply->best_score, best);
    if (is_complete || ply->verdict != DJ_UNPROVEN)
        assert_int_equal(ply->verdict, verdict_by_definition(scores[ply->column], best));
    if (is_complete) {
        assert_int_equal(ply->score.lower, ply->score.upper);
        assert_int_equal(ply->best_score.lower, ply->best_score.upper);
    }
    for (int column = 0; column < dj_board_columns(before); column++) {
        const bool is_named = ply->best >> column & 1;
        if (is_complete)
            assert_int_equal(is_named, scores[column] == best);
        else if (is_named)
            assert_true(scores[column] == best || scores[column] > scores[ply->column]);
    }
}

/* Reviews random games of 5 x 4, finished and not, and counts the verdicts. */
static void check_reviews(int64_t nodes, int *verdicts)
{
    uint64_t seed = 1;
    dj_solver *const judge = solver_for(5, 4, 0);
    for (int i = 0; i < 40; i++) {
        dj_solver *const solver = solver_for(5, 4, nodes * i + nodes);
        dj_board *const game = board_at_random(5, 4, i % 20, &seed);
        while (i >= 20 && dj_board_result(game) == DJ_PLAYING)
            dj_board_drop(game, random_below(&seed, 5));
        dj_ply plies[20];
        assert_ok(dj_review_game(solver, game, plies, LENGTH_OF(plies)));
        for (int index = dj_board_move_count(game) - 1; index >= 0; index--) {
            assert_int_equal(plies[index].column, dj_board_move_at(game, index));
            dj_board_undo(game);
            check_ply(judge, game, &plies[index], nodes == 0);
            verdicts[plies[index].verdict]++;
        }
        dj_board_free(game);
        dj_solver_free(solver);
    }
    dj_solver_free(judge);
}

TEST(every_verdict_follows_the_definition)
{
    int verdicts[DJ_BLUNDER + 1] = {0};
    check_reviews(0, verdicts);
    for (dj_verdict verdict = DJ_BEST; verdict <= DJ_BLUNDER; verdict++)
        assert_true(verdicts[verdict] > 0);
}

TEST(a_hurried_review_claims_nothing_false)
{
    int verdicts[DJ_BLUNDER + 1] = {0};
    check_reviews(20, verdicts);
    assert_true(verdicts[DJ_UNPROVEN] > 0 && verdicts[DJ_MISTAKE] > 0);
}

TEST(a_large_board_still_has_its_short_tactics_judged)
{
    dj_solver *const solver = solver_for(12, 9, 1000);
    dj_board *const game = board_after(12, 9, "1212131");
    dj_ply plies[DJ_MAX_CELLS];
    assert_ok(dj_review_game(solver, game, plies, LENGTH_OF(plies)));
    assert_int_equal(plies[0].verdict, DJ_UNPROVEN);
    assert_int_equal(plies[0].best, 0);
    assert_int_equal(plies[5].best, 1U << 0); /* O had to block */
    assert_true(plies[5].score.upper < 0);
    assert_int_equal(plies[6].verdict, DJ_BEST);
    dj_board_free(game);
    dj_solver_free(solver);
}

TEST(a_review_can_be_refused_or_cancelled)
{
    dj_solver *const solver = solver_for(9, 7, 0);
    dj_board *const game = board_after(9, 7, "55");
    dj_board *const standard = board_after(7, 6, "");
    dj_ply plies[2];
    assert_status(dj_review_game(solver, standard, plies, LENGTH_OF(plies)), DJ_SIZE_MISMATCH);
    int calls_left = 10;
    dj_solver_watch(solver, cancel_after, &calls_left);
    assert_status(dj_review_game(solver, game, plies, LENGTH_OF(plies)), DJ_CANCELLED);
    dj_board_free(standard);
    dj_board_free(game);
    dj_solver_free(solver);
}

/* A book's scores are trusted, but one that says every first move wins at once must not leave the
 * review searching for ever for a score that fits. */
TEST(a_wrong_book_does_not_hang_a_review)
{
    dj_board *const board = board_after(7, 6, "");
    dj_book_builder *builder = NULL;
    assert_ok(dj_book_builder_new(7, 6, 1, &builder));
    for (size_t cursor = 0; dj_book_builder_next(builder, &cursor, board);)
        assert_ok(dj_book_builder_add(builder, board, 19));
    dj_book *book = NULL;
    assert_ok(dj_book_builder_finish(builder, NULL, &book));
    dj_solver *solver = NULL;
    assert_ok(dj_solver_new(7, 6, 1 << 20, &solver));
    assert_ok(dj_solver_set_book(solver, book));

    dj_ply ply;
    assert_ok(dj_board_set_moves(board, "4", NULL));
    assert_status(dj_review_game(solver, board, &ply, 0), DJ_BUFFER_TOO_SMALL);
    assert_ok(dj_review_game(solver, board, &ply, 1));
    assert_int_equal(ply.score.lower, ply.score.upper);
    dj_solver_free(solver);
    dj_book_free(book);
    dj_book_builder_free(builder);
    dj_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_book_does_not_hang_a_review),
        cmocka_unit_test(every_verdict_follows_the_definition),
        cmocka_unit_test(a_hurried_review_claims_nothing_false),
        cmocka_unit_test(a_large_board_still_has_its_short_tactics_judged),
        cmocka_unit_test(a_review_can_be_refused_or_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
