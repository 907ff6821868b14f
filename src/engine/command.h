/* Commands: the table's rows, and running a line against them. */
#pragma once

#include "base/words.h"
#include "engine/client.h"

/* Enough for any word that means something once folded. */
enum { KEYWORD_SIZE = 40 };

enum command_flag {
    /* Who may use it. To anyone else it is unknown. */
    FOR_PLAYERS = 1 << 0,
    FOR_ADMIN = 1 << 1,
    FOR_ALL = FOR_PLAYERS | FOR_ADMIN,
    PRIVATE = 1 << 2, /* between cornetctl and the server: in no help, and free to change */

    /* When. Dispatch refuses it otherwise, and help leaves it out. */
    IN_MASTERMIND = 1 << 3,
    IN_YAMS = 1 << 4,
    IN_GAME = IN_MASTERMIND | IN_YAMS,
    AS_GUEST = 1 << 5,
    AS_PLAYER = 1 << 6,

    /* How its line is read. */
    GROUP = 1 << 7,        /* the first word of other commands */
    TAKES_TEXT = 1 << 8,   /* the rest of the line is one word, as it is */
    TAKES_DIGITS = 1 << 9, /* which may come from an AZERTY keyboard without Shift */
};

struct request {
    struct client *client;
    struct server *server;
    const struct command *command;
    struct words words; /* after the command's name */
};

struct command {
    struct command_name name; /* an admin's may be two words */

    /* Replies once, or submits a job that will. */
    void (*run)(struct request *request);
    unsigned flags;
    int min_words, max_words;
    const char *options;  /* the keys that it takes, separated by '|' */
    const char *synonyms; /* likewise */
    int variant;          /* for a handler that serves several rows */
};

extern const struct command commands[];
extern const size_t command_count;

/* Runs a line of clean UTF-8, which it may change. The client must not be waiting for a job. */
void command_run(struct client *client, char *line);

/* Answers a line that could not be read. */
void command_refuse(struct client *client, enum problem problem);

/* Ctrl-C: drops a guess that was half typed, and prompts again. */
void command_interrupt(struct client *client);

/* The command that this client calls `keyword`, a folded word; or NULL. */
const struct command *command_find(const struct client *client, const char *keyword);

/* Why the client cannot use the command now, or PROBLEM_NONE. */
enum problem command_obstacle(const struct client *client, const struct command *command);

/* Answers that `word` is no command, with the nearest one if it is near. */
void command_fail_unknown(struct client *client, const char *word);
