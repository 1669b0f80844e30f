/* The analysis board's copy of a game, and the ways to move about in it. */
#include <core/analysis.h>

#include <core/wording.h>

#include <assert.h>

static int cursor_of(const dji_analysis *analysis)
{
    return (int)dji_record_played(analysis->record);
}

/* Goes to the position after some of a board's moves, adding any that the tree lacks. */
static bool replay(dji_record *record, const dj_board *board, int moves, dji_refusal *why)
{
    dji_record_seek(record, 0);
    for (int i = 0; i < moves; i++)
        if (!dji_record_branch(record, (dji_move){.number = {dj_board_move_at(board, i) + 1}}, why))
            return false;
    return true;
}

typedef struct copying {
    dji_record *record;
    size_t given_moves;
    dji_refusal *why;
    bool failed;
} copying;

static void copy_move(void *context, size_t ply, dji_move move)
{
    copying *const copy = context;
    if (copy->failed || move.resigns)
        return;
    dji_record_seek(copy->record, copy->given_moves + ply);
    copy->failed = !dji_record_branch(copy->record, move, copy->why);
}

static bool copy_game(dji_analysis *analysis, const dji_record *game, dji_refusal *why)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    dji_record *const record = analysis->record;
    copying copy = {record, (size_t)state->given_moves, why,
                    !replay(record, state->board, state->given_moves, why)};
    dji_record_walk(game, copy_move, &copy);
    if (copy.failed)
        return false;
    while (dji_record_leave_variation(record))
        continue;
    dji_record_seek(record, dji_record_length(record));
    if (dj_board_clone(dji_analysis_board(analysis), &analysis->game) != DJ_OK)
        return dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
    return replay(record, state->board, dj_board_move_count(state->board), why);
}

bool dji_analysis_open(dji_analysis *analysis, const dji_record *game, dji_refusal *why)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    /* If the position is all there is, then that is the game. */
    *analysis = (dji_analysis){
        .record = dji_record_new(&dji_connect4_rules,
                                 dji_connect4_from(state, 0, state->players, why), why),
        .given_moves = dji_record_length(game) > 0 ? state->given_moves : 0};
    if (analysis->record && copy_game(analysis, game, why))
        return true;
    dji_analysis_close(analysis);
    return false;
}

void dji_analysis_close(dji_analysis *analysis)
{
    dji_record_free(analysis->record);
    dj_board_free(analysis->game);
}

const dj_board *dji_analysis_board(const dji_analysis *analysis)
{
    return dji_connect4_of(analysis->record)->board;
}

int dji_analysis_shared_moves(const dji_analysis *analysis)
{
    size_t shared = 0;
    while (shared < dji_record_length(analysis->record) &&
           dji_record_move(analysis->record, shared).number[0] ==
               dj_board_move_at(analysis->game, (int)shared) + 1)
        shared++;
    return (int)shared;
}

bool dji_analysis_is_in_variation(const dji_analysis *analysis)
{
    return cursor_of(analysis) > dji_analysis_shared_moves(analysis);
}

const dj_ply *dji_analysis_last_ply(const dji_analysis *analysis)
{
    if (!analysis->is_reviewed || cursor_of(analysis) == 0 ||
        dji_analysis_is_in_variation(analysis))
        return NULL;
    return &analysis->review.plies[cursor_of(analysis) - 1];
}

uint32_t dji_analysis_tried(const dji_analysis *analysis)
{
    const size_t played = dji_record_played(analysis->record);
    uint32_t columns = 0;
    dji_move move;
    for (size_t i = 0; dji_record_continuation(analysis->record, played, i, &move); i++)
        columns |= 1U << (move.number[0] - 1);
    return columns;
}

void dji_analysis_go_to(dji_analysis *analysis, int moves)
{
    const int length = dj_board_move_count(analysis->game);
    assert(moves >= 0 && moves <= length);
    dji_refusal ignored;
    if (replay(analysis->record, analysis->game, length, &ignored))
        dji_record_seek(analysis->record, (size_t)moves);
}

bool dji_analysis_step(dji_analysis *analysis, int moves)
{
    const int from = cursor_of(analysis);
    const int game_length = dj_board_move_count(analysis->game);
    const bool follows_game = !dji_analysis_is_in_variation(analysis) && from < game_length;
    const int last = follows_game ? game_length : (int)dji_record_length(analysis->record);
    int to = from + moves < 0 ? 0 : from + moves;
    to = to > last ? last : to;
    if (follows_game || (to < from && to <= dji_analysis_shared_moves(analysis)))
        dji_analysis_go_to(analysis, to);
    else
        dji_record_seek(analysis->record, (size_t)to);
    return to != from;
}

bool dji_analysis_return(dji_analysis *analysis)
{
    if (!dji_analysis_is_in_variation(analysis))
        return false;
    dji_analysis_go_to(analysis, dji_analysis_shared_moves(analysis));
    return true;
}

static bool go_past(dji_analysis *analysis, int index)
{
    if (index >= 0)
        dji_analysis_go_to(analysis, index + 1);
    return index >= 0;
}

bool dji_analysis_next_mistake(dji_analysis *analysis)
{
    assert(analysis->is_reviewed);
    const bool is_away = dji_analysis_is_in_variation(analysis);
    const int from = is_away ? dji_analysis_shared_moves(analysis) : cursor_of(analysis);
    return go_past(analysis, dji_review_next_fault(&analysis->review, from));
}

bool dji_analysis_turning_point(dji_analysis *analysis)
{
    assert(analysis->is_reviewed);
    return go_past(analysis, dji_review_main_fault(&analysis->review));
}

bool dji_analysis_go_to_play_on(dji_analysis *analysis, dji_refusal *why)
{
    const int index = cursor_of(analysis) - 1;
    if (dji_analysis_last_ply(analysis) && dji_review_faults(&analysis->review, index) &&
        dji_connect4_who(dji_connect4_of(analysis->record), dji_mover_of(index)) == DJI_WHO_HUMAN)
        dji_analysis_go_to(analysis, index);
    return !dji_record_is_over(analysis->record) ||
           dji_refuse(why, "the game is over here: step back to play on");
}

dji_connect4_game *dji_analysis_new_game(const dji_analysis *analysis, dji_refusal *why)
{
    const dji_connect4_game *const state = dji_connect4_of(analysis->record);
    return dji_connect4_from(state, cursor_of(analysis), state->players, why);
}

bool dji_analysis_find_in(const dji_analysis *analysis, const dji_record *game, size_t *played)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    const dj_board *const board = dji_analysis_board(analysis);
    if (cursor_of(analysis) < state->given_moves)
        return false;
    for (int i = 0; i < state->given_moves; i++)
        if (dj_board_move_at(board, i) != dj_board_move_at(state->board, i))
            return false;
    *played = 0;
    for (int i = state->given_moves; i < cursor_of(analysis); i++, ++*played)
        if (*played == dji_record_length(game) || dji_record_move(game, *played).resigns ||
            dji_record_move(game, *played).number[0] != dj_board_move_at(board, i) + 1)
            return false;
    return true;
}
