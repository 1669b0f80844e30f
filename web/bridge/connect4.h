/* Connect Four's values, as members of a reply. */
#ifndef DJ_WEB_BRIDGE_CONNECT4_H
#define DJ_WEB_BRIDGE_CONNECT4_H

#include "game.h"

#include <core/notation.h>
#include <core/reason.h>

/* Reads any notation. The fields may name its format, layout, marks and field. */
dj_status read_position(dj_board *board, const char *pasted, const char *fields,
                        dji_read_report *report);

/* A character a move, and "" for the empty board. */
void put_moves(const char *name, const dj_board *board);

/* "X", "O" or "" for nobody; for a result also "draw". */
void put_side(const char *name, dj_player side);
void put_result(const char *name, dj_result result);

void put_cells(const char *name, const dji_cells *cells);

/* Pre: the reason's line starts after the first `played` moves of the game. */
void put_reason(const char *name, const dji_reason *reason, const dj_board *game, int played);

/* Lends the review of a game, which is kept until another is asked for; or gives NULL, and refuses
 * the call. */
const dji_review *review_of(int columns, int rows, const char *moves);

#endif
