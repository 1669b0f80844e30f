/* The parts of the policy's trainer. */
#ifndef DJ_BENCH_POLICY_TRAINER_H
#define DJ_BENCH_POLICY_TRAINER_H

#include "connect4/solver/policy_layers.h"

#include <stddef.h>

/* A node, and the size of the proof after each open move: positive if it
 * answers, negative if it fails, and 0 if that took too long to find. */
typedef struct {
    policy_view view;
    float proofs[DJ_MAX_COLUMNS];
} comparison;

/* Fills `comparisons` from searches of random positions. */
void gather_comparisons(uint64_t *seed, comparison *comparisons, size_t count);

/* A policy in training also foretells whether a move answers, and the logarithm of its proof's
 * size. That teaches its layers more than the choice of a move alone does. */
typedef struct {
    policy policy;
    cell_state answers;
    cell_state size;
} learner;

/* A layer's matrices transposed, which take errors back through it. */
typedef struct {
    octet send[MESSAGES * OCTET][STATE_OCTETS];
    octet hear[STATE_OCTETS * OCTET][MESSAGES];
} transposed_layer;

/* Adds to `gradient`, and returns the cross-entropy of the ratings. */
float learn_from(const comparison *c, const learner *l, const transposed_layer *transposed,
                 learner *gradient);

/* Trains a policy from nothing on so many draws of `comparisons`, and returns the mean
 * cross-entropy over the last tenth of them. */
double train_policy(policy *trained, const comparison *comparisons, size_t count, size_t draws,
                    uint64_t *seed);

#endif
