/* What the analysis board does, whichever front end asks. */
#include "study.h"

#include "sidebar.h"

#include <core/search.h>
#include <core/wording.h>

bool study_open(study *board, const dji_record *game, study_start start, dji_refusal *why)
{
    *board = (study){.start = start};
    const dj_status status = dji_connect4_solver(dji_connect4_of(game), &board->solver);
    return status == DJ_OK ? dji_analysis_open(&board->analysis, game, why)
                           : dji_refuse(why, "%s", dj_status_message(status));
}

static dji_budget limited(const study *board, dji_budget *budget)
{
    return dji_budget_within(budget, dji_solver_budget(board->solver).microseconds, 0);
}

dj_status study_review(study *board, dji_budget *budget)
{
    dji_budget part = limited(board, budget);
    return dji_analysis_review(board->solver, &board->analysis, &part);
}

dj_status study_annotate(study *board, dji_budget *budget)
{
    dji_budget part = limited(board, budget);
    return dji_analysis_annotate(board->solver, &board->analysis, &part, &board->notes);
}

bool study_is_moving_key(int key)
{
    return key == PRESS_LEFT || key == PRESS_RIGHT || key == PRESS_HOME || key == PRESS_END ||
           key == PRESS_ESCAPE || key == PRESS_ENTER || key == 'm' || key == 'b' ||
           key == PRESS_PLAY_OUT || key >= PRESS_CELL;
}

static bool take_numbered_key(dji_analysis *analysis, int key, dji_refusal *why)
{
    if (key < PRESS_OWN)
        return dji_record_branch(analysis->record, (dji_move){.number = {key - PRESS_CELL}}, why);
    /* A click may be on what a quicker key has since taken away. */
    if (key >= PRESS_LINE_MOVE)
        dji_analysis_step(analysis,
                          key - PRESS_LINE_MOVE - (int)dji_record_played(analysis->record));
    else
        dji_analysis_go_to(analysis, key - PRESS_GAME_MOVE);
    return true;
}

bool study_move(study *board, int key, dji_refusal *why)
{
    static const char too_soon[] = "the solver is still at work on that";
    dji_analysis *const analysis = &board->analysis;
    switch (key) {
    case PRESS_LEFT:
    case PRESS_HOME:
        return dji_analysis_step(analysis, key == PRESS_LEFT ? -1 : -DJ_MAX_CELLS) ||
               dji_refuse(why, "this is the start");
    case PRESS_RIGHT:
    case PRESS_END:
        return dji_analysis_step(analysis, key == PRESS_RIGHT ? 1 : DJ_MAX_CELLS) ||
               dji_refuse(why, "this is the last move");
    case PRESS_ESCAPE:
        return dji_analysis_return(analysis) || dji_refuse(why, "this is no variation");
    case PRESS_ENTER:
        if (board->is_of_exercise)
            return dji_refuse(why, "there is no game to play on: try a column, or press Esc");
        return board->plays_on = dji_analysis_go_to_play_on(analysis, why);
    case 'm':
        if (!analysis->is_reviewed)
            return dji_refuse(why, too_soon);
        return dji_analysis_next_mistake(analysis) ||
               dji_refuse(why, "no mistake was found in this game");
    case 'b':
    case PRESS_PLAY_OUT:
        return board->has_notes ? dji_analysis_add_line(analysis, &board->notes, key == 'b',
                                                        &board->line_end, why)
                                : dji_refuse(why, too_soon);
    default:
        return take_numbered_key(analysis, key, why);
    }
}

dji_phrase study_branches_text(const study *board)
{
    const uint32_t tried = dji_analysis_tried(&board->analysis);
    return tried & (tried - 1)
               ? dji_phrase_of("Played from here: %s.", dji_columns_text(tried).text)
               : (dji_phrase){""};
}
