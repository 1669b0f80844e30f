/* What the activities of Connect Four share. */
#ifndef DJ_LIB_SESSION_CONNECT4_H
#define DJ_LIB_SESSION_CONNECT4_H

#include "connect4/player/columns.h"
#include "game.h"

#include <core/wording.h>

static inline const dj_board *board_of(const activity *self)
{
    return dji_connect4_of(self->record)->board;
}

static inline dji_connect4_game *state_of(const activity *self)
{
    return dji_connect4_of(self->record);
}

/* As in dji_turn_of. */
static inline int seat_of(const dji_connect4_game *state, dj_player side)
{
    return (side == DJ_O) != state->has_swapped;
}

static inline bool has_two_people(const dji_connect4_game *state)
{
    return state->players.first == DJI_WHO_HUMAN && state->players.second == DJI_WHO_HUMAN;
}

/* The one person whose mistakes are of interest, even in a game that was shared; or DJ_NOBODY. */
static inline dj_player learner_of(const dji_connect4_game *state)
{
    return dji_connect4_you(state) ? dji_connect4_you(state) : dji_connect4_lone_person(state);
}

/* Pre: the column counts from 0. */
static inline dji_move move_in(int column)
{
    return (dji_move){.number = {column + 1}};
}

/* --- A run of games (run.c) --- */

/* How a game counts in its run: for seat 0 or 1, or in one of these ways. */
enum { DRAWN = 2, UNCOUNTED, OUTCOMES };

typedef struct run_score {
    dji_id counted;        /* the game that the rest is about */
    int outcome;           /* its own */
    int earlier[OUTCOMES]; /* how many before it had each */
} run_score;

/* Brings the score up to date, after any change to the game. */
void dji_follow_run(run_score *score, const activity *game);
void dji_show_score(const run_score *score, const dji_connect4_game *state, dji_view *view);

/* The actions that begin the next game. "new" takes the fields of any settings that are to change.
 */
bool dji_can_rematch(const activity *self, dji_refusal *why);
bool dji_rematch(activity *self, const char *text, dji_refusal *why);
bool dji_new_connect4(activity *self, const char *text, dji_refusal *why);

/* Takes the game up at a position: on its own line if it passes there and `fields` is "", and
 * otherwise as a new game, with those settings. */
bool dji_play_on(activity *played, const dj_board *position, const char *fields, dji_refusal *why);

/* --- Links (connect4_link.c) --- */

void dji_write_connect4_link(const activity *self, bool is_state, dji_text *out);

/* Adds the fields of a game that has reached a board. */
void dji_link_connect4(const dji_record *record, const dj_board *board, dj_player resigner,
                       bool has_id, dji_text *out);

/* --- The analysis board (analysis.c) --- */

/* A line of a record's tree: its main line, which is the game, or a variation. */
typedef struct tree_line {
    dj_board board;
    int given_moves; /* those that its players did not choose, or that an earlier line has */
    dj_player resigner;
    dji_move resignation;
    int variations; /* how many the tree has */
} tree_line;

/* The game of any activity; and a line of the analysis board's, where 0 is the game. */
tree_line dji_whole_game(const activity *self);
tree_line dji_tree_line(const activity *self, int number);

/* Takes the answer to ASK_REVIEW. The review points to the game. */
void dji_take_review(dji_review *review, const tree_line *game, const dji_question *question);

/* Shows a position's scores and its reason, or that of the mistake that led to it, on a card with
 * this title. */
void dji_show_notes(const notes *found, const char *title, dj_player you, dji_view *view);

/* The action that opens an activity's mistakes (mistakes.c). */
bool dji_learn(activity *self, const char *text, dji_refusal *why);

#endif
