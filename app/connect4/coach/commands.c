/* What analyze and review show while they search; and the review of one game. */
#include "commands.h"

#include "cli.h"
#include "position_source.h"
#include "progress.h"

#include <core/platform.h>
#include <core/results.h>

static void show_activity(const activity *shown)
{
    progress_show("%s, %s%s%s", shown->doing,
                  progress_duration((double)(dji_clock() - shown->started) / 1e6).text,
                  *shown->proved.text ? ": " : " so far", shown->proved.text);
}

static bool watch_activity(void *context, int lower, int upper)
{
    (void)lower, (void)upper; /* of some later position, so they would mean nothing here */
    if (progress_is_due())
        show_activity(context);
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

int print_review(dj_solver *solver, const dj_board *game, const dji_connect4_players *players,
                 int64_t time_limit, bool json, dji_span id, dj_player forfeit)
{
    activity shown = {.doing = "Reviewing"};
    dji_budget budget = budget_showing(time_limit, &shown);
    explained_review found;
    dj_status status = dji_explain_game(solver, game, &budget, &found.review, &found.reasons);
    found.review.forfeit = forfeit;
    progress_clear();
    if (status == DJ_CANCELLED)
        return CLI_DONE; /* the reader has left */
    if (status == DJ_OK && json) {
        dji_text object = {0};
        dji_json_object(&object, NULL);
        dji_json_review(&object, &found.review, &found.reasons);
        write_id(&object, id);
        dji_json_end_object(&object);
        return cli_print_json(&object);
    }
    if (status == DJ_OK)
        status = coach_print_review(stdout, &found, players);
    return status == DJ_OK ? CLI_DONE : cli_error("%s", dj_status_message(status));
}
