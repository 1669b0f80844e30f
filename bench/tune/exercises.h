/* The positions that the network is tuned on: random ones, half of them on the standard board. */
#ifndef DJ_BENCH_TUNE_EXERCISES_H
#define DJ_BENCH_TUNE_EXERCISES_H

#include "connect4/solver/solver.h"

typedef struct {
    dj_board board;
    dj_strength strength;
} exercise;

/* Each of the `extra_moves` makes it about half as hard. They may be negative. */
exercise random_exercise(int extra_moves, uint64_t *seed);

/* The nodes that it takes, up to a limit. `run` is a kernel for 64 bits, or NULL for the usual one.
 * Without memory the program ends. */
uint64_t solve_exercise(const exercise *e, const order_network *network, kernel *run);

/* Reads a trainer's arguments. False unless they are `count` whole numbers of up to 9 digits. */
bool read_numbers(int argc, char *const *argv, uint64_t *numbers, int count);

#endif
