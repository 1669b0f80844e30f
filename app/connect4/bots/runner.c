/* Runs a trial at the command line. Each of its threads has its own copies of the bots. */
#include "runner.h"

#include "interrupt.h"

#include <core/wording.h>

#include <stdio.h>

enum {
    TASKS_PER_THREAD = 32, /* so that one slow task does not leave the other threads idle */
    FORFEITS_LISTED = 10
};

typedef struct runner {
    const trial_options *options;
    dji_trial *trial;
    match_log log;
    bot bots[DJ_MAX_THREADS][2];
    atomic_bool failed;
    int played; /* tasks that were not recalled from the log */
    int forfeits;
} runner;

static bool watch(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    const runner *const r = context;
    const dji_phrase text =
        progress_is_due() ? dji_trial_progress_text(r->trial) : (dji_phrase){""};
    if (text.text[0])
        progress_show("%s", text.text);
    return !interrupt_is_requested() && !cli_reader_has_left();
}

/* Only the first failure is reported, and none that comes of being stopped. */
static bool fail(runner *r, const char *subject, const dji_refusal *why, const dji_budget *budget)
{
    const bool is_stopped = budget && dji_budget_check(budget, (dj_bounds){0}) != DJ_OK;
    if (!is_stopped && !atomic_exchange(&r->failed, true))
        cli_error("%s: %s", subject, why->text);
    return false;
}

static dji_phrase cannot_run(const bot *player)
{
    return dji_phrase_of("cannot run %s", dji_echo(player->name.text).text);
}

static bool ask(void *context, int thread, dji_task *task, dji_budget *budget)
{
    runner *const r = context;
    bot *const player = &r->bots[thread][task->player];
    const int column = bot_move(player, &task->board, task->seed, budget, &task->forfeit);
    if (interrupt_is_requested()) /* the same signal may have ended the bot, which is no forfeit */
        return false;
    if (column == BOT_FAILED)
        return fail(r, cannot_run(player).text, &task->forfeit, budget);
    dji_trial_answer(r->trial, task, column);
    return true;
}

static void note_forfeit(runner *r, const dji_task *task)
{
    const dji_trial_settings *const trial = &r->options->trial;
    const dji_phrase what = trial->kind == DJI_MATCH
                                ? dji_phrase_of("game %d", task->number + 1)
                                : dji_phrase_of("position %s", dji_moves_text(&task->board).text);
    if (++r->forfeits <= FORFEITS_LISTED)
        cli_note("%s forfeits %s: %s", dji_echo(trial->players[task->player].text).text, what.text,
                 task->forfeit.text);
    else if (r->forfeits == FORFEITS_LISTED + 1)
        cli_note("further forfeits are counted, but not listed");
}

/* Prints or logs a task that has been counted. */
static bool keep(void *context, const dji_task *task)
{
    runner *const r = context;
    if (task->number < r->log.count)
        return true;
    r->played++;
    if (r->options->trial.kind == DJI_SAMPLE) {
        flockfile(stderr); /* or the progress could be drawn again before the line is out */
        progress_clear();
        printf("%s %d\n", dji_moves_text(&task->board).text, task->ply.best_score.lower);
        const bool is_written = cli_flush();
        funlockfile(stderr);
        return is_written;
    }
    if (task->forfeit.text[0])
        note_forfeit(r, task);
    dji_refusal why;
    const char *const path = r->options->log_path;
    return !path || match_log_append(&r->log, task, &why) || fail(r, path, &why, NULL);
}

/* Before anything is played, each bot must shake hands, and each player be that of the log. But a
 * log that has the whole match can be reported on without its bots. */
static bool meet_players(runner *r, dj_solver *solver, dji_budget *budget)
{
    const bool has_more = r->log.count < dji_trial_progress(r->trial).goal;
    for (int i = 0; i < r->options->trial.player_count; i++) {
        bot *const player = &r->bots[0][i];
        dji_refusal why;
        const bool is_there =
            player->name.who != DJI_WHO_OUTSIDE || bot_start(player, budget, &why);
        if (!is_there && has_more)
            return fail(r, cannot_run(player).text, &why, budget);
        if (is_there && r->log.count > 0 &&
            !is_same_player(&r->log, i, player, solver, budget, &why))
            return fail(r, r->options->log_path, &why, budget);
    }
    if (r->log.count > 0 && has_more)
        cli_note("resuming after the %d games in %s", r->log.count, r->options->log_path);
    return true;
}

