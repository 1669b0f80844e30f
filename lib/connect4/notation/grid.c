/* Collects a board's symbols from whatever holds them: a drawn grid, a list, a list of lists, one
 * long word, rows with slashes between, or a fen. What they mean is left to readings.c. */
#include "connect4/notation/reader.h"

typedef struct collector {
    reader *reading;
    written_board written;
    int count; /* there may be too many cells, so they are counted even when they cannot be kept */
    int row_count;
    int width;          /* of the first row */
    bool has_margin[2]; /* rows have their number at the left, and at the right */
    bool is_fen;
    bool is_escaped; /* its line ends are */
    bool is_literal; /* one pair of brackets holds it all */
    dji_span rest;   /* what follows it */
} collector;

static dji_line_kind kind_of_line(const reader *reading, dji_span line)
{
    return dji_classify_line(line, reading->options.marks, reading->board);
}

bool dji_looks_like_board(const reader *self, dji_span text)
{
    if (dji_is_one_of(dji_span_first(text), "[(") &&
        dji_is_one_of(dji_span_first(dji_span_trim((dji_span){text.at + 1, text.end})), "[("))
        return true;
    int rows = 0;
    for (dji_span rest = text; dji_span_find(text, "\n") && !dji_span_is_empty(rest);) {
        const dji_line_kind kind = kind_of_line(self, dji_take_until(&rest, '\n'));
        if (kind == DJI_LINE_ROW || (kind == DJI_LINE_MAYBE_ROW && ++rows == 2))
            return true;
    }
    const dji_line_kind kind = kind_of_line(self, text);
    return kind == DJI_LINE_BOARD || (kind == DJI_LINE_ROW && !dji_span_find(text, "\n"));
}

/* The index of a symbol, or of the first free place. */
static int index_of(const written_board *written, dji_span symbol)
{
    int index = 0;
    while (index < MOST_SYMBOLS && written->counts[index] > 0 &&
           !dji_span_is(symbol, written->symbols[index]))
        index++;
    return index;
}

static bool add_cell(collector *self, dji_span cell)
{
    written_board *const written = &self->written;
    const dji_span symbol = dji_plain_symbol(cell);
    const int index = index_of(written, symbol);
    const bool is_flat = self->row_count == 1;
    if (index == MOST_SYMBOLS ||
        (written->counts[index] == 0 && !dji_is_symbol(symbol, self->reading->options.marks)))
        return dji_reject(self->reading->report, "%s %d has '%s', which is %s%s",
                          is_flat ? "cell" : "row", is_flat ? self->count + 1 : self->row_count,
                          dji_shown(cell).text,
                          index == MOST_SYMBOLS ? "a fourth symbol" : "no symbol of a board",
                          self->is_literal && dji_span_number(symbol) > 2
                              ? "; lists within a list must be its rows"
                              : " (see --marks EMPTY,FIRST,SECOND)");
    if (written->counts[index]++ == 0)
        written->symbols[index] = symbol;
    if (self->count < DJ_MAX_CELLS)
        written->cells[self->count] = (uint8_t)index;
    self->count++;
    return true;
}

/* A few fields after a list of all the cells are labels, unless they could be more of them.
 * After a separator they may hold anything. */
static bool is_label(const collector *self, const dji_span *cell, int left)
{
    const dji_span symbol = dji_plain_symbol(*cell);
    const int index = index_of(&self->written, symbol);
    const bool is_alike = (index < MOST_SYMBOLS && self->written.counts[index] > 0) ||
                          (dji_span_is_among(symbol, "0 1 2 -1") &&
                           dji_span_is_among(self->written.symbols[0], "0 1 2 -1"));
    return cell->at != cell[-1].end && left < self->count &&
           !(is_alike && (left == 1 || cell[1].at != cell->end) && *cell[-1].end == *cell[-2].end);
}

