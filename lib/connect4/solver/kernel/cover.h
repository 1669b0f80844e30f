/* A search for a cover: a set of Victor Allis's rules that spoils every line of the mover's, while
 * the waiter controls the zugzwang. docs/solver.md draws each rule, and has the proof.
 *
 * It begins with every claimeven that there is. While some line survives, it tries each rule that
 * spoils that line, and gives up the claims that are in the rule's way. */
#ifndef DJ_LIB_CONNECT4_SOLVER_KERNEL_COVER_H
#define DJ_LIB_CONNECT4_SOLVER_KERNEL_COVER_H

#include "connect4/bitboard/position.h"

typedef struct {
    const geometry *g;
    cells waiter;
    cells threats; /* the waiter's */
    cells playable;
    cells rows;   /* the rows that following up gives the waiter */
    cells finish; /* unless empty, some line of the waiter's must lack only claims among these */
    int steps;
} cover_search;

/* The rules chosen so far. */
typedef struct {
    cells claimed;
    cells spare;     /* the cells that are in no rule, unless it is a claim */
    cells verticals; /* the bottom cell of each vertical */
    cells single;    /* the columns that no inverse or claimodd has tied to another */
    cells paid;      /* the columns of claimodds */
} cover;

/* Gives `set` to a new rule, and gives up the claims just above its cells. */
INLINE cover taking(cover rules, cells set)
{
    rules.spare &= ~set;
    rules.claimed &= ~(set << 1);
    return rules;
}

/* The waiter's lines, vertical ones apart, that lack only cells of `set`. */
INLINE lanes coming_lines(const geometry *g, const cover_search *c, cells set)
{
    return without(lines_within(g, c->waiter | set), vertical(g->all));
}

/* Aftereven and before: the mover's `lines` without those that come too late. The waiter holds a
 * claim before the mover holds any cell above it, and the bottom of a vertical before the mover
 * holds its top. A line of the waiter's that lacks only such cells is then complete. */
INLINE lanes in_time(const geometry *g, const cover_search *c, const cover *rules, lanes lines)
{
    lanes coming = coming_lines(g, c, rules->claimed | rules->verticals);
    const cells needed = cells_of(g, coming);
    const cells later = above(g, needed & rules->claimed) | ((needed & rules->verticals) << 1);
    if (!any(both(lines, touching_twice(g, later)))) /* a coming line lacks at least two cells */
        return lines;
    while (any(coming)) {
        const cells line = one_line(g, coming);
        lanes late = lines;
        for (cells rest = line & ~c->waiter; rest; rest = all_but_first(rest)) {
            const cells cell = first(rest);
            late = both(late, touching(g, cell & rules->claimed ? above(g, cell) : cell << 1));
        }
        lines = without(lines, late);
        coming = without(coming, lines_within(g, line));
    }
    return lines;
}

static bool extend_cover(cover_search *c, lanes lines, const cover *rules);

/* Baseinverse: the waiter gets one of two playable cells. */
INLINE bool try_baseinverse(cover_search *c, lanes lines, const cover *rules, cells pair)
{
    const cover next = taking(*rules, pair);
    return extend_cover(c, without(lines, touching_twice(constant(c->g), pair)), &next);
}

/* Vertical: the waiter gets `top` or the cell under it. */
INLINE bool try_vertical(cover_search *c, lanes lines, const cover *rules, cells top)
{
    const cells pair = top | (top >> 1);
    cover next = taking(*rules, pair);
    next.verticals |= top >> 1;
    return extend_cover(c, without(lines, touching_twice(constant(c->g), pair)), &next);
}

/* Highinverse: the waiter gets `a` and the cell above `b`, or else `b` and the cell above `a`. The
 * cells under `a` and `b` are its feet. No claim may lie beneath it. */
INLINE bool try_inverse(cover_search *c, lanes lines, const cover *rules, cells a, cells b)
{
    const geometry *const g = constant(c->g);
    const cells pair = a | b;
    const cells columns = columns_of(g, pair);
    cover next = taking(*rules, pair | (pair >> 1));
    next.claimed &= ~columns | upward(g, pair);
    next.single &= ~columns;
    const lanes spoiled = both(touching(g, a | (b << 1)), touching(g, b | (a << 1)));
    return extend_cover(c, without(lines, spoiled), &next);
}

/* Claimodd: the waiter gets `cell`, which is on the mover's rows, and all `tops` beneath it. That
 * costs a tempo, once for each column. One of `tempos` pays: a threat in another column, which the
 * waiter gives up when it has the cell. No claimeven may lie beneath either. */
