/* The stack of activities, and the three verbs. */
#include "activity.h"

#include <core/echo.h>
#include <core/span.h>
#include <core/wording.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAY_OUT_MS = 700 };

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
    session->changes = self->serial = ++session->counter;
    session->has_moved = false;
    return self;
}

static void pop(dji_session *session)
{
    activity *const top = session->top;
    session->top = top->under;
    if (top->type->free)
        top->type->free(top);
    else
        dji_record_free(top->record);
    free(top);
}

bool dji_close(activity *self, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    dji_session *const session = self->session;
    session->is_closed = !self->under;
    if (self->under) {
        pop(session);
        dji_note_change(session->top, false);
    }
    return true;
}

void dji_session_free(dji_session *session)
{
    while (session && session->top)
        pop(session);
    free(session);
}

/* --- Telling of things --- */

void dji_note_change(activity *self, bool has_moved)
{
    self->session->changes = ++self->session->counter;
    self->session->has_moved = has_moved;
    self->answered &= ~0U << ASK_REVIEW;
    self->plays_out_to = 0;
    self->failure.text[0] = '\0';
    if (self->type->changed)
        self->type->changed(self);
}

void dji_note_new_record(activity *self)
{
    self->serial = ++self->session->counter;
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
        said = dji_phrase_of("%s %c %d%c", said.text, dji_player_letter(dji_mover_of((int)i)),
                             dji_record_move(self->record, i).number[0], i + 1 < end ? ',' : '.');
    dji_say(self, said);
    play_next(self, end);
}

static void forget_news(dji_session *session)
{
    dji_news *const news = &session->news;
    news->said.text[0] = news->notice.text[0] = news->unkept.text[0] = '\0';
    session->is_news_old = false;
}

dji_news *dji_add_news(dji_session *session)
{
    if (session->is_news_old)
        forget_news(session);
    session->news.count++;
    return &session->news;
}

void dji_say(activity *self, dji_phrase said)
{
    dji_add_news(self->session)->said = said;
}

void dji_notify(activity *self, dji_tone tone, dji_phrase notice)
{
    dji_add_news(self->session)->notice = notice;
    self->session->news.tone = tone;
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

static question_kind wanted_question(const dji_session *session)
{
    const activity *const top = session->top;
    if (top->failure.text[0] != '\0' || session->is_closed)
        return ASK_NOTHING;
    return session->deferred ? session->deferred->needs : top->type->wants(top);
}

void dji_refresh_view(dji_session *session)
{
    const activity *const top = session->top;
    const question_kind wanted = wanted_question(session);
    const unsigned subject = wanted >= ASK_REVIEW ? top->serial : session->changes;
    const bool plays_out = top->record->played < top->plays_out_to;
    session->view = (dji_view){.kind = top->type->kind,
                               .record = top->record,
                               .serial = top->serial,
                               .changes = session->changes,
                               .has_moved = session->has_moved,
                               .news = session->news,
                               .is_unkept = session->has_warned,
                               .ticket = wanted ? subject * QUESTION_KINDS + wanted : 0,
                               .is_waiting = session->deferred != NULL,
                               .failure = top->failure,
                               .beat = plays_out ? PLAY_OUT_MS : 0,
                               .plays_out = plays_out,
                               .is_closed = session->is_closed};
    top->type->describe(top, &session->view);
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

static const action *action_at(const dji_session *session, int index)
{
    const activity_type *const type = session->top->type;
    for (int i = 0; i <= index && type->more_actions; i++)
        if (!type->actions[i].words)
            return &type->more_actions[index - i];
    return &type->actions[index];
}

static const action *find_action(const dji_session *session, const char *text)
{
    const action *each = NULL;
    for (int i = 0; (each = action_at(session, i))->words; i++)
        if (dji_span_is_among(first_word(text), each->words))
            return each;
    return NULL;
}

dji_action_name dji_session_action(const dji_session *session, int index)
{
    const action *const found = action_at(session, index);
    return (dji_action_name){found->words, found->help};
}

bool dji_session_allows(const dji_session *session, const char *text)
{
    const action *const found = find_action(session, text);
    return found && (!found->allows || found->allows(session->top, &(dji_refusal){0}));
}

static bool perform(dji_session *session, const action *chosen, const char *text, dji_refusal *why)
{
    activity *const top = session->top;
    session->deferred = NULL;
    if (chosen->allows && !chosen->allows(top, why))
        return false;
    if (chosen->needs == ASK_NOTHING || dji_has_answer(top, chosen->needs))
        return chosen->perform(top, text, why);
    top->failure.text[0] = '\0';
    session->deferred = chosen;
    return true;
}

static bool tick(dji_session *session, dji_refusal *why)
{
    if (session->view.beat == 0)
        return dji_refuse(why, "there is nothing to wait for");
    if (session->view.plays_out)
        play_next(session->top, session->top->plays_out_to);
    else
        session->top->type->tick(session->top);
    return true;
}

bool dji_act(dji_session *session, const char *text, dji_refusal *why)
{
    const dji_span word = first_word(text);
    const char *const rest = word.end + strspn(word.end, DJI_BLANKS);
    const action *const found = find_action(session, text);
    if (dji_span_is_among(word, "tick"))
        return tick(session, why);
    if (!found)
        return perform(session, session->top->type->actions, word.at, why);
    if (*rest != '\0' && !found->takes_text)
        return dji_refuse(why, "\"%s\" takes nothing after it",
                          dji_echo_bytes(word.at, dji_span_length(word)).text);
    return perform(session, found, rest, why);
}

bool dji_session_act(dji_session *session, const char *text, dji_refusal *why)
{
    forget_news(session);
    const bool is_done = dji_act(session, text, why);
    dji_refresh_view(session);
    return is_done;
}

/* --- Work --- */

dji_question *dji_session_question(const dji_session *session)
{
    dji_question *const question = session->view.ticket ? calloc(1, sizeof *question) : NULL;
    if (question) {
        question->ticket = session->view.ticket;
        question->kind = wanted_question(session);
        session->top->type->ask(session->top, question);
    }
    return question;
}

void dji_session_answer(dji_session *session, const dji_question *question)
{
    activity *const top = session->top;
    const action *const deferred = session->deferred;
    if (question->ticket != session->view.ticket)
        return;
    session->is_news_old = true;
    session->deferred = NULL;
    if (question->has_failed) {
        top->failure = dji_phrase_of(
            "%s: %s", question->kind == ASK_MOVE ? "the computer cannot move" : "the solver failed",
            question->why.text);
    } else {
        top->answered |= 1U << question->kind;
        top->type->take(top, question);
        dji_refusal why;
        if (deferred && !perform(session, deferred, "", &why))
            dji_notify(top, DJI_BAD, dji_sentence_of(why.text));
    }
    dji_refresh_view(session);
}

bool dji_session_work(dji_session *session, dji_solvers *solvers, dji_budget *budget)
{
    const question_kind wanted = wanted_question(session);
    if (wanted == ASK_NOTHING ||
        (wanted == ASK_ROW_BEST && !dji_record_is_over(session->view.record)))
        return false;
    dji_question *const question = dji_session_question(session);
    const bool is_answered = !question || dji_question_run(question, solvers, budget);
    if (!question)
        dji_session_answer(session, &(dji_question){.ticket = session->view.ticket,
                                                    .has_failed = true,
                                                    .why = {DJI_NO_MEMORY}});
    else if (is_answered)
        dji_session_answer(session, question);
    free(question);
    return is_answered;
}
