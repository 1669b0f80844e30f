/* The searches for scores, hints, reviews and their reasons. */
#include "connect4.h"
#include "solvers.h"

#include <core/exercise.h>
#include <core/player.h>
#include <core/search.h>
#include <core/wording.h>

#include <string.h>

enum { LONG_LABEL = 7, SHORT_LABEL = 3 };

void put_reason(const char *name, const dji_reason *reason, const dj_board *game, int played)
{
    dj_board *board = NULL;
    if (!is_ok(dj_board_clone(game, &board)))
        return;
    while (dj_board_move_count(board) > played)
        dj_board_undo(board);
    dji_play_moves(board, &reason->line, reason->line.length);
    begin_object(name);
    put_text("text", reason->text.text);
    put_text("tip", reason->tip ? reason->tip : "");
    put_result("result", reason->result);
    put_moves("line", board);
    put_number("from", played);
    put_number("shown", played + reason->shown);
    put_cells("cells", &reason->cells);
    put_cells("fours", &reason->fours);
    end_object();
    dj_board_free(board);
}

CALL(score, int columns, int rows, const char *moves)
{
    dj_board *const board = read_board(columns, rows, moves);
    dj_solver *const solver = board ? solver_for(board) : NULL;
    dj_bounds score;
    if (solver && is_ok(dji_search_score(solver, board, DJ_EXACT, open_budget(), &score)))
        put_number("score", score.lower);
    dj_board_free(board);
}

static void put_hint(const dj_board *board, const dj_hint *hint)
{
    put_text("text", dji_hint_text(board, hint).text);
    begin_array("columns");
    for (int column = 0; column < dj_board_columns(board); column++) {
        const dj_bounds score = hint->scores[column];
        const bool is_open = score.lower != DJ_NO_SCORE;
        begin_object(NULL);
        put_text("label", dji_outcome_label(board, score, LONG_LABEL).text);
        put_text("short", dji_outcome_label(board, score, SHORT_LABEL).text);
        put_text("outcome", dji_outcome_text(board, score).text);
        put_result("result",
                   is_open ? dji_result_of(dj_board_move_count(board), score) : DJ_PLAYING);
        put_bool("best", hint->best >> column & 1);
        end_object();
    }
    end_array();
}

CALL(hint, int columns, int rows, const char *moves)
{
    dj_board *const board = read_board(columns, rows, moves);
    dj_solver *const solver = board ? solver_for(board) : NULL;
    dj_hint hint;
    dji_reason reason;
    if (solver && is_ok(dji_get_hint(solver, board, open_budget(), &hint)) &&
        is_ok(dji_explain_position(solver, board, &hint, open_budget(), &reason))) {
        put_hint(board, &hint);
        put_reason("reason", &reason, board, dj_board_move_count(board));
    }
    dj_board_free(board);
}

const dji_review *review_of(int columns, int rows, const char *moves)
{
    static dji_phrase kept;
    static dj_board *game;
    static dji_review review;

    const dji_phrase asked = dji_phrase_of("%d %d %s", columns, rows, moves);
    if (strcmp(asked.text, kept.text) == 0)
        return &review;
    kept.text[0] = '\0';
    dj_board_free(game);
    game = read_board(columns, rows, moves);
    dj_solver *const solver = game ? solver_for(game) : NULL;
    if (!solver || !is_ok(dji_review_game(solver, game, open_budget(), &review)))
        return NULL;
    kept = asked;
    return &review;
}

static void put_ply(const dji_review *review, int index, int given)
{
    begin_object(NULL);
    put_text("verdict", dji_verdict_name(review->plies[index].verdict));
    put_text("label", dji_review_label(review, index).text);
    put_text("comment", dji_review_comment(review, index).text);
    put_result("leader", dji_review_leader(review, index));
    put_number("lower", review->plies[index].score.lower);
    put_number("upper", review->plies[index].score.upper);
    put_bool("canRetry", index >= given && dji_next_mistake(review, DJ_NOBODY, index) == index);
    put_bool("faulty", dji_review_faults(review, index));
    end_object();
}

static void put_accuracy(const char *name, const dji_review *review, dj_player side)
{
    begin_object(name);
    put_number("percent", dji_review_accuracy(review, side));
    put_number("decisive", dji_review_turns(review, side).decisive);
    put_number("kept", dji_review_turns(review, side).kept);
    put_text("text", dji_review_accuracy_text(review, side).text);
    end_object();
}

/* The players did not choose the first `given` moves. */
CALL(review, int columns, int rows, const char *moves, int given)
{
    const dji_review *const kept = review_of(columns, rows, moves);
    if (!kept)
        return;
    dji_review review = *kept;
    dji_review_discount(&review, given);
    begin_array("plies");
    for (int index = 0; index < dj_board_move_count(review.game); index++)
        put_ply(&review, index, given);
    end_array();
    put_accuracy("X", &review, DJ_X);
    put_accuracy("O", &review, DJ_O);
    put_number("mainFault", dji_review_main_fault(&review));
    begin_array("nextFaults");
    for (int from = 0; from <= dj_board_move_count(review.game); from++)
        put_number(NULL, dji_review_next_fault(&review, from));
    end_array();
}

CALL(explain_mistake, int columns, int rows, const char *moves, int index)
{
    const dji_review *const review = review_of(columns, rows, moves);
    dj_solver *const solver = review ? solver_for(review->game) : NULL;
    dji_mistake mistake;
    if (solver && is_ok(dji_review_faults(review, index) ? DJ_OK : DJ_BAD_ARGUMENT) &&
        is_ok(dji_explain_mistake(solver, review, index, open_budget(), &mistake))) {
        put_reason("played", &mistake.played, review->game, index);
        put_reason("better", &mistake.better, review->game, index);
    }
}
