/* The position of a saved game, for a command that studies it. */
#ifndef DROPJUMP_CONNECT4_GAME_SAVED_H
#define DROPJUMP_CONNECT4_GAME_SAVED_H

#include "play/game.h"

#include <dropjump/connect4/board.h>

/* Reads a save's board, of its own size and with every move that was not undone.
 * Pre:  none.
 * Post: on success the caller owns *board; otherwise the reason has the path and the line. */
bool read_saved_board(const char *path, dj_board **board, refusal *why);

#endif
