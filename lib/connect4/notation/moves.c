/* The formats moves and moves0: "4453", "4 4 5 3", "4,4,5,3", "[3, 3, 4, 2]" and "...?pos=4453".
 * The hard part is to tell where a list ends and the rest of its line, such as a score, begins. */
#include "connect4/notation/parser.h"

#include <limits.h>
#include <stdlib.h>

enum { SHORTEST_LIST = 3 };

/* How the words of a line would do as a list of columns. */
typedef struct list_shape {
    int singles;          /* the words that are one column each */
    int leading;          /* how many of them come before any other word */
    int uniform;          /* how many of those have the same separator between them */
    int last_single;      /* the number of words up to and including the last of them */
    char separator;       /* the first one */
    dji_word after;       /* the word after the uniform ones, if any */
    dji_word interrupter; /* the word after the leading ones, if any */
} list_shape;

static int first_column(const parser *reading)
{
    return reading->options.format == DJI_FORMAT_MOVES0 ? 0 : 1;
}

static int value_of_word(dji_span text)
{
    text = dji_without_zero_fraction(text);
    return dji_span_length(text) == 1 ? dji_move_value(*text.at) : dji_span_number(text);
}

static bool is_single_column(const parser *reading, dji_span text)
{
    text = dji_without_zero_fraction(text);
    if (dji_span_length(text) > 2)
        return false;
    const int value = value_of_word(text);
    return value >= 0 && (value < 10 ? dji_span_length(text) == 1
                                     : value < first_column(reading) + reading->columns);
}

static bool reads_as(const parser *reading, dji_format format)
{
    dj_board found;
    return dji_try_value(reading, reading->value, format, &found);
}

static bool play_value(parser *reading, int value, dji_span written)
{
    const int move = dj_board_move_count(reading->board) + 1;
    if (value < 0)
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, written),
                          "move %d ('%s'): that is not a column", move, dji_shown(written).text);
    if (value >= first_column(reading))
        return dji_play_move(reading, value - first_column(reading), written);
    dji_read_report *const report = dji_fault(reading, DJ_NO_SUCH_COLUMN, written);
    if (!reads_as(reading, DJI_FORMAT_MOVES0))
        return dji_reject(report, "move %d ('0'): columns count from 1", move);
    report->doubt = DJI_DOUBT_FROM_0;
    return dji_reject(report,
                      "move %d ('0'): columns count from 1; if yours count from 0, use %smoves0",
                      move, reading->options.names->format);
}

static bool play_characters(parser *reading, dji_span text)
{
    if (dji_span_is_among(text, "start"))
        return true;
    const bool has_dashes = dji_span_count(text, "-") > 1 && text.end[-1] != '-' &&
                            dji_span_find(text, "-") <= text.at + strlen("10");
    if (reading->options.format != DJI_FORMAT_MOVES0 && !has_dashes)
        text.at += dji_stack_discs(reading->board, text);
    while (!dji_span_is_empty(text)) {
        const dji_span written =
            has_dashes ? dji_take_until(&text, '-') : dji_take_character(&text);
        if (!play_value(reading, has_dashes ? value_of_word(written) : dji_move_value(*written.at),
                        written))
            return false;
    }
    return true;
}

/* Plays `count` words as a list, and leaves the rest in *text. */
static bool play_list(parser *reading, dji_span *text, int count)
{
    const char *const start = text->at;
    bool played = true;
    dji_word move;
    for (int i = 0; i < count && dji_take_word(text, &move); i++)
        played = played && play_value(reading, value_of_word(move.text), move.text);
    if (!played)
        reading->report->written = (dji_span){start, text->at};
    return played;
}

/* Programs print such lists, and most of them count from 0; so neither way is assumed. */
static bool play_bracketed_list(parser *reading, dji_span text)
{
    const char *const close = dji_span_find(text, *text.at == '[' ? "]" : ")");
    if (!close)
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                          "the list has no closing bracket");
    if (reading->options.format == DJI_FORMAT_ANY && reads_as(reading, DJI_FORMAT_MOVES)) {
        const char *const format = reading->options.names->format;
        dji_read_report *const report = dji_fault(reading, DJ_BAD_CHARACTER, text);
        report->doubt = DJI_DOUBT_UNSETTLED;
        if (reads_as(reading, DJI_FORMAT_MOVES0))
            dji_reject(report,
                       "a list in brackets needs %smoves0 if its columns count from 0, "
                       "or %smoves if from 1",
                       format, format);
        else
            dji_reject(report, "a list in brackets needs %smoves if its columns count from 1",
                       format);
    } else if (play_list(reading, &(dji_span){text.at + 1, close}, INT_MAX)) {
        return dji_check_rest(reading, (dji_span){close + 1, text.end});
    }
    reading->report->written = (dji_span){text.at, close + 1};
    return false;
}

static bool play_address(parser *reading, dji_span address)
{
    const dji_span all = address;
    dji_take_until(&address, '?');
    while (!dji_span_is_empty(address)) {
        dji_span value = dji_take_until(&address, '&');
        if (dji_span_is_among(dji_take_until(&value, '='), "pos"))
            return play_characters(reading, value);
    }
    return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, all), "the address has no ?pos=");
}

static bool refuse_number(parser *reading, dji_span written, const char *how)
{
    reading->report->doubt = DJI_DOUBT_NONE;
    return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, written),
                      "a spreadsheet seems to have turned the moves into a number %s; "
                      "format that column as text and enter them again",
                      how);
}

