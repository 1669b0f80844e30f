/* The formats that are moves: "4453", "4 4 5 3", "[3, 3, 4, 2]", "...?pos=4453", "d1 d2 e1 c1",
 * "1. X 4  2. O 4" and ["D_Red", "D_Yellow"]. */
#include "connect4/notation/reader.h"

enum { SPREADSHEET_DIGITS = 15 };

static int first_column(const reader *self)
{
    return self->options.format == DJI_FORMAT_MOVES0 ? 0 : 1;
}

/* Drops the ".0" from a whole number that was saved as a decimal, if it can have lost no digit. */
static dji_span without_zero_fraction(dji_span word)
{
    dji_span fraction = word;
    return dji_take_number(&fraction) >= 0 && fraction.at - word.at <= SPREADSHEET_DIGITS &&
                   dji_span_is_among(fraction, ".0 .00")
               ? (dji_span){word.at, fraction.at}
               : word;
}

/* The number of a word that could be one column, or -1. */
static int value_of(const reader *self, dji_span word)
{
    word = without_zero_fraction(word);
    if (dji_span_length(word) == 1)
        return self->columns > 9 || dji_is_digit(*word.at) ? dji_move_value(*word.at) : -1;
    const int value = dji_span_length(word) == 2 ? dji_span_number(word) : -1;
    return value >= 10 && value < first_column(self) + self->columns ? value : -1;
}

static bool refuse_move(const reader *self, dj_status status, dji_span written, const char *why)
{
    return dji_reject(dji_fault(self, status, written), "move %d ('%s'): %s",
                      self->board->move_count + 1, dji_shown(written).text, why);
}

static bool play_column(const reader *self, int column, dji_span written)
{
    const dj_status status = dj_board_drop(self->board, column);
    if (status != DJ_NO_SUCH_COLUMN)
        return status == DJ_OK || refuse_move(self, status, written, dj_status_message(status));
    return refuse_move(
        self, status, written,
        dji_phrase_of("%s, which has %d columns", dj_status_message(status), self->columns).text);
}

static bool reads_as(const reader *self, dji_format format)
{
    return dji_try_value(*self, self->value, format, &(dj_board){0}, &(dji_read_report){0});
}

static bool play_value(const reader *self, int value, dji_span written)
{
    if (value < 0)
        return refuse_move(self, DJ_BAD_CHARACTER, written, "that is not a column");
    if (value >= first_column(self))
        return play_column(self, value - first_column(self), written);
    if (!reads_as(self, DJI_FORMAT_MOVES0))
        return refuse_move(self, DJ_NO_SUCH_COLUMN, written, "columns count from 1");
    dji_stream *const stream = self->options.stream;
    stream->has_column_0 |= stream->is_sampling && dji_span_length(self->value) > 1;
    self->report->is_ambiguous = true;
    return refuse_move(self, DJ_NO_SUCH_COLUMN, written,
                       dji_phrase_of("columns count from 1; if yours count from 0, use %smoves0",
                                     self->options.names->format)
                           .text);
}

/* "4453", "4-4-5-3" or "start". */
static bool play_word(const reader *self, dji_span word)
{
    self->report->written = word;
    if (dji_span_is_among(word, "start"))
        return true;
    word = without_zero_fraction(word);
    const bool has_dashes = dji_span_count(word, "-") > 1 && word.end[-1] != '-' &&
                            dji_span_find(word, "-") <= word.at + strlen("10");
    if (first_column(self) == 1 && !has_dashes)
        word.at += dji_stack_discs(self->board, word);
    while (!dji_span_is_empty(word)) {
        const dji_span move = has_dashes ? dji_take_until(&word, '-') : dji_take_character(&word);
        if (!play_value(self, has_dashes ? value_of(self, move) : dji_move_value(*move.at), move))
            return false;
    }
    return true;
}

/* Plays up to `count` words as a list, and leaves the rest in *text. */
static bool play_list(const reader *self, dji_span *text, int count)
{
    for (dji_word move; count-- > 0 && dji_take_word(text, &move);)
        if (!play_value(self, value_of(self, move.text), move.text))
            return false;
    return true;
}

/* How the words of a line that opens with a single column would do as a list. */
typedef struct list_shape {
    int words;
    int columns; /* the words before the first that is no column */
    int uniform; /* how many of those have the same separator between them */
    int numbers;
    bool has_zero;     /* among the uniform ones */
    bool has_tail;     /* a number follows them, after that separator */
    bool has_negative; /* after the second word */
} list_shape;

