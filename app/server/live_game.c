/* What a live game adds to the library's rules: whose seat it is, the clock, and that a rematch
 * needs both. */
#include "routes.h"

#include "cli.h"

#include <core/board.h>
#include <core/results.h>
#include <core/session.h>
#include <core/wording.h>

#include <inttypes.h>
#include <string.h>

/* Nobody loses time before both have shown that they are there. */
enum { MOVES_BEFORE_CLOCKS = 2 };

static dji_connect4_game *state_of(const live_game *game)
{
    return dji_connect4_of(game->record);
}

static int plies_of(const live_game *game)
{
    return state_of(game)->board->move_count;
}

static dj_player side_of(const live_game *game, int seat)
{
    return seat == dji_seat_of(state_of(game), DJ_X) ? DJ_X : DJ_O;
}

static int seat_to_move(const live_game *game)
{
    return dji_seat_of(state_of(game), dj_board_turn(state_of(game)->board));
}

static int64_t time_left(const live_game *game, int seat)
{
    if (!game->deadline || seat != seat_to_move(game))
        return game->seats[seat].time_left;
    const int64_t left = game->deadline - database_now();
    return left > 0 ? left : 0;
}

static void reset_seats(live_game *game)
{
    for (int seat = 0; seat < 2; seat++) {
        game->seats[seat].time_left = 1000 * game->seconds;
        game->seats[seat].wants_rematch = false;
    }
}

/* --- Seats --- */

bool live_game_begin(request *from, live_game *game, int columns, int rows)
{
    dj_board board;
    dji_refusal why;
    if (!dji_connect4_set_size(&board, columns, rows, &why) ||
        !(game->record = dji_connect4_new(&board, (dji_connect4_game){0}, &why)))
        return http_refuse(from, MHD_HTTP_BAD_REQUEST, "%s", why.text);
    /* The record's id goes into saves and shared reviews, so it must not lead to the live game. */
    game->record->id = (dji_id){cli_random_bits(), 1};
    snprintf(game->id, ID_SIZE, "%016" PRIx64, cli_random_bits());
    reset_seats(game);
    return true;
}

bool live_game_sit(request *from, live_game *game, int seat, const char *name, const char *key)
{
    char(*const secrets)[SECRET_SIZE] = game->seats[seat].secrets;
    dji_refusal why;
    if (!dji_read_name(name, state_of(game)->names[side_of(game, seat) == DJ_O], &why))
        return http_refuse(from, MHD_HTTP_BAD_REQUEST, "%s", why.text);
    snprintf(secrets[TOKEN], SECRET_SIZE, "%016" PRIx64 "%016" PRIx64, cli_random_bits(),
             cli_random_bits());
    snprintf(secrets[KEY], SECRET_SIZE, "%s", key);
    return !from->status;
}

/* It takes as long wherever they differ, so its time tells nothing of the secret. */
static bool is_secret(const char *kept, const char *guess)
{
    const size_t length = strlen(kept);
    if (length == 0 || length != strlen(guess))
        return false;
    volatile int difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= kept[i] ^ guess[i];
    return difference == 0;
}

int live_game_seat_of(const live_game *game, secret kind, const char *guess)
{
    for (int seat = 0; seat < 2; seat++)
        if (is_secret(game->seats[seat].secrets[kind], guess))
            return seat;
    return NO_SEAT;
}

int live_game_free_seat(const live_game *game)
{
    for (int seat = 0; seat < 2; seat++)
        if (!game->seats[seat].secrets[TOKEN][0])
            return seat;
    return NO_SEAT;
}

/* --- Actions --- */

static bool play(live_game *game, dji_move move, dji_refusal *why)
{
    const int mover = seat_to_move(game);
    const int64_t increment = game->deadline && !move.resigns ? 1000 * game->increment : 0;
    const int64_t left = time_left(game, mover) + increment;
    if (!dji_record_play(game->record, move, why))
        return false;
    game->seats[mover].time_left = left;
    game->deadline = 0;
    const dj_result result = dji_connect4_result(game->record);
    if (result == DJ_DRAW)
        game->draws++;
    else if (result != DJ_PLAYING)
        game->seats[dji_seat_of(state_of(game), result == DJ_X_WINS ? DJ_X : DJ_O)].wins++;
    else if (game->seconds && plies_of(game) >= MOVES_BEFORE_CLOCKS)
        game->deadline = database_now() + game->seats[1 - mover].time_left;
    return true;
}

bool live_game_judge(live_game *game)
{
    return game->deadline && game->deadline <= database_now() &&
           play(game, (dji_move){.resigns = true, .times_out = true}, &(dji_refusal){0});
}

