/* The small neural network that rates a move, to decide which the search tries first. Only speed
 * depends on it.
 *
 * Each of its units is a weighted sum of the features, cut off at zero (a ReLU). The rating is the
 * first half of the units less the second.
 *
 * Unit 0 is never cut off. The others learn which move is cheapest at one node; it is tuned on
 * whole searches, and so adds what makes different lines meet in the table. */
#ifndef DJ_LIB_CONNECT4_SOLVER_NETWORK_H
#define DJ_LIB_CONNECT4_SOLVER_NETWORK_H

#include <stdint.h>

/* A side's good rows are those that it gets if the board fills up. Its good lines lack only cells
 * that are playable or on those rows. A line is started with one disc, and half made with two. */
typedef enum {
    /* Of the position. */
    FEATURE_ONE,
    FEATURE_MARGIN, /* how far the threshold is from the outcome */
    FEATURE_PLIES_TO_GO,
    FEATURE_CHOICES,
    FEATURE_OWN_OTHER_THREATS,

    /* Of the cell that is played. */
    FIRST_MOVE_FEATURE,
    FEATURE_CELL_LINES = FIRST_MOVE_FEATURE, /* through it on an empty board */
    FEATURE_CENTRALITY,
    FEATURE_ROW,
    FEATURE_TOP_ROW,
    FEATURE_HISTORY, /* how it has fared in positions like this one */
    FEATURE_UNDER_OWN_THREAT,
    FEATURE_IN_OWN_THREATS_COLUMN,
    FEATURE_IN_THEIR_THREATS_COLUMN,

    /* The lines through it, and through the cell above. */
    FEATURE_EXTENDS,
    FEATURE_EXTENDS_STARTED,
    FEATURE_EXTENDS_GOOD,
    FEATURE_BLOCKS_STARTED,
    FEATURE_BLOCKS_HALF,
    FEATURE_BLOCKS_GOOD,
    FEATURE_OPENS_OWN_HALF,
    FEATURE_OPENS_THEIR_HALF,

    /* What comes of it, once forced moves have been played. */
    FEATURE_NEW_THREATS,
    FEATURE_NEW_GOOD_THREATS,
    FEATURE_THREATS_NEXT, /* own ones, just above a playable cell */
    FEATURE_KEEPS_THE_MOVE,
    FEATURE_FORCED_PLIES,
    FEATURE_REPLIES,
    FEATURE_KNOWN_FLOOR, /* the table says that it is not the worst that it could be */
    FEATURES
} order_feature;

/* A rating that is greater by NETWORK_SCALE makes a move e times as likely to be the cheapest. */
enum { NETWORK_UNITS = 16, NETWORK_SCALE = 256, NETWORK_SETS = 4 };

/* A number for each unit. Sums wrap round, and are read as signed. */
typedef uint16_t unit_sums __attribute__((vector_size(2 * NETWORK_UNITS)));
typedef int16_t units __attribute__((vector_size(2 * NETWORK_UNITS)));

typedef struct {
    units weights[NETWORK_SETS][FEATURES];
} order_network;

/* Which set of weights applies. */
static inline int network_set(int threshold, int empty_cells)
{
    return 2 * (threshold > 0) + empty_cells % 2;
}

/* Trained by bench/tune. */
extern const order_network dji_order_network;

#endif
