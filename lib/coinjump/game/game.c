/* A game of Coin Jump: its first row, its moves as a link has them, their count and their words. */
#include <core/coinjump_game.h>

#include <core/span.h>

#include <assert.h>
#include <stdlib.h>

/* Frees `made`, which may be NULL. */
static dj_row explained(dj_row *made, dj_status status, size_t length, dji_refusal *why)
{
    const dj_row row = made != NULL ? *made : (dj_row){0};

    dj_row_free(made);
    if (status != DJ_OK)
        dji_refuse(why, "%s", dj_status_message(status));
    if (status == DJ_ROW_TOO_LONG)
        dji_phrase_add(why, ", and this one would have %zu", length);
    if (status == DJ_ROW_WITHOUT_GAP)
        dji_phrase_add(why, ", typed as _ or .");
    return row;
}

dj_row dji_row_from_counts(int tails, int heads, int gaps, dj_jump_rule rule, dji_refusal *why)
{
    dj_row *row = NULL;
    const dj_status status = dj_row_new(tails, heads, gaps, rule, &row);

    return explained(row, status, (size_t)tails + (size_t)heads + (size_t)gaps, why);
}

dj_row dji_row_from_text(const char *text, dj_jump_rule rule, dji_refusal *why)
{
    dj_row *row = NULL;
    size_t bad = 0;
    const dj_status status = dj_row_parse(text, rule, &row, &bad);

    if (status != DJ_BAD_CHARACTER)
        return explained(row, status, strlen(text), why);

    const size_t bytes = dji_decode(text + bad, strlen(text + bad), &(uint32_t){0});
    dji_refuse(why, "a row holds only X, O, and _ or . for a gap, but cell %zu is \"%s\"%s", bad,
               dji_echo_bytes(text + bad, bytes).text,
               text[bad] == '0' ? " (a zero, not the letter O)" : "");
    return (dj_row){0};
}

dji_coinjump_game *dji_coinjump_of(const dji_record *record)
{
    assert(record->rules == &dji_coinjump_rules);
    return record->state;
}

bool dji_coinjump_play_cells(dji_record *record, const char *cells, dji_refusal *why)
{
    dji_coinjump_game *game = dji_coinjump_of(record);

    for (dji_span rest = dji_span_of(cells); !dji_span_is_empty(rest);) {
        dji_span word = dji_take_until(&rest, '.');
        const int from = dji_take_number(&word);
        const bool is_shown = dji_span_first(word) == DJI_SHOWN_MARK;
        const size_t number = record->played + 1;
        dji_move move;
        dji_refusal cause;
        if (from < 0 || dji_span_length(word) > (is_shown ? 1U : 0U))
            return dji_refuse(why, "move %zu is not the number of a cell", number);
        const bool can_move = dji_coinjump_pick(game, from, &move, &cause);
        move.is_shown = is_shown;
        game->hinted |= is_shown;
        if (!can_move || !dji_record_play(record, move, &cause))
            return dji_refuse(why, "move %zu is illegal: %s", number, cause.text);
    }
    return true;
}

void dji_coinjump_write_cells(const dji_record *record, size_t first, size_t most, dji_text *out)
{
    for (size_t index = first; index < record->played && index < first + most; index++) {
        const dji_move move = dji_record_move(record, index);
        dji_print(out, "%s%d", index > first ? "." : "", move.number[DJI_FROM]);
        if (move.is_shown)
            dji_print(out, "%c", DJI_SHOWN_MARK);
    }
}

bool dji_is_jump(dji_move move)
{
    return abs(move.number[DJI_TO] - move.number[DJI_FROM]) == 2;
}

char dji_coin_of(dji_move move)
{
    return move.number[DJI_FROM] < move.number[DJI_TO] ? DJ_TAIL : DJ_HEAD;
}

dji_tally dji_tally_of(int moves, int distance)
{
    const int jumps = distance - moves;

    assert(jumps >= 0 && jumps <= moves);
    return (dji_tally){.moves = moves, .slides = moves - jumps, .jumps = jumps};
}

dji_tally dji_tally_played(const dji_record *record)
{
    const dji_coinjump_game *game = dji_coinjump_of(record);

    return dji_tally_of((int)record->played, game->start.distance - game->row.distance);
}

dji_help dji_coinjump_help(const dji_record *record)
{
    for (size_t index = 0; index < record->played; index++)
        if (dji_record_move(record, index).is_shown)
            return DJI_HELP_SHOWN;
    return dji_coinjump_of(record)->hinted ? DJI_HELP_HINT : DJI_HELP_NONE;
}

/* Some coin has a gap ahead of it, and the nearest would move if two were not in its way. */
int dji_row_find_jam(const dj_row *row)
{
    const char *cells = dj_row_cells(row);

    if (dj_row_result(row) != DJ_ROW_STUCK)
        return -1;
    for (const char *jam = cells; (jam = strstr(jam, "XOO")) != NULL; jam++)
        if (jam[1 + strspn(jam + 1, "O")] == DJ_GAP)
            return (int)(jam - cells);
    return (int)(strstr(strchr(cells, DJ_GAP), "XXO") - cells);
}

dji_phrase dji_word_count(int count, const char *noun)
{
    return dji_phrase_of("%d %s%s", count, noun, dji_plural(count));
}

dji_phrase dji_word_tally(dji_tally moves)
{
    return dji_phrase_of("%s and %s", dji_word_count(moves.slides, "slide").text,
                         dji_word_count(moves.jumps, "jump").text);
}

dji_phrase dji_word_coin_move(dji_move move)
{
    return dji_phrase_of("%c %s from %d to %d", dji_coin_of(move),
                         dji_is_jump(move) ? "jumps" : "slides", move.number[DJI_FROM],
                         move.number[DJI_TO]);
}
