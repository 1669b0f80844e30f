/* Asks the solver on the screen's other thread, one question at a time, so that no search ever
 * holds up a key. It also runs "show me", which is a hint that plays itself. */
#ifndef DJ_APP_COINJUMP_VIEW_ADVISER_H
#define DJ_APP_COINJUMP_VIEW_ADVISER_H

#include "screen/view.h"

#include <core/coinjump_advice.h>

typedef enum question { ASK_NOTHING, ASK_HINT, ASK_COACH, ASK_BEST_GAME } question;

/* The question being answered. All of it belongs to the job while that runs. */
typedef struct solver_job {
    const dji_record *game;
    question asked;
    dj_status status;
    dji_row_hint hint;
    dji_tally best;
} solver_job;

typedef enum answer_state { ANSWER_UNWANTED, ANSWER_WANTED, ANSWER_KNOWN } answer_state;

/* It must be the first member of the view's memory, where the screen's callbacks find it. */
typedef struct adviser {
    answer_state hint_state;
    dji_row_hint hint;

    answer_state coach_state;
    dj_status coach_status; /* as dji_coinjump_check_briefly gives it */

    answer_state best_state;
    dj_status best_status; /* as dji_coinjump_best_game gives it */
    dji_tally best;

    bool showing;
    int length; /* of the solution that is being shown; 0 before its first move */
    int speed;  /* as dji_show_beat takes it */

    solver_job running;
} adviser;

/* Forgets what a change has made untrue, and asks again.
 * Pre:  the screen has just told the view of the change.
 * Post: "show me" goes on after its own moves. */
void adviser_note_change(screen *on, game_change change);

/* Asks for a hint.
 * Pre:  the puzzle is not solved.
 * Post: hint_state is ANSWER_KNOWN, now or when the search ends. */
void adviser_ask_for_hint(screen *on);

/* Turns the coach on or off.
 * Post: a save will have the new setting. */
void adviser_toggle_coach(screen *on);

/* Starts to play the solution, after undoing any moves that stand in its way; and stops.
 * Pre:  to start, the puzzle is not solved.
 * Post: it stops by itself at the goal, or with a hint that says why it cannot go on. */
void adviser_start_showing(screen *on);
void adviser_stop_showing(screen *on);

/* Makes "show me" a step faster (1) or slower (-1), if it can be. */
void adviser_change_speed(screen *on, int step);

/* The milliseconds between the moves that are being shown, or 0 if none is yet. */
int adviser_beat(const adviser *self);

#endif
