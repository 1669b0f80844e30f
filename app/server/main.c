/* connect4-server: the site, live games and the oracle, over HTTP. */
#include "routes.h"

#include "cli_options.h"
#include "interrupt.h"
#include "store.h"

#include <core/platform.h>

#include <arpa/inet.h>
#include <errno.h>
#include <fnmatch.h>
#include <ifaddrs.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/stat.h>

enum { USUAL_PORT = 4453, TICK_MS = 100, STOPPING_MS = 5000 };

/* How long a peer may leave what was sent to it unread, or be out of reach. */
enum { UNHEARD_MS = 15000 };

/* Where it listens. */
static struct {
    const char *name; /* as --host gave it */
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    bool is_loopback;
} bound;

/* --- Requests --- */

/* The site's own file of this name says false. */
static void say_live(request *self)
{
    dji_print(&self->json, "{\"live\":true}");
}

/* The first that matches answers. */
static const struct route {
    const char *path;
    const char *method;
    void (*answer)(request *self);
} routes[] = {{"/solve", "GET", oracle_answer},
              {"/api/analyze", "GET", oracle_answer},
              {"/api/games", "POST", games_create},
              {"/api/games/*/join", "POST", games_join},
              {"/api/games/*/actions", "POST", games_act},
              {"/api/games/*/events", "GET", games_look},
              {"/api/games/*", "GET", games_look},
              {"/server.json", "GET", say_live},
              {NULL, "GET", site_answer}};

/* Any page can have its own name resolved to this machine, and then passes for the server's own. A
 * proxy may pass on such a name and port too, so what cannot come from that page is let through: a
 * browser sends Sec-Fetch-Site only over TLS or to localhost, and Origin with every change. */
static bool is_rebound(const request *self, bool is_game)
{
    const char *const host = http_header(self, "Host");
    const size_t length = strcspn(host, ":");
    if (!bound.is_loopback || strcmp(host[length] ? host + length + 1 : "80", bound.port) != 0 ||
        *http_header(self, "Sec-Fetch-Site") || (is_game && !*http_header(self, "Origin")))
        return false;
    const dji_phrase name = dji_phrase_of("%.*s", (int)length, host);
    return length > 0 && !inet_pton(AF_INET, name.text, &(struct in_addr){0}) &&
           strcasecmp(name.text, bound.name) != 0 &&
           fnmatch("?(*.)localhost", name.text, FNM_EXTMATCH | FNM_CASEFOLD) != 0;
}

static void route(request *self)
{
    const struct route *found = routes;
    while (found->path && fnmatch(found->path, self->path, FNM_PATHNAME) != 0)
        found++;
    self->is_public = found->answer == oracle_answer;
    const bool is_game = found->path && strstr(found->path, "/api/games");

    /* A program on this machine may use its own oracle and files as fast as it likes. */
    if ((!self->is_local || is_game) && !client_may_spend(self, REQUEST))
        return;
    const char *const method = strcmp(self->method, "HEAD") == 0 ? "GET" : self->method;
    if (!self->is_public && is_rebound(self, is_game)) {
        http_refuse(self, MHD_HTTP_MISDIRECTED_REQUEST,
                    "this server is only for this machine; ask for it as localhost or %s, or "
                    "through a proxy on another port",
                    bound.host);
    } else if (self->is_public && strcmp(method, "OPTIONS") == 0) {
        /* A page asks first if it sends such a header, as some libraries do by themselves. */
        self->status = MHD_HTTP_NO_CONTENT;
        self->response = MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT);
        http_add_header(self, "Access-Control-Allow-Headers",
                        "Content-Type, Cache-Control, X-Requested-With");
    } else if (strcmp(method, found->method) != 0) {
        http_refuse(self, MHD_HTTP_METHOD_NOT_ALLOWED, "this address takes only %s", found->method);
    } else if (strcmp(found->method, "POST") == 0) {
        games_defer(self, found->answer);
    } else {
        found->answer(self);
    }
}

/* All that has been answered is on the disk, so at the end there is nothing to wait for. */
static void serve(void)
{
    for (int64_t next_tick = 0; !interrupt_is_requested();) {
        const int64_t now = dji_clock() / 1000;
        const bool is_tick = now >= next_tick;
        if (is_tick) {
            next_tick = now + TICK_MS;
            http_sweep();
            events_tick();
        }
        games_settle(is_tick);
        http_run((int)(next_tick - now));
    }
}

/* --- Listening --- */

