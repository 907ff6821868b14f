/* Commands: their rows, and finding one by its name. */
#pragma once

#include "base/words.h"
#include "engine/client.h"

enum command_flag {
    /* Who may use it. To anyone else it is unknown. */
    FOR_PLAYERS = 1 << 0,
    FOR_ADMIN = 1 << 1,
    FOR_ALL = FOR_PLAYERS | FOR_ADMIN,

    /* How its line is read. */
    GROUP = 1 << 2,        /* the first word of other commands */
    TAKES_TEXT = 1 << 3,   /* the rest of the line is one word, as it is */
    TAKES_DIGITS = 1 << 4, /* which may come from an AZERTY keyboard without Shift */
};

enum { ANY = WORDS_MAX };

struct request {
    struct client *client;
    struct server *server;
    const struct command *command;
    bool confirmed;     /* the client has said yes to this command's question, or repeated it */
    struct words words; /* after the command's name */
};

struct command {
    struct usage usage;

    /* Replies once, or submits a job that will. */
    void (*run)(struct request *request);
    unsigned flags;
    int min_words, max_words;
    const char *options; /* the keys that it takes, separated by '|' */

    /* Why the client cannot use it now: dispatch then refuses it, and help leaves it out. */
    const struct problem *(*obstacle)(const struct client *client, const struct command *command);
    int variant; /* for a handler that serves several rows */
};

/* Help lists the commands by section, and within one as they were added. */
enum section {
    SECTION_MOVES,
    SECTION_GAMES,
    SECTION_PEOPLE,
    SECTION_MODERATION,
    SECTION_SCHOOL,
    SECTION_SETTINGS
};

/* Those of a server. */
struct commands {
    size_t count;
    struct listed_command {
        const struct command *command;
        enum section section;
    } * listed; /* as help lists them */

    size_t keyword_count;
    struct keyword *keywords; /* every name and synonym, sorted */
};

struct commands *commands_new(void);
void commands_free(struct commands *commands);

/* `rows` ends with one that has no name, and lasts as long as the server. */
void commands_add(struct server *server, enum section section, const struct command *rows);

/* The command that this client calls `keyword`, a folded word; or NULL. Rows may share a name, as
 * the moves of two games do: it then means the one that has no obstacle, or else the first added.
 */
const struct command *command_find(const struct client *client, const char *keyword);

static inline bool command_is_for(const struct command *command, const struct client *client)
{
    return command->flags & (client->admin ? FOR_ADMIN : FOR_PLAYERS);
}

/* Why the client, for whom the command is, cannot use it now. */
static inline const struct problem *command_obstacle(const struct client *client,
                                                     const struct command *command)
{
    return command->obstacle != NULL ? command->obstacle(client, command) : NULL;
}
