/* The analysis board: a game to step through and to branch from. It works on a copy, so no trial
 * move can harm the game. The copy starts from the empty board, so `played` there is the number of
 * discs; its main line is the game, and every other position is in a variation. */
#include "connect4.h"

#include "game/entry.h"

#include <core/dice.h>
#include <core/save.h>

#include <string.h>

typedef struct analysis {
    activity base;
    tree_line game;
    dji_review review;
    notes notes;
    int variation; /* the last that was gone to, from 1 */
} analysis;

/* --- The game, and the copy of it --- */

/* A walk of a record's tree, which comes to the game first, and then to each variation. */
typedef struct tour {
    dj_board board;
    int start;       /* the moves of its starting position */
    int game_length; /* later moves are a variation, even if they run on from the game */
    int wanted;
    tree_line found;
} tour;

static void tour_move(tour *walk, size_t ply, dji_move move)
{
    tree_line *const found = &walk->found;
    const int index = walk->start + (int)ply;
    const bool begins = index != walk->board.move_count ||
                        (found->variations == 0 && (index >= walk->game_length || found->resigner));
    if (move.resigns) {
        if (found->variations == 0 && !begins) {
            found->resigner = dji_mover_of(index + move.out_of_turn);
            found->resignation = move;
        }
        return;
    }
    if (begins && ++found->variations == walk->wanted)
        found->given_moves = index;
    walk->board = board_at(&walk->board, index);
    dj_board_drop(&walk->board, move.number[0] - 1);
    if (found->variations == walk->wanted)
        found->board = walk->board;
}

static tree_line line_of(const dji_record *record, int game_length, int number)
{
    const dji_connect4_game *const state = dji_connect4_of(record);
    const dj_board start = board_at(state->board, state->given_moves);
    /* If the starting position is all there is, then that is the game. */
    const int given = record->length > 0 ? state->given_moves : 0;
    tour walk = {
        start, start.move_count, game_length, number, {.board = start, .given_moves = given}};
    for (size_t i = 1; i < record->nodes; i++)
        tour_move(&walk, record->tree[i].ply - 1, record->tree[i].move);
    return walk.found;
}

tree_line dji_tree_line(const activity *self, int number)
{
    return line_of(self->record, ((const analysis *)self)->game.board.move_count, number);
}

/* The main line, but for any moves that were only tried after its end. */
static tree_line game_in(const dji_record *record)
{
    const size_t length = record->length;
    const bool runs_on = dji_record_continuation(record, length, 0, &(dji_move){0});
    return line_of(record,
                   runs_on ? dji_connect4_of(record)->given_moves + (int)length : DJ_MAX_CELLS, 0);
}

tree_line dji_whole_game(const activity *self)
{
    return self->type->kind == DJI_ANALYSIS ? ((const analysis *)self)->game
                                            : game_in(self->record);
}

/* Goes to the position after some of a board's moves, adding any that the tree lacks. */
static bool replay(dji_record *record, const dj_board *board, int moves, dji_refusal *why)
{
    dji_record_seek(record, 0);
    for (int i = 0; i < moves; i++)
        if (!dji_record_branch(record, move_in(board->moves[i]), why))
            return false;
    return true;
}

/* Post: the caller owns the copy; or NULL. */
static dji_record *copy_of(const dji_record *game, dji_refusal *why)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    const dj_board empty = board_at(state->board, 0);
    dji_record *const record = dji_connect4_new(&empty, *state, why);
    bool is_whole = record && replay(record, state->board, state->given_moves, why);
    for (size_t i = 1; is_whole && i < game->nodes; i++) {
        dji_record_seek(record, (size_t)state->given_moves + game->tree[i].ply - 1);
        is_whole = dji_record_branch(record, game->tree[i].move, why);
    }
    if (!is_whole) {
        dji_record_free(record);
        return NULL;
    }
    record->id = game->id;
    return record;
}

/* --- Where the cursor is --- */

static int cursor_of(const activity *self)
{
    return (int)self->record->played;
}

