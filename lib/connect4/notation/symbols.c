/* The symbols that people write cells with, and what a line of them may be. */
#include "connect4/notation/symbols.h"

#include <limits.h>

static const bool is_gap[UCHAR_MAX + 1] = {
    [' '] = true, ['\t'] = true, ['\r'] = true, ['\n'] = true, [','] = true,
    [';'] = true, [':'] = true,  ['|'] = true,  ['['] = true,  [']'] = true,
    ['('] = true, [')'] = true,  ['/'] = true};

static const char dot[] = ".";

static dji_span plain_word(dji_span symbol)
{
    if (dji_span_is_among(symbol, "none null nan empty blank"))
        return dji_span_of(dot);
    dji_span fraction = {symbol.at + dji_is_one_of(*symbol.at, "+-"), symbol.end};
    const int number = dji_take_number(&fraction);
    const dji_span whole = {symbol.at + (*symbol.at == '+' || (*symbol.at == '-' && number == 0)),
                            fraction.at};
    if (dji_span_first(fraction) == '.')
        for (fraction.at++; dji_span_first(fraction) == '0';)
            fraction.at++;
    const bool is_whole = dji_span_is_empty(fraction) || dji_span_is_among(fraction, "e+00");
    return number >= 0 && dji_span_length(whole) <= 2 && is_whole ? whole : symbol;
}

dji_span dji_plain_symbol(dji_span symbol)
{
    if (dji_span_length(symbol) > 1)
        return plain_word(symbol);
    return dji_span_is_empty(symbol) || dji_is_one_of(*symbol.at, "_-") ? dji_span_of(dot) : symbol;
}

/* One character, from the general punctuation to the dingbats, or among the emoji. */
static bool is_picture(dji_span symbol)
{
    const size_t length = dji_span_length(symbol);
    return (length == 3 && *symbol.at == '\xE2') || (length == 4 && *symbol.at == '\xF0') ||
           (length >= 6 && dji_span_find(symbol, length == 6 ? "\\u2" : "\\ud83") == symbol.at &&
            dji_take_character(&(dji_span){symbol.at, symbol.end}).end == symbol.end);
}

static dji_span take_mark(dji_span *marks)
{
    return dji_plain_symbol(dji_span_unquote(dji_take_until(marks, ',')));
}

bool dji_marks_are_valid(const char *marks)
{
    dji_span rest = dji_span_of(marks);
    if (dji_span_count(rest, ",") != DJ_O)
        return false;
    for (symbol_kind kind = SYMBOL_EMPTY; kind <= SYMBOL_SECOND; kind++)
        if (dji_kind_of_symbol(take_mark(&rest), marks) != kind)
            return false;
    return true;
}

static symbol_kind kind_of_letter(char letter)
{
    if (dji_is_one_of(letter, "0bew*"))
        return SYMBOL_OPEN;
    if (dji_is_one_of(letter, "1xr"))
        return SYMBOL_FIRST;
    if (dji_is_one_of(letter, "2oy"))
        return SYMBOL_SECOND;
    return letter == '.' ? SYMBOL_EMPTY : SYMBOL_UNKNOWN;
}

static symbol_kind kind_of_word(dji_span symbol, const char *marks)
{
    static const char *const words[SYMBOL_UNKNOWN] = {
        "", u8"red red_circle \U0001F534 \U0001F7E5 \u274C \\ud83d\\udd34 \\ud83d\\udfe5 \\u274c",
        u8"yellow yellow_circle \U0001F7E1 \U0001F7E8 \\ud83d\\udfe1 \\ud83d\\udfe8",
        "-1 blue black white blue_circle large_blue_circle black_circle white_circle"};
    dji_span stated = dji_span_of(marks ? marks : "");
    for (symbol_kind kind = SYMBOL_EMPTY; kind < SYMBOL_UNKNOWN; kind++)
        if (marks ? kind != SYMBOL_OPEN && dji_span_is(symbol, take_mark(&stated))
                  : dji_span_is_among(symbol, words[kind]))
            return kind;
    return !marks && is_picture(symbol) ? SYMBOL_OPEN : SYMBOL_UNKNOWN;
}

