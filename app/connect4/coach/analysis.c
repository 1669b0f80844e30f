/* Analyses one position, and prints it for people or as JSON. */
#include "coach.h"

#include <core/player.h>
#include <core/results.h>
#include <core/search.h>

/* In microseconds. Most positions of a large board would take years, so there the search gives up
 * unless it is asked not to. On the standard board it never needs to. */
enum { LIMIT_ON_OTHER_BOARDS = 10000000 };

typedef struct {
    dj_solver *solver;
    const dj_board *board;
    dji_budget budget;
    activity shown;
    dj_hint hint;
    dji_reason reason;
} analysis;

static const dj_hint *hint_of(const analysis *work)
{
    return dj_board_result(work->board) == DJ_PLAYING ? &work->hint : NULL;
}

static bool watch_bounds(void *context, int lower, int upper)
{
    analysis *const work = context;
    work->shown.proved = dji_bounds_text(work->board, (dj_bounds){lower, upper});
    return true;
}

/* A hint's searches are of many positions, so this one is searched by itself first, while its
 * bounds can be shown. No work is lost: the hint finds the proof in the transposition table. */
static dj_status score_columns(analysis *work)
{
    dji_budget scoring = dji_budget_before_reasons(&work->budget);
    dji_budget part = dji_budget_share(&scoring, 4);
    part.watcher = watch_bounds;
    part.context = work;
    dj_bounds score;
    if (dji_search_score(work->solver, work->board, DJ_EXACT, &part, &score) == DJ_OK)
        work->shown.proved = dji_outcome_text(work->board, score);
    work->shown.doing = "Scoring columns";
    const dj_status status = dji_get_full_hint(work->solver, work->board, &scoring, &work->hint);
    progress_clear();
    return status;
}

static dj_status find_reason(analysis *work)
{
    work->shown.doing = "Finding the reason";
    const dj_status status = dji_explain_position(work->solver, work->board, hint_of(work),
                                                  &work->budget, &work->reason);
    progress_clear();
    return status;
}

/* Each part is printed as soon as it is known. */
static dj_status analyse_in_words(analysis *work)
{
    const dj_board *const board = work->board;
    print_board(board);
    if (!hint_of(work)) {
        puts(dj_board_result(board) == DJ_DRAW ? "Draw: the board is full."
                                               : dji_explain_win(board).text);
        return find_reason(work);
    }
    printf("Move %d, %c to play.\n\n", dj_board_move_count(board) + 1,
           dji_player_letter(dj_board_turn(board)));
    dj_status status = cli_flush() ? score_columns(work) : DJ_CANCELLED;
    if (status != DJ_OK)
        return status;
    puts(dji_hint_text(board, &work->hint).text);
    status = cli_flush() ? find_reason(work) : DJ_CANCELLED;
    if (status != DJ_OK)
        return status;
    cli_print_paragraph(dji_phrase_of("Why: %s", work->reason.text.text).text);
    if (work->reason.basis != DJI_BASIS_SEARCH)
        coach_print_marks(board, &work->reason);
    putchar('\n');
    coach_print_columns(board, &work->hint);
    print_threats(board);
    const dji_moves *const line = &work->reason.line;
    for (int i = 0; i < line->length; i++)
        printf("%s %d", i == 0 ? "Best line:" : "", line->columns[i] + 1);
    if (line->length > 0)
        puts(work->reason.ending == DJI_ENDING_UNKNOWN ? " ..." : "");
    return DJ_OK;
}

static dj_status analyse_as_json(analysis *work, dji_span id)
{
    dj_status status = hint_of(work) ? score_columns(work) : DJ_OK;
    if (status == DJ_OK)
        status = find_reason(work);
    if (status != DJ_OK)
        return status;
    dji_text json = {0};
    dji_json_object(&json, NULL);
    dji_json_analysis(&json, work->board, hint_of(work), &work->reason);
    coach_print_object(&json, id);
    return DJ_OK;
}

int print_analysis(dj_solver *solver, const dj_board *board, const coaching *how)
{
    const int64_t usual = *size_options(board).text ? LIMIT_ON_OTHER_BOARDS : 0;
    analysis work = {.solver = solver, .board = board, .shown = {.doing = "Solving"}};
    work.budget = budget_showing(how->time_limit ? how->time_limit : usual, &work.shown);
    const dj_status status = how->json ? analyse_as_json(&work, how->id) : analyse_in_words(&work);
    if (!cli_flush() || (status == DJ_OK && dji_is_all_proven(hint_of(&work), &work.reason)))
        return CLI_DONE; /* cli_finish reports a failed write */
    if (status == DJ_OK)
        return cli_error("not all was proven in time; a longer --time-limit may prove more");
    return cli_error("%s", dj_status_message(status));
}
