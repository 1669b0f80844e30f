/* What the files of the extension module share. dropjump/_native.pyi lists its functions.
 *
 * A function that returns an object gives a new reference, or NULL with an exception set. */
#ifndef DJ_PYTHON_NATIVE_NATIVE_H
#define DJ_PYTHON_NATIVE_NATIVE_H

#define Py_LIMITED_API 0x030A0000 /* one build serves CPython 3.10 and later */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <core/threats.h>
#include <dropjump/connect4/solver.h>

/* Begins a function of the module, whose arguments are in the tuple `args`. */
#define FUNCTION(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *args)
// clang-format off
#define ENTRY(name) {#name, name, METH_VARARGS, NULL}
// clang-format on

extern PyMethodDef board_functions[], solver_functions[], coach_functions[], batch_functions[],
    trial_functions[], coinjump_functions[];

/* Raises the exception that a status calls for, which for bad input is the class of dropjump.errors
 * named `kind`. Without a `cause` it has the status's message. Returns NULL. */
PyObject *fail(dj_status status, const char *kind, const char *cause);

/* Returns the list with the item added. It takes over both, and either may be NULL. */
PyObject *appended(PyObject *list, PyObject *item);

/* Lists of columns, and of (column, row). */
PyObject *list_of_columns(uint32_t columns);
PyObject *list_of_cells(const dji_cells *cells);

/* An exact score, or None if it is not proven or the column cannot be played. */
PyObject *score_or_none(dj_bounds score);

/* A board of Python's own, with the same moves. */
PyObject *copy_for_python(const dj_board *board);

/* Converters for "O&", to a const dj_board *; and from seconds or None to int64_t microseconds. */
int to_board(PyObject *object, void *board);
int to_time_limit(PyObject *object, void *microseconds);

/* A stretch of work without the global interpreter lock (GIL), which Ctrl-C can still end. */
typedef struct {
    PyThreadState *thread;
    int64_t checked;
    bool interrupted; /* a signal's handler has raised an exception */
} unlocked;

unlocked release_gil(void);

/* Runs Python's signal handlers now and then. Returns whether the work may go on. */
bool check_signals(unlocked *work);

/* Returns the work's status, or DJ_CANCELLED if it was interrupted. */
dj_status retake_gil(unlocked *work, dj_status status);

#endif
