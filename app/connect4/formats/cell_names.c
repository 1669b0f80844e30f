/* The format cells, in which a letter is a column and a number after it the row:
 * "d1 d2 e1 c1", "1. D1 d2 2. E1 c1" or "ddec". */
#include "formats/parser.h"

#include "echo.h"

/* Drops a move number, such as "12." or "12...", from the front of a word. */
static span without_move_number(span text)
{
    span rest = text;
    if (take_number(&rest) < 0 || !is_one_of(span_first(rest), ".)"))
        return text;
    while (is_one_of(span_first(rest), ".)"))
        rest.at++;
    return span_is_empty(rest) || is_letter(*rest.at) ? rest : text;
}

/* Takes the next word that is not just a move number. */
static bool take_move(span *text, word *move)
{
    while (take_word(text, move)) {
        move->text = without_move_number(move->text);
        if (!span_is_empty(move->text))
            return true;
    }
    return false;
}

static bool is_one_cell(span text)
{
    return is_letter(span_first(text)) && span_number((span){text.at + 1, text.end}) >= 0;
}

static bool is_one_move(span text)
{
    return is_one_cell(text) || (span_length(text) == 1 && is_letter(*text.at));
}

/* A word that only begins as a cell counts too, so that "e1x" is refused rather than dropped. */
static bool may_be_move(span text)
{
    return is_letter(*text.at) && (span_length(text) == 1 || is_digit(text.at[1]));
}

bool looks_like_cell_names(span text, int columns)
{
    if (is_digit(span_first(text)))
        return span_length(text) > 2 && *text.at == '1' && is_one_of(text.at[1], ".)") &&
               !is_digit(text.at[2]);
    word first;
    word second;
    if (!take_word(&text, &first) || span_is_among(first.text, "start") ||
        span_find(first.text, "?") || span_find(first.text, "://"))
        return false;
    /* Past nine columns a letter is a move too, so it takes two cells to show the difference. */
    if (columns > 9)
        return is_one_cell(first.text) && take_word(&text, &second) && is_one_cell(second.text);
    return is_letter(*first.text.at);
}

static bool play_cells(parser *reading, span text)
{
    while (!span_is_empty(text)) {
        const int move = dj_board_move_count(reading->board) + 1;
        if (!is_letter(*text.at))
            return reject(reading, "move %d ('%s'): that is not a cell, such as d1", move,
                          echo_bytes(text.at, span_length(text)).text);
        const char *const start = text.at++;
        const int column = lower_case(*start) - 'a';
        const int row = take_number(&text);
        const span written = {start, text.at};
        if (move == 1 && column >= reading->columns && row < 0 && !span_is_empty(text))
            return reject(
                reading,
                "move 1 ('%c'): that is not a column, so this is no position in any format",
                *start);
        if (!play_move(reading, column, written))
            return false;
        const int landing = dj_board_height(reading->board, column);
        if (row >= 0 && row != landing)
            return reject(reading, "move %d ('%s'): a disc dropped in that column lands on %c%d",
                          move, echo_bytes(written.at, span_length(written)).text, 'a' + column,
                          landing);
    }
    return true;
}

/* Where the moves of a line end: after the last word that is one. But a last word that a new kind
 * of separator sets apart, as in "d1 d2 e1,c1", is another field. */
static const char *end_of_moves(parser *reading, span text)
{
    word last = {{text.end, text.end}, ' '};
    if (!take_move(&text, &last) || !is_one_move(last.text))
        return last.text.end;
    const char *uniform_end = NULL; /* of the moves before the first change of separator */
    int since_change = 0;
    word next;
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
    reading->report->doubt = DOUBT_LIST_ENDS;
    return uniform_end;
}

bool parse_cell_names(parser *reading, span text)
{
    if (reading->format == FORMAT_ANY && reading->columns > 9)
        return reject(reading, "on a board of more than nine columns, cells need --format cells");
    const span all = {text.at, reading->whole ? text.end : end_of_moves(reading, text)};
    span moves = all;
    word move;
    if (!take_move(&moves, &move))
        return reject(reading, "there are no moves; the empty board is 'start'");
    if (span_is_among(move.text, "start"))
        return check_rest(reading, moves);
    do {
        if (!play_cells(reading, move.text)) {
            name_as_written(reading, all);
            return false;
        }
    } while (take_move(&moves, &move));
    if (!is_one_cell(move.text))
        doubt_second_field(reading, (span){all.end, text.end});
    return true;
}

void write_cell_names(const dj_board *board, FILE *out)
{
    int heights[DJ_MAX_COLUMNS] = {0};
    for (int i = 0; i < dj_board_move_count(board); i++) {
        const int column = dj_board_move_at(board, i);
        fprintf(out, "%s%c%d", i > 0 ? " " : "", 'a' + column, ++heights[column]);
    }
    if (dj_board_move_count(board) == 0)
        fputs("start", out);
}
