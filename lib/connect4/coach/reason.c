/* Finds reasons: follows a best line, looks for a plan, and surveys other lines as good. */
#include <core/reason.h>

#include "connect4/coach/coach.h"
#include "connect4/solver/solver.h"

/* In microseconds. */
enum { LIMIT_ON_OTHER_BOARDS = 500000 };

/* A survey gets one part in this many of the time, since the reason can do without it. */
enum { SURVEY_SHARE = 8 };

/* In the winner's moves. Beyond it a cell helps nobody, unless a threat or a plan leads there. */
enum { FARTHEST_CELL = 16 };

dji_budget dji_budget_before_reasons(dji_budget *whole)
{
    return dji_budget_within(whole, whole->microseconds - whole->microseconds / 10, whole->nodes);
}

dji_budget dji_budget_for_reasons(const dj_board *board, dji_budget *whole)
{
    const bool needs_limit = !board_is_standard(board) && !dji_budget_is_limited(whole);
    return dji_budget_within(whole, needs_limit ? LIMIT_ON_OTHER_BOARDS : 0, 0);
}

/* Looks into best play from found->start, which has this score, and unless 0 these best columns. It
 * sets all of the reason but what is told, with a line that starts after `from` moves. */
static dj_status find(dj_solver *solver, dji_budget *whole, int from, dj_bounds score,
                      column_set best, finding *found)
{
    const dj_board *const start = &found->start;
    const int now = start->move_count;
    dji_budget budget = dji_budget_for_reasons(start, whole);
    examiner e = {solver, &budget, DJ_OK};
    dj_board end = best ? board_with(start, dji_natural_column(start, best, score.lower)) : *start;
    if (is_exact(score))
        dji_play_best(&e, &end);
    const int length = end.move_count - now;
    const ending *const how = &found->how;
    found->how = dji_ending_of(&end, now);
    dji_reason *const reason = &found->reason;
    *reason = (dji_reason){.result = how->kind == DJI_ENDING_UNKNOWN ? dji_result_of(now, score)
                                                                     : dj_board_result(&end),
                           .line = moves_from(&end, from),
                           .ending = how->kind,
                           .shown = higher(how->shown - from, 0),
                           .cells = how->threats,
                           .threat_move = how->threat_move};

    /* A plan is no help when the end is near, and near a quick win only the plainest is. */
    const dji_plan plan = dji_find_plan(start, reason->result, dj_board_move_at(&end, now));
    const bool is_quick = end.winning && length <= 2 * DJI_QUICK_WIN;
    if ((how->kind == DJI_ENDING_UNKNOWN || how->shown > now + 2) &&
        (!is_quick || (plan.pair_count == 0 && how->kind == DJI_ENDING_ZUGZWANG)))
        reason->plan = plan;
    /* A plan is a proof too, and on a large board it may be the only one. */
    if (reason->plan.wins)
        reason->result = plan.player == DJ_X ? DJ_X_WINS : DJ_O_WINS;

    const bool is_too_far = length > 2 * FARTHEST_CELL && !reason->plan.wins &&
                            !dji_threats(start, reason->result == DJ_O_WINS ? DJ_O : DJ_X);
    if (end.winning && how->shown > now && !found->is_untold && !is_too_far) {
        /* A short win is quickly surveyed, and how it ends is worth saying even with no cell. */
        dji_budget part = dji_budget_share(&budget, SURVEY_SHARE);
        e.budget = &part;
        found->games =
            dji_survey(&e, start, &end, length <= 2 * DJI_SHORT_WIN ? SURVEY_GAMES : LATER_KEYS);
    }
    return e.status == DJ_CANCELLED ? DJ_CANCELLED : DJ_OK;
}

