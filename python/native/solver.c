/* Solvers, and the questions that they answer: about one board, or the scores of many. */
#include "native.h"

#include <core/platform.h>
#include <core/player.h>
#include <core/question.h>
#include <core/results.h>
#include <core/search.h>
#include <dropjump/connect4/book.h>
#include <dropjump/connect4/cells.h>

/* Any number of Python's threads may ask at once. Each question goes to a twin of the model, and
 * they share its table. The GIL guards `idle`. */
typedef struct {
    dj_solver *model; /* it never searches, so a twin can be made at any time */
    dj_solver *idle;  /* a twin that is kept for the next question, or NULL */
    dj_book *book;    /* NULL unless it came from a file */
} shared_solver;

static const char capsule_name[] = "dropjump.solver";

dj_solver *borrow_solver(PyObject *capsule)
{
    shared_solver *const shared = PyCapsule_GetPointer(capsule, capsule_name);
    if (!shared)
        return NULL;
    dj_solver *twin = shared->idle;
    shared->idle = NULL;
    if (!twin && dj_solver_twin(shared->model, &twin) != DJ_OK)
        PyErr_NoMemory();
    return twin;
}

void return_solver(PyObject *capsule, dj_solver *twin)
{
    shared_solver *const shared = PyCapsule_GetPointer(capsule, capsule_name);
    dj_solver_free(shared->idle);
    shared->idle = twin;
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

/* A weak search stops as soon as its bounds settle the sign. */
static int score_or_sign(dj_bounds score, bool is_weak)
{
    return is_weak && score.lower != DJ_NO_SCORE ? (score.lower > 0) - (score.upper < 0)
                                                 : score.lower;
}

/* As in dropjump/solver.py. */
enum { SCORE, COLUMN_SCORES, BEST_COLUMNS, MOVE, HINT, REASON, REVIEW };

typedef struct {
    int kind;
    dj_board board;
    int choice; /* a dj_strength; who plays; or the column to explain, which is legal, or -1 */
    unsigned long long seed;
    dj_bounds scores[DJ_MAX_COLUMNS];
    uint32_t columns;
    dji_move move;
    dji_text json;
} question;

static dj_status write_advice(question *q, dj_solver *solver, dji_budget *budget)
{
    dj_hint hint;
    dji_reason reason;
    dj_status status = DJ_OK;
    if (q->kind == HINT)
        status = dji_get_hint(solver, &q->board, budget, &hint);
    else if (q->choice < 0)
        status = dji_annotate(solver, &q->board, budget, &hint, &reason);
    else
        status = dji_explain_move(solver, &q->board, q->choice, budget, &reason);
    if (status == DJ_OK && q->kind == HINT)
        dji_json_hint(&q->json, &q->board, &hint);
    else if (status == DJ_OK)
        dji_json_reason(&q->json, &q->board, &reason);
    return status;
}

static dj_status write_review(question *q, dj_solver *solver, dji_budget *budget)
{
    dji_review review;
    dji_reason *const reasons = calloc(DJ_MAX_CELLS, sizeof *reasons); /* too large for a stack */
    const dj_status status =
        reasons ? dji_explain_game(solver, &q->board, budget, &review, reasons) : DJ_NO_MEMORY;
    if (status == DJ_OK)
        dji_json_review(&q->json, &review, reasons);
    free(reasons);
    return status;
}

static dj_status search(question *q, dj_solver *solver, dji_budget *budget)
{
    const dj_board *const board = &q->board;
    const dj_strength strength = (dj_strength)q->choice;
    switch (q->kind) {
    case SCORE:
        return dji_search_score(solver, board, strength, budget, q->scores);
    case COLUMN_SCORES:
        return dji_search_columns(solver, board, strength, budget, q->scores);
    case BEST_COLUMNS:
        return dji_search_best_columns(solver, board, strength, budget, q->scores, &q->columns);
    case MOVE:
        return dji_take_turn(solver, board, (dji_turn_of){q->choice, 0, q->seed}, budget, &q->move);
    default:
        break;
    }
    dji_json_object(&q->json, NULL);
    const dj_status status = (q->kind == REVIEW ? write_review : write_advice)(q, solver, budget);
    dji_json_end_object(&q->json);
    return status;
}

/* The coach answers in the library's JSON. A score that ran out of time is its two bounds. */
static PyObject *answer_of(question *q, dj_status status)
{
    if (q->kind == SCORE && status == DJ_TIMED_OUT)
        return Py_BuildValue("ii", q->scores[0].lower, q->scores[0].upper);
    if (q->kind >= HINT || status != DJ_OK)
        return str_or_error(&q->json, status);
    if (q->kind == SCORE || q->kind == MOVE)
        return PyLong_FromLong(q->kind == MOVE ? q->move.number[0] - 1
                                               : score_or_sign(q->scores[0], q->choice));
    PyObject *list = PyList_New(0);
    for (int column = 0; column < q->board.columns; column++)
        if (q->kind == COLUMN_SCORES)
            list = appended(list, PyLong_FromLong(score_or_sign(q->scores[column], q->choice)));
        else if (q->columns >> column & 1)
            list = appended(list, PyLong_FromLong(column));
    return list;
}

FUNCTION(ask)
{
    question q = {0};
    PyObject *capsule = NULL;
    int64_t time_limit = 0;
    dj_solver *const solver =
        PyArg_ParseTuple(args, "iOO&O&|iK", &q.kind, &capsule, to_board, &q.board, to_time_limit,
                         &time_limit, &q.choice, &q.seed)
            ? borrow_solver(capsule)
            : NULL;
    if (!solver)
        return NULL;
    unlocked work = {0};
    dji_budget whole = release_gil(&work);
    dji_budget budget = dji_budget_within(&whole, time_limit, 0);
    const dj_status status = search(&q, solver, &budget);
    const bool goes_on = retake_gil(&work);
    return_solver(capsule, solver);
    return answer_of(&q, goes_on ? status : DJ_CANCELLED);
}

/* As in dropjump/labels.py: the fields of a board's row of results. */
enum { ROW_STATUS, ROW_SCORE, ROW_COLUMNS };

typedef struct {
    question each; /* with an empty board; a kind below 0 only checks the cells */
    const uint8_t *cells;
    int *rows;
    int64_t time_limit;
    int stops_at_fault;
    atomic_int next;
    unlocked work;
} labelling;

static dj_status label_board(const labelling *job, size_t index, dj_solver *solver,
                             dji_budget budget)
{
    question q = job->each;
    const size_t size = (size_t)q.board.columns * (size_t)q.board.rows;
    int *const row = job->rows + index * (size_t)(ROW_COLUMNS + q.board.columns);
    dj_status status = dj_board_set_cells(&q.board, job->cells + index * size, size, NULL);
    if (status == DJ_OK && q.kind >= 0) {
        q.kind = dj_board_result(&q.board) == DJ_PLAYING ? q.kind : SCORE;
        status = search(&q, solver, &budget);
        for (int column = 0; column < (q.kind == SCORE ? 1 : q.board.columns); column++) {
            const int score = score_or_sign(q.scores[column], q.choice);
            row[ROW_COLUMNS + column] = q.kind == SCORE ? DJ_NO_SCORE : score;
            row[ROW_SCORE] = score > row[ROW_SCORE] ? score : row[ROW_SCORE];
        }
    }
    row[ROW_STATUS] = (int)status;
    return status;
}

static void label_boards(void *context, int thread, dj_solver *solver, dji_budget *whole)
{
    (void)thread;
    labelling *const job = context;
    for (int i;
         dji_budget_check(whole, (dj_bounds){0}) == DJ_OK && (i = job->next++) < job->work.goal;
         job->work.done++) {
        const dji_budget budget = dji_budget_within(whole, job->time_limit, 0);
        if (label_board(job, (size_t)i, solver, budget) != DJ_OK && job->stops_at_fault)
            job->next = job->work.goal;
    }
}

/* Pre: `results` has a row of C ints for each board, with DJ_OK and then DJ_NO_SCORE throughout. */
FUNCTION(label)
{
    labelling job = {0};
    PyObject *capsule = NULL;
    PyObject *results = NULL;
    if (!PyArg_ParseTuple(args, "iOO&O&py#YipO", &job.each.kind, &capsule, to_board,
                          &job.each.board, to_time_limit, &job.time_limit, &job.each.choice,
                          &job.cells, &(Py_ssize_t){0}, &results, &job.work.goal,
                          &job.stops_at_fault, &job.work.report))
        return NULL;
    job.rows = (void *)PyByteArray_AsString(results);
    dj_solver *const solver = borrow_solver(capsule);
    if (!solver)
        return NULL;
    const int cores = (int)dj_solver_get(solver, DJ_OPTION_THREADS);
    dji_budget budget = release_gil(&job.work);
    dji_work_together(label_boards, &job, job.work.goal < cores ? job.work.goal : cores, solver,
                      &budget);
    const bool goes_on = retake_gil(&job.work);
    return_solver(capsule, solver);
    return goes_on && report_now(&job.work) ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef solver_functions[] = {ENTRY(solver_new), ENTRY(ask), ENTRY(label), {0}};