static const dj_board *game_of(const activity *self)
{
    return &((const analysis *)self)->game.board;
}

static const dji_review *review_of(const activity *self)
{
    return &((const analysis *)self)->review;
}

/* The discs of the current line: the cursor never stands after a resignation. */
static int line_length(const activity *self)
{
    const size_t length = self->record->length;
    return (int)length - (length > 0 && dji_record_move(self->record, length - 1).resigns);
}

static int shared_moves(const activity *self)
{
    int shared = 0;
    while (shared < line_length(self) && dji_record_move(self->record, (size_t)shared).number[0] ==
                                             dj_board_move_at(game_of(self), shared) + 1)
        shared++;
    return shared;
}

static bool is_in_variation(const activity *self)
{
    return cursor_of(self) > shared_moves(self);
}

/* Whether the review has a verdict on the last move; and whether it faults that move. */
static bool is_judged(const activity *self)
{
    return dji_has_answer(self, ASK_REVIEW) && cursor_of(self) > 0 && !is_in_variation(self);
}

static bool is_after_fault(const activity *self)
{
    return is_judged(self) && dji_review_fault(review_of(self), cursor_of(self) - 1);
}

/* --- Moving about --- */

/* Goes to a position of the game, and makes the game the current line. */
static bool go_to(activity *self, int moves, dji_refusal *why)
{
    const bool is_there = replay(self->record, game_of(self), game_of(self)->move_count, why);
    if (is_there)
        dji_record_seek(self->record, (size_t)moves);
    dji_note_change(self, false);
    return is_there;
}

/* From a position of the game, forward is along the game. */
static bool follows_game(const activity *self)
{
    return !is_in_variation(self) && cursor_of(self) < game_of(self)->move_count;
}

static int last_move(const activity *self)
{
    return follows_game(self) ? game_of(self)->move_count : line_length(self);
}

static bool step_to(activity *self, int moves, dji_refusal *why)
{
    if (follows_game(self) || (moves < cursor_of(self) && moves <= shared_moves(self)))
        return go_to(self, moves, why);
    dji_record_seek(self->record, (size_t)moves);
    dji_note_change(self, false);
    return true;
}

static bool can_go_back(const activity *self, dji_refusal *why)
{
    return cursor_of(self) > 0 || dji_refuse(why, "this is the start");
}

static bool can_go_on(const activity *self, dji_refusal *why)
{
    return cursor_of(self) < last_move(self) || dji_refuse(why, "this is the last move");
}

static bool back(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return step_to(self, cursor_of(self) - 1, why);
}

static bool next(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return step_to(self, cursor_of(self) + 1, why);
}

static bool start(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return go_to(self, 0, why);
}

static bool end(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return step_to(self, last_move(self), why);
}

static bool seek(activity *self, const char *text, dji_refusal *why)
{
    int moves = 0;
    return dji_entry_number(text, "the move", 0, last_move(self), &moves, why) &&
           step_to(self, moves, why);
}

/* Any moves from the empty board, a character each. */
static bool go_along(activity *self, const char *text, dji_refusal *why)
{
    dj_board board = *game_of(self);
    size_t refused = 0;
    const dj_status status = dj_board_set_moves(&board, text, &refused);
    if (status != DJ_OK)
        return dji_refuse(why, "move %zu of the line is illegal: %s", refused + 1,
                          dj_status_message(status));
    const bool is_there = replay(self->record, &board, board.move_count, why);
    if (is_there && !is_in_variation(self))
        return go_to(self, board.move_count, why);
    dji_note_change(self, false);
    return is_there;
}

static bool can_return(const activity *self, dji_refusal *why)
{
    return is_in_variation(self) || dji_refuse(why, "this is no variation");
}

static bool return_to_game(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return go_to(self, shared_moves(self), why);
}

/* The first from here on that has a sign, going round; or -1. */
static int next_fault(const activity *self)
{
    const int moves = game_of(self)->move_count;
    const int from = is_in_variation(self) ? shared_moves(self) : cursor_of(self);
    for (int i = from; i < from + moves; i++)
        if (dji_review_fault(review_of(self), i % moves) > DJI_TOO_LATE)
            return i % moves;
    return -1;
}

