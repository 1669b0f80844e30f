/* What a game's main function calls: the options that both games take, and the game itself.
 *
 *     dji_record *game = play_wants_saved_game(&options) ? play_open_saved_game(&rules, &options)
 *                                                        : dji_record_new(&rules, state, &why);
 *     const int status = game ? play(game, &seated, shown, &options) : CLI_FAILED;
 *     dji_record_free(game);
 */
#ifndef DJ_APP_PLAY_PLAY_H
#define DJ_APP_PLAY_PLAY_H

#include "cli_options.h"
#include "screen/run.h"

/* All zeros is the default. */
typedef struct play_options {
    bool plain;
    screen_options screen;
    bool resume;
    const char *load;
} play_options;

/* Declares --plain, --ascii and --no-animation. */
void add_display_options(cli_parser *parser, play_options *options);

/* Declares --load and --resume. They exclude each other, and the options that `setup` lists. */
void add_saved_game_options(cli_parser *parser, play_options *options, const char *setup);

/* Whether --load or --resume was given. */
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
