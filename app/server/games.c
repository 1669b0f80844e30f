/* The requests about live games. Those that came in together are stored with one flush of the disk,
 * so the busier the server is, the less each move costs. */
#include "routes.h"

#include "database.h"

#include <core/json.h>

#include <jansson.h>
#include <limits.h>
#include <string.h>

enum { MOST_SECONDS = 24 * 3600, SHORTEST_KEY = 16, MOST_JUDGED_AT_ONCE = 200 };

static request *changes;
static request **end_of_changes = &changes;

/* --- Reading a body. A member that is missing or null leaves its value as it was. --- */

static json_t *read_body(request *self)
{
    json_error_t error = {0};
    json_t *const body = self->body.length == 0 ? json_object()
                                                : json_loadb(self->body.bytes, self->body.length,
                                                             JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(body))
        return body;
    /* Jansson's own words would quote the body, and perhaps a token. */
    http_refuse(self, MHD_HTTP_BAD_REQUEST, "the body is not one object of JSON; see byte %d",
                body ? 1 : error.position);
    json_decref(body);
    return NULL;
}

/* A misspelt setting would give a game that nobody asked for. */
static bool has_only_settings(request *self, json_t *body)
{
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(body, name, value)
    {
        if (strchr(name, ' ') ||
            !strstr(" name columns rows first clock ", dji_phrase_of(" %s ", name).text))
            return http_refuse(self, MHD_HTTP_BAD_REQUEST,
                               "\"%s\" is not name, columns, rows, first or clock",
                               dji_echo(name).text);
    }
    return true;
}

static bool is_given(const json_t *value)
{
    return value && !json_is_null(value);
}

static bool read_text(request *self, const json_t *body, const char *name, const char **text)
{
    const json_t *const value = json_object_get(body, name);
    if (json_is_string(value))
        *text = json_string_value(value);
    else if (is_given(value))
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s must be a string", name);
    return *text || http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s is missing", name);
}

/* One that starts below 0 must be given. */
static bool read_number(request *self, const json_t *value, const char *name, int least, int most,
                        int *number)
{
    const double given = json_number_value(value);
    if (json_is_number(value) && given >= least && given <= most && given == (int)given)
        *number = (int)given;
    else if (is_given(value))
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s must be a whole number from %d to %d",
                           name, least, most);
    return *number >= 0 || http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s is missing", name);
}

static bool read_clock(request *self, const json_t *clock, live_game *game)
{
    int seconds = -1;
    int increment = -1;
    if (!is_given(clock))
        return true;
    if (json_array_size(clock) != 2)
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "clock must be [SECONDS, INCREMENT]");
    if (!read_number(self, json_array_get(clock, 0), "the clock's seconds", 1, MOST_SECONDS,
                     &seconds) ||
        !read_number(self, json_array_get(clock, 1), "the clock's increment", 0, MOST_SECONDS,
                     &increment))
        return false;
    game->seconds = seconds;
    game->increment = increment;
    return true;
}

/* --- Changes. Each answers its request, and returns whether the game is to be stored. --- */

static bool give_token(request *self, const live_game *game, int seat)
{
    dji_json_object(&self->json, NULL);
    dji_json_string(&self->json, "id", game->id);
    dji_json_string(&self->json, "token", game->seats[seat].token);
    dji_json_end_object(&self->json);
    self->status = MHD_HTTP_OK;
    return true;
}

static bool create(request *self, json_t *body, live_game *game)
{
    const char *name = "";
    const json_t *const first = json_object_get(body, "first");
    const int seat = json_is_false(first);
    int columns = DJ_STANDARD_COLUMNS;
    int rows = DJ_STANDARD_ROWS;
    dji_refusal why;
    if (!has_only_settings(self, body) || !read_text(self, body, "name", &name) ||
        !read_number(self, json_object_get(body, "columns"), "columns", DJ_MIN_SIDE, DJ_MAX_COLUMNS,
                     &columns) ||
        !read_number(self, json_object_get(body, "rows"), "rows", DJ_MIN_SIDE, DJ_MAX_ROWS,
                     &rows) ||
        !read_clock(self, json_object_get(body, "clock"), game))
        return false;
    if (is_given(first) && !json_is_boolean(first))
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "first must be true or false");
    if (!live_game_begin(game, columns, rows, &why) || !live_game_sit(game, seat, name, "", &why))
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s", why.text);
    if (!client_may_create(self->client))
        return http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS,
                           "one address may begin %d games an hour", GAMES_AN_HOUR);
    if (!database_has_room())
        return http_refuse(self, MHD_HTTP_INSUFFICIENT_STORAGE,
                           "the server has its limit of %d MiB of games", MOST_DATABASE_MIB);
    return give_token(self, game, seat);
}

/* Whoever missed the answer asks again with the same key, or the seat would be lost for good. */
static bool join(request *self, const json_t *body, live_game *game)
{
    const char *name = "";
    const char *key = "";
    dji_refusal why;
    if (!read_text(self, body, "name", &name) || !read_text(self, body, "key", &key))
        return false;
    if (*key && (strlen(key) < SHORTEST_KEY || strlen(key) >= KEY_SIZE))
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "key must have %d to %d bytes", SHORTEST_KEY,
                           KEY_SIZE - 1);
    const int held = live_game_seat_of(game, key, true);
    const int seat = live_game_free_seat(game);
    if (held != NO_SEAT)
        return !give_token(self, game, held);
    if (seat == NO_SEAT)
        return http_refuse(self, MHD_HTTP_CONFLICT, "both seats are taken");
    if (!live_game_sit(game, seat, name, key, &why))
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "%s", why.text);
    return give_token(self, game, seat);
}