static bool may_have_fault(const activity *self, dji_refusal *why)
{
    return !dji_has_answer(self, ASK_REVIEW) || next_fault(self) >= 0 ||
           dji_refuse(why, "no mistake was found in this game");
}

static bool go_to_mistake(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return go_to(self, next_fault(self) + 1, why);
}

static bool go_to_lesson(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    const int index = dji_review_opening(review_of(self), learner_of(state_of(self)));
    return index < 0 || go_to(self, index + 1, why);
}

static bool has_variation(const activity *self, dji_refusal *why)
{
    return dji_tree_line(self, 0).variations > 0 ||
           dji_refuse(why, "try a column first: that is a variation");
}

static bool go_to_variation(activity *base, const char *text, dji_refusal *why)
{
    (void)text;
    analysis *const self = (analysis *)base;
    self->variation = self->variation % dji_tree_line(base, 0).variations + 1;
    const dj_board line = dji_tree_line(base, self->variation).board;
    return go_along(base, dji_moves_text(&line).text, why);
}

/* --- Trying moves --- */

static bool try_column(activity *self, const char *text, dji_refusal *why)
{
    dji_move move;
    if (!dji_read_move(text, 1, &move, why) || !dji_record_branch(self->record, move, why))
        return false;
    dji_note_change(self, true);
    return true;
}

/* Plays a line out as a variation. It starts after `from` moves, and its first `made` are there. */
static bool play_line(activity *self, dji_moves line, int from, int made, dji_refusal *why)
{
    if (line.length <= made)
        return dji_refuse(why, "%s",
                          dji_record_is_over(self->record) ? "the game is over"
                                                           : "no line is proven here");
    dj_board last = board_at(board_of(self), from);
    dji_play_moves(&last, &line, line.length);
    const bool is_added = replay(self->record, &last, last.move_count, why);
    dji_record_seek(self->record, (size_t)from + (size_t)made);
    if (is_added)
        dji_play_out(self, (size_t)from + (size_t)line.length);
    else
        dji_note_change(self, false);
    return is_added;
}

static bool play_best_line(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    const notes *const found = &((analysis *)self)->notes;
    return play_line(self, found->reasons.played.line, cursor_of(self) - found->is_mistake,
                     found->is_mistake, why);
}

static bool has_better_move(const activity *self, dji_refusal *why)
{
    return is_after_fault(self) ||
           dji_refuse(why, "only a mistake of the game has a better move to show");
}

static bool play_better_line(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return play_line(self, ((analysis *)self)->notes.reasons.better.line, cursor_of(self) - 1, 0,
                     why);
}

/* Where the players take the game up: here, or if a person has just gone wrong, before that. */
static dj_board position_to_play(const activity *self)
{
    const int index = cursor_of(self) - 1;
    const bool goes_back =
        is_after_fault(self) &&
        dji_connect4_who(dji_connect4_of(self->record), dji_mover_of(index)) == DJI_WHO_HUMAN;
    return board_at(board_of(self), goes_back ? index : index + 1);
}

static bool can_play_on(const activity *self, dji_refusal *why)
{
    const dj_board position = position_to_play(self);
    if (self->under->type->kind != DJI_CONNECT4)
        return dji_refuse(why, "there is no game to play on: try a column, or close this board");
    return dj_board_result(&position) == DJ_PLAYING ||
           dji_refuse(why, "the game is over here: step back to play on");
}

static bool play_on(activity *self, const char *text, dji_refusal *why)
{
    const dj_board position = position_to_play(self);
    return dji_play_on(self->under, &position, text, why) && dji_close(self, "", why);
}

/* The lesson of the course that the last move's fault belongs to, once that is known; or NULL. */
static const dji_teaching *practice_for(const activity *self)
{
    const notes *const found = &((const analysis *)self)->notes;
    if (!dji_has_answer(self, ASK_NOTES) || !found->is_mistake)
        return NULL;
    return dji_teaching_for(review_of(self), cursor_of(self) - 1, &found->reasons.played);
}

