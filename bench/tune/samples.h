/* Samples for the network to learn from: what each move of a node would have cost the search. */
#ifndef DJ_BENCH_TUNE_SAMPLES_H
#define DJ_BENCH_TUNE_SAMPLES_H

#include "connect4/solver/network.h"

#include <stdbool.h>
#include <stddef.h>

enum { SAMPLE_MOVES = 10 };

typedef struct {
    int set;
    int moves;
    float weight;               /* how much of all the work such a node stands for */
    float target[SAMPLE_MOVES]; /* shares that add up to 1, and favour the cheap moves */
    int8_t features[SAMPLE_MOVES][FEATURES];
} sample;

/* Fills `samples` from searches of random positions, which `network` orders. */
void gather_samples(const order_network *network, uint64_t *seed, sample *samples, size_t count);

#endif
