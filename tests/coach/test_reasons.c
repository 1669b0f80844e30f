/* Every sentence of a reason is true. With SHOW_REASONS set, they are printed too. */
#include "claims.h"

#include "support/run.h"

#include <core/player.h>
#include <core/wording.h>

#include <stdio.h>

/* `empty` is the most cells that the naive search is asked to fill. */
static const struct {
    int columns, rows, empty, games;
} sizes[] = {{4, 4, 12, 60},  {5, 4, 11, 150}, {4, 7, 12, 100}, {5, 5, 11, 150}, {6, 5, 11, 150},
             {7, 6, 11, 400}, {8, 7, 10, 60},  {12, 4, 9, 60},  {10, 6, 9, 30}};

/* Each form of words must turn up, or the checker would prove nothing about it. */
/* clang-format off */
static const char *const forms[] = {
    "(a fork)", "(a stack)", "several ways", "'s two ways", "forces a block",
    "must block, ", "allows two ways", "allows a four", "with the threat at",
    "with the threats", "by building", "odd row", "even row", "can never play",
    "there or through", "the four goes", "no short reason", "made four", "must block in",
    "is a draw", "not proven", "no time", "does not block", "opens the cell",
    "wastes", "could make four", "could win in", "takes longer", "lets that go", "too late",
    "have blocked.", "block and opens", "been safe", "stopped that", "that line in time", "not for long",
    "kept the win", "held the draw", "avoid losing", "The four comes through", "sooner",
    "playing column", "the first time", "likewise", "won with", "had no safe move", "played under",
    "did not block", "missed a four"};
/* clang-format on */
static int seen[LENGTH_OF(forms)];

static void verify(const dj_board *board, const char *text, const char *fault)
{
    const char *const where = fault || getenv("SHOW_REASONS")
                                  ? text_of("%dx%d %s: %s", dj_board_columns(board),
                                            dj_board_rows(board), dji_moves_text(board).text, text)
                                  : NULL;
    require(!fault, "%s\nis untrue before \"%s\"", where, fault);
    if (where)
        puts(where);
    for (size_t i = 0; i < LENGTH_OF(forms); i++)
        seen[i] += strstr(text, forms[i]) != NULL;

    /* Whatever follows a side's letter must do after "you" too. */
    static const char *const may_follow[] = {"can", "could",   "must", "will",   "made", "won",
                                             "two", "several", "had",  "played", "did",  "missed"};
    for (const char *at = text; (at = strpbrk(at, "XO")); at++) {
        bool does = at[1] != ' ';
        for (size_t i = 0; i < LENGTH_OF(may_follow); i++)
            does |= strncmp(at + 2, may_follow[i], strlen(may_follow[i])) == 0;
        require(does, "\"you\" would not do in: %s", text);
    }
}

/* With `nodes` other than 0 some of it may stay unproven. */
static dji_reason reason_for(dj_solver *solver, const dj_board *board, int64_t nodes)
{
    dji_budget budget = dji_budget_of(0, nodes ? nodes : INT64_C(1) << 40);
    const bool is_over = dj_board_result(board) != DJ_PLAYING;
    dj_hint hint;
    dji_reason reason;
    if (!is_over)
        assert_ok(dji_get_hint(solver, board, &budget, &hint));
    assert_ok(dji_explain_position(solver, board, is_over ? NULL : &hint, &budget, &reason));
    assert_true(nodes || reason.ending != DJI_ENDING_UNKNOWN);
    return reason;
}

static void verify_threats(const dj_board *board)
{
    const naive_board plain = naive_from(board);
    for (dj_player player = DJ_X; player <= DJ_O; player++) {
        const plain_cells threats = plain_cells_of(&plain, dji_threats(board, player));
        for (int column = 0; column < DJ_MAX_COLUMNS; column++)
            for (int row = 0; row < DJ_MAX_ROWS; row++)
                assert_int_equal(plain_has(&threats, column, row),
                                 plain_threat(&plain, player, column, row));
    }
}

/* Plays on at random, explaining each position and move. Returns how many positions. */
static int verify_game(dj_solver *solver, dj_board *game, int64_t nodes, uint64_t *seed)
{
    const int first = dj_board_move_count(game);
    verify_threats(game);
    for (;;) {
        dji_reason reason = reason_for(solver, game, nodes);
        verify(game, reason.text.text, fault_in_position(game, &reason));
        if (dj_board_result(game) != DJ_PLAYING || dj_board_move_count(game) == first + 3)
            break;
        int column = -1;
        while (dj_board_check(game, column) != DJ_OK)
            column = random_below(seed, dj_board_columns(game));
        dji_budget budget = dji_budget_of(0, nodes ? nodes : INT64_C(1) << 40);
        assert_ok(dji_explain_move(solver, game, column, &budget, &reason));
        verify(game, reason.text.text, fault_in_move(game, &reason));
        dj_board_drop(game, column);
    }
    return dj_board_move_count(game) - first + 1;
}

