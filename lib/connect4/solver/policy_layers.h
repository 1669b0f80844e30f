/* The steps of the policy, which its trainer takes too. */
#ifndef DJ_LIB_CONNECT4_SOLVER_POLICY_LAYERS_H
#define DJ_LIB_CONNECT4_SOLVER_POLICY_LAYERS_H

#include "connect4/solver/policy.h"

typedef struct {
    octet sent[DJ_MAX_CELLS + 1][MESSAGES];
    octet heard[DJ_MAX_CELLS + 1][MESSAGES];
} messages;

/* So much of a line's message reaches each of its cells, and of a cell's reaches all. */
#define LINE_SHARE 0.25F
#define BOARD_SHARE 0.0625F

typedef int32_t octet_bits __attribute__((vector_size(32)));

/* Zero in place of what is negative: a ReLU. */
INLINE octet rectified(octet x)
{
    return (octet)((octet_bits)x & ~((octet_bits)x >> 31));
}

/* As much of an octet as a register holds. Products of wider vectors compile badly. */
#ifdef __AVX__
typedef octet chunk;
#else
typedef float chunk __attribute__((vector_size(16), may_alias));
#endif

/* Adds the product of a row of `height` octets and a matrix `width` octets wide to `sums`. */
INLINE void add_product(octet *sums, const octet *row, int height, const octet *matrix, int width)
{
    enum { CHUNKS = OCTET * sizeof(float) / sizeof(chunk) };
    chunk totals[MESSAGES * CHUNKS];
    for (int j = 0; j < width * CHUNKS; j++)
        totals[j] = ((const chunk *)sums)[j];
#pragma GCC unroll 2
    for (int i = 0; i < height * OCTET; i++)
        for (int j = 0; j < width * CHUNKS; j++)
            totals[j] += ((const float *)row)[i] * ((const chunk *)(matrix + i * width))[j];
    for (int j = 0; j < width * CHUNKS; j++)
        ((chunk *)sums)[j] = totals[j];
}

INLINE void embed(const policy *p, const cell_graph *graph, cell_state *states)
{
    for (int cell = 0; cell < graph->size; cell++)
        for (int j = 0; j < STATE_OCTETS; j++) {
            octet sum = {0};
            for (int i = 0; i < TRAITS; i++)
                sum += p->embedding[graph->traits[cell][i]][j];
            states[cell][j] = sum;
        }
}

INLINE octet line_sum(const messages *m, const uint8_t line[4], int side)
{
    return (m->sent[line[0]][side] + m->sent[line[1]][side]) +
           (m->sent[line[2]][side] + m->sent[line[3]][side]);
}

INLINE void send_messages(const policy_layer *layer, const cell_graph *graph, cell_state *states,
                          messages *m)
{
    octet up = {0};
    for (int cell = 0; cell < graph->size; cell++) {
        const cell_state state = {rectified(states[cell][0]), rectified(states[cell][1])};
        octet sums[MESSAGES];
        for (int j = 0; j < MESSAGES; j++)
            sums[j] = layer->bias[j];
        add_product(sums, state, STATE_OCTETS, layer->send[0], MESSAGES);
        for (int j = 0; j < MESSAGES; j++)
            m->sent[cell][j] = sums[j];
        up = rectified(sums[UP_THE_COLUMN] + up * (layer->carry[0] * graph->joined[cell]));
        m->heard[cell][UP_THE_COLUMN] = up;
        m->heard[cell][ALONG_OWN_LINES] = m->heard[cell][ALONG_THEIR_LINES] = (octet){0};
    }
    octet down = {0};
    octet all = {0};
    for (int cell = graph->size - 1; cell >= 0; cell--) {
        down = rectified(m->sent[cell][DOWN_THE_COLUMN] +
                         down * (layer->carry[1] * graph->joined[cell + 1]));
        m->heard[cell][DOWN_THE_COLUMN] = down;
        all += rectified(m->sent[cell][TO_ALL]);
    }
    m->heard[0][TO_ALL] = all * BOARD_SHARE;
    for (int side = 0; side < 2; side++) {
        m->sent[graph->size][side] = layer->disc[side];
        m->heard[graph->size][side] = (octet){0};
        for (int i = 0; i < graph->line_count[side]; i++) {
            const uint8_t *const line = graph->lines[side][i];
            const octet message = rectified(line_sum(m, line, side)) * LINE_SHARE;
            for (int j = 0; j < 4; j++)
                m->heard[line[j]][side] += message;
        }
    }
}

/* Adds to a state what a cell makes of its messages from `from` up to `to`. */
INLINE void hear(cell_state state, const policy_layer *layer, const octet *heard, int from, int to)
{
    add_product(state, heard + from, to - from, layer->hear[from * OCTET], STATE_OCTETS);
}

/* One layer. The message to all is heard once, as if by cell 0. */
INLINE void run_layer(const policy_layer *layer, const cell_graph *graph, cell_state *states,
                      messages *m)
{
    send_messages(layer, graph, states, m);
    cell_state common = {{0}};
    hear(common, layer, m->heard[0], TO_ALL, MESSAGES);
    for (int cell = 0; cell < graph->size; cell++) {
        /* Two sums, so that neither waits for the other's additions. */
        cell_state lines = {states[cell][0], states[cell][1]};
        cell_state column = {common[0], common[1]};
        hear(lines, layer, m->heard[cell], ALONG_OWN_LINES, UP_THE_COLUMN);
        hear(column, layer, m->heard[cell], UP_THE_COLUMN, TO_ALL);
        for (int j = 0; j < STATE_OCTETS; j++)
            states[cell][j] = lines[j] + column[j];
    }
}

INLINE float read_out(const cell_state weights, const cell_state state)
{
    const octet terms = weights[0] * rectified(state[0]) + weights[1] * rectified(state[1]);
    float sum = 0;
    for (int i = 0; i < OCTET; i++)
        sum += terms[i];
    return sum;
}

#endif