static bool can_practise(const activity *self, dji_refusal *why)
{
    return practice_for(self) || dji_refuse(why, "no lesson of the course is about this move");
}

static bool practise(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    dji_fields link = {0};
    const bool is_open = (dji_fields_add(&link, "lesson", practice_for(self)->name) ||
                          dji_refuse(why, DJI_NO_MEMORY)) &&
                         dji_open_course(self->session, DJI_LEARN, &link, why);
    dji_fields_free(&link);
    return is_open;
}

/* --- Work: the position first, and then the game --- */

static question_kind wants(const activity *self)
{
    if (!dji_has_answer(self, ASK_NOTES))
        return ASK_NOTES;
    return dji_has_answer(self, ASK_REVIEW) ? ASK_NOTHING : ASK_REVIEW;
}

static void ask(const activity *self, dji_question *question)
{
    question->board = question->kind == ASK_REVIEW ? *game_of(self) : *board_of(self);
    question->study.game = *game_of(self);
    question->study.review = ((const analysis *)self)->review;
    question->study.notes.is_mistake = is_after_fault(self);
}

void dji_take_review(dji_review *review, const tree_line *game, const dji_question *question)
{
    *review = question->study.review;
    review->game = &game->board;
    review->given_moves = game->given_moves;
    review->resigner = game->resigner;
    review->resignation = game->resignation;
}

static void take(activity *base, const dji_question *question)
{
    analysis *const self = (analysis *)base;
    if (question->kind == ASK_NOTES) {
        self->notes = question->study.notes;
        return;
    }
    dji_take_review(&self->review, &self->game, question);
    if (is_after_fault(base)) /* so it is the move that wants explaining, not the position */
        base->answered &= ~(1U << ASK_NOTES);
}

/* --- View --- */

void dji_show_notes(const notes *found, const char *title, dj_player you, dji_view *view)
{
    const dj_board *const board = dji_connect4_of(view->record)->board;
    const dji_reason *const reason = &found->reasons.played;
    const bool tells_win = board->winning && !found->is_mistake;
    view->connect4.hint = dj_board_result(board) == DJ_PLAYING ? &found->hint : NULL;
    view->connect4.reason = reason;
    view->connect4.reason_from = board->move_count - found->is_mistake;
    view->connect4.better = found->is_mistake ? &found->reasons.better : NULL;
    const dji_phrase why = tells_win ? dji_explain_win(board) : reason->text;
    dji_add_card(view, title, DJI_PLAIN, dji_to_you(why.text, you).text);
    dji_add_card(view, "Also", DJI_FAINT, reason->tip ? reason->tip : "");
}

static void describe_notes(const analysis *self, dji_view *view)
{
    const int index = cursor_of(&self->base) - 1;
    const dj_player you = dji_connect4_you(state_of(&self->base));
    dji_phrase title = dji_phrase_of("%s", view->connect4.fault ? "What went wrong" : "Why");
    if (view->connect4.fault && index == dji_review_lesson(&self->review, dji_mover_of(index), 0))
        title = dji_phrase_of("%c's lesson", dji_player_letter(dji_mover_of(index)));
    dji_show_notes(&self->notes, dji_to_you(title.text, you).text, you, view);
    view->connect4.practice = practice_for(&self->base);
    if (view->connect4.practice)
        dji_phrase_add(&view->status, " To practise: %s.", view->connect4.practice->title);
}