static bool add_row(collector *self, dji_span text)
{
    const reader *const reading = self->reading;
    symbol_row row;
    dji_split_row(text, reading->options.marks, reading->columns, self->is_fen, &row);
    if (row.count == 0)
        return true;
    const int from = self->has_margin[0] && dji_span_number(row.cells[0]) >= 0;
    const int last = dji_span_number(row.cells[row.count - 1]);
    const bool is_run = !self->is_literal && row.count > 2 && row.cells[0].end == row.cells[1].at;
    const int to = row.count - (self->has_margin[1] ? last >= 0 : last > 9 && is_run);
    self->width = ++self->row_count == 1 ? to - from : self->width;
    if (to - from != self->width)
        return dji_reject(dji_fault(reading, DJ_SIZE_MISMATCH),
                          "row %d of the grid has %d cells, but row 1 has %d; the board has %d "
                          "columns, and empty cells must be written too",
                          self->row_count, to - from, self->width, reading->columns);
    for (int i = from; i < to; i++) {
        if (i == reading->columns * reading->rows && !self->is_literal &&
            is_label(self, &row.cells[i], to - i)) {
            self->rest.at = *row.cells[i - 1].end == ' ' ? row.cells[i - 1].end : text.end;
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
static dji_span take_line(const collector *self, dji_span *text)
{
    const char *const escape = self->is_escaped ? dji_span_find(*text, "\\n") : NULL;
    dji_span line = escape ? (dji_span){text->at, escape} : dji_take_until(text, '\n');
    text->at = escape ? escape + strlen("\\n") : text->at;
    return dji_span_trim(dji_take_until(&line, '#'));
}

/* Whether from 0 or from 1, some row has the number 3; and no cell does. */
static void find_margins(collector *self, dji_span text)
{
    while (!dji_span_is_empty(text)) {
        const dji_span line = take_line(self, &text);
        if (dji_span_length(line) < DJ_MIN_SIDE || !dji_span_find(line, "3") ||
            kind_of_line(self->reading, line) >= DJI_LINE_BORDER)
            continue;
        self->has_margin[0] |= line.at[0] == '3' && dji_is_one_of(line.at[1], " \t|,;:");
        self->has_margin[1] |= line.end[-1] == '3' && dji_is_one_of(line.end[-2], " \t|");
    }
}

/* Columns that are labelled for people, from 1 or from a, show that the grid is a picture. */
static bool heed_ruler(collector *self, dji_span line)
{
    const dji_span label = dji_first_word(line);
    if (!dji_is_one_of(dji_span_first(label), "01aA[") || dji_span_length(label) == 2)
        return dji_reject(self->reading->report,
                          "the columns are labelled from the right, but are read from the left");
    self->written.usual = *label.at == '0' ? DJI_LAYOUT_ANY : DJI_LAYOUT_TOP;
    return true;
}

/* Borders and rulers are skipped, and so is any prose before or after the rows. */
static bool add_lines(collector *self, dji_span text)
{
    self->is_escaped = !dji_span_find(text, "\n");
    if (self->is_escaped && !dji_span_find(text, "\\n"))
        return add_rows(self, take_line(self, &text), '/');
    text = self->is_escaped ? dji_span_unquote(text) : text;
    const int dashes = dji_span_count(text, "-");
    find_margins(self, text);
    while (!dji_span_is_empty(text)) {
        const dji_span line = take_line(self, &text);
        const dji_line_kind kind = kind_of_line(self->reading, line);
        const bool is_within = self->row_count > 0 && self->row_count < self->reading->rows &&
                               self->width <= DJ_MAX_COLUMNS;
        /* Dashes are no empty row under the last, or in Markdown where no other row has one. */
        const bool is_rule = dji_span_has_only(line, "-| ") && dji_span_find(line, "-") &&
                             (*line.at == '|' ? dashes == dji_span_count(line, "-")
                                              : self->row_count == self->reading->rows);
        if (kind == DJI_LINE_PROMPT) {
            self->reading->mover = dji_prompted_player(line);
            self->reading->is_opener = dji_span_find(line, "irst") ||
                                       dji_span_find(line, "tarts") || dji_span_find(line, "egan");
        }
        if (kind == DJI_LINE_RULER && !heed_ruler(self, line))
            return false;
        if (kind < DJI_LINE_BORDER && (kind != DJI_LINE_OTHER || is_within) && !is_rule &&
            !add_rows(self, line, '/'))
            return false;
    }
    return true;
}

/* In rows of 0, 1 and 2 a digit is a cell; in a fen it counts cells. The side to move may follow,
 * and is all that shows the fen of a full board. */
static bool add_slashed_rows(collector *self, dji_span rows)
{
    self->rest.at = rows.end;
    dji_word word;
    const bool has_mover = dji_take_word(&(dji_span){rows.end, self->rest.end}, &word) &&
                           word.separator == ' ' && dji_span_is_among(word.text, "r y x o");
    if (has_mover)
        self->reading->mover = word.text;
    self->is_fen = self->reading->options.format == DJI_FORMAT_FEN ||
                   dji_span_count(rows, "3456789") > 0 ||
                   (dji_span_count(rows, "012") > 0 && dji_span_count(rows, "rRyYxXoO") > 0) ||
                   dji_span_find(rows, "/") < rows.at + DJ_MIN_SIDE ||
                   (has_mover && dji_span_has_only(rows, "rRyYxXoO/"));
    return add_rows(self, rows, '/');
}

static bool collect(collector *self, dji_span text)
{
    const char *const close =
        dji_is_one_of(dji_span_first(text), "[(") ? dji_literal_end(text, &(int){0}) : text.at;
    const dji_span after = {close, text.end};
    self->is_literal =
        close != text.at && !(dji_span_find(after, "\n") && dji_span_find(after, "["));
    if (self->is_literal) { /* NumPy's ", dtype=int8)" belongs to it */
        const bool is_call = dji_is_one_of(dji_span_first(after), ",)") &&
                             dji_span_find(after, ")") && !dji_span_find(after, "[");
        self->rest.at = is_call ? text.end : close;
        return add_rows(self, (dji_span){text.at, close}, dji_span_find(text, "]") ? ']' : ')');
    }
    const dji_span first = dji_first_word(text);
    return dji_span_count(first, "/") >= DJ_MIN_SIDE - 1 ? add_slashed_rows(self, first)
                                                         : add_lines(self, text);
}

static bool refuse_shape(const collector *self)
{
    const reader *const reading = self->reading;
    const int cell_count = reading->columns * reading->rows;
    dji_read_report *const report = dji_fault(reading, DJ_SIZE_MISMATCH);
    if (board_size_is_allowed(self->width, self->row_count)) {
        report->columns = self->width;
        report->rows = self->row_count;
    }
    if (self->count > cell_count && self->count % cell_count == 0 &&
        (self->is_literal || self->row_count == 1))
        return dji_reject(report,
                          "there are %d values for each cell, as planes or decimal commas give",
                          self->count / cell_count);
    if (self->row_count <= 1 && self->width != reading->columns)
        return dji_reject(report,
                          "the board has %d%s cells, but %d columns and %d rows make %d, counting "
                          "the empty ones (see --columns and --rows)",
                          self->count, self->count == ROW_ROOM ? " or more" : "", reading->columns,
                          reading->rows, cell_count);
    return dji_reject(report,
                      "the grid has %d row%s of %d cells, but the board has %d of %d (%ssee "
                      "--columns and --rows)",
                      self->row_count, dji_plural(self->row_count), self->width, reading->rows,
                      reading->columns,
                      self->row_count > reading->rows ? "empty lines separate grids; " : "");
}

static dji_format format_of(const collector *self)
{
    if (self->is_fen || self->is_literal)
        return self->is_fen ? DJI_FORMAT_FEN : DJI_FORMAT_KAGGLE;
    bool is_uci = self->row_count == 1 && dji_span_count(self->reading->value, ",;\t") > 1;
    for (int i = 0; i < MOST_SYMBOLS && self->written.counts[i] > 0; i++)
        is_uci &= dji_span_is_among(self->written.symbols[i], "b x o");
    return is_uci ? DJI_FORMAT_UCI : DJI_FORMAT_GRID;
}

bool dji_read_board(reader *self, dji_span text)
{
    enum {
        BY_ROWS = 1 << DJI_LAYOUT_TOP | 1 << DJI_LAYOUT_BOTTOM,
        BY_COLUMNS = 1 << DJI_LAYOUT_COLUMNS | 1 << DJI_LAYOUT_COLUMNS_TOP
    };
    collector found = {.reading = self, .rest = {text.end, text.end}};
    written_board *const written = &found.written;
    for (int i = 0; i < MOST_SYMBOLS; i++)
        written->symbols[i] = dji_span_of("");
    const bool is_collected = collect(&found, text);
    const bool is_stated = self->options.format != DJI_FORMAT_ANY;
    const dji_format format = is_stated ? self->options.format : format_of(&found);
    self->report->format = format;
    self->report->has_order = false;
    self->stream->has_grids |= !found.is_literal && dji_span_find(text, "\n");
    if (!is_collected)
        return false;
    const bool is_flat = found.row_count == 1 && found.count == self->columns * self->rows;
    if (is_flat || (found.row_count == self->rows && found.width == self->columns))
        written->layouts |= BY_ROWS;
    if (is_flat || (found.row_count == self->columns && found.width == self->rows &&
                    (found.is_literal || self->options.layout >= DJI_LAYOUT_COLUMNS)))
        written->layouts |= BY_COLUMNS;
    if (is_stated || format == DJI_FORMAT_UCI || format == DJI_FORMAT_FEN)
        written->usual = format == DJI_FORMAT_UCI ? DJI_LAYOUT_COLUMNS : DJI_LAYOUT_TOP;
    if (!written->layouts)
        return refuse_shape(&found);
    return dji_choose_reading(self, written) && dji_check_rest(self, found.rest);
}