static list_shape measure_list(const reader *self, dji_span text)
{
    list_shape shape = {0};
    char separator = '\0';
    for (dji_word word; dji_take_word(&text, &word); shape.words++) {
        const int value = value_of(self, word.text);
        separator = (char)(shape.words <= 1 ? word.separator : separator);
        if (shape.uniform == shape.words && word.separator == separator &&
            (shape.words == 0 || separator != DJI_EMPTY_FIELD)) {
            shape.uniform += value >= 0;
            shape.has_zero |= value == 0 && first_column(self) == 1;
            shape.has_tail = value < 0 && dji_is_number(word.text);
        }
        shape.columns += shape.columns == shape.words && value >= 0;
        shape.numbers += dji_is_number(word.text);
        shape.has_negative |= shape.words > 1 && *word.text.at == '-';
    }
    return shape;
}

/* "7 2" is two moves, or one and its score. Returns the number of moves, or 0 if both are left. */
static int count_pair(const reader *self, dji_span text)
{
    dji_stream *const stream = self->options.stream;
    if (self->options.is_game)
        return 2;
    if (stream->has_scores)
        return stream->has_lists ? 0 : 1;
    if (self->columns != DJ_STANDARD_COLUMNS || self->rows != DJ_STANDARD_ROWS)
        return stream->has_lists ? 2 : dji_is_one_of(text.end[-1], "012");
    const char pair[] = {*text.at, text.end[-1], '\0'}; /* first moves with their true scores: */
    stream->has_pairs |= !dji_span_is_among(dji_span_of(pair), "12 11 21 61 71 72");
    return stream->has_lists || stream->has_pairs ? 2 : 1;
}

/* How many words of a line that opens with a single column are moves; or 0 if that is in doubt. */
static int count_moves(const reader *self, dji_span text)
{
    const list_shape shape = measure_list(self, text);
    dji_stream *const stream = self->options.stream;
    if (self->options.is_whole || shape.columns == 1)
        return shape.columns;
    /* What `solve` prints for one move: a score or one for each column, and two statistics. */
    const bool has_each_move = shape.words == self->columns + 1 || shape.words == self->columns + 3;
    if (shape.numbers == shape.words && shape.uniform == shape.columns &&
        (has_each_move || shape.words == 2 || (shape.words == 4 && !shape.has_negative))) {
        if (shape.words - shape.columns > 1 ||
            (shape.has_zero && (stream->has_scores || shape.words == 2)))
            return 1;
        if (has_each_move && stream->has_scores && !stream->has_lists)
            return 0;
    }
    if (shape.uniform == 2 && shape.columns == 2 && !shape.has_tail)
        return shape.has_zero ? 1 : count_pair(self, text);
    if (shape.columns > shape.uniform + 1) /* "4 4, 5 3" */
        return shape.uniform == 2 && shape.columns == shape.words ? shape.columns : 0;
    if (self->options.is_game && shape.columns > shape.uniform)
        return 0;
    stream->has_lists |= shape.uniform > 2 && !shape.has_zero;
    stream->has_scored_lists |= shape.has_tail && shape.uniform > 2;
    return stream->has_scored_lists && shape.uniform == shape.words ? 0 : shape.uniform;
}

/* Whether a line could be the discs of each column in turn, as "12 2 12 12 2 1 1" is. */
static bool are_stacks(dji_stream *stream, dji_span text)
{
    const bool has_only_discs = dji_span_count(text, "03456789-") == 0;
    int stacks = 0;
    bool is_stacked = false;
    for (dji_word word; dji_take_word(&text, &word) && dji_span_has_only(word.text, "12");)
        is_stacked |= stacks++ > 0 && dji_span_length(word.text) > 1;
    stream->has_stacks |= stacks >= 3 && is_stacked;
    return (stacks >= 3 && is_stacked) || (stream->has_stacks && has_only_discs);
}

