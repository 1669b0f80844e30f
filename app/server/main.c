/* connect4-server: the site, live games and the oracle, over HTTP. */
#include "routes.h"

#include "cli_options.h"
#include "database.h"
#include "interrupt.h"
#include "store.h"

#include <core/platform.h>

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { USUAL_PORT = 4453, TICK_MS = 100, STOPPING_MS = 5000 };

/* How long a peer may leave what was sent to it unread, or be out of reach. */
enum { UNHEARD_MS = 15000 };

typedef struct server_options {
    int port;
    const char *host;
    const char *site;
    const char *data;
} server_options;

/* --- Requests --- */

static void route(request *self)
{
    static const char games[] = "/api/games";
    const char *const path = self->path;
    const char *const rest = strncmp(path, games, strlen(games)) == 0 ? path + strlen(games) : NULL;
    const bool is_game = rest && (*rest == '\0' || *rest == '/');
    self->is_public = strcmp(path, "/solve") == 0 || strcmp(path, "/api/analyze") == 0;

    /* A program on this machine may use its own oracle as fast as it likes. */
    if ((is_game || !self->is_local) && !client_may_ask(self->client)) {
        http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS, "one address may make %d requests a second",
                    REQUESTS_A_SECOND);
    } else if (is_game) {
        games_answer(self, rest);
    } else if (self->is_public) {
        oracle_answer(self);
    } else if (strcmp(path, "/server.json") == 0) { /* The site's own file says false. */
        dji_print(&self->json, "{\"live\":true}");
        self->status = MHD_HTTP_OK;
    } else {
        site_answer(self);
    }
}

static void serve(int answers)
{
    for (int64_t next_tick = 0; !interrupt_is_requested();) {
        const bool is_tick = dji_clock() >= next_tick;
        if (is_tick) {
            next_tick = dji_clock() + TICK_MS * 1000;
            http_sweep();
            events_tick();
        }
        games_settle(is_tick);
        if (http_wait(answers, TICK_MS))
            oracle_collect();
        http_run();
    }
    games_settle(false); /* Nothing may be left parked. */
}

/* --- Listening --- */

typedef struct address {
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    bool is_loopback;
} address;

/* Returns a socket and its address; or -1, with the reason. */
static int listen_at(const char *host, int port, address *bound, const char **why)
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
    getnameinfo(found->ai_addr, found->ai_addrlen, bound->host, sizeof bound->host, bound->port,
                sizeof bound->port, NI_NUMERICHOST | NI_NUMERICSERV);
    bound->is_loopback = is_loopback(found->ai_addr);
    freeaddrinfo(found);
    if (!is_listening)
        close(listener);
    return is_listening ? listener : -1;
}

static void note_network_addresses(const char *port)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next)
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && !is_loopback(each->ifa_addr))
            cli_note("to invite a friend on the network of %s, open http://%s:%s/", each->ifa_name,
                     inet_ntoa(((const struct sockaddr_in *)each->ifa_addr)->sin_addr), port);
    freeifaddrs(interfaces);
}

static bool print_address(const address *bound)
{
    const bool is_everywhere =
        strcmp(bound->host, "0.0.0.0") == 0 || strcmp(bound->host, "::") == 0;
    if (is_everywhere)
        note_network_addresses(bound->port);
    else if (bound->is_loopback)
        cli_note("only this machine can connect; to let the local network in, add --host 0.0.0.0");
    const char *const shown = is_everywhere ? "127.0.0.1" : bound->host;
    printf(strchr(shown, ':') ? "http://[%s]:%s/\n" : "http://%s:%s/\n", shown, bound->port);
    return cli_flush();
}

/* --- The program --- */

/* A browser keeps its seats by the server's address, so each port has games of its own. */
static const char *make_data_folder(const char *named, const char *port, char usual[PATH_MAX])
{
    dji_refusal why;
    umask(S_IRWXG | S_IRWXO); /* The database holds the tokens. */
    if (!named &&
        !user_path_to_write(DATA_FOLDER, dji_phrase_of("server-%s", port).text, usual, &why)) {
        cli_error("%s; name a folder with --data", why.text);
        return NULL;
    }
    const char *const folder = named ? named : usual;
    if (mkdir(folder, S_IRWXU) == 0 || errno == EEXIST)
        return folder;
    cli_error("cannot keep games in %s: %s", folder, strerror(errno));
    return NULL;
}

static int run_server(const server_options *options, int listener, const address *bound)
{
    char usual[PATH_MAX];
    const char *const data = make_data_folder(options->data, bound->port, usual);
    interrupt_catch_with_grace(STOPPING_MS);
    const int answers =
        data && site_open(options->site, data) && database_open(data) ? oracle_open() : -1;
    const bool is_ready =
        answers >= 0 && http_start(listener, !bound->is_loopback, route) && print_address(bound);
    if (is_ready)
        serve(answers);
    oracle_close();
    events_close();
    http_stop();
    database_close();
    return is_ready ? CLI_DONE : CLI_FAILED;
}

static int run(cli_parser *parser)
{
    server_options options = {.port = USUAL_PORT, .host = "127.0.0.1"};
    cli_int(parser, "--port N", &options.port, 0, 65535, "the port, where 0 is any that is free");
    cli_text(parser, "--host ADDRESS", &options.host,
             "where to listen, such as 0.0.0.0 to let the local network in")
        ->otherwise = "127.0.0.1";
    cli_option *const site = cli_text(parser, "--site FOLDER", &options.site, "the files to serve");
    cli_option *const data =
        cli_text(parser, "--data FOLDER", &options.data, "where games are kept");
    site->otherwise = "the site that came with it";
    data->otherwise = "~/.local/share/dropjump/server-PORT";
    site->is_file = data->is_file = true;
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;

    address bound = {0};
    const char *why = NULL;
    int listener = listen_at(options.host, options.port, &bound, &why);
    if (listener < 0 && !cli_given(parser, "--port") &&
        (listener = listen_at(options.host, 0, &bound, &why)) >= 0)
        cli_note("port %d is taken, so this is another, with games of its own", USUAL_PORT);
    if (listener < 0)
        return cli_error("cannot listen at %s on port %d: %s", options.host, options.port, why);
    return run_server(&options, listener, &bound);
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
