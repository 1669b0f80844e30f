/* The game, for the subcommands that open a session of Connect Four. */
#ifndef DJ_APP_CONNECT4_COMMANDS_GAME_H
#define DJ_APP_CONNECT4_COMMANDS_GAME_H

#include "play.h"
#include "shared_options.h"

/* As `play`, with the parts that are the same for every kind filled in. */
int play_connect4(playing what, const play_options *options);

/* Opens a game, which it takes over, or a board as a game between two people, with a solver as the
 * options describe it. Closing the analysis board goes on to the game itself. Each returns an exit
 * status. */
int study_game(dji_record *game, bool at_lesson, const shared_options *shared,
               const play_options *shown);
int study_board(const dj_board *board, bool at_lesson, const shared_options *shared,
                const play_options *shown);

#endif
