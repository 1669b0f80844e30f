/* Prints distinct positions with their exact scores. */
#ifndef DJ_APP_CONNECT4_BOTS_SAMPLE_H
#define DJ_APP_CONNECT4_BOTS_SAMPLE_H

#include "deck.h"

/* The first three are outcomes, for the side to move. */
enum { SAMPLE_WIN, SAMPLE_DRAW, SAMPLE_LOSS, SAMPLE_BALANCED, SAMPLE_ANY };

typedef struct sample_options {
    shared_options shared;
    int count;
    ply_range plies;
    int outcome;
    uint64_t seed;
} sample_options;

/* Returns the exit status. */
int run_sample(const sample_options *options);

#endif
