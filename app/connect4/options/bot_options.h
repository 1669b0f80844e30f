/* The names of players, and the options on how outside programs are run. */
#ifndef DJ_APP_CONNECT4_OPTIONS_BOT_OPTIONS_H
#define DJ_APP_CONNECT4_OPTIONS_BOT_OPTIONS_H

#include "bot.h"
#include "cli_options.h"

enum { OPTION_MOVETIME = CLI_LONG_ONLY + 3000, OPTION_GRACE, OPTION_TRACE };

// clang-format off
#define DEFAULT_BOT_SETTINGS {.movetime = 1000, .grace = 1000}

#define BOT_OPTIONS                                         \
    {"movetime", required_argument, NULL, OPTION_MOVETIME}, \
    {"grace", required_argument, NULL, OPTION_GRACE}
#define BOT_HELP                                                                       \
    "      --movetime MS         a ugi: player's time for a move (default 1000)\n"     \
    "      --grace MS            it forfeits if it is this much late (default 1000),\n" \
    "                            or takes ten times this to start\n"

#define BOT_NAME_HELP                                                                  \
    "WHO is a level: beginner, easy, medium, hard, expert or perfect; random; or\n"    \
    "ugi:COMMAND, a program of your own that speaks UGI.\n"

#define TRACE_OPTION {"trace", no_argument, NULL, OPTION_TRACE}
#define TRACE_HELP "      --trace               show every line to and from a ugi: player\n"
// clang-format on

static inline bool is_bot_option(int option)
{
    return option >= OPTION_MOVETIME && option <= OPTION_TRACE;
}

/* Each of these has printed the usage error if it returns false. */
bool read_bot_option(bot_settings *settings, int option, const char *value);

/* Reads the value of `option` as a player.
 * Pre: `text` outlives the name. */
bool read_player_name(const char *option, const char *text, player_name *name);

/* Reads arguments, which end with NULL, as one or two players who are not people. */
bool read_bot_names(char *arguments[], int count, player_name names[]);

#endif
