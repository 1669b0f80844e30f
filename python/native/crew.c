/* Spreads work over threads; and the plainest use of that, which is to label many boards. */
#include "native.h"

#include "background.h"

#include <core/search.h>
#include <dropjump/connect4/cells.h>

enum { PATIENCE = 50000 }; /* microseconds between looks at Ctrl-C, while the others finish */

bool crew_hire(crew *self, const dj_solver *solver)
{
    self->finished = PyThread_allocate_lock();
    if (!self->finished)
        return PyErr_NoMemory();
    PyThread_acquire_lock(self->finished, WAIT_LOCK);
    for (; self->size < dj_solver_get(solver, DJ_OPTION_THREADS); self->size++) {
        self->hands[self->size].crew = self;
        if (dj_solver_twin(solver, &self->hands[self->size].solver) != DJ_OK)
            return PyErr_NoMemory();
    }
    return true;
}

void crew_dismiss(crew *self)
{
    for (int i = 0; i < self->size; i++)
        dj_solver_free(self->hands[i].solver);
    if (self->finished)
        PyThread_free_lock(self->finished);
}

/* Once no chore is waiting, the searches that are left share the cores of those that have ended. */
static bool watch(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    const struct hand *const self = context;
    crew *const all = self->crew;
    const int share = all->size / all->working;
    if (share > 1)
        dj_solver_set(self->solver, DJ_OPTION_THREADS, share);
    return self == all->hands ? check_signals(&all->work) : !all->work.stopped;
}

static void *do_chores(void *context)
{
    struct hand *const self = context;
    crew *const all = self->crew;
    dji_budget budget = {.cancel = &all->work.stopped, .watcher = watch, .context = self};
    dj_solver_set(self->solver, DJ_OPTION_THREADS, 1);
    for (int i; watch(self, 0, 0) && (i = all->next++) < all->count;)
        all->task(all->context, i, self->solver, &budget);
    if (--all->working == 0)
        PyThread_release_lock(all->finished);
    return NULL;
}

void crew_run(crew *self, chore *task, void *context, int count, int threads)
{
    self->task = task;
    self->context = context;
    self->count = count;
    self->next = 0;
    threads = threads < self->size ? threads : self->size;
    self->working = threads > 1 ? threads : 1;
    pthread_t helpers[DJ_MAX_THREADS];
    int started = 0;
    for (int i = 1; i < threads; i++)
        if (start_search_thread(&helpers[started], do_chores, &self->hands[i]))
            started++;
        else
            self->working--;
    release_gil(&self->work);
    do_chores(self->hands);
    while (PyThread_acquire_lock_timed(self->finished, PATIENCE, false) != PY_LOCK_ACQUIRED)
        check_signals(&self->work);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    retake_gil(&self->work, DJ_OK);
}

/* As in dropjump/labels.py: how far to go with each board, and the fields of its row of results. */
enum { ONLY_CHECK, FIND_SCORE, FIND_COLUMN_SCORES };
enum { STATUS, SCORE, COLUMN_SCORES };

typedef struct {
    crew crew;
    const dj_board *empty;
    const uint8_t *cells;
    int *rows;
    int64_t time_limit;
    int task;
    int is_weak;
    int stops_at_fault;
    atomic_bool has_fault;
} labelling;

static dj_status find_scores(const labelling *job, const dj_board *board, dj_solver *solver,
                             dji_budget budget, int *row)
{
    const dj_strength strength = job->is_weak ? DJ_WEAK : DJ_EXACT;
    dj_bounds scores[DJ_MAX_COLUMNS] = {{0}};
    const bool is_whole = job->task == FIND_SCORE || dj_board_result(board) != DJ_PLAYING;
    const dj_status status = is_whole
                                 ? dji_search_score(solver, board, strength, &budget, scores)
                                 : dji_search_columns(solver, board, strength, &budget, scores);
    for (int column = 0; column < (is_whole ? 1 : dj_board_columns(board)); column++) {
        const int score = score_or_sign(scores[column], job->is_weak);
        row[COLUMN_SCORES + column] = is_whole ? DJ_NO_SCORE : score;
        row[SCORE] = score > row[SCORE] ? score : row[SCORE];
    }
    return status;
}

static void label_board(void *context, int index, dj_solver *solver, dji_budget *whole)
{
    labelling *const job = context;
    if (job->has_fault && job->stops_at_fault)
        return;
    const size_t columns = (size_t)dj_board_columns(job->empty);
    const size_t size = columns * (size_t)dj_board_rows(job->empty);
    int *const row = job->rows + (size_t)index * (COLUMN_SCORES + columns);
    dj_board *board = NULL;
    dj_status status = dj_board_clone(job->empty, &board);
    if (status == DJ_OK)
        status = dj_board_set_cells(board, job->cells + (size_t)index * size, size, NULL);
    if (status == DJ_OK && job->task != ONLY_CHECK)
        status = find_scores(job, board, solver, dji_budget_within(whole, job->time_limit, 0), row);
    dj_board_free(board);
    row[STATUS] = (int)status;
    if (status != DJ_OK)
        job->has_fault = true;
    job->crew.work.done++;
}

/* Pre: `results` has a row of C ints for each board, with DJ_OK and then DJ_NO_SCORE throughout. */
FUNCTION(label)
{
    labelling job = {0};
    unlocked *const work = &job.crew.work;
    const dj_solver *solver = NULL;
    Py_ssize_t length = 0;
    PyObject *results = NULL;
    if (!PyArg_ParseTuple(args, "O&O&O&y#YiippO", to_solver, &solver, to_board, &job.empty,
                          to_time_limit, &job.time_limit, &job.cells, &length, &results,
                          &work->goal, &job.task, &job.is_weak, &job.stops_at_fault, &work->report))
        return NULL;
    job.rows = (void *)PyByteArray_AsString(results);
    const bool is_hired = crew_hire(&job.crew, solver);
    if (is_hired)
        crew_run(&job.crew, label_board, &job, work->goal, work->goal);
    crew_dismiss(&job.crew);
    return is_hired && !work->stopped && report_now(work) ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef label_functions[] = {ENTRY(label), {0}};
