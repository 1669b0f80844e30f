/* Cuts lines into records. It looks ahead only as far as it must, and never waits long for a line
 * that it may not need. */
#include "record_reader.h"

#include "cli.h"
#include "csv.h"

#include <inttypes.h>

/* A line that is not text is kept as a NUL, its kind and its first bytes. */
static bool pull_line(record_reader *reader, bool only_peeking)
{
    enum { SHOWN = 32 };
    text_line line;
    reader->only_peeking = only_peeking || reader->is_sampling;
    reader->status = LINE_TOO_LONG;
    if (reader->length > line_reader_limit(reader->lines))
        return false;
    reader->status = line_reader_next(reader->lines, &line);
    if (reader->status >= LINE_END)
        return false;
    reader->last_line = reader->length;
    char *end = reader->buffer + reader->length;
    if (reader->status != LINE_OK) {
        *end++ = '\0';
        *end++ = reader->status == LINE_TOO_LONG ? RECORD_TOO_LONG : RECORD_NOT_TEXT;
        line.length = line.length < SHOWN ? line.length : SHOWN;
    }
    if (line.length > 1 && memcmp(line.text, "> ", 2) == 0) { /* quoted in Markdown or a mail */
        line.text += 2;
        line.length -= 2;
    }
    reader->status = LINE_OK;
    end += dji_plain_ascii(memcpy(end, line.text, line.length), line.length);
    *end++ = '\n';
    reader->length = (size_t)(end - reader->buffer);
    return true;
}

/* What is left of the line in hand, without moving on. */
static bool peek(record_reader *reader, dji_span *line, bool only_peeking)
{
    if (reader->at.offset == reader->length && !pull_line(reader, only_peeking))
        return false;
    dji_span rest = {reader->buffer + reader->at.offset, reader->buffer + reader->length - 1};
    *line = reader->at.offset >= reader->last_line ? rest : dji_take_until(&rest, '\n');
    return true;
}

static bool is_text(dji_span line)
{
    return *line.at != '\0';
}

static void pass(record_reader *reader, dji_span line, text_record *found)
{
    reader->at.offset = (size_t)(line.end + 1 - reader->buffer);
    reader->at.lines++;
    found->text.end = line.end;
}

/* A header row may call its first column "#". What begins with @ or % is the head of an ARFF file.
 */
static bool is_comment(dji_span line)
{
    if (dji_span_first(line) == '#')
        return !is_error_value(line) && !(dji_is_one_of(line.at[1], ",;\t") &&
                                          classify_heading(line, false) == HEADING_HEADER);
    return dji_is_one_of(dji_span_first(line), "@%/") &&
           dji_span_is_among(dji_take_item(&line, " \t"), "@relation @attribute @data % //");
}

/* The header of a score file is a comment, but one that says which board the moves are on. */
static void notice_other_size(const record_reader *reader, dji_span line)
{
    static const char header[] = "# dropjump scores 1 ";
    if (reader->is_sampling || dji_span_find(line, header) != line.at)
        return;
    line.at += strlen(header);
    const int columns = dji_span_number(dji_take_until(&line, 'x'));
    const int rows = dji_take_number(&line);
    const dj_board *const board = reader->board;
    if (columns > 0 && rows > 0 &&
        (columns != dj_board_columns(board) || rows != dj_board_rows(board)))
        cli_note("line %" PRIu64 ": the positions are for a %dx%d board, but are read as %dx%d; "
                 "give --columns and --rows",
                 reader->at.lines, columns, rows, dj_board_columns(board), dj_board_rows(board));
}

static bool is_position(const record_reader *reader, dji_span text, bool fields_follow)
{
    dji_read_options options = reader->options;
    options.fields_follow = fields_follow;
    dji_read_report report;
    return dji_position_read(reader->board, text, options, &report) == DJ_OK;
}

