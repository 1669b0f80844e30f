/* Options and numbers, read strictly and refused with the reason. */
#include "cli_options.h"

#include "cli.h"

#include <core/echo.h>
#include <core/words.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LIST_SIZE = 256, MAX_SECONDS = 1000000000, MICROSECONDS = 1000000 };

static void append(char list[LIST_SIZE], const char *separator, const char *prefix,
                   const char *word)
{
    const size_t used = strlen(list);
    snprintf(list + used, LIST_SIZE - used, "%s%s%s", used ? separator : "", prefix, word);
}

/* The leading colon makes getopt_long silent, and has it tell a missing value from the rest. */
static void list_letters(const struct option *options, char letters[LIST_SIZE])
{
    append(letters, "", "", ":");
    for (; options->name; options++)
        if (options->val < CLI_LONG_ONLY)
            append(letters, "", (char[]){(char)options->val, '\0'}, options->has_arg ? ":" : "");
}

static void refuse_long_option(const char *argument, const struct option *options)
{
    const size_t length = strcspn(argument, "=");
    char candidates[LIST_SIZE] = "";
    for (; options->name; options++)
        if (length > 2 && strncmp(options->name, argument + 2, length - 2) == 0)
            append(candidates, " or ", "--", options->name);
    if (*candidates)
        cli_usage_error("'%s' could be %s", dji_echo_bytes(argument, length).text, candidates);
    else
        cli_usage_error("unknown option '%s'", dji_echo_bytes(argument, length).text);
}

static void refuse_option(const char *argument, const struct option *options, bool lacks_value)
{
    const struct option *known = options;
    while (known->name && known->val != optopt)
        known++;
    if (known->name)
        cli_usage_error("--%s %s", known->name, lacks_value ? "needs a value" : "takes no value");
    else if (optopt != 0)
        cli_usage_error("unknown option '-%c'", optopt);
    else
        refuse_long_option(argument, options);
}

int cli_next_option(int argc, char *argv[], const struct option *options)
{
    char letters[LIST_SIZE] = "";
    list_letters(options, letters);
    const int option = getopt_long(argc, argv, letters, options, NULL);
    if (option != '?' && option != ':')
        return option;
    refuse_option(argv[optind - 1], options, option == ':');
    return CLI_OPTION_REFUSED;
}

int cli_answer_standard_option(int option, const char *help)
{
    assert(option == CLI_OPTION_HELP || option == CLI_OPTION_VERSION);
    if (option == CLI_OPTION_VERSION)
        return cli_print_version();
    fputs(help, stdout);
    return CLI_DONE;
}

int cli_read_options(int argc, char *argv[], const struct option *options, const char *help,
                     bool (*take)(void *context, int option), void *context)
{
    int option = 0;
    while ((option = cli_next_option(argc, argv, options)) != CLI_OPTIONS_END) {
        if (option == CLI_OPTION_HELP || option == CLI_OPTION_VERSION)
            return cli_answer_standard_option(option, help);
        if (option == CLI_OPTION_REFUSED || !take(context, option))
            return CLI_USAGE;
    }
    return CLI_CONTINUE;
}

bool cli_int_option(const char *name, const char *text, int min, int max, int *value)
{
    assert(min <= max);
    int64_t number = 0;
    if (dji_parse_integer(text, min, max, &number) != DJI_NUMBER_OK) {
        cli_usage_error("%s needs a whole number from %d to %d, not '%s'", name, min, max,
                        dji_echo(text).text);
        return false;
    }
    *value = (int)number;
    return true;
}

bool cli_uint64_option(const char *name, const char *text, uint64_t *value)
{
    if (!dji_parse_uint64(text, value)) {
        cli_usage_error("%s needs a whole number from 0 to %ju, not '%s'", name,
                        (uintmax_t)UINT64_MAX, dji_echo(text).text);
        return false;
    }
    return true;
}

/* strtod would follow the locale, and take "nan" and "0x10". Any part of a microsecond counts as a
 * whole one, so that a tiny time does not become no time. */
static int64_t parse_microseconds(const char *text)
{
    int64_t time = 0;
    for (; *text >= '0' && *text <= '9' && time <= MAX_SECONDS; text++)
        time = time * 10 + (*text - '0');
    time *= MICROSECONDS;
    if (*text == '.')
        text++;
    for (int64_t unit = MICROSECONDS / 10; unit > 0 && *text >= '0' && *text <= '9'; unit /= 10)
        time += (*text++ - '0') * unit;
    if (text[strspn(text, "0123456789")] != '\0')
        return 0;
    return time + (text[strspn(text, "0")] != '\0');
}

bool cli_seconds_option(const char *name, const char *text, int64_t *microseconds)
{
    const int64_t time = parse_microseconds(text);
    if (time <= 0 || time > (int64_t)MAX_SECONDS * MICROSECONDS) {
        cli_usage_error("%s needs seconds, above 0 and up to %d, such as 2 or 0.25, not '%s'", name,
                        MAX_SECONDS, dji_echo(text).text);
        return false;
    }
    *microseconds = time;
    return true;
}

bool cli_choice_option(const char *name, const char *text, const char *const words[], size_t count,
                       int *index)
{
    char list[LIST_SIZE] = "";
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *index = (int)i;
            return true;
        }
        append(list, i + 1 < count ? ", " : " or ", "", words[i]);
    }
    cli_usage_error("%s needs %s, not '%s'", name, list, dji_echo(text).text);
    return false;
}
