/* Makes a line of witnesses.txt: for a planted fault, a position on which it gives a wrong
 * bound.
 *
 *     solver_witnesses FAULT COLUMNS ROWS
 *
 * Random positions reach some conditions once in millions. So this walks at random, a disc at a
 * time, and once the fault changes a bound it keeps to positions where it does. The solver picks
 * out those that are wrong; test_bounds.c then shows it again by plain minimax. */
#include "variants.h"

#include "faulty.h"

#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EMPTY = 28, STEPS_ON_A_TRAIL = 4000, STEPS_TO_SHRINK = 20000, MOST_STEPS = 20000000 };

/* What a position shows of a fault. */
typedef enum { UNFIT, NOTHING, A_CHANGE, AN_ERROR } evidence;

typedef struct {
    geometry g;
    dj_solver *solver;
    int fault;
    uint64_t seed;
    position p;
    evidence shown;
} walk;

static bool mover_reaches(const walk *w, const position *p, int threshold)
{
    dj_board board = {
        .columns = w->g.columns, .rows = w->g.rows, .move_count = count(p->mover | p->waiter)};
    board.discs[board.move_count % 2] = p->mover;
    board.discs[1 - board.move_count % 2] = p->waiter;
    dj_bounds score;
    dji_search_threshold(w->solver, &board, threshold, &(dji_budget){0}, &score);
    return score.lower >= threshold;
}

static evidence weigh(const walk *w, const position *p)
{
    if (p->left > MOST_EMPTY || p->left <= 2 || !all_but_first(p->moves) ||
        p->mover_threats & lowest(p->empty) || any(lines_within(&w->g, p->mover)) ||
        any(lines_within(&w->g, p->waiter)))
        return UNFIT;
    evidence shown = NOTHING;
    for (int threshold = -2; threshold <= 4; threshold++) {
        if (threshold <= -win_score(p->left - 3) || threshold > win_score(p->left - 2))
            continue;
        const int bound = faulty_bound(w->fault, &w->g, p, threshold);
        if (bound >= threshold || bound >= faulty_bound(NO_FAULT, &w->g, p, threshold))
            continue;
        if (mover_reaches(w, p, bound + 1))
            return AN_ERROR;
        shown = A_CHANGE;
    }
    return shown;
}

/* Takes a disc off a column, adds one, or changes the colour of one that is near an empty cell. */
static position changed(walk *w, const position *p)
{
    const geometry *const g = &w->g;
    cells discs[2] = {p->mover, p->waiter};
    const cells column =
        columns_of(g, (cells)1 << random_below(&w->seed, g->columns) * (g->rows + 1));
    const cells filled = column & ~p->empty;
    const int kind = random_below(&w->seed, 4);
    if (kind == 0) {
        discs[0] &= ~column | (filled >> 1);
        discs[1] &= ~column | (filled >> 1);
    } else if (kind == 1) {
        discs[random_below(&w->seed, 2)] |= lowest(p->empty) & column;
    } else {
        const cells cell =
            filled &
            (g->bottom << (g->rows - 1 - random_below(&w->seed, g->rows < 10 ? g->rows : 10)));
        discs[0] ^= cell;
        discs[1] ^= cell;
    }
    return position_of(g, discs[0], discs[1]);
}

/* Moves to a nearby position, unless that would show less or make a witness larger. */
static void step(walk *w)
{
    position next = changed(w, &w->p);
    while (random_below(&w->seed, 2))
        next = changed(w, &next);
    const evidence shown = w->shown == AN_ERROR && next.left > w->p.left ? UNFIT : weigh(w, &next);
    if (shown >= w->shown) {
        w->p = next;
        w->shown = shown;
    }
}

/* A full board with no four: the colours alternate upward, and in twos across. */
static position full_board(const geometry *g)
{
    cells discs = 0;
    for (int column = 0; column < g->columns; column++)
        discs |=
            columns_of(g, (cells)1 << column * (g->rows + 1)) & (column & 2 ? g->upper : ~g->upper);
    return position_of(g, discs, g->all ^ discs);
}

static bool find_witness(walk *w)
{
    w->p = full_board(&w->g);
    for (int i = 0; i < MOST_STEPS && w->shown != AN_ERROR; i++) {
        if (i % STEPS_ON_A_TRAIL < STEPS_ON_A_TRAIL / 20)
            w->shown = NOTHING;
        step(w);
    }
    for (int i = 0; i < STEPS_TO_SHRINK; i++)
        step(w);
    return w->shown == AN_ERROR;
}

/* Each column from the bottom, with x for the mover. */
static void print_witness(const walk *w)
{
    printf("%s %dx%d ", fault_names[w->fault], w->g.columns, w->g.rows);
    for (int bit = 0; bit < w->g.columns * (w->g.rows + 1); bit++)
        if (!(w->g.all >> bit & 1))
            putchar('/');
        else if (!(w->p.empty >> bit & 1))
            putchar(w->p.mover >> bit & 1 ? 'x' : 'o');
    putchar('\n');
}

int main(int argc, char **argv)
{
    int fault = 0;
    while (argc == 4 && fault_names[fault] && strcmp(fault_names[fault], argv[1]) != 0)
        fault++;
    if (argc != 4 || !fault_names[fault]) {
        fputs("usage: solver_witnesses FAULT COLUMNS ROWS, for a fault of faults.cmake\n", stderr);
        return 2;
    }
    const int columns = (int)strtol(argv[2], NULL, 10);
    const int rows = (int)strtol(argv[3], NULL, 10);
    walk w = {.solver = bookless_solver(columns, rows, SMALL_TABLE), .fault = fault, .seed = 1};
    w.g = geometry_of(columns, rows);
    const bool found = find_witness(&w);
    if (found)
        print_witness(&w);
    else
        fputs("no witness was found; try a wider board\n", stderr);
    dj_solver_free(w.solver);
    return !found;
}
