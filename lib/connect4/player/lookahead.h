/* A search of a few moves ahead, which judges by eye the positions where it stops. The lower levels
 * have nothing else. Hints, the review and the upper levels use it to prove short wins on any size,
 * and to guess when the solver runs out of budget. */
#ifndef DJ_LIB_CONNECT4_PLAYER_LOOKAHEAD_H
#define DJ_LIB_CONNECT4_PLAYER_LOOKAHEAD_H

#include "connect4/player/columns.h"
#include "connect4/player/thinker.h"

/* A win that was seen is worth this plus its score. Nothing judged by eye comes near it. */
enum { SEEN_WIN = 1 << 20 };

typedef struct {
    int depth;                  /* how many moves ahead it saw, counting both players' */
    column_set columns;         /* those that were looked at */
    int values[DJ_MAX_COLUMNS]; /* of each of them, for the side that plays it */
} lookahead;

/* Values some columns, looking `depth` moves ahead. It looks less far if that would take more than
 * four million nodes, or more time than the whole budget has left, but always at least one or two
 * moves. Depth 1 sees a win in one, and depth 2 the opponent's.
 * Pre:  the columns can be played; `depth` is at least 1.
 * Post: DJ_OK or DJ_CANCELLED. Unless time ran out, the result is the same on every machine. */
dj_status dji_look_ahead(const thinker *t, const dj_board *board, column_set columns, int depth,
                         lookahead *seen);

/* What it proves of a column's score, which is exact if the end of the game was in sight.
 * Pre: the column was looked at, on this board. */
dj_bounds dji_lookahead_bounds(const lookahead *seen, const dj_board *board, int column);

/* The columns that share the highest value. */
column_set dji_lookahead_favourites(const lookahead *seen);

#endif
