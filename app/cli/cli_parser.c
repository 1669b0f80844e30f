/* Reads a command line by the options that its command has declared, or completes one. */
#include "cli_options.h"

#include <dropjump/status.h>

#include <assert.h>
#include <fcntl.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HELP, VERSION };   /* the first two options of every command */
enum { LONG_ONLY = 256 }; /* getopt's code for an option with no letter is this and its index */

/* Gives getopt_long's next code, and sets *found to the option that it is about, or NULL. It starts
 * afresh when optind is 0. In `mode`, ':' makes it silent, and has it tell a missing value from the
 * rest; '+' stops it at the first argument that is not an option. */
static int next_option(cli_parser *parser, const char *mode, cli_option **found)
{
    char letters[2 * CLI_MAX_OPTIONS + 3] = "";
    struct option rows[CLI_MAX_OPTIONS + 1] = {0};
    char *end = stpcpy(letters, mode);
    for (int i = 0; i < parser->option_count; i++) {
        const cli_option *const option = &parser->options[i];
        rows[i] = (struct option){option->name + 2, option->value != NULL, NULL,
                                  option->letter ? option->letter : LONG_ONLY + i};
        if (option->letter)
            end += sprintf(end, "%c%s", option->letter, option->value ? ":" : "");
    }
    const int code = getopt_long(parser->argc, parser->argv, letters, rows, NULL);
    *found = NULL;
    for (int i = 0; i < parser->option_count; i++)
        if (rows[i].val == (code == '?' || code == ':' ? optopt : code))
            *found = &parser->options[i];
    return code;
}

/* The option that the start of `text` names, by its long name or its letter; or NULL. */
static const cli_option *option_named(const cli_parser *parser, const char *text)
{
    const size_t length = strcspn(text, " ");
    for (int i = 0; i < parser->option_count; i++) {
        const cli_option *const option = &parser->options[i];
        if ((length == strlen(option->name) && strncmp(text, option->name, length) == 0) ||
            (length == 2 && text[0] == '-' && text[1] == option->letter))
            return option;
    }
    return NULL;
}

bool cli_given(const cli_parser *parser, const char *name)
{
    const cli_option *const option = option_named(parser, name);
    assert(option);
    return option && option->is_given;
}

_Noreturn static void refuse_unknown(const cli_parser *parser, const char *argument)
{
    if (optopt != 0)
        cli_usage_error("unknown option '-%c'", optopt);
    const size_t length = strcspn(argument, "=");
    const dji_echo_text shown = dji_echo_bytes(argument, length);
    dji_phrase meant = {""};
    for (int i = 0; i < parser->option_count; i++)
        if (length > 2 && strncmp(parser->options[i].name, argument, length) == 0)
            dji_phrase_add(&meant, "%s%s", *meant.text ? " or " : "", parser->options[i].name);
    if (*meant.text)
        cli_usage_error("'%s' could be %s", shown.text, meant.text);
    cli_usage_error("unknown option '%s'", shown.text);
}

static void read_options(cli_parser *parser)
{
    cli_option *option = NULL;
    optind = 0;
    for (int code = 0; (code = next_option(parser, ":", &option)) != -1;) {
        if (!option)
            refuse_unknown(parser, parser->argv[optind - 1]);
        if (code == '?' || code == ':')
            cli_usage_error("%s %s", option->name,
                            option->value ? "needs a value" : "takes no value");
        if (option == &parser->options[HELP])
            cli_print_help(parser);
        if (option == &parser->options[VERSION])
            printf("%.*s (Dropjump) %s\n", (int)strcspn(cli_command_name.text, " "),
                   cli_command_name.text, dj_version());
        if (!option->read)
            exit(cli_finish(CLI_DONE));
        option->read(option, optarg);
        option->is_given = true;
    }
    parser->arguments = parser->argv + optind;
    parser->argument_count = parser->argc - optind;
}

/* The first option of a list that was given, or NULL. */
static const cli_option *first_given(const cli_parser *parser, const char *list)
{
    for (const char *name = list; name; name = strstr(name + 2, "--"))
        if (cli_given(parser, name))
            return option_named(parser, name);
    return NULL;
}