static bool could_be_moves(const record_reader *reader, dji_span row)
{
    return dji_span_has_only(row, "123456789be \t,;|\"'[]") || is_position(reader, row, true);
}

/* A ruler or a prompt is the last line of a grid that has rows. */
static bool is_beyond_grid(dji_span line, dji_line_kind kind, bool is_last, int rows)
{
    return is_last ? rows == 0 || kind == DJI_LINE_NUMBERED
                   : kind <= DJI_LINE_BOARD && !is_comment(dji_span_trim(line));
}

/* A border, or labels that are spaced as the game draws them, is surely followed by rows. */
static bool heads_grid(dji_span line, dji_line_kind kind)
{
    return kind == DJI_LINE_BORDER || dji_span_find(dji_span_trim(line), "   ");
}

/* What the rows so far say of a grid. */
typedef struct {
    int rows;
    bool is_sure;          /* that it is a grid */
    bool opens_with_moves; /* its first row could as well be a list of moves */
    bool has_only_moves;   /* so could every row */
} grid_evidence;

static void count_row(grid_evidence *grid, dji_line_kind kind, bool is_moves)
{
    if (grid->rows++ == 0) {
        grid->is_sure |= kind == DJI_LINE_ROW;
        grid->opens_with_moves = is_moves && !grid->is_sure;
    }
    grid->has_only_moves &= is_moves;
}

static bool expects_row(grid_evidence grid, int height)
{
    return grid.rows < height && (grid.is_sure || (grid.rows > 1 && !grid.has_only_moves));
}

/* Takes the rows that follow, with their borders and rulers, and returns whether they are a grid.
 * One of the right height is not cut off there: a taller one must be refused, not misread. Rows
 * that could as well be lists of moves are a grid only if there are just enough, and they are not
 * all such or else make a position. */
static bool cut_grid(record_reader *reader, text_record *found)
{
    const int height = dj_board_rows(reader->board);
    grid_evidence grid = {.is_sure = reader->options.format == DJI_FORMAT_GRID,
                          .has_only_moves = true};
    bool waits = true;
    bool has_prompt = false;                /* a second one belongs to the next grid */
    dji_line_kind before = DJI_LINE_PROMPT; /* only a prompt may come before a ruler at the top */
    for (dji_span line; peek(reader, &line, !waits) && is_text(line);) {
        const dji_line_kind kind = dji_classify_line(line, &reader->options, reader->board);
        const bool is_last = kind >= DJI_LINE_RULER && line.at != found->text.at &&
                             !(before == DJI_LINE_PROMPT && kind == DJI_LINE_RULER);
        const bool is_moves = kind == DJI_LINE_MAYBE_ROW && could_be_moves(reader, line);
        if (is_beyond_grid(line, kind, is_last, grid.rows) ||
            (kind == DJI_LINE_PROMPT && has_prompt) ||
            (kind == DJI_LINE_BORDER && before == kind && grid.rows == height) ||
            (is_moves && (grid.is_sure || grid.opens_with_moves) &&
             grid.rows == height + grid.opens_with_moves))
            break;
        pass(reader, line, found);
        if (is_last)
            break;
        before = kind;
        has_prompt |= kind == DJI_LINE_PROMPT;
        if (kind == DJI_LINE_ROW || kind == DJI_LINE_MAYBE_ROW)
            count_row(&grid, kind, is_moves);
        waits = grid.rows == 0 ? heads_grid(line, kind) : expects_row(grid, height);
    }
    if (grid.opens_with_moves)
        return grid.rows == height &&
               (!grid.has_only_moves || is_position(reader, found->text, false));
    return grid.rows >= (grid.is_sure ? 1 : DJ_MIN_SIDE);
}

/* The sidebar has a move on each line. */
static void cut_numbered(record_reader *reader, text_record *found)
{
    for (dji_span line; peek(reader, &line, true);) {
        dji_span rest = dji_span_trim(line);
        if (dji_take_number(&rest) < 2 || !dji_is_one_of(dji_span_first(rest), ".)") ||
            !(rest.at[1] == ' ' || dji_is_letter(rest.at[1])))
            return;
        pass(reader, line, found);
    }
}

