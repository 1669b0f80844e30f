/* Who is asking, and how much they may. A client is an IPv4 address, or the /64 of an IPv6 one, and
 * every limit leaves room for a school behind one address.
 *
 * The clients are a fixed table, so no number of them takes more memory. Two that fall on one slot
 * share its allowances; the hash is salted, so that nobody can choose whose they share. */
#include "http.h"

#include "cli.h"

#include <core/dice.h>
#include <core/platform.h>

#include <arpa/inet.h>
#include <string.h>

enum { SLOTS = 1 << 16, SECOND = 1000000 };

static const struct {
    const char *rule;
    int count;   /* that may be spent */
    int seconds; /* in so long */
    int saved;   /* the seconds' worth that may be spent at once */
} allowances[ALLOWANCES] = {[REQUEST] = {"requests a second", 2000, 1, 10},
                            [NEW_GAME] = {"new games an hour", 5000, 3600, 3600}};

static const struct {
    const char *name;
    int most_own;
} places[PLACES] = {[STREAM] = {"streams", 5000}, [QUESTION] = {"questions waiting", 250}};

typedef struct client {
    int64_t paid[ALLOWANCES]; /* when each will be whole again, by dji_clock */
    int connections;
    int held[PLACES];
} client;

static int held_by_all[PLACES];

/* An IPv4 address is taken in its IPv6 form, ::ffff:a.b.c.d. */
static struct in6_addr address_of(const struct sockaddr *peer)
{
    if (peer->sa_family == AF_INET6)
        return ((const struct sockaddr_in6 *)peer)->sin6_addr;
    const in_addr_t old = ((const struct sockaddr_in *)peer)->sin_addr.s_addr;
    return (struct in6_addr){.s6_addr32 = {0, 0, htonl(0xffff), old}};
}

bool is_loopback(const struct sockaddr *address)
{
    const struct in6_addr own = address_of(address);
    return IN6_IS_ADDR_LOOPBACK(&own) || (IN6_IS_ADDR_V4MAPPED(&own) && own.s6_addr[12] == 127);
}

static client *client_at(struct in6_addr address)
{
    static client table[SLOTS];
    static uint64_t salt;
    salt = salt ? salt : cli_random_bits();
    uint64_t key = 0;
    memcpy(&key, &address.s6_addr[IN6_IS_ADDR_V4MAPPED(&address) ? 8 : 0], sizeof key);
    return &table[dji_roll(&(uint64_t){key ^ salt}) % SLOTS];
}

int *client_connections(const struct sockaddr *peer)
{
    const struct in6_addr address = address_of(peer);
    const bool is_localhost = IN6_IS_ADDR_LOOPBACK(&address) ||
                              (is_loopback(peer) && address.s6_addr32[3] == htonl(INADDR_LOOPBACK));
    return is_localhost ? NULL : &client_at(address)->connections;
}

/* A peer on this machine that sends X-Forwarded-For is a proxy, and the last address there is its
 * own word. What cannot be read leaves the proxy as the client. */
void client_identify(request *self, const struct sockaddr *peer)
{
    struct in6_addr address = address_of(peer);
    const char *const forwarded = http_header(self, "X-Forwarded-For");
    self->is_local = is_loopback(peer) && !*forwarded;
    if (is_loopback(peer) && *forwarded) {
        const char *const comma = strrchr(forwarded, ',');
        const char *const last = comma ? comma + 1 + strspn(comma + 1, " \t") : forwarded;
        inet_pton(AF_INET6, strchr(last, ':') ? last : dji_phrase_of("::ffff:%s", last).text,
                  &address);
    }
    self->client = client_at(address);
}

/* A token bucket in one number: each use puts `paid` later, and it may run only so far ahead. */
bool client_may_spend(request *self, allowance kind)
{
    int64_t *const paid = &self->client->paid[kind];
    const int64_t now = dji_clock();
    const int64_t cost = (int64_t)SECOND * allowances[kind].seconds / allowances[kind].count;
    const int64_t then = (*paid > now ? *paid : now) + cost;
    if (then > now + (int64_t)SECOND * allowances[kind].saved)
        return http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS, "one address may make %d %s",
                           allowances[kind].count, allowances[kind].rule);
    *paid = then;
    return true;
}

bool client_may_hold(request *self, place kind, int most)
{
    if (self->client->held[kind] >= places[kind].most_own)
        return http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS, "one address may have %d %s",
                           places[kind].most_own, places[kind].name);
    if (held_by_all[kind] >= most)
        return http_refuse(self, MHD_HTTP_SERVICE_UNAVAILABLE, "the server has its limit of %d %s",
                           most, places[kind].name);
    self->held = kind;
    self->client->held[kind]++;
    held_by_all[kind]++;
    return true;
}

void client_release(request *self)
{
    if (self->held) {
        self->client->held[self->held]--;
        held_by_all[self->held]--;
    }
}
