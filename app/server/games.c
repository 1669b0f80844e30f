/* The requests about live games. Those that came in together are stored with one flush of the disk,
 * so the busier the server is, the less each move costs. */
#include "routes.h"

#include <limits.h>
#include <string.h>

enum { MOST_SECONDS = 24 * 3600, SHORTEST_KEY = 16, MOST_JUDGED_AT_ONCE = 200, MOST_MIB = 1024 };
enum { REQUIRED = -1 };

static request *changes;
static request **end_of_changes = &changes;

/* --- Reading a request. What cannot be read refuses it, and gives some harmless value. --- */

/* A member that is null counts as missing. */
static json_t *member(const request *self, const char *name)
{
    json_t *const value = json_object_get(self->members, name);
    return json_is_null(value) ? NULL : value;
}

static const char *text_of(request *self, const char *name, const char *otherwise)
{
    const json_t *const value = member(self, name);
    const char *const text = value ? json_string_value(value) : otherwise;
    if (!text)
        http_refuse(self, MHD_HTTP_BAD_REQUEST, value ? "%s must be a string" : "%s is missing",
                    name);
    return text ? text : "";
}

static int number_of(request *self, const json_t *value, const char *name, int least, int most,
                     int otherwise)
{
    const double given = json_number_value(value);
    if (json_is_number(value) && given >= least && given <= most && given == (int)given)
        return (int)given;
    if (value && !json_is_null(value))
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s must be a whole number from %d to %d", name,
                    least, most);
    else if (otherwise == REQUIRED)
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s is missing", name);
    return otherwise;
}

/* The game that the path names, or NULL. */
static live_game *game_of(request *self)
{
    const char *const id = self->path + strlen("/api/games/");
    dji_refusal why;
    live_game *const game =
        database_load(dji_phrase_of("%.*s", (int)strcspn(id, "/"), id).text, &why);
    if (!game && why.text[0])
        http_refuse(self, MHD_HTTP_INTERNAL_SERVER_ERROR, "the game cannot be read: %s", why.text);
    else if (!game)
        http_refuse(self, MHD_HTTP_NOT_FOUND, "there is no such game, or it has expired");
    return game;
}

static int seat_of(request *self, const live_game *game, const char *token)
{
    const int seat = live_game_seat_of(game, TOKEN, token);
    if (seat == NO_SEAT)
        http_refuse(self, MHD_HTTP_FORBIDDEN, "the token is not that of a seat in this game");
    return seat;
}

/* A token goes in a header, since an address ends up in logs. */
void games_look(request *self)
{
    live_game *const game = game_of(self);
    const char *const authorization = http_header(self, "Authorization");
    const bool has_token = game && strncasecmp(authorization, "Bearer ", 7) == 0;
    const int seat = has_token ? seat_of(self, game, authorization + 7) : NO_SEAT;
    if (!self->status)
        (strstr(self->path, "/events") ? events_stream : events_show)(self, game, seat);
}

/* --- Changes --- */

static void store(live_game *game)
{
    database_save(game);
    events_announce(game->id);
}

static void give_token(request *self, const live_game *game, int seat)
{
    dji_json_object(&self->json, NULL);
    dji_json_string(&self->json, "id", game->id);
    dji_json_string(&self->json, "token", game->seats[seat].secrets[TOKEN]);
    dji_json_end_object(&self->json);
}

void games_create(request *self)
{
    /* A misspelt setting would give a game that nobody asked for. */
    for (void *each = json_object_iter(self->members); each;
         each = json_object_iter_next(self->members, each)) {
        const char *const name = json_object_iter_key(each);
        if (strchr(name, ' ') ||
            !strstr(" name columns rows first clock ", dji_phrase_of(" %s ", name).text))
            http_refuse(self, MHD_HTTP_BAD_REQUEST,
                        "\"%s\" is not name, columns, rows, first or clock", dji_echo(name).text);
    }
    const int columns = number_of(self, member(self, "columns"), "columns", DJ_MIN_SIDE,
                                  DJ_MAX_COLUMNS, DJ_STANDARD_COLUMNS);
    const int rows =
        number_of(self, member(self, "rows"), "rows", DJ_MIN_SIDE, DJ_MAX_ROWS, DJ_STANDARD_ROWS);
    const json_t *const first = member(self, "first");
    if (first && !json_is_boolean(first))
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "first must be true or false");
    live_game game = {0};
    const json_t *const clock = member(self, "clock");
    if (clock && json_array_size(clock) != 2) {
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "clock must be [SECONDS, INCREMENT]");
    } else if (clock) {
        game.seconds = number_of(self, json_array_get(clock, 0), "the clock's seconds", 1,
                                 MOST_SECONDS, REQUIRED);
        game.increment = number_of(self, json_array_get(clock, 1), "the clock's increment", 0,
                                   MOST_SECONDS, REQUIRED);
    }
    /* Games that are under way may go past the limit. */
    if (database_size() >= MOST_MIB)
        http_refuse(self, MHD_HTTP_INSUFFICIENT_STORAGE,
                    "the server has its limit of %d MiB of games", MOST_MIB);

    const int seat = json_is_false(first);
    if (live_game_begin(self, &game, columns, rows) &&
        live_game_sit(self, &game, seat, text_of(self, "name", ""), "") &&
        client_may_spend(self, NEW_GAME)) {
        store(&game);
        give_token(self, &game, seat);
    }
    dji_record_free(game.record);
}

