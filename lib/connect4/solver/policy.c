/* Loads the policy, and makes a node into the graph that it runs on. */
#include "connect4/solver/policy.h"

#include "connect4/solver/network.h"

#include <string.h>

void dji_policy_load(policy *p)
{
    const int8_t *const weights = dji_policy_weights();
    for (int i = 0; i < POLICY_WEIGHTS; i++)
        ((float *)p)[i] = (float)weights[i] / POLICY_SCALE;
}

static int at_most(int most, int value)
{
    return value < most ? value : most;
}

/* Adds the empty cells of the column whose lowest bit is `base`, and numbers them in `numbers`. */
static void add_column(const policy_view *view, int base, int left, cell_graph *graph,
                       uint8_t *numbers)
{
    const unsigned empty = (unsigned)(view->empty >> base) & ((1U << view->rows) - 1);
    const int foot = __builtin_ctz(empty | 1U << view->rows);
    const unsigned own = (unsigned)(view->threats[0] >> base);
    const unsigned theirs = (unsigned)(view->threats[1] >> base);
    int move = 1 + (int)(view->open >> base >> foot & 1);
    if (foot >= 2 && foot <= view->rows - 2)
        for (int side = 0; side < 2; side++)
            move += (view->discs[side] >> (base + foot - 2) & 3) == 3 ? 2 + 2 * side : 0;
    const int margin = view->threshold > 0 ? view->threshold - 1 : -view->threshold;
    for (int row = foot; row < view->rows; row++) {
        const int headroom = view->rows - 1 - row;
        const int good = (headroom + left) % 2;
        const int threats = (int)((own >> row & 1) + 2 * (theirs >> row & 1));
        uint8_t *const traits = graph->traits[graph->size];
        traits[0] = (uint8_t)(TRAIT_DEPTH + 2 * at_most(5, row - foot) + good);
        traits[1] = (uint8_t)(TRAIT_HEADROOM + at_most(7, headroom));
        traits[2] = (uint8_t)(TRAIT_THREATS + 2 * threats + good);
        traits[3] = (uint8_t)(TRAIT_MOVE + (row == foot ? move : 0));
        traits[4] = (uint8_t)(TRAIT_MARGIN + at_most(6, margin));
        traits[5] = (uint8_t)(TRAIT_QUESTION + network_set(view->threshold, left));
        graph->joined[graph->size] = row > foot ? 1 : 0;
        numbers[base + row] = (uint8_t)graph->size++;
    }
}

void dji_policy_graph(const policy_view *view, cell_graph *graph)
{
    const int left = count_cells(view->empty);
    uint8_t numbers[DJ_MAX_CELLS];
    memset(numbers, left, sizeof numbers);
    graph->size = 0;
    for (int column = 0; column < view->columns; column++) {
        graph->feet[column] = (uint8_t)graph->size;
        add_column(view, column * (view->rows + 1), left, graph, numbers);
    }
    graph->joined[left] = 0;
    for (int side = 0; side < 2; side++) {
        int count = 0;
        for (int slant = 0; slant < 3; slant++)
            for (cell_set rest = view->lines[side][slant]; rest; rest &= rest - 1, count++)
                for (int i = 0; i < 4; i++)
                    graph->lines[side][count][i] =
                        numbers[lowest_bit(rest) + i * (view->rows + slant)];
        graph->line_count[side] = count;
    }
}
