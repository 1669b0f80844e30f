/* What the files that draw Connect Four on the full screen share. */
#ifndef DJ_APP_CONNECT4_VIEW_VIEW_H
#define DJ_APP_CONNECT4_VIEW_VIEW_H

#include "presenters.h"

#include <core/connect4_game.h>
#include <core/review.h>
#include <core/wording.h>

/* A click on move n of the review, counting from 1, is PRESS_REVIEW_MOVE + n. */
enum { PRESS_RESIGN = 'G', PRESS_REMATCH = PRESS_OWN, PRESS_REVIEW_MOVE };

/* What the solver has to show over the game. */
typedef enum overlay { OVERLAY_NONE, OVERLAY_HINT, OVERLAY_REVIEW } overlay;

/* All that the screen remembers besides the game. */
typedef struct view_memory {
    dji_connect4_game *state;
    picker cursor;
    bool offers_rematch; /* the result has been in view long enough for Enter to be meant */

    overlay asked; /* the solver is at work on it, and its thread owns the three below */
    dj_status status;
    dj_hint hint;
    dji_review review;

    overlay showing;
    int reviewed; /* how many moves the review has on the board */

    int results[DJ_DRAW + 1];    /* how many earlier games ended each way */
    dj_result result;            /* of this one */
    dji_connect4_players scored; /* whose results they are */
    bool swaps;                  /* the next game is a rematch */
    dji_phrase ending;           /* this game's moves, when it was last seen to be over */
    dji_phrase restarted;        /* those of the finished game that a restart has counted */
} view_memory;

/* How many of the game's moves are on the board that shows.
 * Post: all of them, except in a review. */
int moves_showing(const view_memory *view);

/* The smallest area that holds the board, and the largest discs with which it fits in one.
 * Post: the size is 0 if even the smallest do not fit. */
area board_least_area(const dj_board *board);
int board_disc_size(const dj_board *board, area within);

/* Draws the board in the middle of an area, with its column numbers and what hangs above it.
 * Pre:  it fits. In a review, it leaves the area's last row to the comment.
 * Post: returns the part of the area that it took. */
area board_draw(screen *on, area within);

enum { SIDEBAR_WIDTH = 23 };

/* Draws the players with their scores, and the moves; in a review, their verdicts and the chart.
 * Pre:  the area is SIDEBAR_WIDTH wide.
 * Post: what does not fit in its height is left out. */
void sidebar_draw(const view_memory *view, area within);

/* Keeps the result and the score up to date.
 * Pre:  called after each change to the game.
 * Post: a finished game counts once, however often it is undone, restarted and redone. */
void update_running_score(view_memory *view, dj_result result, game_change change);

/* The games that have ended in one way, this one included.
 * Pre: `result` is not DJ_PLAYING. */
int running_score(const view_memory *view, dj_result result);

/* The style that says how good a verdict is. */
text_style verdict_style(dj_verdict verdict);

/* The members of screen_view that make the new-game dialogue.
 */
int new_game_choices(const dji_record *game, choice choices[MAX_CHOICES]);
void *new_game_chosen(const dji_record *game, const choice choices[], dji_refusal *why);

#endif
