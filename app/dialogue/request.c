/* Understands one typed line. */
#include "request.h"

#include <core/echo.h>
#include <core/words.h>

#include <assert.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum { EXIT_NUMBER = -1 };

static const struct {
    const char *word;
    request_kind kind;
} commands[] = {
    {"quit", REQUEST_QUIT}, {"q", REQUEST_QUIT},    {"exit", REQUEST_QUIT},
    {"help", REQUEST_HELP}, {"?", REQUEST_HELP},    {"undo", REQUEST_UNDO},
    {"redo", REQUEST_REDO}, {"hint", REQUEST_HINT}, {"restart", REQUEST_RESTART},
    {"save", REQUEST_SAVE}, {"yes", REQUEST_YES},   {"y", REQUEST_YES},
    {"no", REQUEST_NO},     {"n", REQUEST_NO},      {"review", REQUEST_YES},
};

void request_print_help(const own_command own[], bool in_game, FILE *out)
{
    fputs("Commands:\n", out);
    if (in_game)
        fputs("  hint        suggest a move\n"
              "  undo        take back your last move\n"
              "  redo        make it again\n"
              "  restart     go back to the start\n",
              out);
    for (; own && own->word; own++)
        if (own->help)
            fprintf(out, "  %-11s %s\n", own->word, own->help);
    fputs("  save FILE   write the game to a file, to open with --load FILE\n"
          "  help        show this text\n"
          "  quit or -1  leave\n",
          out);
}

static bool begins_with(const char *line, const char *word)
{
    return strcspn(line, DJI_BLANKS) == strlen(word) && strncasecmp(line, word, strlen(word)) == 0;
}

static const own_command *find_own_command(const char *line, const own_command own[])
{
    for (; own && own->word; own++)
        if (begins_with(line, own->word))
            return own;
    return NULL;
}

/* The command that a line begins with, or REQUEST_NUMBERS for want of one. */
static request_kind find_command(const char *line, bool is_question)
{
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const bool is_answer = commands[i].kind == REQUEST_YES || commands[i].kind == REQUEST_NO;
        if (begins_with(line, commands[i].word) && (is_question || !is_answer))
            return commands[i].kind;
    }
    return REQUEST_NUMBERS;
}

/* People quote a name with spaces in it, as they would in a shell. */
static const char *unquote(char *name)
{
    const size_t length = strlen(name);
    if (length < 2 || !strchr("\"'", name[0]) || name[length - 1] != name[0])
        return name;
    name[length - 1] = '\0';
    return name + 1;
}

static bool parse_command(char *line, request *parsed, dji_refusal *why)
{
    char *const rest = dji_split_first_word(line);
    parsed->file = rest;
    if (parsed->kind != REQUEST_SAVE)
        return rest[0] == '\0' || (parsed->own && parsed->own->takes_text) ||
               dji_refuse(why, "\"%s\" takes nothing after it", line);
    parsed->file = unquote(rest);
    return parsed->file[0] != '\0' ||
           dji_refuse(why, "save needs a file name, as in \"save my.game\"");
}

static bool refuse_as_unknown(const char *shown, int wanted, dji_refusal *why)
{
    return dji_refuse(why, "\"%s\" is not %s or a command (type help to see them)", shown,
                      wanted == 0 ? "yes, no" : "a whole number");
}

static bool parse_numbers(char *line, int wanted, request *parsed, dji_refusal *why)
{
    const dji_echo_text shown = dji_echo(line);
    bool leaves = false;
    char *rest = NULL;
    for (char *word = strtok_r(line, DJI_BLANKS ",", &rest); word;
         word = strtok_r(NULL, DJI_BLANKS ",", &rest)) {
        int64_t number = 0;
        const dji_number_status status = dji_parse_integer(word, INT_MIN, INT_MAX, &number);
        if (status == DJI_NUMBER_MALFORMED)
            return refuse_as_unknown(dji_echo(word).text, wanted, why);
        if (status == DJI_NUMBER_OUT_OF_RANGE)
            return dji_refuse(why, "%s is far outside the board", dji_echo(word).text);
        leaves |= number == EXIT_NUMBER;
        if (parsed->count < wanted)
            parsed->numbers[parsed->count] = (int)number;
        parsed->count++;
    }
    if (leaves && (parsed->count == 1 || parsed->count <= wanted))
        parsed->kind = REQUEST_QUIT;
    else if (parsed->count == 0 || wanted == 0)
        return refuse_as_unknown(shown.text, wanted, why);
    else if (parsed->count > wanted)
        return dji_refuse(why, "\"%s\" is %d numbers, and only %s wanted here", shown.text,
                          parsed->count, wanted == 1 ? "one is" : "two are");
    return true;
}

bool request_parse(char *line, int wanted, const own_command own[], request *parsed,
                   dji_refusal *why)
{
    assert(wanted >= 0 && wanted <= DJI_MOVE_NUMBERS);
    line = dji_trim(line);
    *parsed = (request){.kind = REQUEST_NOTHING};
    if (line[0] == '\0')
        return true;
    parsed->own = find_own_command(line, own);
    parsed->kind = parsed->own ? REQUEST_OWN : find_command(line, wanted == 0);
    return parsed->kind == REQUEST_NUMBERS ? parse_numbers(line, wanted, parsed, why)
                                           : parse_command(line, parsed, why);
}
