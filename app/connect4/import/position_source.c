/* A stream of positions. It skips the headings, judges by a sample of what follows where the
 * positions are and how their boards are written, and then reads each record in that way. */
#include "position_source.h"

#include "cli.h"
#include "csv.h"
#include "interrupt.h"

#include <core/echo.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_HEADINGS = 10, SAMPLE_SIZE = 100, SAMPLE_BYTES = 1 << 18, PEEK_MILLISECONDS = 20 };

/* The doubts that only the rest of a row can raise, besides the library's. */
enum { DOUBT_EXTRA_FIELDS = DJI_DOUBTS, DOUBT_MARGIN, DOUBT_RULER, DOUBT_TOTAL };

static const dji_setting_names option_names = {"--format ", "--layout ", "--marks ",
                                               "--field ",  "--columns", "--rows"};

struct position_source {
    uint64_t count;     /* of the entries so far */
    uint64_t from_1;    /* those that were read as moves that count from 1 */
    bool counts_from_1; /* one of them has shown it, by using the last column */
    bool failed;
    bool defers_moves;
    unsigned doubts_told;

    position_supplier supplier; /* or NULL for lines */
    void *supplier_context;
    uint64_t total;

    const char *name;
    bool (*hook)(void *context);
    void *hook_context;
    int headings;
    bool has_position; /* one has been read, so no header can follow */
    bool is_studied;   /* since the last header */
    bool is_after_grid;
    char *header; /* the last header row, or NULL */
    uint64_t header_number;
    csv_layout layout;
    dji_member context[CONTEXT_SIZE];
    uint64_t sum; /* of the positions under a header, as numbers */
    dji_stream stream;
    record_reader reader; /* whose options and board serve a supplier too */
};

static position_source *new_source(size_t limit, dji_read_options options, dj_board *board)
{
    position_source *const source = limit > 0 ? calloc(1, sizeof *source + 2 * limit + 4) : NULL;
    if (!source) {
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
        return NULL;
    }
    source->reader.buffer = (char *)(source + 1); /* only the pages in use take memory */
    source->reader.options = options;
    source->reader.options.names = &option_names;
    source->reader.board = board;
    return source;
}

position_source *position_source_from_function(position_supplier supplier, void *context,
                                               uint64_t count, dji_read_options options,
                                               dj_board *board)
{
    position_source *const source = new_source(RECORD_LIMIT, options, board);
    if (source) {
        source->supplier = supplier;
        source->supplier_context = context;
        source->total = count;
    }
    return source;
}

static bool wait_for_input(void *context, int fd)
{
    const position_source *const source = context;
    if (source->hook && !source->hook(source->hook_context))
        return false;
    return interrupt_wait(fd, source->reader.only_peeking ? PEEK_MILLISECONDS : -1);
}

position_source *position_source_from_lines(line_reader *lines, const char *name, bool strict,
                                            dji_read_options options, dj_board *board)
{
    position_source *const source =
        new_source(lines ? line_reader_limit(lines) : 0, options, board);
    if (!source) {
        line_reader_free(lines);
        return NULL;
    }
    source->name = name;
    source->reader.lines = lines;
    source->reader.strict = strict;
    if (strict)
        line_reader_set_strict(lines);
    line_reader_set_waiter(lines, wait_for_input, source);
    return source;
}

void position_source_free(position_source *source)
{
    if (!source)
        return;
    line_reader_free(source->reader.lines);
    free(source->header);
    free(source);
}

void position_source_on_wait(position_source *source, bool (*hook)(void *context), void *context)
{
    source->hook = hook;
    source->hook_context = context;
}

