/* Walks each kind of result once. */
#include <core/results.h>

#include "connect4/player/columns.h"

#include <core/player.h>
#include <core/wording.h>

enum { LONG_LABEL = 7, SHORT_LABEL = 3 };

/* In the order of dji_basis, dji_ending and the bits of dji_tag. */
static const char *const basis_names[] = {"search", "tactic", "plan", "threat"};
static const char *const ending_names[] = {"unknown",  "fork",      "stack",
                                           "zugzwang", "immediate", "draw"};
static const char *const tag_names[] = {"missed-win", "missed-block", "under-threat"};

/* An index counts from 0, or is -1 for none. */
static void put_index(dji_text *out, const char *name, int index)
{
    if (index < 0)
        dji_json_null(out, name);
    else
        dji_json_int(out, name, index + 1);
}

void dji_json_score(dji_text *out, const char *name, dj_bounds score)
{
    if (is_exact(score) && score.lower != DJ_NO_SCORE)
        dji_json_int(out, name, score.lower);
    else
        dji_json_null(out, name);
}

static void put_bounds(dji_text *out, const char *name, dj_bounds score)
{
    if (score.lower == DJ_NO_SCORE) {
        dji_json_null(out, name);
        return;
    }
    dji_json_array(out, name);
    dji_json_int(out, NULL, score.lower);
    dji_json_int(out, NULL, score.upper);
    dji_json_end_array(out);
}

void dji_json_columns(dji_text *out, const char *name, uint32_t columns)
{
    dji_json_array(out, name);
    for (; columns; columns &= columns - 1)
        put_index(out, NULL, __builtin_ctz(columns));
    dji_json_end_array(out);
}

static void put_line(dji_text *out, const char *name, const dji_moves *line)
{
    dji_json_array(out, name);
    for (int i = 0; i < line->length; i++)
        put_index(out, NULL, line->columns[i]);
    dji_json_end_array(out);
}

void dji_json_cell(dji_text *out, const char *name, int column, int row)
{
    dji_json_array(out, name);
    put_index(out, NULL, column);
    put_index(out, NULL, row);
    dji_json_end_array(out);
}

void dji_json_cells(dji_text *out, const char *name, const dj_board *board, cell_set cells)
{
    dji_json_array(out, name);
    for (int column = 0; column < board->columns; column++)
        for (int row = 0; row < board->rows; row++)
            if (dji_has_cell(board, cells, column, row))
                dji_json_cell(out, NULL, column, row);
    dji_json_end_array(out);
}

void dji_json_side(dji_text *out, const char *name, dj_player side)
{
    dji_json_string(out, name, side ? (const char[]){dji_player_letter(side), '\0'} : NULL);
}

void dji_json_result(dji_text *out, const char *name, dj_result result)
{
    dji_json_string(out, name, result == DJ_PLAYING ? NULL : dji_result_name(result));
}

void dji_json_threats(dji_text *out, const char *name, const dj_board *board)
{
    dji_json_array(out, name);
    for (dj_player player = DJ_X; player <= DJ_O; player++) {
        const cell_set threats = dji_threats(board, player);
        for (int cell = 0; cell < board->columns * board->rows; cell++) {
            if (!dji_has_cell(board, threats, cell / board->rows, cell % board->rows))
                continue;
            dji_json_object(out, NULL);
            dji_json_side(out, "player", player);
            dji_json_cell(out, "cell", cell / board->rows, cell % board->rows);
            dji_json_end_object(out);
        }
    }
    dji_json_end_array(out);
}

static void put_size_unless_standard(dji_text *out, const dj_board *board)
{
    if (board_is_standard(board))
        return;
    dji_json_int(out, "columns", board->columns);
    dji_json_int(out, "rows", board->rows);
}

/* --- A position --- */

void dji_json_board(dji_text *out, const dj_board *board)
{
    dji_json_int(out, "columns", board->columns);
    dji_json_int(out, "rows", board->rows);
    dji_json_string(out, "moves", board->move_count > 0 ? dji_moves_text(board).text : "");
}

