/* The module dropjump._native, and the conversions that its functions share. */
#include "native.h"

#include <core/platform.h>

/* In microseconds. Taking the GIL may mean waiting for another thread, so it is done seldom. */
enum { SIGNAL_INTERVAL = 50000 };

PyObject *fail(dj_status status, const char *kind, const char *cause)
{
    if (status == DJ_CANCELLED)
        return NULL;
    if (status == DJ_NO_MEMORY)
        return PyErr_NoMemory();
    if (status == DJ_TIMED_OUT || status == DJ_SEARCH_LIMIT)
        kind = "SearchLimitError";
    if (status == DJ_UNSOLVABLE)
        kind = "UnsolvableError";
    PyObject *const errors = PyImport_ImportModule("dropjump.errors");
    PyObject *const type = errors ? PyObject_GetAttrString(errors, kind) : NULL;
    if (type)
        PyErr_Format(type, "%s", cause ? cause : dj_status_message(status));
    Py_XDECREF(type);
    Py_XDECREF(errors);
    return NULL;
}

PyObject *appended(PyObject *list, PyObject *item)
{
    if (!list || !item || PyList_Append(list, item) != 0)
        Py_CLEAR(list);
    Py_XDECREF(item);
    return list;
}

PyObject *list_of_columns(uint32_t columns)
{
    PyObject *list = PyList_New(0);
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (columns >> column & 1)
            list = appended(list, PyLong_FromLong(column));
    return list;
}

PyObject *list_of_cells(const dji_cells *cells)
{
    PyObject *list = PyList_New(0);
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        for (int row = 0; row < DJ_MAX_ROWS; row++)
            if (dji_has_cell(cells, column, row))
                list = appended(list, Py_BuildValue("ii", column, row));
    return list;
}

PyObject *score_or_none(dj_bounds score)
{
    const bool is_exact = score.lower == score.upper && score.lower != DJ_NO_SCORE;
    return is_exact ? PyLong_FromLong(score.lower) : Py_NewRef(Py_None);
}

int to_time_limit(PyObject *object, void *microseconds)
{
    const double seconds = object == Py_None ? HUGE_VAL : PyFloat_AsDouble(object);
    if (seconds > 0)
        *(int64_t *)microseconds = seconds < 1e9 ? (int64_t)(seconds * 1e6) + 1 : 0;
    else if (!PyErr_Occurred())
        PyErr_Format(PyExc_ValueError, "time_limit must be seconds above 0, not %R", object);
    return seconds > 0;
}

unlocked release_gil(void)
{
    return (unlocked){.thread = PyEval_SaveThread(), .checked = dji_clock()};
}

bool check_signals(unlocked *work)
{
    if (!work->interrupted && dji_clock() - work->checked >= SIGNAL_INTERVAL) {
        PyEval_RestoreThread(work->thread);
        const bool interrupted = PyErr_CheckSignals() != 0;
        *work = release_gil();
        work->interrupted = interrupted;
    }
    return !work->interrupted;
}

dj_status retake_gil(unlocked *work, dj_status status)
{
    PyEval_RestoreThread(work->thread);
    return work->interrupted ? DJ_CANCELLED : status;
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "dropjump._native"};
    PyMethodDef *const tables[] = {board_functions, solver_functions, coach_functions,
                                   batch_functions, trial_functions,  coinjump_functions};
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module && i < sizeof tables / sizeof tables[0]; i++)
        if (PyModule_AddFunctions(module, tables[i]) != 0)
            Py_CLEAR(module);
    if (module && (PyModule_AddStringConstant(module, "VERSION", dj_version()) != 0 ||
                   PyModule_AddIntConstant(module, "NO_SCORE", DJ_NO_SCORE) != 0))
        Py_CLEAR(module);
    return module;
}
