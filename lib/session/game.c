/* Moves, undo and redo, in both games. */
#include "game.h"

#include "game/entry.h"

#include <core/echo.h>
#include <core/span.h>

#include <limits.h>
#include <string.h>

#define SEPARATORS DJI_BLANKS ","

int dji_read_move(const char *text, int most, dji_move *move, dji_refusal *why)
{
    int count = 0;
    *move = (dji_move){0};
    for (const char *at = text + strspn(text, SEPARATORS); *at != '\0' || count == 0; count++) {
        const size_t length = strcspn(at, SEPARATORS);
        const dji_echo_text word = length ? dji_echo_bytes(at, length) : dji_echo(text);
        int64_t number = 0;
        const dji_number_status status = dji_parse_integer(word.text, INT_MIN, INT_MAX, &number);
        if (status == DJI_NUMBER_OUT_OF_RANGE ||
            (length >= DJI_ECHO_SIZE && strspn(at, "0123456789") == length))
            return dji_refuse(why, "%s is far outside the board", word.text);
        if (status != DJI_NUMBER_OK)
            return dji_refuse(why,
                              "\"%s\" is not a whole number or a command (type help to see them)",
                              word.text);
        if (count < most)
            move->number[count] = (int)number;
        at += length + strspn(at + length, SEPARATORS);
    }
    if (count > most)
        return dji_refuse(why, "\"%s\" is %d numbers, and only %s wanted here", dji_echo(text).text,
                          count, most == 1 ? "one is" : "two are");
    return count;
}

static void note_change(activity *self, bool has_moved)
{
    dji_keep(self);
    dji_note_change(self, has_moved);
}

bool dji_game_retraces(const activity *self, dji_move move)
{
    return dji_record_is_finished(self->record) && self->record->played < self->record->length &&
           dji_move_equals(dji_record_move(self->record, self->record->played), move);
}

bool dji_game_play(activity *self, dji_move move, dji_refusal *why)
{
    kept_game *const played = (kept_game *)self;
    dji_record *const record = self->record;
    const bool by_person = !dji_record_awaits_computer(record);
    const bool retraces = dji_game_retraces(self, move);
    const bool leaves_a_fact = dji_record_is_finished(record) && !retraces;
    const bool was_shown = retraces && dji_record_move(record, record->played).is_shown;
    if (!dji_record_play(record, move, why))
        return false;
    if (leaves_a_fact && record->id.number > 0)
        dji_game_renumber(played);
    if (was_shown && !move.is_shown) /* it is now the player's own, in the store too */
        played->is_a_fact = false;
    played->is_begun |= by_person;
    note_change(self, true);
    return true;
}

void dji_game_seek(activity *self, size_t played)
{
    dji_record_seek(self->record, played);
    note_change(self, false);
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

/* Goes back to a person's last turn: against the computer, that is past its reply too. */
static bool take_back(dji_record *record)
{
    while (record->played > 0) {
        dji_record_seek(record, record->played - 1);
        if (!dji_record_awaits_computer(record))
            return true;
    }
    return false;
}

/* The record knows where that is only by going there. */
bool dji_can_undo(const activity *self, dji_refusal *why)
{
    const size_t played = self->record->played;
    const bool can = is_own_resignation(self->record) || take_back(self->record);
    dji_record_seek(self->record, played);
    return can || dji_refuse(why, "there is no move to undo%s",
                             played > 0 ? ": only the computer has moved" : "");
}

bool dji_can_redo(const activity *self, dji_refusal *why)
{
    return self->record->played < self->record->length ||
           dji_refuse(why, "there is no move to redo");
}

static dji_phrase word_steps(const char *verb, size_t moves)
{
    return dji_phrase_of("%s %zu move%s.", verb, moves, dji_plural((int)moves));
}

bool dji_undo(activity *self, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    const size_t before = self->record->played;
    if (is_own_resignation(self->record)) {
        dji_record_cut(self->record, before - 1);
        ((kept_game *)self)->is_a_fact = false;
        dji_say(self, dji_phrase_of("The resignation is taken back."));
    } else {
        take_back(self->record);
        dji_say(self, word_steps("Took back", before - self->record->played));
    }
    note_change(self, false);
    return true;
}

bool dji_redo(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    const size_t before = self->record->played;
    do
        dji_record_seek(self->record, self->record->played + 1);
    while (dji_can_redo(self, why) && dji_record_awaits_computer(self->record));
    dji_say(self, word_steps("Replayed", self->record->played - before));
    note_change(self, false);
    return true;
}

bool dji_restart(activity *self, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    dji_say(self, dji_phrase_of("Back at the start."));
    dji_game_seek(self, 0);
    return true;
}

bool dji_seek(activity *self, const char *text, dji_refusal *why)
{
    int played = 0;
    if (!dji_entry_number(text, "the number of moves", 0, (int)self->record->length, &played, why))
        return false;
    dji_game_seek(self, (size_t)played);
    return true;
}
