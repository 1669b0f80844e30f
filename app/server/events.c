/* Server-sent events, and presence. An event is the whole game, read when the stream is ready for
 * it. So nothing is queued for a slow reader, and one that comes back has missed nothing. */
#include "routes.h"

#include "database.h"

#include <core/platform.h>

#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

/* A player is there for this long after a request or a stream, so that a reload is no absence. */
enum { PRESENCE_MICROSECONDS = 3000000 };

/* Only by writing can the server find that a reader has vanished; and likewise the reader. */
enum { LOOK_MICROSECONDS = 500000, LOOKS_TO_A_HEARTBEAT = 8 };

enum { MOST_STREAMS_OF_A_GAME = 500, MORE_FOR_ITS_PLAYERS = 20, BLOCK_BYTES = 1024 };

/* A game that somebody is at. */
typedef struct room {
    char id[ID_SIZE]; /* first, so that a room compares as its id */
    LIST_HEAD(, stream) streams;
    int stream_count;
    int64_t seen[2];
    bool is_present[2];
    int64_t next_look;
    unsigned looks;
    LIST_ENTRY(room) link;
} room;

typedef struct stream {
    request *request;
    room *room;
    int seat;
    bool is_stale;
    bool is_ended;
    dji_text pending;
    size_t sent;
    LIST_ENTRY(stream) link;
} stream;

static void *rooms_by_id;
static LIST_HEAD(, room) rooms;
static int stream_count;

/* --- Rooms --- */

static int compare_ids(const void *a, const void *b)
{
    return strcmp(a, b);
}

static room *find_room(const char *id)
{
    room *const *const found = tfind(id, &rooms_by_id, compare_ids);
    return found ? *found : NULL;
}

static void announce(const room *self)
{
    for (stream *each = LIST_FIRST(&self->streams); each; each = LIST_NEXT(each, link)) {
        each->is_stale = true;
        http_resume(each->request);
    }
}

void events_announce(const char *id)
{
    const room *const found = find_room(id);
    if (found)
        announce(found);
}

/* Gives NULL for want of memory. */
static room *enter(const live_game *game, int seat)
{
    room *self = find_room(game->id);
    if (!self && (self = calloc(1, sizeof *self))) {
        memcpy(self->id, game->id, ID_SIZE);
        if (!tsearch(self, &rooms_by_id, compare_ids)) {
            free(self);
            return NULL;
        }
        LIST_INSERT_HEAD(&rooms, self, link);
    }
    if (self && seat != NO_SEAT) {
        self->seen[seat] = dji_clock();
        if (!self->is_present[seat])
            announce(self);
        self->is_present[seat] = true;
    }
    return self;
}

static void end_stream(stream *self)
{
    self->is_ended = true;
    http_resume(self->request);
}

