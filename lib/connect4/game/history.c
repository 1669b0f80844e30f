/* Sums up finished games: each by itself, and all of those against one opponent. */
#include <core/history.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

void dji_summarise(const dji_record *game, dji_summary *summary)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    memset(summary, 0, sizeof *summary);
    summary->columns = dj_board_columns(state->board);
    summary->rows = dj_board_rows(state->board);
    if (dj_board_move_count(state->board) > 0)
        dj_board_get_moves(state->board, summary->moves, sizeof summary->moves);
    summary->given_moves = state->given_moves;
    summary->result = dji_connect4_result(game);
    summary->resigned = dji_record_last(game).resigns;
    summary->person = dji_connect4_you(state);
    for (dj_player side = DJ_X; side <= DJ_O; side++) {
        summary->who[side == DJ_O] = dji_connect4_who(state, side);
        snprintf(summary->names[side == DJ_O], DJI_NAME_SIZE, "%s", dji_connect4_name(state, side));
        snprintf(summary->labels[side == DJ_O], DJI_NAME_SIZE, "%.*s", DJI_NAME_SIZE - 1,
                 dji_connect4_label(state, side).text);
    }
}

bool dji_summary_wants_review(const dji_summary *summary)
{
    return !summary->is_reviewed && summary->given_moves == 0 &&
           summary->columns == DJ_STANDARD_COLUMNS && summary->rows == DJ_STANDARD_ROWS;
}

dj_status dji_summary_review(dj_solver *solver, dji_budget *budget, dji_summary *summary)
{
    assert(dji_summary_wants_review(summary));
    dj_board *board = NULL;
    dji_review review;
    dj_status status = dj_board_new(summary->columns, summary->rows, &board);
    if (status == DJ_OK)
        status = dj_board_set_moves(board, summary->moves, NULL);
    if (status == DJ_OK)
        status = dji_review_game(solver, board, budget, &review);
    if (status == DJ_OK) {
        summary->accuracy[0] = dji_review_turns(&review, DJ_X);
        summary->accuracy[1] = dji_review_turns(&review, DJ_O);
        summary->is_reviewed = true;
    }
    dj_board_free(board);
    return status;
}

static bool counts_against(const dji_summary *game, int who)
{
    return game->person != DJ_NOBODY && game->who[game->person == DJ_X] == who &&
           game->given_moves == 0 && game->result != DJ_PLAYING;
}

dji_standing dji_standing_against(const dji_summary games[], size_t count, int who)
{
    dji_standing standing = {0};
    dji_accuracy newest_first[DJI_TREND_GAMES];
    int reviewed = 0;
    for (size_t i = count; i-- > 0;) {
        const dji_summary *const game = &games[i];
        if (!counts_against(game, who))
            continue;
        if (game->result == DJ_DRAW)
            standing.draws++;
        else if ((game->result == DJ_X_WINS) == (game->person == DJ_X))
            standing.wins++;
        else
            standing.losses++;
        if (game->is_reviewed && reviewed < DJI_TREND_GAMES)
            newest_first[reviewed++] = game->accuracy[game->person == DJ_O];
    }
    for (int i = 0; i < reviewed; i++) {
        dji_accuracy *const half = 2 * i < reviewed ? &standing.recent : &standing.earlier;
        half->decisive += newest_first[i].decisive;
        half->kept += newest_first[i].kept;
    }
    return standing;
}
