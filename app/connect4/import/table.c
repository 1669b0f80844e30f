/* Tells headings from rows, and finds the field that has the positions: by --field, by its name,
 * or because no other could be. */
#include "records.h"

#include <core/board.h>

#include <stdlib.h>
#include <sys/param.h>

static int cells_of(const table *self)
{
    return self->board->columns * self->board->rows;
}

/* Whether a text is a position, at least with the right option; or a board, even a bad one. */
static bool is_position(const table *self, dji_span text, bool is_whole)
{
    dji_read_options options = self->options;
    options.field = NULL;
    options.is_whole = is_whole;
    dji_read_report report;
    return !dji_span_is_empty(text) &&
           (dji_position_read(self->board, text, options, &report) == DJ_OK ||
            report.is_ambiguous ||
            (is_whole && report.format >= DJI_FORMAT_GRID &&
             (int)dji_span_length(text) > cells_of(self) / 2));
}

/* --- Headings --- */

/* The fields that look like a board's cells: the first run of them that is long enough. */
typedef struct run {
    int first;
    int length;
} run;

static void extend_run(run *cells, int field, bool is_cell, int enough)
{
    if (is_cell && field == cells->first + cells->length)
        cells->length++;
    else if (cells->length < enough)
        *cells = (run){field + 1, 0};
}

/* Cells have names such as "a1" or "pos_01", or are numbered in step with their fields. */
static run find_cell_names(const table *self, dji_span header, char separator)
{
    run cells = {0};
    for (int i = 0; !dji_span_is_empty(header); i++) {
        const dji_span name = take_field(&header, separator);
        const int number = dji_span_number(name);
        const bool is_cell = dji_is_letter(dji_span_first(name))
                                 ? dji_span_count(name, "0123456789") > 0
                                 : number >= 0 && abs(i - 1 - number) <= 2;
        extend_run(&cells, i, is_cell, cells_of(self));
    }
    return cells;
}

/* Whether a text opens with two letters, or with any script but the Latin. */
static bool is_wordy(dji_span text)
{
    text.at += dji_is_one_of(dji_span_first(text), "([<*");
    return dji_span_length(text) > 1 &&
           ((dji_is_letter(text.at[0]) && dji_is_letter(text.at[1])) || text.at[1] & 0x80);
}

/* The number that a user gives to the field at index 0. What lies before Markdown's first bar is
 * none. */
static int first_number(dji_span row)
{
    return dji_span_first(dji_span_trim(row)) != '|';
}

/* A line to number the fields by. If any has a field before its first bar, the table is not
 * Markdown, and the others only lack a first value, as where a database prints NULL. */
static dji_span line_to_number(const table *self, dji_span header)
{
    for (int i = 0; i < self->row_count; i++)
        if (dji_span_find(self->rows[i], "|") && first_number(self->rows[i]) == 1)
            return self->rows[i];
    return dji_span_is_empty(header) ? self->rows[0] : header;
}

/* The index of the field that --field names in a header, or else numbers; or less than 0. */
static int find_stated(const table *self, dji_span header, char separator)
{
    const dji_span stated = dji_span_of(self->options.field ? self->options.field : "");
    for (int i = 0; dji_span_number(stated) < 0 && !dji_span_is_empty(header); i++)
        if (dji_span_is(take_field(&header, separator), stated) && self->options.field)
            return i;
    return dji_span_number(stated) > 0 ? dji_span_number(stated) - first_number(header) : -1;
}

/* Tells a row from a heading by its values. HEADING_TITLE if it has none: between blanks, a short
 * number may be part of a title, and a year is no game that counts from 0. */
