/* Coin Jump, as the code that both games share sees it. */
#ifndef APP_COINJUMP_KIND_H
#define APP_COINJUMP_KIND_H

#include "play/game.h"

/* Its state is a puzzle (puzzle.h). */
extern const game_kind coinjump_kind;

#endif
