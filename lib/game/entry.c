/* Cuts stored text into entries. */
#include "entry.h"

#include <core/echo.h>
#include <core/span.h>

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

static bool refuse_as_cut_short(const entry *at, dji_refusal *why)
{
    return dji_refuse(why, "the %s is cut short: its last line should be \"end\"", at->noun);
}

static bool skip(dji_span *rest, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (dji_span_length(*rest) < length || memcmp(rest->at, prefix, length) != 0)
        return false;
    rest->at += length;
    return true;
}

static bool take_line(entry *at, dji_refusal *why)
{
    skip(&at->rest, "\xEF\xBB\xBF"); /* a byte-order mark */
    at->exhausted = dji_span_is_empty(at->rest);
    if (at->exhausted)
        return refuse_as_cut_short(at, why);
    at->line++;
    size_t length = 0;
    for (; !dji_span_is_empty(at->rest) && *at->rest.at != '\r' && *at->rest.at != '\n'; length++) {
        if (length == DJI_SAVE_LINE_LIMIT)
            return dji_refuse(why, "the line is longer than %d bytes", DJI_SAVE_LINE_LIMIT);
        at->text[length] = *at->rest.at++;
    }
    at->text[length] = '\0';
    return strlen(at->text) == length || dji_refuse(why, "the line holds a NUL byte");
}

bool dji_entry_next(entry *at, dji_refusal *why)
{
    bool ended = false;
    do {
        if (!take_line(at, why))
            return false;
        ended = skip(&at->rest, "\r\n") || skip(&at->rest, "\r") || skip(&at->rest, "\n");
        at->name = dji_trim(at->text);
    } while (at->name[0] == '\0' || at->name[0] == '#');
    at->unfinished = !ended;
    at->value = dji_split_first_word(at->name);
    return true;
}

bool dji_entry_is(const entry *at, const char *name)
{
    return strcasecmp(at->name, name) == 0;
}

bool dji_entry_expect(entry *at, const char *name, dji_refusal *why)
{
    if (!dji_entry_next(at, why))
        return false;
    return dji_entry_is(at, name) ||
           dji_refuse(why, "\"%s\" should come here, not \"%s\"", name, dji_echo(at->name).text);
}

bool dji_entry_refuse(const entry *at, dji_refusal *why)
{
    return dji_refuse(why, "\"%s\" does not belong here", dji_echo(at->name).text);
}

/* Returns the text of the version, or NULL if the text is of another kind. */
static const char *read_signature(entry *at, const char *kind)
{
    dji_refusal ignored;
    if (!dji_entry_expect(at, "dropjump", &ignored))
        return NULL;
    const char *const version = dji_split_first_word(at->value);
    return strcasecmp(at->value, kind) == 0 ? version : NULL;
}

bool dji_entry_read_heading(entry *at, const char *kind, const char *noun, int newest,
                            dji_refusal *why)
{
    at->noun = noun;
    const char *const version = read_signature(at, kind);
    if (!version) {
        at->unfinished = false;
        return dji_refuse(why, "this is not a %s%s", noun, at->exhausted ? ": it is empty" : "");
    }
    if (!dji_entry_number(version, "the version", 1, INT_MAX, &at->version, why))
        return false;
    return at->version <= newest ||
           dji_refuse(why, "the %s is of version %d, newer than this program reads (%d)", noun,
                      at->version, newest);
}

bool dji_is_stored(const char *text, const char *kind)
{
    return read_signature(&(entry){.rest = {text, text + strlen(text)}, .noun = kind}, kind);
}

bool dji_entry_number(const char *text, const char *what, int least, int most, int *number,
                      dji_refusal *why)
{
    int64_t value = 0;
    if (dji_parse_integer(text, least, most, &value) != DJI_NUMBER_OK)
        return dji_refuse(why, "%s must be from %d to %d, not \"%s\"", what, least, most,
                          dji_echo(text).text);
    *number = (int)value;
    return true;
}

bool dji_entry_switch(const char *text, const char *what, bool *is_on, dji_refusal *why)
{
    *is_on = strcasecmp(text, "on") == 0;
    return *is_on || *text == '\0' || strcasecmp(text, "off") == 0 ||
           dji_refuse(why, "%s must be off or on, not \"%s\"", what, dji_echo(text).text);
}

bool dji_entry_read_end(entry *at, dji_refusal *why)
{
    if (!dji_entry_is(at, "end"))
        return dji_entry_refuse(at, why);

    const bool goes_on = at->value[0] != '\0' || dji_entry_next(at, why) || !at->exhausted;
    at->unfinished = false;
    return !goes_on || dji_refuse(why, "there is more after \"end\"");
}

bool dji_entry_locate(const entry *at, const dji_refusal *cause, dji_refusal *why)
{
    dji_refusal fault = *cause;
    if (at->unfinished) /* half a line can look like any fault at all */
        refuse_as_cut_short(at, &fault);
    return dji_refuse(why, "line %" PRIu64 ": %s", at->line > 0 ? at->line : 1, fault.text);
}
