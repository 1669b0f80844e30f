/* Checkpoints: a search that is stopped again and again still gets there, and bad ones are refused.
 */
#include "variants.h"

#include "stream.h"
#include "support/boards.h"
#include "support/run.h"
#include "support/test.h"

enum { SCHEME_AT = 12 };

/* One process's life: takes up the stream, searches within `nodes`, and leaves a new stream. */
typedef struct {
    const char *refusal;
    dj_status status;
    dj_bounds score;
    uint64_t nodes;
} life;

static life live(const dj_board *board, dj_strength strength, int64_t nodes, stream *file)
{
    dj_solver *const solver = bookless_solver(board->columns, board->rows, SMALL_TABLE);
    dji_checkpoint *const checkpoint = dji_checkpoint_new(solver, board);
    file->at = 0;
    life result = {0};
    if (file->bytes)
        result.refusal = dji_checkpoint_read(checkpoint, file->size, read_bytes, file);
    if (!result.refusal) {
        dji_budget budget = dji_budget_of(0, nodes);
        result.status = dji_search_score(solver, board, strength, &budget, &result.score);
        result.nodes = dj_solver_nodes(solver);
        file->size = 0;
        dji_checkpoint_write(checkpoint, write_bytes, file);
    }
    dji_checkpoint_free(checkpoint);
    dj_solver_free(solver);
    return result;
}

/* Returns the nodes of a search with ten stops, as a multiple of those without: at most `most`. */
static double cost_of_ten_stops(dj_board *board, dj_strength strength, double most)
{
    stream file = {0};
    const life whole = live(board, strength, 0, &file);
    assert_int_equal(live(board, strength, 0, &file).nodes, 0);
    free(file.bytes);
    file = (stream){0};

    assert_true(whole.nodes > 20000);
    uint64_t nodes = 0;
    for (int stop = 0; stop < 10; stop++) {
        const life part = live(board, strength, (int64_t)whole.nodes / 16, &file);
        assert_status(part.status, DJ_TIMED_OUT);
        nodes += part.nodes;
    }
    const life last = live(board, strength, 0, &file);
    assert_ok(last.status);
    assert_int_equal(outcome_of(last.score.lower), outcome_of(whole.score.lower));
    assert_true(strength == DJ_WEAK || last.score.lower == whole.score.lower);
    assert_in_range(nodes + last.nodes, 1, (uint64_t)(most * (double)whole.nodes));
    free(file.bytes);
    dj_board_free(board);
    return (double)(nodes + last.nodes) / (double)whole.nodes;
}

/* A stop changes the order of moves, which doubles the nodes of the tall position. */
TEST(ten_stops_cost_little)
{
    const double sum = cost_of_ten_stops(board_after(7, 6, "44536"), DJ_EXACT, 1.5) +
                       cost_of_ten_stops(board_after(8, 4, ""), DJ_WEAK, 1.5) +
                       cost_of_ten_stops(board_after(10, 4, "175"), DJ_WEAK, 1.5) +
                       cost_of_ten_stops(board_after(4, 16, "22223333"), DJ_WEAK, 3);
    assert_true(sum / 4 < 1.5);
}

/* The release must not take sketches for proofs, so they come under a scheme that it ignores. */
TEST(each_life_that_is_shorter_than_a_sketch_keeps_its_work)
{
    enum { NODES = 4000, WIDE_ENTRY_BYTES = 36 };
    dj_board *const board = board_after(13, 4, "");
    stream file = {0};
    for (int n = 0; n < 8; n++) {
        const size_t before = file.size;
        assert_status(live(board, DJ_WEAK, NODES, &file).status, DJ_TIMED_OUT);
        assert_true(file.size > before + NODES / 10 * WIDE_ENTRY_BYTES);
        assert_int_equal(file.bytes[SCHEME_AT], 2);
    }
    free(file.bytes);
    dj_board_free(board);
}

/* The table is so small that an entry stored at the start ages to nothing. */
TEST(the_root_of_a_long_search_stays_marked_as_begun)
{
    dj_board *const board = board_after(8, 6, "");
    dj_solver *const solver = bookless_solver(8, 6, 16 << 10);
    dji_budget budget = dji_budget_of(0, 400000);
    assert_status(dji_search_threshold(solver, board, 0, &budget, &(dj_bounds){0}), DJ_TIMED_OUT);
    bool marked = false;
    table_entry entries[TABLE_WAYS];
    for (size_t bucket = 0; bucket < solver->s.table->capacity; bucket++)
        for (int i = dji_table_read(solver->s.table, bucket, entries); i-- > 0;)
            if (table_left(entries[i].data) == 8 * 6)
                marked = table_proof_size(entries[i].data) & TABLE_BEGUN;
    assert_true(marked);
    dj_solver_free(solver);
    dj_board_free(board);
}

