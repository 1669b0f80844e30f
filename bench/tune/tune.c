/* Tunes the weights of the solver's move order, and prints lib/connect4/solver/weights.c anew.
 *
 *     bench_tune ROUNDS FEWEST_MOVES early|late|all
 *
 * A round solves one random 7x6 position twice, with the weights nudged in a random direction and
 * then in the opposite one, and moves them towards whichever needed fewer nodes (simultaneous
 * perturbation, after Spall). Counting whole searches matters: an order that is merely right more
 * often can lose more in transpositions than it gains. */
#include "connect4/solver/solver.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETS = 8, WEIGHTS = SETS * ORDER_FEATURES, SPREAD_OF_MOVES = 6, MOST_NODES = 400000 };

/* How far to nudge each weight: less for features that take large values. */
static const double reach[ORDER_FEATURES] = {
    [ORDER_CELL_LINES] = 2,       [ORDER_CENTRALITY] = 6,        [ORDER_HEIGHT] = 5,
    [ORDER_UPPER_ROW] = 16,       [ORDER_UNDER_OWN_THREAT] = 40, [ORDER_EXTENDS] = 7,
    [ORDER_BLOCKS] = 7,           [ORDER_BLOCKS_HALF] = 12,      [ORDER_OPENS] = 7,
    [ORDER_OPENS_HALF] = 12,      [ORDER_THREAT] = 20,           [ORDER_THREAT_NOW] = 30,
    [ORDER_THREAT_NEXT] = 24,     [ORDER_THREAT_GOOD] = 20,      [ORDER_THREAT_CUTS] = 6,
    [ORDER_THREAT_SHADOWED] = 20, [ORDER_THREAT_STACKED] = 40,   [ORDER_AFTER_MOVE] = 24,
    [ORDER_WITH_THREATS] = 24};

typedef struct {
    dj_solver *solver;
    dj_board *board;
    order_weights trial;
    double weights[WEIGHTS];
    int first; /* the range of weights that is being tuned */
    int end;
    uint64_t seed;
} tuner;

static int16_t *weight_at(order_weights *weights, int index)
{
    const int set = index / ORDER_FEATURES;
    return &weights->of[set / 4][set / 2 % 2][set % 2][index % ORDER_FEATURES];
}

static void play_at_random(tuner *t, int moves)
{
    dj_board_clear(t->board);
    while (dj_board_move_count(t->board) < moves) {
        dj_board_drop(t->board, random_below(&t->seed, DJ_STANDARD_COLUMNS));
        if (dj_board_result(t->board) != DJ_PLAYING)
            dj_board_clear(t->board);
    }
}

/* The logarithm of the work, with some added so that trivial positions have no say. */
static double cost_with(tuner *t, const double *direction, double distance)
{
    for (int i = 0; i < WEIGHTS; i++)
        *weight_at(&t->trial, i) = (int16_t)lround(t->weights[i] + distance * direction[i]);
    int score = 0;
    dj_solver_forget(t->solver);
    dj_solver_score(t->solver, t->board, DJ_EXACT, &score);
    return log((double)dj_solver_nodes(t->solver) + 1500);
}

static void play_round(tuner *t, int fewest_moves, double rate)
{
    play_at_random(t, fewest_moves + random_below(&t->seed, SPREAD_OF_MOVES));
    double direction[WEIGHTS] = {0};
    for (int i = t->first; i < t->end; i++)
        direction[i] = reach[i % ORDER_FEATURES] * (2 * random_below(&t->seed, 2) - 1);
    const double gain = cost_with(t, direction, -0.7) - cost_with(t, direction, 0.7);
    for (int i = 0; i < WEIGHTS; i++)
        t->weights[i] += rate * gain * direction[i];
}

static void print_weights(const tuner *t)
{
    static const char *const opening[SETS] = {"{{{", "{", "{{", "{", "{{{", "{", "{{", "{"};
    static const char *const closing[SETS] = {"}", "}}", "}", "}}}", "}", "}}", "}", "}}}"};
    puts("/* The weights of the move order, as bench/tune prints them. */\n"
         "#include \"connect4/solver/weights.h\"\n\n"
         "const order_weights dji_order_weights = {{");
    for (int set = 0; set < SETS; set++) {
        fputs(opening[set], stdout);
        for (int i = 0; i < ORDER_FEATURES; i++)
            printf("%s%ld", i ? ", " : "", lround(t->weights[set * ORDER_FEATURES + i]));
        printf("%s,\n", closing[set]);
    }
    puts("}};");
}

int main(int argc, char **argv)
{
    const long rounds = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    const long fewest_moves = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    if (rounds < 1 || fewest_moves < 1 || fewest_moves > 30) {
        fputs("usage: bench_tune ROUNDS FEWEST_MOVES early|late|all\n", stderr);
        return 2;
    }
    tuner t = {.trial = dji_order_weights,
               .first = strcmp(argv[3], "early") == 0 ? WEIGHTS / 2 : 0,
               .end = strcmp(argv[3], "late") == 0 ? WEIGHTS / 2 : WEIGHTS,
               .seed = (uint64_t)rounds};
    if (dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, DJ_DEFAULT_MEMORY, &t.solver) ||
        dj_board_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, &t.board)) {
        fputs("bench_tune: there is not enough memory\n", stderr);
        return 1;
    }
    dj_solver_set_book(t.solver, NULL);
    dj_solver_set(t.solver, DJ_OPTION_NODE_LIMIT, MOST_NODES);
    t.solver->s.weights = &t.trial;
    for (int i = 0; i < WEIGHTS; i++)
        t.weights[i] = *weight_at(&t.trial, i);

    for (long round = 0; round < rounds; round++)
        play_round(&t, (int)fewest_moves, 0.25 * (1 - (double)round / (double)rounds));
    print_weights(&t);
    dj_board_free(t.board);
    dj_solver_free(t.solver);
    return 0;
}
