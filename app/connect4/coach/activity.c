/* What analyze and review show while they search. */
#include "coach.h"

#include "cli.h"
#include "progress.h"

#include <core/platform.h>

static bool watch_activity(void *context, int lower, int upper)
{
    (void)lower, (void)upper; /* of some later position, so they would mean nothing here */
    const activity *const shown = context;
    if (progress_is_due())
        progress_show("%s, %s%s%s", shown->doing,
                      progress_duration((double)(dji_clock() - shown->started) / 1e6).text,
                      *shown->proved.text ? ": " : " so far", shown->proved.text);
    return !cli_reader_has_left();
}

dji_budget budget_showing(int64_t microseconds, activity *shown)
{
    dji_budget budget = dji_budget_of(microseconds, 0);
    budget.watcher = watch_activity;
    budget.context = shown;
    shown->started = dji_clock();
    return budget;
}
