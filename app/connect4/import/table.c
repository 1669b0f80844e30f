/* Cuts rows into fields, and finds the field that has the positions: by its name, by --field, or
 * because no other could be. */
#include "table.h"

#include <core/echo.h>

#include <stdlib.h>

/* ="4453" and '4453 are how a spreadsheet is told that digits are text. */
static dji_span unquoted(dji_span field)
{
    field = dji_span_trim(field);
    field.at += dji_span_find(field, "=\"") == field.at;
    const bool is_quoted = dji_span_length(field) >= 2 && dji_is_one_of(*field.at, "\"'`") &&
                           field.end[-1] == *field.at;
    field.at += is_quoted || dji_span_first(field) == '\'';
    field.end -= is_quoted;
    return dji_span_trim(field);
}

/* A separator within quotes or brackets does not end a field. */
static dji_span take_raw_field(dji_span *row, char separator)
{
    while (dji_span_first(*row) == ' ')
        row->at++;
    const char *const start = row->at;
    const char *const close = dji_span_first(*row) == '"' ? dji_closing_quote(*row) : NULL;
    const char *at = close ? close : start;
    for (int depth = 0; at < row->end && (*at != separator || depth > 0); at++)
        if (*at >= '[')
            depth += dji_is_one_of(*at, "[{") - dji_is_one_of(*at, "]}");
    row->at = at + (at < row->end);
    return (dji_span){start, at};
}

