/* Options and numbers, read strictly and refused with the reason. */
#ifndef DJ_APP_CLI_CLI_OPTIONS_H
#define DJ_APP_CLI_CLI_OPTIONS_H

#include <getopt.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What cli_next_option answers besides the `val` of an option. */
enum { CLI_OPTIONS_END = -1, CLI_OPTION_REFUSED = '?' };

/* Rows for a table of options: -h, --help and -V, --version. */
enum { CLI_OPTION_HELP = 'h', CLI_OPTION_VERSION = 'V' };
// clang-format off
#define CLI_STANDARD_OPTIONS                      \
    {"help", no_argument, NULL, CLI_OPTION_HELP}, \
    {"version", no_argument, NULL, CLI_OPTION_VERSION}
// clang-format on

/* The first `val` for options that have no one-letter form. */
enum { CLI_LONG_ONLY = 256 };

/* getopt_long, with our own messages. An option whose `val` is a letter has that short form too.
 * Pre:  `options` ends with a row of zeros. Rows that share a `val` are synonyms.
 * Post: optarg and optind are as getopt_long leaves them. On CLI_OPTION_REFUSED the usage error
 *       has been printed. */
int cli_next_option(int argc, char *argv[], const struct option *options);

/* Prints `help` for CLI_OPTION_HELP, and the version for CLI_OPTION_VERSION.
 * Pre:  `option` is one of the two.
 * Post: returns CLI_DONE. */
int cli_answer_standard_option(int option, const char *help);

/* Reads all the options: answers --help and --version, and gives each of the others to `take`.
 * Pre:  as for cli_next_option. `take` finds any value in optarg, and returns false once it has
 *       printed a usage error.
 * Post: CLI_CONTINUE, with the arguments from optind on; or else the exit status. */
int cli_read_options(int argc, char *argv[], const struct option *options, const char *help,
                     bool (*take)(void *context, int option), void *context);

/* Reads the value of the option `name`, such as "--rows", as a whole number from `min` to `max`.
 * Pre:  min <= max.
 * Post: on false *value is unchanged and the usage error has been printed. */
bool cli_int_option(const char *name, const char *text, int min, int max, int *value);

/* The same for any number from 0 to 2^64 - 1, such as a seed. */
bool cli_uint64_option(const char *name, const char *text, uint64_t *value);

/* The same for a time in seconds, such as "2" or "0.25". On true *microseconds is at least 1. */
bool cli_seconds_option(const char *name, const char *text, int64_t *microseconds);

/* The same for one of `count` words, in either letter case. The usage error lists them. */
bool cli_choice_option(const char *name, const char *text, const char *const words[], size_t count,
                       int *index);

#endif