/* The review has few nodes, and spends them on the last moves. */
static void verify_mistakes(dj_solver *solver, const dj_board *game, int first, int64_t nodes)
{
    dji_review review;
    assert_ok(dji_review_game(solver, game, &(dji_budget){.nodes = nodes ? nodes : 3000}, &review));
    dj_board *board = NULL;
    assert_ok(dj_board_clone(game, &board));
    for (int index = dj_board_move_count(game) - 1; index >= first; index--) {
        dj_board_undo(board);
        if (!dji_review_fault(&review, index))
            continue;
        dji_mistake mistake;
        dji_budget budget = dji_budget_of(0, nodes ? nodes : INT64_C(1) << 40);
        assert_ok(dji_explain_mistake(solver, &review, index, &budget, &mistake));
        verify(board, mistake.played.text.text, fault_in_mistake(board, &mistake));
    }
    dj_board_free(board);
}

TEST(every_sentence_is_true)
{
    uint64_t seed = 1;
    int positions = 0;
    for (int i = 0; i < full_or_brief(LENGTH_OF(sizes), 2); i++) {
        dj_solver *const solver = solver_for(sizes[i].columns, sizes[i].rows, 0);
        for (int n = 0; n < sizes[i].games; n++) {
            const int64_t nodes = n % 5 == 4;
            dj_board *const game =
                careful_game(sizes[i].columns, sizes[i].rows, sizes[i].empty - n % 4, &seed);
            const int first = dj_board_move_count(game);
            positions += verify_game(solver, game, nodes, &seed);
            if (n % 3 == 0)
                verify_mistakes(solver, game, first, nodes);
            dj_board_free(game);
        }
        dj_solver_free(solver);
    }
    assert_true(positions > full_or_brief(3000, 400));

    /* Longer wins are too rare so near the end to leave to chance. */
    static const char *const longer[] = {
        "56334224456544312322331161", "415632444534527625233366642", "3333426555553424414534222112",
        "3664475343443553665255163477"};
    dj_solver *const solver = solver_for(7, 6, 0);
    for (size_t i = 0; i < LENGTH_OF(longer); i++) {
        dj_board *const board = board_after(7, 6, longer[i]);
        const dji_reason reason = reason_for(solver, board, 0);
        verify(board, reason.text.text, fault_in_position(board, &reason));
        for (int column = 0; column < DJ_STANDARD_COLUMNS; column++) {
            if (dj_board_drop(board, column) != DJ_OK)
                continue;
            verify_mistakes(solver, board, dj_board_move_count(board) - 1, 100000);
            dj_board_undo(board);
        }
        dj_board_free(board);
    }
    dj_solver_free(solver);
}

/* With one node the review knows that these last moves lose, and little of the others: in the first
 * game the other is no better, and in the rest it loses a move or two later. */
TEST(a_better_move_is_credited_only_with_what_is_proven)
{
    static const char *const games[] = {"5225511542424", "52141344532", "341412554523"};
    for (size_t i = 0; i < LENGTH_OF(games); i++) {
        dj_solver *const solver = solver_for(5, 4, 0);
        dj_board *const game = board_after(5, 4, games[i]);
        verify_mistakes(solver, game, dj_board_move_count(game) - 1, 1);
        dj_board_free(game);
        dj_solver_free(solver);
    }
}

/* A plan needs no search, so it can be checked long before the end, and with no time at all. */
TEST(plans_hold_against_every_defence)
{
    uint64_t seed = 2;
    int plans = 0;
    for (size_t i = 0; i < LENGTH_OF(sizes); i++) {
        const int cells = sizes[i].columns * sizes[i].rows;
        dj_solver *const solver = solver_for(sizes[i].columns, sizes[i].rows, 0);
        for (int n = 0; n < sizes[i].games; n++) {
            const int empty = 12 + n % 14 < cells ? 12 + n % 14 : cells;
            dj_board *const board = careful_game(sizes[i].columns, sizes[i].rows, empty, &seed);
            const dj_hint nothing = {.scores = {{-DJ_MAX_CELLS, DJ_MAX_CELLS}}};
            dji_reason reason;
            assert_ok(dji_explain_position(solver, board, &nothing, &(dji_budget){0}, &reason));
            if (reason.plan.player != DJ_NOBODY) {
                reading text = {.rest = reason.plan.text.text};
                check_plan_words(&text, (naive_board[]){naive_from(board)}, &reason.plan);
                verify(board, reason.plan.text.text, text.first_fault);
                plans++;
            }
            dj_board_free(board);
        }
        dj_solver_free(solver);
    }
    assert_true(plans > 100);
}

TEST(how_a_game_was_won_is_true)
{
    uint64_t seed = 4;
    for (size_t i = 0; i < LENGTH_OF(sizes); i++) {
        for (int n = 0; n < sizes[i].games; n++) {
            dj_board *const game =
                careful_game(sizes[i].columns, sizes[i].rows, sizes[i].empty - n % 6, &seed);
            assert_string_equal(dji_explain_win(game).text, "");
            while (dj_board_result(game) == DJ_PLAYING)
                dj_board_drop(game, random_below(&seed, sizes[i].columns));
            const dji_phrase win = dji_explain_win(game);
            if (dj_board_result(game) == DJ_DRAW)
                assert_string_equal(win.text, "");
            else
                verify(game, win.text, fault_in_win(game, win.text));
            dj_board_free(game);
        }
    }
}