static heading_kind classify_values(const table *self, dji_span line, char separator)
{
    const int stated = find_stated(self, line, separator);
    heading_kind kind = HEADING_TITLE;
    for (int i = 0, symbols = 0; !dji_span_is_empty(line); i++) {
        const dji_span value = take_field(&line, separator);
        const size_t length = dji_span_length(value);
        if ((length > 2 || i == stated) && !dji_span_is_among(value, "start") &&
            !(length == 4 && dji_span_find(value, "0")) && is_position(self, value, true))
            return HEADING_NONE;
        symbols +=
            length > 0 && (dji_is_number(value) || dji_is_symbol(value, self->options.marks));
        const bool is_cell = separator == ' ' && i == 0 && length == 2 && dji_is_digit(value.at[1]);
        if (symbols >= DJ_MIN_SIDE || is_cell ||
            (dji_is_digit(dji_span_first(value)) && (separator != ' ' || i == 0 || length > 4)))
            kind = HEADING_MAYBE;
    }
    return kind;
}

/* Beside numbers it takes the name of a position to make a header. Between blanks one known word is
 * not enough, since most titles have one. */
static bool has_names(dji_span line, char separator, bool has_numbers)
{
    const dji_name_kind first = dji_classify_name(take_field(&line, separator));
    dji_name_kind last = first;
    dji_name_kind best = first;
    while (!dji_span_is_empty(line)) {
        last = dji_classify_name(take_field(&line, separator));
        best = last > best ? last : best;
    }
    if (separator != ' ')
        return best >= (has_numbers ? DJI_NAME_GAME : DJI_NAME_OTHER);
    return !has_numbers &&
           (first == DJI_NAME_OTHER || last == DJI_NAME_OTHER || (first && best >= DJI_NAME_GAME));
}

heading_kind classify_heading(const table *self, dji_span line)
{
    const char separator = find_separator(line);
    dji_read_report report;
    if (dji_position_read(self->board, line, (dji_read_options){.format = DJI_FORMAT_ANY},
                          &report) == DJ_OK ||
        report.format >= DJI_FORMAT_GRID || dji_span_find(line, "pos="))
        return HEADING_NONE;
    if ((find_stated(self, line, separator) >= 0 && !dji_is_digit(*self->options.field)) ||
        find_cell_names(self, line, separator).length >= cells_of(self))
        return HEADING_HEADER;
    const heading_kind kind = classify_values(self, line, separator);
    if (kind != HEADING_NONE && has_names(line, separator, kind == HEADING_MAYBE))
        return HEADING_HEADER;
    int words = separator != ' ' && count_fields(line, separator) == 1; /* "Spring,," */
    words += separator != ' ' && self->options.field ? 2 : 0;
    for (dji_word word; dji_take_word(&line, &word);)
        words += is_wordy(word.text);
    return kind == HEADING_TITLE && words < 2 ? HEADING_MAYBE : kind;
}

/* --- The place of the position --- */

/* What the first rows of a table have in one field. */
typedef struct column {
    int values;    /* that are not empty */
    int positions; /* those that could be one */
    int games;     /* and are three columns or more */
    int symbols;   /* those that could be a cell */
    int in_step;   /* how many rows from the first count up from 0 or 1 */
    int in_turn;   /* or are two players in turn */
    size_t longest;
    bool has_long_game;
} column;

/* Takes the next field from the front of each row. */
static column take_column(const table *self, dji_span *rows)
{
    enum { LONG_GAME = 7 };
    column field = {0};
    dji_span players[2] = {{0}};
    for (int i = 0, last = 0; i < self->row_count; i++) {
        const dji_span value = take_field(&rows[i], self->separator);
        const size_t length = dji_span_length(value);
        const int number = dji_span_number(value);
        const bool is_read = number != 0 && is_position(self, value, true);
        field.values += length > 0;
        field.positions += is_read;
        const bool is_game = is_read && length > (number < 0 ? 4U : 2U) && dji_is_digit(*value.at);
        field.has_long_game |= is_game && length >= LONG_GAME;
        field.games += is_game;
        field.symbols += length > 0 && dji_is_symbol(value, self->options.marks);
        field.in_step +=
            field.in_step == i && (i == 0 ? number == 0 || number == 1 : number == last + 1);
        field.in_turn +=
            field.in_turn == i && field.symbols > i &&
            (i < 2 ? !dji_span_is(value, players[1 - i]) : dji_span_is(value, players[i % 2]));
        players[i % 2] = value;
        field.longest = length > field.longest ? length : field.longest;
        last = number;
    }
    return field;
}