symbol_kind dji_kind_of_symbol(dji_span symbol, const char *marks)
{
    return !marks && dji_span_length(symbol) == 1 ? kind_of_letter(dji_lower_case(*symbol.at))
                                                  : kind_of_word(symbol, marks);
}

static void add_cell(symbol_row *row, dji_span cell)
{
    if (row->count < ROW_ROOM)
        row->cells[row->count++] = cell;
}

static void add_run(symbol_row *row, dji_span word, bool is_fen)
{
    row->runs++;
    while (!dji_span_is_empty(word) && row->count < ROW_ROOM) {
        const dji_span blank = {word.at, word.at};
        for (int gap = is_fen ? dji_take_number(&word) : 0; gap > 0 && row->count < ROW_ROOM; gap--)
            add_cell(row, blank);
        if (word.at == blank.at)
            add_cell(row, dji_take_character(&word));
    }
}

/* Takes the next word, or a gap as an empty one. A blank between quotes is a word. */
static dji_span take_cell_word(dji_span *text)
{
    const char *const start = text->at;
    if (dji_span_length(*text) >= 3 && dji_is_one_of(*start, "\"'") && start[1] == ' ' &&
        start[2] == *start)
        text->at += 3;
    while (text->at < text->end && !is_gap[(unsigned char)*text->at])
        text->at++;
    const dji_span word = {start, text->at};
    text->at += text->at < text->end;
    return word;
}

static bool has_many_bars(dji_span text)
{
    dji_take_until(&text, '|');
    dji_take_until(&text, '|');
    return dji_span_find(text, "|") != NULL;
}

/* Between bars, or as in "[ ][X]", an empty cell may be blank; but there may also be bars only at
 * the two ends. */
void dji_split_row(dji_span text, const char *marks, bool is_fen, symbol_row *row)
{
    row->count = row->words = row->runs = 0;
    const bool has_boxes = dji_span_length(text) > 3 && dji_span_find(text, "][") == text.at + 2;
    const bool has_walls = has_boxes || has_many_bars(text);
    while (!dji_span_is_empty(text) && row->count < ROW_ROOM) {
        text.at += has_walls && (has_boxes || row->words == 0) && dji_is_one_of(*text.at, "|[");
        dji_span word = has_walls ? dji_span_trim(dji_take_until(&text, has_boxes ? ']' : '|'))
                                  : take_cell_word(&text);
        const bool is_quoted = !dji_span_is_empty(word) && (dji_is_one_of(*word.at, "\"'`") ||
                                                            dji_is_one_of(word.end[-1], "\"'`"));
        if (!has_walls && dji_span_length(word) == is_quoted)
            continue;
        word = is_quoted ? dji_span_unquote(word) : word;
        row->words++;
        if (is_fen || (dji_span_length(word) >= DJ_MIN_SIDE &&
                       dji_kind_of_symbol(plain_word(word), marks) == SYMBOL_UNKNOWN))
            add_run(row, word, is_fen);
        else
            add_cell(row, word);
    }
}

static bool is_ruler(const symbol_row *row, int columns)
{
    int count = 0;
    int first = 0; /* which is the last column's, if they are labelled from the right */
    for (const dji_span *label = row->cells; label < row->cells + row->count; label++) {
        if (dji_span_is_empty(*label))
            continue;
        const bool is_lettered = dji_span_length(*label) == 1 && dji_is_letter(*label->at);
        const int value =
            is_lettered ? dji_lower_case(*label->at) - 'a' + 1 : dji_span_number(*label);
        if (count == 0)
            first = value;
        if (first < 0 || (first > 1 && first != columns && first != columns - 1) ||
            value != first + (first > 1 ? -1 : 1) * count++)
            return false;
    }
    return row->runs == 0 ? count >= DJ_MIN_SIDE : row->words == 1 && count == columns;
}

