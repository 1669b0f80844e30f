/* The format kaggle, of the ConnectX competition: {"board":[0,0,...],"mark":1}. */
#include "kaggle.h"

#include <core/echo.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

typedef struct json_parser {
    dj_board *board;
    int columns;
    int rows;
    dji_read_options options;
    dji_read_report *report;
} json_parser;

const char *follow_json(json_nesting *nesting, dji_span text)
{
    bool in_string = false;
    for (const char *at = text.at; at < text.end; at++) {
        if (in_string && *at == '\\' && at + 1 < text.end) {
            at++;
        } else if (in_string || *at == '"') {
            in_string = in_string != (*at == '"');
        } else if (*at == ',') {
            nesting->values++;
        } else if (*at == '{' || *at == '[') {
            nesting->values++;
            if (++nesting->depth > nesting->deepest)
                nesting->deepest = nesting->depth;
        } else if ((*at == '}' || *at == ']') && --nesting->depth <= 0) {
            return at + 1;
        }
    }
    return NULL;
}

/* Python prints a dict with single quotes, and CSV doubles the quotes within a field. */
static size_t mend_quotes(dji_span text, char *mended)
{
    const char *const quote = dji_span_find(text, "\"");
    const bool doubled =
        quote && quote + 2 < text.end && quote[1] == '"' && dji_is_letter(quote[2]);
    size_t length = 0;
    for (const char *at = text.at; at < text.end; at++) {
        mended[length++] = (char)(!quote && *at == '\'' ? '"' : *at);
        at += doubled && *at == '"' && at + 1 < text.end && at[1] == '"';
    }
    return length;
}

static json_t *load_json(json_parser *reading, dji_span text)
{
    char *const mended = malloc(dji_span_length(text) + 1);
    if (!mended) {
        dji_reject(reading->report, "%s", dj_status_message(DJ_NO_MEMORY));
        return NULL;
    }
    json_error_t error;
    json_t *const root =
        json_loadb(mended, mend_quotes(text, mended), JSON_REJECT_DUPLICATES, &error);
    free(mended);
    if (!root)
        dji_reject(reading->report, "the JSON is not valid: %s", error.text);
    return root;
}

/* Kaggle gives an agent the board in an observation, and the rules in a configuration. */
static const json_t *find_member(const json_t *root, const char *part, const char *key)
{
    const json_t *const member = json_object_get(root, key);
    return member ? member : json_object_get(json_object_get(root, part), key);
}

static bool has_value(const json_t *number, int value)
{
    return json_is_number(number) && json_number_value(number) == value;
}

static bool check_rules(json_parser *reading, const json_t *root)
{
    const json_t *const inarow = find_member(root, "configuration", "inarow");
    const json_t *const columns = find_member(root, "configuration", "columns");
    const json_t *const rows = find_member(root, "configuration", "rows");
    if (inarow && !has_value(inarow, 4))
        return dji_reject(reading->report, "\"inarow\" must be 4: no other game is played here");
    if (columns && !has_value(columns, reading->columns))
        return dji_reject(reading->report, "\"columns\" is not %d, the board's (see --columns)",
                          reading->columns);
    if (rows && !has_value(rows, reading->rows))
        return dji_reject(reading->report, "\"rows\" is not %d, the board's (see --rows)",
                          reading->rows);
    return true;
}

static bool read_cells(json_parser *reading, const json_t *list, size_t first, uint8_t *cells)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        uint8_t player = DJ_NOBODY;
        while (player <= DJ_O && !has_value(json_array_get(list, i), player))
            player++;
        if (player > DJ_O)
            return dji_reject(reading->report, "cell %zu of \"board\" is not 0, 1 or 2",
                              first + i + 1);
        cells[first + i] = player;
    }
    return true;
}

