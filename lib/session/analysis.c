/* The analysis board: a game to step through and to branch from. It works on a copy, so no trial
 * move can harm the game. The copy starts from the empty board, so `played` there is the number of
 * discs. Its main line begins with the game, and every other position is in a variation. */
#include "connect4.h"

#include <core/dice.h>

enum { END = OWN_VERBS, RETURN, VARIATION, ALONG, LEARN, PRACTISE, PLAY };

/* These wait for the review, or for the notes on the position. */
enum { MISTAKE = PLAY + 1, LESSON, LINE, BETTER };

typedef struct analysis {
    activity base;
    study study;
    int deferred; /* the verb that waits, unless another comes first; or 0 */
} analysis;

static const study *study_of(const activity *self)
{
    return &((const analysis *)self)->study;
}

/* --- The game, and the copy of it --- */

/* The main line, but for any moves that were only tried after its end. */
static void find_game(const dji_record *record, study *found)
{
    const dji_connect4_game *const state = dji_connect4_of(record);
    const bool runs_on = dji_record_continuation(record, record->length, 0, &(dji_move){0});
    const size_t end = runs_on ? record->length + 1 : record->nodes;
    /* If the starting position is all there is, then that is the game. */
    *found = (study){.game = board_at(state->board, state->given_moves),
                     .review.given_moves = record->length > 0 ? state->given_moves : 0};
    for (size_t i = 1; i < end && record->tree[i].ply == i; i++) {
        const dji_move move = record->tree[i].move;
        if (move.resigns) {
            found->review.resigner = dji_mover_of(found->game.move_count + move.out_of_turn);
            found->review.resignation = move;
        } else {
            dj_board_drop(&found->game, move.number[0] - 1);
        }
    }
}

void dji_find_game(const activity *self, study *found)
{
    if (self->type->kind == DJI_ANALYSIS)
        *found = *study_of(self);
    else
        find_game(self->record, found);
}

