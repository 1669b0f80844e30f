/* A stream of positions. It skips the headings, looks at the first records to see how the input is
 * written, and then reads each record in that way. */
#include "position_input.h"

#include "cli.h"
#include "interrupt.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MOST_HEADINGS = 10, SAMPLE_BYTES = 1 << 18, PEEK_MILLISECONDS = 20 };

static const char too_long[] = "it is too long: the limit is 4 MiB"; /* RECORD_LIMIT */

static bool wait_for_input(void *context, int fd)
{
    const position_input *const input = context;
    return (!input->before_waiting || input->before_waiting(input->context)) &&
           interrupt_wait(fd, input->reader.only_peeking ? PEEK_MILLISECONDS : -1);
}

/* Only the pages of the buffer that are in use take memory. */
bool read_from_lines(position_input *input, line_reader *lines)
{
    input->reader =
        (record_reader){lines, malloc(2 * lines->limit + 4), input->options, .board = input->board};
    input->table = (table){input->board, input->options, .header = dji_span_of("")};
    lines->strict = input->strict;
    lines->waiter = wait_for_input;
    lines->context = input;
    return input->reader.buffer;
}

void close_input(position_input *input)
{
    line_reader_free(input->reader.lines);
    free(input->reader.buffer);
    free(input->heading);
    dj_board_free(input->board);
}

static bool is_file(const position_input *input)
{
    return input->path && strcmp(input->path, "-") != 0;
}

static dji_phrase place_of(const position_input *input, uint64_t number)
{
    return is_file(input)
               ? dji_phrase_of("%.400s, line %" PRIu64, input->path, number)
               : dji_phrase_of("%s %" PRIu64, input->total ? "position" : "line", number);
}

/* Names a position that is refused by what was written, as one word that is safe to print. */
static void name_as_written(position_entry *entry, dji_span text)
{
    char *const name = entry->name;
    dji_echo_into(name, sizeof entry->name, text.at, dji_span_length(text));
    size_t length = 0;
    for (const char *at = name; *at != '\0'; at++) {
        if (!dji_is_one_of(*at, " ,\""))
            name[length++] = *at;
        else if (length > 0 && name[length - 1] != ',')
            name[length++] = ',';
    }
    if (length == 0)
        name[length++] = '?';
    name[length] = '\0';
}

static bool refuse_unread(const text_record *unread, dji_read_report *report)
{
    const dji_span first = dji_first_word(unread->text);
    *report = (dji_read_report){.id = {first.at, first.at}, .written = first};
    if (unread->kind == RECORD_TOO_LONG)
        return dji_reject(report, too_long);
    if (unread->kind == RECORD_UNCLOSED)
        return dji_reject(report, "a field opens with a quote that never closes");
    return dji_reject(report, "this is not text: pipe compressed data through zcat, save a "
                              "spreadsheet as CSV, and text as UTF-8");
}

static bool parse_record(position_input *input, const text_record *found, dji_read_report *report)
{
    if (found->kind >= RECORD_TOO_LONG)
        return refuse_unread(found, report);
    if (found->kind == RECORD_LINE)
        return table_read(&input->table, found->text, &input->stream, report);
    dji_read_options options = input->options;
    options.is_whole = found->kind == RECORD_WHOLE;
    options.stream = input->arguments || input->strict ? NULL : &input->stream;
    return dji_position_read(input->board, found->text, options, report) == DJ_OK;
}

bool read_position(const char *text, dji_read_options options, dj_board *board,
                   dji_read_report *report)
{
    char *const copy = strdup(text);
    if (!copy)
        return dji_reject(report, "%s", dj_status_message(DJ_NO_MEMORY));
    options.names = dji_option_names;
    options.is_whole = true;
    const dji_span plain = {copy, copy + dji_plain_ascii(copy, strlen(copy))};
    const bool is_read = dji_position_read(board, plain, options, report) == DJ_OK;
    report->id = report->save = report->written =
        (dji_span){text, text}; /* they were in the copy */
    free(copy);
    return is_read;
}

/* Reads the records that have arrived, up to `most` of them, and goes back. Returns how many. */
static int look_ahead(record_reader *reader, text_record *records, int most)
{
    const bookmark here = reader->at;
    int count = 0;
    reader->is_sampling = true;
    while (count < most && reader->at.offset - here.offset < SAMPLE_BYTES &&
           read_record(reader, &records[count]))
        count++;
    reader->is_sampling = false;
    reader->at = here;
    return count;
}

static bool is_above_header(position_input *input)
{
    text_record next[MOST_HEADINGS];
    heading_kind kind = HEADING_MAYBE;
    for (int i = 0, count = look_ahead(&input->reader, next, MOST_HEADINGS);
         i < count && next[i].kind == RECORD_LINE && kind != HEADING_NONE && kind != HEADING_HEADER;
         i++)
        kind = classify_heading(&input->table, next[i].text);
    return kind == HEADING_HEADER;
}

