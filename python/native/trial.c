/* Runs a sample, a grade, a match or a tournament. The library's part is spread over threads, and
 * Python's players are asked on the calling one. */
#include "solver.h"

#include "bot.h"

#include <core/platform.h>
#include <core/trial_batch.h>
#include <core/wording.h>

enum { TICK = 100000 };   /* microseconds between looks at Ctrl-C, and reports of progress */
enum { USERS_FRAME = 3 }; /* a warning is laid at the door of whoever called dropjump.match */

/* A player that the trial waits for. */
typedef struct {
    PyObject *choose; /* from a list of boards to their columns; or None, for `program` */
    int takes_all;    /* it is asked about every game at once, not one game after another */
    bot program;
    bool has_forfeited;
} seat;

typedef struct {
    struct run *run;
    dj_solver *solver;
    PyThread_type_lock busy;
} worker;

typedef struct run {
    dji_trial_settings settings;
    dji_trial *trial;
    dji_batch *batch;
    dji_text records;
    seat seats[DJI_MAX_ENTRANTS];
    worker workers[DJ_MAX_THREADS]; /* the first is the calling thread */
    int threads;

    PyObject *report;      /* is given what is done, and the goal */
    PyThreadState *python; /* while the calling thread is without the GIL */
    int64_t ticked;
    dji_budget budget;   /* the calling thread's */
    atomic_bool stopped; /* by an exception, which is set */
} run;

static bool report(const run *r, int done)
{
    const int goal = dji_trial_progress(r->trial).goal;
    PyObject *const result = PyObject_CallFunction(r->report, "ii", done, goal);
    Py_XDECREF(result);
    return result != NULL;
}

static bool tick(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    run *const r = context;
    if (!r->stopped && dji_clock() - r->ticked >= TICK) {
        PyEval_RestoreThread(r->python);
        r->stopped = PyErr_CheckSignals() != 0 || !report(r, dji_batch_finished(r->batch));
        r->python = PyEval_SaveThread();
        r->ticked = dji_clock();
    }
    return !r->stopped;
}

static void help(void *argument)
{
    const worker *const self = argument;
    dji_batch_work(self->run->batch, self->solver, &(dji_budget){.cancel = &self->run->stopped});
    PyThread_release_lock(self->busy);
}

/* One task has all the cores for its search; several have one each. */
static void work(run *r)
{
    const int workload = dji_batch_workload(r->batch);
    const int threads = workload < r->threads ? workload : r->threads;
    for (worker *w = r->workers + 1; w < r->workers + threads; w++) {
        PyThread_acquire_lock(w->busy, WAIT_LOCK);
        if (PyThread_start_new_thread(help, w) == (unsigned long)-1)
            PyThread_release_lock(w->busy);
    }
    r->python = PyEval_SaveThread();
    dj_solver_set(r->workers[0].solver, DJ_OPTION_THREADS, threads > 1 ? 1 : r->threads);
    dji_batch_work(r->batch, r->workers[0].solver, &r->budget);
    for (const worker *w = r->workers + 1; w < r->workers + threads; w++) {
        while (PyThread_acquire_lock_timed(w->busy, TICK, false) != PY_LOCK_ACQUIRED)
            tick(r, 0, 0);
        PyThread_release_lock(w->busy);
    }
    PyEval_RestoreThread(r->python);
}

/* The next task that waits for a player, from `*index` on. One that plays a game at a time gets
 * nothing beyond the oldest game that it has yet to finish. */
static dji_task *next_task(const run *r, int player, int *index)
{
    for (dji_task *task; (task = dji_batch_task(r->batch, (*index)++));) {
        if (task->state == DJI_TASK_WAITING && task->player == player)
            return task;
        if (!r->seats[player].takes_all && task->state < DJI_TASK_PLAYED &&
            (task->players[0] == player || task->players[1] == player))
            break;
    }
    return NULL;
}

static bool forfeit(run *r, dji_task *task, const char *reason)
{
    dji_task_forfeit(task, reason);
    const bool is_first = !r->seats[task->player].has_forfeited;
    r->seats[task->player].has_forfeited = true;
    return !is_first || PyErr_WarnFormat(PyExc_RuntimeWarning, USERS_FRAME, "%s forfeits in %s: %s",
                                         r->settings.players[task->player].text,
                                         dji_moves_text(task->board).text, task->forfeit.text) == 0;
}

