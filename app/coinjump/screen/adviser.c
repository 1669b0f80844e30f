/* The screen's questions to the solver, and "show me". */
#include "adviser.h"

/* A long solution is shown faster, to take about this long, within limits. */
enum { SHOW_MS = 30000, SLOWEST_BEAT_MS = 700, FASTEST_BEAT_MS = 120 };

static void ask_next(screen *on);

static void answer(void *context, const atomic_bool *cancel)
{
    enquiry *job = context;

    if (job->asked == ASK_ADVICE)
        job->given = find_advice(job->game, cancel);
    else if (job->asked == ASK_COACH)
        job->status = check_briefly(puzzle_of(job->game), cancel);
    else
        job->status = find_best_game(puzzle_of(job->game), cancel, &job->best);
}

static void show_next_step(screen *on)
{
    const adviser *self = screen_memory(on);

    if (advice_has_move(self->hint))
        screen_play(on, self->hint.move);
    else
        screen_seek(on, screen_game(on)->played - (size_t)self->hint.moves);
}

static int beat_for(int moves)
{
    const int beat = SHOW_MS / moves;

    if (beat < FASTEST_BEAT_MS)
        return FASTEST_BEAT_MS;
    return beat < SLOWEST_BEAT_MS ? beat : SLOWEST_BEAT_MS;
}

static void follow_hint(screen *on)
{
    adviser *self = screen_memory(on);

    if (self->hint.outlook == PROSPECT_UNKNOWN || self->hint.outlook == PROSPECT_HOPELESS) {
        self->showing = false;
    } else if (!advice_has_move(self->hint)) {
        screen_set_timer(on, 2 * SLOWEST_BEAT_MS, show_next_step); /* time to read why */
    } else if (self->beat == 0) {
        self->beat = beat_for(self->hint.moves);
        screen_set_timer(on, self->beat / 2, show_next_step);
    } else {
        screen_set_timer(on, self->beat, show_next_step);
    }
}

static void take_answer(screen *on)
{
    adviser *self = screen_memory(on);
    const enquiry *job = &self->running;

    if (job->asked == ASK_ADVICE) {
        self->hint = job->given;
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
        return ASK_ADVICE;
    if (self->coach_state == ANSWER_WANTED)
        return ASK_COACH;
    return self->best_state == ANSWER_WANTED ? ASK_BEST_GAME : ASK_NOTHING;
}

/* A search that is interrupted loses little: the solver keeps what it had found. */
static void ask_next(screen *on)
{
    adviser *self = screen_memory(on);

    screen_cancel_job(on);
    self->running = (enquiry){.game = screen_game(on), .asked = most_urgent(self)};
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
    const puzzle *state = puzzle_of(screen_game(on));

    if (change == CHANGE_NEW_GAME)
        *self = (adviser){.best_state = ANSWER_WANTED};
    self->showing = self->showing && dj_row_distance(state->row) > 0;
    self->hint_state = wanted_if(self->showing);
    self->coach_state = wanted_if(state->coach);
    ask_next(on);
}

void adviser_ask_for_hint(screen *on)
{
    adviser *self = screen_memory(on);

    if (self->hint_state == ANSWER_UNWANTED) {
        self->hint_state = ANSWER_WANTED;
        ask_next(on);
    }
}

void adviser_toggle_coach(screen *on)
{
    adviser *self = screen_memory(on);
    puzzle *state = puzzle_of(screen_game(on));

    state->coach = !state->coach;
    self->coach_state = wanted_if(state->coach);
    ask_next(on);
}

void adviser_start_showing(screen *on)
{
    adviser *self = screen_memory(on);

    self->showing = true;
    self->beat = 0;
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
