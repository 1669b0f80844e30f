/* The formats that are columns: "4453", "4 4 5 3", "[3, 3, 4, 2]" and "...?pos=4453". */
#include "connect4/notation/reader.h"

#include <stdlib.h>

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

int dji_value_of(const reader *self, dji_span word)
{
    word = without_zero_fraction(word);
    if (dji_span_length(word) == 1)
        return self->columns > 9 || dji_is_digit(*word.at) ? dji_move_value(*word.at) : -1;
    const int value = dji_span_length(word) == 2 ? dji_span_number(word) : -1;
    return value >= 10 && value < first_column(self) + self->columns ? value : -1;
}

bool dji_refuse_move(const reader *self, dj_status status, dji_span written, const char *why)
{
    return dji_reject(dji_fault(self, status), "move %d ('%s'): %s", self->board->move_count + 1,
                      dji_shown(written).text, why);
}

bool dji_play_column(const reader *self, int column, dji_span written)
{
    const dj_status status = dj_board_drop(self->board, column);
    if (status != DJ_NO_SUCH_COLUMN)
        return status == DJ_OK || dji_refuse_move(self, status, written, dj_status_message(status));
    return dji_refuse_move(
        self, status, written,
        dji_phrase_of("%s, which has %d columns", dj_status_message(status), self->columns).text);
}

bool dji_play_value(const reader *self, int value, dji_span written)
{
    if (value >= first_column(self))
        return dji_play_column(self, value - first_column(self), written);
    if (value == 0 && dji_try(*self, self->value, DJI_FORMAT_MOVES0).is_read) {
        self->stream->has_column_0 |= self->stream->is_sampling && dji_span_length(self->value) > 1;
        self->report->is_ambiguous = true;
        return dji_refuse_move(self, DJ_NO_SUCH_COLUMN, written,
                               "columns count from 1; if yours count from 0, use --format moves0");
    }
    const bool is_rounded = dji_span_first(written) == '.' ||
                            (value == 0 && written.at == self->value.at + SPREADSHEET_DIGITS);
    return dji_refuse_move(self, value == 0 ? DJ_NO_SUCH_COLUMN : DJ_BAD_CHARACTER, written,
                           is_rounded ? "that is not a column; if a spreadsheet has rounded the "
                                        "moves, format them as text"
                                      : "that is not a column");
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
        if (!dji_play_value(self, has_dashes ? dji_value_of(self, move) : dji_move_value(*move.at),
                            move))
            return false;
    }
    return true;
}

/* Plays up to `count` words as a list, and leaves the rest in *text. */
static bool play_list(const reader *self, dji_span *text, int count)
{
    for (dji_word move; count-- > 0 && dji_take_word(text, &move);)
        if (!dji_play_value(self, dji_value_of(self, move.text), move.text))
            return false;
    return true;
}

/* How the numbers that open a line would do as a list of moves. */
typedef struct list_shape {
    int numbers;
    int columns;    /* the numbers before the first that is no column, taking 0 for one */
    int uniform;    /* how many of those have the same separator between them */
    char separator; /* which is this */
    int values[3];  /* of the first columns */
    bool has_zero;  /* among the uniform ones */
    bool has_tail;  /* a number follows them, after that separator */
    bool has_minus;
    int singles;  /* the numbers that are columns, from 1 */
    int groups;   /* the first numbers that are as long as the first, and could be moves */
    int stacks;   /* the first numbers that have only the digits 1 and 2 */
    bool is_tall; /* one of those but the first has two digits or more */
} list_shape;

static list_shape measure_list(const reader *self, dji_span text)
{
    list_shape line = {0};
    size_t length = 0;
    for (dji_word word; dji_take_word(&text, &word); line.numbers++) {
        const int value = dji_value_of(self, word.text);
        const int i = line.numbers;
        if (value < 0 && i > 0 && !dji_is_number(word.text))
            break;
        line.separator = (char)(i <= 1 ? word.separator : line.separator);
        if (line.uniform == i && word.separator == line.separator &&
            (i == 0 || line.separator != DJI_EMPTY_FIELD)) {
            line.uniform += value >= 0;
            line.has_zero |= value == 0 && first_column(self) == 1;
            line.has_tail = value < 0;
        }
        if (i < 3)
            line.values[i] = value;
        line.columns += line.columns == i && value >= 0;
        line.has_minus |= *word.text.at == '-';
        line.singles += value > 0;
        length = i == 0 ? dji_span_length(word.text) : length;
        line.groups += line.groups == i && length > 1 && dji_span_length(word.text) == length &&
                       dji_span_has_only(word.text, "123456789");
        line.stacks += line.stacks == i && dji_span_has_only(word.text, "12");
        line.is_tall |= line.stacks > i && i > 0 && dji_span_length(word.text) > 1;
    }
    return line;
}