static bool ask_program(run *r, dji_task *task)
{
    r->python = PyEval_SaveThread();
    const bot_answer answer =
        bot_move(&r->seats[task->player].program, task->board, task->seed, &r->budget);
    PyEval_RestoreThread(r->python);
    if (r->stopped)
        return false;
    if (answer.outcome == BOT_MOVED)
        return dji_task_answer(task, answer.column) == DJ_OK;
    if (answer.outcome == BOT_FORFEITED)
        return forfeit(r, task, answer.why.text);
    const char *const name = r->settings.players[task->player].text;
    return fail(DJ_BAD_ARGUMENT, "EngineError",
                dji_phrase_of("cannot run %s: %s", name, answer.why.text).text);
}

static bool play(run *r, dji_task *task, PyObject *answer)
{
    int column = 0;
    if (!answer || !PyArg_Parse(answer, "i", &column))
        return false;
    const dj_status status = dji_task_answer(task, column);
    return status == DJ_OK || forfeit(r, task,
                                      dji_phrase_of("it played column %d (from 0), and %s", column,
                                                    dj_status_message(status))
                                          .text);
}

static bool ask(run *r, int player)
{
    const seat *const its = &r->seats[player];
    int index = 0;
    dji_task *task = next_task(r, player, &index);
    if (!task || its->choose == Py_None)
        return !task || ask_program(r, task);
    PyObject *boards = PyList_New(0);
    for (; task && boards; task = its->takes_all ? next_task(r, player, &index) : NULL)
        boards = appended(boards, copy_for_python(task->board));
    const Py_ssize_t count = boards ? PyList_Size(boards) : 0;
    PyObject *const columns = boards ? PyObject_CallFunction(its->choose, "(N)", boards) : NULL;
    bool is_well = columns != NULL;
    index = 0;
    for (Py_ssize_t i = 0; is_well && i < count; i++)
        is_well = play(r, next_task(r, player, &index), PyList_GetItem(columns, i));
    Py_XDECREF(columns);
    return is_well;
}

static void play_out(run *r)
{
    for (dji_batch_need need = DJI_BATCH_WORK; need != DJI_BATCH_OVER && !r->stopped;) {
        r->python = PyEval_SaveThread();
        need = dji_batch_next(r->batch, r->workers[0].solver, &r->budget);
        PyEval_RestoreThread(r->python);
        if (need == DJI_BATCH_WORK)
            work(r);
        for (int i = 0; need == DJI_BATCH_MOVES && i < r->settings.player_count; i++)
            r->stopped = r->stopped || !ask(r, i);
    }
    dji_batch_stop(r->batch);
}

/* Ctrl-C ends a trial of players with a report, if there is anything to report. */
static PyObject *conclude(run *r)
{
    const bool is_interrupted = r->stopped;
    const int done = dji_trial_progress(r->trial).done;
    if (is_interrupted && (!PyErr_ExceptionMatches(PyExc_KeyboardInterrupt) || done == 0 ||
                           r->settings.kind == DJI_SAMPLE))
        return NULL;
    PyErr_Clear();
    r->stopped = false;
    dji_refusal why;
    r->python = PyEval_SaveThread();
    const bool concluded = dji_trial_conclude(r->trial, r->workers[0].solver, &r->budget, &why);
    PyEval_RestoreThread(r->python);
    if (r->stopped || !report(r, done))
        return NULL;
    if (!concluded)
        return fail(DJ_BAD_ARGUMENT, "PositionError", why.text);
    dji_text json = {0};
    dji_text text = {0};
    dji_trial_write_json(r->trial, &json);
    dji_trial_write_text(r->trial, &text);
    PyObject *const result =
        json.failed || text.failed || r->records.failed
            ? PyErr_NoMemory()
            : Py_BuildValue("ssssN", dji_string_of(&r->records), dji_string_of(&json),
                            dji_string_of(&text), dji_trial_caveat(r->trial).text,
                            PyBool_FromLong(is_interrupted));
    dji_text_free(&json);
    dji_text_free(&text);
    return result;
}

/* A converter for "O&", from a level's name, "random" or else None to who plays. */
static int to_who(PyObject *name, void *found)
{
    int who = DJI_WHO_BEGINNER;
    while (who < DJI_WHO_OUTSIDE &&
           (name == Py_None || PyUnicode_CompareWithASCIIString(name, dji_who_name(who)) != 0))
        who++;
    *(int *)found = who;
    return 1;
}

/* `players` is a tuple of (name, who, choose, takes_all, command, movetime, grace). */
static bool seat_players(run *r, PyObject *players)
{
    if (PyTuple_Size(players) > DJI_MAX_ENTRANTS)
        return PyErr_Format(PyExc_ValueError, "there can be at most %d players", DJI_MAX_ENTRANTS);
    r->settings.player_count = (int)PyTuple_Size(players);
    for (int i = 0; i < r->settings.player_count; i++) {
        dji_entrant *const entrant = &r->settings.players[i];
        seat *const its = &r->seats[i];
        bot *const program = &its->program;
        program->name.who = DJI_WHO_OUTSIDE;
        if (!PyArg_ParseTuple(PyTuple_GetItem(players, i), "sO&|Opsii", &entrant->text, to_who,
                              &entrant->who, &its->choose, &its->takes_all, &program->name.text,
                              &program->settings.movetime, &program->settings.grace))
            return false;
    }
    return true;
}

