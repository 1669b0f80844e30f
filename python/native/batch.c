/* Labels many boards. Each of several Python threads calls batch_work on the same batch, and takes
 * the next board whenever it is free. */
#include "solver.h"

#include <dropjump/connect4/cells.h>

static const char capsule_name[] = "dropjump.batch";

typedef struct {
    atomic_size_t next, done;
    atomic_int working;
    atomic_bool stopped;
} batch;

/* As in dropjump/labels.py: how far to go with each board, and the fields of its row of results. */
enum { ONLY_CHECK, FIND_SCORE, FIND_COLUMN_SCORES };
enum { STATUS, SCORE, COLUMN_SCORES };

typedef struct {
    batch *shared;
    size_t count;
    int threads;
    int task;
    dj_strength strength;
    dj_solver *solver;
    dj_board *board;
} worker;

static int to_batch(PyObject *object, void *found)
{
    return (*(batch **)found = PyCapsule_GetPointer(object, capsule_name)) != NULL;
}

static void free_batch(PyObject *capsule)
{
    PyMem_Free(PyCapsule_GetPointer(capsule, capsule_name));
}

FUNCTION(batch_new)
{
    (void)args;
    batch *const made = PyMem_Calloc(1, sizeof *made);
    PyObject *const capsule = made ? PyCapsule_New(made, capsule_name, free_batch) : NULL;
    if (capsule)
        return capsule;
    PyMem_Free(made);
    return PyErr_NoMemory();
}

FUNCTION(batch_done)
{
    batch *shared = NULL;
    return PyArg_ParseTuple(args, "O&", to_batch, &shared) ? PyLong_FromSize_t(shared->done) : NULL;
}

FUNCTION(batch_stop)
{
    batch *shared = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_batch, &shared))
        return NULL;
    shared->stopped = true;
    Py_RETURN_NONE;
}

/* Once no board is waiting, the searches that are left share the cores of those that have ended. */
static bool watch(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    const worker *const self = context;
    const int share = self->threads / self->shared->working;
    if (self->shared->next >= self->count && share > 1)
        dj_solver_set(self->solver, DJ_OPTION_THREADS, share);
    return !self->shared->stopped;
}

static dj_status label_board(const worker *self, int *row)
{
    if (self->task == ONLY_CHECK)
        return DJ_OK;
    if (self->task == FIND_SCORE || dj_board_result(self->board) != DJ_PLAYING)
        return dj_solver_score(self->solver, self->board, self->strength, &row[SCORE]);
    const size_t columns = (size_t)dj_board_columns(self->board);
    int *const scores = &row[COLUMN_SCORES];
    const dj_status status =
        dj_solver_score_columns(self->solver, self->board, self->strength, scores, columns);
    for (size_t column = 0; column < columns; column++)
        row[SCORE] = scores[column] > row[SCORE] ? scores[column] : row[SCORE];
    return status;
}

static void label_boards(const worker *self, const uint8_t *cells, int *results, bool stop_at_fault)
{
    const size_t columns = (size_t)dj_board_columns(self->board);
    const size_t size = columns * (size_t)dj_board_rows(self->board);
    batch *const shared = self->shared;
    shared->working++;
    for (size_t i = 0; !shared->stopped && (i = shared->next++) < self->count; shared->done++) {
        int *const row = results + i * (COLUMN_SCORES + columns);
        dj_status status = dj_board_set_cells(self->board, cells + i * size, size, NULL);
        if (status == DJ_OK)
            status = label_board(self, row);
        if (status == DJ_OK || status == DJ_CANCELLED)
            continue;
        row[STATUS] = (int)status;
        if (stop_at_fault)
            shared->stopped = true;
    }
    shared->working--;
}

/* Pre: `results` has a row of C ints for each board, with DJ_OK and then DJ_NO_SCORE throughout. */
FUNCTION(batch_work)
{
    question q; /* its board only gives the size */
    worker self = {0};
    const uint8_t *cells = NULL;
    Py_ssize_t length = 0;
    PyObject *results = NULL;
    int weak = 0;
    int stop_at_fault = 0;
    if (!PyArg_ParseTuple(args, QUESTION "O&y#Yipp", INTO(q), to_batch, &self.shared, &cells,
                          &length, &results, &self.task, &weak, &stop_at_fault))
        return NULL;
    if (dj_solver_twin(q.shared->model, &self.solver) != DJ_OK ||
        dj_board_clone(q.board, &self.board) != DJ_OK) {
        dj_solver_free(self.solver);
        return PyErr_NoMemory();
    }
    self.count = (size_t)(length / dj_board_columns(q.board) / dj_board_rows(q.board));
    self.threads = (int)dj_solver_get(self.solver, DJ_OPTION_THREADS);
    self.strength = weak ? DJ_WEAK : DJ_EXACT;
    dj_solver_set(self.solver, DJ_OPTION_THREADS, 1);
    dj_solver_set(self.solver, DJ_OPTION_TIME_LIMIT, q.time_limit);
    dj_solver_watch(self.solver, watch, &self);

    void *const rows = PyByteArray_AsString(results);
    unlocked work = release_gil();
    label_boards(&self, cells, rows, stop_at_fault);
    dj_solver_free(self.solver);
    dj_board_free(self.board);
    retake_gil(&work, DJ_OK);
    Py_RETURN_NONE;
}

PyMethodDef batch_functions[] = {
    ENTRY(batch_new), ENTRY(batch_done), ENTRY(batch_stop), ENTRY(batch_work), {0}};
