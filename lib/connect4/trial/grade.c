/* A grade: asks a player for its move in decisive positions, compares each with perfect play, and
 * reports the totals and the worst errors. */
#include "kinds.h"
#include "statistics.h"

#include "connect4/board.h"

#include <core/dice.h>
#include <core/player.h>
#include <core/reason.h>
#include <core/results.h>
#include <core/search.h>
#include <core/wording.h>

#include <math.h>
#include <string.h>

enum { USUAL_COUNT = 400, FEWEST_CELLS_FOR_A_CHOICE = 2, BAR_WIDTH = 25, CHART_ROWS = 11 };

/* Marks in decisive positions. */
typedef struct marks {
    int decisive;
    int kept;
    int best;
    double random_kept; /* what a random mover would get on average */
    double random_best;
} marks;

/* A move that gave away some of the outcome. */
typedef struct grade_error {
    dj_board board;
    dj_ply ply;
    int horizon;    /* the plies until the win that it missed or the loss that it allowed */
    dji_phrase why; /* "" if a cancel left no time */
} grade_error;

typedef struct grade {
    dji_trial trial;
    uint64_t dice;
    int forfeits;
    marks by_ply[DJ_MAX_CELLS];
    int error_count;
    grade_error errors[DJI_MAX_WORST + 1]; /* the worst first */
} grade;

static bool prepare(dji_trial *trial, dji_refusal *why)
{
    dji_trial_settings *const settings = &trial->settings;
    assert(settings->player_count == 1);
    if (settings->worst < 0 || settings->worst > DJI_MAX_WORST)
        return dji_refuse(why, "from 0 to %d errors can be listed", DJI_MAX_WORST);
    if (settings->count == 0)
        settings->count = USUAL_COUNT;
    trial->progress.goal = settings->count;
    ((grade *)trial)->dice = settings->seed;
    /* Not the deck of a sample with this seed, on which the player may have been trained. */
    return dji_trial_shuffle(trial, FEWEST_CELLS_FOR_A_CHOICE, ~settings->seed, why);
}

static bool deal(dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    task->seed = dji_roll(&((grade *)trial)->dice);
    if (!trial->were_given)
        return dji_deck_deal(&trial->deck, task->board, solver, budget);
    dji_trial_take_position(trial, task->board);
    return true;
}

/* Finds the columns that keep the outcome, and if those are not all, the best ones. */
static void solve(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *whole)
{
    dj_ply *const ply = &task->ply;
    dji_budget budget = dji_budget_within(whole, trial->settings.time_limit, 0);
    uint32_t keeping = 0;
    dj_status status =
        dji_search_best_columns(solver, task->board, DJ_WEAK, &budget, &ply->best_score, &keeping);
    if (status == DJ_OK && keeping == dji_open_columns(task->board))
        return;
    if (status == DJ_OK)
        status = dji_search_best_columns(solver, task->board, DJ_EXACT, &budget, &ply->best_score,
                                         &ply->best);
    task->is_unproven = status != DJ_OK;
    task->keeping = task->is_unproven ? 0 : keeping;
}

static bool is_among(int column, uint32_t columns)
{
    return column >= 0 && (columns >> column & 1);
}

static void step(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget)
{
    if (task->keeping) {
        const bool is_error = task->column >= 0 && !is_among(task->column, task->keeping);
        task->state = is_error && trial->settings.worst > 0 ? DJI_TASK_PLAYED : DJI_TASK_DONE;
        return;
    }
    if (dj_board_result(task->board) == DJ_PLAYING)
        solve(trial, task, solver, budget);
    task->is_discarded = !task->keeping && !trial->were_given;
    task->state = task->keeping ? DJI_TASK_WAITING : DJI_TASK_DONE;
}

static void weigh_error(const dji_trial *trial, dji_task *task, dj_solver *solver,
                        dji_budget *whole)
{
    dj_ply *const ply = &task->ply;
    dji_budget budget = dji_budget_within(whole, trial->settings.time_limit, 0);
    dj_board after = *task->board;
    dj_board_drop(&after, task->column);
    dj_bounds reply = {0};
    if (dji_search_score(solver, &after, DJ_EXACT, &budget, &reply) != DJ_OK)
        return;
    ply->column = task->column;
    ply->score = (dj_bounds){-reply.upper, -reply.lower};
    ply->verdict = ply->best_score.lower > 0 && reply.lower > 0 ? DJ_BLUNDER : DJ_MISTAKE;
}