/* Whether a line has the shape of what `solve` prints for one move: a score or one for each column,
 * and perhaps two statistics. */
static bool may_be_printed(const reader *self, list_shape line)
{
    return line.numbers == 2 || (line.numbers == 4 && !line.has_minus) ||
           line.numbers == self->columns + 1 || line.numbers == self->columns + 3;
}

/* Whether it has the values too. On the standard board the scores rise by one with each column from
 * the centre, and the book needs no nodes; elsewhere only a small score, or many draws, are
 * believed. */
static bool is_first_move(const reader *self, list_shape line)
{
    if (board_is_standard(self->board))
        return (line.numbers == 2 || (line.numbers == 4 && line.values[2] == 0)) &&
               line.values[1] <= abs(line.values[0] - 4) - 1;
    return may_be_printed(self, line) && line.values[1] <= 2 &&
           (line.numbers == 2 || (line.has_zero && 2 * line.singles <= line.numbers + 1));
}

/* How many of the numbers are moves, where the first two are columns; or 0 if that is in doubt. */
static int count_moves(const reader *self, list_shape line)
{
    dji_stream *const stream = self->stream;
    const bool is_game = self->options.is_game;
    const bool is_drawn = line.numbers == 2 && line.has_zero;
    const uint32_t width = dji_bit_of(line.numbers);
    if (self->options.is_whole || (is_game && line.numbers == 2 && !is_drawn))
        return line.columns;
    if (line.columns > line.uniform && line.uniform == 2) /* "4 4, 5 3", but not "1,4 5 3" */
        return line.separator == ' ' && line.columns > 3 ? line.columns : 0;
    if (line.columns > line.uniform) /* "4,4,5,3 2" */
        return line.columns == line.uniform + 1 && !is_game ? line.uniform : 0;
    if ((may_be_printed(self, line) && line.numbers > line.columns + 1) || is_drawn)
        return 1;
    if (may_be_printed(self, line) && stream->scored & width)
        return line.has_zero || !(stream->listed & ~stream->scored);
    if (!stream->listed &&
        (is_first_move(self, line) || (line.numbers == 2 && !board_is_standard(self->board))))
        return is_first_move(self, line);
    stream->listed |= width * !line.has_zero;
    stream->has_scored_lists |= line.has_tail;
    return stream->has_scored_lists && line.columns == line.numbers ? 0 : line.columns;
}

/* Whether numbers that pass for a position and its scores may be something else in pieces: moves in
 * groups, as in "44 53 35"; the discs of each column, as in "12 2 12"; an id and then a list. */
static bool may_be_pieces(const reader *self, list_shape line, dji_span second)
{
    dji_stream *const stream = self->stream;
    const bool are_groups =
        line.groups > 2 ||
        (line.groups == 2 && dji_span_number(second) > self->columns * self->rows / 2);
    stream->has_pieces |= are_groups || (line.columns == 0 && line.singles > self->columns + 2) ||
                          (line.stacks >= 3 && line.is_tall && self->columns <= 9);
    return stream->has_pieces && !stream->has_signs && line.numbers > 1;
}

/* Among scores or grids, a small number may be a count, a score or a caption; and a list as wide as
 * the board may be a grid's ruler. */
static bool may_be_caption(const reader *self, list_shape line, dji_span text)
{
    dji_stream *const stream = self->stream;
    const int number = dji_span_number(text);
    const bool is_small = number >= 0 && number <= self->columns * self->rows;
    stream->has_captions |= is_small && stream->has_grids;
    return self->options.format == DJI_FORMAT_ANY && !self->options.is_whole &&
           ((is_small && stream->scored) || (number >= 0 && stream->has_captions) ||
            (stream->has_grids && line.columns == self->columns));
}

