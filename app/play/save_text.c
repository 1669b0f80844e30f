/* The text of a saved game. The reader replays it into a game of its own, so a save that is wrong
 * at any line changes nothing. */
#include "play/save.h"

#include "cli_options.h"
#include "echo.h"
#include "words.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SAVE_VERSION = 1, LINE_WIDTH = 72 };

static void write_moves(const game_record *game, const char *name, size_t first, size_t end,
                        FILE *out)
{
    for (size_t i = first; i < end && !ferror(out);) {
        int width = fprintf(out, "%s", name);
        for (; i < end && width < LINE_WIDTH; i++)
            for (int n = 0; n < game->kind->numbers_per_move; n++)
                width += fprintf(out, "%c%d", n == 0 ? ' ' : ',', game->moves[i].number[n]);
        fputc('\n', out);
    }
}

void save_write(const game_record *game, FILE *out)
{
    const game_kind *const kind = game->kind;
    fprintf(out, "dropjump save %d\ngame %s\n", SAVE_VERSION, kind->name);
    for (int i = 0; i < MAX_SETTINGS && kind->settings[i]; i++) {
        fprintf(out, "%s ", kind->settings[i]);
        kind->write_setting(game->state, i, out);
        fputc('\n', out);
    }
    write_moves(game, "moves", 0, game->played, out);
    write_moves(game, "undone", game->played, game->count, out);
    fputs("end\n", out);
}

/* The line that is being read, as its first word and the rest. */
typedef struct entry {
    line_reader *reader;
    line_status status;
    uint64_t line;
    bool unfinished; /* the text stops in the middle of this line */
    char *name;
    char *value;
} entry;

static const char cut_short[] = "the save is cut short: its last line should be \"end\"";

static void explain_unread_line(line_status status, refusal *why)
{
    if (status == LINE_END)
        refuse(why, "%s", cut_short);
    else if (status == LINE_FAILED)
        refuse(why, "it cannot be read: %s", strerror(errno));
    else if (status == LINE_TOO_LONG)
        refuse(why, "the line is longer than %d bytes", SAVE_LINE_LIMIT);
    else
        refuse(why, "the line holds a NUL byte");
}

/* Passes over empty lines and comments. */
static bool next_entry(entry *at, refusal *why)
{
    text_line line;
    do {
        at->status = line_reader_next(at->reader, &line);
        if (at->status != LINE_END && at->status != LINE_FAILED)
            at->line = line.number;
        if (at->status != LINE_OK) {
            explain_unread_line(at->status, why);
            return false;
        }
        at->name = trim(line.text);
    } while (at->name[0] == '\0' || at->name[0] == '#');
    at->unfinished = !line.ended;
    at->value = split_first_word(at->name);
    return true;
}

static bool is_named(const entry *at, const char *name)
{
    return strcasecmp(at->name, name) == 0;
}

static bool expect_entry(entry *at, const char *name, refusal *why)
{
    if (!next_entry(at, why))
        return false;
    return is_named(at, name) ||
           refuse(why, "\"%s\" should come here, not \"%s\"", name, echo(at->name).text);
}

/* Returns the text of the version, or NULL if this is no save. */
static const char *read_signature(entry *at)
{
    refusal ignored;
    if (!expect_entry(at, "dropjump", &ignored))
        return NULL;
    const char *const version = split_first_word(at->value);
    return strcasecmp(at->value, "save") == 0 ? version : NULL;
}

static bool read_heading(const game_kind *kind, entry *at, refusal *why)
{
    const char *const text = read_signature(at);
    if (!text && at->status == LINE_FAILED)
        return refuse(why, "it cannot be read: %s", strerror(errno));
    if (!text) {
        at->unfinished = false;
        return refuse(why, at->status == LINE_END ? "this is not a saved game: it is empty"
                                                  : "this is not a saved game");
    }
    int64_t version = 0;
    if (cli_parse_integer(text, 1, INT64_MAX, &version) != NUMBER_OK)
        return refuse(why, "\"%s\" is not a version number", echo(text).text);
    if (version > SAVE_VERSION)
        return refuse(why, "the save is of version %" PRId64 ", newer than this program reads (%d)",
                      version, SAVE_VERSION);
    if (!expect_entry(at, "game", why))
        return false;
    return strcasecmp(at->value, kind->name) == 0 ||
           refuse(why, "this is a save of another game, \"%s\", not of %s", echo(at->value).text,
                  kind->name);
}

