/* The screen's questions to the solver, and "show me". */
#include "adviser.h"

enum { READING_MS = 1400 };

static void ask_next(screen *on);

static void answer(void *context, dji_budget *budget)
{
    solver_job *job = context;

    if (job->asked == ASK_HINT)
        job->hint = dji_coinjump_hint(job->game, budget);
    else if (job->asked == ASK_COACH)
        job->status = dji_coinjump_check_briefly(dji_coinjump_of(job->game), budget);
    else
        job->status = dji_coinjump_best_game(dji_coinjump_of(job->game), budget, &job->best);
}

static void show_next_step(screen *on)
{
    const adviser *self = screen_memory(on);
    dji_move move = self->hint.move;

    move.is_shown = true;
    if (dji_row_hint_has_move(self->hint))
        screen_play(on, move);
    else
        screen_seek(on, dji_record_played(screen_game(on)) - (size_t)self->hint.moves);
}

int adviser_beat(const adviser *self)
{
    return self->showing && self->length > 0 ? dji_show_beat(self->length, self->speed) : 0;
}

static void follow_hint(screen *on)
{
    adviser *self = screen_memory(on);

    if (self->hint.prospect == DJI_PROSPECT_UNKNOWN ||
        self->hint.prospect == DJI_PROSPECT_HOPELESS) {
        self->showing = false;
    } else if (!dji_row_hint_has_move(self->hint)) {
        screen_set_timer(on, READING_MS, show_next_step);
    } else if (self->length == 0) {
        self->length = self->hint.moves;
        screen_set_timer(on, adviser_beat(self) / 2, show_next_step);
    } else {
        screen_set_timer(on, adviser_beat(self), show_next_step);
    }
}

static void take_answer(screen *on)
{
    adviser *self = screen_memory(on);
    const solver_job *job = &self->running;

    if (job->asked == ASK_HINT) {
        self->hint = job->hint;
        self->hint_state = ANSWER_KNOWN;
        if (self->showing)
            follow_hint(on);
    } else if (job->asked == ASK_COACH) {
        self->coach_status = job->status;
        self->coach_state = ANSWER_KNOWN;
    } else {
        self->best = job->best;
        self->best_status = job->status;
        self->best_state = ANSWER_KNOWN;
    }
    ask_next(on);
}

static question most_urgent(const adviser *self)
{
    if (self->hint_state == ANSWER_WANTED)
        return ASK_HINT;
    if (self->coach_state == ANSWER_WANTED)
        return ASK_COACH;
    return self->best_state == ANSWER_WANTED ? ASK_BEST_GAME : ASK_NOTHING;
}

/* A search that is interrupted loses little: the solver keeps what it had found. */
static void ask_next(screen *on)
{
    adviser *self = screen_memory(on);

    screen_cancel_job(on);
    self->running = (solver_job){.game = screen_game(on), .asked = most_urgent(self)};
    if (self->running.asked != ASK_NOTHING)
        screen_start_job(on, answer, &self->running, take_answer);
}

static answer_state wanted_if(bool wanted)
{
    return wanted ? ANSWER_WANTED : ANSWER_UNWANTED;
}

void adviser_note_change(screen *on, game_change change)
{
    adviser *self = screen_memory(on);
    const dji_coinjump_game *state = dji_coinjump_of(screen_game(on));

    if (change == CHANGE_NEW_GAME)
        *self = (adviser){.best_state = ANSWER_WANTED, .speed = self->speed};
    self->showing = self->showing && dj_row_distance(state->row) > 0;
    self->hint_state = wanted_if(self->showing);
    self->coach_state = wanted_if(state->coach);
    ask_next(on);
}

void adviser_ask_for_hint(screen *on)
{
    adviser *self = screen_memory(on);

    dji_coinjump_of(screen_game(on))->hinted = true;
    if (self->hint_state == ANSWER_UNWANTED) {
        self->hint_state = ANSWER_WANTED;
        ask_next(on);
    }
}

void adviser_toggle_coach(screen *on)
{
    adviser *self = screen_memory(on);
    dji_coinjump_game *state = dji_coinjump_of(screen_game(on));

    state->coach = !state->coach;
    self->coach_state = wanted_if(state->coach);
    ask_next(on);
}

void adviser_start_showing(screen *on)
{
    adviser *self = screen_memory(on);

    self->showing = true;
    self->length = 0;
    if (self->hint_state == ANSWER_KNOWN)
        follow_hint(on);
    else
        adviser_ask_for_hint(on);
}

void adviser_stop_showing(screen *on)
{
    adviser *self = screen_memory(on);

    self->showing = false;
    self->hint_state = ANSWER_UNWANTED;
    screen_set_timer(on, 0, NULL);
    ask_next(on);
}

void adviser_change_speed(screen *on, int step)
{
    adviser *self = screen_memory(on);

    if (self->speed + step < DJI_SLOWEST_SPEED || self->speed + step > DJI_FASTEST_SPEED)
        return;
    self->speed += step;
    if (self->showing && self->hint_state == ANSWER_KNOWN && step > 0)
        follow_hint(on); /* the move that is due need not wait out the slower beat */
}
