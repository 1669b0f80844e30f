/* The policy's loss on one comparison, and its gradient by backpropagation. */
#include "trainer.h"

#include <math.h>
#include <string.h>

/* `error` where `value` is positive: the way back through a ReLU. */
INLINE octet where_live(octet value, octet error)
{
    return (octet)((octet_bits)error & (value > 0));
}

/* Adds the outer product of two rows of each cell to a matrix. */
INLINE void add_outer_products(octet *matrix, const octet *rows, int height, const octet *errors,
                               int width, int size)
{
    for (int i = 0; i < height * OCTET; i += 2) {
        octet sums[2][MESSAGES] = {0};
        for (int cell = 0; cell < size; cell++)
            for (int k = 0; k < 2; k++)
                for (int j = 0; j < width; j++)
                    sums[k][j] +=
                        ((const float *)&rows[cell * height])[i + k] * errors[cell * width + j];
        for (int k = 0; k < 2; k++)
            for (int j = 0; j < width; j++)
                matrix[(i + k) * width + j] += sums[k][j];
    }
}

static void back_along_lines(const cell_graph *graph, const messages *m, int side, messages *errors,
                             policy_layer *gradient)
{
    for (int i = 0; i < graph->line_count[side]; i++) {
        const uint8_t *const line = graph->lines[side][i];
        octet error = {0};
        for (int j = 0; j < 4; j++)
            error += errors->heard[line[j]][side];
        error = where_live(line_sum(m, line, side), error * LINE_SHARE);
        for (int j = 0; j < 4; j++)
            errors->sent[line[j]][side] += error;
    }
    gradient->disc[side] += errors->sent[graph->size][side];
}

static void back_along_columns(const policy_layer *layer, const cell_graph *graph,
                               const messages *m, int down, messages *errors,
                               policy_layer *gradient)
{
    const int kind = UP_THE_COLUMN + down;
    octet error = {0};
    for (int i = 0; i < graph->size; i++) {
        const int cell = down ? i : graph->size - 1 - i;
        error = errors->heard[cell][kind] + error * layer->carry[down];
        errors->sent[cell][kind] = error = where_live(m->heard[cell][kind], error);
        error *= graph->joined[cell + down];
        if (i + 1 < graph->size)
            gradient->carry[down] += error * m->heard[down ? cell + 1 : cell - 1][kind];
    }
}

/* What one layer took in and made. */
typedef struct {
    cell_state states[DJ_MAX_CELLS];
    messages m;
} layer_pass;

/* Turns the errors of the states after a layer into those of the states before it. */
static void back_through_layer(const policy_layer *layer, const transposed_layer *transposed,
                               const cell_graph *graph, layer_pass *pass, cell_state *state_errors,
                               policy_layer *gradient)
{
    const int size = graph->size;
    messages *const m = &pass->m;
    messages errors;
    memset(errors.sent, 0, (size_t)(size + 1) * sizeof *errors.sent);
    memset(errors.heard, 0, (size_t)(size + 1) * sizeof *errors.heard);
    octet to_all = {0};
    for (int cell = 0; cell < size; cell++) {
        m->heard[cell][TO_ALL] = m->heard[0][TO_ALL];
        add_product(errors.heard[cell], state_errors[cell], STATE_OCTETS, transposed->hear[0],
                    MESSAGES);
        to_all += errors.heard[cell][TO_ALL] * BOARD_SHARE;
    }
    add_outer_products(gradient->hear[0], m->heard[0], MESSAGES, state_errors[0], STATE_OCTETS,
                       size);
    for (int i = 0; i < 2; i++) {
        back_along_lines(graph, m, i, &errors, gradient);
        back_along_columns(layer, graph, m, i, &errors, gradient);
    }
    for (int cell = 0; cell < size; cell++) {
        errors.sent[cell][TO_ALL] = where_live(m->sent[cell][TO_ALL], to_all);
        for (int j = 0; j < MESSAGES; j++)
            gradient->bias[j] += errors.sent[cell][j];
        cell_state error = {{0}};
        add_product(error, errors.sent[cell], MESSAGES, transposed->send[0], STATE_OCTETS);
        for (int j = 0; j < STATE_OCTETS; j++) {
            state_errors[cell][j] += where_live(pass->states[cell][j], error[j]);
            pass->states[cell][j] = rectified(pass->states[cell][j]);
        }
    }
    add_outer_products(gradient->send[0], pass->states[0], STATE_OCTETS, errors.sent[0], MESSAGES,
                       size);
}

