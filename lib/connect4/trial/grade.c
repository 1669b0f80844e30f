/* A grade: asks a player for its move in decisive positions, compares each with perfect play, and
 * reports the totals and the worst errors. */
#include "kinds.h"

#include <core/dice.h>
#include <core/player.h>
#include <core/reason.h>
#include <core/results.h>
#include <core/search.h>
#include <core/wording.h>

#include <math.h>
#include <string.h>

enum { USUAL_COUNT = 400, FEWEST_CELLS_FOR_A_CHOICE = 2, BAR_WIDTH = 25, CHART_ROWS = 11 };

static bool prepare(dji_trial *trial, dji_refusal *why)
{
    const dji_trial_settings *const settings = &trial->settings;
    if (settings->worst < 0 || settings->worst > DJI_MAX_WORST)
        return dji_refuse(why, "from 0 to %d errors can be listed", DJI_MAX_WORST);
    trial->progress.goal = settings->count ? settings->count : USUAL_COUNT;
    trial->dice = settings->seed;
    /* Not the deck of a sample with this seed, on which the player may have been trained. */
    return dji_trial_shuffle(trial, FEWEST_CELLS_FOR_A_CHOICE, ~settings->seed, why);
}

static bool deal(dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    task->seed = dji_roll(&trial->dice);
    if (!trial->were_given)
        return dji_deck_deal(&trial->deck, &task->board, solver, budget);
    dji_trial_take_position(trial, &task->board);
    return true;
}

/* Finds the columns that keep the outcome, and if those are not all, the best ones. */
static void solve(dji_task *task, dj_solver *solver, dji_budget *budget)
{
    dj_ply *const ply = &task->ply;
    uint32_t keeping = 0;
    dj_status status =
        dji_search_best_columns(solver, &task->board, DJ_WEAK, budget, &ply->best_score, &keeping);
    if (status == DJ_OK && keeping == dji_open_columns(&task->board))
        return;
    if (status == DJ_OK)
        status = dji_search_best_columns(solver, &task->board, DJ_EXACT, budget, &ply->best_score,
                                         &ply->best);
    task->is_unproven = status != DJ_OK;
    task->keeping = task->is_unproven ? 0 : keeping;
}

static void weigh_error(dji_task *task, dj_solver *solver, dji_budget *budget)
{
    dj_ply *const ply = &task->ply;
    const dj_board after = board_with(&task->board, ply->column);
    dj_bounds reply = {0};
    if (dji_search_score(solver, &after, DJ_EXACT, budget, &reply) != DJ_OK)
        return;
    ply->score = (dj_bounds){-reply.upper, -reply.lower};
    ply->verdict = ply->best_score.lower > 0 && reply.lower > 0 ? DJ_BLUNDER : DJ_MISTAKE;
}

static void work(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *whole)
{
    dji_budget budget = dji_budget_within(whole, trial->settings.time_limit, 0);
    const bool is_new = task->state == DJI_TASK_READY;
    if (dj_board_result(&task->board) == DJ_PLAYING)
        (is_new ? solve : weigh_error)(task, solver, &budget);
    task->state = DJI_TASK_DONE;
    task->is_discarded = !task->keeping && !trial->were_given;
    if (is_new && task->keeping)
        dji_trial_ask(trial, task, solver, whole);
}

static bool plays_one_of(const dji_task *task, uint32_t columns)
{
    return task->ply.column >= 0 && (columns >> task->ply.column & 1);
}

static void answer(const dji_trial *trial, dji_task *task, int column)
{
    task->ply.column = column;
    const bool is_error = plays_one_of(task, ~task->keeping);
    task->state = is_error && trial->settings.worst > 0 ? DJI_TASK_PLAYED : DJI_TASK_DONE;
}

/* Blunders come first, and then what would have been easiest to see. */
static bool is_worse(const slip *a, const slip *b)
{
    return a->ply.verdict != b->ply.verdict ? a->ply.verdict == DJ_BLUNDER
                                            : a->horizon < b->horizon;
}

