/* A game of Connect Four, to and from a link. */
#include "connect4.h"

#include <core/dice.h>
#include <core/notation.h>

void dji_link_connect4(const dji_record *record, const dj_board *board, dj_player resigner,
                       bool has_id, dji_text *out)
{
    const bool has_seed = has_id && !has_two_people(dji_connect4_of(record));
    dji_link_settings(record, has_seed ? "here" : "here seed", out);
    if (has_id)
        dji_add_field(out, "id", dji_id_text(record->id).text);
    const size_t length = record->length;
    if (resigner && length > 0 && dji_record_move(record, length - 1).times_out)
        dji_add_field(out, "resigned", "time");
    else if (resigner)
        dji_add_field(out, "resigned", resigner == DJ_X ? "X" : "O");
    dji_add_field(out, "pos", board->move_count > 0 ? dji_moves_text(board).text : "");
}

/* Until a person has moved, a link names no one game: each visit to it begins another. */
void dji_write_connect4_link(const activity *self, bool is_state, dji_text *out)
{
    const bool is_own = self->is_begun || dji_record_is_finished(self->record);
    const dj_board start = board_at(board_of(self), state_of(self)->given_moves);
    if (is_state)
        dji_link_save(self->record, "kept", out);
    else
        dji_link_connect4(self->record, is_own ? board_of(self) : &start,
                          dji_connect4_resigner(self->record), is_own, out);
}

static bool read_moves(dji_record *record, const dji_fields *fields, dji_refusal *why)
{
    const dj_board start = *dji_connect4_of(record)->board;
    dj_board board = start;
    const char *const pos = dji_field(fields, "pos", "");
    dji_read_report report;
    if (*pos != '\0' &&
        dji_position_read(&board, dji_span_of(pos),
                          (dji_read_options){.format = DJI_FORMAT_ANY, .is_game = true},
                          &report) != DJ_OK)
        return dji_refuse(why, "%s", report.reason);
    if (board.move_count < start.move_count ||
        memcmp(board.moves, start.moves, (size_t)start.move_count) != 0)
        return dji_refuse(why, "its moves do not begin with its starting position");
    for (int i = start.move_count; i < board.move_count; i++)
        if (!dji_record_play(record, move_in(board.moves[i]), why))
            return false;

    const dji_span word = dji_span_of(dji_field(fields, "resigned", "off"));
    const char *const waiting = dj_board_turn(&board) == DJ_X ? "o" : "x";
    if (!dji_span_is_among(word, "on x o time"))
        return dji_span_is_among(word, "off") ||
               dji_refuse(why, "resigned must be X, O, time, on or off");
    return dji_record_play(record,
                           (dji_move){.resigns = true,
                                      .out_of_turn = dji_span_is_among(word, waiting),
                                      .times_out = dji_span_is_among(word, "time")},
                           why);
}

/* Whoever opens a link to a game that goes on has its next move. One that is over, or is to be
 * reviewed, is somebody else's, unless it has been here before. */
static dji_here who_is_here(const dji_session *session, const dji_record *record,
                            const dji_fields *fields)
{
    const dji_connect4_game *const state = dji_connect4_of(record);
    if (dji_is_blank(record))
        return DJI_HERE_ALL;
    if (!dji_record_is_over(record) &&
        strcmp(dji_field(fields, "view", "connect4"), "connect4") == 0)
        return has_two_people(state) ? (dji_here)dj_board_turn(state->board) : DJI_HERE_ALL;
    dji_record *const kept = dji_game_stored(session, record->rules, record->id);
    const dji_here here = kept ? dji_connect4_of(kept)->here : DJI_HERE_NONE;
    dji_record_free(kept);
    return here;
}

/* With no `last` game to go by, a newcomer plays the computer. */
static bool read_link(dji_session *session, dji_record *record, const dji_fields *fields,
                      dji_refusal *why)
{
    dji_connect4_game *const state = dji_connect4_of(record);
    if (!read_moves(record, fields, why))
        return false;
    if (dji_field(fields, "last", NULL))
        state->players.second = DJI_WHO_BEGINNER + DJ_MEDIUM;
    state->here = who_is_here(session, record, fields);
    if (dji_is_blank(record) && !dji_field(fields, "seed", NULL))
        state->players.seed = (uint32_t)dji_roll(&session->host.dice);
    return true;
}

bool dji_open_connect4(dji_session *session, const dji_fields *fields, dji_refusal *why)
{
    return dji_game_open_link(session, &dji_connect4_rules, read_link, fields, why);
}