/* A dash can be an empty cell, so dashes alone are a border only if they could not be cells. */
static bool is_border(dji_span line, const dj_board *board)
{
    if ((!dji_span_find(line, "-") && !dji_span_find(line, "+") && !dji_span_find(line, "=")) ||
        !dji_span_has_only(line, "+-=|: \t"))
        return false;
    const int dashes = dji_span_count(line, "-");
    return dji_span_count(line, dji_span_find(line, "|") ? "+=:" : "+=") > 0
               ? dji_span_length(line) > DJ_MIN_SIDE
               : dashes > board->columns &&
                     !(dashes == board->columns * board->rows && dji_span_has_only(line, "-"));
}

/* What the symbols of a line are, as far as a board would go. */
typedef struct tally {
    int known;
    int sure;    /* of those, the ones that no list of moves has */
    int columns; /* and the 1s and 2s, which any may have */
    int labels;  /* other numbers, at either end */
    int strays;
} tally;

static tally count_symbols(const symbol_row *row, const char *marks, int most)
{
    tally found = {0};
    for (int i = 0; i < row->count && i < most; i++) {
        const dji_span symbol = dji_plain_symbol(row->cells[i]);
        const char letter = (char)(dji_span_length(symbol) == 1 ? *symbol.at : '\0');
        if (dji_kind_of_symbol(symbol, marks) != SYMBOL_UNKNOWN) {
            found.known++;
            found.sure += dji_is_one_of(letter, ".xXoO") || is_picture(symbol) ||
                          (marks && !dji_is_digit(letter));
            found.columns += dji_is_one_of(letter, "12");
        } else if ((i == 0 || i == row->count - 1) && dji_span_number(symbol) >= 0) {
            found.labels++;
        } else {
            found.strays++;
        }
    }
    return found;
}

/* Whether a line that is too long for a row opens with a position of its own, such as "12". */
static bool opens_with_moves(dji_span line, const symbol_row *row, const char *marks,
                             int cell_count)
{
    dji_word first;
    return dji_kind_of_symbol(dji_plain_symbol(row->cells[0]), marks) == SYMBOL_UNKNOWN ||
           (row->runs > 0 && dji_take_word(&line, &first) &&
            dji_span_has_only(dji_without_zero_fraction(first.text),
                              row->runs == 1 ? "12be" : "12") &&
            (int)dji_span_length(first.text) < cell_count &&
            (dji_span_length(first.text) > 1 || row->cells[2].at == row->cells[1].end));
}

/* A board or a row with a slip in it still is one: it then gets one error, and the right one. */
static dji_line_kind classify_symbols(dji_span line, const symbol_row *row, const char *marks,
                                      const dj_board *board)
{
    const int cell_count = board->columns * board->rows;
    const tally found = count_symbols(row, marks, cell_count);
    const int count = found.known + found.strays;
    if (count >= DJ_MIN_SIDE * DJ_MIN_SIDE && count > board->columns + 2 &&
        found.known > 8 * found.strays &&
        (found.known == cell_count || found.known - found.columns > board->rows))
        return opens_with_moves(line, row, marks, cell_count) ? DJI_LINE_OTHER : DJI_LINE_BOARD;
    if (count > DJ_MAX_COLUMNS + 2 || count == cell_count)
        return DJI_LINE_OTHER;
    if (count >= DJ_MIN_SIDE && found.sure >= 3 && found.sure > 2 * found.strays)
        return DJI_LINE_ROW;
    const bool fits = row->runs == 0 ? count >= (found.labels > 0 ? board->columns : DJ_MIN_SIDE)
                                     : row->words == 1 && count == board->columns;
    return fits && found.strays == 0 ? DJI_LINE_MAYBE_ROW : DJI_LINE_OTHER;
}

