/* What all kinds of trial do alike: they hold tasks, share them among threads, and count them. */
#include "kinds.h"

#include <core/player.h>
#include <core/wording.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* On any board, a position with this many empty cells is solved in a moment. */
enum { EMPTY_CELLS_SOLVED_QUICKLY = 30, FIGURES = 6, MOST_DECIMALS = 12 };

dji_trial *dji_trial_new(const dji_trial_settings *settings, dji_trial_host host, dji_refusal *why)
{
    static const trial_methods *const kinds[] = {&dji_sample_methods, &dji_grade_methods,
                                                 &dji_match_methods, &dji_match_methods};
    dji_trial *const trial = calloc(1, sizeof *trial);
    if (!trial) {
        dji_refuse(why, DJI_NO_MEMORY);
        return NULL;
    }
    trial->methods = kinds[settings->kind];
    trial->settings = *settings;
    trial->host = host;
    trial->end = &trial->oldest;
    pthread_mutex_init(&trial->lock, NULL);
    if (trial->methods->prepare(trial, why))
        return trial;
    dji_trial_free(trial);
    return NULL;
}

void dji_trial_free(dji_trial *trial)
{
    if (!trial)
        return;
    for (dji_task *task; (task = trial->oldest); free(task))
        trial->oldest = task->next;
    pthread_mutex_destroy(&trial->lock);
    free(trial->deck.spent);
    dji_text_free(&trial->positions);
    dji_text_free(&trial->report.text);
    dji_text_free(&trial->report.json);
    free(trial);
}

bool dji_trial_shuffle(dji_trial *trial, int empty_cells, uint64_t seed, dji_refusal *why)
{
    dji_plies *const plies = &trial->settings.plies;
    const dj_board *const board = &trial->settings.empty;
    const int cells = board->columns * board->rows;
    const int quick = cells - EMPTY_CELLS_SOLVED_QUICKLY;
    if (!plies->are_given)
        *plies = (dji_plies){true, quick < 0 || board_is_standard(board) ? 0 : quick, cells};
    if (plies->least < 0 || plies->least > plies->most)
        return dji_refuse(why, "the plies must be a rising range, such as 8 to 20");
    if (plies->most > cells - empty_cells)
        plies->most = cells - empty_cells;
    if (plies->least > plies->most)
        return dji_refuse(why, "the plies can start at no more than %d on this board", plies->most);
    trial->deck.dice = seed;
    for (int ply = plies->least; ply <= plies->most; ply++)
        trial->deck.plies[trial->deck.ply_count++] = ply;
    return true;
}

bool dji_trial_add_position(dji_trial *trial, const dj_board *board)
{
    const dji_phrase moves = dji_moves_text(board);
    dji_append(&trial->positions, moves.text, strlen(moves.text) + 1);
    trial->position_count += !trial->positions.failed;
    return !trial->positions.failed;
}

void dji_trial_take_position(dji_trial *trial, dj_board *board)
{
    assert(trial->position_count > 0);
    const char *const moves = trial->positions.bytes + trial->next_position;
    dj_board_set_moves(board, moves, NULL);
    trial->next_position = (trial->next_position + strlen(moves) + 1) % trial->positions.length;
}

bool dji_trial_give(dji_trial *trial, const dj_board *board, dji_refusal *why)
{
    assert(trial->dealt == 0 && trial->settings.kind != DJI_SAMPLE);
    trial->were_given = true;
    if (trial->settings.kind == DJI_GRADE)
        trial->progress.goal = trial->position_count + 1;
    else if (dj_board_result(board) != DJ_PLAYING)
        return dji_refuse(why, "%s is a finished game, so it cannot be an opening",
                          dji_moves_text(board).text);
    return dji_trial_add_position(trial, board) || dji_refuse(why, DJI_NO_MEMORY);
}

/* On the standard board a level's searches all end, so an endless budget takes the place of its
 * usual time limit, and a busy machine changes no move. */