/* A literal that was cut short on its first line must not swallow the positions after it. So it
 * goes on only with what a program would put on the next line. */
static bool goes_on(dji_span before, dji_span line)
{
    const char last = before.end[-1];
    const char next = *line.at;
    if (dji_is_one_of(next, " \t]})") ||
        (next == '[' && (dji_is_one_of(last, "[]") || (last == ',' && before.end[-2] == ']'))))
        return true;
    dji_span rest = {line.at + (next == '-'), line.end};
    const bool is_cell = dji_span_is_among(dji_take_until(&rest, ','), "0 1 2");
    return dji_is_one_of(last, "{[,:") &&
           (dji_span_find(before, "\n") || dji_is_one_of(next, "\"'") || is_cell);
}

/* Whether a list holds positions, rather than the rows or the moves of one. Two or three boards of
 * only 0 and 1 are the planes of one. */
static bool holds_positions(const record_reader *reader, dji_span list)
{
    if (*list.at++ != '[' || dji_span_has_only(list, "01.,[] \n"))
        return false;
    list = dji_span_trim(list);
    const dji_span item = dji_take_item(&list, ", \n");
    return dji_is_one_of(dji_span_first(item), "[\"'") && dji_span_length(item) > strlen("'d1'") &&
           is_position(reader, *item.at == '[' ? item : dji_span_unquote(item), false) &&
           (*item.at == '[' || dj_board_move_count(reader->board) > 1);
}

static void enter_list(record_reader *reader, const char *bracket)
{
    reader->at = reader->start;
    reader->at.offset = (size_t)(bracket + 1 - reader->buffer);
    reader->at.in_list = true;
}

/* Takes the literal that opens at `line`. Returns false if it is a list whose items are the
 * records; a list of objects is not read to its end to find that out. */
static bool cut_literal(record_reader *reader, dji_span line, text_record *found)
{
    dji_span literal = {line.at, line.at};
    const bool may_be_list = !reader->at.in_list && *line.at == '[';
    const char *end = NULL;
    int depth = 0;
    for (bool is_first = true;; is_first = false) {
        const dji_span body = dji_span_trim((dji_span){literal.at + 1, line.end});
        if (may_be_list && dji_span_first(body) == '{') {
            enter_list(reader, literal.at);
            return false;
        }
        if ((!is_first && !dji_span_is_empty(line) && !goes_on(literal, line)) || !is_text(line))
            return true;
        if ((end = dji_literal_end(line, &depth)))
            break;
        pass(reader, line, found);
        literal = dji_span_trim((dji_span){literal.at, line.end});
        const bool may_be_cut_short = is_first && !dji_is_one_of(literal.end[-1], "{[]");
        if (!peek(reader, &line, may_be_cut_short || dji_span_is_empty(line)))
            return true;
    }
    if (may_be_list && holds_positions(reader, (dji_span){literal.at, end})) {
        enter_list(reader, literal.at);
        return false;
    }
    dji_span rest = {end + (*end == ','), line.end};
    if (!reader->at.in_list &&
        !(*literal.at == '{' && dji_span_first(dji_span_trim(rest)) == '{')) {
        pass(reader, line, found);
        return true;
    }
    reader->at.offset = (size_t)(rest.at - reader->buffer);
    found->text.end = end;
    return true;
}

/* In a table, a quoted field may hold line ends. */
static void cut_row(record_reader *reader, text_record *found)
{
    enum { MOST_LINES = 100 };
    dji_span line;
    for (int lines = 1; has_open_quote(found->text, reader->separator); lines++) {
        if (lines == MOST_LINES || !peek(reader, &line, false) || !is_text(line)) {
            found->kind = RECORD_UNCLOSED;
            return;
        }
        pass(reader, line, found);
    }
}

