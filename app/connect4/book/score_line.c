/* Reads and writes the lines of a score file. */
#include "score_line.h"

#include "cli.h"

#include <core/echo.h>
#include <core/words.h>
#include <dropjump/connect4/notation.h>

#include <stdarg.h>
#include <string.h>
#include <strings.h>

#define SEPARATORS " \t,;\""

enum { VERSION = 1, PLAIN_FIELDS = 2, STATS_FIELDS = 4, HEADER_FIELDS = 5, MAX_FIELDS = 6 };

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

void print_score_header(FILE *out, const dj_board *board)
{
    fprintf(out, "# dropjump scores %d %dx%d\n", VERSION, dj_board_columns(board),
            dj_board_rows(board));
}
