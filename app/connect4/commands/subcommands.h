/* The subcommands of connect4, which main.c lists, and the game that it plays without one. */
#ifndef DJ_APP_CONNECT4_COMMANDS_SUBCOMMANDS_H
#define DJ_APP_CONNECT4_COMMANDS_SUBCOMMANDS_H

#include "play.h"
#include "shared_options.h"

int run_game(cli_parser *parser);

extern const cli_command solve_command;
extern const cli_command analyze_command;
extern const cli_command review_command;
extern const cli_command puzzle_command;
extern const cli_command learn_command;
extern const cli_command train_command;
extern const cli_command games_command;
extern const cli_command convert_command;
extern const cli_command book_command;
extern const cli_command engine_command;
extern const cli_command match_command;
extern const cli_command grade_command;
extern const cli_command sample_command;

/* Sets a board, which is that of "startpos" at first, to what the arguments of UGI's `position`
 * describe. It cuts them up as it goes. It has a fuzzer. */
bool engine_position(char *arguments, dj_board *board, dji_refusal *why);

/* --- The game, for the subcommands that open a session of Connect Four --- */

/* Calls `play`, with the views and the outside players filled in. */
int play_connect4(playing what, const play_options *options);

/* Makes a game between two people, or ends the process. */
dji_record *two_player_game(const dj_board *board);

/* Opens a game, which it takes over, on the analysis board, with a solver as the options describe
 * it. Closing that goes on to the game itself. Returns the exit status. */
int study_game(dji_record *game, bool at_lesson, const shared_options *shared,
               const play_options *shown);

#endif
