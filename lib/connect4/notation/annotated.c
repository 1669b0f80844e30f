/* Moves that are cells, or that have numbers, players or marks: "d1 d2? e1 c1", "1. X 4  2. O 4"
 * and ["D_Red", "D_Yellow"]. */
#include "connect4/notation/reader.h"

int dji_move_number(dji_span text)
{
    const int number = dji_take_number(&text);
    if (!dji_is_one_of(dji_span_first(text), ".)"))
        return -1;
    text.at += dji_span_opens(text, "...") ? 3 : 1;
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
bool dji_looks_annotated(const reader *self, dji_span text, dji_span first)
{
    if (dji_span_is_among(first, "start"))
        return false;
    if (self->options.format == DJI_FORMAT_CELLS || dji_move_number(first) == 1)
        return true;
    if (self->options.format != DJI_FORMAT_ANY || !dji_is_letter(dji_span_first(first)))
        return false;
    return self->columns <= 9 || dji_span_find(first, "_") ||
           (opens_with_cell(first) &&
            opens_with_cell(dji_first_word((dji_span){first.end, text.end})));
}

/* "d1", "d" or several, as in "d1d2". */
static bool play_cells(const reader *self, dji_span word)
{
    const bool is_stated = self->options.format == DJI_FORMAT_CELLS;
    self->report->format = DJI_FORMAT_CELLS;
    if (!is_stated && dji_span_length(word) > 1 && !opens_with_cell(word))
        return dji_reject(self->report, "'%s' is not a position%s", dji_shown(word).text,
                          dji_try(*self, self->value, DJI_FORMAT_CELLS).is_read
                              ? "; if its letters are columns, use --format cells"
                              : " in any format");
    if (!is_stated && self->columns > 9 && !dji_span_find(self->value, "_"))
        return dji_reject(dji_ambiguity(self), "past nine columns, cells need --format cells");
    while (!dji_span_is_empty(word)) {
        if (!dji_is_letter(*word.at))
            return dji_refuse_move(self, DJ_BAD_CHARACTER, word, "that is not a cell, such as d1");
        const char *const start = word.at++;
        const int column = dji_lower_case(*start) - 'a';
        const int row = dji_take_number(&word);
        const int landing = column < self->columns ? self->board->heights[column] + 1 : row;
        if (row >= 0 && row != landing && landing <= self->rows)
            return dji_refuse_move(
                self, DJ_FLOATING_DISC, (dji_span){start, word.at},
                dji_phrase_of("a disc dropped in that column lands on %c%d", 'a' + column, landing)
                    .text);
        if (!dji_play_column(self, column, (dji_span){start, word.at}))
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
           (dji_span_is(player, players[side]) && !dji_span_is(player, players[1 - side])) ||
           dji_refuse_move(self, DJ_BAD_CHARACTER, player, "it is not that player's turn");
}

/* Takes the number of a move, or of a pair of them, from the front of *word. One that is off shows
 * that moves are missing. */
static bool check_number(const reader *self, dji_span *word)
{
    const int number = dji_move_number(*word);
    const int move = self->board->move_count;
    if (number >= 0 && number != move + 1 && number != move / 2 + 1)
        return dji_refuse_move(self, DJ_BAD_CHARACTER, *word, "that is not its number");
    while (number >= 0 && dji_is_one_of(dji_span_first(*word), "0123456789.)"))
        word->at++;
    return true;
}

/* Whether a word is a result or a score. Among cells, a number is no move. */
static bool is_past_moves(const reader *self, dji_span word)
{
    if (!dji_is_letter(*word.at))
        return self->report->format == DJI_FORMAT_CELLS || dji_value_of(self, word) < 0;
    return dji_is_result(word) &&
           (dji_span_length(word) > 1 || dji_lower_case(*word.at) - 'a' >= self->columns);
}

/* Plays the moves, and leaves the rest in *text. */
static bool play_annotated(const reader *self, dji_span *text)
{
    dji_span players[2] = {{0}};
    dji_span player = {text->at, text->at};
    dji_span rest = *text;
    for (dji_word word; dji_take_word(&rest, &word); *text = rest) {
        dji_span move = word.text;
        if (!check_number(self, &move))
            return false;
        while (move.end > move.at && dji_is_one_of(move.end[-1], "?!+"))
            move.end--;
        dji_span named = move; /* as in "Red 4", or "D_Red" */
        const dji_span stem =
            dji_span_find(move, "_") ? dji_take_until(&named, '_') : (dji_span){move.at, move.at};
        if (is_player(named) && (stem.end > stem.at || self->options.format != DJI_FORMAT_CELLS)) {
            player = named;
            move = stem;
        }
        if (dji_span_is_empty(move))
            continue;
        if (self->board->move_count > 0 && is_past_moves(self, move))
            break;
        if (!check_player(self, player, players) ||
            !(dji_is_letter(*move.at) ? play_cells(self, move)
                                      : dji_play_value(self, dji_value_of(self, move), move)))
            return false;
        player.at = player.end;
    }
    return true;
}

/* Whether letters with no rows may be labels, as in "a" and "a,b,c", or empty cells. */
static bool may_be_labels(const dj_board *board, dji_span moves)
{
    bool are_in_order = true;
    for (int i = 0; board->move_count > 1 && i < board->move_count; i++)
        are_in_order &= board->moves[i] == i;
    return dji_span_count(moves, "0123456789_") == 0 &&
           (are_in_order || dji_span_has_only(moves, "beBE ,;|'\""));
}

bool dji_read_annotated(const reader *self, dji_span moves)
{
    dji_span rest = moves;
    if (!play_annotated(self, &rest)) {
        self->stream->has_lone_cells |=
            self->report->status == DJ_FLOATING_DISC && dji_span_length(moves) == 2;
        return false;
    }
    moves.end = rest.at;
    const int count = self->board->move_count;
    const bool is_stated = self->options.format != DJI_FORMAT_ANY;
    const bool is_bare = moves.at == self->value.at; /* of brackets */
    if (count == 0 && is_bare)
        return dji_reject(self->report, "there are no moves; the empty board is 'start'");
    if (!is_stated && may_be_labels(self->board, moves))
        return dji_reject(self->report,
                          "if these letters are moves and not labels, use --format cells");
    if (count == 1 && is_bare && dji_move_number(moves) < 0 &&
        (self->stream->has_lone_cells || (!is_stated && !opens_with_cell(moves))))
        return dji_reject(self->report,
                          "one move on each row is a game only if the moves are numbered");
    /* The last of "d1 d2 e1,c1" may be another field, such as the best move. */
    dji_span last = moves;
    if (dji_span_find(dji_take_until(&last, ','), " ") && !self->options.is_whole &&
        !dji_span_is_empty(last) && dji_span_count(dji_span_trim(last), " ,") == 0)
        return dji_reject(dji_ambiguity(self), "'%s' may be a move or a label; see --field 1",
                          dji_shown(last).text);
    return dji_check_rest(self, rest);
}
