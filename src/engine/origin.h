/* What one address is using, so that it cannot take the whole server. An IPv6 /64 is one origin. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>
#include <sys/tree.h>

/* IPv6, or IPv4 mapped into it. */
struct address {
    uint8_t bytes[16];
};

enum { ADDRESS_IPV4_OFFSET = 12 };

/* What admission.c counts, for an origin and for the whole server. */
struct occupancy {
    int connections;
    int web_connections; /* of those */
    int sessions;
    TAILQ_HEAD(, spare) spares; /* oldest first */
};

struct origin {
    RB_ENTRY(origin) link;
    struct address key;
    struct occupancy occupancy;
    int names;           /* made since `names_since` */
    int64_t names_since; /* steady clock */
};
RB_HEAD(origins, origin);

bool address_is_ipv4(const struct address *address);
void address_format(const struct address *address, char *text, size_t size);

/* Finds or makes an origin, and lets go of it. It lasts while it is occupied or has recent names.
 */
struct origin *origins_enter(struct origins *origins, const struct address *address);
void origins_leave(struct origins *origins, struct origin *origin);

/* Counts a new name, unless the origin has made `limit` within the hour. 0 is no limit. */
bool origin_take_name(struct origin *origin, int limit, int64_t now);

/* Forgets the names that were counted from `before` or earlier. */
void origins_expire(struct origins *origins, int64_t before);
