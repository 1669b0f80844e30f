/* A game of Connect Four in play: its moves, its hints, and what is opened over it. */
#include "connect4.h"

/* The computer waits this long after a move, so that its reply can be told from that move. */
enum { REPLY_MS = 450 };

enum { ANALYZE = OWN_VERBS, REVIEW, POSITION, LINE, LEARN, RESIGN, REMATCH, SEND, HINTS, HIDE };

typedef struct connect4 {
    activity base;
    bool wants_hint; /* in this position */
    bool keeps_hints;
    notes hint;
    dji_move reply;
    dji_refusal forfeit;
    run_score score;

    /* The side that played here by link, until a move was made for the friend too; and when. */
    dji_here was_here;
    unsigned was_here_in; /* the record's serial */
    size_t was_here_until;
} connect4;

static void changed(activity *base)
{
    connect4 *const self = (connect4 *)base;
    if (self->was_here_in == base->serial && !dji_record_is_finished(base->record) &&
        base->record->played <= self->was_here_until) {
        state_of(base)->here = self->was_here;
        self->was_here_in = 0;
        dji_game_keep(base);
    }
    dji_follow_run(&self->score, base);
    self->wants_hint = self->keeps_hints;
}

/* --- Moves --- */

static bool play(activity *self, dji_move move, dji_refusal *why)
{
    if (!dji_game_play(self, move, why))
        return false;
    dji_say(self, dji_connect4_describe_move(self->record));
    return true;
}

/* Whoever moves for the other side too is not playing by link after all, unless that is undone. */
static bool drop(activity *base, const char *text, dji_refusal *why)
{
    connect4 *const self = (connect4 *)base;
    dji_connect4_game *const state = state_of(base);
    dji_move move;
    if (!dji_read_move(text, 1, &move, why) || !dji_record_allows(base->record, move, why))
        return false;
    if (state->here != DJI_HERE_ALL && dji_connect4_you(state) != dj_board_turn(state->board) &&
        !dji_game_retraces(base, move)) {
        self->was_here = state->here;
        self->was_here_in = state->here == DJI_HERE_NONE ? 0 : base->serial;
        self->was_here_until = base->record->played;
        state->here = DJI_HERE_ALL;
    }
    return play(base, move, why);
}

static void tick(activity *base)
{
    const connect4 *const self = (connect4 *)base;
    dji_refusal why;
    if (!play(base, self->reply, &why))
        base->session->view.failure = dji_phrase_of("the computer cannot move: %s", why.text);
    else if (self->reply.forfeits)
        dji_notify(base, DJI_BAD, dji_phrase_of("Forfeit: %s.", self->forfeit.text));
}

/* The side whose move, or resignation, a friend has yet to see; or DJ_NOBODY. */
static dj_player sender_of(const activity *self)
{
    const dji_connect4_game *const state = state_of(self);
    const size_t played = self->record->played;
    const bool looks_back =
        dji_record_is_finished(self->record) && !dji_record_is_over(self->record);
    if (!has_two_people(state) || played == 0 || looks_back)
        return DJ_NOBODY;
    const dj_player last = dji_record_last(self->record).resigns
                               ? dji_connect4_resigner(self->record)
                               : dji_mover_of(state->board->move_count - 1);
    const bool is_own = state->here == DJI_HERE_ALL ? played == 1 : dji_connect4_you(state) == last;
    return is_own ? last : DJ_NOBODY;
}

/* --- Actions --- */

static bool shows_hint(const activity *self)
{
    return ((const connect4 *)self)->wants_hint && !dji_record_is_over(self->record) &&
           !dji_record_awaits_computer(self->record);
}

static bool allows(const activity *self, int verb, dji_refusal *why)
{
    const bool is_over = dji_record_is_over(self->record);
    switch (verb) {
    case MOVE:
    case HINT:
    case RESIGN:
        if (is_over)
            return dji_refuse(why, "the game is over");
        return !dji_record_awaits_computer(self->record) ||
               (verb == RESIGN && dji_connect4_you(state_of(self))) ||
               dji_refuse(why, "it is the computer's turn");
    case LINE:
    case HIDE:
        return shows_hint(self) || dji_refuse(why, "ask for a hint first");
    case REMATCH:
        return is_over || dji_refuse(why, "a rematch comes when the game is over");
    case SEND:
        return sender_of(self) || dji_refuse(why, "there is no move to send");
    default:
        return dji_history_allows(self, verb, why);
    }
}

static bool perform(activity *base, int verb, const char *text, dji_refusal *why)
{
    connect4 *const self = (connect4 *)base;
    dji_connect4_game *const state = state_of(base);
    const dj_player you = dji_connect4_you(state);
    if (verb == ANALYZE)
        verb = dji_record_is_over(base->record) ? REVIEW : POSITION;
    switch (verb) {
    case MOVE:
        return drop(base, text, why);
    case RESIGN:
        base->is_begun = true;
        return play(
            base,
            (dji_move){.resigns = true, .out_of_turn = you && you != dj_board_turn(state->board)},
            why);
    case SEND:
        state->here = (dji_here)sender_of(base);
        base->is_a_fact = false; /* so that a resignation is stored as this side's */
        dji_game_keep(base);
        return true;
    case HINT:
        self->wants_hint = true;
        return true;
    case HINTS:
    case HIDE:
        if (!dji_entry_switch(text, "hints", &self->keeps_hints, why))
            return false;
        self->wants_hint = self->keeps_hints;
        return true;
    case REVIEW:
        return dji_open(base->session, "view=review", why);
    case POSITION:
    case LINE:
        return dji_analyse_at(base, state->board->move_count, why) &&
               (verb == POSITION || dji_act(base->session, "line", why));
    case LEARN:
        return dji_open(base->session, "view=mistakes", why);
    case REMATCH:
        return dji_rematch(base, why);
    case NEW:
        return dji_start_at(base, "start", text, why);
    case REFRESH: /* any game of the run may have been deleted */
        self->score.counted = (dji_id){0};
        dji_follow_run(&self->score, base);
        return dji_game_refresh(base, why);
    default:
        return dji_history_perform(base, verb, text, why);
    }
}