static bool read_columns(const reader *self, dji_span text, dji_word first)
{
    const char *const field = self->options.field;
    dji_span rest = {first.text.end, text.end};
    dji_word second = {{text.end, text.end}, ' '};
    const bool has_more = dji_take_word(&(dji_span){rest.at, rest.end}, &second) && !field;
    if (!field && self->columns <= 9 && are_stacks(self->options.stream, text))
        return dji_reject(
            dji_fault(self, DJ_BAD_CHARACTER, text),
            "this may be the discs of each column, but a board needs its empty cells");
    if (!has_more && !field && self->text.at < text.at && dji_span_length(text) <= 2 &&
        dji_span_number(text) <= self->columns * self->rows / 2 &&
        dji_is_one_of(*self->text.at, " \t") && self->options.stream->has_scores)
        return dji_reject(dji_ambiguity(self), "this may be a score with no position before it; "
                                               "the empty board is 'start'");
    const int moves = has_more && value_of(self, first.text) >= 0 ? count_moves(self, text) : 1;
    if (moves == 0)
        return dji_reject(dji_ambiguity(self),
                          "it is not clear where the moves end and a score begins; write the moves "
                          "together or in quotes");
    const bool is_wide_word = moves == 1 && dji_span_length(first.text) > 1; /* "12 -3" */
    if (moves == 1 &&
        (is_wide_word || value_of(self, second.text) < 0 || dji_span_is_among(second.text, "0")))
        self->options.stream->has_scores |= dji_is_number(second.text);
    rest = moves > 1 ? text : rest;
    return (moves > 1 ? play_list(self, &rest, moves) : play_word(self, first.text)) &&
           dji_check_rest(self, rest);
}

int dji_move_number(dji_span text)
{
    const int number = dji_take_number(&text);
    if (!dji_is_one_of(dji_span_first(text), ".)"))
        return -1;
    text.at += dji_span_find(text, "...") == text.at ? 3 : 1;
    return dji_is_one_of(dji_span_first(text), "0123456789.") ? -1 : number;
}

static bool is_player(dji_span word)
{
    return dji_span_is_among(word, "x o red yellow");
}

/* As "d1" does. */
static bool opens_with_cell(dji_span word)
{
    return dji_span_length(word) > 1 && dji_is_letter(word.at[0]) && dji_is_digit(word.at[1]);
}

/* Past nine columns a letter is a move too, so it takes two cells to show the difference. */
static bool looks_annotated(const reader *self, dji_span text, dji_span first)
{
    if (dji_span_is_among(first, "start"))
        return false;
    if (self->options.format == DJI_FORMAT_CELLS || dji_move_number(first) == 1)
        return true;
    if (self->options.format != DJI_FORMAT_ANY || !dji_is_letter(dji_span_first(first)))
        return false;
    dji_word second;
    text.at = first.end;
    return self->columns <= 9 || dji_span_find(first, "_") ||
           (opens_with_cell(first) && dji_take_word(&text, &second) &&
            opens_with_cell(second.text));
}

/* "d1", "d" or several, as in "d1d2". */
static bool play_cells(const reader *self, dji_span word)
{
    const char *const format = self->options.names->format;
    const bool is_stated = self->options.format == DJI_FORMAT_CELLS;
    self->report->format = DJI_FORMAT_CELLS;
    if (!is_stated && dji_span_length(word) > 1 && !opens_with_cell(word))
        return dji_reject(
            dji_fault(self, DJ_BAD_CHARACTER, word), "'%s' is not a position%s",
            dji_shown(word).text,
            reads_as(self, DJI_FORMAT_CELLS)
                ? dji_phrase_of("; if its letters are columns, use %scells", format).text
                : " in any format");
    if (!is_stated && self->columns > 9 && !dji_span_find(self->value, "_"))
        return dji_reject(dji_ambiguity(self),
                          "on a board of more than nine columns, cells need %scells", format);
    while (!dji_span_is_empty(word)) {
        if (!dji_is_letter(*word.at))
            return refuse_move(self, DJ_BAD_CHARACTER, word, "that is not a cell, such as d1");
        const char *const start = word.at++;
        const int column = dji_lower_case(*start) - 'a';
        const int row = dji_take_number(&word);
        const int landing = column < self->columns ? self->board->heights[column] + 1 : row;
        if (row >= 0 && row != landing && landing <= self->rows)
            return refuse_move(
                self, DJ_FLOATING_DISC, (dji_span){start, word.at},
                dji_phrase_of("a disc dropped in that column lands on %c%d", 'a' + column, landing)
                    .text);
        if (!play_column(self, column, (dji_span){start, word.at}))
            return false;
    }
    return true;
}

