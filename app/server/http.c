/* Connections, their deadlines, and the way from libmicrohttpd's calls to one whole request. */
#include "http.h"

#include "cli.h"

#include <core/json.h>
#include <core/platform.h>

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/resource.h>

enum { MOST_CONNECTIONS = 50000, MOST_FROM_ONE_ADDRESS = 8000, SPARE_FILES = 128 };
enum { MOST_BODY_BYTES = 4096 };
enum { BYTES_OF_A_CONNECTION = 20480 }; /* for 8 KiB of headers, of which cookies are held twice */

/* libmicrohttpd's own timeout starts again with each byte, so a trickle would last for ever. */
enum { SECONDS_TO_ASK = 15, SECONDS_TO_ANSWER = 3600 };

typedef struct peer {
    request request; /* the one in hand, or zeros */
    int socket;
    int64_t deadline;
    LIST_ENTRY(peer) link;
} peer;

static struct MHD_Daemon *server;
static void (*router)(request *);
static int capacity;
static LIST_HEAD(, peer) peers;
static int peer_count;
static bool has_resumed;

static int64_t seconds_from_now(int seconds)
{
    return dji_clock() + seconds * INT64_C(1000000);
}

/* --- Answers --- */

bool http_refuse(request *self, unsigned status, const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    dji_text_clear(&self->json);
    dji_json_object(&self->json, NULL);
    dji_json_string(&self->json, "error", cause);
    dji_json_end_object(&self->json);
    self->status = status;
    self->caching = NULL;
    return false;
}

bool http_expect(request *self, const char *method)
{
    return strcmp(strcmp(self->method, "HEAD") == 0 ? "GET" : self->method, method) == 0 ||
           http_refuse(self, MHD_HTTP_METHOD_NOT_ALLOWED, "this address takes only %s", method);
}

typedef struct header {
    const char *name;
    const char *value;
} header;

static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value)
{
    (void)kind;
    header *const wanted = context;
    if (strcasecmp(name, wanted->name) == 0)
        wanted->value = value;
    return MHD_YES;
}

const char *http_header(const request *self, const char *name)
{
    header wanted = {name, NULL};
    MHD_get_connection_values(self->connection, MHD_HEADER_KIND, note_header, &wanted);
    return wanted.value;
}

static enum MHD_Result send_answer(peer *from)
{
    request *const self = &from->request;
    if (!self->response && !self->json.failed) {
        self->response = MHD_create_response_from_buffer(self->json.length, self->json.bytes,
                                                         MHD_RESPMEM_MUST_COPY);
        if (self->response)
            MHD_add_response_header(self->response, "Content-Type", "application/json");
    }
    if (!self->response)
        return MHD_NO;
    MHD_add_response_header(self->response, "Cache-Control",
                            self->caching ? self->caching : "no-store");
    MHD_add_response_header(self->response, "X-Content-Type-Options", "nosniff");
    if (self->is_public)
        MHD_add_response_header(self->response, "Access-Control-Allow-Origin", "*");
    from->deadline = seconds_from_now(SECONDS_TO_ANSWER);
    return MHD_queue_response(self->connection, self->status, self->response);
}

void http_park(request *self)
{
    self->is_parked = true;
    MHD_suspend_connection(self->connection);
}

void http_resume(request *self)
{
    if (!self->is_parked)
        return;
    self->is_parked = false;
    MHD_resume_connection(self->connection);
    has_resumed = true;
}

/* --- libmicrohttpd's calls --- */

static peer *peer_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void on_connection(void *unused, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    (void)unused;
    peer *self = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED && (*context = self = calloc(1, sizeof *self))) {
        self->socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        self->deadline = seconds_from_now(SECONDS_TO_ASK);
        LIST_INSERT_HEAD(&peers, self, link);
        peer_count++;
    } else if (self) {
        LIST_REMOVE(self, link);
        peer_count--;
        free(self);
    }
}

static void refuse_body(request *self)
{
    http_refuse(self, MHD_HTTP_CONTENT_TOO_LARGE, "a body may have at most %d bytes",
                MOST_BODY_BYTES);
}

