/* Workers take a trial's tasks in turn, each with its own solver and its own copies of the
 * bots. Whichever finishes the oldest task counts all that are ready. */
#include "runner.h"

#include "background.h"
#include "interrupt.h"
#include "progress.h"
#include "solver_pool.h"

#include <core/echo.h>
#include <core/platform.h>
#include <core/wording.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    TASKS_PER_WORKER = 32, /* so that one slow task does not leave the other workers idle */
    LOOK_MICROSECONDS = 50000,
    GRACE_MS = 3000,
    FORFEITS_LISTED = 10
};

typedef struct runner {
    const trial_options *options;
    dji_trial *trial;
    match_log log;
    solver_pool pool;
    atomic_bool stopping;
    atomic_bool failed;

    pthread_mutex_t lock; /* guards the trial, the log and all that follows */
    pthread_cond_t has_room;
    int played; /* tasks that were not recalled from the log */
    int forfeits;
} runner;

typedef struct worker {
    runner *shared;
    pthread_t thread;
    dj_solver *solver;
    dji_budget budget;
    int64_t looked; /* when it last looked around, by dji_clock */
    bot bots[2];
} worker;

/* Pre: the caller has the lock. */
static void show_progress(const runner *r)
{
    if (progress_is_due())
        progress_show("%s", dji_trial_progress_text(r->trial).text);
}

static bool watch(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    worker *const self = context;
    runner *const r = self->shared;
    if (dji_clock() - self->looked > LOOK_MICROSECONDS) {
        self->looked = dji_clock();
        if (cli_reader_has_left())
            r->stopping = true;
        if (pthread_mutex_trylock(&r->lock) == 0) {
            show_progress(r);
            pthread_mutex_unlock(&r->lock);
        }
    }
    return !interrupt_is_requested();
}

/* Only the first is reported, and none that comes of being stopped. */
static bool fail_to_run(runner *r, const bot *player, const dji_refusal *why)
{
    if (!atomic_exchange(&r->stopping, true) && !interrupt_is_requested())
        r->failed = cli_error("cannot run %s: %s", dji_echo(player->name.text).text, why->text);
    return false;
}

static bool finish(worker *self, dji_task *task)
{
    while (task->state != DJI_TASK_DONE) {
        if (task->state != DJI_TASK_WAITING) {
            if (dji_trial_work(self->shared->trial, task, self->solver, &self->budget) != DJ_OK)
                return false;
            continue;
        }
        bot *const player = &self->bots[task->player];
        const bot_answer answer = bot_move(player, task->board, task->seed, &self->budget);
        if (answer.outcome == BOT_FAILED)
            return fail_to_run(self->shared, player, &answer.why);
        if (answer.outcome == BOT_MOVED)
            dji_task_answer(task, answer.column);
        else
            dji_task_forfeit(task, answer.why.text);
    }
    return true;
}

static void note_forfeit(runner *r, const dji_task *task)
{
    const dji_trial_settings *const trial = &r->options->trial;
    const dji_phrase what = trial->kind == DJI_MATCH
                                ? dji_phrase_of("game %d", task->number + 1)
                                : dji_phrase_of("position %s", dji_moves_text(task->board).text);
    if (++r->forfeits <= FORFEITS_LISTED)
        cli_note("%s forfeits %s: %s", dji_echo(trial->players[task->player].text).text, what.text,
                 task->forfeit.text);
    else if (r->forfeits == FORFEITS_LISTED + 1)
        cli_note("further forfeits are counted, but not listed");
}

/* Prints or logs a task that has been counted. Returns whether to go on. */
static bool keep(void *context, const dji_task *task)
{
    runner *const r = context;
    if (task->number < r->log.count)
        return true;
    r->played++;
    if (r->options->trial.kind == DJI_SAMPLE) {
        progress_clear();
        printf("%s %d\n", dji_moves_text(task->board).text, task->ply.best_score.lower);
        return cli_flush();
    }
    if (task->forfeit.text[0])
        note_forfeit(r, task);
    return match_log_append(&r->log, task);
}

/* It works on a copy of each task, so that the others can count meanwhile.
 * Pre: the caller has the lock. */
static bool do_task(worker *self, dji_task *held)
{
    runner *const r = self->shared;
    dji_task task = *held;
    if (!match_log_recall(&r->log, &task))
        return false;
    pthread_mutex_unlock(&r->lock);
    const bool is_finished = finish(self, &task);
    pthread_mutex_lock(&r->lock);
    *held = task;
    return is_finished && !r->stopping && dji_trial_count(r->trial, DJI_TASK_DONE, keep, r);
}

static void *run_worker(void *context)
{
    worker *const self = context;
    runner *const r = self->shared;
    pthread_mutex_lock(&r->lock);
    while (!r->stopping) {
        dji_task *const task = dji_trial_deal(r->trial, self->solver, &self->budget);
        if (!task && dji_trial_task(r->trial, 0) && !r->stopping) {
            pthread_cond_wait(&r->has_room, &r->lock);
            continue;
        }
        if (!task || !do_task(self, task))
            r->stopping = true;
        show_progress(r);
        pthread_cond_broadcast(&r->has_room);
    }
    pthread_mutex_unlock(&r->lock);
    return NULL;
}

/* Before anything is played, each bot must shake hands, and each player be that of the log. But a
 * log that has the whole match can be reported on without its bots. */