/* The board is one list of cells, or a list of rows. */
static bool read_board(json_parser *reading, const json_t *board, uint8_t *cells)
{
    const size_t columns = (size_t)reading->columns;
    const size_t rows = (size_t)reading->rows;
    if (!json_is_array(board))
        return dji_reject(reading->report, "the JSON has no \"board\" that is a list of cells");
    if (json_is_object(json_array_get(board, 0)))
        return dji_reject(reading->report, "this is a list of objects: give one on each line, "
                                           "as jq -c '.[]' does");
    if (!json_is_array(json_array_get(board, 0))) {
        if (json_array_size(board) == columns * rows)
            return read_cells(reading, board, 0, cells);
        return dji_reject(reading->report,
                          "\"board\" has %zu cells, but %zu columns and %zu rows make %zu",
                          json_array_size(board), columns, rows, columns * rows);
    }
    for (size_t row = 0; row < rows; row++) {
        if (json_array_size(board) != rows ||
            json_array_size(json_array_get(board, row)) != columns)
            return dji_reject(reading->report, "\"board\" is not %zu rows of %zu cells", rows,
                              columns);
        if (!read_cells(reading, json_array_get(board, row), row * columns, cells))
            return false;
    }
    return true;
}

static bool check_mark(json_parser *reading, const json_t *mark)
{
    const dj_player turn = dj_board_turn(reading->board);
    if (!mark || has_value(mark, (int)turn))
        return true;
    if (!has_value(mark, DJ_X) && !has_value(mark, DJ_O))
        return dji_reject(reading->report, "\"mark\" must be 1 or 2");
    return dji_reject(reading->report,
                      "\"mark\" contradicts the counts of discs, by which %d is to move", turn);
}

/* So that what `solve --json` writes can be read again. */
static bool read_moves(json_parser *reading, const json_t *moves)
{
    const char *const string = json_string_value(moves);
    const dji_span text = dji_span_trim((dji_span){string, string + strlen(string)});
    dji_read_options options = {.format = DJI_FORMAT_MOVES, .names = reading->options.names};
    options.fields_follow = dji_span_is_empty(text); /* so that it is missing, not "start" */
    if (reading->options.format == DJI_FORMAT_ANY && dji_is_one_of(dji_span_first(text), "[("))
        options.format = DJI_FORMAT_ANY; /* so that the list is not assumed to count from 1 */
    dji_read_report inner;
    const dj_status status = dji_position_read(reading->board, text, options, &inner);
    return status == DJ_OK || dji_reject(reading->report, "%s", inner.reason);
}

static bool read_root(json_parser *reading, const json_t *root)
{
    const json_t *const board =
        json_is_array(root) ? root : find_member(root, "observation", "board");
    const json_t *const moves = json_object_get(root, "position");
    if (!check_rules(reading, root))
        return false;
    if (!board && json_is_string(moves))
        return read_moves(reading, moves);
    uint8_t cells[DJ_MAX_CELLS];
    return read_board(reading, board, cells) &&
           dji_position_from_cells(reading->board, cells, reading->report) == DJ_OK &&
           check_mark(reading, find_member(root, "observation", "mark"));
}

static bool check_after_json(json_parser *reading, dji_span rest)
{
    dji_word extra;
    return reading->options.fields_follow || !dji_take_word(&rest, &extra) ||
           dji_reject(reading->report, "'%s' follows the position, where nothing may",
                      dji_echo_bytes(extra.text.at, dji_span_length(extra.text)).text);
}

bool parse_kaggle(dj_board *board, dji_span text, dji_read_options options, dji_read_report *report)
{
    json_parser *const reading =
        &(json_parser){board, dj_board_columns(board), dj_board_rows(board), options, report};
    json_nesting nesting = {0};
    const char *const end = follow_json(&nesting, text);
    if (nesting.deepest > JSON_DEPTH_LIMIT)
        return dji_reject(reading->report, "the JSON is nested more than %d deep",
                          JSON_DEPTH_LIMIT);
    if (nesting.values > JSON_VALUE_LIMIT)
        return dji_reject(reading->report,
                          "the JSON has more than %d values: give one board on each line",
                          JSON_VALUE_LIMIT);
    const dji_span rest = {end ? end : text.end, text.end};
    if (dji_span_find(rest, "{"))
        return dji_reject(reading->report,
                          "there is more than one JSON object here: give one on each line");
    json_t *const root = load_json(reading, (dji_span){text.at, rest.at});
    const bool read = root && read_root(reading, root) && check_after_json(reading, rest);
    json_decref(root);
    return read;
}