/* A finished search asks nothing more, so its second file has what the table took from the first.
 */
TEST(nearly_every_entry_is_taken_up)
{
    dj_board *const board = board_after(7, 6, "44536");
    stream file = {0};
    live(board, DJ_EXACT, 0, &file);
    const size_t first_size = file.size;
    live(board, DJ_EXACT, 0, &file);
    assert_in_range(file.size, first_size / 100 * 97, first_size);
    free(file.bytes);
    dj_board_free(board);
}

static stream stream_of(const char *path)
{
    size_t size = 0;
    const char *const bytes = file_text(path, &size);
    stream file = {0};
    write_bytes(&file, bytes, size);
    return file;
}

/* The sample is of the empty 6x4 board, stopped in the last question. */
static stream sample(void)
{
    return stream_of(SAMPLES "/6x4-version-1.checkpoint");
}

static life resume(stream file, int columns, const char *moves, int64_t nodes)
{
    dj_board *const board = board_after(columns, 4, moves);
    const life result = live(board, DJ_EXACT, nodes, &file);
    dj_board_free(board);
    free(file.bytes);
    return result;
}

/* A single question ignores the file's bounds, so only its entries can spare the search. */
static uint64_t nodes_to_rule_out_a_win(stream file)
{
    dj_board *const board = board_after(6, 4, "");
    dj_solver *const solver = bookless_solver(6, 4, SMALL_TABLE);
    dji_checkpoint *const checkpoint = dji_checkpoint_new(solver, board);
    assert_null(dji_checkpoint_read(checkpoint, file.size, read_bytes, &file));
    dji_budget budget = dji_budget_of(0, 0);
    assert_ok(dji_search_threshold(solver, board, 1, &budget, &(dj_bounds){0}));
    const uint64_t nodes = dj_solver_nodes(solver);
    dji_checkpoint_free(checkpoint);
    dj_solver_free(solver);
    dj_board_free(board);
    free(file.bytes);
    return nodes;
}

TEST(the_sample_is_taken_up_and_with_other_keys_still_gives_its_bounds)
{
    stream other_keys = sample();
    other_keys.bytes[SCHEME_AT] = 3;
    seal(&other_keys);
    stream copy = {0};
    write_bytes(&copy, other_keys.bytes, other_keys.size);
    const life glance = resume(copy, 6, "", 1);
    assert_int_equal(glance.score.lower, -1);
    assert_int_equal(glance.score.upper, 0);

    assert_int_equal(resume(sample(), 6, "", 0).score.upper, -1);
    assert_int_equal(nodes_to_rule_out_a_win(sample()), 0);
    assert_true(nodes_to_rule_out_a_win(other_keys) > 0);
}

/* Taken for proofs, its sketches would make this win a loss. */
TEST(the_sample_with_sketches_is_taken_up_and_they_are_not_believed)
{
    dj_board *const board = board_after(10, 4, "67644417");
    stream file = stream_of(SAMPLES "/10x4-scheme-2.checkpoint");
    const size_t size = file.size;
    assert_null(live(board, DJ_WEAK, 1, &file).refusal);
    assert_true(file.size > size / 10 * 9);
    assert_int_equal(outcome_of(live(board, DJ_WEAK, 0, &file).score.lower), 1);
    free(file.bytes);
    dj_board_free(board);
}

TEST(refusals_give_the_reason)
{
    assert_contains(resume(sample(), 6, "3", 0).refusal, "another position");
    assert_contains(resume(sample(), 7, "", 0).refusal, "another size");
    stream file = sample();
    file.bytes[8]++;
    seal(&file);
    assert_contains(resume(file, 6, "", 0).refusal, "newer");
    for (size_t at = 0;; at += 1 + at / 16) {
        stream changed = sample();
        if (at >= changed.size) {
            free(changed.bytes);
            break;
        }
        stream cut = sample();
        cut.size = at;
        changed.bytes[at] ^= 0x10;
        assert_contains(resume(changed, 6, "", 0).refusal, at < 8 ? "not a" : "damaged");
        assert_contains(resume(cut, 6, "", 0).refusal, at < 8 ? "not a" : "damaged");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_stops_cost_little),
        cmocka_unit_test(each_life_that_is_shorter_than_a_sketch_keeps_its_work),
        cmocka_unit_test(the_root_of_a_long_search_stays_marked_as_begun),
        cmocka_unit_test(nearly_every_entry_is_taken_up),
        cmocka_unit_test(the_sample_is_taken_up_and_with_other_keys_still_gives_its_bounds),
        cmocka_unit_test(the_sample_with_sketches_is_taken_up_and_they_are_not_believed),
        cmocka_unit_test(refusals_give_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
