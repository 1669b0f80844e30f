/* The levels' moves; and hints, explanations and reviews, each as the library's JSON. */
#include "solver.h"

#include <core/player.h>
#include <core/results.h>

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

/* Ends a question, and with it the object whose members have been written. */
static PyObject *answer(question *q, dj_status status, dji_text *json)
{
    dji_json_end_object(json);
    PyObject *text = NULL;
    if (question_end(q, status))
        text = json->failed ? PyErr_NoMemory() : PyUnicode_FromString(dji_string_of(json));
    dji_text_free(json);
    return text;
}

FUNCTION(get_hint)
{
    question q;
    if (!PyArg_ParseTuple(args, QUESTION, INTO(q)) || !question_begin(&q))
        return NULL;
    dj_hint hint;
    dji_text json = {0};
    dji_json_object(&json, NULL);
    const dj_status status = dji_get_hint(q.solver, q.board, &q.budget, &hint);
    if (status == DJ_OK)
        dji_json_hint(&json, q.board, &hint);
    return answer(&q, status, &json);
}

/* Pre: the column can be played, or is -1 for the position itself. */
FUNCTION(explain)
{
    question q;
    int column = 0;
    if (!PyArg_ParseTuple(args, QUESTION "i", INTO(q), &column) || !question_begin(&q))
        return NULL;
    dj_hint hint;
    dji_reason reason;
    dji_text json = {0};
    dji_json_object(&json, NULL);
    const dj_status status = column < 0
                                 ? dji_annotate(q.solver, q.board, &q.budget, &hint, &reason)
                                 : dji_explain_move(q.solver, q.board, column, &q.budget, &reason);
    if (status == DJ_OK)
        dji_json_reason(&json, &reason);
    return answer(&q, status, &json);
}

FUNCTION(review_game)
{
    question q;
    if (!PyArg_ParseTuple(args, QUESTION, INTO(q)) || !question_begin(&q))
        return NULL;
    dji_review review;
    dji_review_reasons *const reasons =
        malloc(sizeof *reasons); /* too large for a thread's stack */
    dji_text json = {0};
    dji_json_object(&json, NULL);
    const dj_status status =
        reasons ? dji_explain_game(q.solver, q.board, &q.budget, &review, reasons) : DJ_NO_MEMORY;
    if (status == DJ_OK)
        dji_json_review(&json, &review, reasons);
    free(reasons);
    return answer(&q, status, &json);
}

PyMethodDef coach_functions[] = {ENTRY(level_names), ENTRY(choose_move),
                                 ENTRY(get_hint),    ENTRY(explain),

                                 ENTRY(review_game), {0}};
