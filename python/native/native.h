/* What the files of the extension module share. dropjump/_native.pyi lists its functions.
 *
 * A function that returns an object gives a new reference, or NULL with an exception set. */
#ifndef DJ_PYTHON_NATIVE_NATIVE_H
#define DJ_PYTHON_NATIVE_NATIVE_H

#define Py_LIMITED_API 0x030A0000 /* one build serves CPython 3.10 and later */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <core/trial.h>

/* Begins a function of the module, whose arguments are in the tuple `args`. */
#define FUNCTION(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *args)
// clang-format off
#define ENTRY(name) {#name, name, METH_VARARGS, NULL}
// clang-format on

extern PyMethodDef board_functions[], solver_functions[], trial_functions[], coinjump_functions[];

/* Raises the exception that a status calls for, which for bad input is the class of dropjump.errors
 * named `kind`. Without a `cause` it has the status's message. Returns NULL. */
PyObject *fail(dj_status status, const char *kind, const char *cause);

/* Returns the list with the item added. It takes over both, and either may be NULL. */
PyObject *appended(PyObject *list, PyObject *item);

/* Frees a text, and gives it as a str; unless the status calls for an exception. */
PyObject *str_or_error(dji_text *text, dj_status status);

/* Python holds a board as the bytes of its struct. */
PyObject *from_board(const dj_board *board);

/* Converters for "O&": to a dj_board; and from seconds or None to int64_t microseconds. */
int to_board(PyObject *object, void *board);
int to_time_limit(PyObject *object, void *microseconds);

/* Work without the global interpreter lock (GIL), which Ctrl-C can still end. All zeros will do. */
typedef struct {
    PyObject *report; /* NULL, or a function that is given `done` and `goal` now and then */
    atomic_int done;
    int goal;
    bool stopped; /* by an exception, which is set */
    PyThreadState *thread;
    int64_t checked;
} unlocked;

/* Gives a budget that now and then runs Python's signal handlers, and reports. */
dji_budget release_gil(unlocked *work);

/* Returns whether the work has not been stopped. */
bool retake_gil(unlocked *work);

/* Reports at once, and returns the same.
 * Pre: the caller has the GIL. */
bool report_now(unlocked *work);

/* Lends a twin of a Solver's own, or gives NULL with an exception set; and takes it back. */
dj_solver *borrow_solver(PyObject *capsule);
void return_solver(PyObject *capsule, dj_solver *twin);

#endif
