/* Cuts lines into records. Blank rows and comments fall away. It looks ahead only as far as it
 * must, and never waits long for a line that it may not need. */
#include "records.h"

/* That are searched for a closing quote, or for the rest of a game. */
enum { MOST_LINES = 100 };

/* A line that is not text is kept as a NUL, its kind and its first bytes. */
static bool pull_line(record_reader *reader, bool only_peeking)
{
    enum { SHOWN = 32 };
    text_line line;
    reader->only_peeking = only_peeking || reader->is_sampling;
    reader->status = LINE_TOO_LONG;
    if (reader->length > reader->lines->limit)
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

/* A header row may call its first column "#", a row may have an id such as #12, and #N/A is a
 * spreadsheet's error. What begins with @ or % is the head of an ARFF file. */
static bool is_comment(dji_span line, bool is_in_table)
{
    if (dji_span_first(line) != '#')
        return dji_is_one_of(dji_span_first(line), "@%/s") &&
               dji_span_is_among(dji_take_item(&line, " \t="),
                                 "@relation @attribute @data % // sep");
    line.at++;
    const bool has_id = dji_take_number(&line) >= 0;
    if (dji_is_one_of(dji_span_first(line), has_id ? ",;\t" : ",;"))
        return has_id ? !is_in_table && dji_span_length(line) <= strlen(",-18")
                      : !dji_is_letter(line.at[1]);
    return !dji_span_is_among(dji_take_item(&line, " \t,;"), "n/a value! ref! div/0! name? num!");
}

static bool is_position(const record_reader *reader, dji_span text)
{
    dji_read_options options = reader->options;
    options.is_whole = true;
    dji_read_report report;
    return dji_position_read(reader->board, text, options, &report) == DJ_OK ||
           (report.is_ambiguous && report.format >= DJI_FORMAT_GRID);
}

/* A ruler may come before a grid's rows or after them, and so may one prompt. */
static bool is_in_grid(dji_span line, dji_line_kind kind, const int seen[], bool is_full)
{
    if (kind == DJI_LINE_RULER) /* but not the one over the next grid */
        return seen[kind] == 0 || (is_full && !dji_span_find(line, "   "));
    if (kind == DJI_LINE_PROMPT)
        return seen[kind] == 0;
    if (dji_span_is_empty(line)) /* under a prompt */
        return seen[DJI_LINE_PROMPT] > 0 && seen[DJI_LINE_ROW] + seen[DJI_LINE_MAYBE_ROW] == 0;
    return kind > DJI_LINE_BOARD || (!is_full && seen[DJI_LINE_ROW] > 0 && *line.at == '|') ||
           is_comment(dji_span_trim(line), false);
}

/* Takes a line such as "O to move" that stands apart from the grid above it, and from the next. */
static void cut_prompt(record_reader *reader, text_record *found)
{
    const bookmark after = reader->at;
    text_record longer = *found;
    dji_span line;
    for (int i = 0; i < 3 && peek(reader, &line, true); i++) {
        if (i == 1 ? dji_classify_line(line, NULL, reader->board) != DJI_LINE_PROMPT
                   : !dji_span_is_empty(dji_span_trim(line))) {
            reader->at = after;
            return;
        }
        pass(reader, line, &longer);
    }
    *found = longer;
}

/* Takes the rows that follow, with their borders and rulers, and returns whether they are a grid.
 * One of the right height is not cut off there: a taller one must be refused, not misread. Rows
 * that could as well be moves or scores are a grid only if they make a position. */
static bool cut_grid(record_reader *reader, text_record *found)
{
    const int height = dj_board_rows(reader->board);
    int seen[DJI_LINE_PROMPT + 1] = {0};
    int rows = 0;
    int sure = reader->options.format == DJI_FORMAT_GRID; /* 1 or more, for a grid of one row */
    int likely = 0;                                       /* rows that can be no moves */
    dji_line_kind before = DJI_LINE_OTHER;
    bool waits = true;
    for (dji_span line; peek(reader, &line, !waits) && is_text(line);) {
        const dji_line_kind kind = dji_classify_line(line, reader->options.marks, reader->board);
        if (!is_in_grid(line, kind, seen, rows >= height) || (!sure && !likely && rows > height) ||
            (kind == DJI_LINE_BORDER && before == kind && rows >= height))
            break;
        pass(reader, line, found);
        seen[before = kind]++;
        if (kind >= DJI_LINE_RULER && rows > 0)
            break;
        rows = seen[DJI_LINE_ROW] + seen[DJI_LINE_MAYBE_ROW];
        sure += kind == DJI_LINE_ROW;
        likely +=
            kind == DJI_LINE_MAYBE_ROW &&
            (!dji_is_one_of(*dji_span_trim(line).at, "123456789") ||
             (rows >= DJ_MIN_SIDE && dji_span_find(line, "0") &&
              dji_span_find((dji_span){line.at + 1, line.end}, "2") && !dji_span_find(line, "-")));
        waits = rows == 0 ? kind == DJI_LINE_BORDER || dji_span_find(line, "   ")
                          : rows < height && (sure || likely > 1);
    }
    if (rows == height && seen[DJI_LINE_PROMPT] == 0 && (sure || likely))
        cut_prompt(reader, found);
    if (sure || rows < 2 || likely)
        return rows > !sure;
    /* The scores of each move after 1, 2, 3 and 4 look like numbered rows of signs. */
    return rows == height && is_position(reader, found->text) &&
           !(dji_span_find(found->text, "\n3 ") &&
             (dj_board_move_count(reader->board) <= 1 || dji_span_find(found->text, "-1")));
}

/* A line of a numbered game has a later number near its start, or is the last cell or two. */
static bool goes_on_game(dji_span line, bool is_next)
{
    const dji_span all = dji_span_trim(line);
    dji_word word;
    for (int i = 0; i < 3 && dji_take_word(&line, &word); i++)
        if (dji_move_number(word.text) >= 0)
            return dji_move_number(word.text) > 1;
    return is_next && dji_is_letter(dji_span_first(all)) && dji_is_digit(all.at[1]) &&
           dji_span_length(all) <= strlen("d1? d2! 1-0");
}

/* Takes the lines of numbered moves, over any that are empty or comments; or of a saved game. */
static void cut_game(record_reader *reader, text_record *found, bool is_save)
{
    bookmark end = reader->at;
    text_record longer = *found;
    longer.kind = RECORD_BLOCK;
    for (dji_span line; peek(reader, &line, !is_save) && is_text(line);) {
        pass(reader, line, &longer);
        if (is_save || goes_on_game(line, end.lines + 1 == reader->at.lines)) {
            end = reader->at;
            *found = longer;
        } else if (!dji_span_is_empty(dji_first_word(line)) ||
                   reader->at.lines > end.lines + MOST_LINES) {
            break;
        }
        if (dji_span_is_among(dji_span_trim(line), "end"))
            break;
    }
    reader->at = end;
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
           is_position(reader, *item.at == '[' ? item : dji_span_unquote(item)) &&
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

/* In a table, a quoted field may hold line ends. A quote that never closes costs only its line. */
static void cut_row(record_reader *reader, text_record *found)
{
    const bookmark after = reader->at;
    const text_record first = *found;
    quoting quotes = check_quotes(found->text, reader->separator);
    if (quotes != QUOTE_IS_OPEN)
        return;
    dji_span line;
    for (int i = 0; quotes == QUOTE_IS_OPEN && i < MOST_LINES && peek(reader, &line, false); i++) {
        pass(reader, line, found);
        quotes = check_quotes(found->text, reader->separator);
    }
    if (quotes == QUOTES_CLOSE)
        return;
    reader->at = after;
    *found = (text_record){first.text, first.number, RECORD_UNCLOSED};
}

/* A spreadsheet's blank row is all separators. Markdown and database shells draw rules. */
static bool is_filler(const record_reader *reader, dji_span line)
{
    if (dji_is_digit(dji_span_first(line)))
        return false;
    return dji_span_is_empty(line) || dji_span_has_only(line, " \t,;\"\f\x1A") ||
           (dji_span_opens(line, "```") && dji_span_count(line, "`") == 3) ||
           (reader->separator && dji_span_has_only(line, "+-=|: \t") &&
            (dji_span_find(line, "--") || dji_span_find(line, "==")));
}

/* Takes a header's words up to its version, and returns that; or -1 for any other line. */
static int take_scores_version(dji_span *line)
{
    *line = dji_span_unquote(*line);
    if (!dji_span_opens(*line, "#"))
        return -1;
    line->at++;
    return dji_span_is_among(dji_next_word(line), "dropjump") &&
                   dji_span_is_among(dji_next_word(line), "scores")
               ? dji_span_number(dji_next_word(line))
               : -1;
}

bool is_scores_header(dji_span line)
{
    return take_scores_version(&line) > 0;
}

bool check_scores_header(dji_span line, const dj_board *board, dji_refusal *why)
{
    const int version = take_scores_version(&line);
    if (version != SCORES_VERSION)
        return version < 1 || dji_refuse(why, "the scores are in the format of a newer release");
    dji_span size = dji_next_word(&line);
    const int columns = dji_take_number(&size);
    size.at += dji_lower_case(dji_span_first(size)) == 'x';
    const int rows = dji_span_number(size);
    if (columns < 0 || rows < 0)
        return dji_refuse(why, "the header must end with the board's size");
    return (columns == dj_board_columns(board) && rows == dj_board_rows(board)) ||
           dji_refuse(why, "the scores are for a %dx%d board: give --columns %d --rows %d", columns,
                      rows, columns, rows);
}

/* Returns whether a line that holds no position is a record all the same. */
static bool is_notable(record_reader *reader, dji_span text, text_record *found)
{
    /* A grid whose empty cells are # is no comment, so it must not pass for an empty file. */
    reader->has_content |= dji_span_has_only(text, "#XO |") && dji_span_count(text, "XO") > 0;
    if (is_scores_header(text))
        found->kind = RECORD_SCORES_HEADER;
    if (dji_span_is_empty(text) && !reader->is_sampling && !peek(reader, &text, true) &&
        reader->status == LINE_STOPPED)
        found->kind = RECORD_EMPTY;
    return found->kind != RECORD_LINE;
}

/* Returns whether a record begins with the line. */
static bool cut(record_reader *reader, dji_span line, text_record *found)
{
    const dji_span text = dji_span_trim(line);
    if (reader->at.in_list && dji_is_one_of(dji_span_first(text), "{[\"'")) {
        found->kind = RECORD_WHOLE;
        return cut_literal(reader, text, found);
    }
    const bool ends_list = reader->at.in_list && dji_span_first(text) == ']';
    reader->at.in_list &= !ends_list;
    if (ends_list && !dji_span_has_only(text, "]),; ")) {
        reader->at.offset = (size_t)(text.at + 1 + (text.at[1] == ',') - reader->buffer);
        return false;
    }
    pass(reader, line, found);
    if (ends_list || is_filler(reader, text) || is_comment(text, reader->separator))
        return is_notable(reader, text, found);
    reader->has_content = true;
    if (reader->separator) {
        cut_row(reader, found);
        return true;
    }
    const dji_span value = dji_without_label(text);
    const bool is_literal = dji_is_one_of(dji_span_first(value), "{[");
    const dji_format format = reader->options.format;
    const dji_line_kind kind =
        (is_literal && (*value.at == '{' || !dji_literal_end(value, &(int){0}))) ||
                (format != DJI_FORMAT_ANY && format != DJI_FORMAT_GRID)
            ? DJI_LINE_OTHER
            : dji_classify_line(text, reader->options.marks, reader->board);
    const bookmark after = reader->at;
    if (kind > DJI_LINE_BOARD && kind != DJI_LINE_BORDER) {
        reader->at = reader->start;
        found->kind = RECORD_BLOCK;
        if (cut_grid(reader, found))
            return true;
        reader->at = after;
        *found = (text_record){line, found->number, RECORD_LINE};
    }
    const bool is_save = dji_is_letter(*text.at) && dji_opens_save(text);
    if (is_save || (*text.at == '1' && dji_move_number(text) == 1 && is_position(reader, text)))
        cut_game(reader, found, is_save);
    if (is_literal || dji_opens_object(text))
        found->kind = RECORD_BLOCK;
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
        *found = (text_record){line, reader->at.lines + 1,
                               reader->lines->strict ? RECORD_WHOLE : RECORD_LINE};
        if (!is_text(line))
            *found = (text_record){{line.at + 2, line.end}, found->number, (record_kind)line.at[1]};
        if (found->kind != RECORD_LINE)
            pass(reader, line, found);
        if (found->kind != RECORD_LINE || cut(reader, line, found))
            return reader->status != LINE_FAILED && reader->status != LINE_TOO_LONG;
    }
}