static bool meet_players(runner *r, worker *self)
{
    for (int i = 0; i < r->options->trial.player_count; i++) {
        bot *const player = &self->bots[i];
        dji_refusal why;
        if (player->name.who == DJI_WHO_OUTSIDE && !bot_start(player, &self->budget, &why)) {
            if (r->log.count < dji_trial_progress(r->trial).goal)
                return fail_to_run(r, player, &why);
        } else if (!match_log_check_player(&r->log, i, player, self->solver, &self->budget)) {
            return false;
        }
    }
    if (r->log.count > 0 && r->log.count < dji_trial_progress(r->trial).goal)
        cli_note("resuming after the %d games in %s", r->log.count, r->options->log_path);
    return true;
}

static void run_team(runner *r, worker team[], int size)
{
    const trial_options *const options = r->options;
    for (int i = 0; i < size; i++) {
        team[i] =
            (worker){.shared = r,
                     .solver = r->pool.solvers[i],
                     .budget = {.cancel = &r->stopping, .watcher = watch, .context = &team[i]}};
        for (int player = 0; player < 2; player++)
            team[i].bots[player] = (bot){.name = options->trial.players[player],
                                         .settings = options->bots,
                                         .trace = options->trace ? cli_note : NULL};
    }
    int started = 0;
    if (meet_players(r, &team[0])) {
        while (started < size &&
               start_search_thread(&team[started].thread, run_worker, &team[started]))
            started++;
        if (started == 0)
            r->failed = cli_error("cannot start a thread: there is not enough memory");
    }
    for (int i = 0; i < started; i++)
        pthread_join(team[i].thread, NULL);
    progress_clear();
    for (int i = 0; i < size; i++)
        for (int player = 0; player < 2; player++)
            bot_stop(&team[i].bots[player]);
}

static int print_report(const runner *r)
{
    dji_text report = {0};
    dji_trial_report(r->trial, r->options->json, &report);
    const char *const text = dji_string_of(&report);
    if (text)
        printf("%s%s", text, r->options->json ? "\n" : "");
    dji_text_free(&report);
    return text ? CLI_DONE : cli_error("%s", dj_status_message(DJ_NO_MEMORY));
}

static int conclude(runner *r, worker *self)
{
    const trial_options *const options = r->options;
    const dji_progress progress = dji_trial_progress(r->trial);
    const bool is_match = options->trial.kind == DJI_MATCH;
    dji_refusal note;
    self->budget.cancel = NULL;
    if (r->failed || r->log.failed)
        return CLI_FAILED;
    if (!cli_flush())
        return CLI_DONE;
    if (!dji_trial_conclude(r->trial, self->solver, &self->budget, &note))
        return cli_error("%s", note.text);
    if (options->trial.kind == DJI_SAMPLE || (is_match && progress.done == 0))
        return CLI_DONE;
    if (note.text[0])
        cli_note("%s", note.text);
    if (is_match && r->played == 0)
        cli_note("no game was played: all %d are from %s", progress.done, options->log_path);
    if (interrupt_is_requested())
        cli_note("interrupted after %d %s", progress.done, is_match ? "games" : "positions");
    const int status = print_report(r);
    return options->input.failed || progress.unproven > 0 ? CLI_FAILED : status;
}

static int run(runner *r, int size)
{
    const trial_options *const options = r->options;
    worker *const team = calloc((size_t)size, sizeof(worker));
    int status = CLI_FAILED;
    if (!team) {
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    } else if (solver_pool_open(&r->pool, &options->shared, size, false) &&
               match_log_open(&r->log, options, r->trial)) {
        interrupt_catch(GRACE_MS, NULL);
        run_team(r, team, size);
        status = conclude(r, &team[0]);
        cli_flush();
        interrupt_release();
    }
    match_log_close(&r->log);
    solver_pool_close(&r->pool);
    free(team);
    return status;
}

/* A grade passes over what cannot be read; but without one of its openings it is another match. */
static int give_positions(dji_trial *trial, trial_options *options)
{
    position_input *const input = &options->input;
    const int status = open_input(input, &options->shared, (char *[]){NULL});
    if (status != CLI_CONTINUE)
        return status;
    int given = 0;
    for (dji_refusal why; next_position(input); given++)
        if (!dji_trial_give(trial, input->board, &why))
            return cli_error("%s: %s", input->path, why.text);
    if (input->failed && (given == 0 || options->trial.kind == DJI_MATCH))
        return CLI_FAILED;
    return given > 0 ? CLI_CONTINUE : cli_error("%s: there is no position in it", input->path);
}

int run_trial(trial_options *options)
{
    int status = check_size(&options->shared);
    if (status != CLI_CONTINUE)
        return status;
    const int workers =
        options->concurrency ? options->concurrency : solver_pool_threads(&options->shared);
    options->trial.room = workers * TASKS_PER_WORKER;
    options->trial.columns = options->shared.columns;
    options->trial.rows = options->shared.rows;
    options->trial.time_limit = options->shared.time_limit;
    dji_refusal why;
    runner r = {.options = options,
                .trial = dji_trial_new(&options->trial, &why),
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .has_room = PTHREAD_COND_INITIALIZER};
    if (!r.trial)
        return cli_usage_error("%s", why.text);
    if (options->input.path)
        status = give_positions(r.trial, options);
    close_input(&options->input);
    if (status == CLI_CONTINUE)
        status = run(&r, workers);
    dji_trial_free(r.trial);
    return status;
}
