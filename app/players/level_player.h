/* Connect Four's own opponent, as a player. */
#ifndef DJ_APP_PLAYERS_LEVEL_PLAYER_H
#define DJ_APP_PLAYERS_LEVEL_PLAYER_H

#include "player.h"

#include <dropjump/connect4/player.h>

/* Makes a player of a level, or gives NULL for want of memory.
 * Pre: `solver` is for the size of the game's board, and outlives the player. */
player *level_player_new(dj_level level, uint64_t seed, dj_solver *solver, dji_refusal *why);

#endif