int dji_trial_move(int who, const dj_board *board, uint64_t seed, dj_solver *solver,
                   dji_budget *budget)
{
    assert(who >= DJI_WHO_BEGINNER && who <= DJI_WHO_RANDOM);
    if (who == DJI_WHO_RANDOM)
        return dji_random_move(board, seed);
    dji_budget own = dji_budget_within(budget, 0, board_is_standard(board) ? INT64_MAX : 0);
    const dj_level level = (dj_level)(who - DJI_WHO_BEGINNER);
    int column = 0;
    return dji_choose_move(solver, board, level, seed, &own, &column, NULL) == DJ_OK ? column : -1;
}

void dji_trial_ask(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    const int who = trial->settings.players[task->player].who;
    task->state = DJI_TASK_WAITING;
    if (who != DJI_WHO_OUTSIDE)
        dji_trial_answer(trial, task,
                         dji_trial_move(who, &task->board, task->seed, solver, budget));
}

void dji_trial_answer(const dji_trial *trial, dji_task *task, int column)
{
    assert(task->state == DJI_TASK_WAITING);
    const dj_status status = dj_board_check(&task->board, column);
    if (status != DJ_OK && !task->forfeit.text[0])
        dji_refuse(&task->forfeit, "it played column %d (from 0), and %s", column,
                   dj_status_message(status));
    trial->methods->answer(trial, task, status == DJ_OK ? column : -1);
}

/* Counts the oldest tasks while they have come as far as `enough`. To count the games beyond an
 * unfinished one would favour whoever wins short games. */
static void count(dji_trial *trial, dji_task_state enough)
{
    while (!trial->has_ended && trial->oldest && trial->oldest->state >= enough) {
        dji_task *const task = trial->oldest;
        trial->oldest = task->next;
        trial->end = task->next ? trial->end : &trial->oldest;
        trial->in_hand -= !task->is_discarded;
        if (!task->is_discarded)
            trial->methods->count(trial, task);
        trial->counted += !task->is_discarded;
        if (!task->is_discarded && !trial->host.keep(trial->host.context, task))
            trial->has_ended = true;
        free(task);
    }
}

/* How many more tasks may be dealt now. */
static int vacancies(const dji_trial *trial)
{
    const int wanted = trial->progress.goal - trial->counted;
    const int most = wanted < trial->settings.room ? wanted : trial->settings.room;
    return trial->has_run_out ? 0 : most - trial->in_hand;
}

static dji_task *deal(dji_trial *trial, dj_solver *solver, dji_budget *budget)
{
    dji_task *const task = malloc(sizeof *task);
    if (task)
        *task = (dji_task){.board = trial->settings.empty, .number = trial->dealt};
    trial->deck.failed |= !task;
    if (!task || !trial->methods->deal(trial, task, solver, budget)) {
        trial->has_run_out = dji_budget_check(budget, (dj_bounds){0}) == DJ_OK;
        free(task);
        return NULL;
    }
    trial->dealt++;
    trial->in_hand++;
    *trial->end = task;
    trial->end = &task->next;
    return task;
}

static bool can_work_on(const dji_trial *trial, const dji_task *task)
{
    return task->state == DJI_TASK_READY || (task->state == DJI_TASK_PLAYED && trial->may_judge) ||
           (task->state == DJI_TASK_WAITING && trial->host.ask);
}

static dji_task *first_to_work_on(const dji_trial *trial, dji_task *task)
{
    while (task && !can_work_on(trial, task))
        task = task->next;
    return task;
}

/* A thread that finds nothing to do leaves. If there is then work for more than one, the others
 * leave too, so that all begin again together. */
static dji_task *take(dji_trial *trial, dj_solver *solver, dji_budget *budget)
{
    dji_task *const task = trial->untouched;
    if (task)
        trial->untouched = first_to_work_on(trial, task->next);
    else if (vacancies(trial) == 1 || (vacancies(trial) > 1 && !trial->is_short_handed))
        return deal(trial, solver, budget);
    return task;
}

