/* What a game's main function calls: the options that both games take, and the game itself.
 *
 *     dji_record *game = play_wants_saved_game(&options) ? play_open_saved_game(&rules, &options)
 *                                                        : dji_record_new(&rules, state, &why);
 *     const int status = game ? play(game, &seated, shown, &options) : CLI_FAILED;
 *     dji_record_free(game);
 */
#ifndef DJ_APP_PLAY_PLAY_H
#define DJ_APP_PLAY_PLAY_H

#include "screen/run.h"

#include <getopt.h>

/* All zeros is the default. */
typedef struct play_options {
    bool plain;
    screen_options screen;
    bool resume;
    const char *load;
} play_options;

/* The codes that getopt_long returns for them, clear of any that a game would choose. */
enum {
    PLAY_OPTION_PLAIN = 0x2000,
    PLAY_OPTION_ASCII,
    PLAY_OPTION_NO_ANIMATION,
    PLAY_OPTION_LOAD,
    PLAY_OPTION_RESUME
};

/* Their rows in a table of `struct option`, and their lines in --help. */
/* clang-format off */
#define DISPLAY_OPTIONS                                            \
    {"plain", no_argument, NULL, PLAY_OPTION_PLAIN},               \
    {"ascii", no_argument, NULL, PLAY_OPTION_ASCII},               \
    {"no-animation", no_argument, NULL, PLAY_OPTION_NO_ANIMATION}
#define DISPLAY_HELP                                                               \
    "      --plain               play line by line, not on the full screen\n"      \
    "      --ascii               draw the full screen in ASCII characters only\n"  \
    "      --no-animation        show each move at once\n"

#define PLAY_LONG_OPTIONS                                          \
    DISPLAY_OPTIONS,                                               \
    {"load", required_argument, NULL, PLAY_OPTION_LOAD},           \
    {"resume", no_argument, NULL, PLAY_OPTION_RESUME}
#define PLAY_OPTIONS_HELP                                                          \
    "      --load FILE           open a saved game\n"                              \
    "      --resume              open the last unfinished game\n" DISPLAY_HELP
/* clang-format on */

/* Takes what getopt_long returned, if it is one of the options above.
 * Pre:  `argument` is optarg, and outlives the options.
 * Post: returns false, with the options unchanged, for any other code. */
bool play_take_option(play_options *options, int code, const char *argument);

/* Whether --load or --resume was given. Giving both, or either with an option that sets up a new
 * board, is wrong usage, which is the caller's to report.
 */
bool play_wants_saved_game(const play_options *options);

/* Opens the game that --load or --resume names.
 * Pre:  play_wants_saved_game.
 * Post: the caller owns the record; or NULL, with the reason on standard error. */
dji_record *play_open_saved_game(const dji_rules *rules, const play_options *options);

/* Plays until the game ends or the player leaves: on the full screen if the terminal and the
 * options allow, and otherwise line by line.
 * Pre:  standard input has not been read.
 * Post: returns the exit status for cli_finish, with any other failure reported. The players have
 *       been closed, and the record may hold another game by now. */
int play(dji_record *game, players *seated, presenters shown, const play_options *options);

#endif
