/* A view as JSON, for a front end that is not in C. Members are named as in <core/session.h>, and
 * Connect Four's values are as in <core/results.h>. */
#include "connect4.h"

#include <core/results.h>

/* The most moves of Coin Jump that are listed. */
enum { MOST_LISTED = 1000 };

static const char *const tone_names[] = {"plain", "faint", "strong", "good", "warning", "bad"};

/* --- Connect Four --- */

/* The discs from index `first` on, in the order of play. */
static void put_discs(dji_text *out, const dj_board *board, int first)
{
    int heights[DJ_MAX_COLUMNS] = {0};
    dji_json_array(out, "discs");
    for (int i = 0; i < board->move_count; i++) {
        const int column = board->moves[i];
        const int row = heights[column]++;
        if (i < first)
            continue;
        dji_json_object(out, NULL);
        dji_json_side(out, "player", dji_mover_of(i));
        dji_json_cell(out, "cell", column, row);
        dji_json_bool(out, "wins", dj_board_cell_wins(board, column, row));
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
}

/* To draw its line: keep the first `from` discs, and add the first `shown` of its own. */
static void put_reason(dji_text *out, const char *name, const dji_reason *reason,
                       const dj_board *board, int from)
{
    if (!reason)
        return;
    dj_board line = board_at(board, from);
    dji_play_moves(&line, &reason->line, reason->line.length);
    dji_json_object(out, name);
    dji_json_reason(out, board, reason);
    dji_json_object(out, "marks");
    dji_json_side(out, "player", reason->marks.player);
    dji_json_cells(out, "cells", board, reason->marks.cells);
    dji_json_cells(out, "fours", board, reason->marks.fours);
    dji_json_end_object(out);
    dji_json_int(out, "from", from);
    dji_json_int(out, "shown", reason->shown);
    put_discs(out, &line, from);
    dji_json_end_object(out);
}

static void put_players(dji_text *out, const dji_view *view)
{
    const dji_connect4_game *const state = dji_connect4_of(view->record);
    dji_json_object(out, "players");
    for (dj_player side = DJ_X; side <= DJ_O; side++) {
        dji_json_object(out, side == DJ_X ? "X" : "O");
        dji_json_string(out, "label", dji_connect4_label(state, side).text);
        dji_json_int(out, "wins", view->connect4.score[side == DJ_X ? DJ_X_WINS : DJ_O_WINS]);
        if (view->connect4.review)
            dji_json_int(out, "accuracy", dji_review_accuracy(view->connect4.review, side));
        dji_json_end_object(out);
    }
    dji_json_end_object(out);
    dji_json_int(out, "draws", view->connect4.score[DJ_DRAW]);
    dji_json_side(out, "you", dji_connect4_you(state));
    /* No new game is like one against a friend who is elsewhere. */
    dji_json_bool(out, "can_be_last",
                  state->here == DJI_HERE_ALL ||
                      (state->here != DJI_HERE_NONE && !dji_record_is_over(view->record)));
}

/* The moves of the game, and then those of each variation. Each comes with all that lead to it,
 * which the action "along" takes. */
static void put_lines(dji_text *out, const activity *analysis)
{
    dji_json_array(out, "lines");
    tree_line line = dji_first_line(analysis);
    do {
        dji_json_array(out, NULL);
        for (int i = line.from; i < line.board.move_count; i++) {
            dji_json_object(out, NULL);
            dji_json_side(out, "player", dji_mover_of(i));
            dji_json_int(out, "column", line.board.moves[i] + 1);
            dji_json_string(out, "moves",
                            dji_phrase_of("%.*s", i + 1, dji_moves_text(&line.board).text).text);
            dji_json_end_object(out);
        }
        dji_json_end_array(out);
    } while (dji_next_line(analysis, &line));
    dji_json_end_array(out);
}

static void put_study(dji_text *out, const dji_view *view, const dj_board *board)
{
    const dji_connect4_view *const shown = &view->connect4;
    if (shown->hint) {
        dji_json_object(out, "hint");
        dji_json_hint(out, board, shown->hint);
        dji_json_end_object(out);
    }
    put_reason(out, "reason", shown->reason, board, shown->reason_from);
    put_reason(out, "better", shown->better, board, shown->reason_from);
    if (shown->review) {
        dji_json_object(out, "review");
        dji_json_review(out, shown->review, NULL);
        dji_json_int(out, "given", shown->review->given_moves);
        dji_json_end_object(out);
    }
    if (view->kind == DJI_ANALYSIS)
        dji_json_int(out, "game_moves", shown->game_moves);
    if (shown->practice) {
        dji_json_object(out, "practice");
        dji_json_string(out, "name", shown->practice->name);
        dji_json_string(out, "title", shown->practice->title);
        dji_json_end_object(out);
    }
    if (view->kind == DJI_LEARN) {
        dji_json_string(out, "preface", shown->preface);
        dji_json_bool(out, "shows_threats", shown->shows_threats);
        dji_json_topic(out, "topic", shown->learning, shown->topic);
        dji_json_array(out, "topics");
        for (dji_topic topic = 0; topic < DJI_TOPICS; topic++)
            dji_json_topic(out, NULL, shown->learning, topic);
        dji_json_end_array(out);
    }
    if (shown->progress) {
        dji_json_object(out, "progress");
        dji_json_int(out, "rating", shown->progress->rating);
        dji_json_int(out, "change", shown->progress->change);
        dji_json_int(out, "tried", shown->progress->tried);
        dji_json_int(out, "solved", shown->progress->solved);
        dji_json_int(out, "streak", shown->progress->streak);
        dji_json_end_object(out);
    }
}

static void put_connect4(dji_text *out, const dji_view *view)
{
    const dj_board *const board = dji_connect4_of(view->record)->board;
    dji_json_board(out, board);
    put_discs(out, board, 0);
    dji_json_side(out, "turn", dj_board_turn(board));
    dji_json_side(out, "to_move", view->connect4.to_move);
    dji_json_result(out, "result", dji_connect4_result(view->record));
    dji_json_bool(out, "is_guess", dji_record_last(view->record).is_guess);
    dji_json_bool(out, "has_accuracy", dji_has_accuracy(view->record));
    dji_json_threats(out, "threats", board);
    dji_json_string(out, "threats_text",
                    dji_phrase_of("%s %s", dji_threats_text(board, DJ_X).text,
                                  dji_threats_text(board, DJ_O).text)
                        .text);
    put_players(out, view);
    put_study(out, view, board);
}

/* --- Coin Jump, whose cells count from 0 --- */

static void put_tally(dji_text *out, const char *name, dji_tally tally)
{
    dji_json_object(out, name);
    dji_json_int(out, "moves", tally.moves);
    dji_json_int(out, "slides", tally.slides);
    dji_json_int(out, "jumps", tally.jumps);
    dji_json_end_object(out);
}

static void put_coin_move(dji_text *out, const char *name, dji_move move)
{
    dji_json_object(out, name);
    dji_json_int(out, "from", move.number[DJI_FROM]);
    dji_json_int(out, "to", move.number[DJI_TO]);
    dji_json_end_object(out);
}

static void put_table(dji_text *out, const dji_lesson *lesson)
{
    dji_json_array(out, "table");
    for (int row = -1; row < lesson->count; row++) {
        dji_json_array(out, NULL);
        for (int column = 0; column < dji_lesson_columns(lesson); column++)
            dji_json_string(out, NULL, dji_lesson_cell(lesson, row, column).text);
        dji_json_end_array(out);
    }
    dji_json_end_array(out);
    dji_json_string(out, "footnote", dji_lesson_footnote(lesson));
}

static void put_lesson(dji_text *out, const dji_coinjump_view *shown)
{
    static const char *const stages[] = {"move", "predict", "stuck", "known", "solved"};
    const dji_lesson *const lesson = shown->lesson;
    dji_refusal why;
    dji_json_object(out, "lesson");
    dji_json_string(out, "name", lesson->name);
    dji_json_bool(out, "hints", lesson->hints);
    dji_json_string(out, "stage", stages[shown->stage]);
    dji_json_int(out, "at", lesson->at);
    put_table(out, lesson);
    dji_json_string(out, "rule", lesson->rule);
    dji_json_string(out, "rule_waits", dji_lesson_allows_rule(lesson, &why) ? "" : why.text);
    dji_json_array(out, "nudges");
    for (int i = 0; i < lesson->nudges; i++)
        dji_json_string(out, NULL, dji_nudges[i]);
    dji_json_end_array(out);
    if (shown->verdict) {
        dji_json_object(out, "verdict");
        dji_json_bool(out, "holds", shown->verdict->holds);
        dji_json_string(out, "text", shown->verdict->words.text);
        dji_json_string(out, "failure", dji_word_teams(shown->verdict->failure).text);
        dji_json_end_object(out);
    }
    dji_json_end_object(out);
}

static void put_coinjump(dji_text *out, const dji_view *view)
{
    const dji_coinjump_view *const shown = &view->coinjump;
    const dj_row *const row = &dji_coinjump_of(view->record)->row;
    const dj_row goal = dji_row_goal(row);
    const size_t played = view->record->played;
    const int jam = dji_row_find_jam(row);
    dji_json_string(out, "row", dj_row_cells(row));
    dji_json_string(out, "goal", dj_row_cells(&goal));
    dji_json_bool(out, "is_solved", row->distance == 0);
    dji_json_array(out, "destinations");
    for (int from = 0; from < row->length; from++)
        dji_json_int(out, NULL, dj_row_destination(row, from));
    dji_json_end_array(out);
    dji_json_array(out, "jam");
    for (int i = 0; jam >= 0 && i < DJI_JAM_CELLS; i++)
        dji_json_int(out, NULL, jam + i);
    dji_json_end_array(out);
    dji_json_array(out, "moves");
    for (size_t i = played > MOST_LISTED ? played - MOST_LISTED : 0; i < played; i++)
        put_coin_move(out, NULL, dji_record_move(view->record, i));
    dji_json_end_array(out);
    put_tally(out, "tally", dji_tally_played(view->record));
    if (shown->best.moves >= 0)
        put_tally(out, "best", shown->best);
    if (shown->hint && shown->hint->moves > 0)
        put_coin_move(out, "hint", shown->hint->move);
    dji_json_bool(out, "is_showing", shown->is_showing);
    if (shown->lesson)
        put_lesson(out, shown);
}

/* --- Every kind --- */

static void put_settings(dji_text *out, const dji_record *record)
{
    const dji_rules *const rules = record->rules;
    dji_json_object(out, "settings");
    for (int i = 0; rules->settings[i].name; i++)
        dji_json_string(out, rules->settings[i].name,
                        rules->value_of(record->state, i, &(dji_phrase){0}));
    dji_json_end_object(out);
}

static void put_words(dji_text *out, const dji_view *view)
{
    dji_json_string(out, "title", view->title.text);
    dji_json_string(out, "headline", view->headline.text);
    dji_json_string(out, "status", view->status.text);
    dji_json_string(out, "tone", tone_names[view->tone]);
    dji_json_string(out, "failure", view->failure.text);
    dji_json_array(out, "cards");
    for (const dji_card *card = view->cards; card < view->cards + view->card_count; card++) {
        dji_json_object(out, NULL);
        dji_json_string(out, "title", card->title);
        dji_json_string(out, "text", card->text.text);
        dji_json_string(out, "tone", tone_names[card->tone]);
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    dji_json_object(out, "news");
    dji_json_int(out, "count", view->news.count);
    dji_json_string(out, "said", view->news.said.text);
    dji_json_string(out, "notice", view->news.notice.text);
    dji_json_string(out, "tone", tone_names[view->news.tone]);
    dji_json_string(out, "unkept", view->news.unkept.text);
    dji_json_end_object(out);
}

static void put_open_actions(dji_text *out, const dji_session *session)
{
    dji_json_array(out, "actions");
    for (const dji_action *each = session->view.actions; each->words; each++)
        if (dji_session_allows(session, each->words))
            dji_json_string(
                out, NULL, dji_phrase_of("%.*s", (int)strcspn(each->words, " "), each->words).text);
    dji_json_end_array(out);
}

void dji_session_json(const dji_session *session, dji_text *out)
{
    const dji_view *const view = dji_session_view(session);
    dji_json_object(out, NULL);
    dji_json_string(out, "kind", dji_kind_names[view->kind]);
    dji_json_int(out, "serial", view->serial);
    dji_json_int(out, "changes", view->changes);
    dji_json_int(out, "steps", view->steps);
    dji_json_int(out, "ticket", view->ticket);
    dji_json_bool(out, "is_waiting", view->is_waiting);
    dji_json_int(out, "beat", view->beat);
    put_words(out, view);
    put_open_actions(out, session);
    put_settings(out, view->record);
    (view->kind < DJI_COINJUMP ? put_connect4 : put_coinjump)(out, view);
    if (view->kind == DJI_ANALYSIS)
        put_lines(out, session->top);
    dji_json_end_object(out);
}