enum { MOST_TURN_FIELDS = 4 };

/* What could be the position in a table with no header. Fields count from 1 here, so 0 is none. */
typedef struct survey {
    int first; /* that is not empty */
    int one;
    int other;
    int holders;    /* the fields that could be, with more than a move or two */
    bool has_rival; /* a later field has games, which the first would take for further numbers */
    column index;   /* the first field, if it numbers the rows */
    column front[MOST_TURN_FIELDS];
    run cells;
} survey;

static survey survey_fields(const table *self, int width)
{
    const int count = self->row_count;
    /* The statistics that `solve` prints are often games by accident. */
    const bool may_be_printed =
        self->separator == ' ' && (width == 4 || width == self->board->columns + 3);
    dji_span rows[SAMPLE_SIZE];
    memcpy(rows, self->rows, sizeof rows);
    survey found = {0};
    for (int i = 0; i < width; i++) {
        const column field = take_column(self, rows);
        if (i < MOST_TURN_FIELDS)
            found.front[i] = field;
        extend_run(&found.cells, i, 2 * field.symbols > count, cells_of(self));
        const bool is_first = !found.first && field.values > 0;
        found.first = is_first ? i + 1 : found.first;
        if (is_first && field.in_step >= count - (count > 2))
            found.index = field;
        else if (2 * field.positions >= field.values && (is_first || field.longest > 2))
            *(found.one ? &found.other : &found.one) = i + 1;
        found.holders += 2 * field.positions >= field.values && field.longest > 2;
        const int marks =
            (field.games == count) + (field.has_long_game && 2 * field.games >= count);
        found.has_rival |= !is_first && (may_be_printed ? marks == 2 && count > 2 : marks > 0);
    }
    return found;
}

/* Whether rows such as "1,1,4" and "2,2,4", which would pass for lists, have one move each beside
 * its number or its player. Scores of 1 and 2 are not taken for moves. */
static bool has_turns(const column *field, int width, int count)
{
    enum { ENOUGH = 7 };
    const int enough = count < ENOUGH ? count : ENOUGH;
    bool has_counter = false;
    bool has_moves = false;
    for (int i = 0; i < MOST_TURN_FIELDS && field->values == count &&
                    (field->longest <= 2 || field->symbols == count);
         i++, field++) {
        const bool counts = (field->in_step >= enough && count > 2 - (i == 0)) ||
                            (field->in_turn >= enough && count > (i == 0 ? 1 : 3));
        has_moves |= field->positions == count && field->symbols < count && field->longest == 1 &&
                     (!counts || has_counter);
        has_counter |= counts && (i == 0 || width <= MOST_TURN_FIELDS);
    }
    return has_counter && has_moves;
}

static bool pick(table *self, int first, int count, dji_span name, dji_name_kind kind)
{
    if (self->count == DJI_MOST_MEMBERS)
        return false;
    if (kind >= DJI_NAME_GAME && first > self->place)
        self->place = first;
    self->picks[self->count++] = (table_pick){{.name = name, .kind = kind}, first, count};
    return true;
}

/* Without a header, each row speaks for itself, as a position and perhaps a score; or one later
 * field is taken, whose values must then show that they are no ids. So must those under one word,
 * which may be their header. */