static void describe_move(const analysis *self, dji_view *view)
{
    const activity *const base = &self->base;
    const int index = cursor_of(base) - 1;
    view->headline =
        dji_phrase_of("Move %d%s", index + 1, is_in_variation(base) ? ", in a variation" : "");
    view->status =
        dji_phrase_of("%s: %c plays column %d.", view->headline.text,
                      dji_player_letter(dji_mover_of(index)), board_of(base)->moves[index] + 1);
    if (!is_judged(base) || index < self->review.given_moves)
        return;
    const dj_ply *const ply = &self->review.plies[index];
    const dji_phrase label = dji_review_label(&self->review, index);
    view->headline = dji_phrase_of("Move %d: %s", index + 1, label.text);
    view->status = dji_phrase_of("Move %d, %s: %s.", index + 1, label.text,
                                 dji_review_comment(&self->review, index).text);
    view->connect4.sign = dji_review_sign(&self->review, index);
    if (*view->connect4.sign) {
        /* Its card says more, and better. */
        dji_set_headline(view, ply->verdict == DJ_BLUNDER ? DJI_BAD : DJI_WARNING, view->headline);
        view->connect4.fault = ply;
    } else if (ply->verdict == DJ_BEST && !is_after_fault(base)) {
        view->tone = DJI_GOOD;
    } else if (dji_review_leader(&self->review, index) == DJ_PLAYING) {
        view->status = dji_phrase_of("Move %d: the outcome is not proven.", index + 1);
    }
}

/* What else has happened at this point: a resignation, or more than one way on. */
static void describe_sequels(const analysis *self, dji_view *view)
{
    const dji_record *const record = self->base.record;
    uint32_t tried = 0;
    dji_move move;
    for (size_t i = 0; dji_record_continuation(record, record->played, i, &move); i++)
        tried |= move.resigns ? 0 : 1U << (move.number[0] - 1);
    if (self->game.resigner && !follows_game(&self->base) && !is_in_variation(&self->base))
        dji_phrase_add(&view->status, " Here %c %s.", dji_player_letter(self->game.resigner),
                       dji_resignation_text(self->game.resignation));
    if (tried & (tried - 1))
        dji_phrase_add(&view->status, " Played from here: %s.", dji_columns_text(tried).text);
}

static void describe(const activity *base, dji_view *view)
{
    const analysis *const self = (const analysis *)base;
    const dj_board *const board = board_of(base);
    view->title = dji_phrase_of("%s: Move %d", is_in_variation(base) ? "Variation" : "Review",
                                board->move_count);
    view->connect4.to_move =
        dj_board_result(board) == DJ_PLAYING ? dj_board_turn(board) : DJ_NOBODY;
    view->connect4.line_moves = line_length(base);
    view->connect4.game_moves = shared_moves(base);
    view->connect4.review = dji_has_answer(base, ASK_REVIEW) ? &self->review : NULL;
    if (board->move_count > 0)
        describe_move(self, view);
    else
        dji_set_headline(view, DJI_PLAIN, dji_phrase_of("Before the first move"));
    describe_sequels(self, view);
    if (view->is_waiting && base->session->deferred->needs == ASK_REVIEW)
        view->headline = view->status = dji_phrase_of("Reviewing the game");
    if (dji_has_answer(base, ASK_NOTES))
        describe_notes(self, view);
}

/* --- Links and files --- */

/* The whole game, wherever the cursor is. */
static void write_file(const activity *self, dji_text *out)
{
    const tree_line *const game = &((const analysis *)self)->game;
    dji_refusal why;
    dji_record *const copy = copy_of(self->record, &why);
    if (copy && replay(copy, &game->board, game->board.move_count, &why) &&
        (!game->resigner || dji_record_branch(copy, game->resignation, &why))) {
        copy->length = copy->played;
        dji_save_write(copy, out);
    } else {
        out->failed = true;
    }
    dji_record_free(copy);
}

static void write_link(const activity *base, bool is_state, dji_text *out)
{
    const tree_line *const game = &((const analysis *)base)->game;
    const bool is_of_game = base->under->type->kind == DJI_CONNECT4;
    if (is_state) {
        if (is_of_game)
            dji_link_save(base->under->record, "kept", out);
        else
            dji_link_under(base->under, out);
        dji_link_save(base->record, "tree", out);
    } else {
        dji_link_connect4(base->under->record, &game->board, game->resigner,
                          is_of_game && base->under->record->length > 0, out);
    }
    if (game->given_moves > 0)
        dji_add_field(out, "given", dji_phrase_of("%d", game->given_moves).text);
    if (!base->session->deferred)
        dji_add_field(out, "line", cursor_of(base) > 0 ? dji_moves_text(board_of(base)).text : "");
}