/* With slashes between them, or with escaped line ends. */
static bool has_all_rows(dji_span line)
{
    dji_word first;
    const char *const escape = dji_span_find(line, "\\n");
    if (escape && escape > line.at)
        return dji_span_count(line, "\\") >= DJ_MIN_SIDE - 1 &&
               dji_span_count((dji_span){line.at + 1, escape}, "\"'") == 0;
    return dji_span_find(line, "/") && !dji_span_find(line, "?") && !dji_span_find(line, "//") &&
           dji_take_word(&line, &first) && dji_span_count(first.text, "/") >= DJ_MIN_SIDE - 1;
}

/* The common case, settled quickly: three digits, which are not all cells. */
static bool is_plainly_moves(dji_span line, const char *marks, int columns)
{
    const char *const at = line.at;
    return !marks && dji_span_length(line) > 2 && dji_is_digit(at[0]) && dji_is_digit(at[1]) &&
           dji_is_digit(at[2]) && (at[0] > '2' || at[1] > '2' || at[2] > '2') &&
           !(at[2] == '3' && dji_span_length(line) == (size_t)columns);
}

/* And so is a row of a data set: an empty cell or a disc, and commas as far as the last cell. */
static bool is_plainly_board(dji_span line, int cell_count)
{
    int cells = dji_is_one_of(dji_span_first(line), "0bxo");
    for (const char *at = line.at + 1;
         cells > 0 && at + 1 < line.end && *at == ',' && dji_is_one_of(at[1], "012bxo"); at += 2)
        cells++;
    return cells >= cell_count;
}

dji_span dji_prompted_player(dji_span line)
{
    dji_span player = {line.at, line.at};
    bool is_about_turns = false;
    for (dji_word word; dji_take_word(&line, &word);) {
        const dji_span text = dji_take_until(&word.text, ':');
        is_about_turns |= dji_span_is_among(text, "to turn next");
        if (dji_span_is_empty(player) &&
            (dji_span_is_among(text, "x o red yellow") || is_picture(text) ||
             (dji_span_is_among(text, "1 2") && dji_span_find(line, "to "))))
            player = text;
        else if (!dji_span_is_among(text, "to move play turn next player s it is move. play."))
            break;
    }
    return is_about_turns ? player : (dji_span){line.at, line.at};
}

/* What the game prints under its board, or what people write there. */
static bool is_prompt(dji_span line)
{
    return dji_span_find(line, "Move ") == line.at ? dji_span_find(line, ". Player ") != NULL
                                                   : !dji_span_is_empty(dji_prompted_player(line));
}

dji_line_kind dji_classify_line(dji_span line, const dji_read_options *options,
                                const dj_board *board)
{
    line = dji_span_trim(line);
    if (is_plainly_moves(line, options->marks, board->columns))
        return DJI_LINE_OTHER;
    if (dji_span_length(line) > 2 && *line.at == '1' && dji_is_one_of(line.at[1], ".)") &&
        (line.at[2] == ' ' || dji_is_letter(line.at[2])))
        return DJI_LINE_NUMBERED;
    if (options->format != DJI_FORMAT_ANY && options->format != DJI_FORMAT_GRID)
        return DJI_LINE_OTHER;
    if (is_plainly_board(line, board->columns * board->rows))
        return DJI_LINE_BOARD;
    if (is_border(line, board))
        return DJI_LINE_BORDER;
    if (is_prompt(line))
        return DJI_LINE_PROMPT;
    const dji_span cells = dji_span_trim(dji_take_until(&line, '#'));
    if (has_all_rows(cells))
        return DJI_LINE_BOARD;
    symbol_row row;
    dji_split_row(cells, options->marks, false, &row);
    if (row.count == 0)
        return DJI_LINE_OTHER;
    return is_ruler(&row, board->columns) ? DJI_LINE_RULER
                                          : classify_symbols(cells, &row, options->marks, board);
}
