/* What chat holds in memory. */
#pragma once

#include "features/play/play.h"

enum { NOTICES_MAX = 64, CUPS_LISTED = 3 };

/* What the lobby is told: a line of chat, a new table or cup, or neither for who is there. */
struct notice {
    struct owner from;
    char *text;            /* or NULL */
    char id[HOST_ID_SIZE]; /* or "" */
};

/* A round takes the first notices to every client, a few in each turn of the loop. */
struct lobby {
    struct host host;
    struct notice notices[NOTICES_MAX];
    int count, telling;  /* those that there are; and those of the round under way */
    struct client *next; /* in that round */
    struct event *on_turn;

    int people, cup_count;
    char cups[CUPS_LISTED][HOST_ID_SIZE];
    struct buf names, fields;    /* in words, and in JSON with the tables */
    uint64_t told;               /* a hash of the fields, as the last round had them */
    int64_t counted_at, told_at; /* steady clock */
};

struct chat {
    struct lobby lobby;
    bool on; /* the admin's switch */
    RB_HEAD(voices, voice) voices;
};

extern const struct feature chat_feature;

static inline struct chat *chat_of(const struct server *server)
{
    return server_state(server, &chat_feature);
}
