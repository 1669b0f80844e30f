/* Both the interval and the sequential test come from the likelihood of the pairs. Unlike a normal
 * approximation, that still holds when a match is short or one-sided, or every pair ends alike. */
#include "statistics.h"

#include <assert.h>
#include <math.h>

enum { BISECTIONS = 36 };

static double score_of_pair(int half_points)
{
    return half_points / (PAIR_SCORES - 1.0);
}

static double elo_of(double score)
{
    if (score <= 0 || score >= 1)
        return score <= 0 ? -INFINITY : INFINITY;
    return 400 * log10(score / (1 - score));
}

static double score_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* How much less likely the results are, as a logarithm, if their expected score must be `mean`.
 * The likeliest such distribution divides each frequency by 1 + lambda * (score - mean), where the
 * Lagrange multiplier lambda maximises the sum below, which is concave. */
static double surprise(const pentanomial *results, double mean)
{
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < BISECTIONS; step++) {
        const double lambda = (low + high) / 2;
        double slope = 0;
        for (int i = 0; i < PAIR_SCORES; i++) {
            const double gap = score_of_pair(i) - mean;
            slope += results->pairs[i] * gap / (1 + lambda * gap);
        }
        *(slope > 0 ? &low : &high) = lambda;
    }
    double sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        sum += results->pairs[i] * log1p((low + high) / 2 * (score_of_pair(i) - mean));
    return sum;
}

/* Where the likelihood-ratio test begins to reject, going from the observed mean towards `end`. */
static double confidence_limit(const pentanomial *results, double mean, double end)
{
    const bool is_at_end = mean == end;
    for (int step = 0; step < BISECTIONS && !is_at_end; step++) {
        const double middle = (mean + end) / 2;
        *(2 * surprise(results, middle) > Z_95 * Z_95 ? &end : &mean) = middle;
    }
    return mean;
}

estimate dji_estimate_elo(const pentanomial *results)
{
    double pairs = 0;
    double total = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
        pairs += results->pairs[i];
        total += results->pairs[i] * score_of_pair(i);
    }
    if (pairs == 0)
        return (estimate){NAN, -INFINITY, INFINITY};
    const double mean = total / pairs;
    return (estimate){elo_of(mean), elo_of(confidence_limit(results, mean, 0)),
                      elo_of(confidence_limit(results, mean, 1))};
}

bool dji_sprt_check(dji_sprt test, dji_refusal *why)
{
    return (-DJI_MAX_ELO <= test.elo0 && test.elo0 < test.elo1 && test.elo1 <= DJI_MAX_ELO) ||
           dji_refuse(why, "a sequential test needs two rising numbers from %d to %d", -DJI_MAX_ELO,
                      DJI_MAX_ELO);
}

double dji_sprt_llr(dji_sprt test, const pentanomial *results)
{
    return surprise(results, score_of(test.elo0)) - surprise(results, score_of(test.elo1));
}

sprt_verdict dji_sprt_decide(dji_sprt test, const pentanomial *results)
{
    const double llr = dji_sprt_llr(test, results);
    if (fabs(llr) < SPRT_BOUND)
        return SPRT_UNDECIDED;
    return llr > 0 ? SPRT_ELO1 : SPRT_ELO0;
}

estimate dji_estimate_share(int successes, int trials)
{
    assert(trials > 0);
    const double share = (double)successes / trials;
    const double pull = Z_95 * Z_95 / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double margin = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return (estimate){share, successes == 0 ? 0 : centre - margin,
                      successes == trials ? 1 : centre + margin};
}