/* Quick enough for each row: it has no digit, and two fields that are not both single letters. */
static bool may_be_names(dji_span line)
{
    return dji_span_length(line) > 3 && (line.at[1] != line.at[3] || dji_is_letter(line.at[1])) &&
           dji_span_count(line, "0123456789") == 0 && count_fields(line, find_separator(line)) > 1;
}

/* Titles come before the first position or after a grid, and totals under a table. A header may
 * come anywhere, since files get joined. */
static heading_kind heading_here(position_input *input, dji_span line)
{
    const char separator = input->reader.separator;
    const bool is_first = input->count == 0;
    if (!is_first && dji_is_digit(*line.at) && !separator)
        return HEADING_NONE;
    if (dji_span_is(line, input->table.header) || (!is_first && is_total(line, separator)))
        return HEADING_TITLE;
    const bool may_be_heading =
        is_first ? input->headings < MOST_HEADINGS : input->is_after_block || may_be_names(line);
    const heading_kind kind = may_be_heading ? classify_heading(&input->table, line) : HEADING_NONE;
    if (kind == HEADING_MAYBE)
        return is_first && !input->has_header && is_above_header(input) ? HEADING_TITLE
                                                                        : HEADING_NONE;
    if (input->is_after_block)
        return kind == HEADING_NONE ? kind : HEADING_TITLE;
    const bool may_be_row =
        !is_first || (separator && memchr(line.at, separator, dji_span_length(line)));
    return kind == HEADING_TITLE && may_be_row ? HEADING_NONE : kind;
}

static bool skip_heading(position_input *input, const text_record *line)
{
    const heading_kind kind = heading_here(input, line->text);
    if (kind == HEADING_NONE)
        return false;
    input->headings++;
    cli_note("%s: skipped '%s' as a title, header or total row", place_of(input, line->number).text,
             dji_echo_bytes(line->text.at, dji_span_length(line->text)).text);
    if (kind == HEADING_TITLE && (input->has_header || input->count > 0))
        return true;
    free(input->heading);
    input->heading = strndup(line->text.at, dji_span_length(line->text));
    input->table.header = dji_span_of(input->heading ? input->heading : "");
    input->has_header = kind == HEADING_HEADER;
    input->is_studied = false;
    const char separator = find_separator(line->text);
    const bool is_table =
        input->has_header && separator != ' ' && count_fields(line->text, separator) > 1;
    input->reader.separator = (char)(is_table ? separator : '\0');
    return true;
}

/* Looks at the first record and at those that have arrived after it, and goes back. */
static bool study_sample(position_input *input, const text_record *first, dji_refusal *why)
{
    record_reader *const reader = &input->reader;
    text_record records[SAMPLE_SIZE] = {*first};
    table *const sample = &input->table;
    *sample = (table){input->board, input->options, .header = sample->header};
    int count = 1 + look_ahead(reader, records + 1, SAMPLE_SIZE - 1);
    for (int i = 0; i < count && first->kind != RECORD_BLOCK; i++) {
        if (records[i].kind != RECORD_LINE ||
            (i > 0 && is_total(records[i].text, reader->separator)))
            continue;
        if (i > 0 && !dji_is_digit(*records[i].text.at) &&
            classify_heading(&input->table, records[i].text) == HEADING_HEADER)
            count = i; /* another table begins */
        else
            sample->rows[sample->row_count++] = records[i].text;
    }
    if (sample->row_count > 0 && !table_find(sample, why))
        return false;
    input->stream.holder = (struct dji_holder){0};
    input->stream.is_sampling = true;
    for (int pass = 0; pass < 2; pass++) { /* a later line may explain the 0 of an earlier one */
        input->stream.has_column_0 = false;
        for (int i = 0; i < count; i++)
            parse_record(input, &records[i], &(dji_read_report){0});
    }
    input->stream.is_sampling = false;
    return true;
}

/* Prints why the input cannot be read past a line, and returns false. */
static bool give_up(position_input *input, uint64_t line, const char *reason)
{
    input->failed = cli_error("%s: %s", place_of(input, line).text, reason);
    return false;
}

static bool end_lines(position_input *input)
{
    const record_reader *const reader = &input->reader;
    const char *const name = is_file(input) ? input->path : "standard input";
    if (reader->status == LINE_TOO_LONG)
        give_up(input, reader->start.lines + 1, too_long);
    else if (reader->status == LINE_FAILED)
        input->failed = cli_error("cannot read %s: %s", name, strerror(errno));
    else if (reader->status == LINE_END && reader->at.in_list)
        input->failed =
            cli_error("%s ends before its list does, so positions may be missing", name);
    else if (reader->status == LINE_END && input->count == 0 && reader->has_content)
        input->failed = cli_error("%s holds no position", name);
    return false;
}

