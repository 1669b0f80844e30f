/* The levels' moves, hints, explanations and reviews. Each dict has the fields of a class in
 * dropjump/coach.py. */
#include "solver.h"

#include <core/player.h>
#include <core/reason.h>
#include <core/wording.h>

FUNCTION(level_names)
{
    (void)args;
    PyObject *names = PyList_New(0);
    for (dj_level level = DJ_BEGINNER; dj_level_name(level); level++)
        names = appended(names, PyUnicode_FromString(dj_level_name(level)));
    return names;
}

FUNCTION(choose_move)
{
    question q;
    int level = 0;
    unsigned long long seed = 0;
    if (!PyArg_ParseTuple(args, QUESTION "iK", INTO(q), &level, &seed) || !question_begin(&q))
        return NULL;
    int column = 0;
    const dj_status status =
        dji_choose_move(q.solver, q.board, (dj_level)level, seed, &q.budget, &column, NULL);
    return question_end(&q, status) ? PyLong_FromLong(column) : NULL;
}

static PyObject *dict_of_hint(const dj_board *board, const dj_hint *hint)
{
    PyObject *scores = PyList_New(0);
    PyObject *bounds = PyList_New(0);
    for (int column = 0; column < dj_board_columns(board); column++) {
        const dj_bounds score = hint->scores[column];
        scores = appended(scores, score_or_none(score));
        bounds = appended(bounds, score.lower == DJ_NO_SCORE
                                      ? Py_NewRef(Py_None)
                                      : Py_BuildValue("ii", score.lower, score.upper));
    }
    return Py_BuildValue("{sN sN sN sN ss}", "best", list_of_columns(hint->best), "proven",
                         PyBool_FromLong(hint->proven), "scores", scores, "bounds", bounds, "text",
                         dji_hint_text(board, hint).text);
}

FUNCTION(get_hint)
{
    question q;
    if (!PyArg_ParseTuple(args, QUESTION, INTO(q)) || !question_begin(&q))
        return NULL;
    dj_hint hint;
    const dj_status status = dji_get_hint(q.solver, q.board, &q.budget, &hint);
    return question_end(&q, status) ? dict_of_hint(q.board, &hint) : NULL;
}

static const char *text_or_null(const dji_phrase *phrase)
{
    return phrase->text[0] ? phrase->text : NULL;
}

static PyObject *dict_of_reason(const dji_reason *reason)
{
    PyObject *line = PyList_New(0);
    for (int i = 0; i < reason->line.length; i++)
        line = appended(line, PyLong_FromLong(reason->line.columns[i]));
    const char *const result =
        reason->result == DJ_PLAYING ? NULL : dji_result_name(reason->result);
    return Py_BuildValue("{sz sN ss sN sz sz ss}", "result", result, "line", line, "ending",
                         dji_ending_name(reason->ending), "cells", list_of_cells(&reason->cells),
                         "plan", text_or_null(&reason->plan.text), "tip", reason->tip, "why",
                         reason->text.text);
}

FUNCTION(explain_position)
{
    question q;
    if (!PyArg_ParseTuple(args, QUESTION, INTO(q)) || !question_begin(&q))
        return NULL;
    dj_hint hint;
    dji_reason reason;
    dji_budget scoring = dji_budget_before_reasons(&q.budget);
    dj_status status = dji_get_hint(q.solver, q.board, &scoring, &hint);
    if (status == DJ_OK || status == DJ_GAME_OVER) {
        dji_budget explaining = dji_budget_for_reasons(q.board, &q.budget);
        status = dji_explain_position(q.solver, q.board, status == DJ_OK ? &hint : NULL,
                                      &explaining, &reason);
    }
    return question_end(&q, status) ? dict_of_reason(&reason) : NULL;
}

/* Pre: the column can be played. */
FUNCTION(explain_move)
{
    question q;
    int column = 0;
    if (!PyArg_ParseTuple(args, QUESTION "i", INTO(q), &column) || !question_begin(&q))
        return NULL;
    dji_reason reason;
    const dj_status status = dji_explain_move(q.solver, q.board, column, &q.budget, &reason);
    return question_end(&q, status) ? dict_of_reason(&reason) : NULL;
}

static PyObject *dict_of_ply(const dji_review *review, int index, const dji_phrase *why)
{
    const dj_ply *const ply = &review->plies[index];
    const dji_turn turn = review->turns[index];
    PyObject *tags = PyList_New(0);
    for (unsigned tag = 1; tag <= DJI_LAST_TAG; tag <<= 1)
        if (turn.tags & tag)
            tags = appended(tags, PyUnicode_FromString(dji_tag_name((dji_tag)tag)));
    PyObject *const decisive = turn.stakes == DJI_STAKES_UNPROVEN
                                   ? Py_NewRef(Py_None)
                                   : PyBool_FromLong(turn.stakes != DJI_STAKES_NONE);
    return Py_BuildValue("{sC si ss sN sN sN sN sN ss sz}", "player",
                         dji_player_letter(dji_mover_of(index)), "column", ply->column, "verdict",
                         dji_verdict_name(ply->verdict), "score", score_or_none(ply->score), "best",
                         list_of_columns(ply->best), "best_score", score_or_none(ply->best_score),
                         "decisive", decisive, "tags", tags, "comment",
                         dji_review_comment(review, index).text, "why", text_or_null(why));
}

static PyObject *dict_of_accuracy(const dji_review *review, dj_player player)
{
    const dji_accuracy turns = dji_review_turns(review, player);
    return Py_BuildValue("{si si ss}", "decisive", turns.decisive, "kept", turns.kept, "text",
                         dji_review_accuracy_text(review, player).text);
}

/* The last moves first: they are the quickest to explain, should the time run out. */
static dj_status explain_faults(question *q, const dji_review *review, dji_phrase *why)
{
    dji_budget explaining = dji_budget_for_reasons(q->board, &q->budget);
    dj_status status = DJ_OK;
    for (int i = dj_board_move_count(q->board) - 1; i >= 0 && status == DJ_OK; i--) {
        dji_mistake mistake = {0};
        if (dji_review_faults(review, i))
            status = dji_explain_mistake(q->solver, review, i, &explaining, &mistake);
        why[i] = mistake.text;
    }
    return status;
}

FUNCTION(review_game)
{
    question q;
    if (!PyArg_ParseTuple(args, QUESTION, INTO(q)) || !question_begin(&q))
        return NULL;
    dji_review review;
    dji_phrase why[DJ_MAX_CELLS] = {0};
    dji_budget judging = dji_budget_before_reasons(&q.budget);
    const dj_status status = dji_review_game(q.solver, q.board, &judging, &review);
    if (!question_end(&q, status == DJ_OK ? explain_faults(&q, &review, why) : status))
        return NULL;
    PyObject *plies = PyList_New(0);
    for (int i = 0; i < dj_board_move_count(q.board); i++)
        plies = appended(plies, dict_of_ply(&review, i, &why[i]));
    const dji_phrase win = dji_explain_win(q.board).text;
    return Py_BuildValue("N{sNsN}iz", plies, "X", dict_of_accuracy(&review, DJ_X), "O",
                         dict_of_accuracy(&review, DJ_O), dji_review_turning_point(&review),
                         text_or_null(&win));
}

PyMethodDef coach_functions[] = {ENTRY(level_names),
                                 ENTRY(choose_move),
                                 ENTRY(get_hint),
                                 ENTRY(explain_position),
                                 ENTRY(explain_move),
                                 ENTRY(review_game),
                                 {0}};
