/* A level, `random` or a bot, as a player in a game of Connect Four. */
#ifndef DJ_APP_PLAYERS_BOT_PLAYER_H
#define DJ_APP_PLAYERS_BOT_PLAYER_H

#include "bot.h"
#include "player.h"

/* Makes a player that thinks with the game's solver and seed, or gives NULL for want of memory. */
player *bot_player_new(const dji_record *game, player_name name, bot_settings settings,
                       dji_refusal *why);

#endif