static bool next_from_lines(position_input *input, text_record *found)
{
    for (dji_refusal why; read_record(&input->reader, found);) {
        if (found->kind == RECORD_EMPTY) {
            if (!input->told_of_empty && !input->is_after_block)
                cli_note("%s: an empty line gets no answer; for the empty board write 'start', or "
                         "use --strict",
                         place_of(input, found->number).text);
            input->told_of_empty = true;
        } else if (found->kind == RECORD_SCORES_HEADER) {
            if (!check_scores_header(found->text, input->board, &why))
                return give_up(input, found->number, why.text);
        } else if (found->kind != RECORD_LINE || !skip_heading(input, found)) {
            if (!input->is_studied && !input->strict && !study_sample(input, found, &why))
                return give_up(input, found->number, why.text);
            input->is_studied = true;
            input->is_after_block = found->kind == RECORD_BLOCK && dji_span_find(found->text, "\n");
            return !interrupt_is_requested(); /* which may have cut it short */
        }
    }
    return end_lines(input);
}

static bool next_from_arguments(position_input *input, text_record *found)
{
    char *const text = input->arguments[input->count];
    if (text)
        *found = (text_record){
            {text, text + dji_plain_ascii(text, strlen(text))}, input->count + 1, RECORD_WHOLE};
    return text;
}

static bool next_from_builder(position_input *input, position_entry *entry)
{
    *entry = (position_entry){++input->count, true, .report.id = dji_span_of("")};
    return dj_book_builder_next(input->builder, &input->cursor, input->board) &&
           dj_board_get_moves(input->board, entry->name, sizeof entry->name) == DJ_OK;
}

/* Takes a line such as "4453 -2" as it is: one that can be no board and no list. */
static bool take_plain_moves(const position_input *input, const text_record *line,
                             position_entry *entry)
{
    const dji_read_options *const options = &input->options;
    const dj_board *const board = input->board;
    if (line->kind != RECORD_LINE || input->table.count > 0 || input->stream.has_column_0 ||
        input->stream.has_pieces || options->marks ||
        (options->format != DJI_FORMAT_ANY && options->format != DJI_FORMAT_MOVES))
        return false;
    const char *const at = line->text.at; /* a line end follows the text */
    const size_t length = strspn(at, "123456789");
    const char *score = at + length + dji_is_one_of(at[length], " \t,");
    score += *score == '-' && score > at + length;
    const int size = dji_span_number((dji_span){score, line->text.end});
    if (length < DJ_MIN_SIDE || length >= DJ_MOVES_SIZE || strspn(at, "12") == length ||
        (at[length] != '\n' && (size < 0 || line->text.end - score > 2 || score == at + length ||
                                size > dj_board_columns(board) * dj_board_rows(board) / 2)))
        return false;
    memcpy(entry->name, at, length);
    entry->name[length] = '\0';
    entry->report.format = DJI_FORMAT_MOVES;
    entry->report.has_order = true;
    entry->report.forfeit = DJ_NOBODY;
    entry->report.id = entry->report.save = (dji_span){at, at};
    return input->defers_moves || dj_board_set_moves(input->board, entry->name, NULL) == DJ_OK;
}

bool next_entry(position_input *input, position_entry *entry)
{
    text_record found;
    if (input->builder)
        return next_from_builder(input, entry);
    if (!(input->arguments ? next_from_arguments : next_from_lines)(input, &found))
        return false;
    dji_read_report *const report = &entry->report;
    input->count++;
    entry->number = found.number;
    if ((entry->is_read = take_plain_moves(input, &found, entry)))
        return true;
    entry->is_read = parse_record(input, &found, report);
    dj_board_get_moves(input->board, entry->name, sizeof entry->name);
    if (!entry->is_read) /* a board is too long to repeat, so it is called by its format */
        name_as_written(entry, report->format >= DJI_FORMAT_GRID
                                   ? dji_span_of(dji_format_names[report->format])
                                   : report->written);
    return true;
}

bool play_entry(position_entry *entry, dj_board *board)
{
    if (entry->is_read && dj_board_set_moves(board, entry->name, NULL) != DJ_OK)
        entry->is_read = read_position(entry->name, (dji_read_options){.format = DJI_FORMAT_MOVES},
                                       board, &entry->report);
    return entry->is_read;
}

int blame_entry(const position_input *input, const position_entry *entry)
{
    return cli_error("%s: %s", place_of(input, entry->number).text, entry->report.reason);
}

uint64_t estimate_entries(const position_input *input)
{
    if (input->total)
        return input->total;
    const record_reader *const reader = &input->reader;
    const double done =
        (double)line_reader_offset(reader->lines) - (double)(reader->length - reader->at.offset);
    struct stat file;
    return done > 0 && fstat(reader->lines->fd, &file) == 0 && S_ISREG(file.st_mode)
               ? (uint64_t)((double)input->count * (double)file.st_size / done)
               : 0;
}

void write_id(dji_text *out, dji_span id)
{
    if (dji_span_is_empty(id) || dji_span_length(id) >= ID_SIZE)
        return;
    char text[ID_SIZE];
    json_t *const value = json_loadb(id.at, dji_span_length(id), JSON_DECODE_ANY, NULL);
    const size_t length =
        json_is_real(value) ? 0
                            : json_dumpb(value, text, sizeof text, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    if (length > 0 && length <= sizeof text) {
        dji_json_raw(out, "id", text, length);
        return;
    }
    id = dji_span_unquote(id);
    dji_echo_into(text, sizeof text, id.at, dji_span_length(id));
    dji_json_string(out, "id", text);
}