static dji_span take_field(dji_span *row, char separator)
{
    return unquoted(take_raw_field(row, separator));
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

char find_separator(dji_span line)
{
    for (const char *separator = dji_span_first(line) == '|' ? "|" : "\t;,|"; *separator != '\0';
         separator++)
        if (take_raw_field(&(dji_span){line.at, line.end}, *separator).end < line.end)
            return *separator;
    return ' ';
}

char separator_of_header(dji_span line, heading_kind kind)
{
    const char separator = find_separator(line);
    return (char)(kind == HEADING_HEADER && separator != ' ' && count_fields(line, separator) > 1
                      ? separator
                      : '\0');
}

quoting check_quotes(dji_span row, char separator)
{
    while (dji_span_find(row, "\"")) {
        const dji_span rest = dji_span_trim(row);
        const dji_span field = dji_span_trim(take_raw_field(&row, separator));
        if (dji_span_first(field) == '"' && dji_closing_quote(field) != field.end - 1)
            return dji_closing_quote(rest) ? QUOTE_IS_STRAY : QUOTE_IS_OPEN;
    }
    return QUOTES_CLOSE;
}

static int cells_of(const dj_board *board)
{
    return dj_board_columns(board) * dj_board_rows(board);
}

/* Whether a value is a position, at least with the right option. */
static bool is_position(const table_sample *sample, dji_span value, dji_read_report *report)
{
    dji_read_options options = sample->options;
    options.field = NULL;
    options.is_whole = true;
    return !dji_span_is_empty(value) &&
           (dji_position_read(sample->board, value, options, report) == DJ_OK ||
            report->is_ambiguous);
}

/* As "c10" comes after "c9", and "b1" after "a6". */
static bool comes_after(dji_span name, dji_span before)
{
    const size_t length = dji_span_length(name);
    return dji_span_count(name, "0123456789") > 0 && !dji_span_find(name, ":") &&
           (length == dji_span_length(before) ? memcmp(name.at, before.at, length) > 0
                                              : length > dji_span_length(before));
}

/* Two letters together, or any script but the Latin. */
static bool is_wordy(dji_span text)
{
    for (const char *at = text.at; at + 1 < text.end; at++)
        if ((dji_is_letter(at[0]) && dji_is_letter(at[1])) || (unsigned char)*at >= 0x80)
            return true;
    return false;
}

heading_kind classify_heading(const table_sample *sample, dji_span line)
{
    const char separator = find_separator(line);
    const dji_span stated = dji_span_of(sample->options.field ? sample->options.field : "");
    dji_read_report report;
    if (dji_position_read(sample->board, line, (dji_read_options){.format = DJI_FORMAT_ANY},
                          &report) == DJ_OK ||
        report.format >= DJI_FORMAT_GRID)
        return HEADING_NONE;
    int fields = 0;
    int known = 0;
    int cell_names = 0;
    int cells = 0;
    int words = 0;
    bool has_position_name = false;
    bool has_position = false;
    dji_span before = {line.at, line.at};
    dji_span rest = line;
    for (int number = 1; !dji_span_is_empty(rest); number++) {
        const dji_span name = take_field(&rest, separator);
        if (dji_is_letter(dji_span_first(stated)) && dji_span_is(name, stated))
            return HEADING_HEADER;
        const dji_name_kind kind = is_wordy(name) ? dji_classify_name(name) : DJI_NAME_UNKNOWN;
        const bool may_be_label =
            separator == ' ' ? dji_is_short_number(name) : dji_span_length(name) <= 2;
        has_position |= (!may_be_label || number == dji_span_number(stated)) &&
                        is_position(sample, name, &report);
        cells += dji_is_symbol(name, sample->options.marks) && !dji_span_is_empty(name);
        has_position_name |= kind > DJI_NAME_GAME;
        fields += !dji_span_is_empty(name);
        known += kind != DJI_NAME_UNKNOWN;
        cell_names +=
            comes_after(name, dji_is_letter(dji_span_first(name)) ? dji_span_of("") : before);
        before = name;
    }
    if (cell_names >= cells_of(sample->board) && !has_position)
        return HEADING_HEADER;
    dji_word first = {line, ' '};
    dji_take_word(&(dji_span){line.at, line.end}, &first);
    rest = line;
    for (dji_word word; dji_take_word(&rest, &word);)
        words += is_wordy(word.text);
    if (has_position || cells >= DJ_MAX_COLUMNS || dji_is_digit(*first.text.at) ||
        dji_span_find(line, "pos=") ||
        (dji_span_length(first.text) == 2 && dji_is_digit(first.text.at[1]) && known == 0))
        return HEADING_NONE;
    const dji_name_kind opening = dji_classify_name(first.text);
    if (separator != ' '
            ? known > 0
            : known == fields || opening == DJI_NAME_OTHER ||
                  dji_classify_name(line) == DJI_NAME_OTHER || (opening && has_position_name))
        return HEADING_HEADER;
    return words >= 2 || opening || (words == 1 && fields == 1 && separator != ' ') ? HEADING_TITLE
                                                                                    : HEADING_NONE;
}

bool is_total(dji_span row)
{
    dji_word label = {row, ' '};
    if (dji_take_word(&row, &label) && dji_span_is_among(label.text, "grand"))
        dji_take_word(&row, &label);
    return dji_span_is_among(dji_take_until(&label.text, ':'),
                             "total totals subtotal sum count mean average");
}

/* What the sample has in one field. */
typedef struct column {
    dji_span name;
    dji_name_kind kind;
    int values;      /* that are not empty */
    int positions;   /* those that could be one */
    int symbols;     /* those that could be a cell */
    int largest;     /* as a number; or more than any, if one is something else */
    int in_step;     /* how many rows from the first count up */
    int last;        /* as a number */
    bool is_evident; /* some value is a position, and could not be so by accident */
    bool has_boards;
} column;

enum { NO_NUMBER = 1 << 30 };

static void survey(const table_sample *sample, char separator, column *columns, int width)
{
    for (int i = 0; i < sample->count; i++) {
        dji_span row = sample->rows[i];
        for (column *field = columns; field < columns + width && !dji_span_is_empty(row); field++) {
            const dji_span value = take_field(&row, separator);
            if (dji_span_is_empty(value))
                continue;
            const int number =
                dji_span_number(dji_take_until(&(dji_span){value.at, value.end}, '.'));
            dji_read_report report = {0};
            const bool is_read =
                number >= 0 && number <= 2 ? number > 0 : is_position(sample, value, &report);
            const int size = number >= 0                             ? number
                             : is_read && dji_span_length(value) > 2 ? NO_NUMBER
                                                                     : 0;
            field->values++;
            field->positions += is_read;
            field->symbols += dji_is_symbol(value, sample->options.marks);
            field->largest = size > field->largest ? size : field->largest;
            field->in_step +=
                field->in_step == i && number >= 0 && (i == 0 || number == field->last + 1);
            field->last = number;
            field->is_evident |=
                is_read && dji_span_length(value) > 3 && !dji_is_short_number(value);
            field->has_boards |= is_read && report.format >= DJI_FORMAT_GRID;
        }
    }
}

static bool holds_positions(const column *field)
{
    return 2 * field->positions >= field->values && field->positions > 0;
}

/* The finding of one table's place for positions. */
typedef struct search {
    table_sample sample;
    table *found;
    column *columns;
    int width;
    dji_phrase reason;
} search;

static bool refuse(search *self, dji_phrase reason)
{
    self->reason = reason;
    return false;
}

static bool pick(search *self, int first, int last, dji_name_kind kind)
{
    table *const found = self->found;
    if (found->count == DJI_MOST_MEMBERS)
        return refuse(self, dji_phrase_of("too many fields bear on the position: use --field"));
    int at = found->count++;
    for (; at > 0 && found->picks[at - 1].first > first; at--)
        found->picks[at] = found->picks[at - 1];
    found->picks[at] = (table_pick){{.name = self->columns[first].name, .kind = kind}, first, last};
    return true;
}

static bool is_counter(const search *self, const column *field)
{
    return field->in_step > 1 && field->in_step + 1 >= self->sample.count;
}

/* How many fields from this one on are cells, going by their values and by any names. */
static int count_cells_from(const search *self, int first)
{
    const column *field = self->columns + first;
    while (field < self->columns + self->width && 2 * field->symbols > self->sample.count &&
           (self->found->width == 0 || dji_span_count(field->name, "0123456789") > 0))
        field++;
    return (int)(field - self->columns) - first;
}

static bool has_boards_from(const search *self, int first)
{
    const table run = {
        self->found->separator, 0, 1,
        .picks = {{{.kind = DJI_NAME_POSITION}, first, first + cells_of(self->sample.board) - 1}}};
    dji_read_report report;
    for (int i = 0; i < self->sample.count; i++)
        if (!table_read(&run, self->sample.rows[i], self->sample.board, self->sample.options,
                        &report) &&
            !report.is_ambiguous)
            return false;
    return true;
}

/* Takes a field for each cell. If a label or two look like cells too, only one run may be boards.
 * Cells that were sorted by name, as in "c1,c10,c11", or reversed, may still make a legal board. */
static bool pick_cells(search *self, int first, int length)
{
    const int cells = cells_of(self->sample.board);
    int runs = length == cells;
    for (int start = first, end = first + length;
         length > cells && length <= cells + 2 && start + cells <= end; start++)
        if (has_boards_from(self, start) && runs++ == 0)
            first = start;
    if (runs != 1)
        return refuse(self,
                      dji_phrase_of("%d fields look like cells, but the board has %d: say "
                                    "where they begin with --field, or see --columns and --rows",
                                    length, cells));
    const column *const names = self->columns + first;
    for (int i = 1; self->found->width > 0 && i < cells; i++)
        if (i % dj_board_columns(self->sample.board) != 0 &&
            !comes_after(names[i].name, names[i - 1].name))
            return refuse(self, dji_phrase_of("the cells are not in the order of their names"));
    if (dji_span_is_among(names[1].name, "a2"))
        self->found->layout = DJI_LAYOUT_COLUMNS;
    return pick(self, first, first + cells - 1, DJI_NAME_POSITION);
}

static bool pick_stated(search *self, const char *stated)
{
    int field = dji_span_number(dji_span_of(stated)) - 1;
    for (int i = self->width; i-- > 0 && !dji_is_digit(*stated);)
        field = dji_span_is(self->columns[i].name, dji_span_of(stated)) ? i : field;
    if (field < 0 || field >= self->width)
        return refuse(self, dji_phrase_of("the table has no field '%s'", dji_echo(stated).text));
    const int cells = cells_of(self->sample.board);
    return count_cells_from(self, field) >= cells ? pick_cells(self, field, cells)
                                                  : pick(self, field, field, DJI_NAME_POSITION);
}

/* A field of small numbers may be counts, ranks or single moves, unless only scores stand by it. */
static bool pick_named(search *self)
{
    bool has_only_scores = true;
    for (const column *field = self->columns; field < self->columns + self->width; field++)
        has_only_scores &= field->kind > DJI_NAME_GAME || dji_span_is_empty(field->name) ||
                           dji_span_is_among(field->name, "id index score value");
    int small = -1;
    bool is_found = false;
    for (int i = 0; i < self->width; i++) {
        const column *const field = &self->columns[i];
        if (field->kind < DJI_NAME_GAME || (field->kind == DJI_NAME_GAME && !field->is_evident))
            continue;
        if (field->largest <= cells_of(self->sample.board) ||
            (is_counter(self, field) && self->sample.count > 2 && !has_only_scores))
            small = small == -1 && has_only_scores ? i : -2;
        else if (!(is_found = pick(self, i, i, field->kind)))
            return false;
    }
    return is_found || (small >= 0 && pick(self, small, small, DJI_NAME_POSITION));
}

/* Whether the rows are lines, each a position and perhaps a score, whatever else could be one: as
 * `solve` prints them, or as in "4,4,5,3", where the position goes on past the first field. */
static bool are_lines(const search *self)
{
    const table_sample *const sample = &self->sample;
    const column *const columns = self->columns;
    if (self->found->separator == ' ' && holds_positions(columns) &&
        (!is_counter(self, columns) || self->width == 1 ||
         columns[1].largest <= cells_of(sample->board)) &&
        (self->width > 3 || !columns[self->width - 1].is_evident || columns[0].is_evident ||
         self->width == 1))
        return true;
    dji_read_report report;
    for (int i = 0; i < sample->count && columns[0].values > 0; i++) {
        dji_span row = sample->rows[i];
        if (dji_position_read(sample->board, row, sample->options, &report) != DJ_OK &&
            !report.is_ambiguous)
            continue;
        const int moves = dj_board_move_count(sample->board);
        if (!is_position(sample, take_field(&row, self->found->separator), &report) ||
            dj_board_move_count(sample->board) + 1 < moves)
            return true;
    }
    return false;
}

/* Without names, a field is taken only if no other could be, and it is no accident. */
static bool pick_unnamed(search *self)
{
    const column *const columns = self->columns;
    const bool has_header = self->found->width > 0;
    int first = 0;
    while (first + 1 < self->width && columns[first].values == 0)
        first++;
    const bool is_numbered = is_counter(self, &columns[first]) ||
                             (columns[first].in_step == 1 && columns[first].largest == 0);
    int one = -1; /* the first two that could be */
    int other = -1;
    for (int i = self->width; i-- > first + is_numbered;)
        if (holds_positions(&columns[i]) &&
            (columns[i].largest > 99 || (i == first && !has_header))) {
            other = one;
            one = i;
        }
    if (other >= 0)
        return refuse(self, dji_phrase_of("the positions could be in field %d or in field %d: say "
                                          "which with --field",
                                          one + 1, other + 1));
    if (!has_header &&
        (one < 0 || (one == first && (!columns[one].is_evident || self->sample.count == 1 ||
                                      self->found->separator == ' '))))
        return true; /* each line speaks for itself */
    const bool is_index = is_numbered && columns[first].positions < columns[first].in_step;
    if (one >= 0 && (has_header ? columns[one].has_boards : columns[one].is_evident || is_index))
        return pick(self, one, one, DJI_NAME_POSITION);
    for (int i = 0; i < self->width; i++) /* for the advice */
        if (columns[i].kind >= DJI_NAME_GAME && columns[i].positions > 0 &&
            (one < 0 || columns[i].largest > columns[one].largest))
            one = i;
    if (one < 0)
        return refuse(self,
                      dji_phrase_of("no field has a name that means a position, such as 'moves' "
                                    "or 'board'; a table with one move on each row is not read"));
    return refuse(self,
                  dji_phrase_of("no field is clearly named as the position; if field %d is, and "
                                "is no id, count or single move, use --field %d",
                                one + 1, one + 1));
}

/* As in "1,1,4" and "2,2,4", which would otherwise be lists of moves. */
static bool has_one_move_a_row(const search *self)
{
    enum { FEWEST = 3, MOST_WORDS = 4, SHORTEST_GAME = 7 };
    const int count = self->sample.count;
    const column *const last = &self->columns[self->width - 1];
    bool counts = false;
    for (const column *field = self->columns; field < last; field++) {
        if (field->values != count || field->largest > count * DJ_MAX_COLUMNS)
            return false;
        counts |= field->in_step >= (count < SHORTEST_GAME ? count : SHORTEST_GAME);
    }
    return counts && count >= FEWEST && self->width <= MOST_WORDS && last->positions == count &&
           last->largest > 2 && last->largest <= DJ_MAX_COLUMNS;
}

static bool pick_position(search *self)
{
    const char *const stated = self->sample.options.field;
    if (stated)
        return pick_stated(self, stated);
    if (pick_named(self) || *self->reason.text)
        return !*self->reason.text;
    const int cells = cells_of(self->sample.board);
    for (int first = 0, length = 0; first < self->width; first += length + 1)
        if ((length = count_cells_from(self, first)) >= cells)
            return pick_cells(self, first, length);
    if (self->found->width == 0 && self->sample.options.format == DJI_FORMAT_ANY &&
        has_one_move_a_row(self))
        return refuse(self, dji_phrase_of("the table seems to have one move on each row; if each "
                                          "row is a whole position, use --format moves"));
    return (self->found->width == 0 && are_lines(self)) || pick_unnamed(self);
}

/* A heading is the header only if it parts as the rows do; words between blanks must be names. */
static bool is_header(const table_sample *sample, char separator)
{
    const dji_span header = sample->header;
    if (dji_span_is_empty(header) || sample->options.field)
        return !dji_span_is_empty(header) && classify_heading(sample, header) == HEADING_HEADER;
    if (count_fields(header, separator) > 1 && separator != ' ')
        return memchr(sample->rows[0].at, separator, dji_span_length(sample->rows[0]));
    const dji_name_kind kind = dji_classify_name(
        take_field(&(dji_span){header.at, header.end}, separator == ' ' ? ',' : separator));
    if (count_fields(sample->rows[0], find_separator(sample->rows[0])) == 1)
        return kind >= DJI_NAME_OTHER && kind <= DJI_NAME_GAME;
    return kind < DJI_NAME_GAME && count_fields(header, ' ') > 1 && separator == ' ' &&
           count_fields(header, ' ') <= count_fields(sample->rows[0], ' ') &&
           find_separator(sample->rows[0]) == ' ' &&
           classify_heading(sample, header) == HEADING_HEADER;
}

/* R and pandas print the numbers of the rows with no name above them. */
static void name_columns(search *self)
{
    table *const found = self->found;
    dji_span names = self->sample.header;
    const bool has_index =
        self->width == found->width + 1 && self->columns[0].largest < NO_NUMBER &&
        (is_counter(self, self->columns) || *names.at == ' ') && self->columns[1].largest > 9;
    found->width += has_index;
    int sides = 0;
    for (int i = has_index; i < found->width; i++) {
        self->columns[i].name = take_field(&names, found->separator);
        self->columns[i].kind = dji_classify_name(self->columns[i].name);
        sides += dji_span_is_among(self->columns[i].name, "columns cols width rows height");
    }
    for (column *field = self->columns; sides == 1 && field < self->columns + found->width; field++)
        if (dji_span_is_among(field->name, "columns cols width rows height"))
            field->kind = DJI_NAME_OTHER; /* alone, it may be anything */
}

bool table_find(table_sample sample, table *found, dji_phrase *reason)
{
    const dji_span first = sample.rows[0];
    const bool has_header = is_header(&sample, find_separator(sample.header));
    const char separator = find_separator(has_header ? sample.header : first);
    *found = (table){separator, .width = has_header ? count_fields(sample.header, separator) : 0};
    search self = {sample, found, .width = found->width > 0 ? found->width : 1};
    for (int i = 0; i < sample.count; i++) {
        const int width = count_fields(sample.rows[i], separator);
        self.width = width > self.width ? width : self.width;
    }
    *reason = dji_phrase_of("the table has %d fields: the limit is %d", self.width, MOST_FIELDS);
    if (self.width > MOST_FIELDS)
        return false;
    *reason = dji_phrase_of("%s", dj_status_message(DJ_NO_MEMORY));
    if (!(self.columns = calloc((size_t)self.width, sizeof *self.columns)))
        return false;
    for (int i = 0; i < self.width; i++)
        self.columns[i].name = (dji_span){first.at, first.at};
    survey(&sample, separator, self.columns, self.width);
    if (has_header)
        name_columns(&self);
    bool is_found = pick_position(&self);
    for (int i = 0; is_found && i < found->width; i++)
        if (self.columns[i].kind == DJI_NAME_CONTEXT)
            is_found = pick(&self, i, i, DJI_NAME_CONTEXT);
    /* One unknown word over short numbers may be the name of anything. */
    if (is_found && !has_header && !sample.options.field && self.width == 1 && sample.count > 1 &&
        dji_span_count(first, "0123456789") == 0 && !self.columns[0].is_evident &&
        is_wordy(first) && self.columns[0].positions > 0 &&
        !is_position(&sample, first, &(dji_read_report){0}))
        is_found =
            refuse(&self, dji_phrase_of("'%s' is no position, nor a name that means one; if it "
                                        "heads positions, use --field %s",
                                        dji_echo_bytes(first.at, dji_span_length(first)).text,
                                        dji_echo_bytes(first.at, dji_span_length(first)).text));
    *reason = self.reason;
    free(self.columns);
    return is_found;
}

bool table_read(const table *self, dji_span row, dj_board *board, dji_read_options options,
                dji_read_report *report)
{
    if (self->count == 0)
        return dji_position_read(board, row, options, report) == DJ_OK;
    const bool is_wider = self->width > 0 && count_fields(row, self->separator) > self->width;
    const bool takes_first_word = options.field && self->width == 0 && self->picks[0].last == 0;
    options.field = NULL;
    options.layout = options.layout ? options.layout : self->layout;
    options.is_whole = !is_wider && !takes_first_word;
    dji_member members[DJI_MOST_MEMBERS];
    dji_span rest = row;
    bool is_shifted = false;
    for (int i = 0, at = 0; i < self->count; i++) {
        const table_pick *const place = &self->picks[i];
        for (; at < place->first; at++)
            take_raw_field(&rest, self->separator);
        members[i] = place->member;
        dji_span *const value = &members[i].value;
        const dji_span from = rest;
        *value = take_field(&rest, self->separator);
        for (at++; at <= place->last; at++)
            *value = (dji_span){from.at, take_raw_field(&rest, self->separator).end};
        if (takes_first_word && dji_span_length(*value) > 1 &&
            dji_span_number((dji_span){value->at, value->at + 2}) >= 0)
            *value = dji_take_until(value, ' ');
        if (!is_wider || place->member.kind < DJI_NAME_GAME || place->first != place->last)
            continue;
        /* The extra fields may be a list of moves, or lie before the position. */
        is_shifted |=
            place->last + 1 < self->width && (place->first > 0 || dji_span_length(*value) == 1);
        *value = dji_span_trim(from);
    }
    const bool is_read = dji_row_read(board, row, members, self->count, options, report) == DJ_OK;
    if (is_shifted)
        report->written = row;
    return is_shifted ? dji_reject(report, "the row has more fields than its header; put quotes "
                                           "around a list of moves, or a name with a comma")
                      : is_read;
}
