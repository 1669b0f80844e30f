/* The formats that are columns: "4453", "4 4 5 3", "[3, 3, 4, 2]" and "...?pos=4453". */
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
    return dji_reject(dji_fault(self, status, written), "move %d ('%s'): %s",
                      self->board->move_count + 1, dji_shown(written).text, why);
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

bool dji_reads_as(const reader *self, dji_format format)
{
    return dji_try_value(*self, self->value, format, &(dj_board){0}, &(dji_read_report){0});
}

bool dji_play_value(const reader *self, int value, dji_span written)
{
    if (dji_span_first(written) == '.' ||
        (value == 0 && written.at == self->value.at + SPREADSHEET_DIGITS &&
         first_column(self) == 1 && !dji_reads_as(self, DJI_FORMAT_MOVES0)))
        return dji_refuse_move(
            self, DJ_BAD_CHARACTER, written,
            "that is not a column; if a spreadsheet has rounded the moves, format them as text");
    if (value < 0)
        return dji_refuse_move(self, DJ_BAD_CHARACTER, written, "that is not a column");
    if (value >= first_column(self))
        return dji_play_column(self, value - first_column(self), written);
    if (!dji_reads_as(self, DJI_FORMAT_MOVES0))
        return dji_refuse_move(self, DJ_NO_SUCH_COLUMN, written, "columns count from 1");
    dji_stream *const stream = self->options.stream;
    stream->has_column_0 |= stream->is_sampling && dji_span_length(self->value) > 1;
    self->report->is_ambiguous = true;
    return dji_refuse_move(
        self, DJ_NO_SUCH_COLUMN, written,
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
        const int value = dji_value_of(self, word.text);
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

/* Whether a line has the shape of what `solve` prints for one move: a score or one for each column,
 * and perhaps two statistics. */
static bool could_be_printed(const reader *self, list_shape shape)
{
    return shape.numbers == shape.words && shape.uniform == shape.columns &&
           (shape.words == self->columns + 1 || shape.words == self->columns + 3 ||
            (shape.words == 4 && !shape.has_negative));
}

/* How many words of a line that opens with a single column are moves; or 0 if that is in doubt. */
static int count_moves(const reader *self, dji_span text)
{
    const list_shape shape = measure_list(self, text);
    dji_stream *const stream = self->options.stream;
    if (self->options.is_whole || shape.columns == 1)
        return shape.columns;
    if (could_be_printed(self, shape)) {
        if (shape.words - shape.columns > 1 || (shape.has_zero && stream->has_scores))
            return 1;
        if (shape.words > 4 && stream->has_scores && !stream->has_lists)
            return 0;
    }
    if (shape.uniform == 2 && shape.columns == 2 && !shape.has_tail)
        return shape.has_zero ? 1 : count_pair(self, text);
    if (shape.columns > shape.uniform + !self->options.is_game) /* "4 4, 5 3" */
        return shape.uniform == 2 && shape.columns == shape.words ? shape.columns : 0;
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

/* Whether a line could be moves in groups, as "44 53 35" is. */
static bool are_groups(dji_stream *stream, dji_span text, dji_span first, dji_span second)
{
    if (!dji_span_has_only(text, "123456789 ") || dji_span_length(first) < 2 ||
        dji_span_is_empty(second))
        return false;
    stream->has_groups |=
        dji_span_length(second) == dji_span_length(first) && dji_span_number(second) > 21;
    return stream->has_groups && !stream->has_signs;
}

static bool read_columns(const reader *self, dji_span text, dji_span first)
{
    dji_stream *const stream = self->options.stream;
    dji_span rest = {first.end, text.end};
    if (self->options.field && !self->options.is_whole)
        return play_word(self, first) && dji_check_rest(self, rest);
    dji_word second = {{text.end, text.end}, ' '};
    const bool has_more = dji_take_word(&(dji_span){rest.at, rest.end}, &second);
    if (self->columns <= 9 && are_stacks(stream, text))
        return dji_reject(
            dji_fault(self, DJ_BAD_CHARACTER, text),
            "this may be the discs of each column, but a board needs its empty cells");
    if (!has_more && stream->has_scores && dji_is_one_of(*self->text.at, " \t") &&
        dji_span_length(text) <= 2 && dji_span_number(text) <= self->columns * self->rows / 2)
        return dji_reject(dji_ambiguity(self), "this may be a score with no position before it; "
                                               "the empty board is 'start'");
    const int moves = has_more && dji_value_of(self, first) >= 0 ? count_moves(self, text) : 1;
    const bool is_signed = dji_is_one_of(dji_span_first(second.text), "-0");
    stream->has_signs |= moves == 1 && is_signed;
    if (moves == 0 || (moves == 1 && are_groups(stream, text, first, second.text)))
        return dji_reject(dji_ambiguity(self),
                          "it is not clear where the moves end and a score begins; write the moves "
                          "together or in quotes");
    stream->has_scores |=
        moves == 1 && dji_is_number(second.text) && (is_signed || dji_span_length(first) > 1);
    rest = moves > 1 ? text : rest;
    return (moves > 1 ? play_list(self, &rest, moves) : play_word(self, first)) &&
           dji_check_rest(self, rest);
}

/* Programs print such lists, and most of them count from 0; so neither way is assumed. */
static bool read_bracketed(const reader *self, dji_span moves)
{
    if (self->options.format != DJI_FORMAT_ANY || !dji_reads_as(self, DJI_FORMAT_MOVES))
        return play_list(self, &moves, DJ_MAX_CELLS + 1);
    const char *const format = self->options.names->format;
    return dji_reject(dji_ambiguity(self),
                      "a list in brackets needs %smoves if its columns count from 1%s", format,
                      dji_reads_as(self, DJI_FORMAT_MOVES0)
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
    if (self->options.format != DJI_FORMAT_CELLS && dji_span_length(text) > 2 &&
        dji_span_number(text) >= 0 && !self->options.stream->has_stacks)
        return play_word(self, text) && check_base(self); /* the common case, quickly */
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
    if (dji_looks_annotated(self, moves, first.text))
        return dji_read_annotated(self, moves) && dji_check_rest(self, rest);
    if (is_list)
        return read_bracketed(self, moves) && dji_check_rest(self, rest);
    return read_columns(self, text, first.text) && check_base(self);
}
