/* A run of exercises at the terminal: puzzles, or the mistakes of a game, to be played again. */
#ifndef DJ_APP_CONNECT4_STUDY_PRACTICE_H
#define DJ_APP_CONNECT4_STUDY_PRACTICE_H

#include "screen/run.h"
#include "study.h"

#include <core/puzzle_progress.h>

typedef struct puzzle_choice {
    dji_theme theme;
    int difficulty; /* DJI_ANY_DIFFICULTY with `follows_rating` */
    bool follows_rating;
    uint64_t seed;
    int day; /* of a daily puzzle, which is then the only one; or 0 */
} puzzle_choice;

/* It owns nothing, so a copy will do to draw from while a job changes it. */
typedef struct practice {
    dj_solver *solver;
    study *game;    /* whose mistakes these are, or NULL for puzzles */
    dj_ply mistake; /* the move that was played, with the better ones left out */
    int index;      /* of the mistake in hand */

    puzzle_choice wanted;
    dji_puzzle_progress progress;
    bool keeps_progress;
    dji_phrase warning; /* why it is not being kept, or "" */

    int number; /* of the exercise in hand, from 1 */
    int total;  /* or 0 for no end */
    int solved; /* without help */
    bool is_over;
    dji_puzzle puzzle; /* for a mistake, only its exercise */
    bool is_counted;

    bool has_feedback; /* on a move made after `answered_at` others */
    dji_feedback feedback;
    int answered_at;
    int column;
} practice;

practice practice_of_mistakes(study *game);
practice practice_of_puzzles(dj_solver *solver, puzzle_choice wanted);

/* Each goes on to the end, or until the player closes it or leaves. Those for line mode return
 * false if they leave. practice_on_screen returns false if the terminal is not capable.
 * Pre: `record` is any game of the right size from the empty board, for their own use. */
bool practice_on_screen(practice *run, dji_record *record, screen_options options);
bool practice_line_by_line(line_input *in, practice *run, dji_record *record);

/* The same for the mistakes of a game, ending with the summary. */
void learn_on_screen(screen *on, study *game);
bool learn_line_by_line(line_input *in, study *game);

/* Counts the exercise in hand as it stands, unless it is untouched. */
void practice_leave(practice *run);

/* How the run has gone, in a sentence or two. */
dji_phrase practice_summary(const practice *run);

/* --- For the front ends. --- */

/* Besides a column, counted from 1. */
enum { PRACTICE_NEXT = -1, PRACTICE_SHOW = -2 };

/* Tries a column, shows the move, or leaves the exercise for the next.
 * Pre: but for PRACTICE_NEXT, an exercise is in hand and not done, and the column can be played. */
dj_status practice_act(practice *run, int action, dji_budget *budget);

/* Makes a record for a run on the board of this size. */
dji_record *practice_new_record(int columns, int rows, dji_refusal *why);

/* Whether the last try was not accepted. */
bool practice_was_refuted(const practice *run);

/* Sets a record to where the exercise stands; or to just after the last move that was tried, with
 * the line of its reason as the moves that follow. */
void practice_set_position(const practice *run, dji_record *record);
void practice_set_reason(const practice *run, dji_record *record);

/* "Mistake 1 of 3" or "Puzzle 2, difficulty 700"; and for one that is done, what is left to say. */
dji_phrase practice_title(const practice *run);
dji_phrase practice_result(const practice *run);

#endif
