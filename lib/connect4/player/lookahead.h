/* A search of a few moves ahead, which judges by eye the positions where it stops. It is all that
 * the lower levels have, and what the rest fall back on when the solver runs out of time. */
#ifndef DJ_LIB_PLAYER_LOOKAHEAD_H
#define DJ_LIB_PLAYER_LOOKAHEAD_H

#include <dropjump/connect4/player.h>

/* A win that was seen is worth this plus its score. Nothing judged by eye comes near it. */
enum { SEEN_WIN = 1 << 20 };

/* Bit c stands for column c. */
typedef uint32_t column_set;

typedef struct {
    int sight;                  /* how many moves ahead it saw, counting both players' */
    column_set columns;         /* those that were looked at */
    int values[DJ_MAX_COLUMNS]; /* of each of them, for the side that plays it */
} outlook;

/* Whether a set has a column.
 * Pre:  `column` is from 0 to 31.
 * Post: none. */
static inline bool has_column(column_set columns, int column)
{
    return (columns >> column & 1) != 0;
}

/* The columns that can be played.
 * Pre:  none.
 * Post: none in a finished game. */
column_set dji_open_columns(const dj_board *board);

/* The columns where `player`, were it to move, would make four at once.
 * Pre:  the game is not over.
 * Post: they can all be played. */
column_set dji_winning_columns(const dj_board *board, dj_player player);

/* Values some columns, looking `sight` moves ahead, or less far where that would take more than a
 * fraction of a second. Sight 1 sees a win in one, and sight 2 the opponent's.
 * Pre:  the columns can be played; `sight` is at least 1. The solver is only asked whether to stop.
 * Post: DJ_OK or DJ_CANCELLED. The result is the same on every machine. */
dj_status dji_look_ahead(dj_solver *solver, const dj_board *board, column_set columns, int sight,
                         outlook *seen);

/* What an outlook proves of a column's score.
 * Pre:  the column was looked at, on this board.
 * Post: exact if the end of the game was in sight. */
dj_bounds dji_outlook_bounds(const outlook *seen, const dj_board *board, int column);

/* The columns that share the highest value.
 * Pre:  some column was looked at.
 * Post: there is at least one. */
column_set dji_outlook_favourites(const outlook *seen);

#endif
