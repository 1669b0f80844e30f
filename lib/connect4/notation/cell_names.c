/* The format cells, in which a letter is a column and a number after it the row: "d1 d2 e1 c1",
 * "1. D1 d2 2. E1 c1" or "ddec". And moves that are annotated with their number or their player:
 * "1. X 4  2. O 5", "1. 4 4 2. 5 3" or ["D_Red", "D_Yellow"]. */
#include "connect4/notation/parser.h"

/* Drops a move number, such as "12." or "12...", from the front of a word. */
static dji_span without_move_number(dji_span text)
{
    dji_span rest = text;
    if (dji_take_number(&rest) < 0 || !dji_is_one_of(dji_span_first(rest), ".)"))
        return text;
    while (dji_is_one_of(dji_span_first(rest), ".)"))
        rest.at++;
    return dji_span_is_empty(rest) || dji_is_letter(*rest.at) ? rest : text;
}

/* Takes the next word that is not just a move number. */
static bool take_move(dji_span *text, dji_word *move)
{
    while (dji_take_word(text, move)) {
        move->text = without_move_number(move->text);
        if (!dji_span_is_empty(move->text))
            return true;
    }
    return false;
}

static bool is_one_cell(dji_span text)
{
    return dji_is_letter(dji_span_first(text)) &&
           dji_span_number((dji_span){text.at + 1, text.end}) >= 0;
}

static bool is_one_move(dji_span text)
{
    return is_one_cell(text) || (dji_span_length(text) == 1 && dji_is_letter(*text.at));
}

/* A word that only begins as a cell counts too, so that "e1x" is refused rather than dropped. */
static bool may_be_move(dji_span text)
{
    return dji_is_letter(*text.at) && (dji_span_length(text) == 1 || dji_is_digit(text.at[1]));
}

static bool is_player(dji_span text)
{
    return dji_span_is_among(text, "x o red yellow");
}

bool dji_looks_like_cell_names(const parser *reading, dji_span text)
{
    if (dji_is_digit(dji_span_first(text)))
        return dji_span_length(text) > 2 && *text.at == '1' && dji_is_one_of(text.at[1], ".)") &&
               !dji_is_digit(text.at[2]);
    const bool is_list = dji_span_first(text) == '[';
    text.at += is_list;
    dji_word first;
    if (!dji_take_word(&text, &first))
        return false;
    if (is_list) {
        const dji_span move = dji_take_until(&first.text, '_');
        return is_one_cell(move) || (is_one_move(move) && is_player(first.text));
    }
    if (reading->options.format != DJI_FORMAT_ANY || dji_span_is_among(first.text, "start") ||
        dji_span_find(first.text, "?") || dji_span_find(first.text, "://"))
        return false;
    /* Past nine columns a letter is a move too, so it takes two cells to show the difference. */
    dji_word second;
    if (reading->columns > 9)
        return is_one_cell(first.text) && dji_take_word(&text, &second) && is_one_cell(second.text);
    return dji_is_letter(*first.text.at);
}

static bool play_cells(parser *reading, dji_span text)
{
    while (!dji_span_is_empty(text)) {
        const int move = dj_board_move_count(reading->board) + 1;
        if (!dji_is_letter(*text.at))
            return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                              "move %d ('%s'): that is not a cell, such as d1", move,
                              dji_shown(text).text);
        const char *const start = text.at++;
        const int column = dji_lower_case(*start) - 'a';
        const int row = dji_take_number(&text);
        const dji_span written = {start, text.at};
        if (move == 1 && column >= reading->columns && row < 0 && !dji_span_is_empty(text))
            return dji_reject(
                dji_fault(reading, DJ_BAD_CHARACTER, written),
                "move 1 ('%c'): that is not a column, so this is no position in any format",
                *start);
        if (!dji_play_move(reading, column, written))
            return false;
        const int landing = dj_board_height(reading->board, column);
        if (row >= 0 && row != landing)
            return dji_reject(dji_fault(reading, DJ_FLOATING_DISC, written),
                              "move %d ('%s'): a disc dropped in that column lands on %c%d", move,
                              dji_shown(written).text, 'a' + column, landing);
    }
    return true;
}

/* Where the moves of a line end: after the last word that is one. But a last word that a new kind
 * of separator sets apart, as in "d1 d2 e1,c1", is another field. */
