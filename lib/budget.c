/* Budgets of time and nodes, and their parts. */
#include <core/budget.h>

#include <core/platform.h>

#include <assert.h>

dji_budget dji_budget_of(int64_t microseconds, int64_t nodes)
{
    assert(microseconds >= 0 && nodes >= 0);
    return (dji_budget){
        .microseconds = microseconds, .nodes = nodes, .started = microseconds ? dji_clock() : 0};
}

dji_budget dji_budget_within(dji_budget *whole, int64_t microseconds, int64_t nodes)
{
    dji_budget part = dji_budget_of(microseconds, nodes);
    part.one_thread = whole->one_thread;
    part.whole = whole;
    return part;
}

/* Never 0, which would be no limit. */
static int64_t share_of(int64_t total, int parts)
{
    return total / parts > 0 ? total / parts : 1;
}

dji_budget dji_budget_share(dji_budget *whole, int parts)
{
    assert(parts >= 1);
    const dji_budget *b = whole;
    while (!b->nodes && !b->microseconds && b->whole)
        b = b->whole;
    if (b->nodes)
        return dji_budget_within(whole, 0, share_of(b->nodes, parts));
    return dji_budget_within(whole, b->microseconds ? share_of(b->microseconds, parts) : 0, 0);
}

bool dji_budget_is_limited(const dji_budget *budget)
{
    for (; budget; budget = budget->whole)
        if (budget->microseconds || budget->nodes)
            return true;
    return false;
}

static bool has_nodes_left(const dji_budget *budget)
{
    return !budget || ((!budget->nodes || budget->nodes_spent < budget->nodes) &&
                       has_nodes_left(budget->whole));
}

int64_t dji_budget_time_left(const dji_budget *budget)
{
    if (!budget)
        return INT64_MAX;
    const int64_t of_whole = dji_budget_time_left(budget->whole);
    const int64_t own =
        budget->microseconds ? budget->microseconds - (dji_clock() - budget->started) : INT64_MAX;
    return own < of_whole ? own : of_whole;
}

bool dji_budget_is_spent(const dji_budget *budget)
{
    return !has_nodes_left(budget) || dji_budget_time_left(budget) <= 0;
}

bool dji_budget_charge(dji_budget *budget, int64_t nodes)
{
    for (dji_budget *b = budget; b; b = b->whole)
        b->nodes_spent += nodes;
    return has_nodes_left(budget);
}

dj_status dji_budget_check(const dji_budget *budget, dj_bounds proved)
{
    for (const dji_budget *b = budget; b; b = b->whole)
        if ((b->cancel && atomic_load(b->cancel)) ||
            (b->watcher && !b->watcher(b->context, proved.lower, proved.upper)))
            return DJ_CANCELLED;
    return dji_budget_is_spent(budget) ? DJ_TIMED_OUT : DJ_OK;
}