static void begin(request *self)
{
    const char *const length = http_header(self, "Content-Length");
    self->client = client_at(
        MHD_get_connection_info(self->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr,
        http_header(self, "X-Forwarded-For"), &self->is_local);
    if (length && strtoull(length, NULL, 10) > MOST_BODY_BYTES)
        refuse_body(self);
}

/* It is called for the headers, for each piece of the body, for the end, and after being parked. */
static enum MHD_Result on_request(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **context)
{
    (void)unused, (void)version;
    peer *const from = peer_of(connection);
    if (!from)
        return MHD_NO;
    request *const self = &from->request;
    if (!*context) {
        *context = from;
        *self = (request){
            .connection = connection, .socket = from->socket, .method = method, .path = path};
        begin(self);
    } else if (*piece_size > 0) {
        /* No answer can be sent in the middle of a body, so the rest is let pass. */
        if (self->body.length + *piece_size > MOST_BODY_BYTES)
            refuse_body(self);
        else
            dji_append(&self->body, piece, *piece_size);
        *piece_size = 0;
        return self->body.failed ? MHD_NO : MHD_YES;
    } else if (!self->status) {
        self->arrived = dji_clock();
        from->deadline = seconds_from_now(SECONDS_TO_ANSWER);
        router(self);
    }
    if (self->is_parked) /* It may be in another thread's hands. */
        return MHD_YES;
    return self->status ? send_answer(from) : MHD_YES;
}

static void on_completed(void *unused, struct MHD_Connection *connection, void **context,
                         enum MHD_RequestTerminationCode how)
{
    (void)unused, (void)connection, (void)how;
    peer *const from = *context;
    if (!from)
        return;
    request *const self = &from->request;
    if (self->on_end)
        self->on_end(self);
    if (self->response)
        MHD_destroy_response(self->response);
    dji_text_free(&self->body);
    dji_text_free(&self->json);
    *self = (request){0};
    *context = NULL;
    from->deadline = seconds_from_now(SECONDS_TO_ASK);
}

/* --- The daemon --- */

static int raise_file_limit(void)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlim_t wanted = MOST_CONNECTIONS + SPARE_FILES;
    files.rlim_cur = files.rlim_max < wanted ? files.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &files);
    const int most = (int)files.rlim_cur;
    return most > 2 * SPARE_FILES ? most - SPARE_FILES : most / 2;
}

bool http_start(int listener, bool is_exposed, void (*route)(request *))
{
    router = route;
    capacity = raise_file_limit();
    const int share = capacity / 2 < MOST_FROM_ONE_ADDRESS ? capacity / 2 : MOST_FROM_ONE_ADDRESS;
    /* clang-format off */
    server = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, NULL,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)capacity,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, is_exposed ? (unsigned)share : 0U,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)BYTES_OF_A_CONNECTION,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_END);
    /* clang-format on */
    if (!server)
        cli_error("libmicrohttpd could not start");
    return server != NULL;
}

void http_stop(void)
{
    if (server)
        MHD_stop_daemon(server);
}

int http_capacity(void)
{
    return capacity;
}

bool http_wait(int descriptor, int milliseconds)
{
    MHD_UNSIGNED_LONG_LONG due = 0;
    const bool is_busy = has_resumed || (MHD_get_timeout(server, &due) == MHD_YES && due == 0);
    struct pollfd watched[] = {
        {descriptor, POLLIN, 0},
        {MHD_get_daemon_info(server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0}};
    return poll(watched, 2, is_busy ? 0 : milliseconds) > 0 && watched[0].revents;
}

void http_run(void)
{
    has_resumed = false;
    MHD_run(server);
}

void http_sweep(void)
{
    /* At the limit nobody more is let in, so those that are idle have only a second. */
    const int64_t due = seconds_from_now(peer_count >= capacity ? SECONDS_TO_ASK - 1 : 0);
    for (const peer *each = LIST_FIRST(&peers); each; each = LIST_NEXT(each, link))
        if (each->deadline < due)
            shutdown(each->socket, SHUT_RDWR);
}
