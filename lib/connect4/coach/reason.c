/* Finds reasons: follows a best line, names its ending, and looks for a plan. */
#include <core/reason.h>

#include "connect4/coach/plan.h"
#include "connect4/coach/sentences.h"
#include "connect4/solver/solver.h"

#include <core/player.h>
#include <core/wording.h>

#include <string.h>

/* In microseconds. */
enum { LIMIT_ON_OTHER_BOARDS = 500000 };

/* A plan is no help when the ending is nearer than this many moves. */
enum { NEAR = 2 };

dji_budget dji_budget_before_reasons(dji_budget *whole)
{
    return dji_budget_within(whole, whole->microseconds - whole->microseconds / 10, whole->nodes);
}

dji_budget dji_budget_for_reasons(const dj_board *board, dji_budget *whole)
{
    const bool needs_limit = !is_standard(board) && !dji_budget_is_limited(whole);
    return dji_budget_within(whole, needs_limit ? LIMIT_ON_OTHER_BOARDS : 0, 0);
}

/* Fills in all of a reason but its text. Best play starts at `start`, which is found->board or the
 * position one move later, and which has this score and, unless that is 0, these best columns. */
static dj_status follow(dj_solver *solver, const dj_board *start, dj_bounds score, column_set best,
                        dji_budget *budget, finding *found, dji_reason *reason)
{
    const dj_board *const board = found->board;
    dji_moves line = {0};
    if (is_exact(score) && dji_best_line(solver, start, best, budget, &line) == DJ_CANCELLED)
        return DJ_CANCELLED;
    if (line.length == 0 && best)
        line = (dji_moves){1, {(uint8_t)first_column(most_central(start, best))}};
    dj_board end = *start;
    dji_play_moves(&end, &line, line.length);
    found->from = start->move_count;
    found->result = dj_board_result(&end) == DJ_PLAYING ? dji_result_of(found->from, score)
                                                        : dj_board_result(&end);
    found->how = dji_ending_of(&end, found->from);

    const ending *const how = &found->how;
    *reason =
        (dji_reason){.result = found->result,
                     .line = {.length = end.move_count - board->move_count},
                     .ending = how->kind,
                     .shown = how->shown > board->move_count ? how->shown - board->move_count : 0,
                     .cells = dji_cells_of(board, how->threats),
                     .fours = dji_cells_of(board, how->fours),
                     .threat_move = how->threat_move,
                     .tip = dji_tip_for(how)};
    memcpy(reason->line.columns, end.moves + board->move_count, (size_t)reason->line.length);
    if (how->kind == DJI_ENDING_UNKNOWN || how->shown - found->from > NEAR) {
        const dji_phrase when =
            start->move_count == board->move_count
                ? (dji_phrase){""}
                : dji_phrase_of(" after column %d", reason->line.columns[0] + 1);
        reason->plan =
            dji_find_plan(start, found->result, line.length ? line.columns[0] : -1, when.text);
    }
    found->has_plan = reason->plan.player != DJ_NOBODY;
    /* A plan is a proof too, and on a large board it may be the only one. */
    if (reason->plan.wins)
        reason->result = found->result = reason->plan.player == DJ_X ? DJ_X_WINS : DJ_O_WINS;
    return DJ_OK;
}

/* The same for a move that has this score. */
static dj_status follow_move(dj_solver *solver, int column, dj_bounds score, dji_budget *budget,
                             finding *found, dji_reason *reason)
{
    const dj_board next = board_with(found->board, column);
    const position at = position_of_board(&next);
    const column_set wins =
        next.winning ? 0 : columns_landing_on(&next, lowest(at.empty) & at.mover_threats);
    return follow(solver, &next, negated(score), wins, budget, found, reason);
}

const char *dji_ending_name(dji_ending kind)
{
    static const char *const names[] = {
        [DJI_ENDING_UNKNOWN] = "unknown",     [DJI_ENDING_FORK] = "fork",
        [DJI_ENDING_STACK] = "stack",         [DJI_ENDING_ZUGZWANG] = "zugzwang",
        [DJI_ENDING_IMMEDIATE] = "immediate", [DJI_ENDING_DRAW] = "draw"};
    return names[kind];
}

dj_status dji_explain_position(dj_solver *solver, const dj_board *board, const dj_hint *hint,
                               dji_budget *budget, dji_reason *reason)
{
    assert((hint != NULL) == (dj_board_result(board) == DJ_PLAYING));
    if (!dji_solver_fits(solver, board))
        return DJ_SIZE_MISMATCH;
    dji_budget part = dji_budget_for_reasons(board, budget);
    finding found = {.board = board};
    const dj_status status = follow(solver, board, dji_hint_score(board, hint),
                                    hint && hint->proven ? hint->best : 0, &part, &found, reason);
    if (status == DJ_OK)
        reason->text = dji_position_sentences(&found, hint, reason->plan.text.text);
    return status;
}

