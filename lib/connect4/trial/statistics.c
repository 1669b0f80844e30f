/* The statistics of a match, of a grade and of a tournament, in that order. */
#include "statistics.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* A match's interval and its sequential test both come from the likelihood of the pairs. Unlike a
 * normal approximation, that holds when a match is short or one-sided, or every pair ends alike. */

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

/* Ratings are fitted to a round robin by the Bradley-Terry model, where a draw is half a win.
 *
 * Firth's correction keeps the fit finite after a clean sweep, and takes out most of its bias. The
 * intervals come from how the players' points really varied from round to round (the "sandwich"
 * estimate), so they allow for draws, and for openings that suit one player. */

#define ELO_PER_LOGIT (400 / 2.302585092994046)
#define CLOSE_ENOUGH 1e-7

/* A few rounds say little of the variance, so this many more are taken to vary by the model. */
enum { PRIOR_ROUNDS = 4, MOST_STEPS = 500 };

typedef double matrix[DJI_MAX_ENTRANTS][DJI_MAX_ENTRANTS];

typedef struct fit {
    int players;
    double games; /* between each two */
    bool is_given[DJI_MAX_ENTRANTS];
    double logits[DJI_MAX_ENTRANTS];
    matrix covariance; /* by the model; 0 for a given rating */
} fit;

void dji_add_round(round_robin *results, const double points[])
{
    results->rounds++;
    for (int i = 0; i < results->players; i++) {
        results->points[i] += points[i];
        for (int j = 0; j < results->players; j++)
            results->products[i][j] += points[i] * points[j];
    }
}

static double expected_score(const fit *f, int i, int j)
{
    return 1 / (1 + exp(f->logits[j] - f->logits[i]));
}

/* The variance of the points in two players' games, by the model. */
static double information(const fit *f, int i, int j)
{
    return f->games * expected_score(f, i, j) * expected_score(f, j, i);
}

/* Firth's correction adds this many games to those of two players, and gives each half of them. */
static double leverage(const fit *f, int i, int j)
{
    return information(f, i, j) *
           (f->covariance[i][i] + f->covariance[j][j] - 2 * f->covariance[i][j]);
}

/* Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting. */
static void invert(matrix m, int size)
{
    for (int k = 0; k < size; k++) {
        const double pivot = m[k][k];
        m[k][k] = 1;
        for (int j = 0; j < size; j++)
            m[k][j] /= pivot;
        for (int i = 0; i < size; i++) {
            if (i == k)
                continue;
            const double factor = m[i][k];
            m[i][k] = 0;
            for (int j = 0; j < size; j++)
                m[i][j] -= factor * m[k][j];
        }
    }
}

static void find_covariance(fit *f)
{
    for (int i = 0; i < f->players; i++) {
        double sum = 0;
        for (int j = 0; j < f->players; j++) {
            sum += j == i ? 0 : information(f, i, j);
            f->covariance[i][j] = f->is_given[i] || f->is_given[j] ? 0 : -information(f, i, j);
        }
        f->covariance[i][i] = f->is_given[i] ? 1 : sum;
    }
    invert(f->covariance, f->players);
    for (int i = 0; i < f->players; i++)
        f->covariance[i][i] *= !f->is_given[i];
}

/* Half a step of Newton's method, and a short one, for a whole one can overshoot after a sweep.
 * Returns the longest stride. */
static double improve(fit *f, const round_robin *results)
{
    find_covariance(f);
    double surplus[DJI_MAX_ENTRANTS];
    for (int i = 0; i < f->players; i++) {
        surplus[i] = results->points[i];
        for (int j = 0; j < f->players; j++)
            if (j != i)
                surplus[i] += leverage(f, i, j) / 2 -
                              (f->games + leverage(f, i, j)) * expected_score(f, i, j);
    }
    double strides[DJI_MAX_ENTRANTS] = {0};
    double longest = 0;
    for (int i = 0; i < f->players; i++) {
        for (int j = 0; j < f->players; j++)
            strides[i] += f->covariance[i][j] * surplus[j] / 2;
        longest = fmax(longest, fabs(strides[i]));
    }
    for (int i = 0; i < f->players; i++)
        f->logits[i] += strides[i] / fmax(1, longest);
    return longest;
}

/* A rating moves with each player's points by `weights`, so it varies as that sum of them does. */
static double variance_of(const fit *f, const round_robin *results, int player)
{
    const double *const weights = f->covariance[player];
    const double rounds = results->rounds;
    double observed = 0;
    double of_added_games = 0;
    for (int i = 0; i < f->players; i++) {
        for (int j = 0; j < f->players; j++) {
            const double score = expected_score(f, i, j);
            observed +=
                weights[i] * weights[j] *
                (results->products[i][j] - results->points[i] * results->points[j] / rounds);
            of_added_games += pow((weights[i] - weights[j]) * score, 2) * leverage(f, i, j) / 2;
        }
    }
    const double by_model = weights[player];
    return (rounds * observed + PRIOR_ROUNDS * by_model) / (rounds - 1 + PRIOR_ROUNDS) +
           of_added_games;
}

/* A rating has a lower bound if its player scored against one whose rating has, and an upper bound
 * if one whose rating has that scored against its player. */
static void find_bounded(const fit *f, const round_robin *results, bool is_upper, bool bounded[])
{
    memcpy(bounded, f->is_given, sizeof f->is_given);
    for (int pass = 0; pass < f->players; pass++)
        for (int i = 0; i < f->players; i++)
            for (int j = 0; j < f->players; j++)
                bounded[i] |= bounded[j] &&
                              (is_upper ? results->has_scored[j][i] : results->has_scored[i][j]);
}

void dji_fit_ratings(const round_robin *results, estimate ratings[])
{
    assert(results->rounds > 0);
    fit f = {.players = results->players, .games = 2.0 * results->rounds};
    double start = NAN;
    for (int i = 0; i < f.players; i++)
        start = fmax(start, ratings[i].value);
    for (int i = 0; i < f.players; i++) {
        f.is_given[i] = !isnan(ratings[i].value);
        f.logits[i] = (f.is_given[i] ? ratings[i].value : start) / ELO_PER_LOGIT;
    }
    for (int step = 0; step < MOST_STEPS && improve(&f, results) > CLOSE_ENOUGH; step++)
        continue;

    bool has_low[DJI_MAX_ENTRANTS];
    bool has_high[DJI_MAX_ENTRANTS];
    find_bounded(&f, results, false, has_low);
    find_bounded(&f, results, true, has_high);
    for (int i = 0; i < f.players; i++) {
        const double value = f.is_given[i] ? ratings[i].value : ELO_PER_LOGIT * f.logits[i];
        const double margin = Z_95 * ELO_PER_LOGIT * sqrt(variance_of(&f, results, i));
        ratings[i] = (estimate){value, has_low[i] ? value - margin : -INFINITY,
                                has_high[i] ? value + margin : INFINITY};
    }
}
