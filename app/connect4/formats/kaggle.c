/* The format kaggle, of the ConnectX competition: {"board":[0,0,...],"mark":1}. */
#include "formats/kaggle.h"

#include "formats/parser.h"

#include <dropjump/connect4/cells.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

const char *follow_json(json_nesting *nesting, span text)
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

/* A bare list of cells can't be mistaken for moves: three columns don't hold that many. */
bool looks_like_kaggle(span text, int cell_count)
{
    if (span_first(text) != '[')
        return span_first(text) == '{';
    text.at++;
    if (is_one_of(span_first(span_trim(text)), "{["))
        return true;
    span list = take_until(&text, ']');
    int count = 0;
    word cell;
    for (; take_word(&list, &cell); count++)
        if (!span_has_only(cell.text, "012"))
            return false;
    return count == cell_count;
}

/* Python prints a dict with single quotes, and CSV doubles the quotes within a field. */
static size_t mend_quotes(span text, char *mended)
{
    const char *const quote = span_find(text, "\"");
    const bool doubled = quote && quote + 2 < text.end && quote[1] == '"' && is_letter(quote[2]);
    size_t length = 0;
    for (const char *at = text.at; at < text.end; at++) {
        mended[length++] = (char)(!quote && *at == '\'' ? '"' : *at);
        at += doubled && *at == '"' && at + 1 < text.end && at[1] == '"';
    }
    return length;
}

static json_t *load_json(parser *reading, span text)
{
    char *const mended = malloc(span_length(text) + 1);
    if (!mended) {
        reject(reading, "%s", dj_status_message(DJ_NO_MEMORY));
        return NULL;
    }
    json_error_t error;
    json_t *const root =
        json_loadb(mended, mend_quotes(text, mended), JSON_REJECT_DUPLICATES, &error);
    free(mended);
    if (!root)
        reject(reading, "the JSON is not valid: %s", error.text);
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

static bool check_rules(parser *reading, const json_t *root)
{
    const json_t *const inarow = find_member(root, "configuration", "inarow");
    const json_t *const columns = find_member(root, "configuration", "columns");
    const json_t *const rows = find_member(root, "configuration", "rows");
    if (inarow && !has_value(inarow, 4))
        return reject(reading, "\"inarow\" must be 4: no other game is played here");
    if (columns && !has_value(columns, reading->columns))
        return reject(reading, "\"columns\" is not %d, the board's (see --columns)",
                      reading->columns);
    if (rows && !has_value(rows, reading->rows))
        return reject(reading, "\"rows\" is not %d, the board's (see --rows)", reading->rows);
    return true;
}

static bool read_cells(parser *reading, const json_t *list, size_t first, uint8_t *cells)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        uint8_t player = DJ_NOBODY;
        while (player <= DJ_O && !has_value(json_array_get(list, i), player))
            player++;
        if (player > DJ_O)
            return reject(reading, "cell %zu of \"board\" is not 0, 1 or 2", first + i + 1);
        cells[first + i] = player;
    }
    return true;
}

/* The board is one list of cells, or a list of rows. */
static bool read_board(parser *reading, const json_t *board, uint8_t *cells)
{
    const size_t columns = (size_t)reading->columns;
    const size_t rows = (size_t)reading->rows;
    if (!json_is_array(board))
        return reject(reading, "the JSON has no \"board\" that is a list of cells");
    if (json_is_object(json_array_get(board, 0)))
        return reject(reading, "this is a list of objects: give one on each line, "
                               "as jq -c '.[]' does");
    if (!json_is_array(json_array_get(board, 0))) {
        if (json_array_size(board) == columns * rows)
            return read_cells(reading, board, 0, cells);
        return reject(reading, "\"board\" has %zu cells, but %zu columns and %zu rows make %zu",
                      json_array_size(board), columns, rows, columns * rows);
    }
    for (size_t row = 0; row < rows; row++) {
        if (json_array_size(board) != rows ||
            json_array_size(json_array_get(board, row)) != columns)
            return reject(reading, "\"board\" is not %zu rows of %zu cells", rows, columns);
        if (!read_cells(reading, json_array_get(board, row), row * columns, cells))
            return false;
    }
    return true;
}

static bool check_mark(parser *reading, const json_t *mark)
{
    const dj_player turn = dj_board_turn(reading->board);
    if (!mark || has_value(mark, (int)turn))
        return true;
    if (!has_value(mark, DJ_X) && !has_value(mark, DJ_O))
        return reject(reading, "\"mark\" must be 1 or 2");
    return reject(reading, "\"mark\" contradicts the counts of discs, by which %d is to move",
                  turn);
}

/* So that what `solve --json` writes can be read again. */
static bool read_moves(parser *reading, const json_t *moves)
{
    const char *const text = json_string_value(moves);
    reading->whole = true;
    return parse_moves(reading, span_trim((span){text, text + strlen(text)}));
}

static bool read_root(parser *reading, const json_t *root)
{
    const json_t *const board =
        json_is_array(root) ? root : find_member(root, "observation", "board");
    const json_t *const moves = json_object_get(root, "position");
    if (!check_rules(reading, root))
        return false;
    if (!board && json_is_string(moves))
        return read_moves(reading, moves);
    uint8_t cells[DJ_MAX_CELLS];
    return read_board(reading, board, cells) && place_cells(reading, cells) &&
           check_mark(reading, find_member(root, "observation", "mark"));
}

bool parse_kaggle(parser *reading, span text)
{
    json_nesting nesting = {0};
    const char *const end = follow_json(&nesting, text);
    if (nesting.deepest > JSON_DEPTH_LIMIT)
        return reject(reading, "the JSON is nested more than %d deep", JSON_DEPTH_LIMIT);
    if (nesting.values > JSON_VALUE_LIMIT)
        return reject(reading, "the JSON has more than %d values: give one board on each line",
                      JSON_VALUE_LIMIT);
    const span rest = {end ? end : text.end, text.end};
    if (span_find(rest, "{"))
        return reject(reading, "there is more than one JSON object here: give one on each line");
    json_t *const root = load_json(reading, (span){text.at, rest.at});
    const bool read = root && read_root(reading, root) && check_rest(reading, rest);
    json_decref(root);
    return read;
}

bool write_kaggle(const dj_board *board, FILE *out)
{
    const int columns = dj_board_columns(board);
    const int rows = dj_board_rows(board);
    uint8_t cells[DJ_MAX_CELLS];
    dj_board_get_cells(board, cells, sizeof cells);
    json_t *const list = json_array();
    int failures = 0;
    for (int i = 0; i < columns * rows; i++)
        failures |= json_array_append_new(list, json_integer(cells[i]));
    json_t *const root = json_pack("{so si}", "board", list, "mark", (int)dj_board_turn(board));
    if (columns != DJ_STANDARD_COLUMNS || rows != DJ_STANDARD_ROWS)
        failures |= json_object_set_new(root, "columns", json_integer(columns)) |
                    json_object_set_new(root, "rows", json_integer(rows));
    char *const text = failures ? NULL : json_dumps(root, JSON_COMPACT);
    json_decref(root);
    if (!text)
        return false;
    fputs(text, out);
    free(text);
    return true;
}
