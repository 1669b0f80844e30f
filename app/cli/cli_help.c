/* Describes a command: as its --help, and as its section of the manual page. */
#include "cli_options.h"

#include <dropjump/status.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 79, HELP_COLUMN = 28, WIDEST_RANGE_SHOWN = 2000 };

/* What follows the command's name on its command line. */
static dji_phrase usage_of(const cli_parser *parser)
{
    dji_phrase usage = {""};
    for (const cli_option *option = parser->options; option->spec; option++)
        if (option->is_required)
            dji_phrase_add(&usage, "%s %s ", option->name, option->value);
    dji_phrase_add(&usage, "[OPTION]...");
    if (parser->operands.spec)
        dji_phrase_add(&usage, " %s", parser->operands.spec);
    return usage;
}

/* An option's help, with the values that it takes and its default. */
static dji_phrase description_of(const cli_option *option)
{
    dji_phrase details = option->lists_words ? cli_list_words(option) : (dji_phrase){""};
    if (option->min < option->max && option->max <= WIDEST_RANGE_SHOWN)
        dji_phrase_add(&details, "%d to %d", option->min, option->max);
    if (*option->usual || option->otherwise)
        dji_phrase_add(&details, "%sdefault%s %s", *details.text ? "; " : "",
                       *option->usual ? "" : ":",
                       *option->usual ? option->usual : option->otherwise);
    return dji_phrase_of(*details.text ? "%s (%s)" : "%s%s", option->help, details.text);
}

static const char *next_line(const char *text)
{
    const char *const end = strchr(text, '\n');
    return end && end[1] ? end + 1 : NULL;
}

static void print_paragraphs(const char *text)
{
    for (const char *line = text; line; line = next_line(line))
        if (*line == ' ') {
            printf("%.*s\n", (int)strcspn(line, "\n"), line);
        } else {
            putchar('\n');
            cli_print_wrapped(line, strcspn(line, "\n"), 0, WIDTH);
        }
}

void cli_print_help(const cli_parser *parser)
{
    const cli_command *const command = parser->command;
    printf("Usage: %s %s\n", cli_command_name.text, usage_of(parser).text);
    if (command->subcommands)
        printf("       %s SUBCOMMAND [OPTION]...\n", cli_command_name.text);
    print_paragraphs(command->about);
    puts("\nOptions:");
    for (const cli_option *option = parser->options; option->spec; option++) {
        if (option->heading)
            printf("\n%s:\n", option->heading);
        const int indent = option->letter ? 2 : 6;
        printf("%*s%-*s ", indent, "", HELP_COLUMN - 1 - indent, option->spec);
        const dji_phrase description = description_of(option);
        cli_print_wrapped(description.text, strlen(description.text), HELP_COLUMN, WIDTH);
    }
    print_paragraphs(command->notes);
    if (command->subcommands)
        puts("\nSubcommands, each with its own --help:");
    for (const cli_command *const *row = command->subcommands; row && *row; row++)
        printf("  %-9s %s\n", (*row)->name, (*row)->summary);
    puts("\nExamples:");
    print_paragraphs(command->examples);
}

/* Prints a request, and then the first line of `text` so that roff shows it as it is. */
static void print_roff(const char *request, const char *text)
{
    printf("%s%s", request, *text == '.' ? "\\&" : "");
    for (; *text && *text != '\n'; text++)
        if (*text == '\\' || *text == '\'')
            fputs(*text == '\\' ? "\\e" : "\\(aq", stdout);
        else
            printf(*text == '-' ? "\\%c" : "%c", *text);
    putchar('\n');
}

static void print_roff_paragraphs(const char *text)
{
    bool is_verbatim = false;
    for (const char *line = text; line; line = next_line(line)) {
        if (is_verbatim != (*line == ' '))
            puts(is_verbatim ? ".EE" : ".EX");
        is_verbatim = *line == ' ';
        print_roff(is_verbatim ? "" : ".PP\n", line);
    }
    if (is_verbatim)
        puts(".EE");
}

/* An option is only named if an earlier command had just the same. */
static void print_roff_options(const cli_parser *parser)
{
    static char described[1 << 15];
    dji_phrase repeated = {""};
    for (const cli_option *option = parser->options; option->spec; option++) {
        const dji_phrase description = dji_sentence_of(description_of(option).text);
        const dji_phrase entry = dji_phrase_of("%s %s\n", option->spec, description.text);
        if (!strstr(described, entry.text)) {
            strncat(described, entry.text, sizeof described - strlen(described) - 1);
            print_roff(".TP\n.B ", option->spec);
            print_roff("", description.text);
        } else if (option->read) {
            dji_phrase_add(&repeated, "%s%s", *repeated.text ? ", " : "", option->name);
        }
    }
    if (*repeated.text)
        print_roff(".PP\nIt also takes these, as above:\n.B ", repeated.text);
}

void cli_print_manual(const cli_parser *parser)
{
    const cli_command *const command = parser->command;
    const bool is_program = strcmp(cli_command_name.text, command->name) == 0;
    if (is_program) {
        fputs(".TH ", stdout);
        for (const char *letter = command->name; *letter; letter++)
            putchar(toupper((unsigned char)*letter));
        printf(" 6 \"\" \"Dropjump %s\" Games\n.nh\n.ad l\n.SH NAME\n%s \\- %s\n.SH SYNOPSIS\n",
               dj_version(), command->name, command->summary);
    } else {
        print_roff(".SS ", cli_command_name.text);
    }
    print_roff(".B ", cli_command_name.text);
    print_roff("", usage_of(parser).text);
    if (command->subcommands)
        printf(".br\n.B %s\nSUBCOMMAND [OPTION]...\n", cli_command_name.text);
    if (is_program)
        puts(".SH DESCRIPTION");
    print_roff_paragraphs(command->about);
    if (is_program)
        puts(".SH OPTIONS");
    print_roff_options(parser);
    print_roff_paragraphs(command->notes);
    puts(is_program ? ".SH EXAMPLES" : ".PP");
    print_roff_paragraphs(command->examples);
    if (is_program && command->subcommands)
        puts(".SH SUBCOMMANDS");
}
