/* The module dropjump._native, and what its functions share. */
#include "native.h"

#include <core/coinjump_game.h>
#include <core/notation.h>
#include <core/platform.h>

/* In microseconds. Taking the GIL may mean waiting for another thread, so it is done seldom. */
enum { SIGNAL_INTERVAL = 50000 };

PyObject *fail(dj_status status, const char *kind, const char *cause)
{
    if (PyErr_Occurred()) /* it stopped the work */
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

PyObject *str_or_error(dji_text *text, dj_status status)
{
    PyObject *const str = status == DJ_OK && !text->failed && !PyErr_Occurred()
                              ? PyUnicode_FromString(dji_string_of(text))
                              : fail(text->failed ? DJ_NO_MEMORY : status, "PositionError", NULL);
    dji_text_free(text);
    return str;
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

bool retake_gil(unlocked *work)
{
    PyEval_RestoreThread(work->thread);
    return !work->stopped;
}

bool report_now(unlocked *work)
{
    PyObject *const result = PyObject_CallFunction(work->report, "ii", (int)work->done, work->goal);
    Py_XDECREF(result);
    work->stopped = !result;
    return result;
}

static bool check_signals(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    unlocked *const work = context;
    if (!work->stopped && dji_clock() - work->checked >= SIGNAL_INTERVAL) {
        retake_gil(work);
        work->stopped = PyErr_CheckSignals() != 0 || (work->report && !report_now(work));
        work->checked = 0;
        release_gil(work);
    }
    return !work->stopped;
}

dji_budget release_gil(unlocked *work)
{
    work->checked = work->checked ? work->checked : dji_clock();
    work->thread = PyEval_SaveThread();
    return (dji_budget){.watcher = check_signals, .context = work};
}

/* Python gives a choice as its index in such a list. */
static bool add_names(PyObject *module, const char *title, const char *const names[], int count)
{
    PyObject *list = PyList_New(0);
    for (int i = 0; i < count; i++)
        list = appended(list, PyUnicode_FromString(names[i]));
    const bool is_added = PyModule_AddObjectRef(module, title, list) == 0;
    Py_XDECREF(list);
    return is_added;
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "dropjump._native"};
    PyMethodDef *const tables[] = {board_functions, solver_functions, trial_functions,
                                   coinjump_functions};
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module && i < sizeof tables / sizeof tables[0]; i++)
        if (PyModule_AddFunctions(module, tables[i]) != 0)
            Py_CLEAR(module);
    if (module && !(PyModule_AddStringConstant(module, "VERSION", dj_version()) == 0 &&
                    PyModule_AddIntConstant(module, "NO_SCORE", DJ_NO_SCORE) == 0 &&
                    add_names(module, "FORMATS", dji_format_names, DJI_FORMAT_ANY) &&
                    add_names(module, "LAYOUTS", dji_layout_names, DJI_LAYOUTS) &&
                    add_names(module, "PLAYERS", dji_who_names, DJI_WHO_OUTSIDE) &&
                    add_names(module, "OUTCOMES", dji_outcome_choices, DJI_ANY_OUTCOME) &&
                    add_names(module, "JUMPS", dji_jump_rule_names, DJI_JUMP_RULES)))
        Py_CLEAR(module);
    return module;
}