static bool pick_unnamed(table *self, const survey *fields, int width, dji_refusal *why)
{
    if (has_turns(fields->front, width, self->row_count) && self->options.format == DJI_FORMAT_ANY)
        return dji_refuse(why, "the table seems to have one move on each row, or to number its "
                               "rows: write each game on one line, with its moves together");
    int lines = 0;
    for (int i = 0; i < self->row_count; i++) {
        lines += is_position(self, self->rows[i], false);
        if (dji_span_find(self->rows[i], " = "))
            return true; /* "id = 4453" has a name, so its place says nothing */
    }
    const dji_span top = dji_span_trim(self->rows[0]);
    const bool is_later = fields->one > fields->first;
    if (fields->one <= 1 && count_fields(top, self->separator) == 1 && is_wordy(top) &&
        !is_position(self, top, false)) {
        self->name = dji_echo_bytes(top.at, dji_span_length(top));
        return pick(self, 0, 1, dji_span_of(self->name.text), DJI_NAME_GAME);
    }
    if (is_later && !fields->index.values ? lines > 0
                                          : 2 * lines > self->row_count && !fields->has_rival)
        return true;
    if (fields->holders > 2 && fields->holders >= width - 1)
        return dji_refuse(why, "most fields could be positions, or pieces of one: write each "
                               "position on a line of its own, with its moves together");
    const int hidden = 1 - first_number(line_to_number(self, dji_span_of("")));
    if (fields->other)
        return dji_refuse(
            why, "the positions could be in field %d or in field %d: say which with --field",
            fields->one - hidden, fields->other - hidden);
    self->name = dji_echo(dji_phrase_of("%d", fields->one - hidden).text);
    const bool is_sure = fields->index.positions < fields->index.in_step;
    return !is_later || pick(self, fields->one - 1, 1, dji_span_of(self->name.text),
                             is_sure ? DJI_NAME_STATED : DJI_NAME_GAME);
}

/* Takes the fields whose names bear on the position, and returns the last kind of name among them.
 * A lone size may be that of anything. Beside nothing but scores, even a small number is moves. */
static dji_name_kind pick_named(table *self, dji_span header, int unnamed)
{
    int sides = 0;
    int others = 0;
    for (dji_span names = header; !dji_span_is_empty(names);) {
        const dji_span name = take_field(&names, self->separator);
        sides += dji_span_is_among(name, DJI_SIZE_NAMES);
        others += !dji_span_is_empty(name) && !dji_span_is_among(name, "id index score value");
    }
    dji_name_kind best = DJI_NAME_UNKNOWN;
    for (int i = unnamed; !dji_span_is_empty(header); i++) {
        const dji_span name = take_field(&header, self->separator);
        dji_name_kind kind = dji_classify_name(name);
        if (kind < DJI_NAME_CONTEXT || (kind > DJI_NAME_CONTEXT && self->options.field) ||
            (sides == 1 && dji_span_is_among(name, DJI_SIZE_NAMES)))
            continue;
        kind = kind > DJI_NAME_GAME && others == 1 ? DJI_NAME_STATED : kind;
        if (!pick(self, i, 1, name, kind))
            return DJI_NAME_UNKNOWN;
        best = kind > best ? kind : best;
    }
    return best;
}

static bool has_boards_from(const table *self, int first)
{
    table cells = {self->board, self->options, .separator = self->separator};
    pick(&cells, first, cells_of(self), dji_span_of(""), DJI_NAME_STATED);
    dji_read_report report;
    for (int i = 0; i < self->row_count; i++)
        if (!table_read(&cells, self->rows[i], NULL, &report) && !report.is_ambiguous)
            return false;
    return true;
}

/* Where the cells begin, or -1. If a label or two look like cells too, only one place may do. */
static int find_cells(const table *self, run cells)
{
    const int spare = cells.length - cells_of(self);
    int places = spare == 0;
    int first = cells.first;
    for (int start = cells.first; spare > 0 && spare <= 2 && start <= cells.first + spare; start++)
        if (has_boards_from(self, start) && places++ == 0)
            first = start;
    return places == 1 ? first : -1;
}