/* Reads a position that is one word, `first`, which `rest` follows. */
static bool play_one_word(parser *reading, dji_span first, dji_span rest)
{
    const dji_span moves = dji_without_zero_fraction(first);
    const bool played = play_characters(reading, moves);
    const char *how = NULL; /* a separator cuts a number after at most three digits */
    if (!played || dji_span_length(first) <= 3)
        how = dji_find_number_format((dji_span){first.at, rest.end});
    if (!played && !how && reading->options.format != DJI_FORMAT_MOVES0 &&
        dji_is_rounded_off(moves))
        how = "and kept only 15 digits";
    if (how || !played)
        return how && refuse_number(reading, first, how);
    dji_doubt_second_field(reading, rest);
    return dji_check_rest(reading, rest);
}

static list_shape measure_list(const parser *reading, dji_span text)
{
    list_shape shape = {0};
    dji_word next;
    for (int count = 0; dji_take_word(&text, &next); count++) {
        const bool single = is_single_column(reading, next.text);
        if (count == 1)
            shape.separator = next.separator;
        if (count == shape.uniform && single && (count == 0 || next.separator == shape.separator))
            shape.uniform++;
        else if (count == shape.uniform)
            shape.after = next;
        if (count == shape.leading && single)
            shape.leading++;
        else if (count == shape.leading)
            shape.interrupter = next;
        shape.singles += single;
        shape.last_single = single ? count + 1 : shape.last_single;
    }
    return shape;
}

/* The number of words that are moves. A word that might be a mistyped move counts as one, so that
 * it is refused rather than quietly dropped with all that follows it. */
static int list_length(parser *reading, const list_shape *shape)
{
    if (shape->uniform >= SHORTEST_LIST && shape->after.separator != shape->separator) {
        if (shape->leading > shape->uniform)
            reading->report->doubt = DJI_DOUBT_LIST_ENDS;
        return shape->uniform;
    }
    if (shape->uniform < shape->leading)
        reading->report->doubt = DJI_DOUBT_LIST_GOES_ON;
    const dji_span next = shape->interrupter.text;
    const bool is_label = dji_span_first(next) == '-' || dji_span_first(next) == '+' ||
                          (dji_span_length(next) > 1 && !dji_is_digit(*next.at));
    const bool takes_next = shape->last_single == shape->leading && !is_label &&
                            shape->interrupter.separator == shape->separator;
    return shape->last_single + takes_next;
}

/* Reads a text whose first word is a single column. Two words are enough to make a list where the
 * second cannot be a score: in a whole position, or in a game. */
static bool play_possible_list(parser *reading, dji_span text, dji_span first)
{
    const dji_span rest = {first.end, text.end};
    if (!reading->options.fields_follow)
        return dji_find_number_format((dji_span){first.at, text.end})
                   ? play_one_word(reading, first, rest)
                   : play_list(reading, &text, INT_MAX);
    const list_shape shape = measure_list(reading, text);
    if (shape.leading >= SHORTEST_LIST - reading->options.is_game ||
        (shape.singles >= SHORTEST_LIST &&
         !dji_span_has_only(shape.interrupter.text, "0123456789+-.")))
        return play_list(reading, &text, list_length(reading, &shape));
    if (shape.leading == 2)
        reading->report->doubt = DJI_DOUBT_TWO_COLUMNS;
    return play_one_word(reading, first, rest);
}

/* As in "12:30". */
static bool is_time(dji_span word)
{
    dji_take_until(&word, ':');
    return dji_span_length(word) == 2 && dji_span_number(word) >= 0;
}

/* Boards that are not read may yet begin with what could be a few moves. Returns why, or NULL. */
static const char *find_unread_board(const parser *reading, dji_span text, dji_span first)
{
    text = dji_take_until(&text, '#');
    dji_word second;
    if (dji_span_count(text, ":") > 1 && dji_span_has_only(text, "0123456789+-.: qid") &&
        dji_span_length(dji_without_zero_fraction(first)) <= 2 &&
        dji_take_word(&(dji_span){first.end, text.end}, &second) &&
        dji_span_count(second.text, ":") == 1 && !is_time(second.text))
        return "this is a label and sparse INDEX:VALUE features, as LIBSVM has them, which do not "
               "say what stands for which cell";
    const char gap = dji_span_first((dji_span){first.end, text.end});
    int lead = 0;
    bool is_stacked = false; /* the first field does not count, as it may be a game */
    for (int column = 0; column < reading->columns; column++) {
        const bool is_missing = column > 0 && text.at[-1] != gap;
        const dji_span stack = dji_take_until(&text, gap);
        if (is_missing || (!dji_span_is_empty(stack) && !dji_span_has_only(stack, "12.")))
            return NULL;
        lead += dji_span_count(stack, "1") - dji_span_count(stack, "2");
        is_stacked |= column > 0 && dji_span_length(stack) > 1;
    }
    return is_stacked && abs(lead) <= 1
               ? "this seems to be the discs of each column, but a board needs its empty cells too"
               : NULL;
}

bool dji_parse_moves(parser *reading, dji_span text)
{
    dji_span rest = text;
    dji_word first;
    if (!dji_take_word(&rest, &first))
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                          "the position's field is empty; the empty board is 'start'");
    const char *const unread = find_unread_board(reading, text, first.text);
    if (unread)
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text), "%s", unread);
    if (dji_is_one_of(*text.at, "[("))
        return play_bracketed_list(reading, text);
    if (!dji_is_digit(*text.at) &&
        (dji_span_find(first.text, "?") || dji_span_find(first.text, "://")))
        return play_address(reading, first.text) && dji_check_rest(reading, rest);
    const bool has_second = dji_take_word(&(dji_span){rest.at, rest.end}, &(dji_word){0});
    return has_second && is_single_column(reading, first.text)
               ? play_possible_list(reading, text, first.text)
               : play_one_word(reading, first.text, rest);
}
