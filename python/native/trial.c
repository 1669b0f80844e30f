/* Runs a sample, a grade, a match or a tournament. The library's part is spread over threads, and
 * Python's players are asked on the calling one. */
#include "native.h"

#include "bot.h"

#include <core/json.h>
#include <core/wording.h>

enum { USERS_FRAME = 3 }; /* a warning is laid at the door of whoever called dropjump.match */

/* A player that the trial waits for. */
typedef struct {
    PyObject *choose; /* from a list of boards to their columns; or None, for `program` */
    int takes_all;    /* it is asked about every game at once, not one game after another */
    bot program;
    bool has_forfeited;
} seat;

typedef struct {
    dji_trial_settings settings;
    dji_trial *trial;
    dji_text records; /* the tasks that have been counted, as a JSON array */
    seat seats[DJI_MAX_ENTRANTS];
    crew crew;
    dji_budget budget;    /* for what the calling thread does alone */
    dji_task_state stage; /* of the tasks that are being worked on */
    bool is_interrupted;
} run;

static int tasks_at(const run *r, dji_task_state state)
{
    int count = 0;
    const dji_task *task = NULL;
    for (int i = 0; (task = dji_trial_task(r->trial, i)); i++)
        count += task->state == state;
    return count;
}

static void work_on_task(void *context, int index, dj_solver *solver, dji_budget *budget)
{
    run *const r = context;
    dji_task *const task = dji_trial_task(r->trial, index);
    if (task->state == r->stage && dji_trial_work(r->trial, task, solver, budget) == DJ_OK)
        r->crew.work.done += task->state == DJI_TASK_DONE && !task->is_discarded;
}

/* Returns whether any task had come that far. */
static bool work_on(run *r, dji_task_state stage)
{
    const int workload = tasks_at(r, stage);
    r->stage = stage;
    if (workload > 0)
        crew_run(&r->crew, work_on_task, r, dji_trial_progress(r->trial).in_hand, workload);
    return workload > 0;
}

/* The next task that waits for a player, from `*index` on. One that plays a game at a time gets
 * nothing beyond the oldest game that it has yet to finish. */
