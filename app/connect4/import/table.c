/* Cuts rows into fields, tells headings from rows, and finds the field that has the positions: by
 * --field, by its name, or because no other could be. */
#include "table.h"

#include <core/echo.h>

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

int count_fields(dji_span row, char separator)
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

/* Whether a text is a position, at least with the right option. */
static bool is_position(const table_sample *sample, dji_span text, bool is_whole)
{
    dji_read_options options = sample->options;
    options.field = NULL;
    options.is_whole = is_whole;
    dji_read_report report;
    return !dji_span_is_empty(text) &&
           (dji_position_read(sample->board, text, options, &report) == DJ_OK ||
            report.is_ambiguous);
}

/* As "c10" comes after "c9", and "b1" after "a6". */
static bool comes_after(dji_span name, dji_span before)
{
    const size_t length = dji_span_length(name);
    return dji_span_count(name, "0123456789") > 0 && !dji_span_find(name, ":") &&
           (length == dji_span_length(before) ? memcmp(name.at, before.at, length) > 0
                                              : length > dji_span_length(before));
}

/* Whether a name is of a series with the one before it, as in "c9,c10", "a6,b1" or "8,9". */
static bool goes_with(dji_span name, dji_span before)
{
    if (!dji_is_letter(dji_span_first(name)))
        return !dji_is_letter(dji_span_first(before)) && comes_after(name, before);
    return dji_span_count(name, "0123456789") > 0 && dji_is_letter(dji_span_first(before)) &&
           (*name.at == *before.at ||
            (dji_is_digit(name.at[1]) && dji_lower_case(*name.at) < 'p' &&
             dji_span_number((dji_span){before.at + 1, before.end}) >= 0));
}

/* The index of the first of a name for each cell, or -1; and the length of that series. */
static int find_cell_names(dji_span header, char separator, int cells, int *length)
{
    int first = 0;
    dji_span before = {header.at, header.at};
    *length = 0;
    for (int i = 0; !dji_span_is_empty(header); i++) {
        const dji_span name = take_field(&header, separator);
        const bool goes_on = goes_with(name, before) && dji_span_count(before, "0123456789") > 0;
        if (!goes_on && *length >= cells)
            break;
        first = goes_on ? first : i;
        *length = i - first + 1;
        before = name;
    }
    return *length >= cells ? first : -1;
}

/* The words that have two letters together, or any script but the Latin. */
static int count_words(dji_span line)
{
    int words = 0;
    for (dji_word word; dji_take_word(&line, &word);) {
        const char *at = word.text.at + 1;
        while (at < word.text.end && !(dji_is_letter(at[-1]) && dji_is_letter(*at)) &&
               !(*at & 0x80))
            at++;
        words += at < word.text.end;
    }
    return words;
}

/* The number of the field with this name, from 1; or 0. */
static int find_field(dji_span header, char separator, const char *name)
{
    for (int number = 1; !dji_span_is_empty(header); number++)
        if (dji_span_is(take_field(&header, separator), dji_span_of(name)))
            return number;
    return 0;
}

/* Whether a line that is no position has one in a field, or the cells of one. Between blanks, a
 * short number before the end, or a year, is part of a title. */
static bool has_position(const table_sample *sample, dji_span row, char separator)
{
    const int stated =
        dji_span_number(dji_span_of(sample->options.field ? sample->options.field : ""));
    int symbols = 0;
    for (int number = 1; !dji_span_is_empty(row); number++) {
        const dji_span value = take_field(&row, separator);
        const bool is_label =
            dji_span_length(value) <= 2 || (separator == ' ' && dji_is_short_number(value) &&
                                            (!dji_span_is_empty(row) || dji_span_find(value, "0")));
        if ((!is_label || number == stated) && is_position(sample, value, true))
            return true;
        symbols += !dji_span_is_empty(value) && dji_is_symbol(value, sample->options.marks);
    }
    return symbols >= DJ_MIN_SIDE * DJ_MIN_SIDE;
}

/* Between blanks one known word is not enough, since most titles have one. */
static bool has_names(dji_span line, char separator)
{
    const dji_name_kind first =
        dji_classify_name(take_field(&(dji_span){line.at, line.end}, separator));
    dji_name_kind least = DJI_NAME_POSITION;
    dji_name_kind most = DJI_NAME_UNKNOWN;
    dji_name_kind last = DJI_NAME_UNKNOWN;
    while (!dji_span_is_empty(line)) {
        last = dji_classify_name(take_field(&line, separator));
        least = last < least ? last : least;
        most = last > most ? last : most;
    }
    if (separator != ' ' || least != DJI_NAME_UNKNOWN)
        return most != DJI_NAME_UNKNOWN;
    return first == DJI_NAME_OTHER || last == DJI_NAME_OTHER || (first && most > DJI_NAME_GAME);
}

