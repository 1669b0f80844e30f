/* Connect Four as the play layer sees it. */
#ifndef DROPJUMP_CONNECT4_GAME_KIND_H
#define DROPJUMP_CONNECT4_GAME_KIND_H

#include "play/game.h"

/* Its state is a match, and a move is a column, counted from 1. */
extern const game_kind connect4_kind;

#endif
