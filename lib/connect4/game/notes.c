/* What the analysis board says of its game, of a position, and of the move that led to it. */
#include <core/analysis.h>

#include <core/player.h>
#include <core/wording.h>

dj_status dji_analysis_review(dj_solver *solver, dji_analysis *analysis, dji_budget *budget)
{
    const dj_status status = dji_review_game(solver, analysis->game, budget, &analysis->review);
    if (status == DJ_OK)
        dji_review_discount(&analysis->review, analysis->given_moves);
    return status;
}

static dj_status find_hint(dj_solver *solver, const dj_board *board, dji_budget *budget,
                           dji_notes *notes)
{
    *notes = (dji_notes){.has_hint = dj_board_result(board) == DJ_PLAYING};
    dji_budget scoring = dji_budget_before_reasons(budget);
    return notes->has_hint ? dji_get_hint(solver, board, &scoring, &notes->hint) : DJ_OK;
}

static dji_phrase more_on(const dji_reason *reason, const char *plan)
{
    const char *const tip = reason->tip ? reason->tip : "";
    return dji_phrase_of("%s%s%s", plan, *plan && *tip ? " " : "", tip);
}

dj_status dji_annotate(dj_solver *solver, const dj_board *board, dji_budget *budget,
                       dji_notes *notes)
{
    dj_status status = find_hint(solver, board, budget, notes);
    if (status == DJ_OK)
        status = dji_explain_position(solver, board, notes->has_hint ? &notes->hint : NULL, budget,
                                      &notes->reason);
    notes->why =
        !notes->has_hint && notes->reason.result != DJ_DRAW
            ? dji_phrase_of("%s %s", notes->reason.text.text, dji_explain_win(board).text.text)
            : notes->reason.text;
    notes->more = more_on(&notes->reason, "");
    return status;
}

dj_status dji_analysis_annotate(dj_solver *solver, const dji_analysis *analysis, dji_budget *budget,
                                dji_notes *notes)
{
    const dj_board *const board = dji_analysis_board(analysis);
    const int index = dj_board_move_count(board) - 1;
    if (!dji_analysis_last_ply(analysis) || !dji_review_faults(&analysis->review, index))
        return dji_annotate(solver, board, budget, notes);

    dji_mistake mistake = {0};
    dj_status status = find_hint(solver, board, budget, notes);
    if (status == DJ_OK)
        status = dji_explain_mistake(solver, &analysis->review, index, budget, &mistake);
    notes->is_mistake = true;
    notes->why = mistake.text;
    notes->more = more_on(&mistake.played, mistake.played.plan.text.text);
    notes->reason = mistake.played;
    notes->better = mistake.better;
    return status;
}

bool dji_analysis_add_line(dji_analysis *analysis, const dji_notes *notes, bool better, size_t *end,
                           dji_refusal *why)
{
    if (better && !notes->is_mistake)
        return dji_refuse(why, "only a mistake of the game has a better move to show");
    const dji_moves *const line = better ? &notes->better.line : &notes->reason.line;
    const int made = notes->is_mistake && !better; /* that line begins with the mistake */
    if (line->length <= made)
        return dji_refuse(why, "%s",
                          notes->has_hint ? "no line is proven here" : "the game is over");

    const size_t start = dji_record_played(analysis->record) - notes->is_mistake;
    dji_record_seek(analysis->record, start);
    for (int i = 0; i < line->length; i++)
        if (!dji_record_branch(analysis->record, (dji_move){.number = {line->columns[i] + 1}}, why))
            return false;
    *end = dji_record_played(analysis->record);
    dji_record_seek(analysis->record, start + (size_t)made);
    return true;
}

dji_phrase dji_analysis_heading(const dji_analysis *analysis)
{
    const int moves = dj_board_move_count(dji_analysis_board(analysis));
    if (moves == 0)
        return dji_phrase_of("Before the first move");
    return dji_phrase_of("Move %d%s", moves,
                         dji_analysis_is_in_variation(analysis) ? ", in a variation" : "");
}

dji_phrase dji_analysis_comment(const dji_analysis *analysis)
{
    const dj_board *const board = dji_analysis_board(analysis);
    const int index = dj_board_move_count(board) - 1;
    const dj_ply *const ply = dji_analysis_last_ply(analysis);
    const dji_phrase heading = dji_analysis_heading(analysis);
    if (index < 0)
        return dji_phrase_of("%s.", heading.text);
    if (!ply)
        return dji_phrase_of("%s: %c plays column %d.", heading.text,
                             dji_player_letter(dji_mover_of(index)),
                             dj_board_move_at(board, index) + 1);
    if (ply->verdict == DJ_UNPROVEN && dji_review_leader(&analysis->review, index) == DJ_PLAYING)
        return dji_phrase_of("%s: the outcome is not proven.", heading.text);
    return dji_phrase_of("%s, %s: %s.", heading.text,
                         dji_review_label(&analysis->review, index).text,
                         dji_review_comment(&analysis->review, index).text);
}