/* `players` holds what the two have been called so far. */
static bool check_player(const reader *self, dji_span player, dji_span players[2])
{
    const int side = self->board->move_count % 2;
    if (!players[side].at)
        players[side] = player;
    return dji_span_is_empty(player) ||
           (is_player(player) && dji_span_is(player, players[side]) &&
            !dji_span_is(player, players[1 - side])) ||
           refuse_move(self, DJ_BAD_CHARACTER, player, "it is not that player's turn");
}

/* Takes the number of a move, or of a pair of them, from the front of *word. One that is off shows
 * that moves are missing. */
static bool check_number(const reader *self, dji_span *word)
{
    const int number = dji_move_number(*word);
    const int move = self->board->move_count;
    if (number >= 0 && number != move + 1 && number != move / 2 + 1)
        return refuse_move(self, DJ_BAD_CHARACTER, *word, "that is not its number");
    while (number >= 0 && dji_is_one_of(dji_span_first(*word), "0123456789.)"))
        word->at++;
    return true;
}

/* Plays moves that are cells, or that have numbers, players or marks; and leaves the rest. */
static bool play_annotated(const reader *self, dji_span *text)
{
    dji_span players[2] = {{0}};
    dji_span rest = *text;
    for (dji_word word; dji_take_word(&rest, &word); *text = rest) {
        dji_span move = word.text;
        if (!check_number(self, &move))
            return false;
        while (move.end > move.at && dji_is_one_of(move.end[-1], "?!+"))
            move.end--;
        dji_span player = move;
        dji_span after = rest;
        if (is_player(move) && self->options.format != DJI_FORMAT_CELLS &&
            dji_take_word(&after, &word) &&
            (opens_with_cell(word.text) ||
             (self->report->format != DJI_FORMAT_CELLS && value_of(self, word.text) >= 0))) {
            move = word.text;
            rest = after;
        } else {
            move = dji_take_until(&player, '_');
        }
        if (dji_span_is_empty(move))
            continue;
        const bool is_cell = dji_is_letter(*move.at);
        const bool is_column =
            dji_span_length(move) == 1 && is_cell && dji_lower_case(*move.at) - 'a' < self->columns;
        const bool is_past_moves =
            is_cell ? dji_is_result(move) && !is_column
                    : self->report->format == DJI_FORMAT_CELLS || value_of(self, move) < 0;
        if (is_past_moves && self->board->move_count > 0)
            break;
        if (!check_player(self, player, players) ||
            !(is_cell ? play_cells(self, move) : play_value(self, value_of(self, move), move)))
            return false;
    }
    return true;
}

static bool read_annotated(const reader *self, dji_span moves)
{
    dji_span rest = moves;
    if (!play_annotated(self, &rest))
        return false;
    const dj_board *const board = self->board;
    if (board->move_count == 0 && self->value.at == moves.at)
        return dji_reject(dji_fault(self, DJ_BAD_CHARACTER, moves),
                          "there are no moves; the empty board is 'start'");
    moves.end = rest.at;
    bool are_labels = self->options.format == DJI_FORMAT_ANY && /* "a" or "a,b,c" */
                      dji_span_count(moves, "0123456789_") == 0;
    for (int i = 0; board->move_count > 1 && i < board->move_count; i++)
        are_labels &= board->moves[i] == i;
    are_labels |= self->options.format == DJI_FORMAT_ANY &&
                  dji_span_has_only(moves, "beBE ,;|'\""); /* empty cells */
    if (are_labels)
        return dji_reject(dji_fault(self, DJ_BAD_CHARACTER, moves),
                          "if these letters are moves and not labels, use %scells",
                          self->options.names->format);
    /* The last of "d1 d2 e1,c1" may be another field, such as the best move. */
    const char *const comma = dji_span_find(moves, ",");
    dji_span last = {comma ? comma + 1 : moves.end, moves.end};
    if (comma && !self->options.is_whole && dji_span_find((dji_span){moves.at, comma}, " ") &&
        dji_span_count(dji_span_trim(last), " ,") == 0)
        return dji_reject(dji_ambiguity(self), "'%s' may be a move or a label; see %s1",
                          dji_shown(last).text, self->options.names->field);
    return dji_check_rest(self, rest);
}