static void *read_setup(const game_kind *kind, entry *at, refusal *why)
{
    char *values[MAX_SETTINGS] = {0};
    uint64_t lines[MAX_SETTINGS] = {0};
    bool complete = true;
    for (int i = 0; complete && i < MAX_SETTINGS && kind->settings[i]; i++) {
        complete = expect_entry(at, kind->settings[i], why);
        if (complete && !(values[i] = strdup(at->value)))
            complete = refuse(why, "there is not enough memory");
        lines[i] = at->line;
    }
    void *state = NULL;
    if (complete) {
        int at_fault = 0;
        state = kind->create((const char *const *)values, &at_fault, why);
        if (!state)
            at->line = lines[at_fault];
    }
    for (int i = 0; i < MAX_SETTINGS; i++)
        free(values[i]);
    return state;
}

/* Reads "4" or "1,2". */
static bool read_move(char *word, int numbers, game_move *move)
{
    for (int i = 0; i < numbers; i++) {
        int64_t number = 0;
        if (!word || cli_parse_integer(strsep(&word, ","), INT_MIN, INT_MAX, &number) != NUMBER_OK)
            return false;
        move->number[i] = (int)number;
    }
    return word == NULL;
}

static bool replay_line(game_record *game, char *words, refusal *why)
{
    while (*words != '\0') {
        char *const rest = split_first_word(words);
        const echo_text shown = echo(words);
        game_move move = {{0}};
        refusal broken_rule;
        if (!read_move(words, game->kind->numbers_per_move, &move))
            return refuse(why, "\"%s\" is not a move", shown.text);
        if (!game_play(game, move, &broken_rule))
            return refuse(why, "move %zu (%s) is illegal: %s", game->played + 1, shown.text,
                          broken_rule.text);
        words = rest;
    }
    return true;
}

/* Replays every line of one name, and stops at the line after them. */
static bool replay_lines(game_record *game, entry *at, const char *name, refusal *why)
{
    while (is_named(at, name))
        if (!replay_line(game, at->value, why) || !next_entry(at, why))
            return false;
    return true;
}

static bool read_history(game_record *game, entry *at, refusal *why)
{
    if (!next_entry(at, why) || !replay_lines(game, at, "moves", why))
        return false;
    const size_t played = game->played;
    if (!replay_lines(game, at, "undone", why))
        return false;
    game_seek(game, played);
    if (!is_named(at, "end"))
        return refuse(why, "\"%s\" does not belong here", echo(at->name).text);

    const bool goes_on = at->value[0] != '\0' || next_entry(at, why) || at->status != LINE_END;
    at->unfinished = false;
    return !goes_on || refuse(why, "there is more after \"end\"");
}

bool save_read(const game_kind *kind, line_reader *reader, game_record *game, refusal *why)
{
    entry at = {.reader = reader, .line = 1};
    refusal cause;
    void *const state = read_heading(kind, &at, &cause) ? read_setup(kind, &at, &cause) : NULL;
    game_record replay = game_start(kind, state);
    if (state && read_history(&replay, &at, &cause)) {
        *game = replay;
        return true;
    }
    game_free(&replay);
    /* Half a line can look like any fault at all. */
    return refuse(why, "line %" PRIu64 ": %s", at.line, at.unfinished ? cut_short : cause.text);
}

bool save_is_recognised(line_reader *reader)
{
    entry at = {.reader = reader};
    return read_signature(&at) != NULL;
}
