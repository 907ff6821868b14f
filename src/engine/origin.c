/* Counts by address. */
#include <arpa/inet.h>

#include "engine/engine.h"

enum { IPV6_NETWORK_BYTES = 8 };

static int origin_compare(const struct origin *a, const struct origin *b)
{
    return memcmp(&a->key, &b->key, sizeof a->key);
}

TREE_FUNCTIONS(origins, origin, link, origin_compare)

bool address_is_ipv4(const struct address *address)
{
    static const uint8_t mapped[ADDRESS_IPV4_OFFSET] = {[10] = 0xff, [11] = 0xff};

    return memcmp(address->bytes, mapped, sizeof mapped) == 0;
}

bool address_parse(const char *text, struct address *address)
{
    *address = (struct address){{[10] = 0xff, [11] = 0xff}};
    return inet_pton(AF_INET, text, address->bytes + ADDRESS_IPV4_OFFSET) == 1 ||
           inet_pton(AF_INET6, text, address->bytes) == 1;
}

struct address address_network(const struct address *address)
{
    struct address network = *address;

    if (!address_is_ipv4(address))
        memset(network.bytes + IPV6_NETWORK_BYTES, 0, sizeof network - IPV6_NETWORK_BYTES);
    return network;
}

void address_format(const struct address *address, char *text, size_t size)
{
    if (address_is_ipv4(address))
        inet_ntop(AF_INET, address->bytes + ADDRESS_IPV4_OFFSET, text, (socklen_t)size);
    else
        inet_ntop(AF_INET6, address->bytes, text, (socklen_t)size);
}

struct origin *origins_enter(struct origins *origins, const struct address *address)
{
    struct origin key = {.key = address_network(address)};
    struct origin *origin = RB_FIND(origins, origins, &key);
    if (origin == NULL) {
        origin = xmemdup(&key, sizeof key);
        TAILQ_INIT(&origin->occupancy.spares);
        RB_INSERT(origins, origins, origin);
    }
    return origin;
}

void origins_leave(struct origins *origins, struct origin *origin)
{
    if (origin->occupancy.connections + origin->occupancy.sessions == 0 && origin->names == 0 &&
        origin->blocked_until == 0) {
        RB_REMOVE(origins, origins, origin);
        free(origin);
    }
}

bool origin_take_name(struct origin *origin, int limit, int64_t now)
{
    if (limit == 0)
        return true;
    if (origin->names >= limit)
        return false;
    if (origin->names++ == 0)
        origin->names_since = now;
    return true;
}

void origins_expire(struct origins *origins, int64_t before)
{
    struct origin *origin, *next;

    RB_FOREACH_SAFE (origin, origins, origins, next) {
        if (origin->names_since <= before)
            origin->names = 0;
        origins_leave(origins, origin);
    }
}
