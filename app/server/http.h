/* Requests and their answers, over libmicrohttpd. One thread does all of it: a request that must
 * wait is parked, and resumed once there is something to send. */
#ifndef DJ_APP_SERVER_HTTP_H
#define DJ_APP_SERVER_HTTP_H

#include "clients.h"

#include <core/text.h>

#include <microhttpd.h>

typedef struct request {
    struct MHD_Connection *connection;
    int socket;
    client *client;
    bool is_local; /* it comes from this machine, and not through a proxy */
    const char *method;
    const char *path;
    dji_text body;

    /* The answer: a status, which is 0 until there is one; and JSON, or else a response. */
    unsigned status;
    dji_text json;
    struct MHD_Response *response;
    const char *caching; /* its Cache-Control, or NULL for none to keep it */
    bool is_public;      /* any site's page may read it */

    /* For whoever has it in hand. */
    bool is_parked;
    int64_t arrived; /* by dji_clock */
    struct request *next;
    void *context;
    void (*on_end)(struct request *self);
} request;

/* Serves a listening socket, which it takes over. `route` answers or parks each whole request.
 * A socket that `is_exposed` has no proxy before it, so each address gets only a share of it. */
bool http_start(int listener, bool is_exposed, void (*route)(request *));

/* Pre: no request is parked. */
void http_stop(void);

/* How many connections there may be, by the system's limit on open files. */
int http_capacity(void);

/* Waits at most so long for work, and returns whether the caller's own descriptor can be read. */
bool http_wait(int descriptor, int milliseconds);
void http_run(void);

/* Cuts off the connections that have had their time. */
void http_sweep(void);

void http_park(request *self);
void http_resume(request *self);

/* Answers with {"error": ...}, in place of whatever was written, and returns false. */
__attribute__((format(printf, 3, 4))) bool http_refuse(request *self, unsigned status,
                                                       const char *format, ...);

/* Whether it has this method, where HEAD counts as GET. If not, it is refused. */
bool http_expect(request *self, const char *method);

/* A header's value, or NULL. Of several it is the last, which is the one that a proxy adds. */
const char *http_header(const request *self, const char *name);

#endif
