/* Collects a board's symbols from whatever holds them: a drawn grid, a list, a list of lists, one
 * long word, rows with slashes between, or a fen. What they mean is left to readings.c. */
#include "connect4/notation/symbols.h"

#include <core/phrase.h>

typedef struct collector {
    parser *reading;
    written_board written;
    int count; /* there may be too many cells, so they are counted even when they cannot be kept */
    int row_count;
    int width;          /* of the first row */
    bool has_margin[2]; /* rows have their number at the left, and at the right */
    bool is_spaced;     /* there are gaps between cells */
    bool is_fen;
    bool is_literal; /* one pair of brackets holds it all */
    dji_span rest;   /* what follows it */
} collector;

static dji_line_kind kind_of_line(const parser *reading, dji_span line)
{
    const dji_read_options options = {.format = DJI_FORMAT_ANY, .marks = reading->options.marks};
    return dji_classify_line(line, &options, reading->board);
}

static bool is_nested(dji_span text)
{
    return dji_is_one_of(dji_span_first(text), "[(") &&
           dji_is_one_of(dji_span_first(dji_span_trim((dji_span){text.at + 1, text.end})), "[(");
}

bool dji_looks_like_board(const parser *reading, dji_span text)
{
    int rows = 0;
    for (dji_span rest = text; rows < DJ_MIN_SIDE - 1 && dji_span_find(rest, "\n");) {
        const dji_line_kind line = kind_of_line(reading, dji_take_until(&rest, '\n'));
        rows += line == DJI_LINE_ROW ? DJ_MIN_SIDE : line == DJI_LINE_MAYBE_ROW;
    }
    const dji_line_kind kind =
        rows >= DJ_MIN_SIDE - 1 || is_nested(text) ? DJI_LINE_BOARD : kind_of_line(reading, text);
    return kind == DJI_LINE_BOARD || kind == DJI_LINE_ROW;
}

static int index_of(const written_board *written, dji_span symbol)
{
    int index = 0;
    while (index < written->symbol_count &&
           (dji_lower_case(*symbol.at) != dji_lower_case(*written->symbols[index].at) ||
            !dji_span_is(symbol, written->symbols[index])))
        index++;
    return index;
}

static bool refuse_symbol(const collector *self, dji_span cell, int index, const char *why)
{
    const bool is_flat =
        self->width > DJ_MAX_COLUMNS || self->width == self->reading->columns * self->reading->rows;
    return dji_reject(dji_fault(self->reading, DJ_BAD_CHARACTER, cell), "%s %d %s '%s', %s",
                      is_flat ? "cell" : "row", is_flat ? index + 1 : self->row_count,
                      is_flat ? "is" : "of the grid has", dji_shown(cell).text, why);
}

static bool add_cell(collector *self, dji_span cell)
{
    written_board *const written = &self->written;
    const dji_read_options *const options = &self->reading->options;
    const dji_span symbol = dji_plain_symbol(cell);
    const int index = index_of(written, symbol);
    if (index == MOST_SYMBOLS)
        return refuse_symbol(self, cell, self->count,
                             dji_phrase_of("but the board already has '%s', '%s' and '%s'",
                                           dji_shown(written->symbols[0]).text,
                                           dji_shown(written->symbols[1]).text,
                                           dji_shown(written->symbols[2]).text)
                                 .text);
    if (index == written->symbol_count) {
        if (dji_kind_of_symbol(symbol, options->marks) == SYMBOL_UNKNOWN)
            return refuse_symbol(self, cell, self->count,
                                 dji_phrase_of("which is no %s symbol (see %sEMPTY,FIRST,SECOND)",
                                               options->marks ? "stated" : "known",
                                               options->names->marks)
                                     .text);
        written->symbols[written->symbol_count++] = symbol;
    }
    if (self->count < DJ_MAX_CELLS)
        written->cells[self->count] = (uint8_t)index;
    self->count++;
    return true;
}

