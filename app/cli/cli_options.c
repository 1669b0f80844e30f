/* The kinds of option: how each is declared, and how its value is read or refused. */
#include "cli_options.h"

#include <core/span.h>

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SECONDS = 1000000000, MICROSECONDS = 1000000 };

void cli_heading(cli_parser *parser, const char *heading)
{
    parser->options[parser->option_count].heading = heading;
}

void cli_exclude(cli_parser *parser, const char *these, const char *those)
{
    assert(parser->exclusion_count < CLI_MAX_EXCLUSIONS);
    parser->exclusions[parser->exclusion_count][0] = these;
    parser->exclusions[parser->exclusion_count++][1] = those;
}

cli_option *cli_arguments(cli_parser *parser, const char *spec)
{
    parser->operands.spec = spec;
    return &parser->operands;
}

cli_option *cli_custom(cli_parser *parser, const char *spec, cli_reader *read, void *target,
                       const char *help)
{
    const char *const name = strstr(spec, "--");
    assert(name && parser->option_count < CLI_MAX_OPTIONS);
    const size_t length = strcspn(name, " ");
    cli_option *const option = &parser->options[parser->option_count++];
    *option = (cli_option){.spec = spec,
                           .value = name[length] ? name + length + 1 : NULL,
                           .is_file = strcmp(name + length, " FILE") == 0,
                           .heading = option->heading,
                           .help = help,
                           .read = read,
                           .target = target};
    snprintf(option->name, sizeof option->name, "%.*s", (int)length, name);
    if (name != spec)
        option->letter = spec[1];
    return option;
}

void cli_refuse(const cli_option *option, const char *text, const char *what, ...)
{
    dji_phrase wanted;
    va_list arguments;
    va_start(arguments, what);
    vsnprintf(wanted.text, sizeof wanted.text, what, arguments);
    va_end(arguments);
    cli_usage_error("%s needs %s, not '%s'", option->name, wanted.text, dji_echo(text).text);
}

static void read_flag(const cli_option *option, const char *text)
{
    (void)text;
    *(bool *)option->target = true;
}

cli_option *cli_flag(cli_parser *parser, const char *spec, bool *target, const char *help)
{
    return cli_custom(parser, spec, read_flag, target, help);
}

static void read_text(const cli_option *option, const char *text)
{
    *(const char **)option->target = text;
}

cli_option *cli_text(cli_parser *parser, const char *spec, const char **target, const char *help)
{
    return cli_custom(parser, spec, read_text, target, help);
}

static void read_int(const cli_option *option, const char *text)
{
    int64_t number = 0;
    if (!dji_parse_integer(text, option->min, option->max, &number))
        cli_refuse(option, text, "a whole number from %d to %d", option->min, option->max);
    *(int *)option->target = (int)number;
}

cli_option *cli_int(cli_parser *parser, const char *spec, int *target, int min, int max,
                    const char *help)
{
    assert(min < max);
    cli_option *const option = cli_custom(parser, spec, read_int, target, help);
    option->min = min;
    option->max = max;
    if (*target >= min && *target <= max)
        snprintf(option->usual, sizeof option->usual, "%d", *target);
    return option;
}

static void read_uint64(const cli_option *option, const char *text)
{
    if (!dji_parse_uint64(text, option->target))
        cli_refuse(option, text, "a whole number from 0 to %ju", (uintmax_t)UINT64_MAX);
}

cli_option *cli_uint64(cli_parser *parser, const char *spec, uint64_t *target, const char *help)
{
    cli_option *const option = cli_custom(parser, spec, read_uint64, target, help);
    if (*target > 0)
        snprintf(option->usual, sizeof option->usual, "%ju", (uintmax_t)*target);
    return option;
}

/* strtod alone would take "nan" and "0x10". A tiny time must not become no time. */
static void read_seconds(const cli_option *option, const char *text)
{
    char *end = NULL;
    const double seconds = strtod(text, &end);
    if (*end != '\0' || text[strspn(text, "0123456789.")] != '\0' || seconds <= 0 ||
        seconds > MAX_SECONDS)
        cli_refuse(option, text, "seconds, above 0 and up to %d, such as 2 or 0.25", MAX_SECONDS);
    *(int64_t *)option->target = llround(fmax(seconds * MICROSECONDS, 1));
}

cli_option *cli_seconds(cli_parser *parser, const char *spec, int64_t *microseconds,
                        const char *help)
{
    cli_option *const option = cli_custom(parser, spec, read_seconds, microseconds, help);
    if (*microseconds > 0)
        snprintf(option->usual, sizeof option->usual, "%g", (double)*microseconds / MICROSECONDS);
    return option;
}

int cli_find_word(const cli_option *option, const char *text)
{
    for (int i = 0; option->words[i]; i++)
        if (strcasecmp(text, option->words[i]) == 0)
            return i;
    return -1;
}

dji_phrase cli_list_words(const cli_option *option)
{
    dji_phrase list = {""};
    for (const char *const *word = option->words; *word; word++) {
        if (*list.text)
            dji_phrase_add(&list, word[1] ? ", " : " or ");
        dji_phrase_add(&list, "%s", *word);
    }
    return list;
}

static void read_choice(const cli_option *option, const char *text)
{
    const int index = cli_find_word(option, text);
    if (index < 0)
        cli_refuse(option, text, "%s", cli_list_words(option).text);
    *(unsigned *)option->target = (unsigned)index;
}

cli_option *cli_choice(cli_parser *parser, const char *spec, unsigned *target,
                       const char *const words[], size_t count, const char *help)
{
    assert(count < CLI_MAX_WORDS);
    cli_option *const option = cli_custom(parser, spec, read_choice, target, help);
    memcpy(option->words, words, count * sizeof *words);
    option->lists_words = true;
    if (*target < count)
        snprintf(option->usual, sizeof option->usual, "%s", words[*target]);
    return option;
}
