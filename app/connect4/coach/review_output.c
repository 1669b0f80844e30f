/* Reviews one game, and prints it for people or as JSON. */
#include "commands.h"

#include "cli.h"
#include "json_id.h"
#include "json_values.h"
#include "progress.h"

static json_t *json_of_ply(const explained_review *found, int index)
{
    const dj_ply *const ply = &found->review.plies[index];
    const dji_turn turn = found->review.turns[index];
    const bool is_mistake = dji_review_is_mistake(&found->review, index);
    json_t *tags = json_array();
    for (unsigned tag = 1; tag <= DJI_LAST_TAG; tag <<= 1)
        if (turn.tags & tag)
            tags = appended(tags, json_string(dji_tag_name((dji_tag)tag)));
    json_t *const decisive = turn.stakes == DJI_STAKES_UNPROVEN
                                 ? json_null()
                                 : json_boolean(turn.stakes != DJI_STAKES_NONE);
    return json_pack("{s:i, s:o, s:o, s:o, s:s, s:o, s:o, s:s*, s:o*}", "column", ply->column + 1,
                     "score", json_of_score(ply->score), "best", json_of_columns(ply->best),
                     "best_score", json_of_score(ply->best_score), "verdict",
                     dji_verdict_name(ply->verdict), "decisive", decisive, "tags", tags, "why",
                     is_mistake ? found->why[index].text : NULL, "plan",
                     is_mistake ? json_of_plan(&found->plans[index]) : NULL);
}

static json_t *json_of_review(const explained_review *found, dji_span id)
{
    const dji_review *const review = &found->review;
    json_t *plies = json_array();
    for (int i = 0; i < dj_board_move_count(review->game); i++)
        plies = appended(plies, json_of_ply(found, i));
    const dji_phrase win = dji_explain_win(review->game).text;
    return json_pack(
        "{s:s, s:s, s:s*, s:o, s:o, s:s*, s:o*}", "moves", dji_moves_text(review->game).text,
        "result", dji_result_name(coach_result(found)), "forfeit",
        found->forfeit ? (found->forfeit == DJ_X ? "X" : "O") : NULL, "plies", plies, "accuracy",
        json_of_accuracy(dji_review_turns(review, DJ_X), dji_review_turns(review, DJ_O)), "how_won",
        win.text[0] ? win.text : NULL, "id", json_of_id(id));
}

int print_review(dj_solver *solver, const dj_board *game, const dji_connect4_players *players,
                 int64_t time_limit, bool json, dji_span id, dj_player forfeit)
{
    activity shown = {.doing = "Reviewing"};
    dji_budget budget = budget_showing(time_limit, &shown);
    explained_review found;
    dj_status status = coach_review(solver, game, &budget, &found);
    found.forfeit = forfeit;
    progress_clear();
    if (status == DJ_CANCELLED)
        return CLI_DONE; /* the reader has left */
    if (status == DJ_OK)
        status = json ? print_json_line(json_of_review(&found, id), game)
                      : coach_print_review(stdout, &found, players);
    return status == DJ_OK ? CLI_DONE : cli_error("%s", dj_status_message(status));
}