static const char *end_of_moves(parser *reading, dji_span text)
{
    dji_word last = {{text.end, text.end}, ' '};
    if (!take_move(&text, &last) || !is_one_move(last.text))
        return last.text.end;
    const char *uniform_end = NULL; /* of the moves before the first change of separator */
    int since_change = 0;
    dji_word next;
    for (int count = 1; take_move(&text, &next); count++) {
        if (!may_be_move(next.text))
            continue;
        if (!uniform_end && count > 1 && next.separator != last.separator)
            uniform_end = last.text.end;
        since_change += uniform_end != NULL;
        last = next;
    }
    if (since_change != 1)
        return last.text.end;
    reading->report->doubt = DJI_DOUBT_LIST_ENDS;
    return uniform_end;
}

/* `players` holds what the two have been called so far. */
static bool check_player(parser *reading, dji_span player, dji_span players[2])
{
    const int move = reading->board->move_count;
    if (!players[move % 2].at)
        players[move % 2] = player;
    return dji_span_is_empty(player) ||
           (is_player(player) && dji_span_is(player, players[move % 2]) &&
            !dji_span_is(player, players[1 - move % 2])) ||
           dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, player),
                      "move %d is by '%s', whose turn it is not", move + 1, dji_shown(player).text);
}

/* A number counts moves or pairs of them. One that is off shows that some are missing. */
static bool check_number(parser *reading, dji_span written)
{
    const int move = reading->board->move_count;
    const int number = dji_take_number(&(dji_span){written.at, written.end});
    return number == move + 1 || number == move / 2 + 1 ||
           dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, written), "move %d has the number %d",
                      move + 1, number);
}

/* Plays every word. Among cells a number is no move, and "o" is a column and not a player. */
static bool play_words(parser *reading, dji_span moves, bool are_cells)
{
    dji_span players[2] = {{0}};
    for (dji_word word; dji_take_word(&moves, &word);) {
        dji_span move = without_move_number(word.text);
        if (move.at != word.text.at && !check_number(reading, word.text))
            return false;
        if (dji_span_is_empty(move) || dji_span_has_only(move, "?!"))
            continue;
        dji_span player = move;
        if (!are_cells && is_player(move) && dji_take_word(&moves, &word)) {
            move = word.text;
        } else {
            const dji_span stem = dji_take_until(&player, '_');
            move = dji_span_is_empty(player) || dji_span_is_empty(stem) ? move : stem;
        }
        const int number = are_cells ? -1 : dji_span_number(move);
        const int column = number - (reading->options.format != DJI_FORMAT_MOVES0);
        if (!check_player(reading, player, players) ||
            !(number < 0 ? play_cells(reading, move) : dji_play_move(reading, column, move)))
            return false;
    }
    return true;
}

bool dji_parse_cell_names(parser *reading, dji_span text)
{
    const bool is_list = dji_span_first(text) == '[';
    dji_span rest = {text.at + is_list, text.end};
    dji_span moves = is_list ? dji_take_until(&rest, ']') : text;
    dji_word first;
    if (!take_move(&(dji_span){moves.at, moves.end}, &first))
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                          "there are no moves; the empty board is 'start'");
    if (dji_span_is_among(first.text, "start"))
        return dji_check_rest(reading, (dji_span){first.text.end, text.end});
    const bool is_numbered = dji_is_digit(*text.at) && first.text.at != text.at;
    const bool are_cells =
        !is_numbered || (dji_is_letter(*first.text.at) && !is_player(first.text));
    reading->report->format = are_cells ? DJI_FORMAT_CELLS : reading->report->format;
    if (are_cells && !is_list && reading->options.format == DJI_FORMAT_ANY && reading->columns > 9)
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                          "on a board of more than nine columns, cells need %scells",
                          reading->options.names->format);
    if (are_cells && !is_list && reading->options.fields_follow && !dji_span_find(text, "\n"))
        moves.end = end_of_moves(reading, text);
    rest.at = is_list ? rest.at : moves.end;
    reading->report->written = moves;
    if (!is_one_cell(first.text))
        dji_doubt_second_field(reading, rest);
    return play_words(reading, moves, are_cells) && dji_check_rest(reading, rest);
}
