/* A stream of positions: its records, the headings before them, and its messages. */
#include "position_source.h"

#include "cli.h"
#include "csv.h"
#include "interrupt.h"
#include "record_reader.h"

#include <core/echo.h>

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_HEADINGS = 10, PEEK_MILLISECONDS = 20, PLACE_SIZE = 1024 };

struct position_source {
    uint64_t count; /* of the records so far */
    bool failed;
    unsigned doubts_told;

    /* Whole positions. */
    position_supplier supplier;
    void *supplier_context;
    uint64_t total;
    char whole[POSITION_TEXT_LIMIT + 2];

    /* Lines. */
    const char *name;
    bool (*hook)(void *context);
    void *hook_context;
    dj_board *trial; /* for trying whether a heading is a position */
    int headings;
    char *header; /* the last header row, or NULL */
    record_reader reader;
};

typedef struct place_text {
    char text[PLACE_SIZE];
} place_text;

static position_source *out_of_memory(void)
{
    cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    return NULL;
}

position_source *position_source_from_function(position_supplier supplier, void *context,
                                               uint64_t count)
{
    position_source *const source = calloc(1, sizeof *source);
    if (!source)
        return out_of_memory();
    source->supplier = supplier;
    source->supplier_context = context;
    source->total = count;
    return source;
}

static bool wait_for_input(void *context, int fd)
{
    const position_source *const source = context;
    if (source->hook && !source->hook(source->hook_context))
        return false;
    return interrupt_wait(fd, source->reader.only_peeking ? PEEK_MILLISECONDS : -1);
}

position_source *position_source_from_lines(line_reader *lines, const char *name, dji_format format,
                                            const dj_board *board)
{
    position_source *const source = lines ? calloc(1, sizeof *source) : NULL;
    if (!source || dj_board_clone(board, &source->trial) != DJ_OK) {
        line_reader_free(lines);
        free(source);
        return out_of_memory();
    }
    source->name = name;
    source->reader.lines = lines;
    source->reader.format = format;
    source->reader.columns = dj_board_columns(board);
    source->reader.rows = dj_board_rows(board);
    line_reader_set_waiter(lines, wait_for_input, source);
    return source;
}

void position_source_set_strict(position_source *source)
{
    assert(source->reader.lines && source->reader.number == 0);
    source->reader.strict = true;
    line_reader_set_strict(source->reader.lines);
}

void position_source_free(position_source *source)
{
    if (!source)
        return;
    line_reader_free(source->reader.lines);
    dj_board_free(source->trial);
    free(source->header);
    free(source);
}

void position_source_on_wait(position_source *source, bool (*hook)(void *context), void *context)
{
    source->hook = hook;
    source->hook_context = context;
}

static place_text place_of(const position_source *source, uint64_t number)
{
    place_text place;
    snprintf(place.text, sizeof place.text, "%s%s%s %" PRIu64, source->name ? source->name : "",
             source->name ? ", " : "", source->supplier ? "position" : "line", number);
    return place;
}

/* Files that have been joined repeat their header. */
static bool repeats_header(const position_source *source, dji_span line)
{
    return source->header && strlen(source->header) == dji_span_length(line) &&
           memcmp(source->header, line.at, dji_span_length(line)) == 0;
}

static heading_kind find_heading(position_source *source, const position_record *record)
{
    if (record->kind != RECORD_LINE)
        return HEADING_NONE;
    if (repeats_header(source, record->text))
        return HEADING_HEADER;
    if (source->count > 0 || source->headings == MOST_HEADINGS)
        return HEADING_NONE;
    record_report report;
    const bool is_position = parse_record(record, source->reader.format, source->trial, &report);
    csv_layout layout = {0};
    const heading_kind kind = classify_heading(record->text, is_position, &layout);
    /* Under a header that places the position, a row may well begin with words. */
    const csv_layout above = source->reader.layout;
    if ((above.width > 1 || above.column > 0) && (is_position || layout.width == 0))
        return HEADING_NONE;
    if (kind == HEADING_HEADER) {
        source->reader.layout = layout;
        free(source->header);
        source->header = strndup(record->text.at, dji_span_length(record->text));
    }
    source->headings += kind != HEADING_NONE;
    return kind;
}