static void check_rules(const cli_parser *parser)
{
    const cli_command *const command = parser->command;
    const char *const stray = parser->operands.spec ? NULL : parser->arguments[0];
    const char *const advice = stray && command->advise ? command->advise(stray) : NULL;
    if (stray)
        cli_usage_error("%s '%s'%s%s",
                        command->subcommands ? "unknown subcommand" : "unexpected argument",
                        dji_echo(stray).text, advice ? "; " : "", advice ? advice : "");
    for (const cli_option *option = parser->options; option->spec; option++) {
        if (option->is_required && !option->is_given)
            cli_usage_error("%s is needed%s%s", option->name, *option->words ? ": " : "",
                            cli_list_words(option).text);
        if (option->is_given && option->needs && !cli_given(parser, option->needs))
            cli_usage_error("%s is for %s", option->name, option->needs);
    }
    for (int i = 0; i < parser->exclusion_count; i++) {
        const cli_option *const one = first_given(parser, parser->exclusions[i][0]);
        const cli_option *const other = first_given(parser, parser->exclusions[i][1]);
        if (one && other)
            cli_usage_error("%s cannot be combined with %s", one->name, other->name);
    }
}

/* Prints what may come next, a word on each line; or FILE, for the shell to offer files. */
static void complete(const cli_parser *parser)
{
    const cli_option *next = option_named(parser, parser->argv[parser->argc - 1]);
    if (!next || !next->value) {
        if (*parser->completing == '-') {
            for (int i = 0; i < parser->option_count; i++)
                puts(parser->options[i].name);
            return;
        }
        for (const cli_command *const *row = parser->command->subcommands; row && *row; row++)
            puts((*row)->name);
        next = &parser->operands;
    }
    if (next->is_file)
        puts("FILE");
    for (const char *const *word = next->words; *word; word++)
        puts(*word);
}

/* Runs a command, on the arguments of the parser above it, and ends the process. */
_Noreturn static void run(const cli_command *command, cli_parser *above)
{
    cli_command_name =
        dji_phrase_of("%s%s%s", above->name.text, above->command ? " " : "", command->name);
    cli_parser parser = {.command = command,
                         .argc = above->argc,
                         .argv = above->argv,
                         .completing = above->completing,
                         .writes_manual = above->writes_manual,
                         .name = cli_command_name,
                         .above = above,
                         .undescribed = command->subcommands};
    cli_custom(&parser, "-h, --help", NULL, NULL, "show the options, with examples");
    cli_custom(&parser, "-V, --version", NULL, NULL, "show the version");
    exit(cli_finish(command->run(&parser)));
}

/* Finds the subcommand that the first argument names, and removes that name. Options that both
 * commands have may come before it, as in "connect4 --rows 5 solve". */
static const cli_command *take_subcommand(cli_parser *parser)
{
    cli_option *option = NULL;
    optind = 0;
    for (int code = 0; (code = next_option(parser, "+:", &option)) != -1;)
        if (!option || code == '?' || code == ':')
            return NULL;
    char **const name = parser->argv + optind;
    for (const cli_command *const *row = parser->command->subcommands; *name && *row; row++)
        if (strcmp((*row)->name, *name) == 0) {
            memmove(name, name + 1, (size_t)(parser->argc-- - optind) * sizeof *name);
            return *row;
        }
    return NULL;
}

void cli_parse(cli_parser *parser)
{
    if (parser->writes_manual) { /* each command describes itself, and then runs the next */
        cli_print_manual(parser);
        for (cli_parser *each = parser; each; each = each->above)
            if (each->undescribed && *each->undescribed)
                run(*each->undescribed++, each);
        exit(cli_finish(CLI_DONE));
    }
    const cli_command *const subcommand =
        parser->command->subcommands ? take_subcommand(parser) : NULL;
    if (subcommand)
        run(subcommand, parser);
    if (parser->completing) {
        complete(parser);
        exit(cli_finish(CLI_DONE));
    }
    read_options(parser);
    check_rules(parser);
}

/* A closed standard stream would lend its number to the next file opened, and output would land in
 * that file. /dev/null, opened the wrong way round, keeps the number and still fails on use. */
static void hold_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 &&
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            return;
}

int cli_main(const cli_command *program, int argc, char *argv[])
{
    static char help_option[] = "--help";
    hold_standard_streams();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    cli_parser top = {.argc = argc, .argv = argv};
    const char *const first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "help") == 0) { /* "help solve" is "solve --help" */
        memmove(argv + 1, argv + 2, (size_t)(argc - 2) * sizeof *argv);
        argv[argc - 1] = help_option;
    } else if (strcmp(first, "--manual") == 0 && argc == 2) {
        top.writes_manual = true;
    } else if (strcmp(first, "--complete") == 0 && argc > 2) {
        top = (cli_parser){.argc = argc - 2, .argv = argv + 1, .completing = argv[argc - 1]};
        argv[argc - 1] = NULL;
    }
    run(program, &top);
}