void dji_take_review(study *self, const dji_question *question)
{
    const dji_review before = self->review;
    self->review = question->study.review;
    self->review.given_moves = before.given_moves;
    self->review.resigner = before.resigner;
    self->review.resignation = before.resignation;
    self->review.game = &self->game;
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

/* A game, with all other moves of a record as its variations, on that record's line; or NULL. */
static dji_record *copy_of(const study *of, const dji_record *source, dji_refusal *why)
{
    const dji_connect4_game *const state = dji_connect4_of(source);
    const dj_board empty = board_at(state->board, 0);
    dji_record *const copy = dji_connect4_new(&empty, *state, why);
    bool is_whole =
        copy && replay(copy, &of->game, of->game.move_count, why) &&
        (!of->review.resigner || dji_record_branch(copy, of->review.resignation, why)) &&
        replay(copy, state->board, state->given_moves, why);
    for (size_t i = 1; is_whole && i < source->nodes; i++) {
        dji_record_seek(copy, (size_t)state->given_moves + source->tree[i].ply - 1);
        is_whole = dji_record_branch(copy, source->tree[i].move, why);
    }
    if (is_whole)
        dji_record_rewind(copy);
    is_whole = is_whole && replay(copy, state->board, state->given_moves, why);
    for (size_t i = 0; is_whole && i < source->length; i++)
        is_whole = dji_record_branch(copy, dji_record_move(source, i), why);
    if (!is_whole) {
        dji_record_free(copy);
        return NULL;
    }
    copy->id = source->id;
    return copy;
}

tree_line dji_first_line(const activity *self)
{
    const study *const of = study_of(self);
    return (tree_line){of->game, 0, (size_t)of->game.move_count + 1};
}

bool dji_next_line(const activity *self, tree_line *line)
{
    const dji_node *node = self->record->tree + line->end;
    const dji_node *const end = self->record->tree + self->record->nodes;
    while (node < end && node->move.resigns)
        node++;
    if (node == end)
        return false;
    line->from = (int)node->ply - 1;
    line->board = board_at(&line->board, line->from);
    for (; node < end && !node->move.resigns && (int)node->ply > line->board.move_count; node++)
        dj_board_drop(&line->board, node->move.number[0] - 1);
    line->end = (size_t)(node - self->record->tree);
    return true;
}

/* --- Where the cursor is --- */

static int cursor_of(const activity *self)
{
    return (int)self->record->played;
}

/* The discs of the current line: the cursor never stands after a resignation. */
static int line_length(const activity *self)
{
    const dji_record *const record = self->record;
    return (int)record->length - record->tree[record->line[record->length]].move.resigns;
}

/* How many of them are the game's. */
static int shared_moves(const activity *self)
{
    int shared = line_length(self);
    while (self->record->line[shared] > (size_t)study_of(self)->game.move_count)
        shared--;
    return shared;
}

static bool is_in_variation(const activity *self)
{
    return cursor_of(self) > shared_moves(self);
}

/* From a position of the game, forward is along the game. */
static bool follows_game(const activity *self)
{
    return !is_in_variation(self) && cursor_of(self) < study_of(self)->game.move_count;
}

static int last_move(const activity *self)
{
    return follows_game(self) ? study_of(self)->game.move_count : line_length(self);
}

/* Whether the review has a verdict on the last move; and whether it faults that move. */
static bool is_judged(const activity *self)
{
    return dji_has_answer(self, ASK_REVIEW) && cursor_of(self) > 0 && !is_in_variation(self);
}

static bool is_after_fault(const activity *self)
{
    return is_judged(self) && dji_review_fault(&study_of(self)->review, cursor_of(self) - 1);
}

/* The first move from here on that has a sign, going round; or -1. */
static int next_fault(const activity *self)
{
    const int moves = study_of(self)->game.move_count;
    const int from = is_in_variation(self) ? shared_moves(self) : cursor_of(self);
    for (int i = from; i < from + moves; i++)
        if (dji_review_fault(&study_of(self)->review, i % moves) > DJI_TOO_LATE)
            return i % moves;
    return -1;
}

/* Where the players take the game up: here, or if a person has just gone wrong, before that. */
static dj_board position_to_play(const activity *self)
{
    const int index = cursor_of(self) - 1;
    const bool goes_back = is_after_fault(self) &&
                           dji_connect4_who(state_of(self), dji_mover_of(index)) == DJI_WHO_HUMAN;
    return board_at(board_of(self), goes_back ? index : index + 1);
}

/* The lesson of the course that the last move's fault belongs to, once that is known; or NULL. */
static const dji_teaching *practice_for(const activity *self)
{
    const study *const of = study_of(self);
    if (!dji_has_answer(self, ASK_NOTES) || !of->notes.is_mistake)
        return NULL;
    return dji_teaching_for(&of->review, cursor_of(self) - 1, &of->notes.reasons.played);
}

/* --- Actions --- */

/* Goes to a position of the game, which becomes the current line; or of the current line. */
static bool go_to(activity *self, int moves, bool in_game)
{
    if (in_game && shared_moves(self) < study_of(self)->game.move_count)
        dji_record_rewind(self->record);
    dji_record_seek(self->record, (size_t)moves);
    dji_note_change(self, false);
    return true;
}

static bool step_to(activity *self, int moves)
{
    return go_to(self, moves, follows_game(self) || moves <= shared_moves(self));
}

/* Any moves from the empty board, a character each. */
static bool go_along(activity *self, const char *text, dji_refusal *why)
{
    dj_board board = *board_of(self);
    size_t refused = 0;
    const dj_status status = dj_board_set_moves(&board, text, &refused);
    if (status != DJ_OK)
        return dji_refuse(why, "move %zu of the line is illegal: %s", refused + 1,
                          dj_status_message(status));
    const bool is_there = replay(self->record, &board, board.move_count, why);
    return step_to(self, cursor_of(self)) && is_there;
}

/* To the end of the one after the cursor's, going round. */
static bool go_to_variation(activity *self, dji_refusal *why)
{
    tree_line first = dji_first_line(self);
    dji_next_line(self, &first);
    tree_line line = dji_first_line(self);
    while (line.end <= self->record->line[self->record->played] && dji_next_line(self, &line))
        continue;
    return go_along(
        self, dji_moves_text(dji_next_line(self, &line) ? &line.board : &first.board).text, why);
}

static bool try_column(activity *self, const char *text, dji_refusal *why)
{
    dji_move move;
    if (!dji_read_move(text, 1, &move, why) || !dji_record_branch(self->record, move, why))
        return false;
    dji_note_change(self, true);
    return true;
}

/* Plays a reason's line out as a variation. A mistake's start before it, with it or a better move.
 */
static bool play_line(activity *self, bool is_better, dji_refusal *why)
{
    const notes *const found = &study_of(self)->notes;
    const dji_moves *const line =
        &(is_better ? &found->reasons.better : &found->reasons.played)->line;
    const int from = cursor_of(self) - found->is_mistake;
    const int made = found->is_mistake && !is_better;
    if (line->length <= made)
        return dji_refuse(why, dji_record_is_over(self->record) ? "the game is over"
                                                                : "no line is proven here");
    dj_board last = board_at(board_of(self), from);
    dji_play_moves(&last, line, line->length);
    const bool is_added = replay(self->record, &last, last.move_count, why);
    go_to(self, from + made, false);
    if (is_added)
        dji_play_out(self, (size_t)last.move_count);
    return is_added;
}

static bool play_on(activity *self, const char *fields, dji_refusal *why)
{
    const dj_board position = position_to_play(self);
    const bool is_done = dji_play_on(self->under, &position, fields, why);
    if (is_done)
        dji_close(self);
    return is_done;
}

static bool allows(const activity *self, int verb, dji_refusal *why)
{
    const dj_board position = position_to_play(self);
    tree_line game = dji_first_line(self);
    switch (verb) {
    case UNDO:
    case RESTART:
        return cursor_of(self) > 0 || dji_refuse(why, "this is the start");
    case REDO:
    case END:
        return cursor_of(self) < last_move(self) || dji_refuse(why, "this is the last move");
    case RETURN:
        return is_in_variation(self) || dji_refuse(why, "this is no variation");
    case VARIATION:
        return dji_next_line(self, &game) ||
               dji_refuse(why, "try a column first: that is a variation");
    case MISTAKE:
        return !dji_has_answer(self, ASK_REVIEW) || next_fault(self) >= 0 ||
               dji_refuse(why, "no mistake was found in this game");
    case BETTER:
        return is_after_fault(self) ||
               dji_refuse(why, "only a mistake of the game has a better move to show");
    case PRACTISE:
        return practice_for(self) || dji_refuse(why, "no lesson of the course is about this move");
    case PLAY:
        if (self->under->type->kind != DJI_CONNECT4)
            return dji_refuse(why,
                              "there is no game to play on: try a column, or close this board");
        return dj_board_result(&position) == DJ_PLAYING ||
               dji_refuse(why, "the game is over here: step back to play on");
    default:
        return true;
    }
}

static question_kind needs(int verb)
{
    return verb >= LINE ? ASK_NOTES : ASK_REVIEW;
}

static bool perform(activity *self, int verb, const char *text, dji_refusal *why)
{
    const bool waits = verb >= MISTAKE && !dji_has_answer(self, needs(verb));
    ((analysis *)self)->deferred = waits ? verb : 0;
    if (waits) {
        self->session->view.failure.text[0] = '\0';
        return true;
    }
    int moves = 0;
    switch (verb) {
    case MOVE:
        return try_column(self, text, why);
    case UNDO:
        return step_to(self, cursor_of(self) - 1);
    case REDO:
        return step_to(self, cursor_of(self) + 1);
    case RESTART:
        return step_to(self, 0);
    case END:
        return step_to(self, last_move(self));
    case RETURN:
        return step_to(self, shared_moves(self));
    case SEEK:
        return dji_entry_number(text, "the move", 0, last_move(self), &moves, why) &&
               step_to(self, moves);
    case ALONG:
        return go_along(self, text, why);
    case VARIATION:
        return go_to_variation(self, why);
    case MISTAKE:
        return go_to(self, next_fault(self) + 1, true);
    case LESSON:
        moves = dji_review_opening(&study_of(self)->review, learner_of(state_of(self))) + 1;
        return moves == 0 || go_to(self, moves, true);
    case LINE:
    case BETTER:
        return play_line(self, verb == BETTER, why);
    case LEARN:
        return dji_open(self->session, "view=mistakes", why);
    case PRACTISE:
        return dji_open(self->session,
                        dji_phrase_of("view=learn&lesson=%s", practice_for(self)->name).text, why);
    case PLAY:
        return play_on(self, text, why);
    default:
        dji_close(self);
        return true;
    }
}

static const dji_action actions[] = {
    {MOVE, true, "move", NULL},
    {UNDO, false, "back undo", "go back one move"},
    {REDO, false, "next redo", "go forward one move"},
    {RESTART, false, "start restart", "go to the start"},
    {END, false, "end", "go to the last move"},
    {MISTAKE, false, "mistake", "go to the next mistake"},
    {LINE, false, "line", "play out the best line"},
    {BETTER, false, "better", "after a mistake, play out the better move"},
    {VARIATION, false, "variation", "go to the next variation"},
    {RETURN, false, "return", "leave a variation"},
    {LEARN, false, "learn", "try your mistakes again"},
    {PRACTISE, false, "practise practice", "open the course at the lesson for this mistake"},
    {PLAY, true, "play", "play on from here, or from before your mistake"},
    {CLOSE, false, "close", "go back to the game"},
    {SEEK, true, "seek", NULL},
    {ALONG, true, "along", NULL},
    {LESSON, false, "lesson", "go to the move that there is most to learn from"},
    {0}};

/* --- Work: the position first, and then the game --- */

static question_kind wants(const activity *self)
{
    if (((const analysis *)self)->deferred)
        return needs(((const analysis *)self)->deferred);
    if (!dji_has_answer(self, ASK_NOTES))
        return ASK_NOTES;
    return dji_has_answer(self, ASK_REVIEW) ? ASK_NOTHING : ASK_REVIEW;
}

static void ask(const activity *self, dji_question *question)
{
    question->board = *board_of(self);
    question->study = *study_of(self);
    question->study.notes.is_mistake = is_after_fault(self);
}

static void take(activity *base, const dji_question *question)
{
    analysis *const self = (analysis *)base;
    if (question->kind == ASK_NOTES) {
        self->study.notes = question->study.notes;
    } else {
        dji_take_review(&self->study, question);
        if (is_after_fault(base)) /* so it is the move that wants explaining, not the position */
            base->answered &= ~(1U << ASK_NOTES);
    }
    const int verb = self->deferred;
    dji_refusal why;
    self->deferred = 0;
    if (verb && !(allows(base, verb, &why) && perform(base, verb, "", &why)))
        dji_notify(base, DJI_BAD, dji_sentence_of(why.text));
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

static void describe_notes(const activity *self, dji_view *view)
{
    const study *const of = study_of(self);
    const int index = cursor_of(self) - 1;
    const dj_player you = dji_connect4_you(state_of(self));
    dji_phrase title = dji_phrase_of("%s", view->connect4.fault ? "What went wrong" : "Why");
    if (view->connect4.fault && index == dji_review_lesson(&of->review, dji_mover_of(index), 0))
        title = dji_phrase_of("%c's lesson", dji_player_letter(dji_mover_of(index)));
    dji_show_notes(&of->notes, dji_to_you(title.text, you).text, you, view);
    view->connect4.practice = practice_for(self);
    if (view->connect4.practice)
        dji_phrase_add(&view->status, " To practise: %s.", view->connect4.practice->title);
}

static void describe_move(const activity *self, dji_view *view)
{
    const dji_review *const review = &study_of(self)->review;
    const int index = cursor_of(self) - 1;
    view->headline =
        dji_phrase_of("Move %d%s", index + 1, is_in_variation(self) ? ", in a variation" : "");
    view->status =
        dji_phrase_of("%s: %c plays column %d.", view->headline.text,
                      dji_player_letter(dji_mover_of(index)), board_of(self)->moves[index] + 1);
    if (!is_judged(self) || index < review->given_moves)
        return;
    const dj_ply *const ply = &review->plies[index];
    const dji_phrase label = dji_review_label(review, index);
    view->headline = dji_phrase_of("Move %d: %s", index + 1, label.text);
    view->status = dji_phrase_of("Move %d, %s: %s.", index + 1, label.text,
                                 dji_review_comment(review, index).text);
    view->connect4.sign = dji_review_sign(review, index);
    if (*view->connect4.sign) {
        /* Its card says more, and better. */
        dji_set_headline(view, ply->verdict == DJ_BLUNDER ? DJI_BAD : DJI_WARNING, view->headline);
        view->connect4.fault = ply;
    } else if (ply->verdict == DJ_BEST && !is_after_fault(self)) {
        view->tone = DJI_GOOD;
    } else if (dji_review_leader(review, index) == DJ_PLAYING) {
        view->status = dji_phrase_of("Move %d: the outcome is not proven.", index + 1);
    }
}

/* What else has happened at this point: a resignation, or more than one way on. */
static void describe_sequels(const activity *self, dji_view *view)
{
    const dji_review *const review = &study_of(self)->review;
    uint32_t tried = 0;
    dji_move move;
    for (size_t i = 0; dji_record_continuation(self->record, self->record->played, i, &move); i++)
        tried |= move.resigns ? 0 : 1U << (move.number[0] - 1);
    if (review->resigner && !follows_game(self) && !is_in_variation(self))
        dji_phrase_add(&view->status, " Here %c %s.", dji_player_letter(review->resigner),
                       dji_resignation_text(review->resignation));
    if (tried & (tried - 1))
        dji_phrase_add(&view->status, " Played from here: %s.", dji_columns_text(tried).text);
}

static void describe(const activity *self, dji_view *view)
{
    const dj_board *const board = board_of(self);
    view->title = dji_phrase_of("%s: Move %d", is_in_variation(self) ? "Variation" : "Review",
                                board->move_count);
    view->is_waiting = ((const analysis *)self)->deferred && view->ticket;
    view->connect4.to_move =
        dj_board_result(board) == DJ_PLAYING ? dj_board_turn(board) : DJ_NOBODY;
    view->connect4.line_moves = line_length(self);
    view->connect4.game_moves = shared_moves(self);
    view->connect4.review = dji_has_answer(self, ASK_REVIEW) ? &study_of(self)->review : NULL;
    if (board->move_count > 0)
        describe_move(self, view);
    else
        dji_set_headline(view, DJI_PLAIN, dji_phrase_of("Before the first move"));
    describe_sequels(self, view);
    if (view->is_waiting && wants(self) == ASK_REVIEW)
        view->headline = view->status = dji_phrase_of("Reviewing the game");
    if (dji_has_answer(self, ASK_NOTES))
        describe_notes(self, view);
}

/* --- Links and files --- */

/* The whole game, wherever the cursor is. */
static void write_file(const activity *self, dji_text *out)
{
    const study *const of = study_of(self);
    dji_record *const copy = copy_of(of, self->record, &(dji_refusal){0});
    out->failed |= !copy;
    if (!copy)
        return;
    dji_record_rewind(copy);
    dji_record_seek(copy, (size_t)of->game.move_count + (of->review.resigner != DJ_NOBODY));
    copy->length = copy->played;
    dji_save_write(copy, out);
    dji_record_free(copy);
}

static void write_link(const activity *self, bool is_state, dji_text *out)
{
    const study *const of = study_of(self);
    const dji_record *const under = self->under->record;
    const bool is_of_game = self->under->type->kind == DJI_CONNECT4;
    if (!is_state)
        dji_link_connect4(under, &of->game, of->review.resigner, is_of_game && under->length > 0,
                          out);
    else if (is_of_game)
        dji_link_save(under, "kept", out);
    else
        dji_link_under(self->under, out);
    if (is_state)
        dji_link_save(self->record, "tree", out);
    if (of->review.given_moves > 0)
        dji_print(out, "&given=%d", of->review.given_moves);
    if (!((const analysis *)self)->deferred)
        dji_print(out, "&line=%s", cursor_of(self) > 0 ? dji_moves_text(board_of(self)).text : "");
}

static const activity_type type = {.kind = DJI_ANALYSIS,
                                   .size = sizeof(analysis),
                                   .actions = actions,
                                   .allows = allows,
                                   .perform = perform,
                                   .wants = wants,
                                   .ask = ask,
                                   .take = take,
                                   .describe = describe,
                                   .link = write_link,
                                   .file = write_file};

/* In `source`, moves that were tried may run on from the game's end. So a game is taken from its
 * own record; and an exercise, which was nobody's game and may not be set up yet, ends where its
 * given moves do. A review that names no line opens at the lesson. */
static bool open_on(dji_session *session, const dji_record *source, const dji_fields *link,
                    dji_refusal *why)
{
    const dji_connect4_game *const state = dji_connect4_of(source);
    const bool is_of_game = session->top->type->kind == DJI_CONNECT4;
    study of;
    int *const given = &of.review.given_moves;
    find_game(is_of_game ? session->top->record : source, &of);
    *given = is_of_game ? *given : of.game.move_count;
    if (!dji_link_number(link, "given", 0, of.game.move_count, given, why))
        return false;
    of.game = board_at(&of.game, is_of_game ? of.game.move_count : *given);
    activity *const self = dji_push(session, &type, copy_of(&of, source, why), why);
    if (!self)
        return false;
    ((analysis *)self)->study = of;
    if (!dji_field(link, "line", NULL) && strcmp(dji_field(link, "view", ""), "review") == 0)
        ((analysis *)self)->deferred = LESSON;
    if (state->given_moves > 0) /* with those among its own moves, it is another game */
        self->record->id = (dji_id){dji_roll(&session->host.dice), 1};
    if (go_along(self, dji_field(link, "line", dji_moves_text(state->board).text), why))
        return true;
    dji_close(self);
    return false;
}

/* What a board that is opened from outside stands on: its game, or exercises whose state it has. */
static bool open_under(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    const char *const state = dji_field(link, "under", NULL);
    if (!state)
        return dji_open_connect4(session, link, why);
    for (dji_kind kind = DJI_MISTAKES; kind <= DJI_TRAIN; kind++)
        if (dji_span_opens(dji_span_of(state),
                           dji_phrase_of("view=%s&", dji_kind_names[kind]).text))
            return dji_open(session, state, why);
    return dji_refuse(why, "it has no exercise to analyse");
}

bool dji_open_analysis(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    if (!session->top && !open_under(session, link, why))
        return false;
    const char *const save = dji_field(link, "tree", NULL);
    if (!save)
        return open_on(session, session->top->record, link, why);
    dji_record *const tree = dji_save_read(&dji_connect4_rules, save, strlen(save), why);
    const bool is_open = tree && open_on(session, tree, link, why);
    dji_record_free(tree);
    return is_open;
}

bool dji_analyse_at(activity *self, int moves, dji_refusal *why)
{
    const dji_phrase line = dji_moves_text(board_of(self));
    return dji_open(self->session, dji_phrase_of("view=review&line=%.*s", moves, line.text).text,
                    why);
}
