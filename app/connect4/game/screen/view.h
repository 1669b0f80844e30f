/* Connect Four on the full screen, and what the files that draw it share. */
#ifndef DROPJUMP_CONNECT4_GAME_SCREEN_VIEW_H
#define DROPJUMP_CONNECT4_GAME_SCREEN_VIEW_H

#include "play/view.h"

#include "../match.h"

extern const screen_view connect4_view;

/* A click on move n of the review, counting from 1, is PRESS_REVIEW_MOVE + n. */
enum { PRESS_REVIEW_MOVE = PRESS_OWN };

typedef enum advice { ADVICE_NONE, ADVICE_HINT, ADVICE_REVIEW } advice;

/* All that the screen remembers besides the game. */
typedef struct table {
    match *match;
    picker cursor;
    bool offers_rematch; /* the result has been in view long enough for Enter to be meant */

    advice asked; /* the solver is at work on it, and its thread owns the three below */
    dj_status status;
    dj_hint hint;
    game_review review;

    advice showing;
    int reviewed; /* how many moves the review has on the board */

    int results[DJ_DRAW + 1];      /* how many earlier games ended each way */
    dj_result result;              /* of this one */
    match_players scored;          /* whose results they are */
    char ending[DJ_MOVES_SIZE];    /* this game's moves, when it was last seen to be over */
    char restarted[DJ_MOVES_SIZE]; /* those of the finished game that a restart has counted */
} table;

/* How many of the game's moves are on the board that shows.
 * Pre:  none.
 * Post: all of them, except in a review. */
int table_moves_showing(const table *view);

/* The smallest area that holds the board, and the largest discs with which it fits in one.
 * Pre:  none.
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
void sidebar_draw(const table *view, area within);

/* Keeps the result and the score up to date.
 * Pre:  called after each change to the game.
 * Post: a finished game counts once, however often it is undone, restarted and redone. */
void table_keep_score(table *view, game_change change);

/* The games that have ended in one way, this one included.
 * Pre:  `result` is not DJ_PLAYING.
 * Post: none. */
int table_score(const table *view, dj_result result);

/* The style that says how good a verdict is.
 * Pre:  none.
 * Post: none. */
text_style verdict_style(dj_verdict verdict);

/* The members of screen_view that make the new-game dialogue.
 * Pre:  the game's state is a match.
 * Post: as screen_view says. */
int new_game_choices(const game_record *game, choice choices[MAX_CHOICES]);
void *new_game_chosen(const game_record *game, const choice choices[], refusal *why);

#endif
