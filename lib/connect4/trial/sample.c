/* A sample: solves what a deck deals, and keeps the positions whose outcome is still wanted. */
#include "kinds.h"

#include <core/json.h>
#include <core/search.h>
#include <core/wording.h>

enum { OUTCOMES = 3 };

const char *const dji_outcome_choices[] = {NULL, "win", "draw", "loss", "balanced"};

typedef struct sample {
    dji_trial trial;
    atomic_int wanted[DJI_ONLY_LOSSES + 1]; /* how many more of each outcome; they only fall */
} sample;

static int outcome_of(dj_bounds score)
{
    if (score.lower > 0)
        return DJI_ONLY_WINS;
    return score.upper < 0 ? DJI_ONLY_LOSSES : DJI_ONLY_DRAWS;
}

static int share_of(const dji_trial_settings *settings, int outcome)
{
    const int count = settings->count;
    if (outcome == DJI_ONLY_LOSSES &&
        settings->plies.least == settings->columns * settings->rows - 1)
        return 0; /* whoever fills the last cell cannot lose */
    if (settings->outcome == DJI_BALANCED)
        return count / OUTCOMES + (outcome - DJI_ONLY_WINS < count % OUTCOMES);
    return settings->outcome == DJI_ANY_OUTCOME || settings->outcome == outcome ? count : 0;
}

static bool prepare(dji_trial *trial, dji_refusal *why)
{
    if (!dji_trial_shuffle(trial, 1, trial->settings.seed, why))
        return false;
    trial->progress.goal = trial->settings.count;
    for (int outcome = DJI_ONLY_WINS; outcome <= DJI_ONLY_LOSSES; outcome++)
        ((sample *)trial)->wanted[outcome] = share_of(&trial->settings, outcome);
    return true;
}

static bool wants_more(const dji_trial *trial)
{
    const atomic_int *const wanted = ((const sample *)trial)->wanted;
    return wanted[DJI_ONLY_WINS] || wanted[DJI_ONLY_DRAWS] || wanted[DJI_ONLY_LOSSES];
}

static bool deal(dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    return wants_more(trial) && dji_deck_deal(&trial->deck, task->board, solver, budget);
}

static void solve(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    dj_bounds *const score = &task->ply.best_score;
    if (trial->settings.outcome != DJI_ANY_OUTCOME) {
        dji_search_score(solver, task->board, DJ_WEAK, budget, score);
        task->is_discarded = !((const sample *)trial)->wanted[outcome_of(*score)];
    }
    if (!task->is_discarded)
        dji_search_score(solver, task->board, DJ_EXACT, budget, score);
    task->state = DJI_TASK_DONE;
}

static bool count(dji_trial *trial, dji_task *task)
{
    atomic_int *const wanted = &((sample *)trial)->wanted[outcome_of(task->ply.best_score)];
    task->is_discarded = *wanted == 0;
    *wanted -= !task->is_discarded;
    trial->progress.done += !task->is_discarded;
    return wants_more(trial);
}

static void write_task(const dji_trial *trial, const dji_task *task, dji_text *out)
{
    (void)trial;
    dji_json_string(out, "position", dji_moves_text(task->board).text);
    dji_json_int(out, "score", task->ply.best_score.lower);
}

static bool conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget, dji_refusal *why)
{
    (void)solver;
    const dji_trial_settings *const settings = &trial->settings;
    const bool ran_out = trial->deck.ply_count == 0 || !wants_more(trial);
    if (!ran_out || trial->progress.done == settings->count ||
        dji_budget_check(budget, (dj_bounds){0}) != DJ_OK)
        return true;
    return dji_refuse(
        why, "only %d of %d positions: no more exist of %d to %d moves%s", trial->progress.done,
        settings->count, settings->plies.least, settings->plies.most,
        settings->outcome == DJI_ANY_OUTCOME ? "" : " with the outcomes that are wanted");
}

const trial_methods dji_sample_methods = {.size = sizeof(sample),
                                          .prepare = prepare,
                                          .deal = deal,
                                          .step = solve,
                                          .count = count,
                                          .write_task = write_task,
                                          .conclude = conclude};