static bool begin(run *r, const shared_solver *shared, PyObject *positions, int room)
{
    dji_refusal why;
    r->trial = dji_trial_new(&r->settings, &why);
    if (!r->trial)
        return PyErr_Format(PyExc_ValueError, "%s", why.text);
    for (Py_ssize_t i = 0; i < PyTuple_Size(positions); i++) {
        const dj_board *board = NULL;
        if (!to_board(PyTuple_GetItem(positions, i), (void *)&board))
            return false;
        if (!dji_trial_give(r->trial, board, &why))
            return fail(DJ_BAD_ARGUMENT, "PositionError", why.text);
    }
    r->threads = (int)dj_solver_get(shared->model, DJ_OPTION_THREADS);
    for (worker *w = r->workers; w < r->workers + r->threads; w++) {
        *w = (worker){.run = r, .busy = PyThread_allocate_lock()};
        if (!w->busy || dj_solver_twin(shared->model, &w->solver) != DJ_OK)
            return PyErr_NoMemory();
        dj_solver_set(w->solver, DJ_OPTION_THREADS, 1);
    }
    r->budget = (dji_budget){.cancel = &r->stopped, .watcher = tick, .context = r};
    r->ticked = dji_clock();
    r->batch = dji_batch_new(r->trial, room, &r->records);
    return r->batch || PyErr_NoMemory();
}

static void end(run *r)
{
    r->python = PyEval_SaveThread();
    for (int i = 0; i < r->settings.player_count; i++)
        bot_stop(&r->seats[i].program);
    PyEval_RestoreThread(r->python);
    for (const worker *w = r->workers; w < r->workers + r->threads && w->busy; w++) {
        dj_solver_free(w->solver);
        PyThread_free_lock(w->busy);
    }
    dji_batch_free(r->batch);
    dji_trial_free(r->trial);
    dji_text_free(&r->records);
    PyMem_Free(r);
}

/* Gives the records, the report as JSON and as text, its caveat, and whether Ctrl-C cut it short.
 */
FUNCTION(run_trial)
{
    run *const r = PyMem_Calloc(1, sizeof *r);
    if (!r)
        return PyErr_NoMemory();
    dji_trial_settings *const s = &r->settings;
    shared_solver *shared = NULL;
    PyObject *players = NULL;
    PyObject *positions = NULL;
    int kind = 0;
    int room = 0;
    int has_plies = 0;
    int accuracy = 0;
    unsigned long long seed = 0;
    PyObject *result = NULL;
    if (PyArg_ParseTuple(args, "iO&(ii)O!O!iOKi(pii)iiO&(dd)p", &kind, to_solver, &shared,
                         &s->columns, &s->rows, &PyTuple_Type, &players, &PyTuple_Type, &positions,
                         &room, &r->report, &seed, &s->count, &has_plies, &s->plies.least,
                         &s->plies.most, &s->outcome, &s->worst, to_time_limit, &s->time_limit,
                         &s->test.elo0, &s->test.elo1, &accuracy)) {
        s->kind = (dji_trial_kind)kind;
        s->seed = seed;
        s->plies.are_given = has_plies;
        s->no_accuracy = !accuracy;
        if (seat_players(r, players) && begin(r, shared, positions, room)) {
            play_out(r);
            result = conclude(r);
        }
    }
    end(r);
    return result;
}

FUNCTION(random_move)
{
    const dj_board *board = NULL;
    unsigned long long seed = 0;
    if (!PyArg_ParseTuple(args, "O&K", to_board, &board, &seed))
        return NULL;
    if (dj_board_result(board) != DJ_PLAYING)
        return fail(DJ_GAME_OVER, "PositionError", NULL);
    return PyLong_FromLong(dji_random_move(board, seed));
}

FUNCTION(outcome_names)
{
    (void)args;
    PyObject *names = PyList_New(0);
    for (int outcome = DJI_ANY_OUTCOME; outcome <= DJI_BALANCED; outcome++)
        names = appended(names, Py_BuildValue("z", dji_outcome_choices[outcome]));
    return names;
}

PyMethodDef trial_functions[] = {ENTRY(run_trial), ENTRY(random_move), ENTRY(outcome_names), {0}};
