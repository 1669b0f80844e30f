/* UGI's `position` command. */
#ifndef DJ_APP_CONNECT4_BOTS_ENGINE_POSITION_H
#define DJ_APP_CONNECT4_BOTS_ENGINE_POSITION_H

#include <core/rules.h>
#include <dropjump/connect4/board.h>

/* Makes the board that a command's arguments describe, cutting them up as it goes. `columns` and
 * `rows` are the size of "startpos"; a FEN has its own.
 * Post: the caller owns the board; or NULL, with the reason. */
dj_board *engine_position(char *arguments, int columns, int rows, dji_refusal *why);

#endif
