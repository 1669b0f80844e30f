/* Cuts stored text into entries. */
#include "entry.h"

#include <limits.h>
#include <strings.h>

static bool skip(dji_span *rest, const char *prefix)
{
    const bool is_there = dji_span_opens(*rest, prefix);
    rest->at += is_there ? strlen(prefix) : 0;
    return is_there;
}

static bool read_line(entry *at)
{
    skip(&at->rest, "\xEF\xBB\xBF"); /* a byte-order mark */
    at->exhausted = dji_span_is_empty(at->rest);
    if (at->exhausted)
        return dji_refuse(&at->why, "it is empty");
    at->line++;
    size_t length = 0;
    for (; !dji_span_is_empty(at->rest) && !dji_is_one_of(*at->rest.at, "\r\n"); length++) {
        if (length == DJI_SAVE_LINE_LIMIT)
            return dji_refuse(&at->why, "the line is longer than %d bytes", DJI_SAVE_LINE_LIMIT);
        at->text[length] = *at->rest.at++;
    }
    at->text[length] = '\0';
    if (strlen(at->text) != length)
        return dji_refuse(&at->why, "the line holds a NUL byte");
    at->unfinished = !skip(&at->rest, "\r\n") && !skip(&at->rest, "\r") && !skip(&at->rest, "\n");
    return true;
}

/* Whether there is a next line, and no fault so far. */
static bool look(entry *at)
{
    while (at->why.text[0] == '\0' && !at->name && read_line(at)) {
        char *const name = dji_trim(at->text);
        at->name = name[0] == '\0' || name[0] == '#' ? NULL : name;
        at->value = dji_split_first_word(name);
    }
    return at->why.text[0] == '\0';
}

bool dji_entry_is(entry *at, const char *name)
{
    return look(at) && strcasecmp(at->name, name) == 0;
}

bool dji_entry_take(entry *at, const char *name)
{
    const bool is_there = dji_entry_is(at, name);
    at->name = is_there ? NULL : at->name;
    return is_there;
}

bool dji_entry_expect(entry *at, const char *name)
{
    if (look(at) && !dji_entry_is(at, name))
        dji_refuse(&at->why, "\"%s\" should come here, not \"%s\"", name, dji_echo(at->name).text);
    return dji_entry_take(at, name);
}

/* Returns the text of the version, or NULL if the text is of another kind. */
static const char *read_signature(entry *at, const char *kind)
{
    const char *const version =
        dji_entry_take(at, "dropjump") ? dji_split_first_word(at->value) : NULL;
    return version && strcasecmp(at->value, kind) == 0 ? version : NULL;
}

bool dji_is_stored(const char *text, const char *kind)
{
    return read_signature(&(entry){.rest = dji_span_of(text)}, kind);
}

void dji_entry_open(entry *at, const char *text, size_t size, const char *kind, const char *noun,
                    int newest)
{
    *at = (entry){.rest = {text, text + size}, .noun = noun};
    const char *const version = read_signature(at, kind);
    if (!version) {
        dji_refuse(&at->why, "this is not a %s%s", noun, at->exhausted ? ": it is empty" : "");
        at->exhausted = at->unfinished = false;
    } else if (dji_entry_number(version, "the version", 1, INT_MAX, &at->version, &at->why) &&
               at->version > newest) {
        dji_refuse(&at->why, "the %s is of version %d, newer than this program reads (%d)", noun,
                   at->version, newest);
    }
}

bool dji_entry_close(entry *at, dji_refusal *why)
{
    if (dji_entry_take(at, "end")) {
        if (at->value[0] == '\0' && !look(at) && at->exhausted)
            return true;
        dji_refuse(&at->why, "there is more after \"end\"");
    } else if (at->exhausted || at->unfinished) { /* half a line can look like any fault at all */
        dji_refuse(&at->why, "the %s is cut short: its last line should be \"end\"", at->noun);
    } else if (look(at)) {
        dji_refuse(&at->why, "\"%s\" does not belong here", dji_echo(at->name).text);
    }
    return dji_refuse(why, "line %d: %s", at->line > 0 ? at->line : 1, at->why.text);
}

bool dji_entry_number(const char *text, const char *what, int least, int most, int *number,
                      dji_refusal *why)
{
    int64_t value = 0;
    if (!dji_parse_integer(text, least, most, &value))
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
