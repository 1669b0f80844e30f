/* A run of games of Connect Four between the same players: its score, and how one game follows
 * another. */
#include "connect4.h"

#include <inttypes.h>

/* --- The score --- */

static int outcome_in_run(dji_record *record)
{
    if (!dji_record_is_finished(record))
        return UNCOUNTED;
    const size_t played = record->played;
    dji_record_seek(record, record->length);
    const dj_result result = dji_connect4_result(record);
    dji_record_seek(record, played);
    return result == DJ_DRAW
               ? DRAWN
               : dji_seat_of(dji_connect4_of(record), result == DJ_X_WINS ? DJ_X : DJ_O);
}

static int stored_outcome(const dji_session *session, dji_id id, int otherwise)
{
    dji_record *const record = dji_game_stored(session, &dji_connect4_rules, id);
    const int outcome = record ? outcome_in_run(record) : otherwise;
    dji_record_free(record);
    return outcome;
}

/* The game just before this one is remembered, for a store that lacks it. But the store may have
 * another session's game under that id, and then that is the one that counts. */
void dji_follow_run(run_score *score, const activity *game)
{
    const dji_id id = game->record->id;
    if (id.number > 1 && dji_id_equals(score->counted, (dji_id){id.run, id.number - 1})) {
        score->earlier[stored_outcome(game->session, score->counted, score->outcome)]++;
    } else if (!dji_id_equals(id, score->counted)) {
        memset(score->earlier, 0, sizeof score->earlier);
        for (dji_id each = {id.run, 1}; each.number < id.number; each.number++)
            score->earlier[stored_outcome(game->session, each, UNCOUNTED)]++;
    }
    score->counted = id;
    score->outcome = outcome_in_run(game->record);
}

void dji_show_score(const run_score *score, const dji_connect4_game *state, dji_view *view)
{
    const int counts_as[] = {[DJ_X_WINS] = dji_seat_of(state, DJ_X),
                             [DJ_O_WINS] = dji_seat_of(state, DJ_O),
                             [DJ_DRAW] = DRAWN};
    for (dj_result result = DJ_X_WINS; result <= DJ_DRAW; result++)
        view->connect4.score[result] =
            score->earlier[counts_as[result]] + (score->outcome == counts_as[result]);
}

/* --- The next game --- */

bool dji_rematch(activity *self, dji_refusal *why)
{
    static const dji_here other_side[] = {DJI_HERE_ALL, DJI_HERE_O, DJI_HERE_X, DJI_HERE_ALL};
    const dji_connect4_game *const old = state_of(self);
    dji_connect4_game swapped = {
        .players = {old->players.second, old->players.first, old->players.seed + 1},
        .has_swapped = !old->has_swapped,
        .here = other_side[old->here]};
    for (int side = 0; side < 2; side++)
        memcpy(swapped.names[side], old->names[1 - side], DJI_NAME_SIZE);
    /* A game that was already over in its given position has its rematch on the empty board. */
    const dj_board start = board_at(old->board, self->record->played > 0 ? old->given_moves : 0);
    if (!dji_game_replace(self, dji_connect4_new(&start, swapped, why), old->here != DJI_HERE_NONE))
        return false;
    const dji_connect4_game *const next = state_of(self);
    if (has_two_people(next))
        dji_notify(self, DJI_PLAIN,
                   dji_phrase_of("The players have swapped sides: %c is now %s.",
                                 dji_player_letter(dj_board_turn(next->board)),
                                 dji_connect4_label(next, dj_board_turn(next->board)).text));
    return true;
}

/* The people keep their names, in the order of play. */
static void keep_names(const dji_connect4_game *old, dji_connect4_game *next)
{
    const bool was_o = dji_connect4_you(old) == DJ_O;
    const dj_player person = dji_connect4_lone_person(next);
    if (person != DJ_NOBODY || has_two_people(next))
        memcpy(next->names[person == DJ_O], old->names[was_o], DJI_NAME_SIZE);
    if (has_two_people(next))
        memcpy(next->names[1], old->names[!was_o], DJI_NAME_SIZE);
}

/* Whether the player of one side in one game is that of a side in another. */
static bool is_same_player(const dji_connect4_game *a, dj_player in_a, const dji_connect4_game *b,
                           dj_player in_b)
{
    return dji_connect4_who(a, in_a) == dji_connect4_who(b, in_b) &&
           strcmp(a->names[in_a == DJ_O], b->names[in_b == DJ_O]) == 0;
}

/* The first field of a name is the one that counts. */
bool dji_start_at(activity *self, const char *position, const char *fields, dji_refusal *why)
{
    const dji_connect4_game *const old = state_of(self);
    dji_fields given = dji_fields_of(fields);
    dji_fields_add(&given, "position", position);
    dji_fields_add(&given, "seed", dji_phrase_of("%" PRIu64, old->players.seed + 1).text);
    const bool has_names = dji_field(&given, "first-name", dji_field(&given, "second-name", NULL));
    dji_record *const record = dji_set_up(&dji_connect4_rules, &given, self->record, why);
    dji_text_free(&given);
    if (!record)
        return false;
    dji_connect4_game *const next = dji_connect4_of(record);
    if (!has_names && old->here != DJI_HERE_NONE)
        keep_names(old, next);
    const bool stay =
        is_same_player(old, DJ_X, next, DJ_X) && is_same_player(old, DJ_O, next, DJ_O);
    const bool swap =
        is_same_player(old, DJ_X, next, DJ_O) && is_same_player(old, DJ_O, next, DJ_X);
    const bool in_same_run = (stay || swap) && old->here == DJI_HERE_ALL;
    next->has_swapped = in_same_run && old->has_swapped == stay;
    return dji_game_replace(self, record, in_same_run);
}

bool dji_play_on(activity *played, const dj_board *position, const char *fields, dji_refusal *why)
{
    const int given = state_of(played)->given_moves;
    const int length = given + (int)played->record->length;
    bool is_on_line = *fields == '\0' && position->move_count >= given &&
                      position->move_count <= length &&
                      memcmp(position->moves, board_of(played)->moves, (size_t)given) == 0;
    for (int i = given; is_on_line && i < position->move_count; i++)
        is_on_line = dji_record_move(played->record, (size_t)(i - given)).number[0] ==
                     position->moves[i] + 1;
    if (!is_on_line)
        return dji_start_at(played, dji_moves_text(position).text, fields, why);
    dji_game_seek(played, (size_t)(position->move_count - given));
    return true;
}
