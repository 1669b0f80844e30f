/* The symbols that people write cells with, and what a line of them may be. */
#include "connect4/notation/reader.h"

dji_span dji_plain_symbol(dji_span symbol)
{
    static const char dot[] = ".";
    if (dji_span_length(symbol) == 1)
        return dji_is_one_of(*symbol.at, "_- ") ? dji_span_of(dot) : symbol;
    if (dji_span_is_empty(symbol) || dji_span_is_among(symbol, "none null nan empty blank"))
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

/* One character, from the general punctuation to the dingbats, or among the emoji. */
static bool is_picture(dji_span symbol)
{
    const size_t length = dji_span_length(symbol);
    return (length == 3 && *symbol.at == '\xE2') || (length == 4 && *symbol.at == '\xF0') ||
           (length >= 6 && dji_span_opens(symbol, length == 6 ? "\\u2" : "\\ud83") &&
            dji_take_character(&(dji_span){symbol.at, symbol.end}).end == symbol.end);
}

static dji_span take_mark(dji_span *marks)
{
    return dji_plain_symbol(dji_span_unquote(dji_take_until(marks, ',')));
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

symbol_kind dji_kind_of_symbol(dji_span symbol, const char *marks)
{
    static const char *const words[SYMBOL_UNKNOWN] = {
        "", u8"red red_circle \U0001F534 \U0001F7E5 \u274C \\ud83d\\udd34 \\ud83d\\udfe5 \\u274c",
        u8"yellow yellow_circle \U0001F7E1 \U0001F7E8 \\ud83d\\udfe1 \\ud83d\\udfe8",
        "-1 blue black white blue_circle large_blue_circle black_circle white_circle"};
    if (!marks && dji_span_length(symbol) == 1)
        return kind_of_letter(dji_lower_case(*symbol.at));
    if (!marks && dji_is_digit(dji_span_first(symbol)))
        return SYMBOL_UNKNOWN;
    dji_span stated = dji_span_of(marks ? marks : "");
    for (symbol_kind kind = SYMBOL_EMPTY; kind < SYMBOL_UNKNOWN; kind++)
        if (marks ? kind != SYMBOL_OPEN && dji_span_is(symbol, take_mark(&stated))
                  : dji_span_is_among(symbol, words[kind]))
            return kind;
    return !marks && is_picture(symbol) ? SYMBOL_OPEN : SYMBOL_UNKNOWN;
}

bool dji_is_symbol(dji_span word, const char *marks)
{
    return dji_kind_of_symbol(dji_plain_symbol(word), marks) != SYMBOL_UNKNOWN;
}

bool dji_marks_are_valid(const char *marks)
{
    dji_span rest = dji_span_of(marks);
    bool are_valid = dji_span_count(rest, ",") == DJ_O;
    for (symbol_kind kind = SYMBOL_EMPTY; kind <= SYMBOL_SECOND; kind++)
        are_valid &= dji_kind_of_symbol(take_mark(&rest), marks) == kind;
    return are_valid;
}

static void add_cell(symbol_row *row, dji_span cell)
{
    if (row->count < ROW_ROOM)
        row->cells[row->count++] = cell;
}

/* Cells with nothing between them. */
static void add_run(symbol_row *row, dji_span word, bool is_fen)
{
    while (!dji_span_is_empty(word) && row->count < ROW_ROOM) {
        const dji_span blank = {word.at, word.at};
        for (int gap = is_fen ? dji_take_number(&word) : 0; gap > 0 && row->count < ROW_ROOM; gap--)
            add_cell(row, blank);
        if (word.at == blank.at)
            add_cell(row, dji_take_character(&word));
    }
}

/* In "|    X O O    |" only its place says which column a disc is in. The cells must be evenly
 * spaced and centred; otherwise the row is left to be refused for its number of cells. */
static bool split_framed(dji_span line, int columns, symbol_row *row)
{
    dji_span label = {line.at, line.at};
    if (dji_take_number(&line) >= 0)
        label.end = line.at;
    line = dji_span_trim(line);
    const int width = (int)dji_span_length(line) - 2;
    if (width < columns || *line.at != '|' || line.end[-1] != '|')
        return false;
    const dji_span inside = {line.at + 1, line.end - 1};
    const int step = (width + 1) / columns;
    const int margins = width - step * (columns - 1) - 1;
    const int discs = width - dji_span_count(inside, " ");
    if (!dji_span_has_only(inside, " XORYBWxorybw12") || discs >= columns || margins > step + 1 ||
        (step == 1 && margins == 1))
        return false;
    for (int margin = margins / 2; margin <= (margins + 1) / 2; margin++) {
        int found = 0;
        row->cells[0] = label;
        row->count = !dji_span_is_empty(label);
        for (int column = 0; column < columns; column++) {
            const char *const at = inside.at + margin + step * column;
            add_cell(row, (dji_span){at, at + 1});
            found += *at != ' ';
        }
        if (found == discs)
            return true;
    }
    row->count = 0;
    return false;
}

/* Takes the next word, or a gap as an empty one. A blank between quotes is a word. */
static dji_span take_cell_word(dji_span *text)
{
    const char *const start = text->at;
    if (dji_span_length(*text) >= 3 && dji_is_one_of(*start, "\"'") && start[1] == ' ' &&
        start[2] == *start)
        text->at += 3;
    while (text->at < text->end && !dji_is_one_of(*text->at, ", \t\r\n;:|[]()/"))
        text->at++;
    const dji_span word = {start, text->at};
    text->at += text->at < text->end;
    return word;
}

/* Between bars, or as in "[ ][X]", an empty cell may be blank. */
void dji_split_row(dji_span line, const char *marks, int columns, bool is_fen, symbol_row *row)
{
    row->count = 0;
    if (split_framed(line, columns, row))
        return;
    const bool has_boxes = dji_span_length(line) > 3 && dji_span_find(line, "][") == line.at + 2;
    const bool has_walls = has_boxes || (dji_span_find(line, "|") && dji_span_count(line, "|") > 2);
    while (!dji_span_is_empty(line) && row->count < ROW_ROOM) {
        line.at += has_walls && (has_boxes || row->count == 0) && dji_is_one_of(*line.at, "|[");
        dji_span word = has_walls ? dji_span_trim(dji_take_until(&line, has_boxes ? ']' : '|'))
                                  : take_cell_word(&line);
        const bool is_quoted = !dji_span_is_empty(word) && (dji_is_one_of(*word.at, "\"'`") ||
                                                            dji_is_one_of(word.end[-1], "\"'`"));
        if (!has_walls && dji_span_length(word) == is_quoted)
            continue;
        word = is_quoted ? dji_span_unquote(word) : word;
        if (is_fen || (dji_span_length(word) >= DJ_MIN_SIDE && !dji_is_symbol(word, marks)))
            add_run(row, word, is_fen);
        else
            add_cell(row, word);
    }
}

dji_span dji_prompted_player(dji_span line)
{
    dji_span player = {line.at, line.at};
    bool is_about_turns = false;
    for (dji_word word; dji_take_word(&line, &word);) {
        const dji_span text = dji_take_until(&word.text, ':');
        is_about_turns |= dji_span_is_among(text, "to turn next current your first starts began");
        if (dji_span_is_empty(player) &&
            (dji_span_is_among(text, "x o red yellow") || is_picture(text) ||
             (dji_span_is_among(text, "1 2") && dji_span_find(line, "to "))))
            player = text;
        else if (!dji_span_is_among(text, "to move play turn next player s it is move. play. "
                                          "current side your moves goes went first starts began"))
            break;
    }
    return is_about_turns ? player : (dji_span){line.at, line.at};
}

/* Labels that count up from the first column; or down to it, which the grid's reader refuses. */
static bool is_ruler(const symbol_row *row, int columns)
{
    int count = 0;
    int first = 0;
    for (const dji_span *label = row->cells; label < row->cells + row->count; label++) {
        if (dji_span_is_empty(*label))
            continue;
        const bool is_lettered = dji_span_length(*label) == 1 && dji_is_letter(*label->at);
        const int value =
            is_lettered ? dji_lower_case(*label->at) - 'a' + 1 : dji_span_number(*label);
        first = count == 0 ? value : first;
        if (first < 0 || (first > 1 && first != columns && first != columns - 1) ||
            value != first + (first > 1 ? -1 : 1) * count++)
            return false;
    }
    return count >= DJ_MIN_SIDE && (count == columns || row->cells[0].end != row->cells[1].at);
}

/* A dash can be an empty cell, so dashes alone are a border only if they could not be cells. */
static bool is_border(dji_span line, const dj_board *board)
{
    if (!dji_span_has_only(line, "+-=|: \t"))
        return false;
    const int dashes = dji_span_count(line, "-");
    return dji_span_count(line, dji_span_find(line, "|") ? "+=:" : "+=") > 0
               ? dji_span_length(line) > DJ_MIN_SIDE
               : dashes > board->columns &&
                     !(dashes == board->columns * board->rows && dji_span_has_only(line, "-"));
}

/* With slashes between them, or with escaped line ends. */
static bool has_all_rows(dji_span line)
{
    const char *const escape = dji_span_find(line, "\\n");
    if (escape && escape > line.at)
        return dji_span_count(line, "\\") >= DJ_MIN_SIDE - 1 &&
               dji_span_count((dji_span){line.at + 1, escape}, "\"'") == 0;
    return dji_span_find(line, "/") && !dji_span_find(line, "?") && !dji_span_find(line, "//") &&
           dji_span_count(dji_first_word(line), "/") >= DJ_MIN_SIDE - 1;
}

/* A cell's part in telling what its line is: 's' for a symbol that no list of moves and few words
 * have, 'm' for one that is a move too, 'k' for any other that is known, and '?'. */
static char shape_of(dji_span cell, const char *marks)
{
    const dji_span symbol = dji_plain_symbol(cell);
    const char letter = (char)(dji_span_length(symbol) == 1 ? *symbol.at : '\0');
    if (dji_kind_of_symbol(symbol, marks) == SYMBOL_UNKNOWN)
        return '?';
    if (dji_is_one_of(letter, ".xXoO") || is_picture(symbol) || (marks && !dji_is_digit(letter)))
        return 's';
    return dji_is_one_of(letter, "12") ? 'm' : 'k';
}

/* A board or a row with a slip in it still is one: it then gets one error, and the right one. */
static dji_line_kind classify_cells(dji_span line, const symbol_row *row, const char *marks,
                                    const dj_board *board)
{
    const int cell_count = board->columns * board->rows;
    char shapes[ROW_ROOM] = "";
    int count = 0;
    for (int i = 0; i < row->count && i < cell_count; i++) {
        const int number = i == 0 || i == row->count - 1 ? dji_span_number(row->cells[i]) : -1;
        shapes[count] = shape_of(row->cells[i], marks);
        count += shapes[count] != '?' || number < 0 ||
                 (number > board->rows && i == 0); /* or it numbers the row */
    }
    const dji_span shape = {shapes, shapes + count};
    const int strays = dji_span_count(shape, "?");
    const int sure = dji_span_count(shape, "s");
    const bool is_full = count - strays == cell_count;
    const dji_span first = dji_first_word(line);
    const int length = (int)dji_span_length(first);
    const bool opens_with_moves =
        length > 1 && *first.at != '-' && dji_span_has_only(first, "123456789-") &&
        (dji_span_find(first, "-") ? dji_span_count(first, "-") == length / 2
                                   : length != row->count);
    if (count >= DJ_MIN_SIDE * DJ_MIN_SIDE && count > board->columns + 2 && count > 9 * strays &&
        dji_is_symbol(row->cells[0], marks) &&
        (opens_with_moves ? is_full && row->count <= cell_count + 1
                          : is_full || dji_span_count(shape, "sk") > board->rows))
        return DJI_LINE_BOARD;
    if (count < DJ_MIN_SIDE || count > DJ_MAX_COLUMNS + 2 || opens_with_moves)
        return DJI_LINE_OTHER;
    if (sure >= 3 && sure > 2 * strays)
        return DJI_LINE_ROW;
    const bool is_one_word = row->cells[0].end == row->cells[1].at;
    return strays == 0 && (!is_one_word || row->count == board->columns) ? DJI_LINE_MAYBE_ROW
                                                                         : DJI_LINE_OTHER;
}

/* The common case, quickly: it opens with digits that are neither cells nor a ruler. */
static bool is_plainly_moves(dji_span line)
{
    bool has_column = false;
    for (const char *at = line.at; at < line.end && dji_is_digit(*at); at++)
        if ((has_column |= *at > '2') && at > line.at + 1 &&
            (at[0] - at[-1]) * (at[-1] - at[-2]) != 1)
            return true;
    return false;
}

/* And a row of a data set: an empty cell or a disc, and commas as far as the last. */
static bool is_plainly_board(dji_span line, int cell_count)
{
    int cells = dji_is_one_of(dji_span_first(line), "0bxo");
    for (const char *at = line.at + 1;
         cells > 0 && at + 1 < line.end && *at == ',' && dji_is_one_of(at[1], "012bxo"); at += 2)
        cells++;
    return cells >= cell_count;
}

dji_line_kind dji_classify_line(dji_span line, const char *marks, const dj_board *board)
{
    line = dji_span_trim(line);
    if (!marks && is_plainly_moves(line))
        return DJI_LINE_OTHER;
    if (is_plainly_board(line, board->columns * board->rows))
        return DJI_LINE_BOARD;
    if (is_border(line, board))
        return DJI_LINE_BORDER;
    if (!dji_span_is_empty(dji_prompted_player(line)))
        return DJI_LINE_PROMPT;
    line = dji_span_trim(dji_take_until(&line, '#'));
    if (has_all_rows(line))
        return DJI_LINE_BOARD;
    symbol_row row;
    dji_split_row(line, marks, board->columns, false, &row);
    if (row.count < DJ_MIN_SIDE)
        return DJI_LINE_OTHER;
    return is_ruler(&row, board->columns) ? DJI_LINE_RULER
                                          : classify_cells(line, &row, marks, board);
}
