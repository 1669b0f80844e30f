/* Server-sent events, and presence. An event is the whole game, read when the stream is ready for
 * it. So nothing is queued for a slow reader, and one that comes back has missed nothing. */
#include "routes.h"

#include <core/platform.h>

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/queue.h>

/* A player is there for this long after a request or a stream, so that a reload is no absence. */
enum { PRESENCE_MICROSECONDS = 3000000 };

/* Only by writing can the server find that a reader has vanished; and likewise the reader. */
enum { TICKS_TO_A_LOOK = 5, LOOKS_TO_A_HEARTBEAT = 8 };

enum { MOST_STREAMS_OF_A_GAME = 500, MORE_FOR_ITS_PLAYERS = 20, BLOCK_BYTES = 1024 };
enum { BUCKETS = 4096 };

/* A game that somebody is at. */
typedef struct room {
    char id[ID_SIZE];
    LIST_HEAD(, stream) streams;
    int stream_count;
    int64_t seen[2]; /* when each seat's holder last was, or 0 if they have left */
    LIST_ENTRY(room) link;
} room;

typedef struct stream {
    request *request;
    room *room;
    int seat;
    bool is_stale;
    bool is_parked;
    bool is_ended;
    dji_text pending;
    LIST_ENTRY(stream) link;
} stream;

/* Ids are random, so each is its own hash. */
static LIST_HEAD(, room) rooms[BUCKETS];

static size_t bucket_of(const char *id)
{
    return strtoull(id, NULL, 16) % BUCKETS;
}

static room *find_room(const char *id)
{
    room *found = LIST_FIRST(&rooms[bucket_of(id)]);
    while (found && strcmp(found->id, id) != 0)
        found = LIST_NEXT(found, link);
    return found;
}

static void wake(stream *self)
{
    if (self->is_parked)
        http_resume(self->request);
    self->is_parked = false;
}

void events_announce(const char *id)
{
    const room *const at = find_room(id);
    for (stream *each = at ? LIST_FIRST(&at->streams) : NULL; each; each = LIST_NEXT(each, link)) {
        each->is_stale = true;
        wake(each);
    }
}

/* Gives NULL for want of memory. */
static room *enter(const live_game *game, int seat)
{
    room *self = find_room(game->id);
    if (!self && (self = calloc(1, sizeof *self))) {
        memcpy(self->id, game->id, ID_SIZE);
        LIST_INSERT_HEAD(&rooms[bucket_of(game->id)], self, link);
    }
    if (self && seat != NO_SEAT) {
        if (!self->seen[seat])
            events_announce(self->id);
        self->seen[seat] = dji_clock();
    }
    return self;
}

/* libmicrohttpd does not notice when the reader of a parked stream hangs up. */
static void look_after(room *self, bool beats)
{
    const int64_t now = dji_clock();
    for (stream *each = LIST_FIRST(&self->streams); each; each = LIST_NEXT(each, link)) {
        if (each->seat != NO_SEAT)
            self->seen[each->seat] = now;
        each->is_ended = recv(each->request->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0;
        if (each->is_parked && (beats || each->is_ended)) {
            dji_print(&each->pending, ":\n\n");
            wake(each);
        }
    }
    for (int seat = 0; seat < 2; seat++)
        if (self->seen[seat] && now - self->seen[seat] > PRESENCE_MICROSECONDS) {
            self->seen[seat] = 0;
            events_announce(self->id);
        }
    if (self->stream_count == 0 && !self->seen[0] && !self->seen[1]) {
        LIST_REMOVE(self, link);
        free(self);
    }
}

/* The buckets take turns, so that no tick has much to do. */
void events_tick(void)
{
    static size_t ticks;
    for (size_t i = ++ticks % TICKS_TO_A_LOOK; i < BUCKETS; i += TICKS_TO_A_LOOK)
        for (room *each = LIST_FIRST(&rooms[i]), *next = NULL; each; each = next) {
            next = LIST_NEXT(each, link);
            look_after(each, (ticks / TICKS_TO_A_LOOK + i) % LOOKS_TO_A_HEARTBEAT == 0);
        }
}

static void write_game(const room *at, live_game *game, int seat, dji_text *out)
{
    const bool is_present[] = {at && at->seen[0], at && at->seen[1]};
    live_game_json(game, seat, is_present, out);
}

void events_show(request *self, live_game *game, int seat)
{
    write_game(enter(game, seat), game, seat, &self->json);
}

/* --- Streams --- */

static ssize_t give_bytes(void *context, uint64_t position, char *buffer, size_t most)
{
    (void)position;
    stream *const self = context;
    dji_text *const pending = &self->pending;
    if (self->is_stale && pending->length == 0) {
        live_game *const game = database_load(self->room->id, &(dji_refusal){0});
        if (!game)
            return MHD_CONTENT_READER_END_WITH_ERROR;
        dji_text json = {0};
        write_game(self->room, game, self->seat, &json);
        self->is_ended |= json.failed;
        dji_print(pending, "data: %s\n\n", json.failed ? "" : dji_string_of(&json));
        dji_text_free(&json);
        self->is_stale = false;
    }
    if (self->is_ended || pending->failed)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (pending->length == 0) {
        self->is_parked = true;
        http_park(self->request);
        return 0;
    }
    const size_t size = MIN(pending->length, most);
    memcpy(buffer, pending->bytes, size);
    pending->length -= size;
    memmove(pending->bytes, pending->bytes + size, pending->length);
    return (ssize_t)size;
}

static void forget_stream(void *context)
{
    stream *const self = context;
    LIST_REMOVE(self, link);
    self->room->stream_count--;
    dji_text_free(&self->pending);
    free(self);
}

void events_stream(request *self, live_game *game, int seat)
{
    room *const at = enter(game, seat);
    const int most_here = MOST_STREAMS_OF_A_GAME + (seat == NO_SEAT ? 0 : MORE_FOR_ITS_PLAYERS);
    if (at && at->stream_count >= most_here)
        http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS, "one game may have %d streams", most_here);
    /* A tenth of the connections is kept from streams, so that there is always room to move. */
    if (!at || self->status ||
        !client_may_hold(self, STREAM, http_capacity() - http_capacity() / 10))
        return;
    stream *const added = malloc(sizeof *added);
    if (!added || !(self->response = MHD_create_response_from_callback(
                        MHD_SIZE_UNKNOWN, BLOCK_BYTES, give_bytes, added, forget_stream))) {
        free(added);
        return;
    }
    *added = (stream){.request = self, .room = at, .seat = seat, .is_stale = true};
    LIST_INSERT_HEAD(&at->streams, added, link);
    at->stream_count++;
    http_add_header(self, "Content-Type", "text/event-stream");
    http_add_header(self, "X-Accel-Buffering", "no"); /* for nginx */
    /* libmicrohttpd ends even an answer to HEAD with a chunk, which would begin the next. */
    http_add_header(self, "Connection", "close");
}
