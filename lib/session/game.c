/* Moves, undo and redo, in both games. */
#include "game.h"

#include <limits.h>
#include <stdlib.h>

#define SEPARATORS DJI_BLANKS ","

int dji_read_move(const char *text, int most, dji_move *move, dji_refusal *why)
{
    int count = 0;
    *move = (dji_move){0};
    for (const char *at = text + strspn(text, SEPARATORS); *at != '\0' || count == 0; count++) {
        char *end = NULL;
        const long long number = strtoll(at, &end, 10);
        if (end == at || (*end != '\0' && !dji_is_one_of(*end, SEPARATORS)))
            return dji_refuse(
                why, "\"%s\" is not a whole number or a command (type help to see them)",
                (*at ? dji_echo_bytes(at, strcspn(at, SEPARATORS)) : dji_echo(text)).text);
        if (number < INT_MIN || number > INT_MAX)
            return dji_refuse(why, "%s is far outside the board",
                              dji_echo_bytes(at, (size_t)(end - at)).text);
        if (count < most)
            move->number[count] = (int)number;
        at = end + strspn(end, SEPARATORS);
    }
    if (count > most)
        return dji_refuse(why, "\"%s\" is %d numbers, and only %s wanted here", dji_echo(text).text,
                          count, most == 1 ? "one is" : "two are");
    return count;
}

bool dji_game_retraces(const activity *self, dji_move move)
{
    const dji_record *const record = self->record;
    return dji_record_is_finished(record) && record->played < record->length &&
           dji_move_equals(dji_record_move(record, record->played), move);
}

bool dji_game_play(activity *self, dji_move move, dji_refusal *why)
{
    dji_record *const record = self->record;
    const bool by_person = !dji_record_awaits_computer(record);
    const bool retraces = dji_game_retraces(self, move);
    const bool leaves_a_fact = dji_record_is_finished(record) && !retraces;
    const bool was_shown = retraces && dji_record_move(record, record->played).is_shown;
    if (!dji_record_play(record, move, why))
        return false;
    if (leaves_a_fact && record->id.number > 0)
        dji_game_renumber(self);
    if (was_shown && !move.is_shown) /* it is now the player's own, in the store too */
        self->is_a_fact = false;
    self->is_begun |= by_person;
    self->type->keep(self);
    dji_note_change(self, true);
    return true;
}

void dji_game_seek(activity *self, size_t played)
{
    dji_record_seek(self->record, played);
    self->type->keep(self);
    dji_note_change(self, false);
}

/* A friend's, which came by link, is not for this side to take back. */
static bool is_own_resignation(const dji_record *record)
{
    if (!dji_record_last(record).resigns || dji_record_last(record).times_out)
        return false;
    const dji_connect4_game *const state = dji_connect4_of(record);
    const dj_player side = dji_connect4_resigner(record);
    return dji_connect4_who(state, side) == DJI_WHO_HUMAN &&
           (state->here == DJI_HERE_ALL || dji_connect4_you(state) == side);
}

/* How many moves back, or on, a person's turn is; against the computer, that is past its reply too.
 * Going on stops at the end, and 0 is for no such turn. The record knows only by going there. */
static size_t moves_to_turn(dji_record *record, bool goes_on)
{
    const size_t played = record->played;
    const size_t most = goes_on ? record->length - played : played;
    size_t moves = 0;
    bool is_there = false;
    while (!is_there && moves < most) {
        moves++;
        dji_record_seek(record, goes_on ? played + moves : played - moves);
        is_there = !dji_record_awaits_computer(record);
    }
    dji_record_seek(record, played);
    return is_there || goes_on ? moves : 0;
}

bool dji_history_allows(const activity *self, int verb, dji_refusal *why)
{
    dji_record *const record = self->record;
    if (verb == UNDO && !is_own_resignation(record) && moves_to_turn(record, false) == 0)
        return dji_refuse(why, "there is no move to undo%s",
                          record->played > 0 ? ": only the computer has moved" : "");
    return verb != REDO || record->played < record->length ||
           dji_refuse(why, "there is no move to redo");
}

bool dji_history_perform(activity *self, int verb, const char *text, dji_refusal *why)
{
    dji_record *const record = self->record;
    int played = (int)record->played;
    if (verb == UNDO && is_own_resignation(record)) {
        dji_record_cut(record, (size_t)--played);
        self->is_a_fact = false;
        dji_say(self, dji_phrase_of("The resignation is taken back."));
    } else if (verb == UNDO || verb == REDO) {
        const int moves = (int)moves_to_turn(record, verb == REDO);
        played += verb == REDO ? moves : -moves;
        dji_say(self, dji_phrase_of("%s %d move%s.", verb == REDO ? "Replayed" : "Took back", moves,
                                    dji_plural(moves)));
    } else if (verb == RESTART) {
        played = 0;
        dji_say(self, dji_phrase_of("Back at the start."));
    } else if (!dji_entry_number(text, "the number of moves", 0, (int)record->length, &played,
                                 why)) {
        return false;
    }
    dji_game_seek(self, (size_t)played);
    return true;
}
