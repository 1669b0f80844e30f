/* The names of players, and the options on how outside programs are run. */
#ifndef DJ_APP_CONNECT4_OPTIONS_BOT_OPTIONS_H
#define DJ_APP_CONNECT4_OPTIONS_BOT_OPTIONS_H

#include "bot.h"
#include "cli_options.h"

// clang-format off
#define DEFAULT_BOT_SETTINGS {.movetime = 1000, .grace = 1000}
// clang-format on

#define BOT_NAME_HELP                                                                              \
    "WHO is a level (beginner, easy, medium, hard, expert or perfect), random, or ugi:COMMAND, "   \
    "a shell command that starts a program of your own that speaks UGI."

/* Declares --movetime and --grace, and unless it is NULL --trace. */
void add_bot_options(cli_parser *parser, bot_settings *settings, bool *trace);

/* Declares an option that names a player, who may be a person. */
void add_player_option(cli_parser *parser, const char *spec, player_name *name, const char *help);

/* Declares that the arguments name players who are not people. */
void add_bot_arguments(cli_parser *parser, const char *spec);

/* Reads those arguments, of which there must be `count`: one or two.
 * Post: on false the usage error has been printed. */
bool read_bot_names(const cli_parser *parser, int count, player_name names[]);

#endif
