/* Compiles the search once more. When it has answered a large node, it sometimes goes on to search
 * the moves that it did not need, to see what they would have cost. */
#include "trainer.h"

#include "../tune/exercises.h"
#include "support/random.h"

#include <math.h>

enum { FEWEST_PLIES = 24, TYPICAL_NODES = 150, COSTLY_NODES = 1500 };

/* A node on the search's path that had a choice of moves. */
typedef struct {
    struct node **open;
    int size;
    uint64_t began; /* the count of nodes */
} waypoint;

/* The kernel has no room for a context, so the sampler's is here. */
static struct {
    uint64_t *seed;
    comparison *next;
    comparison *end;
    bool in_trial;
    waypoint path[DJ_MAX_CELLS]; /* by the number of empty cells */
} sampler;

#define dji_search_poll(s) (!sampler.in_trial && dji_search_poll(s))
#include "connect4/solver/kernel/order.h"

static int expand_and_note(worker *w, node *n, node *children, node **open, int *best)
{
    const int size = expand(w, n, children, open, best);
    if (!w->rehearsal.lift)
        sampler.path[n->p.left] = (waypoint){.open = open, .size = size, .began = w->s->nodes};
    return size;
}

static void conclude_and_compare(worker *w, node *n, int best);

#define expand expand_and_note
#define conclude conclude_and_compare
kernel KERNEL_NAME;
#include "connect4/solver/kernel/kernel.c" // NOLINT(bugprone-suspicious-include)
#undef conclude

/* The size of a child's proof, as a comparison has it. Its nodes are not counted. */
static float try_child(worker w, node child, uint64_t most_nodes)
{
    const uint64_t nodes = w.s->nodes;
    const uint64_t next_poll = w.s->next_poll;
    w.s->next_poll = nodes + most_nodes;
    w.rehearsal.last_node = NO_LIMIT - 1; /* so that nothing is marked as begun */
    sampler.in_trial = true;
    if (!is_answered(&child))
        search_node(&w, &child);
    sampler.in_trial = false;
    w.s->nodes = nodes;
    w.s->next_poll = next_poll;
    if (w.abandoned)
        return 0;
    const bool answers = child.sign * answer(&child) >= child.parent->threshold;
    return (float)child.proof_size * (answers ? 1.0F : -1.0F);
}

static void conclude_and_compare(worker *w, node *n, int best)
{
    conclude(w, n, best);
    const waypoint c = sampler.path[n->p.left];
    if (sampler.in_trial || sampler.next == sampler.end || w->rehearsal.lift || n->sketch ||
        c.size < 2 || plies_to_go(n) < FEWEST_PLIES)
        return;
    /* Little is at stake in a small node, a costly one is slow to compare, and low ones abound. */
    const uint64_t nodes = w->s->nodes - c.began;
    const float by_size = fminf((float)nodes / TYPICAL_NODES, COSTLY_NODES / (float)(nodes + 1));
    const float by_height = 0.2F * powf(1.3F, (float)(plies_to_go(n) - FEWEST_PLIES));
    if (random_share(sampler.seed) >= fminf(1, by_size) * fminf(1, by_height))
        return;
    comparison *const made = sampler.next++;
    made->view = policy_view_of(&w->g, n, c.open, c.size);
    for (int i = 0; i < c.size; i++)
        made->proofs[column_of(&w->g, c.open[i])] = try_child(*w, *c.open[i], 2 * nodes + 30);
}

void gather_comparisons(uint64_t *seed, comparison *comparisons, size_t count)
{
    sampler.seed = seed;
    sampler.next = comparisons;
    sampler.end = comparisons + count;
    while (sampler.next < sampler.end) {
        const exercise e = random_exercise(-random_below(seed, 8), seed);
        solve_exercise(&e, &dji_order_network, KERNEL_NAME);
    }
}
