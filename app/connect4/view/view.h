/* What the files that present a game of Connect Four share. */
#ifndef DJ_APP_CONNECT4_VIEW_VIEW_H
#define DJ_APP_CONNECT4_VIEW_VIEW_H

#include "presenters.h"
#include "study.h"

#include <core/wording.h>

enum { PRESS_RESIGN = 'G', PRESS_REMATCH = PRESS_OWN, PRESS_STUDY_POSITION, PRESS_STUDY_GAME };

typedef enum hint_stage { HINT_NONE, HINT_ASKED, HINT_SHOWING } hint_stage;

/* All that the screen remembers besides the game. */
typedef struct view_memory {
    dji_connect4_game *state;
    picker cursor;
    bool offers_rematch; /* the result has been in view long enough for Enter to be meant */
    bool threats;

    hint_stage hint; /* while it is asked for, the solver's thread owns the two below */
    dj_status status;
    dji_notes notes;

    int results[DJ_DRAW + 1];    /* how many earlier games ended each way */
    dj_result result;            /* of this one */
    dji_connect4_players scored; /* whose results they are */
    bool swaps;                  /* the next game is a rematch */
    dji_phrase ending;           /* this game's moves, when it was last seen to be over */
    dji_phrase restarted;        /* those of the finished game that a restart has counted */
} view_memory;

/* Keeps the result and the score up to date.
 * Pre:  called after each change to the game.
 * Post: a finished game counts once, however often it is undone, restarted and redone. */
void update_running_score(view_memory *view, dj_result result, game_change change);

/* The games that have ended in one way, this one included.
 * Pre: `result` is not DJ_PLAYING. */
int running_score(const view_memory *view, dj_result result);

/* The members of screen_view that draw the game, and that make the new-game dialogue. */
void game_frame_draw(screen *on, area body);
int new_game_choices(const dji_record *game, choice choices[MAX_CHOICES]);
void *new_game_chosen(const dji_record *game, const choice choices[], dji_refusal *why);

#endif
