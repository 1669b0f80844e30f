/* The stack of activities, and the three verbs. */
#include "activity.h"

#include <core/wording.h>

#include <stdio.h>
#include <stdlib.h>

enum { PLAY_OUT_MS = 700 };

/* --- Telling of things --- */

static void count_change(dji_view *view, bool has_moved)
{
    view->changes++;
    view->has_moved = has_moved;
    view->failure.text[0] = '\0';
}

void dji_note_change(activity *self, bool has_moved)
{
    count_change(&self->session->view, has_moved);
    self->answered &= ~0U << ASK_REVIEW;
    self->plays_out_to = 0;
    if (self->type->changed)
        self->type->changed(self);
}

void dji_note_new_record(activity *self)
{
    self->serial = self->session->view.changes + 1;
    self->answered = 0;
    dji_note_change(self, false);
}

static void play_next(activity *self, size_t end)
{
    dji_record_seek(self->record, self->record->played + 1);
    dji_note_change(self, true);
    self->plays_out_to = end;
}

void dji_play_out(activity *self, size_t end)
{
    dji_phrase said = {"The line:"};
    for (size_t i = self->record->played; i < end; i++)
        dji_phrase_add(&said, " %c %d%c", dji_player_letter(dji_mover_of((int)i)),
                       dji_record_move(self->record, i).number[0], i + 1 < end ? ',' : '.');
    dji_say(self, said);
    play_next(self, end);
}

static void forget_news(dji_session *session)
{
    dji_news *const news = &session->view.news;
    news->said.text[0] = news->notice.text[0] = news->unkept.text[0] = '\0';
    session->is_news_old = false;
}

dji_news *dji_add_news(dji_session *session)
{
    if (session->is_news_old)
        forget_news(session);
    session->view.news.count++;
    return &session->view.news;
}

void dji_say(activity *self, dji_phrase said)
{
    dji_add_news(self->session)->said = said;
}

void dji_notify(activity *self, dji_tone tone, dji_phrase notice)
{
    dji_add_news(self->session)->notice = notice;
    self->session->view.news.tone = tone;
}

/* --- The stack --- */

activity *dji_push(dji_session *session, const activity_type *type, dji_record *record,
                   dji_refusal *why)
{
    if (!record && !type->free)
        return NULL;
    activity *const self = calloc(1, type->size);
    if (!self) {
        dji_refuse(why, DJI_NO_MEMORY);
        dji_record_free(record);
        return NULL;
    }
    *self = (activity){.type = type, .session = session, .under = session->top, .record = record};
    session->top = self;
    session->view.steps++;
    count_change(&session->view, false);
    self->serial = session->view.changes;
    return self;
}

static void pop(dji_session *session)
{
    activity *const top = session->top;
    session->top = top->under;
    session->view.steps++;
    if (top->type->free)
        top->type->free(top);
    else
        dji_record_free(top->record);
    free(top);
}

void dji_close(activity *self)
{
    dji_session *const session = self->session;
    session->view.is_closed = !self->under;
    if (self->under) {
        pop(session);
        dji_note_change(session->top, false);
    }
}

void dji_session_free(dji_session *session)
{
    while (session && session->top)
        pop(session);
    free(session);
}

/* --- View --- */

void dji_set_headline(dji_view *view, dji_tone tone, dji_phrase headline)
{
    view->tone = tone;
    view->headline = headline;
    view->status = dji_phrase_of("%s.", headline.text);
}

void dji_add_card(dji_view *view, const char *title, dji_tone tone, const char *text)
{
    if (text[0] == '\0')
        return;
    assert(view->card_count < DJI_MOST_CARDS);
    dji_card *const card = &view->cards[view->card_count++];
    *card = (dji_card){.text = dji_phrase_of("%s", text), .tone = tone};
    snprintf(card->title, sizeof card->title, "%s", title);
}

