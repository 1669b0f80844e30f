/* Makes the positions that the network is tuned on, and solves them. */
#include "exercises.h"

#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NODES = 200000, MEMORY = 64 << 20 };

static const struct {
    int columns, rows, fewest_moves;
    dj_strength strength;
} kinds[] = {{7, 6, 2, DJ_EXACT}, {9, 4, 2, DJ_WEAK},  {7, 6, 4, DJ_EXACT}, {6, 8, 5, DJ_WEAK},
             {7, 6, 5, DJ_EXACT}, {7, 7, 10, DJ_WEAK}, {7, 6, 6, DJ_EXACT}, {8, 6, 9, DJ_WEAK},
             {7, 6, 3, DJ_WEAK},  {6, 7, 4, DJ_EXACT}, {7, 6, 7, DJ_EXACT}, {9, 5, 12, DJ_EXACT},
             {7, 6, 9, DJ_EXACT}, {10, 4, 6, DJ_WEAK}, {7, 6, 3, DJ_EXACT}, {8, 7, 18, DJ_WEAK}};

/* Half of the moves lean to the centre, as a player's do. */
static void play_at_random(dj_board *board, int moves, uint64_t *seed)
{
    while (board->move_count < moves) {
        const int one = random_below(seed, board->columns);
        const int other = random_below(seed, 2) ? one : random_below(seed, board->columns);
        dj_board_drop(board, (one + other + random_below(seed, 2)) / 2);
        if (dj_board_result(board) != DJ_PLAYING)
            dj_board_clear(board);
    }
}

exercise random_exercise(int extra_moves, uint64_t *seed)
{
    const int kind = random_below(seed, sizeof kinds / sizeof *kinds);
    exercise e = {{.columns = kinds[kind].columns, .rows = kinds[kind].rows}, kinds[kind].strength};
    const int fewest = kinds[kind].fewest_moves + extra_moves;
    play_at_random(&e.board, (fewest > 1 ? fewest : 1) + random_below(seed, 4), seed);
    return e;
}

uint64_t solve_exercise(const exercise *e, const order_network *network, kernel *run)
{
    dj_solver *solver = NULL;
    if (dj_solver_new(e->board.columns, e->board.rows, MEMORY, &solver) != DJ_OK) {
        fputs("bench_tune: there is not enough memory\n", stderr);
        exit(1);
    }
    solver->run = run ? run : solver->run;
    solver->s.network = network;
    dj_solver_set_book(solver, NULL);
    dj_solver_set(solver, DJ_OPTION_NODE_LIMIT, MOST_NODES);
    int score = 0;
    dj_solver_score(solver, &e->board, e->strength, &score);
    const uint64_t nodes = dj_solver_nodes(solver);
    dj_solver_free(solver);
    return nodes;
}

bool read_numbers(int argc, char *const *argv, uint64_t *numbers, int count)
{
    if (argc != count + 1)
        return false;
    for (int i = 0; i < count; i++) {
        const char *const text = argv[i + 1];
        if (!text[0] || strlen(text) > 9 || strspn(text, "0123456789") != strlen(text))
            return false;
        numbers[i] = strtoull(text, NULL, 10);
    }
    return true;
}
