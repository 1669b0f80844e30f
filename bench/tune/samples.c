/* Compiles the search once more, with a sampler in it. At a few nodes the sampler searches every
 * child in turn, and puts the table and the history back after each. So a move is charged only for
 * what the table lacks, and the network learns to steer into positions that are known. */
#include "samples.h"

#include "exercises.h"
#include "support/random.h"

#include <math.h>
#include <string.h>

enum { MOST_TRIAL_NODES = 6000, BUCKET_SIZE = 64 };

/* The kernel has no room for a context, so the sampler's is here. */
static struct {
    uint64_t *seed;
    sample *next;
    sample *end;
    bool in_trial;
    size_t stores;
    struct {
        table_bucket *bucket;
        char bytes[BUCKET_SIZE];
    } journal[4 * MOST_TRIAL_NODES];
} sampler;

static void store_with_journal(table *t, const table_key *key, int words, int lower, int upper,
                               uint64_t nodes)
{
    if (sampler.in_trial) {
        table_bucket *const bucket = table_bucket_at(t, key, words);
        sampler.journal[sampler.stores].bucket = bucket;
        memcpy(sampler.journal[sampler.stores++].bytes, bucket, BUCKET_SIZE);
    }
    table_store(t, key, words, lower, upper, nodes);
}

#define table_store store_with_journal
#define dji_search_poll(s) (!sampler.in_trial && dji_search_poll(s))
#include "connect4/solver/kernel/order.h"

static lessons rate_and_sample(worker *w, const node *n, node **open, int size);

#define rate_moves rate_and_sample
kernel KERNEL_NAME;
#include "connect4/solver/kernel/kernel.c" // NOLINT(bugprone-suspicious-include)
#undef rate_moves

/* What one child costs, and whether it answers its parent. */
typedef struct {
    float nodes;
    bool finished;
    bool answers;
} trial;

static trial try_child(worker *w, node n, node child, float most_nodes)
{
    const search before = *w->s;
    w->s->next_poll = before.nodes + (uint64_t)fminf(most_nodes, MOST_TRIAL_NODES);
    sampler.in_trial = true;
    search_node(w, &child);
    sampler.in_trial = false;

    int best = INT_MIN;
    const trial result = {.nodes = (float)(w->s->nodes - before.nodes) * (w->abandoned ? 1.5F : 1),
                          .finished = !w->abandoned,
                          .answers = !w->abandoned && take(&n, &child, &best)};
    w->abandoned = NULL;
    *w->s = before;
    while (sampler.stores > 0) {
        sampler.stores--;
        memcpy(sampler.journal[sampler.stores].bucket, sampler.journal[sampler.stores].bytes,
               BUCKET_SIZE);
    }
    return result;
}

/* Tries the children by their promise. Once one has answered, the rest get twice the nodes that it
 * took to get there. Returns false if none does, since then the order is of no account. */
static bool try_children(worker *w, const node *n, node **open, int size, trial *trials)
{
    float spent = 0;
    bool answered = false;
    for (int i = 0; i < size; i++) {
        for (int j = i + 1; j < size; j++)
            if (open[j]->promise > open[i]->promise) {
                node *const better = open[j];
                open[j] = open[i];
                open[i] = better;
            }
        trials[i] = try_child(w, *n, *open[i], answered ? 2 * spent + 10 : MOST_TRIAL_NODES);
        if (!answered && !trials[i].finished)
            return false;
        spent += answered ? 0 : trials[i].nodes;
        answered |= trials[i].answers;
    }
    return answered;
}

/* A move that fails costs its own nodes, and then those of one that does not. */
static void set_targets(sample *made, const trial *trials, float chance)
{
    float answering = 0;
    float nodes = 0;
    float inverses = 0;
    for (int i = 0; i < made->moves; i++)
        if (trials[i].answers) {
            answering++;
            nodes += trials[i].nodes;
            inverses += 1 / trials[i].nodes;
        }
    float sum = 0;
    for (int i = 0; i < made->moves; i++) {
        const float rest = trials[i].answers ? 0 : 1.5F * answering / inverses;
        sum += made->target[i] = powf(1 + trials[i].nodes + rest, -3);
    }
    for (int i = 0; i < made->moves; i++)
        made->target[i] /= sum;
    made->weight = powf((nodes / answering + 2) / chance, 0.6F);
}

static lessons rate_and_sample(worker *w, const node *n, node **open, int size)
{
    const lessons past = rate_moves(w, n, open, size);
    /* Small nodes are many, and alike. */
    const float chance = fminf(0.12F, 0.002F * powf(1.2F, (float)plies_to_go(n)));
    trial trials[SAMPLE_MOVES];
    if (sampler.in_trial || n->sketch || sampler.next == sampler.end ||
        random_share(sampler.seed) > chance || !try_children(w, n, open, size, trials))
        return past;

    sample *const made = sampler.next++;
    *made = (sample){.set = network_set(n->threshold, n->p.left), .moves = size};
    set_targets(made, trials, chance);
    order_context view = order_context_of(&w->g, &n->p);
    view.history = sum_of(&past);
    int features[FEATURES];
    describe_position(n, &view, size, features);
    for (int i = 0; i < size; i++) {
        describe_move(w, n, &view, open[i], features);
        for (int f = 0; f < FEATURES; f++)
            made->features[i][f] = (int8_t)features[f];
    }
    return past;
}

void gather_samples(const order_network *network, uint64_t *seed, sample *samples, size_t count)
{
    sampler.seed = seed;
    sampler.next = samples;
    sampler.end = samples + count;
    while (sampler.next < sampler.end) {
        const exercise e = random_exercise(0, seed);
        solve_exercise(&e, network, KERNEL_NAME);
    }
}
