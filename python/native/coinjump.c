/* Coin Jump. Python holds a row as its text, so each function begins with (row, jumps). */
#include "native.h"

#include <core/coinjump_game.h>

static dj_row *checked(dj_row *row, const dji_refusal *why)
{
    if (!row)
        fail(DJ_BAD_ARGUMENT, "PositionError", why->text);
    return row;
}

static dj_row *row_of(const char *text, const char *jumps)
{
    dji_refusal why;
    for (int rule = 0; rule < DJI_JUMP_RULES; rule++)
        if (strcmp(jumps, dji_jump_rule_names[rule]) == 0)
            return checked(dji_row_from_text(text, (dj_jump_rule)rule, &why), &why);
    PyErr_Format(PyExc_ValueError, "jumps must be '%s' or '%s', not '%s'", dji_jump_rule_names[0],
                 dji_jump_rule_names[1], jumps);
    return NULL;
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
    const char *jumps = NULL;
    int from = 0;
    int to = 0;
    dj_row *const row =
        PyArg_ParseTuple(args, "ssii", &text, &jumps, &from, &to) ? row_of(text, jumps) : NULL;
    return row ? text_of_row(row, dj_row_move(row, from, to)) : NULL;
}

FUNCTION(row_state)
{
    const char *text = NULL;
    const char *jumps = NULL;
    dj_row *const row = PyArg_ParseTuple(args, "ss", &text, &jumps) ? row_of(text, jumps) : NULL;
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

/* A solution's cells, two for each move. They are gathered without the GIL. */
typedef struct {
    uint16_t *cells;
    size_t count, room;
} solution;

static bool add_move(void *context, int from, int to)
{
    solution *const found = context;
    assert(found->count + 2 <= found->room);
    found->cells[found->count++] = (uint16_t)from;
    found->cells[found->count++] = (uint16_t)to;
    return true;
}

/* As in dropjump/coinjump.py: how much is wanted. */
enum { ONLY_CHECK, FIND_LENGTH, FIND_MOVES };

static dj_status search(dj_row_solver *solver, const dj_row *row, int task, int *length,
                        solution *found)
{
    if (task == ONLY_CHECK)
        return dj_row_solver_check(solver, row);
    const dj_status status = dj_row_solver_length(solver, row, length);
    if (status != DJ_OK || task == FIND_LENGTH || *length == 0)
        return status;
    found->room = 2 * (size_t)*length;
    found->cells = calloc(found->room, sizeof *found->cells);
    return found->cells ? dj_row_solver_solve(solver, row, add_move, found) : DJ_NO_MEMORY;
}

FUNCTION(row_solve)
{
    const char *text = NULL;
    const char *jumps = NULL;
    Py_ssize_t states = 0;
    int task = 0;
    dj_row *const row =
        PyArg_ParseTuple(args, "ssni", &text, &jumps, &states, &task) ? row_of(text, jumps) : NULL;
    if (!row)
        return NULL;
    unlocked work = release_gil();
    dj_row_solver *solver = NULL;
    int length = 0;
    solution found = {0};
    dj_status status = dj_row_solver_new(&solver);
    if (status == DJ_OK) {
        dj_row_solver_limit(solver, states > 0 ? (size_t)states : DJ_DEFAULT_STATE_LIMIT);
        dj_row_solver_watch(solver, watch, &work);
        status = search(solver, row, task, &length, &found);
    }
    dj_row_solver_free(solver);
    dj_row_free(row);
    status = retake_gil(&work, status);
    PyObject *moves = status == DJ_OK ? PyList_New(0) : fail(status, "PositionError", NULL);
    for (size_t i = 0; moves && i < found.count; i += 2)
        moves = appended(moves, Py_BuildValue("ii", found.cells[i], found.cells[i + 1]));
    free(found.cells);
    return Py_BuildValue("iN", length, moves);
}

PyMethodDef coinjump_functions[] = {
    ENTRY(row_start), ENTRY(row_play), ENTRY(row_state), ENTRY(row_solve), {0}};