/* The session knows what a rematch is. */
static bool ask_rematch(live_game *game, int seat, dji_refusal *why)
{
    game->seats[seat].wants_rematch = true;
    if (!game->seats[1 - seat].wants_rematch)
        return true;
    dji_text save = {0};
    dji_session *const session =
        dji_session_of((dji_host){.dice = cli_random_bits()}, game->record, why);
    game->record = NULL;
    if (session && dji_session_act(session, "rematch", why)) {
        dji_session_export(session, &save);
        game->record = dji_save_read(&dji_connect4_rules, save.bytes, save.length, why);
    }
    dji_session_free(session);
    dji_text_free(&save);
    reset_seats(game);
    return game->record != NULL;
}

/* Whether the game is as the sender of an action believes. */
static bool is_current(request *from, const live_game *game, int ply, int round)
{
    if (live_game_free_seat(game) != NO_SEAT)
        return http_refuse(from, MHD_HTTP_CONFLICT, "nobody has taken the other seat yet");
    if (round && round != game->record->id.number)
        return http_refuse(from, MHD_HTTP_CONFLICT, "the game is at round %d, not %d",
                           game->record->id.number, round);
    return ply == plies_of(game) ||
           http_refuse(from, MHD_HTTP_CONFLICT, "the game is at ply %d, not %d", plies_of(game),
                       ply);
}

bool live_game_act(request *from, live_game *game, int seat, const char *action, int ply, int round)
{
    const bool is_rematch = strcmp(action, "rematch") == 0;
    dji_move move = {.resigns = strcmp(action, "resign") == 0};
    dji_refusal why;
    if (!is_rematch && !move.resigns && !dji_read_move(action, 1, &move, &why))
        return http_refuse(from, MHD_HTTP_BAD_REQUEST,
                           "the action \"%s\" is not a column, resign or rematch",
                           dji_echo(action).text);
    move.out_of_turn = seat != seat_to_move(game);
    if (!is_current(from, game, ply, round))
        return false;
    if (is_rematch != dji_record_is_over(game->record))
        return http_refuse(from, MHD_HTTP_CONFLICT,
                           is_rematch ? "a rematch comes when the game is over"
                                      : "the game is over");
    if (!is_rematch && !move.resigns && move.out_of_turn)
        return http_refuse(from, MHD_HTTP_CONFLICT, "it is not your turn");
    if (game->seats[seat].wants_rematch) /* It is a repeat. */
        return false;
    return (is_rematch ? ask_rematch(game, seat, &why) : play(game, move, &why)) ||
           http_refuse(from, MHD_HTTP_BAD_REQUEST, "%s", why.text);
}

/* --- JSON --- */

static void put_player(const live_game *game, dj_player side, const bool is_present[2],
                       dji_text *out)
{
    const char letter[] = {dji_player_letter(side), '\0'};
    const int seat = dji_seat_of(state_of(game), side);
    if (!game->seats[seat].secrets[TOKEN][0]) {
        dji_json_null(out, letter);
        return;
    }
    dji_json_object(out, letter);
    dji_json_string(out, "name", state_of(game)->names[side == DJ_O]);
    dji_json_int(out, "wins", game->seats[seat].wins);
    dji_json_bool(out, "present", is_present[seat]);
    dji_json_bool(out, "rematch", game->seats[seat].wants_rematch);
    dji_json_end_object(out);
}

static void put_clock(const live_game *game, dji_text *out)
{
    if (!game->seconds) {
        dji_json_null(out, "clock");
        return;
    }
    dji_json_object(out, "clock");
    dji_json_int(out, "seconds", game->seconds);
    dji_json_int(out, "increment", game->increment);
    dji_json_real(out, "X", (double)time_left(game, dji_seat_of(state_of(game), DJ_X)) / 1000, 3);
    dji_json_real(out, "O", (double)time_left(game, dji_seat_of(state_of(game), DJ_O)) / 1000, 3);
    dji_json_side(out, "running",
                  game->deadline ? dj_board_turn(state_of(game)->board) : DJ_NOBODY);
    dji_json_end_object(out);
}

void live_game_json(live_game *game, int seat, const bool is_present[2], dji_text *out)
{
    const dj_player you = seat == NO_SEAT ? DJ_NOBODY : side_of(game, seat);
    dji_text save = {0};
    state_of(game)->here = you ? (dji_here)you : DJI_HERE_NONE;
    dji_save_write(game->record, &save);

    dji_json_object(out, NULL);
    dji_json_string(out, "id", game->id);
    dji_json_int(out, "version", game->version);
    dji_json_int(out, "round", game->record->id.number);
    dji_json_board(out, state_of(game)->board);
    dji_json_string(out, "result", dji_result_name(dji_connect4_result(game->record)));
    dji_json_object(out, "players");
    put_player(game, DJ_X, is_present, out);
    put_player(game, DJ_O, is_present, out);
    dji_json_end_object(out);
    dji_json_int(out, "draws", game->draws);
    put_clock(game, out);
    dji_json_side(out, "you", you);
    dji_json_string(out, "save", dji_string_of(&save));
    dji_json_end_object(out);
    out->failed |= save.failed;
    dji_text_free(&save);
}
