/* Gradient descent for the policy: Muon (after Keller Jordan) for its matrices, which learn much
 * faster by it, and Adam for the other weights. */
#include "trainer.h"

#include "support/random.h"

#include <math.h>
#include <string.h>

enum { BATCH = 256, WARMING_STEPS = 100, WEIGHTS = sizeof(learner) / sizeof(float) };
enum { NARROW = STATE_OCTETS * OCTET, WIDE = MESSAGES * OCTET };

#define DECAY 0.02F

typedef union {
    learner parts;
    float all[WEIGHTS];
} weights;

static void newton_schulz_step(float x[NARROW][WIDE])
{
    float gram[NARROW][NARROW] = {0};
    float next[NARROW][WIDE] = {0};
    for (int k = 0; k < WIDE; k++)
        for (int i = 0; i < NARROW; i++)
            for (int j = 0; j < NARROW; j++)
                gram[i][j] += x[i][k] * x[j][k];
    for (int i = 0; i < NARROW; i++)
        for (int j = 0; j < NARROW; j++) {
            float factor = (i == j ? 3.4445F : 0) - 4.775F * gram[i][j];
            for (int k = 0; k < NARROW; k++)
                factor += 2.0315F * gram[i][k] * gram[j][k];
            for (int k = 0; k < WIDE; k++)
                next[i][k] += factor * x[j][k];
        }
    memcpy(x, next, sizeof next);
}

/* Replaces a matrix by about the nearest orthogonal one. */
static void orthogonalize(float x[NARROW][WIDE])
{
    float squares = 1e-12F;
    for (int i = 0; i < NARROW * WIDE; i++)
        squares += x[i / WIDE][i % WIDE] * x[i / WIDE][i % WIDE];
    for (int i = 0; i < NARROW * WIDE; i++)
        x[i / WIDE][i % WIDE] /= sqrtf(squares);
    for (int step = 0; step < 5; step++)
        newton_schulz_step(x);
}

/* Where an element of a matrix lies, if that is stored `tall` or else wide. */
static int place_of(int i, int j, bool tall)
{
    return tall ? j * NARROW + i : i * WIDE + j;
}

/* Steps one matrix, and clears its gradient, so that Adam only decays it. */
static void step_matrix(float *matrix, float *gradient, float *momentum, bool tall, float step)
{
    float direction[NARROW][WIDE];
    for (int i = 0; i < NARROW; i++)
        for (int j = 0; j < WIDE; j++) {
            const int k = place_of(i, j, tall);
            momentum[k] = 0.9F * momentum[k] + gradient[k];
            direction[i][j] = 0.9F * momentum[k] + gradient[k];
            gradient[k] = 0;
        }
    orthogonalize(direction);
    for (int i = 0; i < NARROW; i++)
        for (int j = 0; j < WIDE; j++) {
            float *const weight = &matrix[place_of(i, j, tall)];
            *weight -= 4 * step * (direction[i][j] + DECAY * *weight);
        }
}

typedef struct {
    weights now;
    weights gradient;
    weights momentum; /* Adam's */
    weights energy;
    policy_layer drift[POLICY_LAYERS]; /* Muon's momentum */
} descent;

static void descend(descent *d, float step)
{
    for (int i = 0; i < POLICY_LAYERS; i++) {
        policy_layer *const layer = &d->now.parts.policy.layers[i];
        policy_layer *const gradient = &d->gradient.parts.policy.layers[i];
        step_matrix((float *)layer->send, (float *)gradient->send, (float *)d->drift[i].send, false,
                    step);
        step_matrix((float *)layer->hear, (float *)gradient->hear, (float *)d->drift[i].hear, true,
                    step);
    }
    const float most = (float)INT8_MAX / POLICY_SCALE;
    for (int i = 0; i < WEIGHTS; i++) {
        const float gradient = d->gradient.all[i];
        d->momentum.all[i] += 0.1F * (gradient - d->momentum.all[i]);
        d->energy.all[i] += 0.005F * (gradient * gradient - d->energy.all[i]);
        const float slope = d->momentum.all[i] / (sqrtf(d->energy.all[i]) + 1e-3F);
        const float weight = d->now.all[i] - step * (slope + DECAY * d->now.all[i]);
        d->now.all[i] = fmaxf(-most, fminf(most, weight));
        d->gradient.all[i] = 0;
    }
}

static void transpose(const policy *p, transposed_layer transposed[POLICY_LAYERS])
{
    for (int layer = 0; layer < POLICY_LAYERS; layer++)
        for (int i = 0; i < NARROW; i++)
            for (int j = 0; j < WIDE; j++) {
                const policy_layer *const from = &p->layers[layer];
                transposed[layer].send[j][i / OCTET][i % OCTET] =
                    from->send[i][j / OCTET][j % OCTET];
                transposed[layer].hear[i][j / OCTET][j % OCTET] =
                    from->hear[j][i / OCTET][i % OCTET];
            }
}

/* The columns begin by carrying messages near and far, and with both signs, which tell parity. */
static void begin_at_random(weights *w, uint64_t *seed)
{
    for (int i = 0; i < WEIGHTS; i++)
        w->all[i] = (2 * random_share(seed) - 1) * (i < TRAIT_ROWS * NARROW ? 0.5F : 0.15F);
    for (int i = 0; i < POLICY_LAYERS; i++)
        for (int down = 0; down < 2; down++)
            w->parts.policy.layers[i].carry[down] =
                (octet){1, -1, 0.9F, -0.9F, 0.7F, 0.5F, -0.5F, 0};
}

double train_policy(policy *trained, const comparison *comparisons, size_t count, size_t draws,
                    uint64_t *seed)
{
    descent d = {0};
    begin_at_random(&d.now, seed);
    const size_t steps = draws / BATCH + 1;
    const size_t counted = steps / 10 + 1;
    double loss = 0;
    for (size_t step = 1; step <= steps; step++) {
        transposed_layer transposed[POLICY_LAYERS];
        transpose(&d.now.parts.policy, transposed);
        for (int i = 0; i < BATCH; i++) {
            const comparison *const c = &comparisons[random_below(seed, (int)count)];
            const float lost = learn_from(c, &d.now.parts, transposed, &d.gradient.parts);
            loss += step + counted > steps ? lost : 0;
        }
        descend(&d, 0.012F * fminf((float)step / WARMING_STEPS, 1 - (float)step / (float)steps));
    }
    *trained = d.now.parts.policy;
    return loss / (double)(counted * BATCH);
}
