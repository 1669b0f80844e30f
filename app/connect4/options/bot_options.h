/* The names of players, and the options on how outside programs are run. */
#ifndef DJ_APP_CONNECT4_OPTIONS_BOT_OPTIONS_H
#define DJ_APP_CONNECT4_OPTIONS_BOT_OPTIONS_H

#include "bot.h"
#include "cli_options.h"

#define BOT_NAME_HELP                                                                              \
    "WHO is a level (beginner, easy, medium, hard, expert or perfect), random, or ugi:COMMAND, "   \
    "a shell command that starts a program of your own that speaks UGI."

/* Declares --movetime and --grace with their defaults, and unless it is NULL --trace. */
void add_bot_options(cli_parser *parser, bot_settings *settings, bool *trace);

/* Declares an option that names a player, who may be a person. */
void add_player_option(cli_parser *parser, const char *spec, player_name *name, const char *help);

/* cli_parse, for a command whose arguments name `count` players, one or two, who are not people. */
void parse_with_bots(cli_parser *parser, int count, dji_trial_settings *trial);

#endif