static bool read_columns(const reader *self, dji_span text, dji_span first)
{
    dji_stream *const stream = self->stream;
    dji_span rest = {first.end, text.end};
    if (self->options.field && !self->options.is_whole)
        return play_word(self, first) && dji_check_rest(self, rest);
    const dji_span second = dji_first_word(rest);
    const list_shape line = measure_list(self, text);
    if (may_be_caption(self, line, text))
        return dji_reject(dji_ambiguity(self),
                          "beside the other lines, this may be a count, a "
                          "score or a label; if it is moves, use --format moves");
    const int moves = line.columns > 1 ? count_moves(self, line) : 1;
    const bool is_signed = moves == 1 && dji_is_one_of(dji_span_first(second), "-0");
    stream->has_signs |= is_signed;
    if (may_be_pieces(self, line, second) || moves == 0)
        return dji_reject(dji_ambiguity(self),
                          "it is not clear where the moves begin and end; write them together or "
                          "in quotes, and a board with its empty cells");
    if (moves == 1 && line.numbers > 1 && (is_signed || line.columns == 0))
        stream->scored |= dji_bit_of(line.numbers);
    rest = moves > 1 ? text : rest;
    return (moves > 1 ? play_list(self, &rest, moves) : play_word(self, first)) &&
           dji_check_rest(self, rest);
}

/* Programs print such lists, and most of them count from 0; so neither way is assumed. */
static bool read_bracketed(const reader *self, dji_span moves)
{
    if (self->options.format != DJI_FORMAT_ANY ||
        !dji_try(*self, self->value, DJI_FORMAT_MOVES).is_read)
        return play_list(self, &moves, DJ_MAX_CELLS + 1);
    return dji_reject(dji_ambiguity(self),
                      "a list in brackets needs --format moves if its columns count from 1%s",
                      dji_try(*self, self->value, DJI_FORMAT_MOVES0).is_read
                          ? ", or --format moves0 if from 0"
                          : "");
}

static bool read_address(const reader *self, dji_span address)
{
    dji_span moves = {0};
    bool fits = true;
    for (dji_take_until(&address, '?'); !dji_span_is_empty(address);) {
        dji_span value = dji_take_until(&address, '&');
        const dji_span name = dji_take_until(&value, '=');
        moves = dji_span_is_among(name, "pos") ? value : moves;
        fits &= dji_check_size(self, name, dji_span_number(value));
    }
    return fits && (moves.at ? play_word(self, moves)
                             : dji_reject(self->report, "the address has no ?pos="));
}

/* Moves that count from 0 are often legal from 1 too, so one line can put all in doubt. */
static bool check_base(const reader *self)
{
    dji_stream *const stream = self->stream;
    if (self->options.format != DJI_FORMAT_ANY || self->board->move_count == 0)
        return true;
    stream->has_last_column |= self->board->heights[self->columns - 1] > 0;
    return !stream->has_column_0 || stream->has_last_column ||
           dji_reject(dji_ambiguity(self), "another position has a column 0: use --format moves0 "
                                           "if columns count from 0, or --format moves if from 1");
}

bool dji_read_moves(const reader *self, dji_span text)
{
    if (self->options.format != DJI_FORMAT_CELLS && dji_span_length(text) >= DJ_MIN_SIDE &&
        dji_span_number(text) >= 0)
        return play_word(self, text) && check_base(self); /* the common case, quickly */
    const bool is_list = dji_is_one_of(dji_span_first(text), "[(");
    const dji_span rest = {is_list ? dji_literal_end(text, &(int){0}) : text.end, text.end};
    const dji_span moves = {text.at + is_list, rest.at - is_list};
    const dji_span first = dji_first_word(moves);
    if (!is_list && (dji_span_is_empty(first) ||
                     (dji_is_one_of(*text.at, ",;") && dji_span_length(first) <= 2)))
        return dji_reject(
            self->report,
            dji_span_first(text) == '#'
                ? "a comment, or a spreadsheet's error, stands in place of the position"
                : "the position's field is empty; the empty board is 'start'");
    if (self->options.is_whole &&
        dji_span_count(dji_take_until(&(dji_span){text.at, text.end}, '#'), "\"") % 2 == 1)
        return dji_reject(self->report, "a quote has no partner, so some moves may be missing");
    if (dji_span_find(first, "pos=") || dji_span_find(first, "://"))
        return read_address(self, first) && dji_check_rest(self, (dji_span){first.end, text.end});
    if (dji_looks_annotated(self, moves, first))
        return dji_read_annotated(self, moves) && dji_check_rest(self, rest);
    if (is_list)
        return read_bracketed(self, moves) && dji_check_rest(self, rest);
    return read_columns(self, text, first) && check_base(self);
}
