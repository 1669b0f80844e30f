/* A game of Connect Four in play: its moves, its hints, and what is opened over it. */
#include "connect4.h"

#include "game/entry.h"

/* The computer waits this long after a move, so that its reply can be told from that move. */
enum { REPLY_MS = 450 };

typedef struct connect4 {
    kept_game base;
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
        dji_keep(base);
    }
    dji_follow_run(&self->score, base);
    self->wants_hint = self->keeps_hints;
}

/* Any game of the run may have been deleted. */
static bool refresh(activity *base, const char *text, dji_refusal *why)
{
    const bool is_done = dji_game_refresh(base, text, why);
    ((connect4 *)base)->score.counted = (dji_id){0};
    dji_follow_run(&((connect4 *)base)->score, base);
    return is_done;
}

/* --- Moves --- */

static bool is_unfinished(const activity *self, dji_refusal *why)
{
    return !dji_record_is_over(self->record) || dji_refuse(why, "the game is over");
}

static bool is_persons_turn(const activity *self, dji_refusal *why)
{
    return is_unfinished(self, why) && (!dji_record_awaits_computer(self->record) ||
                                        dji_refuse(why, "it is the computer's turn"));
}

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

static bool can_resign(const activity *self, dji_refusal *why)
{
    return dji_connect4_you(state_of(self)) ? is_unfinished(self, why) : is_persons_turn(self, why);
}

static bool resign(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    const dj_player you = dji_connect4_you(state_of(self));
    ((kept_game *)self)->is_begun = true;
    return play(
        self,
        (dji_move){.resigns = true, .out_of_turn = you && you != dj_board_turn(board_of(self))},
        why);
}