/* A field after a list of all the cells is a label, unless it could be one more of them. */
static bool is_label(const collector *self, const symbol_row *row, int at)
{
    const dji_span *const cell = &row->cells[at];
    const dji_span symbol = dji_plain_symbol(*cell);
    const bool is_number = dji_span_is_among(symbol, "0 1 2 -1") &&
                           dji_span_is_among(self->written.symbols[0], "0 1 2 -1");
    const bool is_whole_word = at + 1 == row->count || cell[1].at != cell->end;
    return cell->at != cell[-1].end &&
           !(is_whole_word && *cell[-1].end == *cell[-2].end &&
             (is_number || index_of(&self->written, symbol) < self->written.symbol_count));
}

static bool add_row(collector *self, dji_span text)
{
    const int cell_count = self->reading->columns * self->reading->rows;
    symbol_row row;
    dji_split_row(text, self->reading->options.marks, self->is_fen, &row);
    if (row.count == 0)
        return true;
    self->row_count++;
    self->is_spaced = row.count > 1 && row.cells[1].at != row.cells[0].end;
    /* The number of the whole grid may stand before its first row. */
    const bool has_number = self->row_count == 1 && row.count == self->reading->columns + 1 &&
                            !self->is_fen && dji_span_number(row.cells[1]) < 0 &&
                            dji_is_one_of(*row.cells[0].end, " \t,;");
    const int from = (self->has_margin[0] || has_number) && dji_span_number(row.cells[0]) >= 0;
    const int last = dji_span_number(row.cells[row.count - 1]);
    const int to = row.count - (self->has_margin[1] ? last >= 0 : last > 9 && row.runs > 0);
    if (self->row_count == 1)
        self->width = to - from;
    if (to - from != self->width)
        return dji_reject(dji_fault(self->reading, DJ_SIZE_MISMATCH, dji_span_trim(text)),
                          "row %d of the grid has %d cells, but row 1 has %d; the board has %d "
                          "columns, and empty cells must be written too",
                          self->row_count, to - from, self->width, self->reading->columns);
    for (int i = from; i < to; i++) {
        if (i == cell_count && !self->is_literal && is_label(self, &row, i)) {
            self->rest.at = row.cells[i].at;
            self->width = i;
            break;
        }
        if (!add_cell(self, row.cells[i]))
            return false;
    }
    return true;
}

static bool add_rows(collector *self, dji_span text, char row_end)
{
    while (!dji_span_is_empty(text))
        if (!add_row(self, dji_take_until(&text, row_end)))
            return false;
    return true;
}

/* Takes a line, whose end may be escaped, and drops its comment. */
static dji_span take_line(dji_span *text)
{
    const char *const escape = dji_span_find(*text, "\n") ? NULL : dji_span_find(*text, "\\n");
    dji_span line = escape ? (dji_span){text->at, escape} : dji_take_until(text, '\n');
    text->at = escape ? escape + strlen("\\n") : text->at;
    return dji_span_trim(dji_take_until(&line, '#'));
}

/* Whether from 0 or from 1, some row has the number 3; and no cell does. */
static void find_margins(collector *self, dji_span text)
{
    while (!dji_span_is_empty(text)) {
        const dji_span line = take_line(&text);
        if (dji_span_length(line) < DJ_MIN_SIDE || !dji_span_find(line, "3") ||
            kind_of_line(self->reading, line) >= DJI_LINE_BORDER)
            continue;
        self->has_margin[0] |= line.at[0] == '3' && dji_is_one_of(line.at[1], " \t|,:");
        self->has_margin[1] |= line.end[-1] == '3' && dji_is_one_of(line.end[-2], " \t|");
    }
}

