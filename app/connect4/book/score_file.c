/* Reads a score file into a book's builder, and readies it for more. */
#include "book_job.h"

#include "cli.h"
#include "line_reader.h"

#include <core/echo.h>
#include <core/span.h>
#include <dropjump/connect4/notation.h>

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define SEPARATORS " \t,;\""

enum { VERSION = 1, PLAIN_FIELDS = 2, STATS_FIELDS = 4, HEADER_FIELDS = 5, MAX_FIELDS = 6 };
enum { LINE_LIMIT = 1 << 16, MAX_FAULTS = 20 };

CLI_PRINTF(2, 3) static score_line refuse(score_line_kind kind, const char *format, ...)
{
    score_line line = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.fault, sizeof line.fault, format, arguments);
    va_end(arguments);
    return line;
}

static int split(char *text, const char *fields[MAX_FIELDS])
{
    int count = 0;
    char *rest = NULL;
    for (const char *field = strtok_r(text, SEPARATORS, &rest); field && count < MAX_FIELDS;
         field = strtok_r(NULL, SEPARATORS, &rest))
        fields[count++] = field;
    return count;
}

static bool is(const char *field, const char *word)
{
    return strcasecmp(field, word) == 0;
}

static score_line read_comment(const char *const fields[], int count, const dj_board *board)
{
    int64_t version = 0;
    if (count < HEADER_FIELDS - 1 || !is(fields[1], "dropjump") || !is(fields[2], "scores") ||
        dji_parse_integer(fields[3], 1, INT64_MAX, &version) != DJI_NUMBER_OK)
        return (score_line){.kind = SCORE_LINE_NOTHING};
    if (version > VERSION)
        return refuse(SCORE_LINE_FOREIGN, "the scores are in the format of a newer release");
    if (count != HEADER_FIELDS)
        return refuse(SCORE_LINE_FOREIGN, "the header must end with the board's size");

    char size[DJI_ECHO_SIZE];
    snprintf(size, sizeof size, "%dx%d", dj_board_columns(board), dj_board_rows(board));
    if (!is(fields[4], size))
        return refuse(SCORE_LINE_FOREIGN,
                      "the scores are for a %s board, not %s; give --columns and --rows",
                      dji_echo(fields[4]).text, size);
    return (score_line){.kind = SCORE_LINE_HEADER};
}

static score_line read_score(const char *position, const char *score_text, dj_board *board)
{
    size_t refused = 0;
    const dj_status status = dj_board_set_moves(board, position, &refused);
    if (status != DJ_OK)
        return refuse(SCORE_LINE_BAD, "move %zu of '%s': %s", refused + 1, dji_echo(position).text,
                      dj_status_message(status));
    int64_t score = 0;
    if (dji_parse_integer(score_text, -DJ_MAX_CELLS, DJ_MAX_CELLS, &score) != DJI_NUMBER_OK)
        return refuse(SCORE_LINE_BAD, "'%s' is not a score", dji_echo(score_text).text);
    return (score_line){.kind = SCORE_LINE_SCORE, .score = (int)score};
}

score_line read_score_line(char *text, dj_board *board)
{
    const char *fields[MAX_FIELDS];
    const int count = split(text, fields);
    if (count > 0 && *fields[0] == '#')
        return read_comment(fields, count, board);
    if (count == 0 || (count > 1 && (is(fields[1], "unknown") || is(fields[1], "error"))))
        return (score_line){.kind = SCORE_LINE_NOTHING};
    if (count != PLAIN_FIELDS && count != STATS_FIELDS)
        return refuse(SCORE_LINE_BAD, "expected a position and one score, as solve prints them");
    return read_score(fields[0], fields[1], board);
}

bool could_begin_score_line(const char *text)
{
    text += strspn(text, SEPARATORS);
    const size_t length = strcspn(text, SEPARATORS);
    return *text == '#' || strspn(text, "123456789abcdefgABCDEFG") == length ||
           strncasecmp(text, "start", length) == 0;
}

/* Unlike a pipe, such a file can be opened again and again. */
static bool is_ordinary(const char *path)
{
    struct stat file;
    return stat(path, &file) != 0 || S_ISREG(file.st_mode);
}

