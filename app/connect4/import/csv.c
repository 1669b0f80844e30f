/* Cuts a row into fields, which may be quoted, and finds the position among them. */
#include "csv.h"

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

/* Where the quote that opens `text` closes, or NULL. A doubled quote stands for itself. */
static const char *closing_quote(dji_span text)
{
    for (const char *at = text.at + 1; at < text.end; at++) {
        if (*at != *text.at)
            continue;
        if (at + 1 == text.end || at[1] != *at)
            return at;
        at++;
    }
    return NULL;
}

/* ="4453" and '4453 are how a spreadsheet is told that digits are text. */
static dji_span without_formula_sign(dji_span text)
{
    text.at += dji_span_length(text) > 1 && text.at[0] == '=' && text.at[1] == '"';
    return text;
}

static dji_span unquoted(dji_span field)
{
    field = without_formula_sign(dji_span_trim(field));
    if (dji_span_length(field) >= 2 && is_quote(*field.at) && field.end[-1] == *field.at)
        return dji_span_trim((dji_span){field.at + 1, field.end - 1});
    field.at += dji_span_first(field) == '\'';
    return field;
}

/* A separator within quotes or brackets does not end a field. */
dji_span take_field(dji_span *row, char separator)
{
    while (dji_span_first(*row) == ' ')
        row->at++;
    const char *const start = row->at;
    const char *const close = is_quote(dji_span_first(*row)) ? closing_quote(*row) : NULL;
    const char *at = close ? close : start;
    for (int depth = 0; at < row->end && (*at != separator || depth > 0); at++)
        if (*at >= '[')
            depth += dji_is_one_of(*at, "[{") - dji_is_one_of(*at, "]}");
    row->at = at + (at < row->end);
    return unquoted((dji_span){start, at});
}

dji_span field_at(dji_span row, char separator, int index)
{
    while (index-- > 0)
        take_field(&row, separator);
    return take_field(&row, separator);
}

int count_fields(dji_span row, char separator)
{
    int count = 0;
    for (int seen = 1; !dji_span_is_empty(row); seen++)
        if (!dji_span_is_empty(take_field(&row, separator)))
            count = seen;
    return count;
}

bool has_open_quote(dji_span row, char separator)
{
    while (dji_span_find(row, "\"")) {
        const dji_span start = dji_span_trim(row);
        if (dji_span_first(start) == '"' && !closing_quote(start))
            return true;
        take_field(&row, separator);
    }
    return false;
}

char find_separator(dji_span line)
{
    dji_span header = line;
    for (const char *separator = "\t;,|"; *separator != '\0'; separator++, header = line) {
        take_field(&header, *separator);
        if (header.at > line.at && header.at[-1] == *separator)
            return *separator;
    }
    return ' ';
}

int find_field(dji_span header, const char *name)
{
    const char separator = find_separator(header);
    for (int number = 1; !dji_span_is_empty(header); number++)
        if (dji_span_is(take_field(&header, separator), dji_span_of(name)))
            return number;
    return 0;
}

bool is_error_value(dji_span text)
{
    dji_word name;
    if (dji_span_first(text) != '#' || dji_span_length(text) < 2 || !dji_is_letter(text.at[1]))
        return false;
    text.at++;
    return dji_take_word(&text, &name) &&
           dji_span_is_among(name.text, "n/a value! ref! div/0! name? num! null! error!");
}

/* Empty fields at the left are a margin; unless a number follows that could be a score, or the
 * second move of a list, in which case it is the position that is missing. */
static dji_span without_margin(dji_span row)
{
    dji_span rest = row;
    dji_word first;
    if (dji_is_one_of(dji_span_first(row), ",;") && dji_take_word(&rest, &first) &&
        (*first.text.at == '-' ||
         (dji_span_length(first.text) <= 2 && dji_is_digit(*first.text.at))))
        return (dji_span){row.at, row.at};
    while (dji_is_one_of(dji_span_first(row), ",; \t"))
        row.at++;
    return row;
}

/* Quotes say nothing where every field has them, as in "4","4","5"; nor where they hold a whole
 * row, as "4453 -2" does when a file has been opened as one column and saved again. */
static bool quotes_hold_a_position(dji_span quoted, bool is_only_field)
{
    dji_word first;
    dji_word second;
    if (dji_is_one_of(dji_span_first(quoted), "{["))
        return true;
    return dji_take_word(&quoted, &first) && dji_take_word(&quoted, &second) &&
           (!is_only_field || dji_span_length(first.text) == 1);
}

/* The position is at the start of the row, and may run on to its end. */
static dji_span find_leading_position(dji_span row, bool *whole)
{
    row = dji_span_trim(row);
    if (dji_is_digit(dji_span_first(row)))
        return row;
    row = without_formula_sign(without_margin(row));
    const char *const close = is_quote(dji_span_first(row)) ? closing_quote(row) : NULL;
    if (!close)
        return row;
    const dji_span quoted = dji_span_trim((dji_span){row.at + 1, close});
    *whole = quotes_hold_a_position(quoted, close + 1 == row.end);
    return *whole || dji_span_is_empty(quoted) ? quoted : (dji_span){quoted.at, row.end};
}

dji_span find_position_field(dji_span row, csv_layout layout, dji_read_options *options)
{
    /* A row with more fields than its header has spread a list of moves over them. */
    bool whole = layout.taken > 0 &&
                 (layout.width == 0 || layout.taken > 1 ||
                  (count_fields(row, layout.separator) <= layout.width &&
                   (layout.skipped > 0 || memchr(row.at, layout.separator, dji_span_length(row)))));
    for (int i = 0; i < layout.skipped; i++)
        take_field(&row, layout.separator);
    const char *const start = row.at;
    dji_span text = whole ? take_field(&row, layout.separator) : find_leading_position(row, &whole);
    for (int i = 1; i < layout.taken; i++)
        text = (dji_span){start, take_field(&row, layout.separator).end};
    /* An empty argument is the empty board, but an empty field is a position that is missing. */
    options->fields_follow = !whole || dji_span_is_empty(text);
    options->field = layout.separator ? NULL : options->field;
    return text;
}

bool try_field(const csv_table *table, dji_span row, csv_layout layout, dji_read_report *report)
{
    dji_read_options options = table->options;
    const dji_span text = find_position_field(row, layout, &options);
    return dji_position_read(table->board, text, options, report) == DJ_OK;
}
