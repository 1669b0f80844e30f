/* Runs a sample, a grade, a match or a tournament, and asks its players on the calling thread. */
#include "native.h"

#include "bot.h"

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
    unlocked work;
    bool is_interrupted;
} run;

/* The next task that waits for a player. One that plays a game at a time gets nothing beyond the
 * oldest game that it has yet to finish. */
static dji_task *waiting_from(const run *r, int player, dji_task *task)
{
    for (; task; task = task->next) {
        if (task->state == DJI_TASK_WAITING && task->player == player)
            return task;
        if (!r->seats[player].takes_all && task->state < DJI_TASK_PLAYED &&
            (task->players[0] == player || task->players[1] == player))
            break;
    }
    return NULL;
}

/* A player's first forfeit gets a warning. */
static bool answer(run *r, dji_task *task, int column)
{
    dji_trial_answer(r->trial, task, column);
    if (!task->forfeit.text[0] || r->seats[task->player].has_forfeited)
        return true;
    r->seats[task->player].has_forfeited = true;
    return PyErr_WarnFormat(PyExc_RuntimeWarning, USERS_FRAME, "%s forfeits in %s: %s",
                            r->settings.players[task->player].text,
                            dji_moves_text(&task->board).text, task->forfeit.text) == 0;
}

static bool ask_program(run *r, dji_task *task)
{
    const dji_budget budget = release_gil(&r->work);
    dji_refusal why;
    const int column =
        bot_move(&r->seats[task->player].program, &task->board, task->seed, &budget, &why);
    if (!retake_gil(&r->work))
        return false;
    const char *const name = r->settings.players[task->player].text;
    if (column == BOT_FAILED)
        return fail(DJ_BAD_ARGUMENT, "EngineError",
                    dji_phrase_of("cannot run %s: %s", name, why.text).text);
    task->forfeit = why;
    return answer(r, task, column);
}

static bool ask(run *r, int player, dji_task *oldest)
{
    const seat *const its = &r->seats[player];
    dji_task *task = waiting_from(r, player, oldest);
    if (!task || its->choose == Py_None)
        return !task || ask_program(r, task);
    PyObject *boards = PyList_New(0);
    for (dji_task *at = task; at; at = its->takes_all ? waiting_from(r, player, at->next) : NULL)
        boards = appended(boards, from_board(&at->board));
    PyObject *const columns = PyObject_CallFunction(its->choose, "(N)", boards);
    bool is_well = columns != NULL;
    for (Py_ssize_t i = 0; is_well && i < PyList_Size(columns); i++) {
        int column = 0;
        is_well = PyArg_Parse(PyList_GetItem(columns, i), "i", &column) && answer(r, task, column);
        task = waiting_from(r, player, task->next);
    }
    Py_XDECREF(columns);
    return is_well;
}

static bool keep(void *context, const dji_task *task)
{
    run *const r = context;
    dji_json_object(&r->records, NULL);
    if (r->settings.kind >= DJI_MATCH)
        dji_write_game(r->trial, task, &r->records);
    else
        dji_write_position(task, &r->records);
    dji_json_end_object(&r->records);
    r->work.done++;
    return true;
}

/* Moves are asked for only once nothing else can be done, so that a network gets all at once. */
static void play_out(run *r, dj_solver *solver)
{
    while (!r->work.stopped) {
        dji_budget budget = release_gil(&r->work);
        dji_task *const oldest = dji_trial_run(r->trial, solver, &budget);
        if (!retake_gil(&r->work) || !oldest)
            return;
        for (int i = 0; i < r->settings.player_count && !r->work.stopped; i++)
            r->work.stopped = !ask(r, i, oldest);
    }
}

/* Ctrl-C ends a trial of players, but not its report. Returns false if an exception stands. */
static bool take_interrupt(run *r)
{
    if (r->work.stopped && PyErr_ExceptionMatches(PyExc_KeyboardInterrupt)) {
        PyErr_Clear();
        r->work.stopped = false;
        r->is_interrupted = true;
    }
    return !r->work.stopped;
}