heading_kind classify_heading(const table_sample *sample, dji_span line)
{
    const char separator = find_separator(line);
    const char *const stated = sample->options.field;
    dji_read_report report;
    if (dji_position_read(sample->board, line, (dji_read_options){.format = DJI_FORMAT_ANY},
                          &report) == DJ_OK ||
        report.format >= DJI_FORMAT_GRID)
        return HEADING_NONE;
    if (stated && !dji_is_digit(*stated) && find_field(line, separator, stated))
        return HEADING_HEADER;
    if (has_position(sample, line, separator))
        return HEADING_NONE;
    if (find_cell_names(line, separator, cells_of(sample->board), &(int){0}) >= 0)
        return HEADING_HEADER;
    dji_word first = {line, ' '};
    dji_take_word(&(dji_span){line.at, line.end}, &first);
    if (dji_is_digit(*first.text.at) || dji_span_find(line, "pos="))
        return HEADING_NONE; /* a position with a slip in it */
    if (has_names(line, separator))
        return HEADING_HEADER;
    const bool is_titled =
        dji_classify_name(first.text) != DJI_NAME_UNKNOWN ||      /* "Game 3" */
        (separator != ' ' && count_fields(line, separator) == 1); /* "Spring,," */
    return !dji_is_digit(first.text.end[-1]) && count_words(line) + is_titled >= 2 ? HEADING_TITLE
                                                                                   : HEADING_NONE;
}

bool is_total(dji_span row, char separator)
{
    dji_word label = {row, ' '};
    dji_span words = row;
    if (dji_take_word(&words, &label) && dji_span_is_among(label.text, "grand"))
        dji_take_word(&words, &label);
    if (dji_span_is_among(dji_take_until(&label.text, ':'),
                          "total totals subtotal sum count mean average"))
        return true;
    while (separator && (dji_span_find(row, "otal") || dji_span_find(row, "OTAL"))) {
        dji_span field = take_field(&row, separator);
        if (dji_span_is_among(dji_take_until(&field, ':'), "total totals"))
            return true;
    }
    return false;
}

static bool pick(table *found, int first, int count, dji_span name, dji_name_kind kind)
{
    if (found->count == DJI_MOST_MEMBERS)
        return false;
    int at = found->count++;
    for (; at > 0 && found->picks[at - 1].first > first; at--)
        found->picks[at] = found->picks[at - 1];
    found->picks[at] = (table_pick){{.name = name, .kind = kind}, first, first + count - 1};
    return true;
}

static bool has_boards_from(const table_sample *sample, char separator, int first)
{
    table run = {.separator = separator};
    pick(&run, first, cells_of(sample->board), dji_span_of(""), DJI_NAME_STATED);
    dji_read_report report;
    for (int i = 0; i < sample->count; i++)
        if (!table_read(&run, sample->rows[i], sample->board, sample->options, &report) &&
            !report.is_ambiguous)
            return false;
    return true;
}

/* Takes a field for each cell. If a label or two look like cells too, only one run may be boards.
 */
static bool pick_cells(const table_sample *sample, table *found, int first, int length,
                       dji_refusal *why)
{
    const int cells = cells_of(sample->board);
    int runs = length == cells;
    for (int start = first + length - cells, least = first;
         length > cells && length <= cells + 2 && start >= least; start--)
        if (has_boards_from(sample, found->separator, start) && runs++ == 0)
            first = start;
    if (runs != 1)
        return dji_refuse(why,
                          "%d fields look like cells, but the board has %d: say where they "
                          "begin with --field, or see --columns and --rows",
                          length, cells);
    return pick(found, first, cells, dji_span_of("the cells"), DJI_NAME_STATED);
}

/* Cells that were sorted by name, as in "c1,c10,c11", or reversed, may still make a legal board. */
static bool check_cell_names(const table_sample *sample, table *found, int first, dji_refusal *why)
{
    dji_span names = sample->header;
    dji_span before = names;
    for (int i = -first; i < cells_of(sample->board); i++) {
        const dji_span name = take_field(&names, found->separator);
        if (i > 0 && i % dj_board_columns(sample->board) != 0 && !comes_after(name, before))
            return dji_refuse(why, "the cells are not in the order of their names");
        if (i == 1 && dji_span_is_among(name, "a2"))
            found->layout = DJI_LAYOUT_COLUMNS;
        before = name;
    }
    return true;
}