/* A spreadsheet's blank row is all separators. Markdown and database shells draw rules. */
static bool is_filler(const record_reader *reader, dji_span line)
{
    if (dji_is_digit(dji_span_first(line)))
        return false;
    return dji_span_is_empty(line) || dji_span_has_only(line, " \t,;\"\f\x1A") ||
           (dji_span_find(line, "```") == line.at && dji_span_count(line, "`") == 3) ||
           (reader->separator && dji_span_has_only(line, "+-=|: \t") &&
            (dji_span_find(line, "--") || dji_span_find(line, "==")));
}

/* Returns whether a record begins with the line. */
static bool cut(record_reader *reader, dji_span line, text_record *found)
{
    const dji_span text = dji_span_trim(line);
    if (reader->at.in_list && dji_is_one_of(dji_span_first(text), "{[\"'")) {
        found->kind = RECORD_WHOLE;
        return cut_literal(reader, text, found);
    }
    pass(reader, line, found);
    const bool ends_list = reader->at.in_list && dji_span_first(text) == ']';
    if (ends_list || is_filler(reader, text) || is_comment(text)) {
        reader->at.in_list &= !ends_list;
        /* A grid whose empty cells are # is no comment, so it must not pass for an empty file. */
        reader->has_content |= dji_span_has_only(text, "#XO |") && dji_span_count(text, "XO") > 0;
        notice_other_size(reader, text);
        return false;
    }
    reader->has_content = true;
    if (reader->separator) {
        cut_row(reader, found);
        return true;
    }
    const dji_span value = dji_without_label(text);
    const bool is_literal = dji_is_one_of(dji_span_first(value), "{[");
    const bool is_open = is_literal && (*value.at == '{' || !dji_literal_end(value, &(int){0}));
    const dji_line_kind kind =
        is_open ? DJI_LINE_OTHER : dji_classify_line(text, &reader->options, reader->board);
    const bookmark after = reader->at;
    if (kind == DJI_LINE_ROW || kind == DJI_LINE_MAYBE_ROW || kind == DJI_LINE_RULER ||
        (kind == DJI_LINE_PROMPT && *text.at != 'M')) {
        reader->at = reader->start;
        if (cut_grid(reader, found)) {
            found->kind = RECORD_GRID;
            return true;
        }
        reader->at = after;
        found->text = line;
    }
    if (kind == DJI_LINE_NUMBERED)
        cut_numbered(reader, found);
    if (is_literal || dji_opens_object(text))
        found->kind = RECORD_LITERAL;
    if (!is_literal)
        return kind != DJI_LINE_BORDER;
    reader->at = reader->start;
    return cut_literal(reader, (dji_span){value.at, line.end}, found);
}

bool read_record(record_reader *reader, text_record *found)
{
    for (dji_span line;;) {
        const size_t done = reader->at.offset;
        if (!reader->is_sampling && done >= reader->length - done) {
            reader->length -= done;
            reader->last_line -= reader->last_line < done ? reader->last_line : done;
            memmove(reader->buffer, reader->buffer + done, reader->length);
            reader->at.offset = 0;
        }
        reader->status = LINE_OK;
        if (!peek(reader, &line, false))
            return false;
        reader->start = reader->at;
        *found =
            (text_record){line, reader->at.lines + 1, reader->strict ? RECORD_WHOLE : RECORD_LINE};
        if (!is_text(line))
            *found = (text_record){{line.at + 2, line.end}, found->number, (record_kind)line.at[1]};
        if (found->kind != RECORD_LINE)
            pass(reader, line, found);
        if (found->kind != RECORD_LINE || cut(reader, line, found))
            return reader->status != LINE_FAILED && reader->status != LINE_TOO_LONG;
    }
}

dji_span read_rest(record_reader *reader)
{
    while (pull_line(reader, false))
        continue;
    return (dji_span){reader->buffer + reader->at.offset, reader->buffer + reader->length};
}
