/* Coin Jump's rows and advice, as the page shows them. */
#include "game.h"
#include "solvers.h"

#include <core/coinjump_advice.h>
#include <core/save.h>
#include <core/span.h>

#include <string.h>

/* Also the most that a link holds: servers refuse much longer addresses. */
enum { MOST_LISTED = 1000 };

static void put_tally(const char *name, dji_tally tally)
{
    begin_object(name);
    put_number("moves", tally.moves);
    put_number("slides", tally.slides);
    put_number("jumps", tally.jumps);
    end_object();
}

void put_coinjump(const dji_record *record)
{
    const dj_row *const row = dji_coinjump_of(record)->row;
    const size_t played = dji_record_played(record);
    put_text("row", dj_row_cells(row));
    const int jam = dji_row_find_jam(row);
    put_text("ending", jam >= 0              ? dji_word_jam(row).text
                       : is_finished(record) ? dji_word_solved(record).text
                                             : "");
    begin_array("jam");
    for (int i = 0; jam >= 0 && i < DJI_JAM_CELLS; i++)
        put_number(NULL, jam + i);
    end_array();
    put_bool("showsBest", dji_coinjump_shows_best(dji_coinjump_of(record)));
    put_tally("tally", dji_tally_played(record));
    put_text("said", played ? dji_word_coin_move(dji_record_move(record, played - 1)).text : "");
    begin_array("destinations");
    for (int from = 0; from < dj_row_length(row); from++)
        put_number(NULL, dj_row_destination(row, from));
    end_array();
    begin_array("moves");
    for (size_t i = played > MOST_LISTED ? played - MOST_LISTED : 0; i < played; i++) {
        const dji_move move = dji_record_move(record, i);
        begin_array(NULL);
        put_number(NULL, move.number[DJI_FROM]);
        put_number(NULL, move.number[DJI_TO]);
        put_text(NULL, move.is_shown ? (const char[]){DJI_SHOWN_MARK, '\0'} : "");
        end_array();
    }
    end_array();
}

static bool play_coin(dji_record *record, int from, bool is_shown, dji_refusal *why)
{
    dji_move move;
    if (!dji_coinjump_pick(dji_coinjump_of(record), from, &move, why))
        return false;
    move.is_shown = is_shown;
    dji_coinjump_of(record)->hinted |= is_shown;
    return dji_record_play(record, move, why);
}

/* A link's moves are the cells that the coins left, marked as in a save, with dots between. */
bool play_coinjump_link(dji_record *record, const char *link, dji_refusal *why)
{
    const char *const moves = field_or(link, "moves", "");
    for (dji_span rest = {moves, moves + strlen(moves)}; !dji_span_is_empty(rest);) {
        dji_span word = dji_take_until(&rest, '.');
        const int from = dji_take_number(&word);
        const bool is_shown = dji_span_first(word) == DJI_SHOWN_MARK;
        const size_t number = dji_record_played(record) + 1;
        dji_refusal cause;
        if (from < 0 || dji_span_length(word) > (is_shown ? 1U : 0U))
            return dji_refuse(why, "move %zu is not the number of a cell", number);
        if (!play_coin(record, from, is_shown, &cause))
            return dji_refuse(why, "move %zu is illegal: %s", number, cause.text);
    }
    return true;
}

bool act_in_coinjump(dji_record *record, const char *action, int from, dji_refusal *why)
{
    if (strcmp(action, "ask") == 0) {
        dji_coinjump_of(record)->hinted = true;
        return true;
    }
    if (strcmp(action, "rewind") == 0) {
        dji_record_seek(record, dji_record_played(record) - (size_t)from);
        return true;
    }
    return play_coin(record, from, strcmp(action, "show") == 0, why);
}

CALL(show_beat, int moves, int speed)
{
    put_number("milliseconds", dji_show_beat(moves, speed));
}

CALL(make_row, int tails, int heads, int gaps)
{
    dji_refusal why;
    dj_row *const row = dji_row_from_counts(tails, heads, gaps, DJ_JUMP_ANY, &why);
    if (is_allowed(row != NULL, &why))
        put_text("row", dj_row_cells(row));
    dj_row_free(row);
}

/* Pre: the row is not solved. */
CALL(row_hint, const char *save)
{
    const dji_record *const record = row_to_search(save);
    if (!record)
        return;
    const dji_row_hint hint = dji_coinjump_hint(record, open_budget());
    const bool has_move = dji_row_hint_has_move(hint);
    const bool is_dead =
        hint.prospect == DJI_PROSPECT_DEAD || hint.prospect == DJI_PROSPECT_LONG_DEAD;
    put_text("text", dji_word_row_hint(hint).text);
    put_text("move", has_move ? dji_word_coin_move(hint.move).text : "");
    put_number("from", has_move ? hint.move.number[DJI_FROM] : -1);
    put_number("left", has_move ? hint.moves : 0);
    put_number("undo", is_dead ? hint.moves : 0);
}

static const char *warning(const dji_record *record)
{
    const dji_coinjump_game *const game = dji_coinjump_of(record);
    if (dji_record_played(record) == 0)
        return dji_coinjump_check_start(game, open_budget()) == DJ_UNSOLVABLE
                   ? DJI_NO_SOLUTION_WORDS
                   : "";
    const dj_status status = dji_coinjump_check_briefly(game, open_budget());
    if (status != DJ_UNSOLVABLE)
        return status == DJ_OK ? "" : DJI_UNJUDGED_MOVE_WORDS;
    return dji_coinjump_move_was_fatal(record, open_budget()) ? DJI_FATAL_MOVE_WORDS
                                                              : "The goal is still unreachable.";
}

/* What the coach says of the last move, or at the start of the row itself. */
CALL(row_warning, const char *save)
{
    const dji_record *const record = row_to_search(save);
    if (record)
        put_text("text", warning(record));
}

/* The shortest game, and if the row is solved how this one compares. */
CALL(row_best, const char *save)
{
    const dji_record *const record = row_to_search(save);
    if (!record)
        return;
    dji_tally best = {0};
    const dj_status status = dji_coinjump_best_game(dji_coinjump_of(record), open_budget(), &best);
    if (status == DJ_OK)
        put_tally("tally", best);
    if (is_finished(record) && dji_coinjump_help(record) != DJI_HELP_SHOWN)
        put_text("comparison", dji_word_comparison(dji_tally_played(record), status, best).text);
}
