/* Prints a grade. */
#include "grade_report.h"

#include "coach/json_values.h"
#include "statistics.h"
#include "trial.h"

#include <core/review.h>

#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 25, CHART_ROWS = 11 };

void add_marks(marks *sum, const marks *more)
{
    sum->decisive += more->decisive;
    sum->kept += more->kept;
    sum->best += more->best;
    sum->random_kept += more->random_kept;
    sum->random_best += more->random_best;
}

static marks sum_of(const grade_tally *tally, int first_ply, int plies)
{
    marks sum = {0};
    for (int ply = first_ply; ply < first_ply + plies && ply < DJ_MAX_CELLS; ply++)
        add_marks(&sum, &tally->by_ply[ply]);
    return sum;
}

static void print_share(const char *label, int count, double at_random, int decisive)
{
    const estimate share = estimate_share(count, decisive);
    printf("%s %5.1f%% (95%% interval: %.1f%% to %.1f%%); at random %.1f%%\n", label,
           100 * share.value, 100 * share.low, 100 * share.high, 100 * at_random / decisive);
}

static void print_chart_row(int first_ply, int plies, marks row)
{
    const estimate kept = estimate_share(row.kept, row.decisive);
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)lround(kept.value * BAR_WIDTH));
    bar[(int)(row.random_kept / row.decisive * BAR_WIDTH)] = '|';
    printf("%3d-%-3d  %9d  %s %3.0f%%  %3.0f-%3.0f%%  %3.0f%%\n", first_ply, first_ply + plies - 1,
           row.decisive, bar, 100 * kept.value, 100 * kept.low, 100 * kept.high,
           100.0 * row.best / row.decisive);
}

static void print_chart(const grade_options *options, const grade_tally *tally)
{
    const int cells = options->shared.columns * options->shared.rows;
    const int plies = (cells + CHART_ROWS - 1) / CHART_ROWS;
    printf("\n Plies   Positions  %-*s Kept  Interval  Best\n", BAR_WIDTH, "Kept (| is at random)");
    for (int first = 0; first < cells; first += plies)
        if (sum_of(tally, first, plies).decisive > 0)
            print_chart_row(first, first + plies < cells ? plies : cells - first,
                            sum_of(tally, first, plies));
}

static void print_errors(const grade_tally *tally)
{
    if (tally->error_count > 0)
        puts("\nWorst errors:");
    for (int i = 0; i < tally->error_count; i++) {
        const grade_error *const error = &tally->errors[i];
        printf("%d. In %s, column %d was a %s.\n   %s\n", i + 1, error->moves,
               error->ply.column + 1, dji_verdict_name(error->ply.verdict), error->why.text);
    }
}

static void print_words(const grade_options *options, const grade_tally *tally, marks all)
{
    printf("%s in %d decisive position%s", shown_name(options->player).text, all.decisive,
           dji_plural(all.decisive));
    if (tally->positions > all.decisive)
        printf(", of %d", tally->positions);
    putchar('\n');
    if (tally->unproven > 0)
        printf("Not solved in time, and left out: %d\n", tally->unproven);
    if (tally->forfeits > 0)
        printf("Forfeited, and counted as wrong: %d\n", tally->forfeits);
    if (all.decisive == 0)
        return;
    print_share("Kept the outcome:", all.kept, all.random_kept, all.decisive);
    print_share("Found a best move:", all.best, all.random_best, all.decisive);
    print_chart(options, tally);
    print_errors(tally);
}

static json_t *json_interval(int count, int decisive)
{
    if (decisive == 0)
        return json_null();
    const estimate share = estimate_share(count, decisive);
    return json_pack("[ff]", share.low, share.high);
}

/* Adds marks to an object, and returns it. */
static json_t *with_marks(json_t *object, marks got)
{
    json_object_update_new(object, json_pack("{si si si so so sf sf}", "decisive", got.decisive,
                                             "kept", got.kept, "best", got.best, "kept_interval",
                                             json_interval(got.kept, got.decisive), "best_interval",
                                             json_interval(got.best, got.decisive), "random_kept",
                                             got.random_kept, "random_best", got.random_best));
    return object;
}

static json_t *json_error(const grade_error *error)
{
    return json_pack("{ss si si so si ss ss}", "position", error->moves, "column",
                     error->ply.column + 1, "score", error->ply.score.lower, "best",
                     json_of_columns(error->ply.best), "best_score", error->ply.best_score.lower,
                     "verdict", dji_verdict_name(error->ply.verdict), "why", error->why.text);
}

bool grade_report(const grade_options *options, const grade_tally *tally)
{
    const marks all = sum_of(tally, 0, DJ_MAX_CELLS);
    if (!options->json) {
        print_words(options, tally, all);
        return true;
    }
    json_t *const by_ply = json_array();
    for (int ply = 0; ply < DJ_MAX_CELLS; ply++)
        if (tally->by_ply[ply].decisive > 0)
            json_array_append_new(by_ply,
                                  with_marks(json_pack("{si}", "ply", ply), tally->by_ply[ply]));
    json_t *const worst = json_array();
    for (int i = 0; i < tally->error_count; i++)
        json_array_append_new(worst, json_error(&tally->errors[i]));
    json_t *const report = with_marks(
        json_pack("{ss si si si}", "player", shown_name(options->player).text, "positions",
                  tally->positions, "unproven", tally->unproven, "forfeits", tally->forfeits),
        all);
    json_object_set_new(report, "by_ply", by_ply);
    json_object_set_new(report, "worst", worst);
    return print_json(report);
}