/* Takes the fields whose names bear on the position, and returns the last kind of name among them.
 * A lone size may be that of anything. Beside nothing but scores, even a small number is moves. */
static dji_name_kind pick_named(dji_span header, table *found, int unnamed, bool is_stated)
{
    int sides = 0;
    int others = 0;
    for (dji_span names = header; !dji_span_is_empty(names);) {
        const dji_span name = take_field(&names, found->separator);
        sides += dji_span_is_among(name, DJI_SIZE_NAMES);
        others += !dji_span_is_empty(name) && !dji_span_is_among(name, "id index score value");
    }
    dji_name_kind best = DJI_NAME_UNKNOWN;
    for (int i = unnamed; !dji_span_is_empty(header); i++) {
        const dji_span name = take_field(&header, found->separator);
        dji_name_kind kind = dji_classify_name(name);
        if (kind < DJI_NAME_CONTEXT || (kind > DJI_NAME_CONTEXT && is_stated) ||
            (sides == 1 && dji_span_is_among(name, DJI_SIZE_NAMES)))
            continue;
        kind = kind > DJI_NAME_GAME && others == 1 ? DJI_NAME_STATED : kind;
        if (!pick(found, i, 1, name, kind))
            return DJI_NAME_UNKNOWN;
        best = kind > best ? kind : best;
    }
    return best;
}

static bool find_by_header(const table_sample *sample, table *found, dji_refusal *why)
{
    const dji_span header = sample->header;
    const char *const stated = sample->options.field;
    const int cells = cells_of(sample->board);
    /* R and pandas print the numbers of the rows with no name above them. */
    dji_span row = sample->rows[0];
    const int unnamed = count_fields(row, found->separator) == found->width + 1 &&
                        (dji_span_is_among(take_field(&row, found->separator), "0 1")
                             ? dji_span_length(take_field(&row, found->separator)) > 1
                             : *header.at == ' ');
    found->width += unnamed;
    int length = 0;
    const int run = find_cell_names(header, found->separator, cells, &length);
    const dji_name_kind named = pick_named(header, found, unnamed, stated);
    if (stated) {
        const int name = find_field(header, found->separator, stated);
        const int field =
            (name > 0 && !dji_is_digit(*stated) ? name + unnamed
                                                : dji_span_number(dji_span_of(stated))) -
            1;
        if (field < 0 || field >= found->width)
            return dji_refuse(why, "the table has no field '%s'", dji_echo(stated).text);
        const bool is_run =
            run >= 0 && field - unnamed >= run && field - unnamed + cells <= run + length;
        return (!is_run || check_cell_names(sample, found, field - unnamed, why)) &&
               pick(found, field, is_run ? cells : 1, dji_span_of(stated), DJI_NAME_STATED);
    }
    if (run >= 0 && named < DJI_NAME_POSITION)
        return check_cell_names(sample, found, run, why) &&
               pick_cells(sample, found, run + unnamed, length, why);
    return named >= DJI_NAME_GAME ||
           dji_refuse(
               why,
               "no field has a name that means a position, such as 'moves' or 'board'. "
               "If one holds whole positions, and not one move on each row, name it with --field");
}

/* What the first rows of a table with no header have in one field. */
typedef struct column {
    int values;    /* that are not empty */
    int positions; /* those that could be one */
    int games;     /* and are numbers of three digits or more */
    int symbols;   /* those that could be a cell */
    int in_step;   /* how many rows from the first count up from 0 or 1 */
    int in_turn;   /* or go 1, 2, 1, 2 */
    size_t longest;
    bool is_evident; /* some value is a position, and could not be so by accident */
} column;

/* Takes the next field from the front of each row. */
static column take_column(const table_sample *sample, dji_span *rows, char separator)
{
    column field = {0};
    for (int i = 0, last = 0; i < sample->count; i++) {
        const dji_span value = take_field(&rows[i], separator);
        const int number = dji_span_number(value);
        const bool is_read = number != 0 && is_position(sample, value, true);
        field.values += !dji_span_is_empty(value);
        field.positions += is_read;
        field.games += is_read && number > 99;
        field.symbols += !dji_span_is_empty(value) && dji_is_symbol(value, sample->options.marks);
        field.in_step +=
            field.in_step == i && (i == 0 ? number == 0 || number == 1 : number == last + 1);
        field.longest =
            dji_span_length(value) > field.longest ? dji_span_length(value) : field.longest;
        field.is_evident |= is_read && dji_span_length(value) > 3 && !dji_is_short_number(value);
        field.in_turn += field.in_turn == i && number == 1 + i % 2;
        last = number;
    }
    return field;
}