/* Programs print such lists, and most of them count from 0; so neither way is assumed. */
static bool read_bracketed(const reader *self, dji_span moves)
{
    if (self->options.format != DJI_FORMAT_ANY || !reads_as(self, DJI_FORMAT_MOVES))
        return play_list(self, &moves, DJ_MAX_CELLS + 1);
    const char *const format = self->options.names->format;
    return dji_reject(dji_ambiguity(self),
                      "a list in brackets needs %smoves if its columns count from 1%s", format,
                      reads_as(self, DJI_FORMAT_MOVES0)
                          ? dji_phrase_of(", or %smoves0 if from 0", format).text
                          : "");
}

static bool read_address(const reader *self, dji_span address)
{
    dji_take_until(&address, '?');
    while (!dji_span_is_empty(address)) {
        dji_span value = dji_take_until(&address, '&');
        if (dji_span_is_among(dji_take_until(&value, '='), "pos"))
            return play_word(self, value);
    }
    return dji_reject(dji_fault(self, DJ_BAD_CHARACTER, self->value), "the address has no ?pos=");
}

/* Names the cause if the moves have been through a spreadsheet, as in 4.45E+12 or 4,453. */
static bool blame_spreadsheet(const reader *self, dji_span text)
{
    dji_span rest = text;
    const bool is_number = dji_take_number(&rest) >= 0;
    const bool is_rounded = rest.at - text.at > SPREADSHEET_DIGITS &&
                            dji_span_find(text, "0") == text.at + SPREADSHEET_DIGITS;
    const bool has_point =
        dji_span_first(rest) == '.' && self->text.at + self->report->offset == rest.at;
    const bool may_be_grouped =
        rest.at - text.at <= 3 && dji_is_one_of(dji_span_first(rest), ",' ");
    const char *const group = rest.at += may_be_grouped;
    dji_take_number(&rest);
    if (is_number && (is_rounded || has_point || dji_span_find(text, "E+") || rest.at - group == 3))
        dji_reject(self->report,
                   "%s (if a spreadsheet has rounded or grouped the digits, format them as text)",
                   self->report->reason);
    return false;
}

/* Moves that count from 0 are often legal from 1 too, so one line can put all in doubt. */
static bool check_base(const reader *self)
{
    dji_stream *const stream = self->options.stream;
    if (self->options.format != DJI_FORMAT_ANY)
        return true;
    stream->has_last_column |= self->board->heights[self->columns - 1] > 0;
    if (!stream->has_column_0 || stream->has_last_column || self->board->move_count == 0)
        return true;
    return dji_reject(dji_ambiguity(self),
                      "another position has a column 0: use %smoves0 if columns count from 0, or "
                      "%smoves if from 1",
                      self->options.names->format, self->options.names->format);
}

bool dji_read_moves(const reader *self, dji_span text)
{
    dji_span moves = text;
    dji_span rest = {text.end, text.end};
    const bool is_list = dji_is_one_of(dji_span_first(text), "[(");
    if (is_list) {
        if (!(rest.at = dji_literal_end(text, &(int){0})))
            return dji_reject(dji_fault(self, DJ_BAD_CHARACTER, text),
                              "the list has no closing bracket");
        moves = (dji_span){text.at + 1, rest.at - 1};
    }
    dji_word first = {{moves.end, moves.end}, ' '};
    dji_take_word(&(dji_span){moves.at, moves.end}, &first);
    if (!is_list && (dji_span_is_empty(first.text) ||
                     (dji_is_one_of(*text.at, ",;") && dji_span_length(first.text) <= 2)))
        return dji_reject(
            dji_fault(self, DJ_BAD_CHARACTER, text),
            dji_span_first(text) == '#'
                ? "a comment, or a spreadsheet's error, stands in place of the position"
                : "the position's field is empty; the empty board is 'start'");
    if (self->options.is_whole &&
        dji_span_count(dji_take_until(&(dji_span){text.at, text.end}, '#'), "\"") % 2 == 1)
        return dji_reject(dji_fault(self, DJ_BAD_CHARACTER, text),
                          "a quote has no partner, so some moves may be missing");
    if (dji_span_find(first.text, "pos=") || dji_span_find(first.text, "://"))
        return read_address(self, first.text) &&
               dji_check_rest(self, (dji_span){first.text.end, text.end});
    if (looks_annotated(self, moves, first.text))
        return read_annotated(self, moves) && dji_check_rest(self, rest);
    if (is_list)
        return read_bracketed(self, moves) && dji_check_rest(self, rest);
    return read_columns(self, text, first) ? check_base(self) : blame_spreadsheet(self, text);
}
