/* The statistics of trials, against values worked out separately and against simulated games. */
#include "connect4/trial/statistics.h"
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
    const estimate elo = dji_estimate_elo(&results);
    assert_float_equal(elo.value, 190.85, 0.01);
    assert_float_equal(elo.low, 72.6, 0.1);
    assert_float_equal(elo.high, 324.1, 0.1);
    assert_float_equal(dji_sprt_llr((dji_sprt){0, elo.value}, &results), 5.2325, 1e-4);
}

TEST(pairs_that_all_end_alike_still_leave_doubt)
{
    const estimate swept = dji_estimate_elo(&(pentanomial){{0, 0, 0, 0, 10}});
    assert_true(isinf(swept.value) && isinf(swept.high));
    assert_float_equal(swept.low, 269.7, 0.1); /* where 20 ln(1 / p) = 3.8415 */
    const estimate lost = dji_estimate_elo(&(pentanomial){{10, 0, 0, 0, 0}});
    assert_true(isinf(lost.low) && lost.low < 0);
    assert_float_equal(lost.high, -swept.low, 0.01);
    const estimate level = dji_estimate_elo(&(pentanomial){{0, 0, 10, 0, 0}});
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
            const estimate elo = dji_estimate_elo(&results);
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
    const dji_sprt test = {true_elo(&even), true_elo(&ahead)};
    uint64_t seed = 2;
    for (int is_ahead = 0; is_ahead < 2; is_ahead++) {
        int errors = 0;
        for (int match = 0; match < MATCHES; match++) {
            pentanomial results = {0};
            sprt_verdict verdict = SPRT_UNDECIDED;
            for (; verdict == SPRT_UNDECIDED; verdict = dji_sprt_decide(test, &results))
                play_pair(is_ahead ? &ahead : &even, &results, &seed);
            errors += verdict != (is_ahead ? SPRT_ELO1 : SPRT_ELO0);
        }
        print_message("wrong in %d of %d\n", errors, MATCHES);
        assert_in_range(errors, 25, 70);
    }
}

TEST(a_share_has_wilsons_interval)
{
    const estimate half = dji_estimate_share(50, 100);
    assert_float_equal(half.low, 0.4038, 1e-4);
    assert_float_equal(half.high, 0.5962, 1e-4);
    assert_float_equal(dji_estimate_share(0, 10).high, 0.2775, 1e-4);
}

enum { MOST_PLAYERS = 6 };

/* Players of known strength, of whom the first `given` are levels. */
typedef struct field {
    const char *name;
    int players;
    int given;
    int rounds;
    double draws; /* their share between equals */
    double mood;  /* how far an opening may raise or lower a player against all the others */
    double elo[MOST_PLAYERS];
} field;

static double chance(uint64_t *seed)
{
    return (random_below(seed, 1000000) + 0.5) / 1e6;
}

/* A player's mood moves its expected score up as much as down, so its true rating stays. */
static void play_round(const field *f, round_robin *results, uint64_t *seed)
{
    double moods[MOST_PLAYERS];
    double points[MOST_PLAYERS] = {0};
    for (int i = 0; i < f->players; i++)
        moods[i] = f->mood * (random_below(seed, 2) - 0.5);
    for (int i = 0; i < f->players; i++) {
        for (int j = 0; j < i; j++) {
            double score = 1 / (1 + pow(10, (f->elo[j] - f->elo[i]) / 400));
            score += (moods[i] - moods[j]) * fmin(score, 1 - score);
            const double drawn = f->draws * fmin(score, 1 - score);
            for (int game = 0; game < 2; game++) {
                const double luck = chance(seed);
                const double got = ((luck < score - drawn) + (luck < score + drawn)) / 2.0;
                points[i] += got;
                points[j] += 1 - got;
                results->has_scored[i][j] |= got > 0;
                results->has_scored[j][i] |= got < 1;
            }
        }
    }
    dji_add_round(results, points);
}

static void fit_field(const field *f, estimate ratings[], uint64_t *seed)
{
    round_robin results = {.players = f->players};
    for (int round = 0; round < f->rounds; round++)
        play_round(f, &results, seed);
    for (int i = 0; i < f->players; i++)
        ratings[i].value = i < f->given ? f->elo[i] : NAN;
    dji_fit_ratings(&results, ratings);
}

TEST(a_tournaments_intervals_cover_the_truth_and_its_ratings_have_little_bias)
{
    enum { TOURNAMENTS = 1000 };
    const field fields[] = {{"close", 4, 1, 50, 0.1, 0, {806, 750, 830, 900}},
                            {"short", 4, 1, 5, 0.1, 0, {806, 750, 830, 900}},
                            {"drawish", 3, 1, 100, 0.7, 0, {0, 40, -60}},
                            {"moody", 6, 1, 50, 0.1, 1, {0, 20, 50, 100, -40, -90}},
                            {"far apart", 5, 2, 50, 0.1, 0, {0, 981, 400, 700, 1400}}};
    uint64_t seed = 3;
    for (const field *f = fields; f < fields + LENGTH_OF(fields); f++) {
        int covered = 0;
        double bias[MOST_PLAYERS] = {0};
        for (int tournament = 0; tournament < TOURNAMENTS; tournament++) {
            estimate ratings[MOST_PLAYERS];
            fit_field(f, ratings, &seed);
            assert_true(ratings[0].value == f->elo[0] && ratings[0].high == f->elo[0]);
            for (int i = f->given; i < f->players; i++) {
                covered += ratings[i].low <= f->elo[i] && f->elo[i] <= ratings[i].high;
                bias[i] += (ratings[i].value - f->elo[i]) / TOURNAMENTS;
            }
        }
        double worst = 0;
        for (int i = 0; i < f->players; i++)
            worst = fmax(worst, fabs(bias[i]));
        const double percent = 100.0 * covered / TOURNAMENTS / (f->players - f->given);
        print_message("%s: %.1f%%, bias %.1f Elo\n", f->name, percent, worst);
        assert_true(percent >= 93 && percent <= 97.5 && worst < 10);
    }
}

/* With two players Firth's correction adds half a win and half a loss: 400 log(20.5 / 0.5). */
TEST(a_sweep_has_a_finite_rating_and_one_bound)
{
    round_robin results = {.players = 2, .has_scored[1][0] = true};
    for (int round = 0; round < 10; round++)
        dji_add_round(&results, (double[]){0, 2});
    estimate ratings[] = {{.value = 100}, {.value = NAN}};
    dji_fit_ratings(&results, ratings);
    assert_float_equal(ratings[1].value, 745.11, 0.01);
    assert_true(ratings[1].low > 100 && ratings[1].low < 400 && isinf(ratings[1].high));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_binomial),
        cmocka_unit_test(pairs_that_all_end_alike_still_leave_doubt),
        cmocka_unit_test(the_interval_covers_the_truth_95_times_in_100),
        cmocka_unit_test(the_sequential_test_errs_about_5_times_in_100),
        cmocka_unit_test(a_share_has_wilsons_interval),
        cmocka_unit_test(a_tournaments_intervals_cover_the_truth_and_its_ratings_have_little_bias),
        cmocka_unit_test(a_sweep_has_a_finite_rating_and_one_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
