/* Connections, their deadlines, and the way from libmicrohttpd's calls to one whole request. */
#include "http.h"

#include "cli.h"

#include <core/platform.h>

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/param.h>
#include <sys/queue.h>
#include <sys/resource.h>

enum { MOST_CONNECTIONS = 50000, MOST_FROM_ONE_ADDRESS = 8000, SPARE_FILES = 128 };
enum { MOST_BODY_BYTES = 4096 };
enum { BYTES_OF_A_CONNECTION = 20480 }; /* for 8 KiB of headers, of which cookies are held twice */

/* libmicrohttpd's own timeout starts again with each byte, so a trickle would last for ever. */
enum { SECONDS_TO_ASK = 15, SECONDS_TO_ANSWER = 3600 };

typedef struct peer {
    request request;  /* the one in hand */
    int *connections; /* of its address, or NULL */
    int64_t deadline;
    LIST_ENTRY(peer) link;
} peer;

static struct MHD_Daemon *server;
static void (*router)(request *);
static int capacity;
static LIST_HEAD(, peer) peers;
static int resumed; /* an eventfd, since libmicrohttpd's own descriptor does not tell of that */

static int64_t seconds_from_now(int seconds)
{
    return dji_clock() + seconds * INT64_C(1000000);
}

/* --- Requests and answers --- */

bool http_refuse(request *self, unsigned status, const char *format, ...)
{
    if (self->status)
        return false;
    dji_phrase cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    dji_text_clear(&self->json);
    dji_json_object(&self->json, NULL);
    dji_json_string(&self->json, "error", cause.text);
    dji_json_end_object(&self->json);
    self->status = status;
    return false;
}

/* The context is a header's name, and then its value so far. */
static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value)
{
    (void)kind;
    const char **const wanted = context;
    if (strcasecmp(name, wanted[0]) == 0)
        wanted[1] = value;
    return MHD_YES;
}

const char *http_header(const request *self, const char *name)
{
    const char *wanted[] = {name, ""};
    MHD_get_connection_values(self->connection, MHD_HEADER_KIND, note_header, wanted);
    return wanted[1];
}

void http_add_header(request *self, const char *name, const char *value)
{
    if (self->response)
        MHD_add_response_header(self->response, name, value);
}

static enum MHD_Result send_answer(request *self)
{
    if (self->json.length > 0 && !self->json.failed) {
        self->response = MHD_create_response_from_buffer(self->json.length, self->json.bytes,
                                                         MHD_RESPMEM_MUST_COPY);
        http_add_header(self, "Content-Type", "application/json");
    }
    http_add_header(self, "Cache-Control", self->caching ? self->caching : "no-store");
    http_add_header(self, "X-Content-Type-Options", "nosniff");
    if (self->is_public)
        http_add_header(self, "Access-Control-Allow-Origin", "*");
    /* Without a response this fails, which closes the connection. */
    return MHD_queue_response(self->connection, self->status ? self->status : MHD_HTTP_OK,
                              self->response);
}

void http_park(request *self)
{
    self->was_parked = true;
    MHD_suspend_connection(self->connection);
}

void http_resume(request *self)
{
    MHD_resume_connection(self->connection);
    eventfd_write(resumed, 1);
}

/* --- libmicrohttpd's calls --- */

static const struct sockaddr *address_at(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
}

static void on_connection(void *unused, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    (void)unused;
    peer *self = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED && (*context = self = calloc(1, sizeof *self))) {
        self->request.socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        self->deadline = seconds_from_now(SECONDS_TO_ASK);
        self->connections = client_connections(address_at(connection));
        if (self->connections && ++*self->connections > MIN(capacity / 2, MOST_FROM_ONE_ADDRESS))
            shutdown(self->request.socket, SHUT_RDWR);
        LIST_INSERT_HEAD(&peers, self, link);
    } else if (self) {
        if (self->connections)
            --*self->connections;
        LIST_REMOVE(self, link);
        free(self);
    }
}

static bool may_send(request *self, unsigned long long bytes)
{
    return bytes <= MOST_BODY_BYTES ||
           http_refuse(self, MHD_HTTP_CONTENT_TOO_LARGE, "a body may have at most %d bytes",
                       MOST_BODY_BYTES);
}

/* It is called for the headers, for each piece of the body, for the end, and after being parked. */
static enum MHD_Result on_request(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **context)
{
    (void)unused, (void)version;
    peer *const from =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!from)
        return MHD_NO;
    request *const self = &from->request;
    if (!*context) {
        *context = from;
        *self = (request){
            .connection = connection, .socket = self->socket, .method = method, .path = path};
        client_identify(self, address_at(connection));
        if (may_send(self, strtoull(http_header(self, "Content-Length"), NULL, 10)))
            return MHD_YES;
    } else if (*piece_size > 0) {
        /* No answer can be sent in the middle of a body, so the rest is let pass. */
        if (may_send(self, self->body.length + *piece_size))
            dji_append(&self->body, piece, *piece_size);
        *piece_size = 0;
        return self->body.failed ? MHD_NO : MHD_YES;
    } else if (!self->arrived && !self->status) {
        self->arrived = dji_clock();
        from->deadline = seconds_from_now(SECONDS_TO_ANSWER);
        router(self);
        if (self->was_parked) /* It may be in another thread's hands. */
            return MHD_YES;
    }
    return send_answer(self);
}

static void on_completed(void *unused, struct MHD_Connection *connection, void **context,
                         enum MHD_RequestTerminationCode how)
{
    (void)unused, (void)connection, (void)how;
    peer *const from = *context;
    if (!from)
        return;
    request *const self = &from->request;
    client_release(self);
    if (self->response)
        MHD_destroy_response(self->response);
    json_decref(self->members);
    dji_text_free(&self->body);
    dji_text_free(&self->json);
    *context = NULL;
    from->deadline = seconds_from_now(SECONDS_TO_ASK);
}

/* --- The daemon --- */

void http_start(int listener, void (*route)(request *))
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = MIN(files.rlim_max, MOST_CONNECTIONS + SPARE_FILES);
    setrlimit(RLIMIT_NOFILE, &files);
    capacity = (int)(files.rlim_cur - MIN(files.rlim_cur / 2, SPARE_FILES));
    router = route;
    resumed = eventfd(0, EFD_CLOEXEC);
    /* clang-format off */
    server = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, NULL,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)capacity,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)BYTES_OF_A_CONNECTION,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_END);
    /* clang-format on */
    if (!server || resumed < 0)
        cli_fatal("libmicrohttpd could not start");
}

int http_capacity(void)
{
    return capacity;
}

void http_run(int milliseconds)
{
    MHD_UNSIGNED_LONG_LONG due = 0;
    const bool is_busy = MHD_get_timeout(server, &due) == MHD_YES && due == 0;
    struct pollfd watched[] = {
        {resumed, POLLIN, 0},
        {MHD_get_daemon_info(server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0}};
    if (poll(watched, 2, is_busy ? 0 : milliseconds) > 0 && watched[0].revents)
        eventfd_read(resumed, &(eventfd_t){0});
    MHD_run(server);
}

void http_sweep(void)
{
    /* At the limit nobody more is let in, so those that are idle have only a second. */
    const bool is_full =
        MHD_get_daemon_info(server, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)->num_connections >=
        (unsigned)capacity;
    const int64_t due = seconds_from_now(is_full ? SECONDS_TO_ASK - 1 : 0);
    for (const peer *each = LIST_FIRST(&peers); each; each = LIST_NEXT(each, link))
        if (each->deadline < due)
            shutdown(each->request.socket, SHUT_RDWR);
}