static bool find_seat(request *self, const live_game *game, const char *token, int *seat)
{
    *seat = live_game_seat_of(game, token, false);
    return *seat != NO_SEAT ||
           http_refuse(self, MHD_HTTP_FORBIDDEN, "the token is not that of a seat in this game");
}

/* Its answer is the game, once that has been stored. */
static bool act(request *self, const json_t *body, live_game *game, int *seat)
{
    const char *token = "";
    const char *action = NULL;
    int ply = -1;
    int round = 0;
    dji_refusal why;
    if (!read_text(self, body, "token", &token) || !find_seat(self, game, token, seat) ||
        !read_text(self, body, "action", &action) ||
        !read_number(self, json_object_get(body, "ply"), "ply", 0, INT_MAX, &ply) ||
        !read_number(self, json_object_get(body, "round"), "round", 1, INT_MAX, &round))
        return false;
    const bool repeats_offer = game->seats[*seat].wants_rematch;
    const live_outcome outcome =
        live_game_act(game, *seat, action, ply, round, database_now(), &why);
    if (outcome == LIVE_DONE)
        return !repeats_offer;
    return http_refuse(self, outcome == LIVE_ILLEGAL ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_CONFLICT,
                       "%s", why.text);
}

static void store(live_game *game)
{
    database_save(game);
    events_announce(game->id);
}

/* --- Requests. The context of each is the rest of its path: "", "/ID" or "/ID/VERB". --- */

static const char *verb_of(const char *rest)
{
    return *rest ? strchrnul(rest + 1, '/') : rest;
}

static bool load(request *self, live_game *game)
{
    const char *const rest = self->context;
    dji_refusal why;
    const dji_phrase id = dji_phrase_of("%.*s", (int)(verb_of(rest) - rest - 1), rest + 1);
    const lookup found = database_load(id.text, game, &why);
    if (found == GAME_MISSING)
        return http_refuse(self, MHD_HTTP_NOT_FOUND, "there is no such game, or it has expired");
    return found == GAME_FOUND || http_refuse(self, MHD_HTTP_INTERNAL_SERVER_ERROR,
                                              "the game cannot be read: %s", why.text);
}

static void make_change(request *self)
{
    const char *const rest = self->context;
    json_t *const body = read_body(self);
    live_game game = {0};
    int seat = NO_SEAT;
    if (body && !*rest) {
        if (create(self, body, &game))
            store(&game);
    } else if (body && load(self, &game)) {
        if (live_game_judge(&game, database_now()))
            store(&game);
        const bool is_join = strcmp(verb_of(rest), "/join") == 0;
        if (is_join ? join(self, body, &game) : act(self, body, &game, &seat))
            store(&game);
        if (!self->status)
            events_show(self, &game, seat);
    }
    dji_record_free(game.record);
    json_decref(body);
}

static void judge_clocks(void)
{
    char id[ID_SIZE];
    for (int i = 0, damaged = 0; i < MOST_JUDGED_AT_ONCE && database_next_due(damaged, id); i++) {
        live_game game;
        if (database_load(id, &game, &(dji_refusal){0}) == GAME_FOUND &&
            live_game_judge(&game, database_now()))
            store(&game);
        else
            damaged++;
        dji_record_free(game.record);
    }
}

void games_settle(bool is_tick)
{
    for (request *each = changes; each; each = each->next)
        make_change(each);
    if (is_tick) {
        judge_clocks();
        database_tick();
    }
    dji_refusal why;
    const bool is_stored = database_commit(&why);
    for (request *each = changes; each; each = each->next) {
        if (!is_stored)
            http_refuse(each, MHD_HTTP_INSUFFICIENT_STORAGE, "the server could not store that: %s",
                        why.text);
        http_resume(each);
    }
    changes = NULL;
    end_of_changes = &changes;
}

/* A browser says whether a page is this site's; over plain HTTP only by its origin. */
static bool is_from_own_site(request *self)
{
    const char *const site = http_header(self, "Sec-Fetch-Site");
    const char *const origin = http_header(self, "Origin");
    const char *const host = http_header(self, "Host");
    const char *const authority = origin ? strstr(origin, "://") : NULL;
    const bool is_own = site ? strcmp(site, "same-origin") == 0
                             : !origin || (authority && host && strcmp(authority + 3, host) == 0);
    return is_own || http_refuse(self, MHD_HTTP_FORBIDDEN, "another site's page may not play here");
}

/* A token goes in a header, since an address ends up in logs. */
static void show(request *self, bool is_stream)
{
    const char *const authorization = http_header(self, "Authorization");
    const bool has_token = authorization && strncasecmp(authorization, "Bearer ", 7) == 0;
    live_game game;
    int seat = NO_SEAT;
    if (load(self, &game) && (!has_token || find_seat(self, &game, authorization + 7, &seat))) {
        if (is_stream)
            events_stream(self, &game, seat);
        else
            events_show(self, &game, seat);
    }
    dji_record_free(game.record);
}

void games_answer(request *self, const char *rest)
{
    const char *const verb = verb_of(rest);
    self->context = (void *)rest;
    if (!*rest || strcmp(verb, "/join") == 0 || strcmp(verb, "/actions") == 0) {
        if (http_expect(self, "POST") && is_from_own_site(self)) {
            *end_of_changes = self;
            end_of_changes = &self->next;
            http_park(self);
        }
    } else if (*verb && strcmp(verb, "/events") != 0) {
        http_refuse(self, MHD_HTTP_NOT_FOUND, "a game has only join, actions and events");
    } else if (http_expect(self, "GET")) {
        show(self, *verb);
    }
}
