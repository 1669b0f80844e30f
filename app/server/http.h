/* Requests, their answers and their limits, over libmicrohttpd. One thread does all of it: a
 * request that must wait is parked, and resumed once there is something to send. */
#ifndef DJ_APP_SERVER_HTTP_H
#define DJ_APP_SERVER_HTTP_H

#include <core/text.h>

#include <jansson.h>
#include <microhttpd.h>

typedef enum allowance { REQUEST, NEW_GAME, ALLOWANCES } allowance;
typedef enum place { NO_PLACE, STREAM, QUESTION, PLACES } place;

typedef struct request {
    struct MHD_Connection *connection;
    int socket;
    const char *method;
    const char *path;
    dji_text body;
    json_t *members; /* of the body, once it has been read */
    int64_t arrived; /* by dji_clock, once it is whole */

    struct client *client;
    bool is_local; /* it comes from this machine, and not through a proxy */
    place held;

    /* The answer is JSON, unless there is a response. */
    unsigned status; /* 0 while all is well */
    dji_text json;
    struct MHD_Response *response;
    const char *caching; /* its Cache-Control, or NULL for none to keep it */
    bool is_public;      /* any site's page may read it */

    bool was_parked;
    void (*change)(struct request *self); /* while it waits to change a game: how, */
    struct request *next;                 /* and who waits after it */
} request;

/* --- http.c --- */

/* Serves a listening socket until the process ends. `route` answers or parks each whole request. */
void http_start(int listener, void (*route)(request *));

/* How many connections there may be, by the system's limit on open files. */
int http_capacity(void);

/* Waits at most so long for work, and does it. */
void http_run(int milliseconds);

/* Cuts off the connections that have had their time. */
void http_sweep(void);

/* Any thread may resume a request that is parked. */
void http_park(request *self);
void http_resume(request *self);

/* Answers with {"error": ...} in place of whatever was written, and returns false. The first
 * refusal stands, so a caller may make several checks and then look at the status. */
__attribute__((format(printf, 3, 4))) bool http_refuse(request *self, unsigned status,
                                                       const char *format, ...);

/* A header's value, or "". Of several it is the last, which is the one that a proxy adds. */
const char *http_header(const request *self, const char *name);

/* Adds a header to the response, if there was memory for one. */
void http_add_header(request *self, const char *name, const char *value);

/* --- clients.c --- */

/* The count of an address's connections; or NULL for localhost, whose proxy may have them all. */
int *client_connections(const struct sockaddr *peer);

/* Sets a request's client, and whether it is local. */
void client_identify(request *self, const struct sockaddr *peer);

/* Takes one from an allowance of the request's client, or refuses the request. */
bool client_may_spend(request *self, allowance kind);

/* Likewise for a place, of which the whole server has `most`. It is held until it is released. */
bool client_may_hold(request *self, place kind, int most);
void client_release(request *self);

bool is_loopback(const struct sockaddr *address);

#endif
