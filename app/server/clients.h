/* Who is asking, and how much they have asked. A client is an IPv4 address, or the /64 of an IPv6
 * one. Every limit leaves room for a school behind one address. */
#ifndef DJ_APP_SERVER_CLIENTS_H
#define DJ_APP_SERVER_CLIENTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

enum {
    REQUESTS_A_SECOND = 2000, /* and ten seconds' worth at once */
    GAMES_AN_HOUR = 5000,     /* and an hour's worth at once */
    MOST_OWN_STREAMS = 5000,
    MOST_OWN_QUESTIONS = 250
};

typedef struct client {
    int64_t requests_paid; /* when its allowance will be whole again, by dji_clock */
    int64_t games_paid;
    int streams;
    int questions; /* that wait for the oracle */
} client;

/* The client at the far end of a socket. If that is on this machine and has passed on an
 * X-Forwarded-For, which may be NULL, it is a proxy, and the last address there counts.
 * Post: the pointer lasts as long as the process. */
client *client_at(const struct sockaddr *peer, const char *forwarded_for, bool *is_local);

/* Each takes one from an allowance, or returns false. */
bool client_may_ask(client *self);
bool client_may_create(client *self);

bool is_loopback(const struct sockaddr *address);

/* Bits from the system's random source. */
uint64_t random_bits(void);

#endif
