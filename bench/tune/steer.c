/* Solves a position twice, with unit 0 nudged in a random direction and then in the opposite one,
 * and moves it towards whichever took fewer nodes (simultaneous perturbation, after Spall). An
 * order that is merely right more often can lose more in transpositions than it gains. */
#include "train.h"

#include "exercises.h"
#include "support/random.h"

#include <math.h>

/* Keeps the unit above zero. */
enum { BIAS = 8000 };

/* How far to nudge each weight: less for features that take large values. */
static double reach_of(int feature)
{
    switch (feature) {
    case FEATURE_HISTORY:
    case FEATURE_CELL_LINES:
        return 5;
    case FEATURE_CENTRALITY:
    case FEATURE_ROW:
    case FEATURE_FORCED_PLIES:
    case FEATURE_REPLIES:
        return 12;
    default:
        return feature >= FEATURE_EXTENDS && feature < FEATURE_NEW_THREATS ? 14 : 40;
    }
}

typedef double unit_weights[NETWORK_SETS][FEATURES];

static void set_unit(order_network *network, unit_weights weights, unit_weights nudge, double by)
{
    for (int set = 0; set < NETWORK_SETS; set++) {
        network->weights[set][FEATURE_ONE][0] = BIAS;
        for (int f = FIRST_MOVE_FEATURE; f < FEATURES; f++)
            network->weights[set][f][0] = (int16_t)lround(weights[set][f] + by * nudge[set][f]);
    }
}

/* The logarithm of the work, with some added so that trivial positions have no say. */
static double cost_of(const exercise *e, const order_network *network)
{
    return log((double)solve_exercise(e, network, NULL) + 5000);
}

void steer_network(order_network *network, size_t pairs, uint64_t *seed)
{
    unit_weights weights = {0};
    unit_weights nudge = {0};
    for (int set = 0; set < NETWORK_SETS; set++)
        for (int f = FIRST_MOVE_FEATURE; f < FEATURES; f++)
            weights[set][f] = network->weights[set][f][0];
    for (size_t pair = 0; pair < pairs; pair++) {
        const exercise e = random_exercise(2, seed);
        for (int set = 0; set < NETWORK_SETS; set++)
            for (int f = FIRST_MOVE_FEATURE; f < FEATURES; f++)
                nudge[set][f] = reach_of(f) * (2 * random_below(seed, 2) - 1);
        set_unit(network, weights, nudge, -1);
        double gain = cost_of(&e, network);
        set_unit(network, weights, nudge, 1);
        gain -= cost_of(&e, network);
        for (int set = 0; set < NETWORK_SETS; set++)
            for (int f = FIRST_MOVE_FEATURE; f < FEATURES; f++)
                weights[set][f] += 0.06 * (1 - (double)pair / (double)pairs) * gain * nudge[set][f];
    }
    set_unit(network, weights, nudge, 0);
}
