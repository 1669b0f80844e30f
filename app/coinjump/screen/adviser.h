/* Asks the solver on the screen's other thread, one question at a time, so that no search ever
 * holds up a key. It also runs "show me", which is a hint that plays itself. */
#ifndef APP_COINJUMP_SCREEN_ADVISER_H
#define APP_COINJUMP_SCREEN_ADVISER_H

#include "advice.h"

#include "play/view.h"

typedef enum question { ASK_NOTHING, ASK_ADVICE, ASK_COACH, ASK_BEST_GAME } question;

/* The question being answered. All of it belongs to the job while that runs. */
typedef struct enquiry {
    const game_record *game;
    question asked;
    dj_status status;
    advice given;
    tally best;
} enquiry;

typedef enum answer_state { ANSWER_UNWANTED, ANSWER_WANTED, ANSWER_KNOWN } answer_state;

/* It must be the first member of the view's memory, where the screen's callbacks find it. */
typedef struct adviser {
    answer_state hint_state;
    advice hint;

    answer_state coach_state;
    dj_status coach_status; /* as check_briefly gives it */

    answer_state best_state;
    dj_status best_status; /* as find_best_game gives it */
    tally best;

    bool showing;
    int beat; /* milliseconds between the moves that are shown; 0 before the first */

    enquiry running;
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
 * Pre:  none.
 * Post: a save will have the new setting. */
void adviser_toggle_coach(screen *on);

/* Starts to play the solution, after undoing any moves that stand in its way; and stops.
 * Pre:  to start, the puzzle is not solved.
 * Post: it stops by itself at the goal, or with a hint that says why it cannot go on. */
void adviser_start_showing(screen *on);
void adviser_stop_showing(screen *on);

#endif
