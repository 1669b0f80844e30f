/* The two ways to improve the network. */
#ifndef DJ_BENCH_TUNE_TRAIN_H
#define DJ_BENCH_TUNE_TRAIN_H

#include "samples.h"

/* Improves `network`, and returns the mean loss over the last tenth of its steps. */
double train_network(order_network *network, const sample *samples, size_t count, uint64_t *seed);

/* Tunes unit 0 on the size of whole searches, with so many pairs of them. */
void steer_network(order_network *network, size_t pairs, uint64_t *seed);

#endif
