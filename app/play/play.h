/* What a program calls to run a session at the terminal, and the options that go with that. */
#ifndef DJ_APP_PLAY_PLAY_H
#define DJ_APP_PLAY_PLAY_H

#include "cli_options.h"
#include "screen/view.h"

/* All zeros is the default. */
typedef struct play_options {
    bool plain, ascii, no_animation;
    bool resume;
    const char *load;
    const char *lesson_file;
} play_options;

/* Declares --plain, --ascii and --no-animation. */
void add_display_options(cli_parser *parser, play_options *options);

/* Declares --load and --resume. They exclude each other, and the options that `setup` lists. */
void add_saved_game_options(cli_parser *parser, play_options *options, const char *setup);

/* Opens the game that --load or --resume names, or ends the process. Pre: one of them was given. */
dji_record *play_open_saved_game(const dji_rules *rules, const play_options *options);

/* What is to be played, and how it is shown. */
typedef struct playing {
    dji_record *game;         /* which `play` takes over; or NULL for the link */
    const char *link;         /* as dji_session_open takes it */
    const char *first_action; /* may be NULL */
    const line_view *lines;
    const screen_view *screen;
    dji_solvers solvers;        /* which `play` frees */
    void (*stop_players)(void); /* ends the solvers' outside players; may be NULL */
} playing;

/* Plays until the game ends or the player leaves: on the full screen if the terminal and the
 * options allow, and otherwise line by line.
 * Pre:  standard input has not been read.
 * Post: returns the exit status for cli_finish, with any other failure reported. */
int play(playing *what, const play_options *options);

#endif
