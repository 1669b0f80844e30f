/* Trains the solver's policy from nothing, on searches that the present one guides.
 *
 *     bench_policy NODES EXAMPLES SEED > new.weights */
#include "trainer.h"

#include "../tune/exercises.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char usage[] =
    "usage: bench_policy NODES EXAMPLES SEED > FILE\n"
    "Compares the moves of so many nodes, and learns from so many examples drawn from them.\n"
    "Each number is from 1 to 999999999.\n";

int main(int argc, char **argv)
{
    uint64_t numbers[3];
    if (!read_numbers(argc, argv, numbers, 3) || !numbers[0] || !numbers[1] || !numbers[2] ||
        isatty(STDOUT_FILENO)) {
        fputs(usage, stderr);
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
    if (fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    perror("bench_policy");
    return 1;
}