/* libmicrohttpd does not notice when the reader of a parked stream hangs up. */
static void look_after(room *self, int64_t now)
{
    const bool beats = ++self->looks % LOOKS_TO_A_HEARTBEAT == 0;
    self->next_look = now + LOOK_MICROSECONDS;
    for (stream *each = LIST_FIRST(&self->streams); each; each = LIST_NEXT(each, link)) {
        if (each->seat != NO_SEAT)
            self->seen[each->seat] = now;
        if (recv(each->request->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0) {
            end_stream(each);
        } else if (beats && each->request->is_parked) {
            dji_print(&each->pending, ":\n\n");
            http_resume(each->request);
        }
    }
    for (int seat = 0; seat < 2; seat++)
        if (self->is_present[seat] && now - self->seen[seat] > PRESENCE_MICROSECONDS) {
            self->is_present[seat] = false;
            announce(self);
        }
}

void events_tick(void)
{
    const int64_t now = dji_clock();
    for (room *each = LIST_FIRST(&rooms), *next = NULL; each; each = next) {
        next = LIST_NEXT(each, link);
        if (now >= each->next_look)
            look_after(each, now);
        if (each->stream_count == 0 && !each->is_present[0] && !each->is_present[1]) {
            tdelete(each, &rooms_by_id, compare_ids);
            LIST_REMOVE(each, link);
            free(each);
        }
    }
}

void events_show(request *self, live_game *game, int seat)
{
    const room *const at = seat == NO_SEAT ? find_room(game->id) : enter(game, seat);
    live_game_json(game, seat, at ? at->is_present : (const bool[2]){0}, database_now(),
                   &self->json);
    self->status = MHD_HTTP_OK;
}

/* --- Streams --- */

static void write_event(stream *self)
{
    live_game game;
    dji_text json = {0};
    self->is_stale = false;
    if (database_load(self->room->id, &game, &(dji_refusal){0}) == GAME_FOUND)
        live_game_json(&game, self->seat, self->room->is_present, database_now(), &json);
    self->is_ended = !game.record || json.failed;
    if (!self->is_ended)
        dji_print(&self->pending, "data: %s\n\n", dji_string_of(&json));
    dji_text_free(&json);
    dji_record_free(game.record);
}

static ssize_t give_bytes(void *context, uint64_t position, char *buffer, size_t most)
{
    (void)position;
    stream *const self = context;
    if (self->is_stale && self->pending.length == 0 && !self->is_ended)
        write_event(self);
    if (self->is_ended || self->pending.failed)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    const size_t left = self->pending.length - self->sent;
    const size_t size = left < most ? left : most;
    if (left == 0) {
        http_park(self->request);
        return 0;
    }
    memcpy(buffer, self->pending.bytes + self->sent, size);
    self->sent = size == left ? 0 : self->sent + size;
    if (size == left)
        dji_text_clear(&self->pending);
    return (ssize_t)size;
}

static void forget_stream(request *ended)
{
    stream *const self = ended->context;
    LIST_REMOVE(self, link);
    self->room->stream_count--;
    ended->client->streams--;
    stream_count--;
    dji_text_free(&self->pending);
    free(self);
}

/* A tenth of the connections is kept from streams, so that there is always room to move. */
static bool has_room_for_stream(request *self, const room *at, int seat)
{
    const int most_here = MOST_STREAMS_OF_A_GAME + (seat == NO_SEAT ? 0 : MORE_FOR_ITS_PLAYERS);
    const int most = http_capacity() - http_capacity() / 10;
    if (self->client->streams >= MOST_OWN_STREAMS)
        return http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS, "one address may have %d streams",
                           MOST_OWN_STREAMS);
    if (at && at->stream_count >= most_here)
        return http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS, "one game may have %d streams",
                           most_here);
    return stream_count < most || http_refuse(self, MHD_HTTP_SERVICE_UNAVAILABLE,
                                              "the server has its limit of %d streams", most);
}

void events_stream(request *self, const live_game *game, int seat)
{
    room *const at = enter(game, seat);
    if (!has_room_for_stream(self, at, seat))
        return;
    stream *const added = at ? calloc(1, sizeof *added) : NULL;
    if (!added) {
        http_refuse(self, MHD_HTTP_SERVICE_UNAVAILABLE, "there is not enough memory");
        return;
    }
    *added = (stream){.request = self, .room = at, .seat = seat, .is_stale = true};
    LIST_INSERT_HEAD(&at->streams, added, link);
    at->stream_count++;
    self->client->streams++;
    stream_count++;
    self->context = added;
    self->on_end = forget_stream;
    self->status = MHD_HTTP_OK;
    self->response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES, give_bytes, added, NULL);
    self->json.failed = !self->response;
    if (self->response) {
        MHD_add_response_header(self->response, "Content-Type", "text/event-stream");
        MHD_add_response_header(self->response, "X-Accel-Buffering", "no"); /* for nginx */
        /* libmicrohttpd ends even an answer to HEAD with a chunk, which would begin the next. */
        MHD_add_response_header(self->response, "Connection", "close");
    }
}

void events_close(void)
{
    for (const room *at = LIST_FIRST(&rooms); at; at = LIST_NEXT(at, link))
        for (stream *each = LIST_FIRST(&at->streams); each; each = LIST_NEXT(each, link))
            end_stream(each);
}