/* Borders and rulers are skipped, and so is any prose before or after the rows. */
static bool add_lines(collector *self, dji_span text)
{
    const bool has_lines = dji_span_find(text, "\n") || dji_span_find(text, "\\n");
    if (!has_lines)
        return add_rows(self, take_line(&text), '/');
    text = dji_is_one_of(*text.at, "\"'") && !dji_span_find(text, "\n") ? dji_span_unquote(text)
                                                                        : text;
    find_margins(self, text);
    while (!dji_span_is_empty(text)) {
        const dji_span line = take_line(&text);
        const dji_line_kind kind = kind_of_line(self->reading, line);
        const bool is_within = self->row_count > 0 && self->row_count < self->reading->rows &&
                               self->width <= DJ_MAX_COLUMNS;
        const bool is_floor =
            self->row_count == self->reading->rows && dji_span_has_only(line, "- ");
        dji_word label;
        if (kind == DJI_LINE_RULER && dji_take_word(&(dji_span){line.at, line.end}, &label) &&
            (!dji_is_one_of(*label.text.at, "01aA") || dji_span_length(label.text) == 2))
            return dji_reject(
                dji_fault(self->reading, DJ_BAD_CHARACTER, line),
                "the columns are labelled from the right, but are read from the left");
        if (kind == DJI_LINE_PROMPT)
            self->reading->mover = self->reading->hint = dji_prompted_player(line);
        if (kind < DJI_LINE_BORDER && (kind != DJI_LINE_OTHER || is_within) && !is_floor &&
            !add_rows(self, line, '/'))
            return false;
    }
    return true;
}

/* In rows of 0, 1 and 2 a digit is a cell. In a fen it counts cells. */
static bool is_fen(const parser *reading, dji_span rows)
{
    const int digits = dji_span_count(rows, "0123456789");
    return reading->options.format == DJI_FORMAT_FEN || dji_span_count(rows, "3456789") > 0 ||
           (digits > 0 && dji_span_count(rows, "rRyYxXoO") > 0) ||
           dji_span_length(dji_take_until(&rows, '/')) < DJ_MIN_SIDE;
}

/* The side to move and a counter may follow rows that have slashes between them. */
static bool add_slashed_rows(collector *self, dji_span rows)
{
    self->is_fen = is_fen(self->reading, rows);
    self->rest.at = rows.end;
    dji_span after = self->rest;
    dji_word word;
    if (dji_take_word(&after, &word) && word.separator == ' ' &&
        dji_span_is_among(word.text, "r y x o")) {
        self->reading->mover = word.text;
        do
            self->rest = after;
        while (dji_take_word(&after, &word) && dji_span_number(word.text) >= 0);
        /* The moves that UGI puts after a fen are no field that can be ignored. */
        self->reading->options.fields_follow &= !dji_span_is_among(word.text, "moves");
    }
    return add_rows(self, rows, '/');
}

static bool collect(collector *self, dji_span text)
{
    const char *const close =
        dji_is_one_of(dji_span_first(text), "[(") ? dji_literal_end(text, &(int){0}) : text.at;
    if (!close)
        return dji_reject(dji_fault(self->reading, DJ_BAD_CHARACTER, text),
                          "the list has no closing bracket");
    const dji_span after = {close, text.end};
    self->is_literal =
        close != text.at && !(dji_span_find(after, "\n") && dji_span_find(after, "["));
    if (self->is_literal) {
        self->rest.at = dji_is_one_of(dji_span_first(after), ",)") && dji_span_find(after, ")")
                            ? text.end
                            : close;
        return add_rows(self, (dji_span){text.at, close}, dji_span_find(text, "]") ? ']' : ')');
    }
    dji_word first;
    if (dji_take_word(&(dji_span){text.at, text.end}, &first) &&
        dji_span_count(first.text, "/") >= DJ_MIN_SIDE - 1)
        return add_slashed_rows(self, first.text);
    return add_lines(self, text);
}