dj_status dji_explain_position(dj_solver *solver, const dj_board *board, const dj_hint *hint,
                               dji_budget *budget, dji_reason *reason)
{
    assert((hint != NULL) == (dj_board_result(board) == DJ_PLAYING));
    if (!dji_solver_fits(solver, board))
        return DJ_SIZE_MISMATCH;
    finding found = {.start = *board};
    const column_set best = hint && hint->proven ? hint->best : 0;
    if (find(solver, budget, board->move_count, dji_hint_score(board, hint), best, &found) != DJ_OK)
        return DJ_CANCELLED;
    dji_tell_position(&found);
    *reason = found.reason;
    return DJ_OK;
}

dj_status dji_explain_move(dj_solver *solver, const dj_board *board, int column, dji_budget *budget,
                           dji_reason *reason)
{
    finding found = {.start = board_with(board, column)};
    dji_budget part = dji_budget_for_reasons(board, budget);
    /* The outcome first, in case there is no time for more. */
    dj_bounds reply;
    dj_bounds exact;
    dj_status status = dji_search_score(solver, &found.start, DJ_WEAK, &part, &reply);
    if (status == DJ_OK)
        status = dji_search_score(solver, &found.start, DJ_EXACT, &part, &exact);
    if (status != DJ_OK && status != DJ_TIMED_OUT)
        return status;
    if (find(solver, &part, board->move_count, status == DJ_OK ? exact : reply, 0, &found) != DJ_OK)
        return DJ_CANCELLED;
    dji_tell_move(&found);
    *reason = found.reason;
    return DJ_OK;
}

/* Of the best columns, one that stands in the way of the loss is the easiest to understand. */
static column_set better_columns(const dj_board *board, const dj_ply *ply, const finding *played)
{
    const column_set others = ply->best & ~(1U << ply->column);
    const bool is_quick = played->how.end.winning && ply->score.upper < 0 &&
                          moves_to_win(board, ply->score.upper) <= DJI_SHORT_WIN;
    const column_set in_the_way =
        is_quick ? others & columns_landing_on(board, needed_cells(&played->how)) : 0;
    return in_the_way ? in_the_way : others;
}

dj_status dji_explain_mistake(dj_solver *solver, const dji_review *review, int index,
                              dji_budget *budget, dji_mistake *mistake)
{
    assert(dji_review_fault(review, index));
    if (!dji_solver_fits(solver, review->game))
        return DJ_SIZE_MISMATCH;
    const dj_ply *const ply = &review->plies[index];
    const dj_board board = board_at(review->game, index);
    const dji_fault fault = dji_review_fault(review, index);
    const bool is_allowed = fault == DJI_ALLOWED_QUICK_WIN;
    /* A quick loss is told as it happened, if the opponent found it. */
    const bool was_punished =
        is_allowed && index + 1 < review->game->move_count && ply[1].verdict == DJ_BEST;
    const column_set reply = was_punished ? 1U << ply[1].column : 0;
    finding played = {.start = board_at(review->game, index + 1)};
    if (find(solver, budget, index, negated(ply->score), reply, &played) != DJ_OK)
        return DJ_CANCELLED;
    dji_tell_move(&played);
    finding better = {.start = board,
                      .is_untold = is_allowed || ply->best_score.lower <= 0 ||
                                   (fault == DJI_DEEP_FAULT && is_enough(&played.reason))};
    const column_set others = better_columns(&board, ply, &played);
    if (find(solver, budget, index, ply->best_score, others, &better) != DJ_OK)
        return DJ_CANCELLED;
    dji_tell_fault(&played, &better, ply, fault);
    *mistake = (dji_mistake){played.reason, better.reason};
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
                           dji_review *review, dji_reason reasons[DJ_MAX_CELLS])
{
    dji_budget judging = dji_budget_before_reasons(budget);
    dj_status status = dji_review_game(solver, game, &judging, review);
    dji_budget explaining = dji_budget_for_reasons(game, budget);
    for (int i = dj_board_move_count(game) - 1; i >= 0 && status == DJ_OK; i--) {
        if (!dji_review_fault(review, i))
            continue;
        dji_mistake mistake = {0};
        status = dji_explain_mistake(solver, review, i, &explaining, &mistake);
        reasons[i] = mistake.played;
    }
    return status;
}
