/* Puts a player's questions to Coin Jump's solver. Nothing in an answer is a guess. */
#include "question.h"

#include "coinjump/search.h"

/* What the coach has for each move: about half a second. A node is a step on a short row. */
enum { BRIEF_NODES = 500 * WATCH_INTERVAL };

/* Takes moves back on a copy of a dead row, until it is no longer dead. */
static dji_row_hint look_back(const row_question *asked, dj_row_solver *solver)
{
    dj_row row = asked->row;
    dj_status status = DJ_UNSOLVABLE;
    size_t undone = 0;

    for (; status == DJ_UNSOLVABLE && undone < asked->played; undone++) {
        if (undone == MOST_LOOKED_BACK)
            return (dji_row_hint){.prospect = DJI_PROSPECT_LONG_DEAD, .moves = MOST_LOOKED_BACK};
        (void)dj_row_undo(&row, asked->earlier[undone].from, asked->earlier[undone].to);
        status = dj_row_solver_check(solver, &row);
    }
    if (status == DJ_UNSOLVABLE)
        return (dji_row_hint){.prospect = DJI_PROSPECT_HOPELESS};
    return (dji_row_hint){.prospect = status == DJ_OK ? DJI_PROSPECT_DEAD : DJI_PROSPECT_LONG_DEAD,
                          .moves = (int)undone};
}

static dj_status ask_for_move(dj_row_solver *solver, const dj_row *row, dji_row_hint *found)
{
    return dj_row_solver_hint(solver, row, &found->move.number[DJI_FROM],
                              &found->move.number[DJI_TO], &found->moves);
}

/* A search takes seconds to reach its limit, and a few moves later it would only do so again. */
static dj_status ask_for_best_move(row_question *asked, dj_row_solver *solver)
{
    if (asked->too_far > 0 && asked->row.distance > asked->too_far * 3 / 4)
        return DJ_SEARCH_LIMIT;

    const dj_status status = ask_for_move(solver, &asked->row, &asked->hint);
    if (status == DJ_SEARCH_LIMIT)
        asked->too_far = asked->row.distance;
    return status;
}

static dj_status find_hint(row_question *asked, dj_row_solver *solver)
{
    asked->hint.prospect = DJI_PROSPECT_SHORTEST;
    if (asked->row.rule == DJ_JUMP_OPPOSITE)
        return ask_for_move(solver, &asked->row, &asked->hint);

    const dj_status status = ask_for_best_move(asked, solver);
    if (status != DJ_SEARCH_LIMIT)
        return status;

    /* A solution under the classic rule is legal under both, and much easier to find. */
    dj_row classic = asked->row;
    classic.rule = DJ_JUMP_OPPOSITE;
    asked->hint.prospect = DJI_PROSPECT_OPEN;
    return ask_for_move(solver, &classic, &asked->hint);
}

static void judge(row_question *asked, dj_row_solver *solver, dj_status status)
{
    if (status == DJ_UNSOLVABLE)
        asked->hint = look_back(asked, solver);
    else if (status != DJ_OK)
        asked->hint = (dji_row_hint){.prospect = DJI_PROSPECT_UNKNOWN};
}

void dji_search_row(question_kind kind, row_question *asked, dj_row_solver *solver,
                    dji_budget *budget)
{
    dji_budget part = dji_budget_within(budget, 0, kind == ASK_ROW_COACH ? BRIEF_NODES : 0);

    dji_watched_solver(solver, &part);
    if (kind == ASK_ROW_HINT) {
        judge(asked, solver, find_hint(asked, solver));
    } else if (kind == ASK_ROW_COACH) {
        asked->hint.prospect = DJI_PROSPECT_OPEN;
        judge(asked, solver, dj_row_solver_check(solver, &asked->row));
    } else if (kind == ASK_ROW_START) {
        asked->status = dj_row_solver_check(solver, &asked->row);
    } else {
        asked->status = dj_row_solver_length(solver, &asked->row, &asked->shortest);
        if (asked->status == DJ_SEARCH_LIMIT && asked->too_far == 0)
            asked->too_far = asked->row.distance;
    }
    dj_row_solver_watch(solver, NULL, NULL);
}