static dji_phrase place_of(const position_source *source, uint64_t number)
{
    return dji_phrase_of("%.400s%s%s %" PRIu64, source->name ? source->name : "",
                         source->name ? ", " : "", source->supplier ? "position" : "line", number);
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

static bool refuse_unread(const text_record *unread, position_entry *entry)
{
    const dji_span text = unread->text;
    dji_word first = {text, ' '};
    dji_take_word(&(dji_span){text.at, text.end}, &first);
    name_as_written(entry, first.text);
    if (unread->kind == RECORD_TOO_LONG)
        return dji_reject(&entry->report, "it is too long: the limit is %d MiB",
                          RECORD_LIMIT >> 20);
    if (unread->kind == RECORD_UNCLOSED)
        return dji_reject(&entry->report, "a field opens with a quote that never closes");
    return dji_reject(&entry->report, "this is not text%s",
                      dji_span_find(text, "\x1F\x8B") == text.at
                          ? " but compressed data: pipe it through zcat"
                      : dji_span_find(text, "PK\3\4") == text.at
                          ? " but a spreadsheet or an archive: save it as CSV"
                          : ": it holds a NUL byte");
}

/* What the rest of a row leaves open, once the board's moves have been read from `text` within it.
 */
static int doubt_of_row(dji_span row, csv_layout layout, dji_span text, const dj_board *board)
{
    const int moves = dj_board_move_count(board);
    if (layout.taken == 1 && layout.width > layout.skipped + 1 && moves > 1 &&
        text.at[1] == layout.separator)
        return DOUBT_EXTRA_FIELDS;
    /* Other solvers write the empty board as nothing at all, and then its score. */
    if (moves == 1 && dji_span_length(text) == 1 && text.at == row.at + 1 &&
        dji_is_one_of(*row.at, " \t"))
        return DOUBT_MARGIN;
    if (moves == dj_board_columns(board) && text.at[1] == ' ' &&
        dji_classify_line(row, &(dji_read_options){.format = DJI_FORMAT_ANY}, board) ==
            DJI_LINE_RULER)
        return DOUBT_RULER;
    return DJI_DOUBT_NONE;
}

/* A board that is refused is too long to repeat, so it is called by its format. */
static bool parse_record(const text_record *found, csv_layout layout, dji_member *context,
                         dji_read_options options, dj_board *board, position_entry *entry)
{
    dji_read_report *const report = &entry->report;
    report->doubt = DJI_DOUBT_NONE;
    report->id = (dji_span){found->text.at, found->text.at};
    if (found->kind >= RECORD_TOO_LONG)
        return refuse_unread(found, entry);
    options.fields_follow = found->kind == RECORD_LITERAL;
    const bool is_row = found->kind == RECORD_LINE;
    const dji_span text =
        is_row ? find_position_field(found->text, layout, &options) : dji_span_trim(found->text);
    if (is_error_value(text)) {
        name_as_written(entry, (dji_span){text.at + 1, text.end});
        return dji_reject(report, "a spreadsheet has put an error in place of the position");
    }
    options.context = is_row ? context : NULL;
    for (; is_row && context->number > 0; context++)
        context->value = field_at(found->text, layout.separator, context->number - 1);
    const bool is_read = dji_position_read(board, text, options, report) == DJ_OK;
    if (is_read)
        dj_board_get_moves(board, entry->name, sizeof entry->name);
    else if (report->format >= DJI_FORMAT_GRID)
        snprintf(entry->name, sizeof entry->name, "%s", dji_format_names[report->format]);
    else
        name_as_written(entry, report->written);
    if (is_read && is_row && options.fields_follow && report->format < DJI_FORMAT_CELLS &&
        !report->doubt)
        report->doubt = doubt_of_row(found->text, layout, text, board);
    return is_read;
}

bool read_position(const char *text, dji_read_options options, dj_board *board,
                   dji_read_report *report)
{
    char *const copy = strdup(text);
    if (!copy)
        return dji_reject(report, "%s", dj_status_message(DJ_NO_MEMORY));
    const text_record whole = {{copy, copy + dji_plain_ascii(copy, strlen(copy))}, 1, RECORD_WHOLE};
    position_entry entry = {0};
    options.names = &option_names;
    const bool is_read = parse_record(&whole, (csv_layout){0}, NULL, options, board, &entry);
    *report = entry.report;
    report->id = (dji_span){text, text}; /* it was in the copy */
    free(copy);
    return is_read;
}

static csv_table table_of(const position_source *source)
{
    return (csv_table){.header = dji_span_of(source->header ? source->header : ""),
                       .board = source->reader.board,
                       .options = source->reader.options};
}

/* As in "a,b,c". */
static bool has_only_letters(dji_span line)
{
    dji_word name;
    for (char letter = 'a'; dji_take_word(&line, &name); letter++)
        if (!dji_span_is(name.text, (dji_span){&letter, &letter + 1}))
            return false;
    return true;
}

/* Headings come before the first position or after a grid, and totals under a table. */
static heading_kind heading_here(const position_source *source, dji_span line)
{
    const char *const field = source->reader.options.field;
    if (source->has_position && dji_is_digit(*line.at) && source->layout.taken <= 1)
        return HEADING_NONE;
    if (source->header && dji_span_is(line, dji_span_of(source->header)))
        return HEADING_TITLE; /* again, since files have been joined */
    if (source->layout.skipped > 0 && is_total(field_at(line, source->layout.separator, 0)))
        return HEADING_TITLE;
    if (source->has_position ? !source->is_after_grid : source->headings == MOST_HEADINGS)
        return HEADING_NONE;
    if (!source->has_position && field &&
        (dji_is_digit(*field) ? source->count == 0 && has_only_letters(line)
                              : find_field(line, field)))
        return HEADING_HEADER;
    const csv_table table = table_of(source);
    const heading_kind kind = find_heading(&table, line, source->reader.separator);
    if (kind == HEADING_HEADER)
        return source->has_position ? HEADING_TITLE : kind;
    return source->count == 0 || source->is_after_grid ? kind : HEADING_NONE;
}

static void note_heading(const position_source *source, uint64_t number, dji_span text,
                         const char *more)
{
    cli_note("%s: skipped '%s' as a title, header or total row%s", place_of(source, number).text,
             dji_echo_bytes(text.at, dji_span_length(text)).text, more);
}

/* The last header's note waits until it can say which field was chosen. */
static bool skip_heading(position_source *source, const text_record *line)
{
    const heading_kind kind =
        line->kind == RECORD_LINE ? heading_here(source, line->text) : HEADING_NONE;
    source->headings += kind != HEADING_NONE && !source->has_position;
    if (kind == HEADING_TITLE)
        note_heading(source, line->number, line->text, "");
    if (kind != HEADING_HEADER)
        return kind == HEADING_TITLE;
    if (source->header)
        note_heading(source, source->header_number, dji_span_of(source->header), "");
    free(source->header);
    source->header = strndup(line->text.at, dji_span_length(line->text));
    source->header_number = line->number;
    source->is_studied = false;
    const char separator = find_separator(line->text);
    const bool is_table = separator != ' ' && count_fields(line->text, separator) > 1;
    source->reader.separator = (char)(is_table ? separator : '\0');
    return true;
}

static bool settle_layout(position_source *source, const csv_table *sample, uint64_t number)
{
    csv_layout *const layout = &source->layout;
    dji_read_options *const options = &source->reader.options;
    dji_phrase said;
    if (sample->count > 0 && !choose_field(sample, layout, &said)) {
        position_source_blame(source, number, said.text);
        return false;
    }
    find_context(sample->header, *layout, source->context);
    const bool is_news = !options->field && (layout->skipped > 0 || layout->taken > 0);
    said = dji_phrase_of("; positions %s field %d",
                         layout->taken > 1 ? "have a cell in each field from" : "are in",
                         layout->skipped + 1);
    if (source->header)
        note_heading(source, source->header_number, sample->header, is_news ? said.text : "");
    else if (is_news)
        cli_note("%s: there is no header row%s", place_of(source, number).text, said.text);
    if (layout->taken > 1 && !options->layout &&
        dji_span_is_among(field_at(sample->header, layout->separator, layout->skipped + 1), "a2"))
        options->layout = DJI_LAYOUT_COLUMNS;
    return true;
}

/* Looks at the first record and at those that have arrived after it, and goes back. */
static bool study_sample(position_source *source, const text_record *first)
{
    record_reader *const reader = &source->reader;
    text_record records[SAMPLE_SIZE] = {*first};
    dji_span rows[SAMPLE_SIZE];
    csv_table sample = table_of(source);
    sample.rows = rows;
    const bookmark after = reader->at;
    int count = 1;
    reader->is_sampling = true;
    while (count < SAMPLE_SIZE && reader->at.offset - after.offset < SAMPLE_BYTES &&
           read_record(reader, &records[count]))
        count++;
    reader->is_sampling = false;
    reader->at = after;
    /* Words under numbered rows are a footer, such as pandas prints, and have no vote. */
    const bool is_numbered = !source->header && dji_span_find(first->text, "0 ") == first->text.at;
    for (int i = 0; i < count; i++)
        if (first->kind == RECORD_LINE && records[i].kind == RECORD_LINE &&
            !dji_span_is(records[i].text, sample.header) &&
            !(is_numbered && dji_is_letter(*records[i].text.at)))
            rows[sample.count++] = records[i].text;

    if (!settle_layout(source, &sample, first->number))
        return false;
    dji_read_options options = reader->options;
    options.stream = &source->stream;
    source->stream.is_sampling = true;
    position_entry entry;
    for (int i = 0; i < count; i++)
        parse_record(&records[i], source->layout, source->context, options, reader->board, &entry);
    source->stream.is_sampling = false;
    return true;
}

static bool next_from_lines(position_source *source, text_record *found)
{
    record_reader *const reader = &source->reader;
    while (read_record(reader, found)) {
        if (skip_heading(source, found))
            continue;
        source->is_after_grid = found->kind == RECORD_GRID ||
                                (found->kind == RECORD_LITERAL && *found->text.at == '[' &&
                                 dji_span_find(found->text, "\n"));
        source->failed = !source->is_studied && !reader->strict && !study_sample(source, found);
        source->is_studied = true;
        return !source->failed && !interrupt_is_requested(); /* which may have cut it short */
    }
    const char *const name = source->name ? source->name : "standard input";
    if (reader->status == LINE_FAILED)
        source->failed = cli_error("cannot read %s: %s", name, strerror(errno));
    else if (reader->status == LINE_TOO_LONG)
        source->failed =
            cli_error("%s: it is too long: the limit is %d MiB",
                      place_of(source, reader->start.lines + 1).text, RECORD_LIMIT >> 20);
    else if (reader->status == LINE_END && source->count == 0 && reader->has_content)
        source->failed = cli_error("%s holds no position", name);
    return false;
}

static bool next_from_function(position_source *source, text_record *found)
{
    const char *const text = source->supplier(source->supplier_context);
    if (!text)
        return false;
    char *const copy = source->reader.buffer;
    const size_t length = strnlen(text, RECORD_LIMIT + 1);
    *found = (text_record){{copy, copy + dji_plain_ascii(memcpy(copy, text, length), length)},
                           source->count + 1,
                           length > RECORD_LIMIT ? RECORD_TOO_LONG : RECORD_WHOLE};
    return true;
}

/* Says how a doubtful entry was read, the first time that each doubt arises. */
static void tell_doubt(position_source *source, const position_entry *entry)
{
    static const char *const notes[] = {
        [DJI_DOUBT_TWO_COLUMNS] =
            "two single columns are read as a position and a score, not as two "
            "moves; for two moves, write them together or use --strict",
        [DJI_DOUBT_LIST_ENDS] = "the list of moves is taken to end where its separator changes",
        [DJI_DOUBT_LIST_GOES_ON] =
            "the list of moves is taken to go on though its separator changes; "
            "put a list in quotes if other fields follow it",
        [DJI_DOUBT_SECOND_FIELD] =
            "the first field is read as the position; if it is a row's number or name, "
            "use --field",
        [DJI_DOUBT_FROM_0] =
            "this counts its columns from 0, so the earlier answers, for which they "
            "were counted from 1, are in doubt",
        [DOUBT_EXTRA_FIELDS] =
            "the row has more fields than its header, so its list of moves may have taken in the "
            "next field; put the list in quotes",
        [DOUBT_RULER] = "this is read as moves, since no grid touches it, and not as the numbers "
                        "of the columns",
        [DOUBT_TOTAL] = "this is read as a position, but is the sum of those above, as a total is",
        [DOUBT_MARGIN] =
            "the lone number after a blank is read as the position; if it is the score "
            "of the empty board, write 'start' before it"};
    const int doubt = entry->report.doubt;
    const char *const note = doubt == DJI_DOUBT_READING ? entry->report.note : notes[doubt];
    if (!note || (source->doubts_told >> doubt & 1) ||
        (doubt == DJI_DOUBT_FROM_0 && (source->from_1 == 0 || source->counts_from_1)))
        return;
    source->doubts_told |= 1U << doubt;
    cli_note("%s: %s (said only once)", place_of(source, entry->number).text, note);
}

void position_source_defer_moves(position_source *source)
{
    source->defers_moves = true;
}

/* Takes a line such as "4453 -2" as it is: one that can be no board, list or row's number. */
static bool take_plain_moves(const position_source *source, const text_record *line,
                             position_entry *entry)
{
    const dji_read_options *const options = &source->reader.options;
    if (!source->has_position || line->kind != RECORD_LINE || source->layout.skipped > 0 ||
        source->layout.taken > 0 || options->marks ||
        (options->format != DJI_FORMAT_ANY && options->format != DJI_FORMAT_MOVES))
        return false;
    const char *const at = line->text.at; /* a line end follows the text */
    const size_t length = strspn(at, "123456789");
    dji_span score = {at + length + (at[length] != '\n'), line->text.end};
    if (length < DJ_MIN_SIDE || length >= DJ_MOVES_SIZE || strspn(at, "12") == length ||
        !dji_is_one_of(at[length], " \t,\n") || dji_span_length(score) > strlen("-18") ||
        dji_span_number(dji_span_trim(score)) >
            dj_board_columns(source->reader.board) * dj_board_rows(source->reader.board) / 2)
        return false;
    memcpy(entry->name, at, length);
    entry->name[length] = '\0';
    entry->report.format = DJI_FORMAT_MOVES;
    entry->report.has_order = true;
    entry->report.doubt = DJI_DOUBT_NONE;
    entry->report.id = (dji_span){at, at};
    return source->defers_moves ||
           dj_board_set_moves(source->reader.board, entry->name, NULL) == DJ_OK;
}

bool position_source_next(position_source *source, position_entry *entry)
{
    text_record found;
    if (!(source->supplier ? next_from_function : next_from_lines)(source, &found))
        return false;
    dj_board *const board = source->reader.board;
    dji_read_options options = source->reader.options;
    options.stream = source->supplier || source->reader.strict ? NULL : &source->stream;
    source->count++;
    entry->number = found.number;
    entry->is_read = take_plain_moves(source, &found, entry) ||
                     parse_record(&found, source->layout, source->context, options, board, entry);
    source->has_position |= entry->is_read;
    if (source->header && entry->is_read && entry->report.format == DJI_FORMAT_MOVES) {
        const uint64_t number = strtoull(entry->name, NULL, 10);
        if (source->count > 2 && number == source->sum && number > 99 && number < UINT64_MAX)
            entry->report.doubt = DOUBT_TOTAL;
        source->sum += number;
    }
    tell_doubt(source, entry);
    if (entry->is_read && entry->report.has_order && entry->report.format != DJI_FORMAT_CELLS &&
        *entry->name != 's') {
        source->from_1++;
        source->counts_from_1 =
            source->counts_from_1 ||
            strchr(entry->name, "123456789abcdefg"[dj_board_columns(board) - 1]);
    }
    return true;
}

bool position_source_take_all(position_source *source, const char *opening, dji_span *text)
{
    record_reader *const reader = &source->reader;
    text_record first;
    if (!read_record(reader, &first))
        return false;
    reader->at = reader->start;
    first.text = dji_span_trim(first.text);
    if (dji_span_length(first.text) < strlen(opening) ||
        !dji_span_is((dji_span){first.text.at, first.text.at + strlen(opening)},
                     dji_span_of(opening)))
        return false;
    *text = read_rest(reader);
    return true;
}

bool position_source_failed(const position_source *source)
{
    return source->failed;
}

uint64_t position_source_estimate(const position_source *source)
{
    if (source->supplier)
        return source->total;
    const record_reader *const reader = &source->reader;
    const double size = (double)line_reader_size(reader->lines);
    const double done =
        (double)line_reader_offset(reader->lines) - (double)(reader->length - reader->at.offset);
    return done > 0 ? (uint64_t)((double)source->count * size / done) : 0;
}

void position_source_blame(const position_source *source, uint64_t number, const char *reason)
{
    cli_error("%s: %s", place_of(source, number).text, reason);
}
