/* Trains the solver's policy from nothing, on searches that the present one guides.
 *
 *     bench_policy COMPARISONS DRAWS SEED > policy.weights */
#include "trainer.h"

#include "../tune/exercises.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    uint64_t numbers[3];
    if (!read_numbers(argc, argv, numbers, 3) || numbers[0] < 1 || numbers[0] > INT32_MAX) {
        fputs("usage: bench_policy COMPARISONS DRAWS SEED, each a whole number\n", stderr);
        return 2;
    }
    const size_t count = numbers[0];
    comparison *const comparisons = calloc(count, sizeof *comparisons);
    if (!comparisons) {
        fputs("bench_policy: there is not enough memory\n", stderr);
        return 1;
    }
    gather_comparisons(&numbers[2], comparisons, count);
    policy trained;
    fprintf(stderr, "loss %.4f\n",
            train_policy(&trained, comparisons, count, numbers[1], &numbers[2]));
    free(comparisons);
    for (int i = 0; i < POLICY_WEIGHTS; i++)
        putchar((int)lroundf(((const float *)&trained)[i] * POLICY_SCALE));
    return fflush(stdout) != 0;
}
