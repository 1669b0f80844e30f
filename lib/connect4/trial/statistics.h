/* The statistics of matches, tournaments and grades. docs/bots.md has the methods. */
#ifndef DJ_LIB_CONNECT4_TRIAL_STATISTICS_H
#define DJ_LIB_CONNECT4_TRIAL_STATISTICS_H

#include <core/trial.h>

#define Z_95 1.959964

/* A value and its 95% confidence interval. Any of them may be infinite. */
typedef struct estimate {
    double value;
    double low;
    double high;
} estimate;

/* The pairs of games in which the first player scored 0, 1, 2, 3 and 4 half points. The two games
 * of an opening are not independent, but the pairs are. */
enum { PAIR_SCORES = 5 };
typedef struct pentanomial {
    int pairs[PAIR_SCORES];
} pentanomial;

/* The first player's lead in Elo. With no pair it is not a number. */
estimate dji_estimate_elo(const pentanomial *results);

/* A sequential test ends when the log-likelihood ratio is this far from 0, for ln(0.95 / 0.05)
 * makes each of its errors 5%. */
#define SPRT_BOUND 2.944439

typedef enum sprt_verdict { SPRT_UNDECIDED, SPRT_ELO0, SPRT_ELO1 } sprt_verdict;

double dji_sprt_llr(dji_sprt test, const pentanomial *results);
sprt_verdict dji_sprt_decide(dji_sprt test, const pentanomial *results);

/* A share, from 0 to 1, with Wilson's interval.
 * Pre: there is a trial. */
estimate dji_estimate_share(int successes, int trials);

/* The results of a round robin, in rounds: in each, every two players play one opening from both
 * sides. The games of a round are not independent, but the rounds are. */
typedef struct round_robin {
    int players;
    int rounds;
    double points[DJI_MAX_ENTRANTS];
    double products[DJI_MAX_ENTRANTS][DJI_MAX_ENTRANTS]; /* of two players' points in each round */
    bool has_scored[DJI_MAX_ENTRANTS][DJI_MAX_ENTRANTS]; /* the first against the second */
} round_robin;

/* Adds a round, in which each player got these points. */
void dji_add_round(round_robin *results, const double points[]);

/* Fits a rating to each player whose `value` is not a number; the others keep theirs. A rating is
 * always finite, but its interval has no end on a side where the games give it none.
 * Pre: there is a round, and a player whose rating is given. */
void dji_fit_ratings(const round_robin *results, estimate ratings[]);

#endif
