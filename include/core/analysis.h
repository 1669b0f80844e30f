/* The analysis board: a game of Connect Four to step through and to branch from, and what there is
 * to say of each position. It works on a copy, so no trial move can harm the game.
 *
 * Its record starts from the empty board, and `played` there is the number of discs. The game is
 * the record's main line as it was opened; every other position is in a variation. A trial move is
 * made with dji_record_branch. */
#ifndef DJ_CORE_ANALYSIS_H
#define DJ_CORE_ANALYSIS_H

#include <core/connect4_game.h>
#include <core/reason.h>

typedef struct dji_analysis {
    dji_record *record;
    dj_board *game;
    int given_moves; /* those of the game that its players did not choose */

    /* Of `game`. The front end calls dji_analysis_review when it suits, and then sets the flag. */
    dji_review review;
    bool is_reviewed;
} dji_analysis;

/* Opens a game, with its players and its variations, at the position that it has reached.
 * Post: on true it must be closed. */
bool dji_analysis_open(dji_analysis *analysis, const dji_record *game, dji_refusal *why);
void dji_analysis_close(dji_analysis *analysis);

/* The position at the cursor, and how many moves of the current line are those of the game. */
const dj_board *dji_analysis_board(const dji_analysis *analysis);
int dji_analysis_shared_moves(const dji_analysis *analysis);
bool dji_analysis_is_in_variation(const dji_analysis *analysis);

/* The verdict on the last move, or NULL if the review has none. */
const dj_ply *dji_analysis_last_ply(const dji_analysis *analysis);

/* The columns that have been played from the cursor; bit c stands for column c. */
uint32_t dji_analysis_tried(const dji_analysis *analysis);

/* --- Moving about. Those that return false have found nowhere to go. --- */

/* Goes back or forward along the current line, as far as it can. From a position of the game,
 * forward is along the game. */
bool dji_analysis_step(dji_analysis *analysis, int moves);

/* Pre: the game has that many moves. */
void dji_analysis_go_to(dji_analysis *analysis, int moves);

/* Goes back to where the variation left the game. */
bool dji_analysis_return(dji_analysis *analysis);

/* Go to just after the move that dji_review_next_fault, or dji_review_main_fault, finds.
 * Pre: the game is reviewed. */
bool dji_analysis_next_mistake(dji_analysis *analysis);
bool dji_analysis_turning_point(dji_analysis *analysis);

/* Goes to where the players should take the game up: here, or if a person has just gone wrong, to
 * before that move. */
bool dji_analysis_go_to_play_on(dji_analysis *analysis, dji_refusal *why);

/* --- What there is to say. --- */

/* Reviews the game. Moves that were given count towards nobody's accuracy. */
dj_status dji_analysis_review(dj_solver *solver, dji_analysis *analysis, dji_budget *budget);

typedef struct dji_notes {
    bool has_hint; /* false if the game is over */
    dj_hint hint;
    dji_phrase why;
    dji_phrase more;   /* a plan and a tip that `why` leaves out, or "" */
    dji_reason reason; /* what to draw */
    bool is_mistake;   /* the last move is what is explained, and `better` is set */
    dji_reason better;
} dji_notes;

/* Scores the columns of a position, and explains it. Statuses are as in <core/reason.h>. */
dj_status dji_annotate(dj_solver *solver, const dj_board *board, dji_budget *budget,
                       dji_notes *notes);

/* The same at the cursor, where it explains the last move instead if the review faults that. */
dj_status dji_analysis_annotate(dj_solver *solver, const dji_analysis *analysis, dji_budget *budget,
                                dji_notes *notes);

/* Makes the line of the reason, or of the better move, the current one, and leaves the cursor
 * before the first of its moves that is new, to be played out with dji_record_seek as far as *end.
 * If the line was cut short, what the record has beyond that is no part of it.
 * Pre: the notes are those of the cursor. */
bool dji_analysis_add_line(dji_analysis *analysis, const dji_notes *notes, bool better, size_t *end,
                           dji_refusal *why);

/* The cursor's position as a new game between the same players. */
dji_connect4_game *dji_analysis_new_game(const dji_analysis *analysis, dji_refusal *why);

/* Finds the cursor's position on a game's current line, as a number of moves played there. */
bool dji_analysis_find_in(const dji_analysis *analysis, const dji_record *game, size_t *played);

/* Where the cursor is: "Before the first move", "Move 6" or "Move 6, in a variation". */
dji_phrase dji_analysis_heading(const dji_analysis *analysis);

/* The last move in brief: "Move 6, blunder: X wins in 2 moves; column 1 was better (draw)." */
dji_phrase dji_analysis_comment(const dji_analysis *analysis);

#endif