/* Returns a socket, and sets `bound`; or -1, with the reason. */
static int listen_at(const char *host, int port, const char **why)
{
    struct addrinfo *found = NULL;
    const int fault = getaddrinfo(host, dji_phrase_of("%d", port).text,
                                  &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (fault) {
        *why = gai_strerror(fault);
        return -1;
    }
    const int listener = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const bool is_listening =
        listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        setsockopt(listener, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){UNHEARD_MS}, sizeof(int)) == 0 &&
        bind(listener, found->ai_addr, found->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, found->ai_addr, &found->ai_addrlen) == 0;
    *why = strerror(errno);
    getnameinfo(found->ai_addr, found->ai_addrlen, bound.host, sizeof bound.host, bound.port,
                sizeof bound.port, NI_NUMERICHOST | NI_NUMERICSERV);
    bound.name = host;
    bound.is_loopback = is_loopback(found->ai_addr);
    freeaddrinfo(found);
    if (!is_listening)
        close(listener);
    return is_listening ? listener : -1;
}

static void note_network_addresses(void)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next)
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && !is_loopback(each->ifa_addr))
            cli_note("to invite a friend on the network of %s, open http://%s:%s/", each->ifa_name,
                     inet_ntoa(((const struct sockaddr_in *)each->ifa_addr)->sin_addr), bound.port);
    freeifaddrs(interfaces);
}

static bool print_address(void)
{
    const bool is_everywhere = strcmp(bound.host, "0.0.0.0") == 0 || strcmp(bound.host, "::") == 0;
    if (is_everywhere)
        note_network_addresses();
    else if (bound.is_loopback)
        cli_note("only this machine can connect; to let the local network in, add --host 0.0.0.0");
    const char *const shown = is_everywhere ? "127.0.0.1" : bound.host;
    printf(strchr(shown, ':') ? "http://[%s]:%s/\n" : "http://%s:%s/\n", shown, bound.port);
    return cli_flush();
}

/* --- The program --- */

/* A browser keeps its seats by the server's address, so each port has games of its own. */
static const char *make_data_folder(const char *named, char usual[PATH_MAX])
{
    dji_refusal why;
    umask(S_IRWXG | S_IRWXO); /* The database holds the tokens. */
    if (!named &&
        !user_path_to_write(DATA_FOLDER, dji_phrase_of("server-%s", bound.port).text, usual, &why))
        cli_fatal("%s; name a folder with --data", why.text);
    const char *const folder = named ? named : usual;
    if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST)
        cli_fatal("cannot keep games in %s: %s", folder, strerror(errno));
    return folder;
}

static int run(cli_parser *parser)
{
    int port = USUAL_PORT;
    const char *host = "127.0.0.1";
    const char *site = NULL;
    const char *data = NULL;
    cli_int(parser, "--port N", &port, 0, 65535, "the port, where 0 is any that is free");
    cli_text(parser, "--host ADDRESS", &host,
             "where to listen, such as 0.0.0.0 to let the local network in")
        ->otherwise = "127.0.0.1";
    cli_option *folder = cli_text(parser, "--site FOLDER", &site, "the files to serve");
    folder->otherwise = "the site that came with it";
    folder->is_file = true;
    folder = cli_text(parser, "--data FOLDER", &data, "where games are kept");
    folder->otherwise = "~/.local/share/dropjump/server-PORT";
    folder->is_file = true;
    cli_parse(parser);

    const char *why = NULL;
    int listener = listen_at(host, port, &why);
    if (listener < 0 && !cli_given(parser, "--port") && (listener = listen_at(host, 0, &why)) >= 0)
        cli_note("port %d is taken, so this is another, with games of its own", USUAL_PORT);
    if (listener < 0)
        return cli_error("cannot listen at %s on port %d: %s", host, port, why);

    char usual[PATH_MAX];
    data = make_data_folder(data, usual);
    interrupt_catch(STOPPING_MS, NULL);
    site_open(site, data);
    database_open(data);
    oracle_open();
    http_start(listener, route);
    const bool is_ready = print_address();
    if (is_ready)
        serve();
    database_close();
    return is_ready ? CLI_DONE : CLI_FAILED;
}

static const cli_command server = {
    .name = "connect4-server",
    .summary = "serve live games of Connect Four, the site and the solver",
    .about = "Serves Dropjump's site, with live games between friends; and answers /solve as "
             "gamesolver.org does. It prints its address once it is ready, and runs until it is "
             "interrupted. It speaks plain HTTP: on the internet, put a reverse proxy before it.",
    .examples = "  connect4-server                    for this machine, on port 4453\n"
                "  connect4-server --host 0.0.0.0     for the local network too\n"
                "  curl 'http://127.0.0.1:4453/solve?pos=4453'",
    .run = run,
};

int main(int argc, char *argv[])
{
    return cli_main(&server, argc, argv);
}
