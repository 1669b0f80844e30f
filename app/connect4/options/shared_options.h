/* The options that the game and the subcommands have in common. */
#ifndef DJ_APP_CONNECT4_OPTIONS_SHARED_OPTIONS_H
#define DJ_APP_CONNECT4_OPTIONS_SHARED_OPTIONS_H

#include "bot.h"
#include "cli_options.h"
#include "position_input.h"

#include <core/board.h>
#include <dropjump/connect4/solver.h>

enum { MAX_MEMORY_MIB = 1 << 24 };

typedef struct shared_options {
    int columns;
    int rows;
    dji_read_options reading;
    int threads;           /* 0 for one on each core */
    int memory;            /* in MiB */
    int64_t time_limit;    /* in microseconds, or 0 for none */
    const char *book_path; /* NULL for the built-in book */
    bool no_book;
} shared_options;

/* The standard board, any format, every core, the built-in book and no time limit. */
shared_options default_shared_options(void);

/* A seed for when none is given. */
uint64_t fresh_seed(void);

/* Each declares a group of options, to which a command may then add its own. */
void add_size_options(cli_parser *parser, shared_options *options);
void add_reading_options(cli_parser *parser, shared_options *options);
void add_solver_options(cli_parser *parser, shared_options *options);

/* Each declares one option. --format is among the reading options too. */
void add_format_option(cli_parser *parser, shared_options *options);
void add_time_limit_option(cli_parser *parser, shared_options *options);
void add_seed_option(cli_parser *parser, uint64_t *seed, const char *help);

/* Once all options have been read. A size that is not allowed is a usage error. */
dj_board empty_board_of(const shared_options *options);

/* Sets a board to what a text holds, or with NULL empties it. On false the reason is printed. */
bool read_board(const shared_options *options, const char *text, dj_board *board,
                dji_read_report *report);

/* Declares --input and --strict. */
void add_input_options(cli_parser *parser, position_input *input);

/* Opens the input and its board, once the options have been read; or ends the process.
 * Pre: `arguments` ends with NULL. */
void open_input(position_input *input, const shared_options *options, char **arguments);

/* --- Solvers as the options describe them (solvers.c) --- */

/* The number of threads that may search: those asked for, as far as cores and memory allow. */
int search_threads(const shared_options *options);

/* Makes a solver with the options' size, time limit and book, and one in `shares` of their memory.
 * It searches on so many threads, or with 0 on all that may. Pre: the size is allowed.
 * Post: on NULL the reason has been printed. A book that cannot be read ends the process. */
dj_solver *open_solver(const shared_options *options, int threads, int shares);

/* Whether a file that starts with these bytes is meant to be a book, sound or not.
 * Pre: they are the whole file, or at least its first few hundred bytes. */
bool begins_a_book(const void *bytes, size_t size);

/* --- Players, and how outside programs are run (bot_options.c) --- */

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
