/* The output of `solve --weak` looks like any other scores, and agrees with itself, so it would
 * make a book that is silently wrong. What gives it away is a stretch of lines that hold only -1, 0
 * and
 * 1. Those that score 1 or -1 are solved again, the easiest first, until one is refuted or several
 * are confirmed: a weak 1 stands for any win, and the quick wins that would refute it are also the
 * quickest to prove. */
#include "book_job.h"

#include "cli.h"

#include <core/search.h>

#include <inttypes.h>
#include <stdlib.h>

enum {
    LONG_STRETCH = 8, /* lines; exact scores seldom make one */
    ENOUGH_CONFIRMED = 6,
    FIRST_NODES = 20000, /* nodes for each suspect; every round allows four times as many */
    SHORT_STRETCH_NODES = 2000000 /* for all the short stretches together */
};

/* Returns false if the score is refuted, which bounds alone may do. */
static bool try_suspect(spot_check *check, suspect *tried, dji_budget budget)
{
    if (progress_is_due())
        progress_show("Checking that line %" PRIu64 " is not from --weak", tried->line);
    dj_bounds proved;
    tried->confirmed =
        dji_search_score(check->solver, &tried->board, DJ_EXACT, &budget, &proved) == DJ_OK;
    check->confirmed += tried->confirmed;
    if (proved.lower <= tried->score && tried->score <= proved.upper)
        return true;
    const bool is_higher = proved.lower > tried->score;
    const char *const bound = is_higher ? "at least " : "at most ";
    cli_error("%s: line %" PRIu64 ": the score of %s is %s%d, not %d; a book needs exact scores, "
              "not those of --weak",
              check->job->scores_path, tried->line,
              dji_position_write(&tried->board, DJI_FORMAT_MOVES).text,
              tried->confirmed ? "" : bound, is_higher ? proved.lower : proved.upper, tried->score);
    return false;
}

static bool is_cleared(const spot_check *check)
{
    return check->confirmed == check->suspects || check->confirmed >= ENOUGH_CONFIRMED;
}

static void leave_unchecked(spot_check *check)
{
    if (check->unchecked == 0)
        check->first_unchecked = check->group[0].line;
    check->last_unchecked = check->group[check->suspects - 1].line;
    check->unchecked += (uint64_t)(check->suspects - check->confirmed);
    check->job->weak_check = (check->job->weak_check + 1) / 2;
}

/* The first round takes no notice of the time, so that every suspect is tried on any machine. */
static bool check_long_group(spot_check *check)
{
    suspect *const end = check->group + check->suspects;
    for (suspect *next = check->group; next < end; next++)
        if (!try_suspect(check, next, dji_budget_of(0, FIRST_NODES)))
            return false;
    dji_budget whole = dji_budget_of(check->job->weak_check, 0);
    for (int64_t nodes = FIRST_NODES; !is_cleared(check) && !dji_budget_is_spent(&whole);) {
        nodes *= 4;
        for (suspect *next = check->group; next < end && !dji_budget_is_spent(&whole); next++)
            if (!next->confirmed && !try_suspect(check, next, dji_budget_within(&whole, 0, nodes)))
                return false;
    }
    if (!is_cleared(check))
        leave_unchecked(check);
    return true;
}

/* Exact files are full of short stretches, so these get one quick try while their budget lasts, and
 * after that only if the built-in book knows them. */
static bool check_short_group(spot_check *check)
{
    check->short_stretches.nodes = SHORT_STRETCH_NODES;
    for (suspect *next = check->group; next < check->group + check->suspects; next++)
        if ((!dji_budget_is_spent(&check->short_stretches) ||
             dj_book_score(dj_book_builtin(), &next->board) != DJ_NO_SCORE) &&
            !try_suspect(check, next, dji_budget_within(&check->short_stretches, 0, FIRST_NODES)))
            return false;
    return true;
}

static bool check_group(spot_check *check, bool is_long)
{
    const bool passes = is_long ? check_long_group(check) : check_short_group(check);
    check->suspects = check->confirmed = 0;
    return passes;
}

bool spot_check_take(spot_check *check, uint64_t line, int score)
{
    if (abs(score) > 1) {
        const bool is_long = check->stretch >= LONG_STRETCH;
        check->has_larger_score = true;
        check->stretch = 0;
        return check_group(check, is_long);
    }
    check->stretch++;
    if (score == 0)
        return true;
    check->group[check->suspects++] = (suspect){line, score, .board = check->job->board};
    return check->suspects < GROUP_SIZE || check_group(check, true);
}

bool spot_check_finish(spot_check *check)
{
    if (!check_group(check, check->stretch >= LONG_STRETCH || !check->has_larger_score))
        return false;
    progress_clear();
    if (check->unchecked > 0)
        cli_note("%s: could not check %" PRIu64 " of the scores from line %" PRIu64
                 " to line %" PRIu64
                 ", where long stretches hold only -1, 0 and 1; if that is the output "
                 "of --weak, the book will be wrong; a longer --weak-check may tell",
                 check->job->scores_path, check->unchecked, check->first_unchecked,
                 check->last_unchecked);
    return true;
}
