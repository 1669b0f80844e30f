/* The options that the game and the subcommands have in common. A command puts the rows that it
 * wants in its table, and hands every option that is not its own to read_shared_option:
 *
 *     static const struct option long_options[] = {SIZE_OPTIONS, CLI_STANDARD_OPTIONS, {0}};
 *     shared_options shared = default_shared_options();
 *     ...
 *     default:
 *         if (!read_shared_option(&shared, option, optarg))
 *             return CLI_USAGE;
 */
#ifndef DJ_APP_CONNECT4_OPTIONS_SHARED_OPTIONS_H
#define DJ_APP_CONNECT4_OPTIONS_SHARED_OPTIONS_H

#include "cli_options.h"
#include "position_source.h"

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

enum {
    OPTION_COLUMNS = CLI_LONG_ONLY + 1000, /* clear of any command's own */
    OPTION_ROWS,
    OPTION_FORMAT,
    OPTION_LAYOUT,
    OPTION_MARKS,
    OPTION_FIELD,
    OPTION_THREADS,
    OPTION_MEMORY,
    OPTION_TIME_LIMIT,
    OPTION_BOOK,
    OPTION_NO_BOOK
};

/* Rows for a table of options, each with its lines for --help. */
// clang-format off
#define SIZE_OPTIONS                                      \
    {"columns", required_argument, NULL, OPTION_COLUMNS}, \
    {"rows", required_argument, NULL, OPTION_ROWS}
#define SIZE_HELP                                                         \
    "      --columns N           the board's width, 4 to 16 (default 7)\n" \
    "      --rows N              the board's height, 4 to 16 (default 6)\n"

#define FORMAT_OPTION {"format", required_argument, NULL, OPTION_FORMAT}
#define FORMAT_HELP                                                                  \
    "      --format FORMAT       read moves, moves0, cells, grid, kaggle, uci or fen\n" \
    "                            (default: find out which; moves0 is never guessed)\n"

/* The row "f" keeps an abbreviation that --field would take away. */
#define READING_OPTIONS                                 \
    {"field", required_argument, NULL, OPTION_FIELD},   \
    {"layout", required_argument, NULL, OPTION_LAYOUT}, \
    {"marks", required_argument, NULL, OPTION_MARKS},   \
    {"f", required_argument, NULL, OPTION_FORMAT}
#define READING_HELP                                                                      \
    "      --field FIELD         the name or number of the column of a table, or the\n"   \
    "                            member of an object, that has the position\n"            \
    "      --layout LAYOUT       a board's cells run in rows from the top or bottom,\n"   \
    "                            or in columns from the bottom left\n"                    \
    "      --marks MARKS         a board's symbols, as EMPTY,FIRST,SECOND: 0,1,-1\n"

/* For a command that had --memory before --marks, to keep its abbreviation. */
#define MEMORY_ABBREVIATION {"m", required_argument, NULL, OPTION_MEMORY}

#define SOLVER_OPTIONS                                    \
    {"threads", required_argument, NULL, OPTION_THREADS}, \
    {"memory", required_argument, NULL, OPTION_MEMORY},   \
    {"book", required_argument, NULL, OPTION_BOOK},       \
    {"no-book", no_argument, NULL, OPTION_NO_BOOK},       \
    /* Abbreviations, which --no-animation would take. */ \
    {"n", no_argument, NULL, OPTION_NO_BOOK},             \
    {"no", no_argument, NULL, OPTION_NO_BOOK},            \
    {"no-", no_argument, NULL, OPTION_NO_BOOK}
#define SOLVER_HELP                                                                    \
    "      --threads N           search on N threads (default: one on each core)\n"    \
    TABLE_HELP
#define TABLE_HELP                                                                     \
    "      --memory MIB          the size of the solver's table (default 128)\n"       \
    "      --book FILE           use this opening book instead of the built-in one\n"  \
    "      --no-book             use no opening book\n"

#define TIME_LIMIT_OPTION {"time-limit", required_argument, NULL, OPTION_TIME_LIMIT}
#define TIME_LIMIT_HELP "      --time-limit SECONDS  give up on a position after this long\n"

#define STANDARD_HELP                                \
    "  -h, --help                show this help\n"   \
    "  -V, --version             show the version\n"
// clang-format on

/* The standard board, any format, every core, the built-in book and no time limit. */
shared_options default_shared_options(void);

/* A seed for when none is given. */
uint64_t fresh_seed(void);

/* Takes one answer of cli_next_option.
 * Pre:  `option` is one of the above, or CLI_OPTION_REFUSED. `value` outlives `options`.
 * Post: on false the usage error has been printed. */
bool read_shared_option(shared_options *options, int option, const char *value);

/* Reads the value of the option `name` as the name of a format.
 * Post: on false *format is unchanged and the usage error has been printed. */
bool read_format_option(const char *name, const char *text, dji_format *format);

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
