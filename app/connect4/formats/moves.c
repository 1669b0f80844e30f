/* The formats moves and moves0: "4453", "4 4 5 3", "4,4,5,3", "[3, 3, 4, 2]" and "...?pos=4453".
 * The hard part is to tell where a list ends and the rest of its line, such as a score, begins. */
#include "formats/parser.h"

#include "echo.h"
#include "formats/damage.h"

#include <string.h>

enum { SHORTEST_LIST = 3 };

/* How the words of a line would do as a list of columns. */
typedef struct list_shape {
    int singles;      /* the words that are one column each */
    int leading;      /* how many of them come before any other word */
    int uniform;      /* how many of those have the same separator between them */
    int last_single;  /* the number of words up to and including the last of them */
    char separator;   /* the first one */
    word after;       /* the word after the uniform ones, if any */
    word interrupter; /* the word after the leading ones, if any */
} list_shape;

static int first_column(const parser *reading)
{
    return reading->format == FORMAT_MOVES0 ? 0 : 1;
}

/* "a" is 10, and so on up to "g". */
static int value_of(char c)
{
    if (is_digit(c))
        return c - '0';
    return lower_case(c) >= 'a' && lower_case(c) <= 'g' ? lower_case(c) - 'a' + 10 : -1;
}

static int value_of_word(span text)
{
    text = without_zero_fraction(text);
    return span_length(text) == 1 ? value_of(*text.at) : span_number(text);
}

static bool is_single_column(const parser *reading, span text)
{
    text = without_zero_fraction(text);
    if (span_length(text) > 2)
        return false;
    const int value = value_of_word(text);
    return value >= 0 &&
           (value < 10 ? span_length(text) == 1 : value < first_column(reading) + reading->columns);
}

static bool is_number(span text)
{
    return span_has_only(text, "0123456789+-.");
}

static bool play_value(parser *reading, int value, span written)
{
    const int move = dj_board_move_count(reading->board) + 1;
    if (value < 0)
        return reject(reading, "move %d ('%s'): that is not a column", move,
                      echo_bytes(written.at, span_length(written)).text);
    if (value < first_column(reading))
        return reject(reading,
                      "move %d ('0'): columns count from 1; if yours count from 0, "
                      "use --format moves0",
                      move);
    return play_move(reading, value - first_column(reading), written);
}

/* The library reads the commonest case faster than it takes the moves one by one. */
static bool play_at_once(parser *reading, span text)
{
    char moves[DJ_MOVES_SIZE];
    if (reading->format == FORMAT_MOVES0 || span_length(text) >= sizeof moves)
        return false;
    memcpy(moves, text.at, span_length(text));
    moves[span_length(text)] = '\0';
    return dj_board_set_moves(reading->board, moves, NULL) == DJ_OK;
}

static bool play_characters(parser *reading, span text)
{
    if (play_at_once(reading, text) || span_is_among(text, "start"))
        return true;
    for (const char *at = text.at; at < text.end; at++) {

        span written = {at, at + 1};
        while (written.end < text.end && (*written.end & 0xC0) == 0x80) /* all of its UTF-8 */
            written.end++;
        if (!play_value(reading, value_of(*at), written))
            return false;
    }
    return true;
}

/* Plays `count` words as a list, and leaves the rest in *text. */
static bool play_list(parser *reading, span *text, int count)
{
    const char *const start = text->at;
    bool played = true;
    word move;
    for (int i = 0; i < count && take_word(text, &move); i++)
        played = played && play_value(reading, value_of_word(move.text), move.text);
    if (!played)
        name_as_written(reading, (span){start, text->at});
    return played;
}

static bool play_whole_list(parser *reading, span text)
{
    return play_list(reading, &text, POSITION_TEXT_LIMIT);
}