static void tick(activity *base)
{
    const connect4 *const self = (connect4 *)base;
    dji_refusal why;
    if (!play(base, self->reply, &why))
        base->failure = dji_phrase_of("the computer cannot move: %s", why.text);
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

static bool can_send(const activity *self, dji_refusal *why)
{
    return sender_of(self) || dji_refuse(why, "there is no move to send");
}

static bool send_move(activity *self, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    state_of(self)->here = (dji_here)sender_of(self);
    ((kept_game *)self)->is_a_fact = false; /* so that a resignation is stored as this side's */
    dji_keep(self);
    return true;
}

/* --- Hints, and what is opened over the game --- */

static bool ask_for_hint(activity *self, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    ((connect4 *)self)->wants_hint = true;
    return true;
}

static bool is_hint_wanted(const activity *self, dji_refusal *why)
{
    return (((const connect4 *)self)->wants_hint && is_persons_turn(self, why)) ||
           dji_refuse(why, "ask for a hint first");
}

static bool keep_hints(activity *base, const char *text, dji_refusal *why)
{
    connect4 *const self = (connect4 *)base;
    if (!dji_entry_switch(text, "hints", &self->keeps_hints, why))
        return false;
    self->wants_hint = self->keeps_hints;
    return true;
}

static bool open_position(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return dji_open_analysis(self->session, &(dji_fields){0}, why);
}

static bool open_review(activity *self, const char *text, dji_refusal *why)
{
    return open_position(self, text, why) && dji_act(self->session, "lesson", why);
}

static bool analyze(activity *self, const char *text, dji_refusal *why)
{
    return (dji_record_is_over(self->record) ? open_review : open_position)(self, text, why);
}

static bool play_hint_out(activity *self, const char *text, dji_refusal *why)
{
    return open_position(self, text, why) && dji_act(self->session, "line", why);
}

/* --- Work and view --- */

static question_kind wants(const activity *self)
{
    question_kind wanted = is_hint_wanted(self, &(dji_refusal){0}) ? ASK_NOTES : ASK_NOTHING;
    if (dji_record_awaits_computer(self->record))
        wanted = ASK_MOVE;
    return dji_has_answer(self, wanted) ? ASK_NOTHING : wanted;
}

static void ask(const activity *self, dji_question *question)
{
    const dji_connect4_game *const state = state_of(self);
    const dj_player side = dj_board_turn(state->board);
    question->board = *state->board;
    if (question->kind == ASK_MOVE)
        question->reply.turn =
            (dji_turn_of){dji_connect4_who(state, side), seat_of(state, side), state->players.seed};
}

static void take(activity *base, const dji_question *question)
{
    connect4 *const self = (connect4 *)base;
    if (question->kind == ASK_NOTES) {
        self->hint = question->study.notes;
    } else {
        self->reply = question->reply.move;
        self->forfeit = question->why;
    }
}

static void describe_turn(const activity *self, dji_view *view)
{
    const dji_connect4_game *const state = state_of(self);
    const dj_player side = dj_board_turn(state->board);
    const size_t played = self->record->played;
    const bool guessed = played > 0 && dji_record_move(self->record, played - 1).is_guess;
    const char *const notice = guessed ? "That move was a guess, not proven. " : "";
    if (dji_record_awaits_computer(self->record)) {
        view->headline = dji_phrase_of("%c (%s) is thinking", dji_player_letter(side),
                                       dji_connect4_who_name(state, side));
        view->status = dji_phrase_of("%s%s", notice, view->headline.text);
        view->beat = dji_has_answer(self, ASK_MOVE) && !self->failure.text[0] ? REPLY_MS : 0;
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
    const bool is_ended = dji_record_is_over(base->record);
    view->title = dji_phrase_of("Move %d", state->board->move_count + !is_ended);
    dji_show_score(&self->score, state, view);

    if (is_ended) {
        dji_set_headline(view, DJI_STRONG, dji_connect4_announce(base->record));
        dji_add_card(view, "How it was won", DJI_PLAIN,
                     dji_to_you(dji_explain_win(state->board).text, dji_connect4_you(state)).text);
        return;
    }
    describe_turn(base, view);
    if (wants(base) == ASK_NOTES) {
        view->status = dji_phrase_of("Working out a hint");
    } else if (is_hint_wanted(base, &(dji_refusal){0})) {
        view->status = dji_hint_text(state->board, &self->hint.hint);
        view->tone = DJI_STRONG;
        dji_show_notes(&self->hint, "Why", dj_board_turn(state->board), view);
    }
}

static const action actions[] = {
    {"move", NULL, drop, is_persons_turn, true, ASK_NOTHING},
    {"hint", "suggest a move, and say why", ask_for_hint, is_persons_turn, false, ASK_NOTHING},
    HISTORY_ACTIONS,
    {"analyze analyse", "open the analysis board", analyze, NULL, false, ASK_NOTHING},
    {"learn", "try your mistakes again", dji_learn, NULL, false, ASK_NOTHING},
    {"resign", "give the game up", resign, can_resign, false, ASK_NOTHING},
    {"rematch", "after a game, play again with the sides swapped", dji_rematch, dji_can_rematch,
     false, ASK_NOTHING},
    {"new", NULL, dji_new_connect4, NULL, true, ASK_NOTHING},
    {"review", NULL, open_review, NULL, false, ASK_NOTHING},
    {"position", NULL, open_position, NULL, false, ASK_NOTHING},
    {"line", NULL, play_hint_out, is_hint_wanted, false, ASK_NOTHING},
    {"hide", NULL, keep_hints, is_hint_wanted, false, ASK_NOTHING},
    {"hints", NULL, keep_hints, NULL, true, ASK_NOTHING},
    {"send", NULL, send_move, can_send, false, ASK_NOTHING},
    {"refresh", NULL, refresh, NULL, false, ASK_NOTHING},
    {0}};

const activity_type dji_connect4 = {.kind = DJI_CONNECT4,
                                    .size = sizeof(connect4),
                                    .actions = actions,
                                    .changed = changed,
                                    .keep = dji_game_keep,
                                    .wants = wants,
                                    .ask = ask,
                                    .take = take,
                                    .describe = describe,
                                    .tick = tick,
                                    .link = dji_write_connect4_link};