/* Cells that were sorted by name, as in "c1,c10,c11", or reversed, may still make a legal board. */
static bool pick_cells(table *self, dji_span header, int first, int unnamed, dji_refusal *why)
{
    dji_span before = header = fields_from(header, self->separator, first - unnamed);
    for (int i = 0; i < cells_of(self) && !dji_span_is_empty(header); i++) {
        const dji_span name = take_field(&header, self->separator);
        const size_t length = dji_span_length(name);
        if (i % self->board->columns != 0 &&
            (length == dji_span_length(before) ? memcmp(name.at, before.at, length) <= 0
                                               : length < dji_span_length(before)))
            return dji_refuse(why, "the cells are not in the order of their names");
        if (i == 1 && dji_span_is_among(name, "a2") && !self->options.layout)
            self->options.layout = DJI_LAYOUT_COLUMNS;
        before = name;
    }
    return pick(self, first, cells_of(self), dji_span_of("the cells"), DJI_NAME_STATED);
}

/* A heading is the header if the rows part as it does, and it is no prose. Over single values, or
 * words between blanks, it is a title unless it names something other than the position first. */
static bool is_header(const table *self)
{
    const dji_span header = self->header;
    const dji_span row = self->rows[0];
    const char separator = find_separator(header);
    const int names = count_fields(header, separator);
    const int fields = count_fields(row, find_separator(row));
    const bool is_named = names > 0 && classify_heading(self, header) == HEADING_HEADER;
    if (names > 1 && separator != ' ')
        return memchr(row.at, separator, dji_span_length(row)) &&
               (is_named || !dji_span_find(header, ", ") || dji_span_find(row, ", "));
    const dji_name_kind kind =
        dji_classify_name(take_field(&(dji_span){header.at, header.end}, ','));
    if (fields == 1 && kind != DJI_NAME_UNKNOWN && !self->options.field)
        return kind <= DJI_NAME_GAME && !dji_span_is_among(dji_span_trim(header), "games lines");
    return is_named && (self->options.field ||
                        (kind < DJI_NAME_GAME && names > 1 && names <= fields &&
                         (names >= cells_of(self) || dji_span_count(header, "0123456789") == 0) &&
                         find_separator(row) == ' '));
}

/* The most fields that the header or a row has. */
static int width_of(const table *self)
{
    int width = self->width;
    for (int i = 0; i < self->row_count; i++)
        width = MAX(width, count_fields(self->rows[i], self->separator));
    return width;
}

/* R and pandas print the numbers of the rows with no name above them. */
static bool has_unnamed_index(const table *self, int width)
{
    dji_span rows[SAMPLE_SIZE];
    memcpy(rows, self->rows, sizeof rows);
    return self->width > 0 && width == self->width + 1 &&
           (*self->header.at == ' ' ||
            (take_column(self, rows).in_step == self->row_count &&
             (self->row_count > 1 || take_column(self, rows).longest > 1)));
}

