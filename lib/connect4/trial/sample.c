/* A sample: solves what a deck deals, and keeps the positions whose outcome is still wanted. */
#include "kinds.h"

#include <core/search.h>

enum { OUTCOMES = DJI_BALANCED };

const char *const dji_outcome_choices[] = {"win", "draw", "loss", "balanced"};

static int outcome_of(dj_bounds score)
{
    if (score.lower > 0)
        return DJI_ONLY_WINS;
    return score.upper < 0 ? DJI_ONLY_LOSSES : DJI_ONLY_DRAWS;
}

static bool prepare(dji_trial *trial, dji_refusal *why)
{
    const dji_trial_settings *const settings = &trial->settings;
    const int count = trial->progress.goal = settings->count;
    for (int i = 0; i < OUTCOMES; i++)
        if (settings->outcome == DJI_BALANCED)
            trial->wanted[i] = count / OUTCOMES + (i < count % OUTCOMES);
        else if (settings->outcome == DJI_ANY_OUTCOME || (int)settings->outcome == i)
            trial->wanted[i] = count;
    if (settings->plies.least == settings->empty.columns * settings->empty.rows - 1)
        trial->wanted[DJI_ONLY_LOSSES] = 0; /* whoever fills the last cell cannot lose */
    return dji_trial_shuffle(trial, 1, settings->seed, why);
}

static bool deal(dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    const atomic_int *const wanted = trial->wanted;
    return (wanted[DJI_ONLY_WINS] || wanted[DJI_ONLY_DRAWS] || wanted[DJI_ONLY_LOSSES]) &&
           dji_deck_deal(&trial->deck, &task->board, solver, budget);
}

static void solve(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    dj_bounds *const score = &task->ply.best_score;
    if (trial->settings.outcome != DJI_ANY_OUTCOME) {
        dji_search_score(solver, &task->board, DJ_WEAK, budget, score);
        task->is_discarded = !trial->wanted[outcome_of(*score)];
    }
    if (!task->is_discarded)
        dji_search_score(solver, &task->board, DJ_EXACT, budget, score);
    task->state = DJI_TASK_DONE;
}

static void count(dji_trial *trial, dji_task *task)
{
    atomic_int *const wanted = &trial->wanted[outcome_of(task->ply.best_score)];
    task->is_discarded = *wanted == 0;
    *wanted -= !task->is_discarded;
    trial->progress.done += !task->is_discarded;
}

static void report(dji_trial *trial, dj_solver *solver, dji_budget *budget)
{
    (void)solver, (void)budget;
    const dji_trial_settings *const settings = &trial->settings;
    if (falls_short(trial))
        dji_refuse(
            &trial->report.error, "only %d of %d positions: no more exist of %d to %d moves%s",
            trial->counted, settings->count, settings->plies.least, settings->plies.most,
            settings->outcome == DJI_ANY_OUTCOME ? "" : " with the outcomes that are wanted");
}

const trial_methods dji_sample_methods = {prepare, deal, solve, NULL, count, report};