static const dji_action actions[] = {
    {MOVE, true, "move", NULL},
    {HINT, false, "hint", "suggest a move, and say why"},
    HISTORY_ACTIONS,
    {ANALYZE, false, "analyze analyse", "open the analysis board"},
    {LEARN, false, "learn", "try your mistakes again"},
    {RESIGN, false, "resign", "give the game up"},
    {REMATCH, false, "rematch", "after a game, play again with the sides swapped"},
    {NEW, true, "new", NULL},
    {REVIEW, false, "review", NULL},
    {POSITION, false, "position", NULL},
    {LINE, false, "line", NULL},
    {HIDE, false, "hide", NULL},
    {HINTS, true, "hints", NULL},
    {SEND, false, "send", NULL},
    {REFRESH, false, "refresh", NULL},
    {0}};

/* --- Work and view --- */

static question_kind wants(const activity *self)
{
    question_kind wanted = shows_hint(self) ? ASK_NOTES : ASK_NOTHING;
    if (dji_record_awaits_computer(self->record))
        wanted = ASK_MOVE;
    return dji_has_answer(self, wanted) ? ASK_NOTHING : wanted;
}

static void ask(const activity *self, dji_question *question)
{
    const dji_connect4_game *const state = state_of(self);
    const dj_player side = dj_board_turn(state->board);
    question->board = *state->board;
    question->turn =
        (dji_turn_of){dji_connect4_who(state, side), dji_seat_of(state, side), state->players.seed};
}

static void take(activity *base, const dji_question *question)
{
    connect4 *const self = (connect4 *)base;
    if (question->kind == ASK_NOTES) {
        self->hint = question->study.notes;
    } else {
        self->reply = question->move;
        self->forfeit = question->why;
    }
}

static void describe_turn(const activity *self, dji_view *view)
{
    const dji_connect4_game *const state = state_of(self);
    const dj_player side = dj_board_turn(state->board);
    const char *const notice =
        dji_record_last(self->record).is_guess ? "That move was a guess, not proven. " : "";
    if (dji_record_awaits_computer(self->record)) {
        view->headline = dji_phrase_of("%c (%s) is thinking", dji_player_letter(side),
                                       dji_who_names[dji_connect4_who(state, side)]);
        view->status = dji_phrase_of("%s%s", notice, view->headline.text);
        view->beat = dji_has_answer(self, ASK_MOVE) && !view->failure.text[0] ? REPLY_MS : 0;
        return;
    }
    view->connect4.to_move = side;
    if (dji_connect4_you(state) == side) {
        view->headline = dji_phrase_of("Your turn as %c", dji_player_letter(side));
        view->status = dji_phrase_of("%s%s: choose a column.", notice, view->headline.text);
    } else {
        const dji_phrase mover = dji_connect4_address(state, side);
        view->headline = dji_phrase_of("%s to move", mover.text);
        view->status = dji_phrase_of("%s%s, choose a column.", notice, mover.text);
    }
}

static void describe(const activity *base, dji_view *view)
{
    const connect4 *const self = (const connect4 *)base;
    const dji_connect4_game *const state = state_of(base);
    const dj_player you = dji_connect4_you(state);
    const bool is_ended = dji_record_is_over(base->record);
    view->title = dji_phrase_of("Move %d", state->board->move_count + !is_ended);
    dji_show_score(&self->score, state, view);

    if (is_ended) {
        dji_set_headline(view, DJI_STRONG, dji_connect4_describe_ending(base->record, you));
        dji_add_card(view, "How it was won", DJI_PLAIN,
                     dji_to_you(dji_explain_win(state->board).text, you).text);
        return;
    }
    describe_turn(base, view);
    if (wants(base) == ASK_NOTES) {
        view->status = dji_phrase_of("Working out a hint");
    } else if (shows_hint(base)) {
        view->status = dji_hint_text(state->board, &self->hint.hint);
        view->tone = DJI_STRONG;
        dji_show_notes(&self->hint, "Why", dj_board_turn(state->board), view);
    }
}

const activity_type dji_connect4 = {.kind = DJI_CONNECT4,
                                    .size = sizeof(connect4),
                                    .actions = actions,
                                    .allows = allows,
                                    .perform = perform,
                                    .changed = changed,
                                    .keep = dji_game_keep,
                                    .wants = wants,
                                    .ask = ask,
                                    .take = take,
                                    .describe = describe,
                                    .tick = tick,
                                    .link = dji_write_connect4_link};