static void put_scores(dji_text *out, const dj_board *board, const dj_hint *hint)
{
    dji_json_array(out, "scores");
    for (int column = 0; column < board->columns; column++)
        dji_json_score(out, NULL, hint ? hint->scores[column] : (dj_bounds){0, 1});
    dji_json_end_array(out);
}

void dji_json_hint(dji_text *out, const dj_board *board, const dj_hint *hint)
{
    dji_json_columns(out, "best", hint->best);
    dji_json_bool(out, "proven", hint->proven);
    dji_json_string(out, "text", dji_hint_text(board, hint).text);
    put_scores(out, board, hint);
    dji_json_array(out, "outcomes");
    for (int column = 0; column < board->columns; column++) {
        const dj_bounds score = hint->scores[column];
        const bool is_open = score.lower != DJ_NO_SCORE;
        dji_json_object(out, NULL);
        put_bounds(out, "bounds", score);
        dji_json_result(out, "result",
                        is_open ? dji_result_of(board->move_count, score) : DJ_PLAYING);
        dji_json_string(out, "text", dji_outcome_text(board, score).text);
        dji_json_string(out, "label", dji_outcome_label(board, score, LONG_LABEL, false).text);
        dji_json_string(out, "short", dji_outcome_label(board, score, SHORT_LABEL, false).text);
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
}

static void put_plan(dji_text *out, const dj_board *board, const dji_plan *plan)
{
    if (plan->player == DJ_NOBODY) {
        dji_json_null(out, "plan");
        return;
    }
    dji_json_object(out, "plan");
    dji_json_side(out, "player", plan->player);
    dji_json_bool(out, "wins", plan->wins);
    put_index(out, "first", plan->first_column);
    dji_json_array(out, "pairs");
    for (int i = 0; i < plan->pair_count; i++)
        dji_json_columns(out, NULL, 1U << plan->pairs[i][0] | 1U << plan->pairs[i][1]);
    dji_json_end_array(out);
    dji_json_cells(out, "cells", board, plan->targets);
    dji_json_string(out, "text", plan->text.text);
    dji_json_end_object(out);
}

static void put_why(dji_text *out, const dj_board *board, const dji_reason *reason)
{
    put_plan(out, board, &reason->plan);
    dji_json_string(out, "why", reason->text.text);
    dji_json_string(out, "basis", basis_names[reason->basis]);
    dji_json_cells(out, "key_cells", board, reason->key_cells);
}

void dji_json_reason(dji_text *out, const dj_board *board, const dji_reason *reason)
{
    put_line(out, "line", &reason->line);
    dji_json_object(out, "ending");
    dji_json_string(out, "kind", ending_names[reason->ending]);
    dji_json_cells(out, "cells", board, reason->cells);
    put_index(out, "move", reason->threat_move);
    dji_json_end_object(out);
    put_why(out, board, reason);
    dji_json_result(out, "result", reason->result);
    dji_json_string(out, "tip", reason->tip);
}

void dji_json_analysis(dji_text *out, const dj_board *board, const dj_hint *hint,
                       const dji_reason *reason)
{
    dji_json_string(out, "position", dji_moves_text(board).text);
    dji_json_score(out, "score", dji_hint_score(board, hint));
    dji_json_columns(out, "best", hint && hint->proven ? hint->best : 0);
    put_scores(out, board, hint);
    dji_json_bool(out, "proven", dji_is_all_proven(hint, reason));
    dji_json_threats(out, "threats", board);
    dji_json_reason(out, board, reason);
    put_size_unless_standard(out, board);
}

void dji_json_puzzle(dji_text *out, const dji_puzzle *puzzle)
{
    dji_json_string(out, "position", dji_moves_text(&puzzle->exercise.board).text);
    put_line(out, "solution", &puzzle->exercise.solution);
    dji_json_array(out, "themes");
    for (int theme = 0; theme < DJI_THEME_ANY; theme++)
        if (puzzle->themes >> theme & 1)
            dji_json_string(out, NULL, dji_theme_names[theme]);
    dji_json_end_array(out);
    dji_json_int(out, "difficulty", puzzle->difficulty);
    dji_json_string(out, "level", dj_level_name(puzzle->level));
}

/* --- A game --- */

void dji_json_turns(dji_text *out, const char *name, dji_accuracy turns)
{
    dji_json_object(out, name);
    dji_json_int(out, "decisive", turns.decisive);
    dji_json_int(out, "kept", turns.kept);
    dji_json_end_object(out);
}

void dji_json_accuracy(dji_text *out, dji_accuracy of_x, dji_accuracy of_o)
{
    dji_json_object(out, "accuracy");
    dji_json_turns(out, "X", of_x);
    dji_json_turns(out, "O", of_o);
    dji_json_end_object(out);
}

static void put_ply(dji_text *out, const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const dji_turn turn = review->turns[index];
    put_index(out, "column", ply->column);
    dji_json_score(out, "score", ply->score);
    dji_json_columns(out, "best", ply->best);
    dji_json_score(out, "best_score", ply->best_score);
    dji_json_string(out, "verdict", dji_verdict_name(ply->verdict));
    if (turn.stakes == DJI_STAKES_UNPROVEN)
        dji_json_null(out, "decisive");
    else
        dji_json_bool(out, "decisive", turn.stakes != DJI_STAKES_NONE);
    dji_json_array(out, "tags");
    for (unsigned tags = turn.tags; tags; tags &= tags - 1)
        dji_json_string(out, NULL, tag_names[__builtin_ctz(tags)]);
    dji_json_end_array(out);
    dji_json_side(out, "player", dji_mover_of(index));
    put_bounds(out, "bounds", ply->score);
    dji_json_bool(out, "fault", dji_review_fault(review, index));
    dji_json_result(out, "leader", dji_review_leader(review, index));
    dji_json_string(out, "label", dji_review_label(review, index).text);
    dji_json_string(out, "sign", dji_review_sign(review, index));
    dji_json_string(out, "comment", dji_review_comment(review, index).text);
}

void dji_json_review(dji_text *out, const dji_review *review, const dji_reason reasons[])
{
    dji_json_string(out, "moves", dji_moves_text(review->game).text);
    dji_json_string(out, "result", dji_result_name(dji_review_result(review)));
    if (review->resigner)
        dji_json_side(out, review->resignation.forfeits ? "forfeit" : "resigned", review->resigner);
    dji_json_array(out, "plies");
    for (int index = 0; index < review->game->move_count; index++) {
        dji_json_object(out, NULL);
        put_ply(out, review, index);
        if (reasons && dji_review_fault(review, index))
            put_why(out, review->game, &reasons[index]);
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    dji_json_accuracy(out, dji_review_turns(review, DJ_X), dji_review_turns(review, DJ_O));
    dji_json_object(out, "accuracy_text");
    dji_json_string(out, "X", dji_review_accuracy_text(review, DJ_X).text);
    dji_json_string(out, "O", dji_review_accuracy_text(review, DJ_O).text);
    dji_json_end_object(out);
    dji_json_string(out, "note", dji_review_note(review).text);
    dji_json_object(out, "lesson");
    put_index(out, "X", dji_review_lesson(review, DJ_X, 0));
    put_index(out, "O", dji_review_lesson(review, DJ_O, 0));
    dji_json_end_object(out);
    put_index(out, "turning_point", dji_review_turning_point(review));
    const dji_phrase win = dji_explain_win(review->game);
    if (win.text[0] != '\0')
        dji_json_string(out, "how_won", win.text);
    put_size_unless_standard(out, review->game);
}

void dji_json_standings(dji_text *out, const char *name, const dji_standing against[DJI_WHO_COUNT])
{
    dji_json_array(out, name);
    for (int who = DJI_WHO_BEGINNER; who < DJI_WHO_COUNT; who++) {
        const dji_standing *const standing = &against[who];
        if (standing->wins + standing->draws + standing->losses == 0)
            continue;
        dji_json_object(out, NULL);
        dji_json_string(out, "against", dji_who_names[who]);
        dji_json_int(out, "wins", standing->wins);
        dji_json_int(out, "draws", standing->draws);
        dji_json_int(out, "losses", standing->losses);
        dji_json_turns(out, "earlier", dji_trend(standing, false));
        dji_json_turns(out, "recent", dji_trend(standing, true));
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
}
