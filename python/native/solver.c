/* Solvers, and their exact scores. */
#include "solver.h"

#include <core/platform.h>
#include <core/search.h>
#include <dropjump/connect4/book.h>

static const char capsule_name[] = "dropjump.solver";

int to_solver(PyObject *object, void *solver)
{
    return (*(shared_solver **)solver = PyCapsule_GetPointer(object, capsule_name)) != NULL;
}

static void free_solver(PyObject *capsule)
{
    shared_solver *const shared = PyCapsule_GetPointer(capsule, capsule_name);
    dj_solver_free(shared->idle);
    dj_solver_free(shared->model);
    dj_book_free(shared->book);
    PyMem_Free(shared);
}

/* `book` is the contents of a file, or whether to use the built-in one. */
static dj_status set_book(shared_solver *shared, PyObject *book)
{
    if (book == Py_True)
        return DJ_OK;
    dj_status status = DJ_OK;
    if (PyBytes_Check(book))
        status = dj_book_load(PyBytes_AsString(book), (size_t)PyBytes_Size(book), &shared->book);
    return status == DJ_OK ? dj_solver_set_book(shared->model, shared->book) : status;
}

FUNCTION(solver_new)
{
    int columns = 0;
    int rows = 0;
    Py_ssize_t memory = 0;
    int threads = 0;
    PyObject *book = NULL;
    if (!PyArg_ParseTuple(args, "iiniO", &columns, &rows, &memory, &threads, &book))
        return NULL;
    shared_solver *const shared = PyMem_Calloc(1, sizeof *shared);
    PyObject *const capsule = shared ? PyCapsule_New(shared, capsule_name, free_solver) : NULL;
    if (!capsule) {
        PyMem_Free(shared);
        return PyErr_NoMemory();
    }
    dj_status status = dj_solver_new(columns, rows, (size_t)memory, &shared->model);
    if (status == DJ_OK)
        status = dj_solver_set(shared->model, DJ_OPTION_THREADS,
                               threads < dji_core_count() ? threads : 0);
    if (status == DJ_OK)
        status = set_book(shared, book);
    if (status == DJ_OK)
        return Py_BuildValue("Ni", capsule, (int)dj_solver_get(shared->model, DJ_OPTION_THREADS));
    Py_DECREF(capsule);
    return fail(status, "BookError", NULL);
}

static bool watch(void *work, int lower, int upper)
{
    (void)lower, (void)upper;
    return check_signals(work);
}

bool question_begin(question *q)
{
    q->solver = q->shared->idle;
    q->shared->idle = NULL;
    if (!q->solver && dj_solver_twin(q->shared->model, &q->solver) != DJ_OK) {
        PyErr_NoMemory();
        return false;
    }
    q->budget = dji_budget_of(q->time_limit, 0);
    q->budget.watcher = watch;
    q->budget.context = &q->work;
    q->work = release_gil();
    return true;
}

bool question_end(question *q, dj_status status)
{
    status = retake_gil(&q->work, status);
    dj_solver_free(q->shared->idle);
    q->shared->idle = q->solver;
    if (status != DJ_OK)
        fail(status, "PositionError", NULL);
    return status == DJ_OK;
}

/* A weak search stops as soon as its bounds settle the sign. */
static PyObject *score_or_sign(dj_bounds score, int weak)
{
    if (weak && score.lower != DJ_NO_SCORE)
        return PyLong_FromLong((score.lower > 0) - (score.upper < 0));
    return score_or_none(score);
}

/* The score is None if the time ran out, and then the bounds are what was proved. */
FUNCTION(solver_score)
{
    question q;
    int weak = 0;
    if (!PyArg_ParseTuple(args, QUESTION "p", INTO(q), &weak) || !question_begin(&q))
        return NULL;
    dj_bounds score = {0};
    const dj_status status =
        dji_search_score(q.solver, q.board, weak ? DJ_WEAK : DJ_EXACT, &q.budget, &score);
    if (!question_end(&q, status == DJ_TIMED_OUT ? DJ_OK : status))
        return NULL;
    return Py_BuildValue("Nii", status == DJ_OK ? score_or_sign(score, weak) : Py_NewRef(Py_None),
                         score.lower, score.upper);
}

FUNCTION(solver_column_scores)
{
    question q;
    int weak = 0;
    if (!PyArg_ParseTuple(args, QUESTION "p", INTO(q), &weak) || !question_begin(&q))
        return NULL;
    dj_bounds scores[DJ_MAX_COLUMNS];
    const dj_status status =
        dji_search_columns(q.solver, q.board, weak ? DJ_WEAK : DJ_EXACT, &q.budget, scores);
    if (!question_end(&q, status))
        return NULL;
    PyObject *list = PyList_New(0);
    for (int column = 0; column < dj_board_columns(q.board); column++)
        list = appended(list, score_or_sign(scores[column], weak));
    return list;
}

FUNCTION(solver_best_columns)
{
    question q;
    int weak = 0;
    if (!PyArg_ParseTuple(args, QUESTION "p", INTO(q), &weak) || !question_begin(&q))
        return NULL;
    dj_bounds score;
    uint32_t columns = 0;
    const dj_status status = dji_search_best_columns(q.solver, q.board, weak ? DJ_WEAK : DJ_EXACT,
                                                     &q.budget, &score, &columns);
    return question_end(&q, status) ? list_of_columns(columns) : NULL;
}

PyMethodDef solver_functions[] = {ENTRY(solver_new),
                                  ENTRY(solver_score),
                                  ENTRY(solver_column_scores),
                                  ENTRY(solver_best_columns),
                                  {0}};