void score_file_claim(score_file *scores)
{
    if (!is_ordinary(scores->path)) {
        scores->obstacle = "it is not an ordinary file";
        return;
    }
    scores->out = fopen(scores->path, "a");
    if (!scores->out) {
        scores->obstacle = strerror(errno);
        return;
    }
    /* It waits rather than fails, as a build that was just killed may not have let go yet. A file
     * system that has no locks is no reason to stop. */
    if (flock(fileno(scores->out), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        cli_note("%s: waiting for another book build that is using it", scores->path);
        flock(fileno(scores->out), LOCK_EX);
    }
}

static bool are_alike(const dj_board *one, const dj_board *other, bool mirrored)
{
    const int columns = dj_board_columns(one);
    for (int column = 0; column < columns; column++)
        for (int row = 0; row < dj_board_rows(one); row++)
            if (dj_board_cell(one, column, row) !=
                dj_board_cell(other, mirrored ? columns - 1 - column : column, row))
                return false;
    return true;
}

uint64_t score_file_find(score_file *scores, const dj_board *position)
{
    assert(position != scores->board);
    line_reader *const reader =
        is_ordinary(scores->path) ? line_reader_open(scores->path, LINE_LIMIT) : NULL;
    uint64_t found = 0;
    text_line line;
    while (reader && !found && line_reader_next(reader, &line) == LINE_OK)
        if (read_score_line(line.text, scores->board).kind == SCORE_LINE_SCORE &&
            (are_alike(position, scores->board, false) || are_alike(position, scores->board, true)))
            found = line.number;
    line_reader_free(reader);
    return found;
}

static void report_fault(const score_file *scores, uint64_t number, const char *fault)
{
    cli_error("%s: line %" PRIu64 ": %s", scores->path, number, fault);
}

/* Order of moves and mirror images disguise the earlier line, so the user is spared the search. */
static uint64_t find_earlier_line(score_file *scores)
{
    dj_board *position = NULL;
    const uint64_t number =
        dj_board_clone(scores->board, &position) == DJ_OK ? score_file_find(scores, position) : 0;
    dj_board_free(position);
    return number;
}

static void add_score(score_file *scores, dj_book_builder *builder, score_line *line)
{
    const dj_status status = dj_book_builder_add(builder, scores->board, line->score);
    if (status == DJ_OK)
        return;
    char moves[DJ_MOVES_SIZE];
    dj_board_get_moves(scores->board, moves, sizeof moves);
    const uint64_t earlier = status == DJ_SCORES_CONTRADICT ? find_earlier_line(scores) : 0;
    line->kind = SCORE_LINE_BAD;
    if (earlier)
        snprintf(line->fault, sizeof line->fault,
                 "the score %d of %s contradicts line %" PRIu64
                 ", which has the same position or its mirror image",
                 line->score, moves, earlier);
    else if (status == DJ_BAD_ARGUMENT)
        snprintf(line->fault, sizeof line->fault, "%s cannot have the score %d", moves,
                 line->score);
    else
        snprintf(line->fault, sizeof line->fault, "%s: %s", moves, dj_status_message(status));
}

static score_line take_line(score_file *scores, dj_book_builder *builder, line_status status,
                            text_line *text)
{
    if (status == LINE_TOO_LONG)
        return (score_line){.kind = SCORE_LINE_FOREIGN, .fault = "the line is too long"};
    if (!text->ended && could_begin_score_line(text->text)) {
        scores->unfinished_line = text->number;
        return (score_line){.kind = SCORE_LINE_NOTHING};
    }
    if (status == LINE_HAS_NUL || !text->ended)
        return (score_line){.kind = SCORE_LINE_FOREIGN, .fault = "this is not a line of scores"};

    score_line line = read_score_line(text->text, scores->board);
    if (line.kind == SCORE_LINE_SCORE)
        add_score(scores, builder, &line);
    scores->has_header |= line.kind == SCORE_LINE_HEADER;
    return line;
}

static bool read_lines(score_file *scores, dj_book_builder *builder, spot_check *check,
                       line_reader *reader)
{
    int faults = 0;
    text_line text;
    for (line_status status; (status = line_reader_next(reader, &text)) != LINE_END;) {
        if (status == LINE_FAILED) {
            cli_error("%s: %s", scores->path, strerror(errno));
            return false;
        }
        const score_line line = take_line(scores, builder, status, &text);
        if (line.kind == SCORE_LINE_BAD || line.kind == SCORE_LINE_FOREIGN) {
            report_fault(scores, text.number, line.fault);
            if (line.kind == SCORE_LINE_FOREIGN || ++faults == MAX_FAULTS)
                return false;
        }
        if (check && faults == 0 && line.kind == SCORE_LINE_SCORE &&
            !spot_check_take(check, text.number, scores->board, line.score))
            return false;
        if (scores->unfinished_line)
            scores->unfinished_at = line_reader_offset(reader) - text.length;
        if (line_reader_is_utf16(reader))
            scores->obstacle = "it is in UTF-16; save it as UTF-8";
    }
    return faults == 0 && (!check || spot_check_finish(check));
}

bool score_file_read(score_file *scores, dj_book_builder *builder, spot_check *check)
{
    scores->unfinished_line = 0;
    line_reader *const reader = line_reader_open(scores->path, LINE_LIMIT);
    if (!reader && errno == ENOENT)
        return true;
    if (!reader) {
        cli_error("%s: %s", scores->path, strerror(errno));
        return false;
    }
    const bool is_sound = read_lines(scores, builder, check, reader);
    line_reader_free(reader);
    return is_sound;
}

static bool cut_and_head(const score_file *scores)
{
    if (scores->unfinished_line && ftruncate(fileno(scores->out), (off_t)scores->unfinished_at))
        return false;
    if (!scores->has_header)
        fprintf(scores->out, "# dropjump scores %d %dx%d\n", VERSION,
                dj_board_columns(scores->board), dj_board_rows(scores->board));
    return fflush(scores->out) == 0;
}

bool score_file_prepare(score_file *scores)
{
    assert(scores->out || scores->obstacle);
    if (!scores->obstacle && !cut_and_head(scores))
        scores->obstacle = strerror(errno);
    if (scores->obstacle)
        cli_error("cannot add the missing scores to %s: %s", scores->path, scores->obstacle);
    return !scores->obstacle;
}

void score_file_close(score_file *scores)
{
    if (scores->out)
        fclose(scores->out);
    scores->out = NULL;
}