static void rank_error(dji_trial *trial, const dj_board *board, dj_ply ply)
{
    const int missed = dj_score_last_move(board, ply.best_score.lower);
    const int allowed = dj_score_last_move(board, ply.score.lower);
    const slip error = {*board, ply, (missed < allowed ? missed : allowed) - board->move_count};
    int place = trial->slip_count;
    for (; place > 0 && is_worse(&error, &trial->slips[place - 1]); place--)
        trial->slips[place] = trial->slips[place - 1];
    trial->slips[place] = error;
    trial->slip_count += trial->slip_count < trial->settings.worst;
}

static void count(dji_trial *trial, dji_task *task)
{
    trial->progress.done++;
    trial->progress.unproven += task->is_unproven;
    trial->forfeits += task->forfeit.text[0] != '\0';
    if (!task->keeping)
        return;
    if (task->ply.verdict != DJ_UNPROVEN)
        rank_error(trial, &task->board, task->ply);
    const double legal = __builtin_popcount(dji_open_columns(&task->board));
    marks *const got = &trial->by_ply[task->board.move_count];
    got->decisive++;
    got->kept += plays_one_of(task, task->keeping);
    got->best += plays_one_of(task, task->ply.best);
    got->random_kept += __builtin_popcount(task->keeping) / legal;
    got->random_best += __builtin_popcount(task->ply.best) / legal;
}

void dji_write_position(const dji_task *task, dji_text *out)
{
    dji_json_string(out, "position", dji_moves_text(&task->board).text);
    dji_json_int(out, "ply", task->board.move_count);
    dji_json_bool(out, "decisive", task->keeping != 0);
    if (!task->keeping)
        return;
    if (task->ply.column >= 0)
        dji_json_int(out, "column", task->ply.column + 1);
    else
        dji_json_null(out, "column");
    dji_json_bool(out, "kept", plays_one_of(task, task->keeping));
    dji_json_bool(out, "best", plays_one_of(task, task->ply.best));
}

/* --- The report, as text and as JSON. --- */

static marks sum_of(const dji_trial *trial, int first_ply, int last_ply)
{
    marks sum = {0};
    for (const marks *more = &trial->by_ply[first_ply]; more <= &trial->by_ply[last_ply]; more++) {
        sum.decisive += more->decisive;
        sum.kept += more->kept;
        sum.best += more->best;
        sum.random_kept += more->random_kept;
        sum.random_best += more->random_best;
    }
    return sum;
}

static void print_share(dji_text *out, const char *label, int got, double at_random, int decisive)
{
    const estimate share = dji_estimate_share(got, decisive);
    dji_print(out, "%s %5.1f%% (95%% interval: %.1f%% to %.1f%%); at random %.1f%%\n", label,
              100 * share.value, 100 * share.low, 100 * share.high, 100 * at_random / decisive);
}

static void print_chart(dji_text *out, const dji_trial *trial, int cells)
{
    const int plies = (cells + CHART_ROWS - 1) / CHART_ROWS;
    dji_print(out, "\n Plies   Positions  %-*s Kept  Interval  Best\n", BAR_WIDTH,
              "Kept (| is at random)");
    for (int first = 0; first < cells; first += plies) {
        const int last = (first + plies < cells ? first + plies : cells) - 1;
        const marks row = sum_of(trial, first, last);
        if (row.decisive == 0)
            continue;
        const estimate kept = dji_estimate_share(row.kept, row.decisive);
        char bar[BAR_WIDTH + 1] = "";
        memset(bar, '.', BAR_WIDTH);
        memset(bar, '#', (size_t)lround(kept.value * BAR_WIDTH));
        bar[(int)(row.random_kept / row.decisive * BAR_WIDTH)] = '|';
        dji_print(out, "%3d-%-3d  %9d  %s %3.0f%%  %3.0f-%3.0f%%  %3.0f%%\n", first, last,
                  row.decisive, bar, 100 * kept.value, 100 * kept.low, 100 * kept.high,
                  100.0 * row.best / row.decisive);
    }
}

static void print_marks(dji_text *out, const dji_trial *trial, marks all)
{
    dji_print(out, "%s in %d decisive position%s", dji_trial_name(trial, 0).text, all.decisive,
              dji_plural(all.decisive));
    dji_print(out, trial->counted > all.decisive ? ", of %d\n" : "\n", trial->counted);
    if (trial->progress.unproven > 0)
        dji_print(out, "Not solved in time, and left out: %d\n", trial->progress.unproven);
    if (trial->forfeits > 0)
        dji_print(out, "Forfeited, and counted as wrong: %d\n", trial->forfeits);
    if (all.decisive == 0)
        return;
    print_share(out, "Kept the outcome:", all.kept, all.random_kept, all.decisive);
    print_share(out, "Found a best move:", all.best, all.random_best, all.decisive);
    print_chart(out, trial, trial->settings.empty.columns * trial->settings.empty.rows);
}

