/* The record's tree, against a model that keeps every line of play as a string. */
#include "records.h"
#include "support/random.h"

#include <core/coinjump_game.h>
#include <core/connect4_game.h>

enum { STEPS = 300, COLUMNS = 4 };

/* `paths` has the moves that lead to each node. Of two siblings, the earlier comes first. */
typedef struct model {
    char paths[STEPS][DJ_MOVES_SIZE];
    int count;
    char line[DJ_MOVES_SIZE];
    size_t played;
} model;

/* The index of a continuation after `ply` moves of the line, or -1. */
static int find_child(const model *tree, size_t ply, size_t choice)
{
    for (int i = 0; i < tree->count; i++)
        if (strlen(tree->paths[i]) == ply + 1 && strncmp(tree->paths[i], tree->line, ply) == 0 &&
            choice-- == 0)
            return i;
    return -1;
}

static void extend_line(model *tree, size_t length)
{
    tree->line[length] = '\0';
    for (int child = 0; (child = find_child(tree, strlen(tree->line), 0)) >= 0;)
        memcpy(tree->line, tree->paths[child], DJ_MOVES_SIZE);
}

static int find_path(const model *tree, const char *moves, size_t length)
{
    for (int i = 0; i < tree->count; i++)
        if (strlen(tree->paths[i]) == length && strncmp(tree->paths[i], moves, length) == 0)
            return i;
    return -1;
}

static void model_move(model *tree, int column, bool keeps_undone)
{
    const size_t length = ++tree->played;
    char path[DJ_MOVES_SIZE] = {0};
    memcpy(path, tree->line, length);
    path[length - 1] = (char)('0' + column);
    if (strncmp(path, tree->line, length) == 0)
        return;
    if (find_path(tree, path, length) < 0) {
        const int replaced = keeps_undone ? -1 : find_path(tree, tree->line, length);
        for (int i = 0; i < tree->count && replaced >= 0; i++)
            if (strncmp(tree->paths[i], tree->line, length) == 0)
                tree->paths[i][0] = '\0';
        memcpy(tree->paths[replaced >= 0 ? replaced : tree->count++], path, sizeof path);
    }
    memcpy(tree->line, path, sizeof path);
    extend_line(tree, length);
}

static void take_random_step(dji_record *record, model *tree, bool branches, uint64_t *seed)
{
    dji_refusal why;
    const int step = random_below(seed, 12);
    const size_t length = strlen(tree->line);
    const dji_move move = {.number = {1 + random_below(seed, COLUMNS)}};
    const bool keeps = branches && step > 5;
    if (step == 0) {
        dji_record_seek(record, tree->played -= tree->played > 0);
    } else if (step == 1) {
        dji_record_seek(record, tree->played += tree->played < length);
    } else if (step == 2) {
        tree->played = (size_t)random_below(seed, (int)length + 1);
        dji_record_seek(record, tree->played);
    } else if (step == 3) {
        dji_record_rewind(record);
        extend_line(tree, tree->played = 0);
    } else if ((keeps ? dji_record_branch : dji_record_play)(record, move, &why)) {
        model_move(tree, move.number[0], keeps);
    }
}

static void assert_agrees(const dji_record *record, const model *tree)
{
    const size_t length = strlen(tree->line);
    const dj_board *const board = dji_connect4_of(record)->board;
    assert_int_equal(record->length, length);
    assert_int_equal(record->played, tree->played);
    assert_int_equal(dj_board_move_count(board), tree->played);
    for (size_t ply = 0; ply < length; ply++)
        assert_int_equal('0' + dji_record_move(record, ply).number[0], tree->line[ply]);
    for (size_t ply = 0; ply < tree->played; ply++)
        assert_int_equal('1' + dj_board_move_at(board, (int)ply), tree->line[ply]);
    for (size_t ply = 0; ply <= length; ply++) {
        for (size_t choice = 0; choice <= COLUMNS; choice++) {
            const int child = find_child(tree, ply, choice);
            dji_move move = {0};
            assert_int_equal(dji_record_continuation(record, ply, choice, &move), child >= 0);
            assert_true(child < 0 || '0' + move.number[0] == tree->paths[child][ply]);
        }
    }
    size_t nodes = 0;
    for (int i = 0; i < tree->count; i++)
        nodes += tree->paths[i][0] != '\0';
    assert_int_equal(record->nodes, nodes + 1);
    char path[DJ_MOVES_SIZE];
    for (const dji_node *node = record->tree + 1; node <= record->tree + nodes; node++) {
        path[node->ply - 1] = (char)('0' + node->move.number[0]);
        assert_true(find_path(tree, path, node->ply) >= 0);
    }
}