/* Whoever missed the answer asks again with the same key, or the seat would be lost for good. */
void games_join(request *self)
{
    live_game *const game = game_of(self);
    const char *const key = text_of(self, "key", "");
    if (*key && (strlen(key) < SHORTEST_KEY || strlen(key) >= SECRET_SIZE))
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "key must have %d to %d bytes", SHORTEST_KEY,
                    SECRET_SIZE - 1);
    if (self->status)
        return;
    const int held = live_game_seat_of(game, KEY, key);
    const int seat = held == NO_SEAT ? live_game_free_seat(game) : held;
    if (seat == NO_SEAT)
        http_refuse(self, MHD_HTTP_CONFLICT, "both seats are taken");
    else if (held == NO_SEAT && live_game_sit(self, game, seat, text_of(self, "name", ""), key))
        store(game);
    if (!self->status)
        give_token(self, game, seat);
}

void games_act(request *self)
{
    live_game *const game = game_of(self);
    if (!game)
        return;
    if (live_game_judge(game))
        store(game);
    const int seat = seat_of(self, game, text_of(self, "token", ""));
    const char *const action = text_of(self, "action", NULL);
    const int ply = number_of(self, member(self, "ply"), "ply", 0, INT_MAX, REQUIRED);
    const int round = number_of(self, member(self, "round"), "round", 1, INT_MAX, 0);
    if (!self->status && live_game_act(self, game, seat, action, ply, round))
        store(game);
    if (!self->status)
        events_show(self, game, seat);
}

/* A browser says whether a page is this site's; over plain HTTP only by its origin. */
static bool is_from_own_site(const request *self)
{
    const char *const site = http_header(self, "Sec-Fetch-Site");
    const char *const origin = http_header(self, "Origin");
    const char *const authority = strstr(origin, "://");
    if (*site)
        return strcmp(site, "same-origin") == 0;
    return !*origin || (authority && strcmp(authority + 3, http_header(self, "Host")) == 0);
}

void games_defer(request *self, void (*change)(request *))
{
    json_error_t error = {0};
    self->members = self->body.length == 0 ? json_object()
                                           : json_loadb(self->body.bytes, self->body.length,
                                                        JSON_REJECT_DUPLICATES, &error);
    if (!is_from_own_site(self)) {
        http_refuse(self, MHD_HTTP_FORBIDDEN, "another site's page may not play here");
    } else if (!json_is_object(self->members)) {
        /* Jansson's own words would quote the body, and perhaps a token. */
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "the body is not one object of JSON; see byte %d",
                    self->members ? 1 : error.position);
    } else {
        self->change = change;
        *end_of_changes = self;
        end_of_changes = &self->next;
        http_park(self);
    }
}

static void judge_clocks(void)
{
    for (int i = 0, damaged = 0; i < MOST_JUDGED_AT_ONCE; i++) {
        const dji_phrase id = database_next_due(damaged);
        if (!id.text[0])
            return;
        live_game *const game = database_load(id.text, &(dji_refusal){0});
        if (game && live_game_judge(game))
            store(game);
        else
            damaged++;
    }
}

void games_settle(bool is_tick)
{
    for (request *each = changes; each; each = each->next)
        each->change(each);
    if (is_tick) {
        judge_clocks();
        database_tick();
    }
    const char *const failure = database_commit();
    for (; changes; changes = changes->next) {
        if (failure) { /* Even a refusal may rest on a change that has been taken back. */
            changes->status = 0;
            http_refuse(changes, MHD_HTTP_INSUFFICIENT_STORAGE,
                        "the server could not store that: %s", failure);
        }
        http_resume(changes);
    }
    end_of_changes = &changes;
}