static bool refuse_shape(const collector *self)
{
    parser *const reading = self->reading;
    const dji_setting_names *const names = reading->options.names;
    const int cell_count = reading->columns * reading->rows;
    dji_read_report *const report = dji_fault(reading, DJ_SIZE_MISMATCH, reading->value);
    if (board_size_is_allowed(self->width, self->row_count)) {
        report->columns = self->width;
        report->rows = self->row_count;
    }
    if (self->is_literal && self->count > cell_count && self->count % cell_count == 0)
        return dji_reject(report,
                          "there are %d values for each cell, as planes or several boards have",
                          self->count / cell_count);
    if (self->row_count <= 1 && self->width != reading->columns)
        return dji_reject(
            report,
            "the board has %d%s cells, but %d columns and %d rows make %d, counting the empty ones",
            self->count, self->count == ROW_ROOM ? " or more" : "", reading->columns, reading->rows,
            cell_count);
    if (self->width != reading->columns)
        return dji_reject(
            report,
            "the grid has %d rows of %d cells, but the board has %d columns and %d rows "
            "(see %s and %s)",
            self->row_count, self->width, reading->columns, reading->rows, names->columns,
            names->rows);
    return dji_reject(report, "the grid has %d row%s, but the board has %d (%ssee %s)",
                      self->row_count, dji_plural(self->row_count), reading->rows,
                      self->row_count > reading->rows ? "empty lines separate grids; " : "",
                      names->rows);
}

static bool has_only_symbols(const written_board *written, const char *list)
{
    for (int i = 0; i < written->symbol_count; i++)
        if (!dji_span_is_among(written->symbols[i], list))
            return false;
    return true;
}

/* Says which layouts the shape allows, and which format that makes it. */
static void find_layouts(collector *self)
{
    const parser *const reading = self->reading;
    written_board *const written = &self->written;
    dji_format *const format = &reading->report->format;
    written->is_flat = self->row_count == 1 && self->count == reading->columns * reading->rows;
    const bool has_rows = self->row_count == reading->rows && self->width == reading->columns;
    const bool has_columns = self->row_count == reading->columns && self->width == reading->rows &&
                             (self->is_literal || reading->options.layout == DJI_LAYOUT_COLUMNS);
    if (written->is_flat || has_rows)
        written->layouts |= 1U << DJI_LAYOUT_TOP | 1U << DJI_LAYOUT_BOTTOM;
    if (written->is_flat || has_columns)
        written->layouts |= 1U << DJI_LAYOUT_COLUMNS;
    if (*format == DJI_FORMAT_UCI)
        written->usual = DJI_LAYOUT_COLUMNS;
    else if (has_rows ||
             (written->is_flat && (self->is_literal || has_only_symbols(written, ". x o") ||
                                   reading->options.format != DJI_FORMAT_ANY)))
        written->usual = DJI_LAYOUT_TOP;
}

static dji_format format_of(const collector *self)
{
    if (self->is_fen)
        return DJI_FORMAT_FEN;
    if (self->is_literal)
        return DJI_FORMAT_KAGGLE;
    const bool is_list =
        self->row_count == 1 && self->is_spaced && self->width > self->reading->columns;
    return is_list && has_only_symbols(&self->written, "b x o") ? DJI_FORMAT_UCI : DJI_FORMAT_GRID;
}

bool dji_parse_board(parser *reading, dji_span text)
{
    collector self = {.reading = reading, .rest = {text.end, text.end}};
    const bool collected = collect(&self, text);
    const dji_format stated = reading->options.format;
    reading->report->format = stated == DJI_FORMAT_ANY ? format_of(&self) : stated;
    reading->report->has_order = false;
    if (!collected)
        return false;
    find_layouts(&self);
    if (self.written.layouts == 0)
        return refuse_shape(&self);
    dji_word label;
    if (dji_take_word(&(dji_span){self.rest.at, self.rest.end}, &label))
        reading->hint = label.text;
    return (dji_span_is_among(dji_span_unquote(self.rest), "win loss draw") ||
            dji_check_rest(reading, self.rest)) &&
           dji_choose_reading(reading, &self.written, -1);
}
