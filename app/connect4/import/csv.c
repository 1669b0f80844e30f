/* Positions in a table: titles, the header row, and quoted fields. */
#include "csv.h"

#include <string.h>

/* In the order of trust: "moves" beside "position" may well be a count of them. */
static const char *const position_names[] = {
    "position positions pos board boards grid observation obs",
    "moves sequence seq move_sequence move_list movelist history state url link",
    "game games opening openings line"};
static const char row_names[] = "# id index idx no nr num number n row name game_id";
static const char other_names[] = "score scores value result outcome label class winner sep=";

enum { RANKS = sizeof position_names / sizeof *position_names };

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
static dji_span take_field(dji_span *row, char separator)
{
    while (dji_span_first(*row) == ' ')
        row->at++;
    const char *const start = row->at;
    const char *const close = is_quote(dji_span_first(*row)) ? closing_quote(*row) : NULL;
    int depth = 0;
    for (row->at = close ? close : start; row->at < row->end; row->at++) {
        depth += dji_is_one_of(*row->at, "[{") - dji_is_one_of(*row->at, "]}");
        if (*row->at == separator && depth <= 0)
            return unquoted((dji_span){start, row->at++});
    }
    return unquoted((dji_span){start, row->end});
}

/* Up to the last that is not empty. */
static int count_fields(dji_span row, char separator)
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

static char find_separator(dji_span header)
{
    for (const char *separator = "\t;,|"; *separator != '\0'; separator++)
        if (memchr(header.at, *separator, dji_span_length(header)))
            return *separator;
    return ' ';
}

static int rank_of(dji_span name)
{
    int rank = 0;
    while (rank < RANKS && !dji_span_is_among(name, position_names[rank]))
        rank++;
    return rank;
}

/* With no column named for positions, they are taken to follow any that number the rows. Between
 * blanks, as in "Positions of the club game", only that first place is believed. */
static csv_layout find_layout(dji_span header)
{
    csv_layout layout = {.separator = find_separator(header)};
    const int width = count_fields(header, layout.separator);
    int best_rank = RANKS;
    uint16_t row_numbers = 0;
    uint16_t count = 0;
    for (; !dji_span_is_empty(header) && count < UINT16_MAX; count++) {
        const dji_span name = take_field(&header, layout.separator);
        if (count == row_numbers && (dji_span_is_empty(name) || dji_span_is_among(name, row_names)))
            row_numbers++;
        if (rank_of(name) < best_rank && (layout.separator != ' ' || count == row_numbers)) {
            best_rank = rank_of(name);
            layout.column = count;
        }
    }
    if (best_rank == RANKS)
        layout.column = layout.separator == ' ' || row_numbers == count ? 0 : row_numbers;
    else if (layout.separator != ' ')
        layout.width = (uint16_t)width;
    return layout;
}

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
    return rank_of(text) < RANKS || dji_span_is_among(text, row_names) ||
           dji_span_is_among(text, other_names);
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

/* The 1 of "d1", or -1 for a word that is no cell. */
static int row_of_cell(dji_span text)
{
    return dji_is_letter(*text.at) ? dji_span_number((dji_span){text.at + 1, text.end}) : -1;
}

/* Whether a line that begins so is more likely prose than a position with a mistake in it. */
static bool could_open_heading(dji_span first)
{
    if (dji_is_one_of(*first.at, "0123456789{[") || row_of_cell(first) >= 0 ||
        dji_span_find(first, "pos="))
        return false;
    return dji_is_letter(*first.at) || is_wordy(first) || dji_span_has_only(first, "=*-/%");
}

/* The header of the UCI data set names its cells, "a1,a2,a3,...": in that order, no game does. */
static bool names_every_cell(dji_span line)
{
    enum { FEWEST = DJ_MIN_SIDE * DJ_MIN_SIDE };
    dji_word name;
    int count = 0;
    for (int last = 0; count < FEWEST && dji_take_word(&line, &name);) {
        const int row = row_of_cell(name.text);
        const int order = dji_lower_case(*name.text.at) * (DJ_MAX_ROWS + 1) + row;
        if (row < 0 && count == 0)
            continue;
        if (row < 0 || order <= last || (row > 1 && order != last + 1))
            return false;
        last = order;
        count++;
    }
    return count == FEWEST;
}

heading_kind classify_heading(dji_span line, bool is_position, csv_layout *layout)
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
        names += dji_span_length(next.text) > 1 && is_column_name(next.text);
        numbers += dji_is_digit(*next.text.at);
    } while (dji_take_word(&rest, &next));

    if (is_position && !(is_capitalised(first) && words > is_wordy(first)))
        return HEADING_NONE;
    if (!is_position && names_every_cell(line))
        names++;
    else if (!could_open_heading(first))
        return HEADING_NONE;
    if (names == 0 || (find_separator(line) == ' ' && !is_column_name(first)))
        return words >= 2 ? HEADING_TITLE : HEADING_NONE;
    if (find_separator(line) == ' ' && numbers > 0) /* "Game 1: 4453" names no columns */
        return HEADING_TITLE;
    *layout = find_layout(line);
    return HEADING_HEADER;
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

dji_span find_position_field(dji_span row, csv_layout layout, bool *whole)
{
    /* A row with more fields than its header has spread a list of moves over them. */
    *whole = layout.width > 0 && count_fields(row, layout.separator) <= layout.width &&
             (layout.column > 0 || memchr(row.at, layout.separator, dji_span_length(row)));
    for (int i = 0; i < layout.column; i++)
        take_field(&row, layout.separator);
    if (*whole)
        return take_field(&row, layout.separator);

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