/* Blunders come first, and then what would have been easiest to see. */
static bool is_worse(const grade_error *a, const grade_error *b)
{
    if (a->ply.verdict != b->ply.verdict)
        return a->ply.verdict == DJ_BLUNDER;
    return a->horizon < b->horizon;
}

static void rank_error(grade *g, const dji_task *task)
{
    const int missed = dj_score_last_move(task->board, task->ply.best_score.lower);
    const int allowed = dj_score_last_move(task->board, task->ply.score.lower);
    const grade_error error = {.board = *task->board,
                               .ply = task->ply,
                               .horizon =
                                   (missed < allowed ? missed : allowed) - task->board->move_count};
    int place = g->error_count;
    for (; place > 0 && is_worse(&error, &g->errors[place - 1]); place--)
        g->errors[place] = g->errors[place - 1];
    g->errors[place] = error;
    g->error_count += g->error_count < g->trial.settings.worst;
}

static void add_marks(marks *sum, marks more)
{
    sum->decisive += more.decisive;
    sum->kept += more.kept;
    sum->best += more.best;
    sum->random_kept += more.random_kept;
    sum->random_best += more.random_best;
}

static bool count(dji_trial *trial, dji_task *task)
{
    grade *const g = (grade *)trial;
    trial->progress.done++;
    trial->progress.unproven += task->is_unproven;
    g->forfeits += task->forfeit.text[0] != '\0';
    if (task->ply.verdict != DJ_UNPROVEN)
        rank_error(g, task);
    const double legal = __builtin_popcount(dji_open_columns(task->board));
    if (task->keeping)
        add_marks(&g->by_ply[task->board->move_count],
                  (marks){.decisive = 1,
                          .kept = is_among(task->column, task->keeping),
                          .best = is_among(task->column, task->ply.best),
                          .random_kept = __builtin_popcount(task->keeping) / legal,
                          .random_best = __builtin_popcount(task->ply.best) / legal});
    return true;
}

/* The coach explains a move of a review, so this makes a review of that move alone. */
static void explain(grade_error *error, dj_solver *solver, dji_budget *budget)
{
    dj_board game = error->board;
    const int index = game.move_count;
    dji_review review = {.game = &game};
    review.plies[index] = error->ply;
    review.turns[index] = (dji_turn){DJI_STAKES_LOST, error->horizon == 1 ? DJI_MISSED_WIN : 0};
    dj_board_drop(&game, error->ply.column);
    dji_mistake mistake;
    if (dji_explain_mistake(solver, &review, index, budget, &mistake) == DJ_OK)
        error->why = mistake.played.text;
}

static bool conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget, dji_refusal *note)
{
    grade *const g = (grade *)trial;
    if (trial->deck.ply_count == 0 && trial->progress.done < trial->progress.goal &&
        dji_budget_check(budget, (dj_bounds){0}) == DJ_OK)
        *note =
            dji_phrase_of("only %d decisive positions exist of those plies", trial->progress.done);
    for (int i = 0; i < g->error_count; i++)
        explain(&g->errors[i], solver, budget);
    return true;
}

static marks sum_of(const grade *g, int first_ply, int plies)
{
    marks sum = {0};
    for (int ply = first_ply; ply < first_ply + plies && ply < DJ_MAX_CELLS; ply++)
        add_marks(&sum, g->by_ply[ply]);
    return sum;
}

static void print_share(dji_text *out, const char *label, int got, double at_random, int decisive)
{
    const estimate share = dji_estimate_share(got, decisive);
    dji_print(out, "%s %5.1f%% (95%% interval: %.1f%% to %.1f%%); at random %.1f%%\n", label,
              100 * share.value, 100 * share.low, 100 * share.high, 100 * at_random / decisive);
}

static void print_chart_row(dji_text *out, int first_ply, int plies, marks row)
{
    const estimate kept = dji_estimate_share(row.kept, row.decisive);
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)lround(kept.value * BAR_WIDTH));
    bar[(int)(row.random_kept / row.decisive * BAR_WIDTH)] = '|';
    dji_print(out, "%3d-%-3d  %9d  %s %3.0f%%  %3.0f-%3.0f%%  %3.0f%%\n", first_ply,
              first_ply + plies - 1, row.decisive, bar, 100 * kept.value, 100 * kept.low,
              100 * kept.high, 100.0 * row.best / row.decisive);
}

