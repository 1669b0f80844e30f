/* The answers to Coin Jump's questions, with their words. Nothing in one is a guess. */
#include "activity.h"

#include "coinjump/solver.h"

/* What the coach has for each move: about half a second. A node is a step on a short row. */
enum { BRIEF_NODES = 500 * WATCH_INTERVAL };

#define NO_SOLUTION_WORDS "This row has no solution, however it is played."

/* Takes moves back from a dead row until it is no longer dead, which it may always have been. The
 * coach, which has just seen the last move, blames that one only if the row before it was alive. */
static dji_advice look_back(row_question *asked, dj_row_solver *solver, bool is_coach)
{
    dj_status status = DJ_UNSOLVABLE;
    int back = 0;

    while (status == DJ_UNSOLVABLE && back < MOST_LOOKED_BACK && (size_t)back < asked->played) {
        row_flip(&asked->row, asked->earlier[back++]);
        status = dj_row_solver_check(solver, &asked->row);
    }
    if (status == DJ_UNSOLVABLE && (size_t)back == asked->played)
        return (dji_advice){.words = dji_phrase_of("%s", is_coach ? "" : NO_SOLUTION_WORDS),
                            .moves = -1};
    if (is_coach && status == DJ_OK && back == 1)
        return (dji_advice){{"Coach: That move makes the goal unreachable."}, -1, .back = 1};
    return (dji_advice){.words = dji_phrase_of("%sThe goal is unreachable from here. Undo %s%s.",
                                               is_coach ? "Coach: " : "",
                                               status == DJ_OK ? "" : "at least ",
                                               dji_word_count(back, "move").text),
                        .moves = -1,
                        .back = back};
}

static dj_status find_move(dj_row_solver *solver, const dj_row *row, dji_advice *found)
{
    return dj_row_solver_hint(solver, row, &found->move.number[DJI_FROM],
                              &found->move.number[DJI_TO], &found->moves);
}

static void hint(row_question *asked, dj_row_solver *solver, dji_advice *found)
{
    dj_row *const row = &asked->row;
    dj_status status = DJ_SEARCH_LIMIT;

    /* A search takes seconds to reach its limit, and a few moves later would only do so again. */
    if (row->rule == DJ_JUMP_ANY && (!asked->too_far || row->distance <= asked->too_far * 3 / 4)) {
        status = find_move(solver, row, found);
        asked->too_far = status == DJ_SEARCH_LIMIT ? row->distance : asked->too_far;
    }
    /* A solution under the classic rule is legal under both, and much easier to find. */
    const bool is_best = status == DJ_OK || row->rule == DJ_JUMP_OPPOSITE;
    row->rule = DJ_JUMP_OPPOSITE;
    if (status == DJ_SEARCH_LIMIT)
        status = find_move(solver, row, found);

    if (status == DJ_OK)
        found->words = dji_phrase_of(is_best ? "%s left with best play."
                                             : "At most %s left; the shortest way is unknown.",
                                     dji_word_count(found->moves, "move").text);
    else if (status == DJ_UNSOLVABLE)
        *found = look_back(asked, solver, false);
    else
        found->words =
            dji_phrase_of("The best move is unknown: this row has too many states to search.");
}

/* It has no words for a row that is alive, or that never was. */
static void coach(row_question *asked, dj_row_solver *solver, dji_advice *found)
{
    const dj_status status = dj_row_solver_check(solver, &asked->row);

    if (status == DJ_UNSOLVABLE)
        *found = look_back(asked, solver, true);
    else if (status != DJ_OK)
        found->words = dji_phrase_of("Coach: This row has too many states to judge that move.");
}

static void find_best(row_question *asked, dj_row_solver *solver, dji_advice *found)
{
    const dj_status status = dj_row_solver_length(solver, &asked->row, &found->moves);

    if (status == DJ_SEARCH_LIMIT && asked->too_far == 0)
        asked->too_far = asked->row.distance;
    if (status == DJ_OK)
        found->words = dji_phrase_of(
            "The shortest possible is %s: %s.", dji_word_count(found->moves, "move").text,
            dji_word_tally(dji_tally_of(found->moves, asked->row.distance)).text);
    else
        found->words =
            dji_phrase_of("The shortest possible is unknown: %s.", dj_status_message(status));
}

void dji_advise(question_kind kind, row_question *asked, dj_row_solver *solver, dji_budget *budget)
{
    dji_budget part = dji_budget_within(budget, 0, kind == ASK_ROW_COACH ? BRIEF_NODES : 0);

    dji_watched_solver(solver, &part);
    asked->advice = (dji_advice){.moves = -1};
    if (kind == ASK_ROW_HINT)
        hint(asked, solver, &asked->advice);
    else if (kind == ASK_ROW_COACH)
        coach(asked, solver, &asked->advice);
    else if (kind == ASK_ROW_BEST)
        find_best(asked, solver, &asked->advice);
    else if (dj_row_solver_check(solver, &asked->row) == DJ_UNSOLVABLE)
        asked->advice.words = dji_phrase_of(NO_SOLUTION_WORDS);
    dj_row_solver_watch(solver, NULL, NULL);
}
