/* What the files of the extension module share. dropjump/_native.pyi lists its functions.
 *
 * A function that returns an object gives a new reference, or NULL with an exception set. */
#ifndef DJ_PYTHON_NATIVE_NATIVE_H
#define DJ_PYTHON_NATIVE_NATIVE_H

#define Py_LIMITED_API 0x030A0000 /* one build serves CPython 3.10 and later */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <core/budget.h>
#include <core/text.h>

/* Begins a function of the module, whose arguments are in the tuple `args`. */
#define FUNCTION(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *args)
// clang-format off
#define ENTRY(name) {#name, name, METH_VARARGS, NULL}
// clang-format on

extern PyMethodDef board_functions[], solver_functions[], label_functions[], trial_functions[],
    coinjump_functions[];

/* Raises the exception that a status calls for, which for bad input is the class of dropjump.errors
 * named `kind`. Without a `cause` it has the status's message. Returns NULL. */
PyObject *fail(dj_status status, const char *kind, const char *cause);

/* Returns the list with the item added. It takes over both, and either may be NULL. */
PyObject *appended(PyObject *list, PyObject *item);

/* Each bit that is set, as a list of columns. */
PyObject *list_of_columns(uint32_t columns);

/* Frees a text, and gives it as a str. */
PyObject *str_of(dji_text *text);

/* A weak search stops as soon as its bounds settle the sign. */
static inline int score_or_sign(dj_bounds score, bool is_weak)
{
    return is_weak && score.lower != DJ_NO_SCORE ? (score.lower > 0) - (score.upper < 0)
                                                 : score.lower;
}

/* A board of Python's own, with the same moves. */
PyObject *copy_for_python(const dj_board *board);

/* Converters for "O&": to a const dj_board *; to the const dj_solver * whose twins do a Solver's
 * searches; and from seconds or None to int64_t microseconds. */
int to_board(PyObject *object, void *board);
int to_solver(PyObject *object, void *solver);
int to_time_limit(PyObject *object, void *microseconds);

/* Work without the global interpreter lock (GIL), which Ctrl-C can still end. All zeros will do. */
typedef struct {
    PyObject *report; /* NULL, or a function that is given `done` and `goal` now and then */
    atomic_int done;
    int goal;
    atomic_bool stopped; /* by an exception, which is set */
    PyThreadState *thread;
    int64_t checked;
} unlocked;

void release_gil(unlocked *work);

/* Runs Python's signal handlers now and then, and reports. Returns whether the work may go on. */
bool check_signals(unlocked *work);

/* The same, as a dj_watcher. */
bool watch_signals(void *work, int lower, int upper);

/* Returns the work's status, or DJ_CANCELLED if it was stopped. */
dj_status retake_gil(unlocked *work, dj_status status);

/* Reports at once. Returns false with an exception set.
 * Pre: the caller has the GIL. */
bool report_now(const unlocked *work);

/* Threads that share out chores. The first is the calling one, and each has a twin of one solver.
 */
typedef void chore(void *context, int index, dj_solver *solver, dji_budget *budget);

typedef struct crew {
    unlocked work;
    int size;
    struct hand {
        struct crew *crew;
        dj_solver *solver;
    } hands[DJ_MAX_THREADS];
    PyThread_type_lock finished; /* it is released by the last thread to run out of chores */

    chore *task;
    void *context;
    int count;
    atomic_int next, working;
} crew;

/* Returns false with an exception set. Either way the crew must be dismissed.
 * Pre: it is all zeros, but for `work`. */
bool crew_hire(crew *self, const dj_solver *solver);
void crew_dismiss(crew *self);

/* Does `count` chores without the GIL, on at most `threads` threads, unless the work is stopped. */
void crew_run(crew *self, chore *task, void *context, int count, int threads);

#endif