dj_status dji_explain_move(dj_solver *solver, const dj_board *board, int column, dji_budget *budget,
                           dji_reason *reason)
{
    const dj_board next = board_with(board, column);
    dji_budget part = dji_budget_for_reasons(board, budget);
    /* The outcome first, in case there is no time for more. */
    dj_bounds reply;
    dj_bounds exact;
    dj_status status = dji_search_score(solver, &next, DJ_WEAK, &part, &reply);
    if (status == DJ_OK)
        status = dji_search_score(solver, &next, DJ_EXACT, &part, &exact);
    if (status != DJ_OK && status != DJ_TIMED_OUT)
        return status;
    finding found = {.board = board};
    status = follow_move(solver, column, negated(status == DJ_OK ? exact : reply), &part, &found,
                         reason);
    if (status == DJ_OK)
        reason->text = dji_move_sentence(&found);
    return status;
}

/* Where all is lost anyway, the block is the move to show. */
static int better_column(const dj_board *board, const dj_ply *ply)
{
    const column_set others = ply->best & ~(1U << ply->column);
    const column_set blocks =
        others & columns_landing_on(board, position_of_board(board).waiter_threats);
    return first_column(most_central(board, blocks ? blocks : others));
}

dj_status dji_explain_mistake(dj_solver *solver, const dji_review *review, int index,
                              dji_budget *budget, dji_mistake *mistake)
{
    assert(dji_review_fault(review, index));
    if (!dji_solver_fits(solver, review->game))
        return DJ_SIZE_MISMATCH;
    const dj_ply *const ply = &review->plies[index];
    const dj_board board = board_at(review->game, index);
    finding played = {.board = &board};
    finding better = {.board = &board};
    dji_budget part = dji_budget_for_reasons(&board, budget);
    dj_status status =
        follow_move(solver, ply->column, ply->score, &part, &played, &mistake->played);
    part = dji_budget_for_reasons(&board, budget);
    if (status == DJ_OK)
        status = follow_move(solver, better_column(&board, ply), ply->best_score, &part, &better,
                             &mistake->better);
    if (status != DJ_OK)
        return status;

    const dji_phrase allowed = mistake->played.text = dji_move_sentence(&played);
    const dji_phrase missed = mistake->better.text = dji_better_sentence(&better, &played);
    mistake->text = review->turns[index].tags & DJI_MISSED_WIN
                        ? dji_two_sentences(missed.text, allowed.text)
                        : dji_two_sentences(allowed.text, missed.text);
    return DJ_OK;
}

dj_status dji_annotate(dj_solver *solver, const dj_board *board, dji_budget *budget, dj_hint *hint,
                       dji_reason *reason)
{
    if (dj_board_result(board) != DJ_PLAYING)
        return dji_explain_position(solver, board, NULL, budget, reason);
    dji_budget scoring = dji_budget_before_reasons(budget);
    const dj_status status = dji_get_hint(solver, board, &scoring, hint);
    return status == DJ_OK ? dji_explain_position(solver, board, hint, budget, reason) : status;
}

bool dji_is_all_proven(const dj_hint *hint, const dji_reason *reason)
{
    for (int column = 0; hint && column < DJ_MAX_COLUMNS; column++)
        if (hint->scores[column].lower != hint->scores[column].upper)
            return false;
    return reason->ending != DJI_ENDING_UNKNOWN;
}

/* The last moves first: they are the quickest to explain, should the time run out. */
dj_status dji_explain_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                           dji_review *review, dji_review_reasons *reasons)
{
    dji_budget judging = dji_budget_before_reasons(budget);
    dj_status status = dji_review_game(solver, game, &judging, review);
    dji_budget explaining = dji_budget_for_reasons(game, budget);
    for (int i = dj_board_move_count(game) - 1; i >= 0 && status == DJ_OK; i--) {
        if (!dji_review_fault(review, i))
            continue;
        dji_mistake mistake = {0};
        status = dji_explain_mistake(solver, review, i, &explaining, &mistake);
        reasons->why[i] = mistake.text;
        reasons->plans[i] = mistake.played.plan;
        if (i == dji_review_turning_point(review))
            reasons->turning_point = mistake.played;
    }
    return status;
}
