/* The defence bound: a small search for a plan that spoils every line of the mover's for long
 * enough. docs/solver.md has the proof.
 *
 * The waiter claims a cell by never playing under it, and taking it when the mover does. That
 * reserves its column from the cell below to the top, and claims every second cell up there too.
 * The plan holds until the waiter has nothing but reserved cells to play, so the fewer are
 * reserved, the later the mover wins. Two playable cells may also be paired, at no cost. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_DEFENCE_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_DEFENCE_H

#include "follow.h"

typedef struct {
    const geometry *g;
    const position *p;
    int allowance; /* the most cells that may be empty when the waiter runs out of moves */
    int steps;
} defence;

/* The length of the shortest run of `runs`, which all reach the top row and are of odd length. */
INLINE int shortest_odd_run(const geometry *g, cells runs)
{
    const cells feet = lowest(runs);
    int length = 3;
    while (!(feet & top_rows(g, length)))
        length += 2;
    return length;
}

/* Of some lines, those with the fewest ways to be spoiled: a search that takes them first fails
 * soonest. */
INLINE lanes hardest(const geometry *g, lanes lines, cells claimable, lanes pairable)
{
    const lanes one_claim = without(lines, touching_twice(g, claimable));
    const lanes one_way = without(one_claim, pairable);
    if (any(one_way))
        return one_way;
    return any(one_claim) ? one_claim : lines;
}

static int extend_plan(defence *d, lanes lines, cells reserved, cells paired);

/* Tries each way to spoil one line. */
INLINE int spoil(defence *d, lanes lines, cells reserved, cells paired, cells pairable,
                 cells claimable)
{
    const geometry *const g = constant(d->g);
    for (cells a = pairable; a; a = all_but_first(a))
        for (cells b = all_but_first(a); b; b = all_but_first(b)) {
            const cells pair = first(a) | first(b);
            const int bound =
                extend_plan(d, without(lines, touching_twice(g, pair)), reserved, paired | pair);
            if (bound != NO_BOUND)
                return bound;
        }
    for (; claimable; claimable = all_but_first(claimable)) {
        const int bound =
            extend_plan(d, lines, reserved | upward(g, first(claimable) >> 1), paired);
        if (bound != NO_BOUND)
            return bound;
    }
    return NO_BOUND;
}

/* The bound of a plan that spoils all of `lines` and grows from this one, or NO_BOUND. */
static int extend_plan(defence *d, lanes lines, cells reserved, cells paired)
{
    const geometry *const g = constant(d->g);
    const position *const p = d->p;

    /* With an even number of free cells the mover runs out first, and can pass that fate on only
     * by playing out a reserved run of odd length. */
    const cells odd_columns = columns_of(g, lowest(reserved) & g->upper);
    const int size = count(reserved);
    const int odd_run = odd_columns ? shortest_odd_run(g, reserved & odd_columns) : 0;
    const bool mover_runs_out = (p->left - size) % 2 == 0;
    const int cost = mover_runs_out ? size - odd_run : size;
    if (cost > d->allowance)
        return NO_BOUND;

    const cells claimed = reserved & (g->upper ^ odd_columns);
    lines = without(lines, touching(g, claimed | above(g, claimed & p->waiter_threats)));

    /* Free cells pair up vertically, which spoils any vertical line that has two of them. The
     * waiter also gets the cell above a threat that is blocked, unless it is under a claim. */
    const cells spare = p->empty & ~reserved & ~paired;
    const cells stacks = spare & (spare >> 1);
    const lanes open =
        without(lines, either(vertical(stacks | (stacks >> 1) | (stacks >> 2)),
                              touching(g, (p->waiter_threats << 1) & ~lowest(reserved))));
    if (!any(open))
        return mover_runs_out && !odd_columns ? 0 : cost / 2;
    if (lane(open, VERTICAL) || --d->steps < 0)
        return NO_BOUND;

    /* A claim in the top n rows reserves at most n + 1 cells. In a column that has claims already,
     * a new one must be in step with them. */
    const int room = d->allowance - cost;
    const cells used = columns_of(g, reserved);
    const int odd_room = mover_runs_out ? room - odd_run : room + (odd_run ? odd_run : g->rows);
    const cells affordable =
        (top_rows(g, room - 1) & g->upper) | (top_rows(g, odd_room - 1) & ~g->upper);
    const cells claimable =
        spare & (spare << 1) & ((affordable & ~used) | (used & (g->upper ^ odd_columns)));
    const cells pairable = lowest(p->empty) & spare;
    const lanes by_pair = touching_twice(g, pairable);
    if (any(without(without(open, by_pair), touching(g, claimable))))
        return NO_BOUND;
    const cells line = one_line(g, hardest(g, open, claimable, by_pair));
    return spoil(d, lines, reserved, paired, line & pairable, line & claimable);
}

/* Drops the lines and threats that cannot be completed in `moves` moves, which is 2 or 3: too many
 * cells are missing, or too many lie empty beneath them. */
INLINE void keep_urgent(const geometry *g, const position *p, int moves, lanes *lines,
                        cells *threats)
{
    cells deep[6] = {p->empty}; /* the cells with at least so many empty ones beneath */
    for (int i = 1; i < 6; i++)
        deep[i] = deep[i - 1] & (deep[i - 1] << 1);

    const lanes halves = touching_twice(g, p->mover);
    const lanes two_raised = touching_twice(g, deep[1]);
    lanes near;
    if (moves == 2) {
        *threats &= ~deep[3];
        near = without(halves, either(touching(g, deep[2]), two_raised));
    } else {
        *threats &= ~deep[5];
        const lanes three_beneath =
            either(touching(g, deep[3]), both(touching(g, deep[2]), two_raised));
        near = either(halves, without(touching(g, p->mover), three_beneath));
        near = without(near, either(touching(g, deep[4]), touching_twice(g, deep[2])));
    }
    /* The cells of a vertical line lie beneath each other, so the counts above do not fit it. */
    *lines = both(*lines, either(either(near, vertical(g->all)), touching(g, *threats)));
}

/* An upper bound on the mover's score that is below `threshold`, or NO_BOUND.
 * Pre: neither side has a playable threat, and `threshold` is from 1 to the score of a win in two.
 */
INLINE int defence_bound(const geometry *g, const position *p, int threshold)
{
    assert(!((p->mover_threats | p->waiter_threats) & lowest(p->empty)));
    assert(threshold >= 1 && threshold <= win_score(p->left - 2));
    defence d = {
        .g = g, .p = p, .allowance = 2 * threshold - 1, .steps = strategy_steps(p, threshold)};
    lanes lines = lines_within(g, p->mover | p->empty);
    /* A threat just above one of the waiter's is spoiled already, and never urgent. */
    cells threats = p->mover_threats & ~(p->waiter_threats << 1);
    const int moves = win_score(p->left) - threshold + 1;
    const bool hurried = moves <= 3;
    if (hurried)
        keep_urgent(g, p, moves, &lines, &threats);

    /* A claim on a threat of the waiter's spoils all that is above it, which may repay its cost. */
    int bound = NO_BOUND;
    if (p->waiter_threats)
        bound = extend_plan(&d, lines, upward(g, (threats | p->waiter_threats) >> 1), 0);
    if (bound == NO_BOUND)
        bound = extend_plan(&d, lines, upward(g, threats >> 1), 0);
    return hurried && bound != NO_BOUND ? threshold - 1 : bound;
}

#endif
