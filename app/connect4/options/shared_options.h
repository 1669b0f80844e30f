/* The options that the game and the subcommands have in common. */
#ifndef DJ_APP_CONNECT4_OPTIONS_SHARED_OPTIONS_H
#define DJ_APP_CONNECT4_OPTIONS_SHARED_OPTIONS_H

#include "cli_options.h"
#include "position_input.h"

#include <dropjump/connect4/board.h>

#include <stdbool.h>
#include <stdint.h>

enum { MAX_MEMORY_MIB = 1 << 24 };

typedef struct shared_options {
    int columns;
    int rows;
    dji_format format;
    dji_layout layout;
    const char *marks;
    const char *field;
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

/* How the options say to read a position. */
dji_read_options read_options_of(const shared_options *options);

/* Makes the board that the options describe, once all have been read, and sets it to `position`
 * unless that is NULL.
 * Post: on CLI_CONTINUE the caller owns *board. Otherwise it is NULL and the reason has been
 *       printed: CLI_USAGE is for a bad size, and CLI_FAILED for a bad position. */
int open_board(const shared_options *options, const char *position, dj_board **board);

/* The same, for a command that needs no board yet. */
int check_size(const shared_options *options);

static inline bool is_standard_size(const shared_options *options)
{
    return options->columns == DJ_STANDARD_COLUMNS && options->rows == DJ_STANDARD_ROWS;
}

#endif
