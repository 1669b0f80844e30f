/* The output of `solve --weak` looks like any other scores, and agrees with itself, so it would
 * make a book that is silently wrong. What gives it away is a stretch of lines that hold only -1, 0
 * and 1. Those that score 1 or -1 are solved again, the easiest first, until one is refuted or
 * several are confirmed: a weak 1 stands for any win, and the quick wins that would refute it are
 * also the quickest to prove. */
#include "book_job.h"

#include "cli.h"

#include <core/search.h>

#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    LONG_STRETCH = 8, /* lines; exact scores seldom make one */
    ENOUGH_CONFIRMED = 6,
    FIRST_NODES = 20000, /* nodes for each suspect; every round allows four times as many */
    SHORT_STRETCH_NODES = 2000000 /* for all the short stretches together */
};

/* Ends the process if the score is refuted, which bounds alone may do. */
static void try_suspect(spot_check *check, suspect *tried, dji_budget budget)
{
    if (progress_is_due())
        progress_show("Checking that line %" PRIu64 " is not from --weak", tried->line);
    dj_bounds proved;
    tried->confirmed =
        dji_search_score(check->solver, &tried->board, DJ_EXACT, &budget, &proved) == DJ_OK;
    check->confirmed += tried->confirmed;
    if (proved.lower <= tried->score && tried->score <= proved.upper)
        return;
    const bool is_higher = proved.lower > tried->score;
    const char *const bound = is_higher ? "at least " : "at most ";
    cli_fatal("%s: line %" PRIu64 ": the score of %s is %s%d, not %d; a book needs exact scores, "
              "not those of --weak",
              check->job->scores_path, tried->line,
              dji_position_write(&tried->board, DJI_FORMAT_MOVES).text,
              tried->confirmed ? "" : bound, is_higher ? proved.lower : proved.upper, tried->score);
}

/* Gives each suspect that is left so many nodes. What the built-in book knows is free. */
static void try_group(spot_check *check, dji_budget *whole, int64_t nodes)
{
    for (suspect *next = check->group; next < check->group + check->suspects; next++)
        if (!next->confirmed && (!dji_budget_is_spent(whole) ||
                                 dj_book_score(dj_book_builtin(), &next->board) != DJ_NO_SCORE))
            try_suspect(check, next, dji_budget_within(whole, 0, nodes));
}

/* Exact files are full of short stretches, so these get one quick try while their budget lasts. The
 * first round of a long one takes no notice of the time, so that every suspect is tried on any
 * machine. */
static void check_group(spot_check *check, bool is_long)
{
    check->short_stretches.nodes = SHORT_STRETCH_NODES;
    try_group(check, is_long ? &(dji_budget){0} : &check->short_stretches, FIRST_NODES);
    dji_budget whole = dji_budget_of(check->job->weak_check, 0);
    for (int64_t nodes = FIRST_NODES;
         is_long && check->confirmed < MIN(check->suspects, ENOUGH_CONFIRMED);) {
        if (dji_budget_is_spent(&whole)) {
            check->first_unchecked =
                check->unchecked ? check->first_unchecked : check->group[0].line;
            check->last_unchecked = check->group[check->suspects - 1].line;
            check->unchecked += (uint64_t)(check->suspects - check->confirmed);
            check->job->weak_check = (check->job->weak_check + 1) / 2;
            break;
        }
        nodes *= 4;
        try_group(check, &whole, nodes);
    }
    check->suspects = check->confirmed = 0;
}

void spot_check_take(spot_check *check, uint64_t line, int score)
{
    if (abs(score) == 1)
        check->group[check->suspects++] = (suspect){line, score, .board = check->job->board};
    if (abs(score) > 1 || check->suspects == GROUP_SIZE)
        check_group(check, check->stretch >= LONG_STRETCH);
    check->has_larger_score |= abs(score) > 1;
    check->stretch = abs(score) > 1 ? 0 : check->stretch + 1;
}

void spot_check_finish(spot_check *check)
{
    check_group(check, check->stretch >= LONG_STRETCH || !check->has_larger_score);
    progress_clear();
    if (check->unchecked > 0)
        cli_note("%s: could not check %" PRIu64 " of the scores from line %" PRIu64
                 " to line %" PRIu64
                 ", where long stretches hold only -1, 0 and 1; if that is the output "
                 "of --weak, the book will be wrong; a longer --weak-check may tell",
                 check->job->scores_path, check->unchecked, check->first_unchecked,
                 check->last_unchecked);
}