/* What could be the position in a table with no header. Fields count from 1 here. */
typedef struct candidates {
    int first; /* that is not empty */
    int one;
    int other;
    bool has_rival; /* every row has a game in digits in a later field */
    bool has_index; /* the first field numbers the rows */
    bool is_sure;   /* `one` is evidently positions, or follows an index that is not */
    int run;        /* of cells */
    int length;
    bool has_turns; /* as in "1,1,4" and "2,2,4": the lines would pass for lists of moves */
} candidates;

static void add_candidate(candidates *found, column field, int number, int count)
{
    found->first = found->first || field.values == 0 ? found->first : number;
    const bool is_first = number == found->first;
    if (is_first && field.in_step > 1 && field.in_step + 1 >= count) {
        found->has_index = true;
        found->is_sure = field.positions < field.in_step;
    } else if (field.positions > 0 && 2 * field.positions >= field.values &&
               (is_first || field.longest > 2)) {
        *(found->one ? &found->other : &found->one) = number;
        found->is_sure |= field.is_evident;
        found->has_rival |= !is_first && field.games == count;
    }
}

static candidates find_candidates(const table_sample *sample, char separator, int width)
{
    enum { SHORTEST_GAME = 7, MOST_WORDS = 4 };
    const int count = sample->count;
    const int enough = count < SHORTEST_GAME ? count : SHORTEST_GAME;
    dji_span rows[SAMPLE_SIZE];
    memcpy(rows, sample->rows, (size_t)count * sizeof *rows);
    candidates found = {.run = 1};
    bool are_short = count > 1;
    bool has_counter = false;
    for (int number = 1; number <= width; number++) {
        const column field = take_column(sample, rows, separator);
        add_candidate(&found, field, number, count);
        if (found.run + found.length == number && 2 * field.symbols > count) {
            found.length++;
        } else if (found.length < cells_of(sample->board)) {
            found.run = number + 1;
            found.length = 0;
        }
        /* Scores of 1 and 2 are not taken for moves. */
        are_short &= field.values == count && field.longest <= 2 && number <= MOST_WORDS;
        found.has_turns |=
            are_short && has_counter && field.positions == count && field.symbols < count;
        has_counter |= (field.in_step >= enough || field.in_turn >= enough) &&
                       (number == 1 || (count > 2 && width <= MOST_WORDS));
    }
    return found;
}

/* Whether each row is left to speak for itself, as a position and perhaps a score. Between blanks,
 * as `solve` prints them, its statistics may be anything. */
static bool are_lines(const table_sample *sample, const candidates *fields, char separator,
                      int width)
{
    int lines = 0;
    for (int i = 0; i < sample->count; i++)
        lines += is_position(sample, sample->rows[i], false);
    const bool are_most = 2 * lines > sample->count;
    if (fields->one != fields->first)
        return !fields->one || (fields->has_index ? are_most : lines > 0);
    if (separator == ' ')
        return width != 3 || !fields->other || (are_most && !fields->has_rival);
    if (are_most)
        return !fields->has_rival;
    return !fields->other && (!fields->is_sure || sample->count == 1);
}

static bool find_without_header(const table_sample *sample, table *found, int width,
                                dji_refusal *why)
{
    const candidates fields = find_candidates(sample, found->separator, width);
    const int cells = cells_of(sample->board);
    const dji_span top = sample->rows[0];
    if (sample->options.field) {
        const int field = dji_span_number(dji_span_of(sample->options.field));
        const bool is_run = field >= fields.run && field + cells <= fields.run + fields.length;
        return field > 0
                   ? pick(found, field - 1, is_run ? cells : 1, dji_span_of(""), DJI_NAME_STATED)
                   : dji_refuse(why, "the table has no field '%s'",
                                dji_echo(sample->options.field).text);
    }
    if (fields.length >= cells)
        return pick_cells(sample, found, fields.run - 1, fields.length, why);
    if (fields.has_turns && sample->options.format == DJI_FORMAT_ANY)
        return dji_refuse(why, "the table seems to have one move on each row, or to number its "
                               "rows; if each row is a list of moves, use --format moves");
    const dji_echo_text word = dji_echo_bytes(top.at, dji_span_length(top));
    if (width == 1 && sample->count > 1 && !fields.is_sure && count_words(top) > 0 &&
        !is_position(sample, top, false))
        return dji_refuse(
            why,
            "'%s' is no position, nor a name that means one; if it heads positions, use --field %s",
            word.text, word.text);
    if (are_lines(sample, &fields, found->separator, width))
        return true;
    if (fields.other)
        return dji_refuse(
            why, "the positions could be in field %d or in field %d: say which with --field",
            fields.one, fields.other);
    return fields.is_sure
               ? pick(found, fields.one - 1, 1, dji_span_of(""), DJI_NAME_STATED)
               : dji_refuse(why, "field %d may be ids; if it holds positions, use --field %d",
                            fields.one, fields.one);
}

