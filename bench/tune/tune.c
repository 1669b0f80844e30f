/* Trains the network that orders the solver's moves, and prints lib/connect4/solver/network.c anew.
 *
 *     bench_tune ROUNDS SAMPLES PAIRS SEED
 *
 * It starts from the present weights. Each round gathers so many samples with the latest ones,
 * learns from all that have been gathered, and then steers by so many pairs of whole searches. */
#include "train.h"

#include "exercises.h"

#include <stdio.h>
#include <stdlib.h>

static void print_network(const order_network *network)
{
    puts("/* The weights that order moves, as bench/tune prints them: a row for each feature. */\n"
         "#include \"connect4/solver/network.h\"\n\n"
         "const order_network dji_order_network = {{");
    for (int set = 0; set < NETWORK_SETS; set++) {
        putchar('{');
        for (int f = 0; f < FEATURES; f++) {
            for (int unit = 0; unit < NETWORK_UNITS; unit++)
                printf("%s%d", unit ? ", " : "{", network->weights[set][f][unit]);
            puts(f + 1 < FEATURES ? "}," : "}},");
        }
    }
    puts("}};");
}

int main(int argc, char **argv)
{
    uint64_t numbers[4];
    if (!read_numbers(argc, argv, numbers, 4)) {
        fputs("usage: bench_tune ROUNDS SAMPLES PAIRS SEED, each from 0 to 999999999\n", stderr);
        return 2;
    }
    const size_t rounds = numbers[0];
    const size_t each = numbers[1];
    const size_t pairs = numbers[2];
    uint64_t seed = numbers[3];
    sample *const samples = calloc(rounds, (each + 1) * sizeof(sample));
    if (!samples) {
        fputs("bench_tune: there is not enough memory\n", stderr);
        return 1;
    }
    order_network network = dji_order_network;
    for (size_t round = 1; round <= rounds; round++) {
        if (each > 0) {
            gather_samples(&network, &seed, samples + (round - 1) * each, each);
            const double loss = train_network(&network, samples, round * each, &seed);
            fprintf(stderr, "round %zu: loss %.4f\n", round, loss);
        }
        steer_network(&network, pairs, &seed);
    }
    print_network(&network);
    free(samples);
    return 0;
}