TEST(every_form_of_words_was_checked)
{
    if (full_or_brief(false, true))
        skip(); /* a sample misses the rare ones */
    for (size_t i = 0; i < LENGTH_OF(forms); i++)
        require(seen[i] > 0, "no reason had \"%s\"", forms[i]);
}

#define TEXTBOOK "454444453551563666576622222271"

TEST(the_textbook_zugzwang_is_explained)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    dj_board *const board = board_after(7, 6, TEXTBOOK);
    const dji_reason reason = reason_for(solver, board, 0);
    assert_string_equal(reason.text.text, "O can win by answering every move in the same column. "
                                          "The four comes through column 3, row 4.");
    assert_string_equal(dji_threats_text(board, DJ_O).text, "O threatens column 3, row 4 (even).");
    assert_null(fault_in_position(board, &reason));

    /* The checker itself must notice any one wrong number or letter. */
    int changes = 0;
    for (size_t i = 0; reason.text.text[i]; i++) {
        dji_reason wrong = reason;
        char *const at = &wrong.text.text[i];
        if (!strchr("XO123456", *at))
            continue;
        *at = (char)(*at > '9' ? 'X' + 'O' - *at : *at + 1);
        require(fault_in_position(board, &wrong), "the checker believes: %s", wrong.text.text);
        changes++;
    }
    assert_int_equal(changes, 3);
    dj_board_free(board);
    dj_solver_free(solver);
}

/* The plan gets column 4, row 3, but best play often wins sooner elsewhere. */
TEST(a_plan_leads_and_a_cell_that_best_play_may_miss_is_only_marked)
{
    dj_solver *const solver = solver_for(7, 6, 0);
    dj_board *const board = board_after(7, 6, "4365535335");
    const dji_reason reason = reason_for(solver, board, 0);
    assert_int_equal(reason.basis, DJI_BASIS_PLAN);
    assert_string_equal(reason.text.text, reason.plan.text.text);
    assert_true(reason.key_cells == 0);
    assert_true(plain_are((naive_board[]){naive_from(board)}, (plain_cells){{[3] = 1 << 2}},
                          reason.marks.cells));
    dj_board_free(board);
    dj_solver_free(solver);
}

TEST(one_side_becomes_you)
{
    static const char text[] = "O cannot stop X's four. X can win, and so leaves X on top.";
    assert_string_equal(dji_to_you(text, DJ_X).text,
                        "O cannot stop your four. You can win, and so leaves you on top.");
    assert_string_equal(dji_to_you("On move 3 O played.", DJ_O).text, "On move 3 you played.");
    assert_string_equal(dji_to_you(text, DJ_NOBODY).text, text);
}

TEST(a_large_board_gets_only_what_is_known)
{
    dj_solver *const solver = solver_for(12, 9, 0);
    dj_board *const board = board_after(12, 9, "67");
    dji_reason open;
    assert_ok(dji_explain_move(solver, board, 5, &(dji_budget){.nodes = 1000}, &open));
    assert_string_equal(open.text.text, "After column 6, it is not proven who wins.");
    assert_int_equal(open.ending, DJI_ENDING_UNKNOWN);
    assert_ok(dj_board_set_moves(board, "6677", NULL));
    assert_contains(reason_for(solver, board, 1000).text.text, "X can win in 2 moves: column ");

    dji_review review;
    dji_mistake mistake;
    assert_ok(dj_board_set_moves(board, "6677", NULL));
    assert_ok(dji_review_game(solver, board, &(dji_budget){.nodes = 1000}, &review));
    assert_true(dji_review_fault(&review, 3) && !dji_review_fault(&review, 2));
    assert_ok(dji_explain_mistake(solver, &review, 3, &(dji_budget){.nodes = 1000}, &mistake));
    assert_contains(mistake.played.text.text, "After column 7, X can win in 2 moves: column ");
    assert_contains(mistake.played.text.text, "would have blocked that line in time.");

    dji_reason reason;
    const atomic_bool cancel = true;
    dji_budget untimed = {.nodes = INT64_C(1) << 40, .cancel = &cancel};
    assert_status(dji_explain_move(solver, board, 0, &untimed, &reason), DJ_CANCELLED);
    dj_board_free(board);
    dj_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_is_true),
        cmocka_unit_test(a_better_move_is_credited_only_with_what_is_proven),
        cmocka_unit_test(plans_hold_against_every_defence),
        cmocka_unit_test(how_a_game_was_won_is_true),
        cmocka_unit_test(every_form_of_words_was_checked),
        cmocka_unit_test(the_textbook_zugzwang_is_explained),
        cmocka_unit_test(a_plan_leads_and_a_cell_that_best_play_may_miss_is_only_marked),
        cmocka_unit_test(one_side_becomes_you),
        cmocka_unit_test(a_large_board_gets_only_what_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
