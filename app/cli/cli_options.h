/* Commands and their options. An option is declared once, with the variable that it sets; parsing,
 * --help, the shell's completion and the manual page all follow from that.
 *
 *     static int run(cli_parser *parser)
 *     {
 *         int size = 10;
 *         cli_int(parser, "-s, --size N", &size, 1, 100, "the largest team");
 *         cli_parse(parser);
 *         return print_table(size);
 *     }
 *
 * A command is also run just to be described, so it does nothing but declare before cli_parse. */
#ifndef DJ_APP_CLI_CLI_OPTIONS_H
#define DJ_APP_CLI_CLI_OPTIONS_H

#include "cli.h"

enum { CLI_MAX_OPTIONS = 48, CLI_MAX_EXCLUSIONS = 8, CLI_MAX_WORDS = 16, CLI_NAME_SIZE = 40 };

typedef struct cli_parser cli_parser;
typedef struct cli_option cli_option;

/* In `about` and `notes` each line is a paragraph, but an indented one stays as it is. */
typedef struct cli_command {
    const char *name;
    const char *summary;
    const char *about;              /* shown before the options */
    const char *notes;              /* shown after them, or NULL */
    const char *examples;           /* indented lines */
    int (*run)(cli_parser *parser); /* returns the exit status */
    /* The rest may be NULL. The subcommands end with NULL. */
    const struct cli_command *const *subcommands;
    const char *(*advise)(const char *stray); /* what an unexpected argument may lack, or NULL */
} cli_command;

/* Sets the option's target from `text`, or ends in a usage error. */
typedef void cli_reader(const cli_option *option, const char *text);

struct cli_option {
    /* These may be set once it is declared. */
    bool is_required;
    bool is_file;          /* the shell offers files; set already if the value is called FILE */
    const char *needs;     /* the option without which it is refused */
    const char *otherwise; /* its default in words, if the target does not start at a valid value */

    const char *spec;         /* "-i, --input FILE" */
    char name[CLI_NAME_SIZE]; /* "--input" */
    char letter;              /* 'i', or 0 */
    const char *value;        /* "FILE", or NULL for a flag */
    const char *heading;      /* of the group that it begins, or NULL */
    const char *help;
    char usual[CLI_NAME_SIZE]; /* the value that the target starts at, or "" */
    cli_reader *read;
    void *target;
    int min, max;
    const char *words[CLI_MAX_WORDS]; /* its values, for the shell; and then NULL */
    bool lists_words;                 /* they are all of its values, so the help lists them */
    bool is_given;
};

struct cli_parser {
    char **arguments; /* after cli_parse: those that are not options, and then NULL */
    int argument_count;

    const cli_command *command;
    cli_option options[CLI_MAX_OPTIONS + 1]; /* the one after the last has no spec */
    int option_count;
    const char *exclusions[CLI_MAX_EXCLUSIONS][2];
    int exclusion_count;
    cli_option operands; /* what the arguments are; with no spec, there may be none */
    int argc;
    char **argv;
    const char *completing; /* the word at the cursor, if the shell is asking */
    bool writes_manual;
    dji_phrase name;
    cli_parser *above;                     /* that of the command of which this is a subcommand */
    const cli_command *const *undescribed; /* its subcommands that the manual still lacks */
};

/* All of a program's main. A closed pipe or a file-size limit makes a write fail, and does not kill
 * it. Besides its commands, it answers "help [SUBCOMMAND]", and two requests from packaging/:
 * "--complete WORD..." and "--manual". */
int cli_main(const cli_command *program, int argc, char *argv[]);

/* Reads the command line into the targets, and returns only if the command is to do its work: not
 * after a usage error, an answer to --help or --version, or running a subcommand. */
void cli_parse(cli_parser *parser);

/* Whether the command line had the option.
 * Pre: it has been declared. */
bool cli_given(const cli_parser *parser, const char *name);

/* Each of these declares an option, by a spec such as "--json" or "-i, --input FILE". The help
 * gains the values that are allowed, and as the default any that the target has already. */
cli_option *cli_flag(cli_parser *parser, const char *spec, bool *target, const char *help);
cli_option *cli_text(cli_parser *parser, const char *spec, const char **target, const char *help);
cli_option *cli_int(cli_parser *parser, const char *spec, int *target, int min, int max,
                    const char *help);
cli_option *cli_uint64(cli_parser *parser, const char *spec, uint64_t *target, const char *help);
cli_option *cli_seconds(cli_parser *parser, const char *spec, int64_t *microseconds,
                        const char *help);
/* The target, which may be an enum, gets the index of the word. Letter case does not matter. */
cli_option *cli_choice(cli_parser *parser, const char *spec, unsigned *target,
                       const char *const words[], size_t count, const char *help);
cli_option *cli_custom(cli_parser *parser, const char *spec, cli_reader *read, void *target,
                       const char *help);

/* Refuses any option of `these` together with any of `those`. Each is a list: "--rows --seed". */
void cli_exclude(cli_parser *parser, const char *these, const char *those);

/* Begins a group of options. */
void cli_heading(cli_parser *parser, const char *heading);

/* Lets the command take arguments, which its usage shows as `spec`. It counts them itself. */
cli_option *cli_arguments(cli_parser *parser, const char *spec);

/* For cli_reader: gives "--NAME needs WHAT, not 'TEXT'" as a usage error. */
_Noreturn void cli_refuse(const cli_option *option, const char *text, const char *what, ...)
    CLI_PRINTF(3, 4);

/* The index of `text` among the option's words, or -1. */
int cli_find_word(const cli_option *option, const char *text);

/* The option's words, as "a, b or c". */
dji_phrase cli_list_words(const cli_option *option);

/* What cli_parse answers with. The manual is a section for each command in turn. */
void cli_print_help(const cli_parser *parser);
void cli_print_manual(const cli_parser *parser);

#endif