static void back_through_head(const cell_state weights, const cell_state state, float error,
                              cell_state state_error, cell_state gradient)
{
    for (int j = 0; j < STATE_OCTETS; j++) {
        gradient[j] += error * rectified(state[j]);
        state_error[j] += where_live(state[j], error * weights[j]);
    }
}

static bool is_open(const comparison *c, int column)
{
    return c->view.open >> column * (c->view.rows + 1) & ((1U << c->view.rows) - 1);
}

/* Shares that add up to 1, and favour the small proofs. A move that fails is charged for its own
 * proof and for that of one that does not, and both with the waste that proofs leave out.
 * False if no move answers, since then the order is of no account. */
static bool find_targets(const comparison *c, float targets[DJ_MAX_COLUMNS])
{
    float answering = 0;
    float inverses = 0;
    for (int column = 0; column < c->view.columns; column++)
        if (c->proofs[column] > 0) {
            answering++;
            inverses += 1 / c->proofs[column];
        }
    if (answering == 0)
        return false;
    const float typical = answering / inverses;
    float sum = 0;
    for (int column = 0; column < c->view.columns; column++) {
        const float proof = c->proofs[column];
        const float cost = proof > 0 ? proof : proof < 0 ? 3 * typical - 2 * proof : 5 * typical;
        const float worth = (typical + 2) / (cost + 2);
        sum += targets[column] = is_open(c, column) ? worth * worth * worth : 0;
    }
    for (int column = 0; column < c->view.columns; column++)
        targets[column] /= sum;
    return true;
}

/* The limits keep every share above 0, and their sum finite. */
static float odds_of(float rating)
{
    return expf(fmaxf(-40, fminf(40, rating)));
}

/* Finds the errors of the last states, and returns the cross-entropy. */
static float back_through_heads(const comparison *c, const learner *l, const cell_graph *graph,
                                cell_state *states, cell_state *errors, learner *gradient)
{
    float targets[DJ_MAX_COLUMNS];
    float odds[DJ_MAX_COLUMNS];
    const bool ordered = find_targets(c, targets);
    float total = 0;
    for (int column = 0; column < c->view.columns; column++)
        if (is_open(c, column))
            total += odds[column] =
                odds_of(read_out(l->policy.rating, states[graph->feet[column]]));
    float loss = 0;
    for (int column = 0; column < c->view.columns; column++) {
        if (!is_open(c, column))
            continue;
        const int cell = graph->feet[column];
        if (ordered) {
            const float share = odds[column] / total;
            loss -= targets[column] * logf(share);
            back_through_head(l->policy.rating, states[cell], share - targets[column], errors[cell],
                              gradient->policy.rating);
        }
        const float proof = c->proofs[column];
        if (proof == 0)
            continue;
        const float chance = 1 / (1 + expf(-read_out(l->answers, states[cell])));
        const float excess = read_out(l->size, states[cell]) - logf(fabsf(proof) / 50);
        back_through_head(l->answers, states[cell], 0.1F * (chance - (float)(proof > 0)),
                          errors[cell], gradient->answers);
        back_through_head(l->size, states[cell], 0.012F * excess, errors[cell], gradient->size);
    }
    return loss;
}

float learn_from(const comparison *c, const learner *l, const transposed_layer *transposed,
                 learner *gradient)
{
    cell_graph graph;
    cell_state states[DJ_MAX_CELLS];
    layer_pass passes[POLICY_LAYERS];
    dji_policy_graph(&c->view, &graph);
    const size_t bytes = (size_t)graph.size * sizeof *states;
    embed(&l->policy, &graph, states);
    for (int i = 0; i < POLICY_LAYERS; i++) {
        memcpy(passes[i].states, states, bytes);
        run_layer(&l->policy.layers[i], &graph, states, &passes[i].m);
    }
    cell_state errors[DJ_MAX_CELLS];
    memset(errors, 0, bytes);
    const float loss = back_through_heads(c, l, &graph, states, errors, gradient);
    for (int i = POLICY_LAYERS - 1; i >= 0; i--)
        back_through_layer(&l->policy.layers[i], &transposed[i], &graph, &passes[i], errors,
                           &gradient->policy.layers[i]);
    for (int cell = 0; cell < graph.size; cell++)
        for (int i = 0; i < TRAITS; i++)
            for (int j = 0; j < STATE_OCTETS; j++)
                gradient->policy.embedding[graph.traits[cell][i]][j] += errors[cell][j];
    return loss;
}
