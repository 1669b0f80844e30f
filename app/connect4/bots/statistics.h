/* The statistics of matches and grades. docs/bots.md has the methods. */
#ifndef DJ_APP_CONNECT4_BOTS_STATISTICS_H
#define DJ_APP_CONNECT4_BOTS_STATISTICS_H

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

/* The first player's lead in Elo.
 * Pre: there is a pair. */
estimate estimate_elo(const pentanomial *results);

/* A sequential probability ratio test of whether that lead is elo1 rather than elo0. */
typedef struct sprt {
    double elo0;
    double elo1;
} sprt;

/* The test ends when the log-likelihood ratio is this far from 0, for ln(0.95 / 0.05) makes each of
 * its errors 5%. */
#define SPRT_BOUND 2.944439

typedef enum sprt_verdict { SPRT_UNDECIDED, SPRT_ELO0, SPRT_ELO1 } sprt_verdict;

double sprt_llr(sprt test, const pentanomial *results);
sprt_verdict sprt_decide(sprt test, const pentanomial *results);

/* A share, from 0 to 1, with Wilson's interval.
 * Pre: there is a trial. */
estimate estimate_share(int successes, int trials);

#endif