static const action actions[] = {
    {"move", NULL, try_column, NULL, true, ASK_NOTHING},
    {"back undo", "go back one move", back, can_go_back, false, ASK_NOTHING},
    {"next redo", "go forward one move", next, can_go_on, false, ASK_NOTHING},
    {"start restart", "go to the start", start, can_go_back, false, ASK_NOTHING},
    {"end", "go to the last move", end, can_go_on, false, ASK_NOTHING},
    {"mistake", "go to the next mistake", go_to_mistake, may_have_fault, false, ASK_REVIEW},
    {"line", "play out the best line", play_best_line, NULL, false, ASK_NOTES},
    {"better", "after a mistake, play out the better move", play_better_line, has_better_move,
     false, ASK_NOTES},
    {"variation", "go to the next variation", go_to_variation, has_variation, false, ASK_NOTHING},
    {"return", "leave a variation", return_to_game, can_return, false, ASK_NOTHING},
    {"learn", "try your mistakes again", dji_learn, NULL, false, ASK_NOTHING},
    {"practise practice", "open the course at the lesson for this mistake", practise, can_practise,
     false, ASK_NOTHING},
    {"play", "play on from here, or from before your mistake", play_on, can_play_on, true,
     ASK_NOTHING},
    {"close", "go back to the game", dji_close, NULL, false, ASK_NOTHING},
    {"seek", NULL, seek, NULL, true, ASK_NOTHING},
    {"along", NULL, go_along, NULL, true, ASK_NOTHING},
    {"lesson", "go to the move that there is most to learn from", go_to_lesson, NULL, false,
     ASK_REVIEW},
    {0}};

static const activity_type type = {.kind = DJI_ANALYSIS,
                                   .size = sizeof(analysis),
                                   .actions = actions,
                                   .wants = wants,
                                   .ask = ask,
                                   .take = take,
                                   .describe = describe,
                                   .link = write_link,
                                   .file = write_file};

/* In `source`, moves that were tried may run on from the game's end. So a game is taken from its
 * own record; and an exercise, which was nobody's game and may not be set up yet, ends where its
 * given moves do. */
static bool open_on(dji_session *session, const dji_record *source, const dji_fields *fields,
                    dji_refusal *why)
{
    const dji_connect4_game *const state = dji_connect4_of(source);
    const bool is_of_game = session->top->type->kind == DJI_CONNECT4;
    tree_line game = game_in(is_of_game ? session->top->record : source);
    if (!is_of_game)
        game.given_moves = game.board.move_count;
    const char *const given = dji_field(fields, "given", NULL);
    if (given &&
        !dji_entry_number(given, "given", 0, game.board.move_count, &game.given_moves, why))
        return false;
    if (!is_of_game)
        game.board = board_at(&game.board, game.given_moves);
    activity *const self = dji_push(session, &type, copy_of(source, why), why);
    if (!self)
        return false;
    if (state->given_moves > 0) /* with those among its own moves, it is another game */
        self->record->id = (dji_id){dji_roll(&session->host.dice), 1};
    ((analysis *)self)->game = game;
    if (go_along(self, dji_field(fields, "line", dji_moves_text(state->board).text), why))
        return true;
    dji_close(self, "", why);
    return false;
}

/* A link that names no line opens at the lesson. */
bool dji_open_analysis(dji_session *session, const dji_fields *fields, dji_refusal *why)
{
    const char *const save = dji_field(fields, "tree", NULL);
    dji_record *const tree =
        save ? dji_save_read(&dji_connect4_rules, save, strlen(save), why) : NULL;
    const bool is_open =
        (tree || !save) && open_on(session, tree ? tree : session->top->record, fields, why);
    dji_record_free(tree);
    const bool turns =
        strcmp(dji_field(fields, "view", ""), "review") == 0 && !dji_field(fields, "line", NULL);
    return is_open && (!turns || dji_act(session, "lesson", why));
}