/* Programs print such lists, and most of them count from 0; so neither way is assumed. */
static bool play_bracketed_list(parser *reading, span text)
{
    const char *const close = span_find(text, *text.at == '[' ? "]" : ")");
    if (!close)
        return reject(reading, "the list has no closing bracket");
    if (reading->format == FORMAT_ANY)
        reject(reading, "a list in brackets needs --format moves0 if its columns count from 0, "
                        "or --format moves if from 1");
    else if (play_whole_list(reading, (span){text.at + 1, close}))
        return check_rest(reading, (span){close + 1, text.end});
    name_as_written(reading, (span){text.at, close + 1});
    return false;
}

static bool play_address(parser *reading, span address)
{
    take_until(&address, '?');
    while (!span_is_empty(address)) {
        span value = take_until(&address, '&');
        if (span_is_among(take_until(&value, '='), "pos"))
            return play_characters(reading, value);
    }
    return reject(reading, "the address has no ?pos=");
}

static bool reject_spreadsheet(parser *reading, const char *damage)
{
    return reject(reading,
                  "a spreadsheet seems to have turned the moves into a number %s; "
                  "format that column as text and enter them again",
                  damage);
}

/* Reads a position that is one word, `first`, which `rest` follows. */
static bool play_one_word(parser *reading, span first, span rest)
{
    const span moves = without_zero_fraction(first);
    const char *const damage = find_number_damage((span){first.at, rest.end});
    if (damage)
        return reject_spreadsheet(reading, damage);
    if (!play_characters(reading, moves)) {
        if (reading->format != FORMAT_MOVES0 && is_rounded_off(moves))
            reject_spreadsheet(reading, "and kept only 15 digits");
        return false;
    }
    doubt_second_field(reading, rest);
    return check_rest(reading, rest);
}

static list_shape measure_list(const parser *reading, span text)
{
    list_shape shape = {0};
    word next;
    for (int count = 0; take_word(&text, &next); count++) {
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
            reading->report->doubt = DOUBT_LIST_ENDS;
        return shape->uniform;
    }
    if (shape->uniform < shape->leading)
        reading->report->doubt = DOUBT_LIST_GOES_ON;
    const span next = shape->interrupter.text;
    const bool is_label = span_first(next) == '-' || span_first(next) == '+' ||
                          (span_length(next) > 1 && !is_digit(*next.at));
    const bool takes_next = shape->last_single == shape->leading && !is_label &&
                            shape->interrupter.separator == shape->separator;
    return shape->last_single + takes_next;
}

/* Reads a line whose first word is a single column. */
static bool play_possible_list(parser *reading, span text, span first)
{
    const list_shape shape = measure_list(reading, text);
    if (shape.leading >= SHORTEST_LIST ||
        (shape.singles >= SHORTEST_LIST && !is_number(shape.interrupter.text)))
        return play_list(reading, &text, list_length(reading, &shape));
    if (shape.leading == 2)
        reading->report->doubt = DOUBT_TWO_COLUMNS;
    return play_one_word(reading, first, (span){first.end, text.end});
}

/* In a whole position, two words are enough to make a list. */
static bool is_whole_list(const parser *reading, span text, span first)
{
    span rest = {first.end, text.end};
    word second;
    return is_single_column(reading, first) && take_word(&rest, &second) &&
           !find_number_damage((span){first.at, text.end});
}

bool parse_moves(parser *reading, span text)
{
    span rest = text;
    word first;
    if (!take_word(&rest, &first))
        return reject(reading, "the position's field is empty; the empty board is 'start'");
    if (is_one_of(*text.at, "[("))
        return play_bracketed_list(reading, text);
    if (!is_digit(*text.at) && (span_find(first.text, "?") || span_find(first.text, "://")))
        return play_address(reading, first.text) && check_rest(reading, rest);
    if (reading->whole && is_whole_list(reading, text, first.text))
        return play_whole_list(reading, text);
    if (!reading->whole && is_single_column(reading, first.text))
        return play_possible_list(reading, text, first.text);
    return play_one_word(reading, first.text, rest);
}

void write_moves0(const dj_board *board, FILE *out)
{
    for (int i = 0; i < dj_board_move_count(board); i++)
        fputc("0123456789abcdef"[dj_board_move_at(board, i)], out);
    if (dj_board_move_count(board) == 0)
        fputs("start", out);
}
