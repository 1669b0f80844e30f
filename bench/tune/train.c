/* Gradient descent (Adam) on the cross-entropy between a sample's targets and the softmax of its
 * moves' ratings. Unit 0 takes no part. */
#include "train.h"

#include "support/random.h"

#include <math.h>

enum { BATCH = 512, EPOCHS = 8 };

typedef float layer[FEATURES][NETWORK_UNITS];

/* Training sees each feature shifted and scaled to a mean of 0 and a variance near 1. */
typedef struct {
    float mean[FEATURES];
    float deviation[FEATURES];
    layer weights[NETWORK_SETS];
    layer gradient[NETWORK_SETS];
    layer momentum[NETWORK_SETS];
    layer energy[NETWORK_SETS];
} trainer;

static void measure_features(trainer *t, const sample *samples, size_t count)
{
    t->deviation[FEATURE_ONE] = 1;
    for (int f = FEATURE_ONE + 1; f < FEATURES; f++) {
        double sum = 0;
        double squares = 0;
        for (size_t i = 0; i < count; i++) {
            const double value = samples[i].features[i % (size_t)samples[i].moves][f];
            sum += value / (double)count;
            squares += value * value / (double)count;
        }
        t->mean[f] = (float)sum;
        t->deviation[f] = (float)sqrt(squares - sum * sum + 0.1);
    }
}

static void load_weights(trainer *t, const order_network *network)
{
    for (int set = 0; set < NETWORK_SETS; set++)
        for (int f = 0; f < FEATURES; f++)
            for (int unit = 0; unit < NETWORK_UNITS; unit++) {
                const float weight = (float)network->weights[set][f][unit] / NETWORK_SCALE;
                t->weights[set][f][unit] = weight * t->deviation[f];
                t->weights[set][FEATURE_ONE][unit] += weight * t->mean[f];
            }
}

static void store_weights(const trainer *t, order_network *network)
{
    for (int set = 0; set < NETWORK_SETS; set++)
        for (int unit = 1; unit < NETWORK_UNITS; unit++) {
            float shift = 0;
            for (int f = FEATURES - 1; f >= FEATURE_ONE; f--) {
                const float exact = t->weights[set][f][unit] / t->deviation[f] * NETWORK_SCALE;
                const float weight = roundf(f == FEATURE_ONE ? exact - shift : exact);
                network->weights[set][f][unit] = (int16_t)weight;
                shift += weight * t->mean[f];
            }
        }
}

/* One move's way through the network. */
typedef struct {
    float inputs[FEATURES];
    float slopes[NETWORK_UNITS]; /* of the rating, against each unit's sum */
    float rating;
} pass;

static pass rate(const trainer *t, int set, const int8_t *features)
{
    pass p = {0};
    float sums[NETWORK_UNITS] = {0};
    for (int f = 0; f < FEATURES; f++) {
        p.inputs[f] = ((float)features[f] - t->mean[f]) / t->deviation[f];
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            sums[unit] += p.inputs[f] * t->weights[set][f][unit];
    }
    for (int unit = 1; unit < NETWORK_UNITS; unit++) {
        p.slopes[unit] = (float)(sums[unit] > 0) * (unit < NETWORK_UNITS / 2 ? 1.0F : -1.0F);
        p.rating += p.slopes[unit] * sums[unit];
    }
    return p;
}

/* Adds a sample's gradient, and returns its loss. */
static float learn_from(trainer *t, const sample *s)
{
    pass passes[SAMPLE_MOVES];
    float total = 0;
    for (int i = 0; i < s->moves; i++) {
        passes[i] = rate(t, s->set, s->features[i]);
        total += expf(passes[i].rating - passes[0].rating);
    }
    float loss = 0;
    for (int i = 0; i < s->moves; i++) {
        const float share = expf(passes[i].rating - passes[0].rating) / total;
        const float error = s->weight * (share - s->target[i]);
        loss -= s->target[i] * logf(share);
        for (int f = 0; f < FEATURES; f++)
            for (int unit = 0; unit < NETWORK_UNITS; unit++)
                t->gradient[s->set][f][unit] +=
                    error * passes[i].inputs[f] * passes[i].slopes[unit];
    }
    return loss;
}

static void descend(trainer *t, float step)
{
    for (int set = 0; set < NETWORK_SETS; set++)
        for (int f = 0; f < FEATURES; f++)
            for (int unit = 0; unit < NETWORK_UNITS; unit++) {
                const float gradient = t->gradient[set][f][unit];
                float *const momentum = &t->momentum[set][f][unit];
                float *const energy = &t->energy[set][f][unit];
                *momentum += 0.1F * (gradient - *momentum);
                *energy += 0.01F * (gradient * gradient - *energy);
                t->weights[set][f][unit] -= step * *momentum / (sqrtf(*energy) + 1e-3F);
                t->gradient[set][f][unit] = 0;
            }
}

double train_network(order_network *network, const sample *samples, size_t count, uint64_t *seed)
{
    trainer t = {0};
    measure_features(&t, samples, count);
    load_weights(&t, network);
    const size_t steps = EPOCHS * count / BATCH;
    double loss = 0;
    double weight = 0;
    for (size_t step = 0; step < steps; step++) {
        for (int i = 0; i < BATCH; i++) {
            const sample *const s = &samples[random_below(seed, (int)count)];
            const double counted = step >= steps - steps / 10 ? s->weight : 0;
            loss += counted * learn_from(&t, s);
            weight += counted;
        }
        descend(&t, 0.003F * (1 - (float)step / (float)steps));
    }
    store_weights(&t, network);
    return loss / weight;
}