/* The record's save is read back at each step. */
TEST(random_trees_agree_with_the_model_and_survive_being_saved)
{
    static model tree;
    uint64_t seed = 1;
    int with_variations = 0;
    for (int round = 0; round < full_or_brief(20, 3); round++) {
        dji_record *const record = record_with(&dji_connect4_rules, "columns 4\nrows 16");
        const bool branches = round % 4 != 0;
        tree = (model){0};
        for (int step = 0; step < STEPS; step++) {
            take_random_step(record, &tree, branches, &seed);
            assert_agrees(record, &tree);

            char *const text = save_of(record);
            dji_record *const copy = record_of(&dji_connect4_rules, text);
            const bool varies = record->nodes > record->length + 1;
            assert_agrees(copy, &tree);
            assert_int_equal(strstr(text, "\ntree ") != NULL, varies);
            assert_true(branches || !varies);
            with_variations += varies;
            dji_record_free(copy);
            free(text);
        }
        dji_record_free(record);
    }
    assert_true(with_variations > full_or_brief(1000, 100));
}

TEST(resigning_ends_a_game_until_it_is_undone)
{
    dji_refusal why;
    dji_record *const record = record_with(&dji_connect4_rules, "second easy\nmoves 4");
    assert_true(dji_record_play(record, (dji_move){.resigns = true}, &why));
    assert_true(dji_record_is_over(record) && !dji_record_awaits_computer(record));
    assert_int_equal(dji_connect4_result(record), DJ_X_WINS);
    assert_int_equal(dj_board_move_count(dji_connect4_of(record)->board), 1);
    assert_string_equal(dji_connect4_describe_move(record).text, "O (easy) resigns.");
    assert_string_equal(dji_connect4_describe_ending(record, DJ_NOBODY).text,
                        "Player X wins by resignation");
    assert_false(dji_record_play(record, (dji_move){.number = {1}}, &why));
    assert_string_equal(why.text, "the game is over");

    char *const text = save_of(record);
    assert_contains(text, "\nseed 0\nmoves 4 resign\nend\n");
    free(text);

    dji_record_seek(record, 1);
    assert_int_equal(dji_connect4_result(record), DJ_PLAYING);
    dji_record_free(record);
}

static bool play_solution_move(void *record, int from, int to)
{
    dji_refusal why;
    return dji_record_play(record, (dji_move){.number = {from, to}}, &why);
}

TEST(a_very_deep_tree_is_saved_and_replaced)
{
    enum { COINS = 400 };
    dji_refusal why;
    const dj_row start = dji_row_from_counts(COINS, COINS, 1, DJ_JUMP_OPPOSITE, &why);
    dji_record *const record = dji_coinjump_new(start, &why);
    dj_row_solver *solver = NULL;
    assert_ok(dj_row_solver_new(&solver));
    assert_ok(
        dj_row_solver_solve(solver, &dji_coinjump_of(record)->start, play_solution_move, record));
    dj_row_solver_free(solver);
    dji_record_seek(record, 0);
    const int other = 2 * COINS - dji_record_move(record, 0).number[DJI_FROM];
    assert_true(dji_record_branch(record, (dji_move){.number = {other, COINS}}, &why));

    char *const text = save_of(record);
    dji_record *const copy = record_of(&dji_coinjump_rules, text);
    dji_record_rewind(copy);
    assert_int_equal(copy->length, COINS * COINS + 2 * COINS);
    free(text);
    dji_record_free(copy);
    dji_record_free(record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_trees_agree_with_the_model_and_survive_being_saved),
        cmocka_unit_test(resigning_ends_a_game_until_it_is_undone),
        cmocka_unit_test(a_very_deep_tree_is_saved_and_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
