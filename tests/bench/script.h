/* What a connection of the load generator says, and how it knows a right answer. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REQUEST_SIZE = 96, TABLE_SEATS = 4 };

/* What a terminal is set to show. */
struct look {
    const char *name;
    const char *settings[2]; /* the commands that ask for it */
    bool french;
    bool live; /* a telnet of 80 by 24 */
};

/* Who the connections are on a Cornet server. */
struct identity {
    enum { AS_GUESTS, AS_NEW_PLAYERS, AS_STORED_PLAYERS } kind;
    int stride;              /* between the numbers of two stored players */
    const char *tournament;  /* to join, or NULL */
    const struct look *look; /* NULL for programs, which speak JSON */
};

struct talk {
    const struct identity *identity;
    int number;
    int step; /* of the introductions */
    int seat; /* which connection of a table speaks */
    int seated;
    char table[8];
    int turn, rerolls;
    bool ready;   /* the introductions are over */
    bool counted; /* the request in flight is one of those that are measured */
    uint32_t random;
    char expected[48]; /* what the answer must hold */
};

struct script {
    const char *name;
    bool cornet;
    void (*next)(struct talk *talk, char request[REQUEST_SIZE]);
    int rivals; /* connections that take turns with the first */
};

const struct script *script_find(const char *name);
const struct look *look_find(const char *name);

/* Writes the next request. */
void script_next(const struct script *script, struct talk *talk, char request[REQUEST_SIZE]);

/* Whether `input`, a string, holds the whole answer. Exits if that is a wrong one. */
bool script_answered(const struct script *script, struct talk *talk, const char *input,
                     size_t length);