static dji_task *next_task(const run *r, int player, int *index)
{
    for (dji_task *task; (task = dji_trial_task(r->trial, (*index)++));) {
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
    release_gil(&r->crew.work);
    const bot_answer answer =
        bot_move(&r->seats[task->player].program, task->board, task->seed, &r->budget);
    if (retake_gil(&r->crew.work, DJ_OK) != DJ_OK)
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

static bool keep(void *context, const dji_task *task)
{
    run *const r = context;
    dji_json_object(&r->records, NULL);
    dji_task_write(r->trial, task, &r->records);
    dji_json_end_object(&r->records);
    return true;
}

/* Moves are asked for only once every task that can wait is waiting, so that a network gets them
 * all at once; and they are judged only once none is. */
static void play_out(run *r)
{
    unlocked *const work = &r->crew.work;
    dji_json_array(&r->records, NULL);
    while (!work->stopped && dji_trial_count(r->trial, DJI_TASK_DONE, keep, r)) {
        work->done = dji_trial_progress(r->trial).counted + tasks_at(r, DJI_TASK_DONE);
        release_gil(work);
        while (dji_trial_deal(r->trial, r->crew.hands[0].solver, &r->budget))
            continue;
        if (retake_gil(work, DJ_OK) != DJ_OK || !dji_trial_task(r->trial, 0))
            break;
        if (work_on(r, DJI_TASK_READY) ||
            (!tasks_at(r, DJI_TASK_WAITING) && work_on(r, DJI_TASK_PLAYED)))
            continue;
        for (int i = 0; i < r->settings.player_count && !work->stopped; i++)
            work->stopped = !ask(r, i);
    }
    dji_trial_count(r->trial, DJI_TASK_PLAYED, keep, r);
    dji_json_end_array(&r->records);
}

static PyObject *report_of(const run *r, bool as_json)
{
    dji_text report = {0};
    dji_trial_report(r->trial, as_json, &report);
    return str_of(&report);
}

/* Ctrl-C ends a trial of players with a report, if there is anything to report. Returns false if an
 * exception stands. */
static bool take_interrupt(run *r)
{
    unlocked *const work = &r->crew.work;
    if (work->stopped && PyErr_ExceptionMatches(PyExc_KeyboardInterrupt) && work->done > 0 &&
        r->settings.kind != DJI_SAMPLE) {
        PyErr_Clear();
        work->stopped = false;
        r->is_interrupted = true;
    }
    return !work->stopped;
}

/* Explaining a grade's errors may take long, so Ctrl-C may come then too. */
static PyObject *conclude(run *r)
{
    unlocked *const work = &r->crew.work;
    work->done = dji_trial_progress(r->trial).done;
    if (!take_interrupt(r))
        return NULL;
    dji_refusal note;
    release_gil(work);
    const bool concluded = dji_trial_conclude(r->trial, r->crew.hands[0].solver, &r->budget, &note);
    work->stopped = retake_gil(work, DJ_OK) != DJ_OK || !report_now(work);
    if (!take_interrupt(r))
        return NULL;
    if (!concluded)
        return fail(DJ_BAD_ARGUMENT, "PositionError", note.text);
    return Py_BuildValue("NNNsN", str_of(&r->records), report_of(r, true), report_of(r, false),
                         note.text, PyBool_FromLong(r->is_interrupted));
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
        if (!PyArg_ParseTuple(PyTuple_GetItem(players, i), "si|Opsii", &entrant->text,
                              &entrant->who, &its->choose, &its->takes_all, &program->name.text,
                              &program->settings.movetime, &program->settings.grace))
            return false;
    }
    return true;
}

static bool begin(run *r, const dj_solver *solver, PyObject *positions)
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
    r->crew.work.goal = dji_trial_progress(r->trial).goal;
    r->budget = (dji_budget){.watcher = watch_signals, .context = &r->crew.work};
    return crew_hire(&r->crew, solver);
}

static void end(run *r)
{
    release_gil(&r->crew.work);
    for (int i = 0; i < r->settings.player_count; i++)
        bot_stop(&r->seats[i].program);
    retake_gil(&r->crew.work, DJ_OK);
    crew_dismiss(&r->crew);
    dji_trial_free(r->trial);
    dji_text_free(&r->records);
    PyMem_Free(r);
}

/* Gives the records, the report as JSON and as text, its note, and whether Ctrl-C cut it short. */
FUNCTION(run_trial)
{
    run *const r = PyMem_Calloc(1, sizeof *r);
    if (!r)
        return PyErr_NoMemory();
    dji_trial_settings *const s = &r->settings;
    const dj_solver *solver = NULL;
    PyObject *players = NULL;
    PyObject *positions = NULL;
    int has_plies = 0;
    int accuracy = 0;
    unsigned long long seed = 0;
    PyObject *result = NULL;
    if (PyArg_ParseTuple(args, "iO&(ii)O!O!iOKi(pii)iiO&(dd)p", &s->kind, to_solver, &solver,
                         &s->columns, &s->rows, &PyTuple_Type, &players, &PyTuple_Type, &positions,
                         &s->room, &r->crew.work.report, &seed, &s->count, &has_plies,
                         &s->plies.least, &s->plies.most, &s->outcome, &s->worst, to_time_limit,
                         &s->time_limit, &s->test.elo0, &s->test.elo1, &accuracy)) {
        s->seed = seed;
        s->plies.are_given = has_plies;
        s->no_accuracy = !accuracy;
        if (seat_players(r, players) && begin(r, solver, positions)) {
            play_out(r);
            result = conclude(r);
        }
    }
    end(r);
    return result;
}

PyMethodDef trial_functions[] = {ENTRY(run_trial), {0}};
