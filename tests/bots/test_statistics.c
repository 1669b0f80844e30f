/* The statistics of matches, against values worked out by hand and against simulated matches. */
#include "bots/statistics.h"
#include "support/random.h"
#include "support/test.h"

#include <math.h>

/* The chances, in thousandths, that a pair scores 0 to 4 half points. */
typedef struct rivals {
    const char *name;
    int chances[PAIR_SCORES];
} rivals;

static const rivals even = {"even", {100, 200, 400, 200, 100}};
static const rivals ahead = {"ahead", {60, 160, 400, 240, 140}};

static double true_elo(const rivals *players)
{
    double score = 0;
    for (int i = 0; i < PAIR_SCORES; i++)
        score += players->chances[i] * i / 4000.0;
    return 400 * log10(score / (1 - score));
}

static void play_pair(const rivals *players, pentanomial *results, uint64_t *seed)
{
    int score = 0;
    for (int luck = random_below(seed, 1000); luck >= players->chances[score]; score++)
        luck -= players->chances[score];
    results->pairs[score]++;
}

/* With only whole wins and losses the pairs are binomial, and the limits are where
 * 2 * (30 ln(0.75 / p) + 10 ln(0.25 / (1 - p))) = 3.8415: p = 0.6030 and 0.8660. The
 * log-likelihood ratio of 0.75 to 0.5 is 30 ln 1.5 + 10 ln 0.5. */
TEST(it_agrees_with_the_binomial)
{
    const pentanomial results = {{10, 0, 0, 0, 30}};
    const estimate elo = estimate_elo(&results);
    assert_float_equal(elo.value, 190.85, 0.01);
    assert_float_equal(elo.low, 72.6, 0.1);
    assert_float_equal(elo.high, 324.1, 0.1);
    assert_float_equal(sprt_llr((sprt){0, elo.value}, &results), 5.2325, 1e-4);
}

TEST(pairs_that_all_end_alike_still_leave_doubt)
{
    const estimate swept = estimate_elo(&(pentanomial){{0, 0, 0, 0, 10}});
    assert_true(isinf(swept.value) && isinf(swept.high));
    assert_float_equal(swept.low, 269.7, 0.1); /* where 20 ln(1 / p) = 3.8415 */
    const estimate lost = estimate_elo(&(pentanomial){{10, 0, 0, 0, 0}});
    assert_true(isinf(lost.low) && lost.low < 0);
    assert_float_equal(lost.high, -swept.low, 0.01);
    const estimate level = estimate_elo(&(pentanomial){{0, 0, 10, 0, 0}});
    assert_true(level.value == 0 && level.low < -50 && level.high > 50);
}

TEST(the_interval_covers_the_truth_95_times_in_100)
{
    enum { MATCHES = 2000 };
    const struct {
        rivals players;
        int pairs;
    } cases[] = {{even, 10},
                 {even, 50},
                 {ahead, 50},
                 {{"drawish", {5, 90, 780, 115, 10}}, 200},
                 {{"one-sided", {5, 10, 135, 50, 800}}, 50}};
    uint64_t seed = 1;
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const double truth = true_elo(&cases[i].players);
        int covered = 0;
        for (int match = 0; match < MATCHES; match++) {
            pentanomial results = {0};
            for (int pair = 0; pair < cases[i].pairs; pair++)
                play_pair(&cases[i].players, &results, &seed);
            const estimate elo = estimate_elo(&results);
            covered += elo.low <= truth && truth <= elo.high;
        }
        const double percent = 100.0 * covered / MATCHES;
        print_message("%s, %d pairs: %.1f%%\n", cases[i].players.name, cases[i].pairs, percent);
        assert_true(percent >= 93 && percent <= 97);
    }
}

TEST(the_sequential_test_errs_about_5_times_in_100)
{
    enum { MATCHES = 1000 };
    const sprt test = {true_elo(&even), true_elo(&ahead)};
    uint64_t seed = 2;
    for (int is_ahead = 0; is_ahead < 2; is_ahead++) {
        int errors = 0;
        for (int match = 0; match < MATCHES; match++) {
            pentanomial results = {0};
            sprt_verdict verdict = SPRT_UNDECIDED;
            for (; verdict == SPRT_UNDECIDED; verdict = sprt_decide(test, &results))
                play_pair(is_ahead ? &ahead : &even, &results, &seed);
            errors += verdict != (is_ahead ? SPRT_ELO1 : SPRT_ELO0);
        }
        print_message("wrong in %d of %d\n", errors, MATCHES);
        assert_in_range(errors, 25, 70);
    }
}

TEST(a_share_has_wilsons_interval)
{
    const estimate half = estimate_share(50, 100);
    assert_float_equal(half.low, 0.4038, 1e-4);
    assert_float_equal(half.high, 0.5962, 1e-4);
    assert_float_equal(estimate_share(0, 10).high, 0.2775, 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_binomial),
        cmocka_unit_test(pairs_that_all_end_alike_still_leave_doubt),
        cmocka_unit_test(the_interval_covers_the_truth_95_times_in_100),
        cmocka_unit_test(the_sequential_test_errs_about_5_times_in_100),
        cmocka_unit_test(a_share_has_wilsons_interval)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