static void print_chart(dji_text *out, const grade *g)
{
    const int cells = g->trial.settings.columns * g->trial.settings.rows;
    const int plies = (cells + CHART_ROWS - 1) / CHART_ROWS;
    dji_print(out, "\n Plies   Positions  %-*s Kept  Interval  Best\n", BAR_WIDTH,
              "Kept (| is at random)");
    for (int first = 0; first < cells; first += plies)
        if (sum_of(g, first, plies).decisive > 0)
            print_chart_row(out, first, first + plies < cells ? plies : cells - first,
                            sum_of(g, first, plies));
}

static void write_text(const dji_trial *trial, dji_text *out)
{
    const grade *const g = (const grade *)trial;
    const marks all = sum_of(g, 0, DJ_MAX_CELLS);
    dji_print(out, "%s in %d decisive position%s", dji_trial_name(trial, 0).text, all.decisive,
              dji_plural(all.decisive));
    if (trial->progress.done > all.decisive)
        dji_print(out, ", of %d", trial->progress.done);
    dji_print(out, "\n");
    if (trial->progress.unproven > 0)
        dji_print(out, "Not solved in time, and left out: %d\n", trial->progress.unproven);
    if (g->forfeits > 0)
        dji_print(out, "Forfeited, and counted as wrong: %d\n", g->forfeits);
    if (all.decisive == 0)
        return;
    print_share(out, "Kept the outcome:", all.kept, all.random_kept, all.decisive);
    print_share(out, "Found a best move:", all.best, all.random_best, all.decisive);
    print_chart(out, g);
    for (int i = 0; i < g->error_count; i++) {
        const grade_error *const error = &g->errors[i];
        dji_print(out, "%s%d. In %s, column %d was a %s.\n   %s\n",
                  i == 0 ? "\nWorst errors:\n" : "", i + 1, dji_moves_text(&error->board).text,
                  error->ply.column + 1, dji_verdict_name(error->ply.verdict), error->why.text);
    }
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

static void write_error(dji_text *out, const grade_error *error)
{
    dji_json_object(out, NULL);
    dji_json_string(out, "position", dji_moves_text(&error->board).text);
    dji_json_int(out, "column", error->ply.column + 1);
    dji_json_int(out, "score", error->ply.score.lower);
    dji_json_columns(out, "best", error->ply.best);
    dji_json_int(out, "best_score", error->ply.best_score.lower);
    dji_json_string(out, "verdict", dji_verdict_name(error->ply.verdict));
    dji_json_string(out, "why", error->why.text);
    dji_json_end_object(out);
}

static void write_json(const dji_trial *trial, dji_text *out)
{
    const grade *const g = (const grade *)trial;
    dji_json_object(out, NULL);
    dji_json_string(out, "player", dji_trial_name(trial, 0).text);
    dji_json_int(out, "positions", trial->progress.done);
    dji_json_int(out, "unproven", trial->progress.unproven);
    dji_json_int(out, "forfeits", g->forfeits);
    write_marks(out, sum_of(g, 0, DJ_MAX_CELLS));
    dji_json_array(out, "by_ply");
    for (int ply = 0; ply < DJ_MAX_CELLS; ply++) {
        if (g->by_ply[ply].decisive == 0)
            continue;
        dji_json_object(out, NULL);
        dji_json_int(out, "ply", ply);
        write_marks(out, g->by_ply[ply]);
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    dji_json_array(out, "worst");
    for (int i = 0; i < g->error_count; i++)
        write_error(out, &g->errors[i]);
    dji_json_end_array(out);
    dji_json_end_object(out);
}

static void write_task(const dji_trial *trial, const dji_task *task, dji_text *out)
{
    (void)trial;
    dji_json_string(out, "position", dji_moves_text(task->board).text);
    dji_json_int(out, "ply", task->board->move_count);
    dji_json_bool(out, "decisive", task->keeping != 0);
    if (!task->keeping)
        return;
    if (task->column >= 0)
        dji_json_int(out, "column", task->column + 1);
    else
        dji_json_null(out, "column");
    dji_json_bool(out, "kept", is_among(task->column, task->keeping));
    dji_json_bool(out, "best", is_among(task->column, task->ply.best));
}

const trial_methods dji_grade_methods = {.size = sizeof(grade),
                                         .prepare = prepare,
                                         .deal = deal,
                                         .step = step,
                                         .judge = weigh_error,
                                         .count = count,
                                         .write_task = write_task,
                                         .conclude = conclude,
                                         .write_text = write_text,
                                         .write_json = write_json};
