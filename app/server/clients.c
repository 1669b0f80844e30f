/* The clients are a fixed table, so no number of them takes more memory. Two that fall on one slot
 * share its allowances; the hash is salted, so that nobody can choose whose they share. */
#include "clients.h"

#include <core/dice.h>
#include <core/platform.h>

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

enum { SLOTS = 1 << 16, SECOND = 1000000 };

uint64_t random_bits(void)
{
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0)
        abort(); /* A token that could be guessed would be worse. */
    return bits;
}

/* An IPv4 address is taken in its IPv6 form, ::ffff:a.b.c.d. */
static struct in6_addr mapped(struct in_addr old)
{
    struct in6_addr address = {.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(&address.s6_addr[12], &old, sizeof old);
    return address;
}

static struct in6_addr address_of(const struct sockaddr *peer)
{
    return peer->sa_family == AF_INET6 ? ((const struct sockaddr_in6 *)peer)->sin6_addr
                                       : mapped(((const struct sockaddr_in *)peer)->sin_addr);
}

bool is_loopback(const struct sockaddr *address)
{
    const struct in6_addr own = address_of(address);
    return IN6_IS_ADDR_LOOPBACK(&own) || (IN6_IS_ADDR_V4MAPPED(&own) && own.s6_addr[12] == 127);
}

/* Only the last is the proxy's own word. What cannot be read leaves the address as it was. */
static void read_forwarded(const char *list, struct in6_addr *address)
{
    const char *last = strrchr(list, ',');
    last = last ? last + 1 + strspn(last + 1, " \t") : list;
    struct in_addr old;
    if (inet_pton(AF_INET, last, &old) == 1)
        *address = mapped(old);
    else
        inet_pton(AF_INET6, last, address);
}

client *client_at(const struct sockaddr *peer, const char *forwarded_for, bool *is_local)
{
    static client table[SLOTS];
    static uint64_t salt;
    if (!salt)
        salt = random_bits();
    struct in6_addr address = address_of(peer);
    *is_local = is_loopback(peer) && !forwarded_for;
    if (is_loopback(peer) && forwarded_for)
        read_forwarded(forwarded_for, &address);
    uint64_t key = 0;
    memcpy(&key, &address.s6_addr[IN6_IS_ADDR_V4MAPPED(&address) ? 8 : 0], sizeof key);
    key ^= salt;
    return &table[dji_roll(&key) % SLOTS];
}

/* A token bucket in one number: each use puts `paid` later, and it may run only so far ahead. */
static bool spend(int64_t *paid, int64_t cost, int64_t credit)
{
    const int64_t now = dji_clock();
    const int64_t then = (*paid > now ? *paid : now) + cost;
    if (then > now + credit)
        return false;
    *paid = then;
    return true;
}

bool client_may_ask(client *self)
{
    return spend(&self->requests_paid, SECOND / REQUESTS_A_SECOND, 10 * SECOND);
}

bool client_may_create(client *self)
{
    const int64_t hour = INT64_C(3600) * SECOND;
    return spend(&self->games_paid, hour / GAMES_AN_HOUR, hour);
}
