/* Coin Jump. Python holds a row as its text, and passes it with its rule for jumps. */
#include "native.h"

#include <core/coinjump_game.h>

static int to_row(PyObject *pair, void *row)
{
    const char *text = NULL;
    dj_jump_rule jumps = DJ_JUMP_ANY;
    dji_refusal why;
    if (!PyArg_ParseTuple(pair, "si", &text, &jumps))
        return false;
    *(dj_row *)row = dji_row_from_text(text, jumps, &why);
    return dj_row_length(row) > 0 || fail(DJ_BAD_ARGUMENT, "PositionError", why.text);
}

FUNCTION(row_start)
{
    int tails = 0;
    int heads = 0;
    int gaps = 0;
    dji_refusal why;
    if (!PyArg_ParseTuple(args, "iii", &tails, &heads, &gaps))
        return NULL;
    const dj_row row = dji_row_from_counts(tails, heads, gaps, DJ_JUMP_ANY, &why);
    return row.length > 0 ? PyUnicode_FromString(dj_row_cells(&row))
                          : fail(DJ_BAD_ARGUMENT, "PositionError", why.text);
}

FUNCTION(row_play)
{
    dj_row row;
    int from = 0;
    int to = 0;
    if (!PyArg_ParseTuple(args, "O&ii", to_row, &row, &from, &to))
        return NULL;
    const dj_status status = dj_row_move(&row, from, to);
    return status == DJ_OK ? PyUnicode_FromString(dj_row_cells(&row))
                           : fail(status, "IllegalMoveError", NULL);
}

FUNCTION(row_state)
{
    dj_row row;
    if (!PyArg_ParseTuple(args, "O&", to_row, &row))
        return NULL;
    PyObject *moves = PyList_New(0);
    for (int from = 0; from < row.length; from++)
        if (dj_row_destination(&row, from) >= 0)
            moves = appended(moves, Py_BuildValue("ii", from, dj_row_destination(&row, from)));
    return Py_BuildValue("NN", PyBool_FromLong(dj_row_result(&row) == DJ_ROW_SOLVED), moves);
}

/* A solution is gathered without the GIL, so as text: two cells for each move. */
static bool add_move(void *moves, int from, int to)
{
    dji_print(moves, "%d %d ", from, to);
    return true;
}

/* As in dropjump/coinjump.py: how much is wanted. */
enum { ONLY_CHECK, FIND_LENGTH, FIND_MOVES };

FUNCTION(row_solve)
{
    dj_row row;
    Py_ssize_t states = 0;
    int task = 0;
    if (!PyArg_ParseTuple(args, "O&ni", to_row, &row, &states, &task))
        return NULL;
    unlocked work = {0};
    dji_budget budget = release_gil(&work);
    dj_row_solver *solver = NULL;
    int length = 0;
    dji_text moves = {0};
    dj_status status = dj_row_solver_new(&solver);
    if (status == DJ_OK) {
        dj_row_solver_limit(solver, states > 0 ? (size_t)states : DJ_DEFAULT_STATE_LIMIT);
        dji_watched_solver(solver, &budget);
        status = task == ONLY_CHECK ? dj_row_solver_check(solver, &row)
                                    : dj_row_solver_length(solver, &row, &length);
    }
    if (status == DJ_OK && task == FIND_MOVES)
        status = dj_row_solver_solve(solver, &row, add_move, &moves);
    dj_row_solver_free(solver);
    retake_gil(&work);
    return Py_BuildValue("iN", length, str_or_error(&moves, status));
}

PyMethodDef coinjump_functions[] = {
    ENTRY(row_start), ENTRY(row_play), ENTRY(row_state), ENTRY(row_solve), {0}};
