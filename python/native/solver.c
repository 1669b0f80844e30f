/* Solvers, and the questions that they answer: exact scores, the levels' moves, and the coach's
 * hints, explanations and reviews, each of which is the library's JSON. */
#include "native.h"

#include <core/platform.h>
#include <core/player.h>
#include <core/results.h>
#include <core/search.h>
#include <core/trial.h>
#include <dropjump/connect4/book.h>

/* Any number of Python's threads may ask at once. Each question goes to a twin of the model, and
 * they share its table. The GIL guards `idle`. */
typedef struct {
    dj_solver *model; /* it never searches, so a twin can be made at any time */
    dj_solver *idle;  /* a twin that is kept for the next question, or NULL */
    dj_book *book;    /* NULL unless it came from a file */
} shared_solver;

static const char capsule_name[] = "dropjump.solver";

int to_solver(PyObject *object, void *solver)
{
    const shared_solver *const shared = PyCapsule_GetPointer(object, capsule_name);
    if (shared)
        *(const dj_solver **)solver = shared->model;
    return shared != NULL;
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

typedef struct {
    shared_solver *shared;
    const dj_board *board;
    int choice; /* a dj_strength, who plays, or a column */
    unsigned long long seed;
    dj_solver *solver;
    dji_budget budget;
    unlocked work;
} question;

/* Reads (solver, board, time_limit), and perhaps a choice and a seed. Then it takes a solver and
 * releases the GIL; or returns false with an exception set. */
static bool question_begin(question *q, PyObject *args)
{
    *q = (question){0};
    PyObject *capsule = NULL;
    int64_t time_limit = 0;
    if (!PyArg_ParseTuple(args, "OO&O&|iK", &capsule, to_board, &q->board, to_time_limit,
                          &time_limit, &q->choice, &q->seed))
        return false;
    q->shared = PyCapsule_GetPointer(capsule, capsule_name);
    if (!q->shared)
        return false;
    q->solver = q->shared->idle;
    q->shared->idle = NULL;
    if (!q->solver && dj_solver_twin(q->shared->model, &q->solver) != DJ_OK)
        return PyErr_NoMemory();
    q->budget = dji_budget_of(time_limit, 0);
    q->budget.watcher = watch_signals;
    q->budget.context = &q->work;
    release_gil(&q->work);
    return true;
}

/* Undoes both. Unless the search ended with DJ_OK, it returns false with an exception set. */
static bool question_end(question *q, dj_status status)
{
    status = retake_gil(&q->work, status);
    dj_solver_free(q->shared->idle);
    q->shared->idle = q->solver;
    return status == DJ_OK || fail(status, "PositionError", NULL);
}

/* The score is None if the time ran out, and then the bounds are what was proved. */
FUNCTION(solver_score)
{
    question q;
    if (!question_begin(&q, args))
        return NULL;
    dj_bounds score = {0};
    const dj_status status =
        dji_search_score(q.solver, q.board, (dj_strength)q.choice, &q.budget, &score);
    if (!question_end(&q, status == DJ_TIMED_OUT ? DJ_OK : status))
        return NULL;
    return Py_BuildValue("Nii",
                         status == DJ_OK ? PyLong_FromLong(score_or_sign(score, q.choice))
                                         : Py_NewRef(Py_None),
                         score.lower, score.upper);
}

FUNCTION(solver_column_scores)
{
    question q;
    dj_bounds scores[DJ_MAX_COLUMNS];
    if (!question_begin(&q, args) ||
        !question_end(
            &q, dji_search_columns(q.solver, q.board, (dj_strength)q.choice, &q.budget, scores)))
        return NULL;
    PyObject *list = PyList_New(0);
    for (int column = 0; column < dj_board_columns(q.board); column++)
        list = appended(list, PyLong_FromLong(score_or_sign(scores[column], q.choice)));
    return list;
}

FUNCTION(solver_best_columns)
{
    question q;
    if (!question_begin(&q, args))
        return NULL;
    dj_bounds score;
    uint32_t columns = 0;
    const dj_status status = dji_search_best_columns(q.solver, q.board, (dj_strength)q.choice,
                                                     &q.budget, &score, &columns);
    return question_end(&q, status) ? list_of_columns(columns) : NULL;
}

FUNCTION(choose_move)
{
    question q;
    if (!question_begin(&q, args))
        return NULL;
    int column = 0;
    dj_status status = dj_board_result(q.board) == DJ_PLAYING ? DJ_OK : DJ_GAME_OVER;
    if (status == DJ_OK && q.choice == DJI_WHO_RANDOM)
        column = dji_random_move(q.board, q.seed);
    else if (status == DJ_OK)
        status = dji_choose_move(q.solver, q.board, (dj_level)(q.choice - DJI_WHO_BEGINNER), q.seed,
                                 &q.budget, &column, NULL);
    return question_end(&q, status) ? PyLong_FromLong(column) : NULL;
}

static dj_status write_hint(question *q, dji_text *json)
{
    dj_hint hint;
    const dj_status status = dji_get_hint(q->solver, q->board, &q->budget, &hint);
    if (status == DJ_OK)
        dji_json_hint(json, q->board, &hint);
    return status;
}

/* Pre: the choice is a column that can be played, or -1 for the position itself. */
static dj_status write_reason(question *q, dji_text *json)
{
    dj_hint hint;
    dji_reason reason;
    const dj_status status =
        q->choice < 0 ? dji_annotate(q->solver, q->board, &q->budget, &hint, &reason)
                      : dji_explain_move(q->solver, q->board, q->choice, &q->budget, &reason);
    if (status == DJ_OK)
        dji_json_reason(json, &reason);
    return status;
}

static dj_status write_review(question *q, dji_text *json)
{
    dji_review review;
    dji_review_reasons *const reasons = malloc(sizeof *reasons); /* too large for a stack */
    const dj_status status =
        reasons ? dji_explain_game(q->solver, q->board, &q->budget, &review, reasons)
                : DJ_NO_MEMORY;
    if (status == DJ_OK)
        dji_json_review(json, &review, reasons);
    free(reasons);
    return status;
}

static PyObject *ask_coach(PyObject *args, dj_status (*write)(question *q, dji_text *json))
{
    question q;
    if (!question_begin(&q, args))
        return NULL;
    dji_text json = {0};
    dji_json_object(&json, NULL);
    const dj_status status = write(&q, &json);
    dji_json_end_object(&json);
    if (question_end(&q, status))
        return str_of(&json);
    dji_text_free(&json);
    return NULL;
}

FUNCTION(get_hint)
{
    return ask_coach(args, write_hint);
}

FUNCTION(explain)
{
    return ask_coach(args, write_reason);
}

FUNCTION(review_game)
{
    return ask_coach(args, write_review);
}

PyMethodDef solver_functions[] = {ENTRY(solver_new),
                                  ENTRY(solver_score),
                                  ENTRY(solver_column_scores),
                                  ENTRY(solver_best_columns),
                                  ENTRY(choose_move),
                                  ENTRY(get_hint),
                                  ENTRY(explain),
                                  ENTRY(review_game),
                                  {0}};