static void write_interval(dji_text *out, const char *name, int got, int decisive)
{
    if (decisive == 0) {
        dji_json_null(out, name);
        return;
    }
    const estimate share = dji_estimate_share(got, decisive);
    dji_json_array(out, name);
    dji_json_statistic(out, NULL, share.low);
    dji_json_statistic(out, NULL, share.high);
    dji_json_end_array(out);
}

static void write_marks(dji_text *out, marks got)
{
    dji_json_int(out, "decisive", got.decisive);
    dji_json_int(out, "kept", got.kept);
    dji_json_int(out, "best", got.best);
    write_interval(out, "kept_interval", got.kept, got.decisive);
    write_interval(out, "best_interval", got.best, got.decisive);
    dji_json_statistic(out, "random_kept", got.random_kept);
    dji_json_statistic(out, "random_best", got.random_best);
}

/* The coach explains a move of a review, so this makes a review of that move alone. Gives "" if
 * the budget is cancelled. */
static dji_phrase explain(const slip *error, dj_solver *solver, dji_budget *budget)
{
    const dj_board game = board_with(&error->board, error->ply.column);
    const int index = error->board.move_count;
    dji_review review = {.game = &game};
    review.plies[index] = error->ply;
    review.turns[index] = (dji_turn){DJI_STAKES_LOST, error->horizon == 1 ? DJI_MISSED_WIN : 0};
    dji_mistake mistake;
    const dj_status status = dji_explain_mistake(solver, &review, index, budget, &mistake);
    return status == DJ_OK ? mistake.played.text : (dji_phrase){""};
}

static void report_error(dji_report *to, int rank, const slip *error, dji_phrase why)
{
    const dji_phrase position = dji_moves_text(&error->board);
    const char *const verdict = dji_verdict_name(error->ply.verdict);
    dji_print(&to->text, "%s%d. In %s, column %d was a %s.\n   %s\n",
              rank == 1 ? "\nWorst errors:\n" : "", rank, position.text, error->ply.column + 1,
              verdict, why.text);
    dji_text *const out = &to->json;
    dji_json_object(out, NULL);
    dji_json_string(out, "position", position.text);
    dji_json_int(out, "column", error->ply.column + 1);
    dji_json_int(out, "score", error->ply.score.lower);
    dji_json_columns(out, "best", error->ply.best);
    dji_json_int(out, "best_score", error->ply.best_score.lower);
    dji_json_string(out, "verdict", verdict);
    dji_json_string(out, "why", why.text);
    dji_json_end_object(out);
}

static void report(dji_trial *trial, dj_solver *solver, dji_budget *budget)
{
    if (falls_short(trial))
        trial->report.note =
            dji_phrase_of("only %d decisive positions exist of those plies", trial->counted);
    const marks all = sum_of(trial, 0, DJ_MAX_CELLS - 1);
    print_marks(&trial->report.text, trial, all);
    dji_text *const out = &trial->report.json;
    dji_json_object(out, NULL);
    dji_json_string(out, "player", dji_trial_name(trial, 0).text);
    dji_json_int(out, "positions", trial->counted);
    dji_json_int(out, "unproven", trial->progress.unproven);
    dji_json_int(out, "forfeits", trial->forfeits);
    write_marks(out, all);
    dji_json_array(out, "by_ply");
    for (int ply = 0; ply < DJ_MAX_CELLS; ply++) {
        if (trial->by_ply[ply].decisive == 0)
            continue;
        dji_json_object(out, NULL);
        dji_json_int(out, "ply", ply);
        write_marks(out, trial->by_ply[ply]);
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    dji_json_array(out, "worst");
    for (int i = 0; i < trial->slip_count; i++)
        report_error(&trial->report, i + 1, &trial->slips[i],
                     explain(&trial->slips[i], solver, budget));
    dji_json_end_array(out);
    dji_json_end_object(out);
}

const trial_methods dji_grade_methods = {prepare, deal, work, answer, count, report};