static int conclude(runner *r, dj_solver *solver, dji_budget *budget)
{
    const trial_options *const options = r->options;
    const bool is_match = options->trial.kind == DJI_MATCH;
    if (r->failed || !cli_flush())
        return r->failed ? CLI_FAILED : CLI_DONE;
    const dji_report *const report = dji_trial_conclude(r->trial, solver, budget);
    const dji_progress progress = dji_trial_progress(r->trial);
    progress_clear();
    if (report->error.text[0])
        return cli_error("%s", report->error.text);
    if (options->trial.kind == DJI_SAMPLE || (is_match && progress.done == 0))
        return CLI_DONE;
    if (report->note.text[0])
        cli_note("%s", report->note.text);
    if (is_match && r->played == 0)
        cli_note("no game was played: all %d are from %s", progress.done, options->log_path);
    if (interrupt_is_requested())
        cli_note("interrupted after %d %s", progress.done, is_match ? "games" : "positions");
    printf(options->json ? "%s\n" : "%s", options->json ? report->json.bytes : report->text.bytes);
    return options->input.failed || progress.unproven > 0 ? CLI_FAILED : CLI_DONE;
}

static int run(runner *r, dj_solver *solver)
{
    const trial_options *const options = r->options;
    if (options->log_path)
        match_log_open(&r->log, options, r->trial);
    for (int i = 0; i < 2 * options->trial.threads; i++)
        r->bots[i / 2][i % 2] = (bot){options->trial.players[i % 2], options->bots, NULL};
    dji_budget budget = {.watcher = watch, .context = r};
    interrupt_catch(PLAYERS_GRACE_MS, NULL);
    if (meet_players(r, solver, &budget))
        dji_trial_run(r->trial, solver, &budget);
    for (int i = 0; i < 2 * options->trial.threads; i++)
        bot_stop(&r->bots[i / 2][i % 2]);
    const int status = conclude(r, solver, &budget);
    cli_flush();
    interrupt_release();
    return status;
}

/* A grade passes over what cannot be read; but without one of its openings it is another match. */
static bool give_positions(dji_trial *trial, trial_options *options)
{
    position_input *const input = &options->input;
    open_input(input, &options->shared, (char *[]){NULL});
    int given = 0;
    dji_refusal why;
    for (position_entry entry; next_entry(input, &entry); given += entry.is_read)
        if (!entry.is_read)
            input->failed = blame_entry(input, &entry);
        else if (!dji_trial_give(trial, input->board, &why))
            cli_fatal("%s: %s", input->path, why.text);
    if (given == 0 && !input->failed)
        cli_fatal("%s: there is no position in it", input->path);
    close_input(input);
    return !input->failed || (given > 0 && options->trial.kind != DJI_MATCH);
}

int run_trial(trial_options *options)
{
    runner r = {.options = options};
    dji_trial_settings *const settings = &options->trial;
    settings->empty = empty_board_of(&options->shared);
    settings->time_limit = options->shared.time_limit;
    settings->threads = settings->threads ? settings->threads : search_threads(&options->shared);
    settings->room = settings->threads * TASKS_PER_THREAD;
    options->bots.trace = options->trace ? cli_note : NULL;
    dji_refusal why;
    r.trial = dji_trial_new(settings, (dji_trial_host){ask, keep, &r}, &why);
    if (!r.trial)
        cli_usage_error("%s", why.text);
    dj_solver *const solver = !options->input.path || give_positions(r.trial, options)
                                  ? open_solver(&options->shared, 1, 1)
                                  : NULL;
    const int status = solver ? run(&r, solver) : CLI_FAILED;
    dj_solver_free(solver);
    match_log_close(&r.log);
    dji_trial_free(r.trial);
    return status;
}