/* A heading is the header if the rows part as it does. Over single values, or words between blanks,
 * it is a title unless it names something other than the position first. */
static bool is_header(const table_sample *sample)
{
    const dji_span header = sample->header;
    const dji_span row = sample->rows[0];
    const char separator = find_separator(header);
    const int names = count_fields(header, separator);
    const int fields = count_fields(row, find_separator(row));
    if (names > 1 && separator != ' ')
        return memchr(row.at, separator, dji_span_length(row));
    const dji_name_kind kind =
        dji_classify_name(take_field(&(dji_span){header.at, header.end}, ','));
    if (names == 0 || (fields == 1 && kind != DJI_NAME_UNKNOWN && !sample->options.field))
        return names > 0 && kind <= DJI_NAME_GAME &&
               !dji_span_is_among(dji_span_trim(header), "games lines");
    return (sample->options.field ||
            (kind < DJI_NAME_GAME && names > 1 && names <= fields && find_separator(row) == ' ')) &&
           classify_heading(sample, header) == HEADING_HEADER;
}

bool table_find(const table_sample *sample, table *found, dji_refusal *why)
{
    const bool has_header = is_header(sample);
    const char separator = find_separator(has_header ? sample->header : sample->rows[0]);
    *found = (table){separator, .width = has_header ? count_fields(sample->header, separator) : 0};
    int width = found->width;
    for (int i = 0; i < sample->count; i++) {
        const int fields = count_fields(sample->rows[i], separator);
        width = fields > width ? fields : width;
    }
    if (width > MOST_FIELDS)
        return dji_refuse(why, "the table has %d fields: the limit is %d", width, MOST_FIELDS);
    dji_refuse(why, "more than %d fields bear on the position", DJI_MOST_MEMBERS);
    return has_header ? find_by_header(sample, found, why)
                      : find_without_header(sample, found, width, why);
}

static bool refuse_row(dji_span row, dji_read_report *report, const char *reason)
{
    *report = (dji_read_report){.id = {row.at, row.at}, .written = row};
    return dji_reject(report, "%s", reason);
}

bool table_read(const table *self, dji_span row, dj_board *board, dji_read_options options,
                dji_read_report *report)
{
    if (self->count == 0)
        return dji_position_read(board, row, options, report) == DJ_OK;
    if (self->width > 1 && !options.marks && dji_span_has_only(row, "-,;\t "))
        return refuse_row(row, report, "a row of dashes is the empty board only with --marks");
    const bool is_wider = self->width > 0 && count_fields(row, self->separator) > self->width;
    const bool is_first_word = options.field && self->width == 0 && self->picks[0].last == 0;
    options.field = is_first_word && !dji_opens_object(unquoted(row)) ? "1" : NULL;
    options.layout = options.layout ? options.layout : self->layout;
    options.is_whole = !is_wider && !is_first_word;
    dji_member members[DJI_MOST_MEMBERS];
    dji_span rest = row;
    for (int i = 0, at = 0; i < self->count; i++) {
        const table_pick *const place = &self->picks[i];
        for (; at < place->first; at++)
            take_raw_field(&rest, self->separator);
        const dji_span from = rest;
        members[i] = place->member;
        members[i].value = take_field(&rest, self->separator);
        for (at++; at <= place->last; at++)
            members[i].value = (dji_span){from.at, take_raw_field(&rest, self->separator).end};
        if (!is_wider || place->member.kind < DJI_NAME_GAME || place->first != place->last)
            continue;
        /* The extra fields may be a list of moves, or lie before the position. */
        if (at < self->width && (place->first > 0 || dji_span_length(members[i].value) == 1))
            return refuse_row(row, report,
                              "the row has more fields than its header; put quotes around a list "
                              "of moves, or a name with a comma");
        members[i].value = dji_span_trim(from);
    }
    return dji_row_read(board, row, members, self->count, options, report) == DJ_OK;
}