/* Explaining a grade's errors may take long, so Ctrl-C may come then too. */
static PyObject *conclude(run *r, dj_solver *solver)
{
    if (!take_interrupt(r))
        return NULL;
    dji_budget budget = release_gil(&r->work);
    const dji_report *const report = dji_trial_conclude(r->trial, solver, &budget);
    if (!(retake_gil(&r->work) && report_now(&r->work)) && !take_interrupt(r))
        return NULL;
    if (r->is_interrupted &&
        (r->settings.kind == DJI_SAMPLE || !dji_trial_progress(r->trial).done)) {
        PyErr_SetNone(PyExc_KeyboardInterrupt); /* there is nothing to keep */
        return NULL;
    }
    if (report->error.text[0])
        return fail(DJ_BAD_ARGUMENT, "PositionError", report->error.text);
    dji_json_end_array(&r->records);
    return Py_BuildValue("NsssN", str_or_error(&r->records, DJ_OK), dji_string_of(&report->json),
                         dji_string_of(&report->text), report->note.text,
                         PyBool_FromLong(r->is_interrupted));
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
        if (!PyArg_ParseTuple(PyTuple_GetItem(players, i), "si|Opsii", &entrant->text,
                              &entrant->who, &its->choose, &its->takes_all, &program->name.text,
                              &program->settings.movetime, &program->settings.grace))
            return false;
    }
    return true;
}

static bool begin(run *r, PyObject *positions)
{
    dji_refusal why;
    r->trial = dji_trial_new(&r->settings, (dji_trial_host){NULL, keep, r}, &why);
    if (!r->trial)
        return PyErr_Format(PyExc_ValueError, "%s", why.text);
    for (Py_ssize_t i = 0; i < PyTuple_Size(positions); i++) {
        dj_board board;
        if (!to_board(PyTuple_GetItem(positions, i), &board))
            return false;
        if (!dji_trial_give(r->trial, &board, &why))
            return fail(DJ_BAD_ARGUMENT, "PositionError", why.text);
    }
    r->work.goal = dji_trial_progress(r->trial).goal;
    dji_json_array(&r->records, NULL);
    return true;
}

/* Gives the records, the report as JSON and as text, its note, and whether Ctrl-C cut it short. */
FUNCTION(run_trial)
{
    run r = {0};
    dji_trial_settings *const s = &r.settings;
    PyObject *capsule = NULL;
    PyObject *players = NULL;
    PyObject *positions = NULL;
    unsigned long long seed = 0;
    if (!PyArg_ParseTuple(args, "iOO&O!O!iOKi(pii)iiO&(dd)b", &s->kind, &capsule, to_board,
                          &s->empty, &PyTuple_Type, &players, &PyTuple_Type, &positions, &s->room,
                          &r.work.report, &seed, &s->count, &s->plies.are_given, &s->plies.least,
                          &s->plies.most, &s->outcome, &s->worst, to_time_limit, &s->time_limit,
                          &s->test.elo0, &s->test.elo1, &s->no_accuracy))
        return NULL;
    s->seed = seed;
    dj_solver *const solver = borrow_solver(capsule);
    if (!solver)
        return NULL;
    s->threads = (int)dj_solver_get(solver, DJ_OPTION_THREADS);
    PyObject *result = NULL;
    if (seat_players(&r, players) && begin(&r, positions)) {
        play_out(&r, solver);
        result = conclude(&r, solver);
    }
    release_gil(&r.work);
    for (int i = 0; i < s->player_count; i++)
        bot_stop(&r.seats[i].program);
    retake_gil(&r.work);
    return_solver(capsule, solver);
    dji_trial_free(r.trial);
    dji_text_free(&r.records);
    return result;
}

PyMethodDef trial_functions[] = {ENTRY(run_trial), {0}};