void dji_refresh_view(dji_session *session)
{
    const activity *const top = session->top;
    dji_view *const view = &session->view;
    const question_kind wanted =
        view->failure.text[0] != '\0' || view->is_closed ? ASK_NOTHING : top->type->wants(top);
    const unsigned subject = wanted >= ASK_REVIEW ? top->serial : view->changes;
    view->kind = top->type->kind;
    view->actions = top->type->actions;
    view->record = top->record;
    view->serial = top->serial;
    view->ticket = wanted ? subject * QUESTION_KINDS + wanted : 0;
    view->plays_out = top->record->played < top->plays_out_to;
    view->beat = view->plays_out ? PLAY_OUT_MS : 0;

    view->title.text[0] = view->headline.text[0] = view->status.text[0] = '\0';
    view->tone = DJI_PLAIN;
    view->card_count = 0;
    view->is_waiting = false;
    view->connect4 = (dji_connect4_view){0};
    top->type->describe(top, view);
}

const dji_view *dji_session_view(const dji_session *session)
{
    return &session->view;
}

/* --- Act --- */

static dji_span first_word(const char *text)
{
    text += strspn(text, DJI_BLANKS);
    return (dji_span){text, text + strcspn(text, DJI_BLANKS)};
}

static const dji_action *find_action(const activity *top, dji_span word)
{
    for (const dji_action *each = top->type->actions; dji_is_letter(*word.at) && each->words;
         each++)
        if (dji_span_is_among(word, each->words))
            return each;
    return NULL;
}

bool dji_session_allows(const dji_session *session, const char *text)
{
    const dji_action *const found = find_action(session->top, first_word(text));
    return found && session->top->type->allows(session->top, found->verb, &(dji_refusal){0});
}

static bool tick(activity *top, dji_refusal *why)
{
    if (top->session->view.beat == 0)
        return dji_refuse(why, "there is nothing to wait for");
    if (top->session->view.plays_out)
        play_next(top, top->plays_out_to);
    else
        top->type->tick(top);
    return true;
}

bool dji_act(dji_session *session, const char *text, dji_refusal *why)
{
    activity *const top = session->top;
    const dji_span word = first_word(text);
    if (dji_span_is_among(word, "tick"))
        return tick(top, why);
    const dji_action *const found = find_action(top, word);
    const char *const rest = found ? first_word(word.end).at : word.at;
    if (found && !found->takes_text && *rest != '\0')
        return dji_refuse(why, "\"%s\" takes nothing after it",
                          dji_echo_bytes(word.at, dji_span_length(word)).text);
    const int verb = found ? found->verb : MOVE;
    return top->type->allows(top, verb, why) && top->type->perform(top, verb, rest, why);
}

bool dji_session_act(dji_session *session, const char *text, dji_refusal *why)
{
    forget_news(session);
    const bool is_done = dji_act(session, text, why);
    dji_refresh_view(session);
    return is_done;
}

/* --- Work --- */

/* Pre: it is all zeros, and the view has a ticket. */
static void pose(const dji_session *session, dji_question *question)
{
    question->ticket = session->view.ticket;
    question->kind = session->top->type->wants(session->top);
    session->top->type->ask(session->top, question);
}

dji_question *dji_session_question(const dji_session *session)
{
    dji_question *const question = session->view.ticket ? calloc(1, sizeof *question) : NULL;
    if (question)
        pose(session, question);
    return question;
}

void dji_session_answer(dji_session *session, const dji_question *question)
{
    if (question->ticket != session->view.ticket)
        return;
    session->is_news_old = true;
    if (question->has_failed) {
        session->view.failure = dji_phrase_of(
            "%s: %s", question->kind == ASK_MOVE ? "the computer cannot move" : "the solver failed",
            question->why.text);
    } else {
        session->top->answered |= 1U << question->kind;
        session->top->type->take(session->top, question);
    }
    dji_refresh_view(session);
}

bool dji_session_work(dji_session *session, dji_solvers *solvers, dji_budget *budget)
{
    const activity *const top = session->top;
    if (session->view.ticket == 0 ||
        (top->type->wants(top) == ASK_ROW_BEST && !dji_record_is_over(top->record)))
        return false;
    dji_question question;
    memset(&question, 0, sizeof question);
    pose(session, &question);
    const bool is_answered = dji_question_run(&question, solvers, budget);
    if (is_answered)
        dji_session_answer(session, &question);
    return is_answered;
}
