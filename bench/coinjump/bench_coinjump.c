/* Measures Coin Jump against its targets, and prints a Markdown table. It takes no arguments, and
 * exits with 1 if an answer is wrong or a target is missed. */
#include <core/platform.h>

#include <dropjump/coinjump.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Commands are run this often, and the median time counts. */
enum { RUNS = 3 };

typedef struct trial {
    const char *work;
    const char *command; /* for sh, in the programs' folder */
    const char *answer;  /* all that it must print */
    double seconds;      /* the targets; 0 where there is none */
    double mebibytes;
} trial;

/* The lengths with several gaps come from the naive search of the tests, given more memory. */
static const trial trials[] = {
    {"1,000 + 1,000 coins, written out", "./coinjump solve --coins 1000 | wc -l", "1002000\n", 1,
     10},
    {"12 + 12 coins, two gaps", "./coinjump solve --coins 12 --gaps 2 | wc -l", "180\n", 1, 256},
    {"8 + 8 coins, three gaps", "./coinjump solve --coins 8 --gaps 3 | wc -l", "96\n", 1, 256},
    {"Past the limit, 27 cells", "./coinjump solve --coins 12 --gaps 3", "unknown\n", 5, 256},
    {"Past the limit, 90 cells", "./coinjump solve --coins 40 --gaps 10", "unknown\n", 5, 256},
    {"Past the limit, 2,001 cells", "./coinjump solve --coins 5 --gaps 1991", "unknown\n", 5, 256},
    {"1,000 + 1,000 coins, played through a pipe",
     "./coinjump solve --coins 1000 | ./coinjump --coins 1000 | grep Solved",
     "Solved in 1002000 moves\n", 0, 0},
};

typedef struct measurement {
    double seconds;
    double mebibytes; /* the peak of the largest process */
    bool right;
} measurement;

static double seconds_since(int64_t start)
{
    return (double)(dji_clock() - start) / 1e6;
}

static measurement run_once(const trial *test)
{
    measurement result = {0};
    FILE *output = tmpfile();
    FILE *errors = tmpfile();
    const int64_t start = dji_clock();
    const pid_t child = output != NULL && errors != NULL ? fork() : -1;

    if (child == 0) {
        if (chdir(BIN_DIR) == 0 && dup2(fileno(output), STDOUT_FILENO) >= 0 &&
            dup2(fileno(errors), STDERR_FILENO) >= 0)
            execl("/bin/sh", "sh", "-c", test->command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }

    struct rusage usage;
    if (child < 0 || wait4(child, NULL, 0, &usage) != child) {
        perror(test->command);
        exit(EXIT_FAILURE);
    }
    result.seconds = seconds_since(start);
    result.mebibytes = (double)usage.ru_maxrss / 1024;

    char printed[64] = "";
    result.right = pread(fileno(output), printed, sizeof printed - 1, 0) > 0 &&
                   strcmp(printed, test->answer) == 0;
    fclose(output);
    fclose(errors);
    return result;
}

static int compare_doubles(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;

    return (first > second) - (first < second);
}

static double median(double seconds[RUNS])
{
    qsort(seconds, RUNS, sizeof *seconds, compare_doubles);
    return seconds[RUNS / 2];
}

static bool print_verdict(bool right, bool met)
{
    if (right)
        puts(met ? "| met |" : "| MISSED |");
    else
        puts("| WRONG ANSWER |");
    fflush(stdout);
    return right && met;
}

static bool run_trial(const trial *test)
{
    measurement all = {.right = true};
    double seconds[RUNS];

    for (int run = 0; run < RUNS; run++) {
        const measurement one = run_once(test);
        seconds[run] = one.seconds;
        all.right = all.right && one.right;
        if (one.mebibytes > all.mebibytes)
            all.mebibytes = one.mebibytes;
    }
    all.seconds = median(seconds);

    printf("| %s | %.2f s | %.1f MiB | ", test->work, all.seconds, all.mebibytes);
    if (test->seconds > 0)
        printf("%g s, %g MiB ", test->seconds, test->mebibytes);
    return print_verdict(all.right, test->seconds == 0 || (all.seconds < test->seconds &&
                                                           all.mebibytes < test->mebibytes));
}

/* Follows the longest solution, and times hints on the way. */
typedef struct hint_timer {
    dj_row *row;
    dj_row_solver *solver;
    int moves_left;
    double slowest;
} hint_timer;

static bool time_hint(void *context, int from, int to)
{
    hint_timer *timer = context;

    /* A hint costs most where the gap turns round, which is at each slide. */
    if (abs(to - from) == 1 || timer->moves_left % 1000 == 0) {
        double seconds[RUNS];
        for (int run = 0; run < RUNS; run++) {
            int hint[3] = {0};
            const int64_t start = dji_clock();
            const dj_status status =
                dj_row_solver_hint(timer->solver, timer->row, &hint[0], &hint[1], &hint[2]);
            seconds[run] = seconds_since(start);
            if (status != DJ_OK || hint[0] != from || hint[1] != to || hint[2] != timer->moves_left)
                return false;
        }
        if (median(seconds) > timer->slowest)
            timer->slowest = median(seconds);
    }
    timer->moves_left--;
    return dj_row_move(timer->row, from, to) == DJ_OK;
}

static bool run_hint_trial(void)
{
    hint_timer timer = {.moves_left = 1002000};
    dj_row_solver *guide = NULL;
    const bool right =
        dj_row_new(1000, 1000, 1, DJ_JUMP_ANY, &timer.row) == DJ_OK &&
        dj_row_solver_new(&timer.solver) == DJ_OK && dj_row_solver_new(&guide) == DJ_OK &&
        dj_row_solver_solve(guide, timer.row, time_hint, &timer) == DJ_OK && timer.moves_left == 0;

    dj_row_solver_free(guide);
    dj_row_solver_free(timer.solver);
    dj_row_free(timer.row);
    printf("| The slowest one-gap hint, 2,001 cells | %.3f ms | | 1 ms ", timer.slowest * 1e3);
    return print_verdict(right, timer.slowest < 1e-3);
}

int main(void)
{
    puts("| Work | Time | Peak memory | Target | |\n|---|---|---|---|---|");

    bool passed = run_hint_trial();
    for (size_t i = 0; i < sizeof trials / sizeof *trials; i++)
        passed = run_trial(&trials[i]) && passed;
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