bool table_find(table *self, dji_refusal *why)
{
    const bool has_header = is_header(self);
    const dji_span header = has_header ? self->header : dji_span_of("");
    const char separator = self->separator = find_separator(has_header ? header : self->rows[0]);
    const char *const stated = self->options.field;
    self->width = count_fields(header, separator);
    const int width = width_of(self);
    if (width > MOST_FIELDS)
        return dji_refuse(why, "the table has %d fields: the limit is %d", width, MOST_FIELDS);
    const int unnamed = has_unnamed_index(self, width);
    self->width += unnamed;
    const survey fields = has_header ? (survey){.cells = find_cell_names(self, header, separator)}
                                     : survey_fields(self, width);
    const run cells = {fields.cells.first + unnamed, fields.cells.length};
    const int spare = cells.length - cells_of(self);
    const dji_name_kind named = pick_named(self, header, unnamed);
    dji_refuse(why, "more than %d fields bear on the position", DJI_MOST_MEMBERS);
    if (stated) {
        const bool is_number = dji_span_number(dji_span_of(stated)) >= 0;
        const int field =
            find_stated(self, is_number ? line_to_number(self, header) : header, separator);
        const int first = field + (is_number ? 0 : unnamed);
        if (field < 0 || (has_header && first >= self->width))
            return dji_refuse(why, "the table has no field '%s'", dji_echo(stated).text);
        return first >= cells.first && first <= cells.first + spare
                   ? pick_cells(self, header, first, unnamed, why)
                   : pick(self, first, 1, dji_span_of(stated), DJI_NAME_STATED);
    }
    if (spare >= 0 && named < DJI_NAME_POSITION) {
        const int first = find_cells(self, cells);
        if (first < 0)
            return dji_refuse(why,
                              "%d fields look like cells, but the board has %d: say where they "
                              "begin with --field, or see --columns and --rows",
                              cells.length, cells_of(self));
        /* A board and its label are quicker to read as a line. */
        return (!has_header && first + spare == 0 && width <= cells.length + 1) ||
               pick_cells(self, header, first, unnamed, why);
    }
    if (!has_header)
        return pick_unnamed(self, &fields, width, why);
    return named >= DJI_NAME_GAME ||
           dji_refuse(why,
                      "no field has a name that means a position, such as 'moves' or 'board'%s",
                      survey_fields(self, width).holders > 0
                          ? "; if one holds positions, name it with --field"
                          : ", and a table with one move on each row is not read");
}

/* --- A row --- */

/* Extra fields may be a list of moves, or lie before the position; and between blanks, so may a
 * missing one. Only a list in the last field leaves no doubt. */
static bool is_shifted(const table *self, dji_span row, int extra)
{
    if (extra > 0 && self->place < self->width - 1)
        return self->place > 0 || dji_span_length(take_field(&row, self->separator)) == 1;
    return extra < 0 && self->separator == ' ' && self->place > 0;
}

/* A spreadsheet's total may have no label. */
static bool is_sum(table *self)
{
    enum { MOST_DIGITS = 19 };
    uint64_t number = 0;
    for (int i = 0; i < self->board->move_count && i < MOST_DIGITS; i++)
        number = 10 * number + self->board->moves[i] + 1;
    const bool is_equal = self->summed++ >= 2 && number == self->sum && number > 99;
    self->sum += number;
    return is_equal && self->board->move_count <= MOST_DIGITS;
}

bool table_read(table *self, dji_span row, dji_stream *stream, dji_read_report *report)
{
    dji_read_options options = self->options;
    options.stream = stream;
    if (self->count == 0)
        return dji_position_read(self->board, row, options, report) == DJ_OK;
    const int extra = self->width > 0 ? count_fields(row, self->separator) - self->width : 0;
    if (is_shifted(self, row, extra)) {
        *report = (dji_read_report){.id = {row.at, row.at}, .written = row};
        return dji_reject(report, "the row and its header differ in their number of fields; put "
                                  "quotes around a list of moves, two words or an empty field");
    }
    const bool is_first_word =
        options.field && self->width == 0 && self->picks[0].first == 0 && self->picks[0].count == 1;
    options.field = is_first_word && !dji_opens_object(unquoted(row)) ? "1" : NULL;
    options.is_whole = true;
    dji_member members[DJI_MOST_MEMBERS];
    for (int i = 0; i < self->count; i++) {
        const table_pick *const place = &self->picks[i];
        dji_span rest = fields_from(row, self->separator, place->first);
        dji_span last = fields_from(rest, self->separator, place->count - 1);
        members[i] = place->member;
        if (extra > 0 && place->first == self->width - 1)
            members[i].value = dji_span_trim(rest);
        else if (place->count > 1)
            members[i].value = (dji_span){rest.at, take_raw_field(&last, self->separator).end};
        else
            members[i].value = take_field(&rest, self->separator);
    }
    return dji_row_read(self->board, row, members, self->count, options, report) == DJ_OK &&
           (self->width == 0 || stream->is_sampling || !is_sum(self) ||
            dji_reject(report, "this is the sum of the rows above, as a total is"));
}
