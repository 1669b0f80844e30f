/* Coin Jump. Python holds a row as its text, so each function begins with (row, jumps). */
#include "native.h"

#include <core/coinjump_game.h>

static dj_row *checked(dj_row *row, const dji_refusal *why)
{
    if (!row)
        fail(DJ_BAD_ARGUMENT, "PositionError", why->text);
    return row;
}

static dj_row *row_of(const char *text, dj_jump_rule jumps)
{
    dji_refusal why;
    return checked(dji_row_from_text(text, jumps, &why), &why);
}

/* Frees the row, and gives its text or the error of the move that was tried. */
static PyObject *text_of_row(dj_row *row, dj_status moved)
{
    PyObject *const text = moved == DJ_OK ? PyUnicode_FromString(dj_row_cells(row))
                                          : fail(moved, "IllegalMoveError", NULL);
    dj_row_free(row);
    return text;
}

FUNCTION(row_start)
{
    int tails = 0;
    int heads = 0;
    int gaps = 0;
    if (!PyArg_ParseTuple(args, "iii", &tails, &heads, &gaps))
        return NULL;
    dji_refusal why;
    dj_row *const row = checked(dji_row_from_counts(tails, heads, gaps, DJ_JUMP_ANY, &why), &why);
    return row ? text_of_row(row, DJ_OK) : NULL;
}

FUNCTION(row_play)
{
    const char *text = NULL;
    dj_jump_rule jumps = DJ_JUMP_ANY;
    int from = 0;
    int to = 0;
    dj_row *const row =
        PyArg_ParseTuple(args, "siii", &text, &jumps, &from, &to) ? row_of(text, jumps) : NULL;
    return row ? text_of_row(row, dj_row_move(row, from, to)) : NULL;
}

FUNCTION(row_state)
{
    const char *text = NULL;
    dj_jump_rule jumps = DJ_JUMP_ANY;
    dj_row *const row = PyArg_ParseTuple(args, "si", &text, &jumps) ? row_of(text, jumps) : NULL;
    if (!row)
        return NULL;
    PyObject *moves = PyList_New(0);
    for (int from = 0; from < dj_row_length(row); from++)
        if (dj_row_destination(row, from) >= 0)
            moves = appended(moves, Py_BuildValue("ii", from, dj_row_destination(row, from)));
    const bool is_solved = dj_row_result(row) == DJ_ROW_SOLVED;
    dj_row_free(row);
    return Py_BuildValue("NN", PyBool_FromLong(is_solved), moves);
}

static bool watch(void *work, size_t states)
{
    (void)states;
    return check_signals(work);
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
    const char *text = NULL;
    dj_jump_rule jumps = DJ_JUMP_ANY;
    Py_ssize_t states = 0;
    int task = 0;
    dj_row *const row =
        PyArg_ParseTuple(args, "sini", &text, &jumps, &states, &task) ? row_of(text, jumps) : NULL;
    if (!row)
        return NULL;
    unlocked work = {0};
    release_gil(&work);
    dj_row_solver *solver = NULL;
    int length = 0;
    dji_text moves = {0};
    dj_status status = dj_row_solver_new(&solver);
    if (status == DJ_OK) {
        dj_row_solver_limit(solver, states > 0 ? (size_t)states : DJ_DEFAULT_STATE_LIMIT);
        dj_row_solver_watch(solver, watch, &work);
        status = task == ONLY_CHECK ? dj_row_solver_check(solver, row)
                                    : dj_row_solver_length(solver, row, &length);
    }
    if (status == DJ_OK && task == FIND_MOVES)
        status = dj_row_solver_solve(solver, row, add_move, &moves);
    dj_row_solver_free(solver);
    dj_row_free(row);
    retake_gil(&work);
    return Py_BuildValue("iN", length, str_or_error(&moves, status));
}

PyMethodDef coinjump_functions[] = {
    ENTRY(row_start), ENTRY(row_play), ENTRY(row_state), ENTRY(row_solve), {0}};