INLINE bool try_claimodd(cover_search *c, lanes lines, const cover *rules, cells cell, cells tops,
                         cells tempos)
{
    const geometry *const g = constant(c->g);
    const cells column = columns_of(g, cell);
    const cells beneath = column & ~above(g, cell);
    cover next = *rules;
    next.claimed &= ~beneath & ~(cell << 1);
    next.claimed |= tops & beneath;
    if (rules->paid & column)
        return extend_cover(c, lines, &next);
    next.paid |= column;
    for (tempos &= ~column; tempos; tempos = all_but_first(tempos)) {
        const cells threat = first(tempos);
        const cells other = columns_of(g, threat);
        cover paying = next;
        paying.spare &= ~(threat | (threat >> 1));
        paying.claimed &= ~other | upward(g, threat);
        paying.single &= ~(column | other);
        if (extend_cover(c, lines, &paying))
            return true;
    }
    return false;
}

/* The cells that each kind of rule could use. */
typedef struct {
    cells tops; /* spare, over a spare cell, and on the mover's rows */
    cells playable;
    cells successors;
    cells invertible;
    cells tempos;
    cells claimable;
} means;

INLINE means means_of(const geometry *g, const cover_search *c, const cover *rules, cells tops)
{
    /* A vertical is worth its claim only over a cell that a line of the waiter's needs. */
    const cells gettable = rules->claimed | rules->verticals | (tops >> 1);
    const cells needed = cells_of(g, coming_lines(g, c, gettable));
    const cells invertible = tops & rules->single;
    const cells tempos = lowest(upward(g, c->threats & invertible));
    const cells payable = all_but_first(tempos) ? g->all : tempos ? ~columns_of(g, tempos) : 0;
    return (means){.tops = tops,
                   .playable = c->playable & rules->spare,
                   .successors = tops & ((needed & ~rules->claimed) << 1),
                   .invertible = invertible,
                   .tempos = tempos,
                   .claimable = (invertible & payable) | (tops & rules->paid)};
}

/* Tries each rule that spoils one line. */
INLINE bool spoil_by_rule(cover_search *c, lanes lines, const cover *rules, const means *m,
                          cells line)
{
    for (cells a = line & m->playable; a; a = all_but_first(a))
        for (cells b = all_but_first(a); b; b = all_but_first(b))
            if (try_baseinverse(c, lines, rules, first(a) | first(b)))
                return true;
    for (cells a = line & m->successors; a; a = all_but_first(a))
        if (try_vertical(c, lines, rules, first(a)))
            return true;
    for (cells a = line & m->invertible; a; a = all_but_first(a))
        for (cells b = all_but_first(a); b; b = all_but_first(b))
            if (try_inverse(c, lines, rules, first(a), first(b)))
                return true;
    for (cells a = line & m->claimable; a; a = all_but_first(a))
        if (try_claimodd(c, lines, rules, first(a), m->tops, m->tempos))
            return true;
    return false;
}

/* Whether `rules` can grow into a cover. `lines` are the mover's, less those spoiled for good: what
 * a claim or a before spoils is found anew each time, since a later rule may undo it. */
static bool extend_cover(cover_search *c, lanes lines, const cover *rules)
{
    const geometry *const g = constant(c->g);
    if (c->finish && !any(lines_within(g, c->waiter | (rules->claimed & c->finish))))
        return false;
    lanes open = without(lines, touching(g, rules->claimed));
    if (any(open))
        open = in_time(g, c, rules, open);
    if (!any(open))
        return true;
    if (--c->steps < 0)
        return false;

    const cells tops = rules->spare & (rules->spare << 1) & ~c->rows;
    const cells upright = first(lane(open, VERTICAL)) * 0xF;
    if (upright)
        return (upright & tops) && try_vertical(c, lines, rules, first(upright & tops));

    /* The lines with the fewest ways to be spoiled come first, so that a failure comes soon. */
    const means m = means_of(g, c, rules, tops);
    const lanes no_pair = without(open, touching_twice(g, m.playable));
    const lanes no_inverse = without(open, touching_twice(g, m.invertible));
    const lanes no_rule = without(both(no_pair, no_inverse), touching(g, m.successors));
    if (any(without(no_rule, touching(g, m.claimable))))
        return false;
    const lanes hard = any(no_rule) ? no_rule : any(no_pair) ? no_pair : no_inverse;
    return spoil_by_rule(c, lines, rules, &m, one_line(g, any(hard) ? hard : open));
}

#endif
