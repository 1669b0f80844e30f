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

/* Each begins the next game. `fields` has any settings that are to change. */
bool dji_rematch(activity *self, dji_refusal *why);
bool dji_start_at(activity *self, const char *position, const char *fields, dji_refusal *why);

/* Takes the game up at a position: on its own line if it passes there and `fields` is "", and
 * otherwise as a new game, with those settings. */
bool dji_play_on(activity *played, const dj_board *position, const char *fields, dji_refusal *why);

/* --- Links (connect4_link.c) --- */

void dji_write_connect4_link(const activity *self, bool is_state, dji_text *out);

/* Adds the fields of a game that has reached a board. */
void dji_link_connect4(const dji_record *record, const dj_board *board, dj_player resigner,
                       bool has_id, dji_text *out);

/* --- The analysis board (analysis.c) --- */

/* Opens it over any activity, at the position after the first so many discs of its board. */
bool dji_analyse_at(activity *self, int moves, dji_refusal *why);

/* A line of its tree. The game comes first, and then each variation. */
typedef struct tree_line {
    dj_board board;
    int from;   /* how many of its moves an earlier line has */
    size_t end; /* the node after its last */
} tree_line;

tree_line dji_first_line(const activity *self);
bool dji_next_line(const activity *self, tree_line *line);

/* The whole game of any activity, to be reviewed; and takes the answer to ASK_REVIEW. */
void dji_find_game(const activity *self, study *found);
void dji_take_review(study *self, const dji_question *question);

/* Shows a position's scores and its reason, or that of the mistake that led to it, on a card with
 * this title. */
void dji_show_notes(const notes *found, const char *title, dj_player you, dji_view *view);

#endif
