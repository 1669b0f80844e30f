/* A position of Connect Four with a move to find. A puzzle is one, and so is a mistake to be played
 * again, so that one front end serves both:
 *
 *     show the task and the board
 *     until dji_exercise_is_done:
 *         dji_exercise_try a column, or -1 to be shown one; then show the feedback
 *
 * To skip, drop the exercise. The budget and the statuses are as in <core/reason.h>, and a
 * cancelled call changes nothing. */
#ifndef DJ_CORE_EXERCISE_H
#define DJ_CORE_EXERCISE_H

#include <core/board.h>
#include <core/reason.h>

typedef struct dji_exercise {
    dj_board board;     /* where it stands */
    dji_moves solution; /* both sides' moves; the player has the first and the last */
    int least;          /* any last move that scores this much is right too */
    dji_phrase task;    /* gives nothing away */

    int step;    /* how many moves of the solution have been made */
    bool helped; /* a try was wrong, or a move was shown */
} dji_exercise;

typedef enum dji_answer {
    DJI_ANSWER_WRONG,    /* the position stays, for another try */
    DJI_ANSWER_UNPROVEN, /* it could not be judged in time; the same, but not held against anyone */
    DJI_ANSWER_RIGHT,    /* the move and the reply to it have been made */
    DJI_ANSWER_DONE      /* the move has been made, and was the last */
} dji_answer;

typedef struct dji_feedback {
    dji_answer answer;
    dji_phrase text;
    /* Of the move, from the position before it: for a wrong one, its refutation. It is empty for
     * DJI_ANSWER_RIGHT, where it would give the rest away. */
    dji_reason reason;
} dji_feedback;

/* Goes back to just before a move. Any move is right that avoids its fault.
 * Pre: dji_review_lesson finds the move. */
void dji_exercise_of_mistake(const dji_review *review, int index, dji_exercise *exercise);

static inline bool dji_exercise_is_done(const dji_exercise *exercise)
{
    return exercise->step == exercise->solution.length;
}

/* Judges a move, or with a column of -1 makes it for the player. One that cannot be played gives
 * the status of dj_board_check.
 * Pre: the exercise is not done. */
dj_status dji_exercise_try(dj_solver *solver, dji_exercise *exercise, int column,
                           dji_budget *budget, dji_feedback *feedback);

#endif
