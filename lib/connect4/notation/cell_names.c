/* The format cells, in which a letter is a column and a number after it the row:
 * "d1 d2 e1 c1", "1. D1 d2 2. E1 c1" or "ddec". */
#include "connect4/notation/parser.h"

#include <core/echo.h>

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

bool dji_looks_like_cell_names(dji_span text, int columns)
{
    if (dji_is_digit(dji_span_first(text)))
        return dji_span_length(text) > 2 && *text.at == '1' && dji_is_one_of(text.at[1], ".)") &&
               !dji_is_digit(text.at[2]);
    dji_word first;
    dji_word second;
    if (!dji_take_word(&text, &first) || dji_span_is_among(first.text, "start") ||
        dji_span_find(first.text, "?") || dji_span_find(first.text, "://"))
        return false;
    /* Past nine columns a letter is a move too, so it takes two cells to show the difference. */
    if (columns > 9)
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
                              dji_echo_bytes(text.at, dji_span_length(text)).text);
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
                              dji_echo_bytes(written.at, dji_span_length(written)).text,
                              'a' + column, landing);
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

bool dji_parse_cell_names(parser *reading, dji_span text)
{
    if (reading->format == DJI_FORMAT_ANY && reading->columns > 9)
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                          "on a board of more than nine columns, cells need %scells",
                          reading->names->format);
    const dji_span all = {text.at, reading->whole ? text.end : end_of_moves(reading, text)};
    dji_span moves = all;
    dji_word move;
    if (!take_move(&moves, &move))
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                          "there are no moves; the empty board is 'start'");
    if (dji_span_is_among(move.text, "start"))
        return dji_check_rest(reading, moves);
    do {
        if (!play_cells(reading, move.text)) {
            reading->report->written = all;
            return false;
        }
    } while (take_move(&moves, &move));
    if (!is_one_cell(move.text))
        dji_doubt_second_field(reading, (dji_span){all.end, text.end});
    return true;
}
