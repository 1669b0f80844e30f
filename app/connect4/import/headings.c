/* Tells titles, header rows and totals from positions. */
#include "csv.h"

#include <stdlib.h>

/* Two letters together, or any script but the Latin. */
static bool is_wordy(dji_span text)
{
    for (const char *at = text.at; at + 1 < text.end; at++)
        if ((dji_is_letter(at[0]) && dji_is_letter(at[1])) || (unsigned char)*at >= 0x80)
            return true;
    return false;
}

static bool is_column_name(dji_span text)
{
    return dji_span_length(text) > 1 &&
           (dji_classify_name(text) != DJI_NAME_UNKNOWN || dji_span_is_among(text, "sep=") ||
            (dji_is_letter(*text.at) && (dji_span_find(text, "_") || dji_span_find(text, "move"))));
}

/* "A list" and "Bad games" begin with what could be cells, but nobody writes cells so. */
static bool is_capitalised(dji_span text)
{
    if (!dji_is_letter(*text.at) || dji_lower_case(*text.at) == *text.at ||
        dji_span_is_among(text, "start"))
        return false;
    for (const char *at = text.at + 1; at < text.end; at++)
        if (*at < 'a' || *at > 'z')
            return false;
    return true;
}

/* Whether a line that begins so is more likely prose than a position with a mistake in it. */
static bool could_open_heading(dji_span first)
{
    const bool is_cell = dji_lower_case(*first.at) >= 'a' && dji_lower_case(*first.at) <= 'i' &&
                         dji_span_number((dji_span){first.at + 1, first.end}) >= 0;
    if (dji_is_one_of(*first.at, "0123456789{[") || is_cell || dji_span_find(first, "pos="))
        return false;
    return dji_is_letter(*first.at) || is_wordy(first) || dji_span_has_only(first, "=*-/%");
}

/* As in "a1,a2,a3,...", "a1,b1,c1,...", "c0,c1,c2,..." or "0,1,2,...": no game counts so far in
 * step. */
static bool names_every_cell(dji_span line)
{
    int steps = 0;
    int last = -1;
    char stem = '\0';
    for (dji_word name; dji_take_word(&line, &name);) {
        const bool has_same_stem = dji_is_letter(stem) && *name.text.at == stem;
        const bool has_next_stem = dji_is_letter(stem) && abs(*name.text.at - stem) == 1;
        stem = *name.text.at;
        while (dji_is_letter(dji_span_first(name.text)))
            name.text.at++;
        const int number = dji_span_number(name.text);
        const bool goes_on = number == last + 1 || (number <= 1 && last >= DJ_MIN_SIDE - 1) ||
                             (has_next_stem && number == last) ||
                             (dji_is_letter(stem) && number == last - 1);
        steps = number >= 0 && (goes_on || has_same_stem) ? steps + 1 : 1;
        last = number;
        if (steps == DJ_MIN_SIDE * DJ_MIN_SIDE)
            return true;
    }
    return false;
}

heading_kind classify_heading(dji_span line, bool is_position)
{
    dji_span rest = {line.at + (dji_span_first(line) == '#'), line.end};
    dji_word next;
    if (!dji_take_word(&rest, &next))
        return HEADING_NONE;
    const dji_span first = next.text;
    int words = 0;
    int names = 0;
    int numbers = 0;
    do {
        words += is_wordy(next.text) && !dji_span_is_among(next.text, "win loss draw");
        names += is_column_name(next.text);
        numbers += dji_is_digit(*next.text.at);
    } while (dji_take_word(&rest, &next));

    if (is_position && !(is_capitalised(first) && words > is_wordy(first)))
        return HEADING_NONE;
    if (!is_position && names_every_cell(line) && (numbers == 0 || dji_span_find(line, "15")))
        return HEADING_HEADER;
    const char separator = find_separator(line);
    const bool is_wide =
        separator != ' ' && count_fields(line, separator) > DJ_MIN_SIDE * DJ_MIN_SIDE;
    if (!could_open_heading(first) || (is_wide && names == 0))
        return HEADING_NONE;
    const bool has_blanks = separator == ' ';
    if (names == 0 || (has_blanks && !is_column_name(first)))
        return words >= 2 ? HEADING_TITLE : HEADING_NONE;
    return has_blanks && numbers > 0 ? HEADING_TITLE : HEADING_HEADER; /* as is "Game 1: 4453" */
}

bool is_total(dji_span label)
{
    label = dji_take_until(&label, ':');
    while (dji_span_find(label, " "))
        dji_take_until(&label, ' ');
    return dji_span_is_among(label, "total totals subtotal sum count mean average");
}

/* The format of what a line has in that place, or DJI_FORMAT_ANY if that is no position. A board
 * that is refused is still a board. */
static dji_format format_at(const csv_table *table, dji_span line, csv_layout layout)
{
    dji_read_report report;
    return try_field(table, line, layout, &report) ||
                   (report.format >= DJI_FORMAT_GRID && table->options.format == DJI_FORMAT_ANY)
               ? report.format
               : DJI_FORMAT_ANY;
}

/* A line that begins with words is still a row if it has a position further on. */
static bool has_later_position(const csv_table *table, dji_span line)
{
    const char *const field = table->options.field;
    const int stated = field ? dji_span_number(dji_span_of(field)) : 0;
    const char separator = find_separator(line);
    dji_span row = line;
    dji_span names = table->header;
    for (int i = 0; !dji_span_is_empty(row) && i < DJ_MAX_CELLS; i++) {
        const dji_span value = take_field(&row, separator);
        const bool is_named =
            dji_classify_name(take_field(&names, separator)) >= DJI_NAME_GAME && i > 0;
        const bool is_likely =
            !dji_is_letter(dji_span_first(value)) && separator != ' ' && dji_span_length(value) > 2;
        if ((i + 1 == stated || is_named || is_likely) &&
            format_at(table, line, (csv_layout){separator, i, 1, 0}) != DJI_FORMAT_ANY)
            return true;
    }
    return false;
}

heading_kind find_heading(const csv_table *table, dji_span line, char separator)
{
    const dji_format format = format_at(table, line, (csv_layout){0});
    const heading_kind kind = classify_heading(line, format != DJI_FORMAT_ANY);
    if (kind == HEADING_NONE || (format >= DJI_FORMAT_GRID && format != DJI_FORMAT_ANY) ||
        has_later_position(table, line))
        return HEADING_NONE;
    /* Under a header of several fields, a row may well be all words. */
    if (!separator || count_fields(line, separator) <= 1)
        return kind;
    while (!dji_span_is_empty(line))
        if (dji_classify_name(take_field(&line, separator)) >= DJI_NAME_MOVES)
            return kind;
    return HEADING_NONE;
}
