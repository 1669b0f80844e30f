/* The parts of Coin Jump's view that the lesson builds on, beside those in coinjump_view. */
#ifndef DJ_APP_COINJUMP_VIEW_VIEW_H
#define DJ_APP_COINJUMP_VIEW_VIEW_H

#include "adviser.h"

/* It must be the first member of any larger memory. */
typedef struct view_memory {
    adviser adviser; /* first, as adviser.h asks */
    picker cursor;
    bool hint_followed; /* the cursor has been put on the hinted coin */
    int first;          /* the leftmost cell in view */
    int visible;
} view_memory;

typedef enum view_detail {
    VIEW_COINS, /* just the goal and the tray, in their usual places, for play has not begun */
    VIEW_COUNTS,
    VIEW_BEST /* also the best counts, once the game shows them */
} view_detail;

/* Draws the goal, the tray, the counters and the moves, as far as there is room. */
void view_draw_game(screen *on, area body, view_detail detail);

/* Says how the game stands, and offers the keys that play it, without those that ask for help. */
void view_say_status(screen *on);
void view_offer_play(screen *on);

#define VIEW_PLAY_KEYS                                                                             \
    "Arrows  h  l\tchoose a coin; Tab finds one that can move\n"                                   \
    "Enter  Space\tmove it; so does its number, or a click\n"
#define VIEW_HELP_KEYS                                                                             \
    "i\thint: a best move, or how many to undo\n"                                                  \
    "m\tshow me the solution; Up and Down set its speed\n"

#endif