static bool skip_heading(position_source *source, const position_record *record)
{
    const heading_kind kind = find_heading(source, record);
    if (kind == HEADING_NONE)
        return false;
    char field[sizeof "; positions are in field 65536"] = "";
    const csv_layout layout = source->reader.layout;
    if (kind == HEADING_HEADER && (layout.column > 0 || layout.width > 1))
        snprintf(field, sizeof field, "; positions are in field %d", layout.column + 1);
    cli_note("%s: skipped '%s' as a title or header row%s", place_of(source, record->number).text,
             dji_echo_bytes(record->text.at, dji_span_length(record->text)).text, field);
    return true;
}

static bool next_from_lines(position_source *source, position_record *record)
{
    line_status status = LINE_OK;
    while ((status = read_record(&source->reader, record)) == LINE_OK) {
        if (!skip_heading(source, record))
            return !interrupt_is_requested(); /* which may have cut the record short */
    }
    const char *const name = source->name ? source->name : "standard input";
    if (status == LINE_FAILED)
        source->failed = cli_error("cannot read %s: %s", name, strerror(errno));
    else if (status == LINE_END && source->count == 0 && source->headings > 0 && !source->header)
        source->failed = cli_error("%s holds no position", name);
    return false;
}

static bool next_from_function(position_source *source, position_record *record)
{
    const char *const text = source->supplier(source->supplier_context);
    if (!text)
        return false;
    const size_t length = strnlen(text, sizeof source->whole - 1);
    memcpy(source->whole, text, length);
    source->whole[length] = '\0';
    *record = whole_record(source->whole, source->count + 1);
    return true;
}

bool position_source_next(position_source *source, position_record *record)
{
    const bool found =
        source->supplier ? next_from_function(source, record) : next_from_lines(source, record);
    source->count += found;
    source->reader.has_position = source->count > 0;
    return found;
}

bool position_source_failed(const position_source *source)
{
    return source->failed;
}

uint64_t position_source_estimate(const position_source *source)
{
    if (source->supplier)
        return source->total;
    const double size = (double)line_reader_size(source->reader.lines);
    const double offset = (double)line_reader_offset(source->reader.lines);
    return offset > 0 ? (uint64_t)((double)source->count * size / offset) : 0;
}

void position_source_blame(const position_source *source, uint64_t number, const char *reason)
{
    cli_error("%s: %s", place_of(source, number).text, reason);
}

void position_source_doubt(position_source *source, uint64_t number, int doubt)
{
    static const char *const readings[] = {
        [DJI_DOUBT_TWO_COLUMNS] =
            "two single columns are read as a position and a score, not as two "
            "moves; for two moves, write them together or use --strict",
        [DJI_DOUBT_LIST_ENDS] = "the list of moves is taken to end where its separator changes",
        [DJI_DOUBT_LIST_GOES_ON] =
            "the list of moves is taken to go on though its separator changes; "
            "put a list in quotes if other fields follow it",
        [DJI_DOUBT_SECOND_FIELD] =
            "the first field is read as the position; if it is a row's number or name, "
            "add a header row such as 'id,moves'",
        [DOUBT_EXTRA_FIELDS] =
            "the row has more fields than its header, so its list of moves may have taken in the "
            "next field; put the list in quotes",
        [DOUBT_MARGIN] =
            "the lone number after a blank is read as the position; if it is the score "
            "of the empty board, write 'start' before it"};
    if (doubt == DJI_DOUBT_NONE || (source->doubts_told >> doubt & 1))
        return;
    source->doubts_told |= 1U << doubt;
    cli_note("%s: %s (said only once)", place_of(source, number).text, readings[doubt]);
}