/* It works on a copy of each task, so that others can count meanwhile, and a cancel spoils none. */
static void serve(void *context, int thread, dj_solver *solver, dji_budget *budget)
{
    dji_trial *const trial = context;
    pthread_mutex_lock(&trial->lock);
    for (dji_task *held; !trial->has_ended && (held = take(trial, solver, budget));) {
        dji_task task = *held;
        if (task.state == DJI_TASK_DONE) { /* a game that was played earlier */
            count(trial, DJI_TASK_DONE);
            continue;
        }
        pthread_mutex_unlock(&trial->lock);
        while (!trial->has_ended && can_work_on(trial, &task))
            if (task.state != DJI_TASK_WAITING)
                trial->methods->work(trial, &task, solver, budget);
            else if (!trial->host.ask(trial->host.context, thread, &task, budget))
                trial->has_ended = true;
        const bool is_spoilt = dji_budget_check(budget, (dj_bounds){0}) != DJ_OK;
        pthread_mutex_lock(&trial->lock);
        if (is_spoilt)
            break;
        task.next = held->next;
        *held = task;
        trial->in_hand -= task.is_discarded;
        count(trial, DJI_TASK_DONE);
    }
    trial->is_short_handed = true;
    pthread_mutex_unlock(&trial->lock);
}

/* Games are judged only once all those in hand are played. So the threads have many to share, and
 * a network is not kept waiting. */
dji_task *dji_trial_run(dji_trial *trial, dj_solver *solver, dji_budget *whole)
{
    dji_budget budget = dji_budget_within(whole, 0, 0);
    budget.cancel = &trial->has_ended;
    while (dji_budget_check(&budget, (dj_bounds){0}) == DJ_OK) {
        count(trial, DJI_TASK_DONE);
        int at[DJI_TASK_DONE + 1] = {0};
        for (const dji_task *task = trial->oldest; task; task = task->next)
            at[task->state]++;
        trial->may_judge =
            trial->settings.kind == DJI_GRADE || at[DJI_TASK_READY] + at[DJI_TASK_WAITING] == 0;
        const int work =
            vacancies(trial) + at[DJI_TASK_READY] + (trial->may_judge ? at[DJI_TASK_PLAYED] : 0);
        if (work == 0)
            return trial->has_ended ? NULL : trial->oldest;
        trial->untouched = first_to_work_on(trial, trial->oldest);
        trial->is_short_handed = false;
        const int threads = work < trial->settings.threads ? work : trial->settings.threads;
        dji_work_together(serve, trial, threads, solver, &budget);
    }
    return NULL;
}

dji_progress dji_trial_progress(const dji_trial *trial)
{
    return trial->progress;
}

dji_phrase dji_trial_progress_text(dji_trial *trial)
{
    if (pthread_mutex_trylock(&trial->lock) != 0)
        return (dji_phrase){""};
    const dji_phrase text =
        trial->settings.kind == DJI_MATCH
            ? dji_match_progress(trial)
            : dji_phrase_of("%d of %d positions", trial->progress.done, trial->progress.goal);
    pthread_mutex_unlock(&trial->lock);
    return text;
}

const dji_report *dji_trial_conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget)
{
    dji_report *const report = &trial->report;
    count(trial, DJI_TASK_PLAYED);
    trial->methods->report(trial, solver, budget);
    if (trial->deck.failed || trial->positions.failed || report->text.failed || report->json.failed)
        dji_refuse(&report->error, DJI_NO_MEMORY);
    return report;
}

dji_phrase dji_trial_name(const dji_trial *trial, int player)
{
    const char *const name = trial->settings.players[player].text;
    dji_phrase shown;
    dji_echo_into(shown.text, sizeof shown.text, name, strlen(name));
    return shown;
}

void dji_json_statistic(dji_text *out, const char *name, double value)
{
    const double decimals = isnormal(value) ? FIGURES - 1 - floor(log10(fabs(value))) : 1;
    dji_json_real(out, name, value, (int)fmax(1, fmin(decimals, MOST_DECIMALS)));
}
