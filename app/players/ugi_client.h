/* bot_move and bot_stop for an outside program. */
#ifndef DJ_APP_PLAYERS_UGI_CLIENT_H
#define DJ_APP_PLAYERS_UGI_CLIENT_H

#include "bot.h"

bot_answer ugi_move(bot *self, const dj_board *board, uint64_t seed, dji_budget *budget);

/* Pre: it is running. */
void ugi_quit(bot *self);

#endif
