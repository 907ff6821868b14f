/* Every named player, in memory, found by id, by name or by code. */
#pragma once

#include <sys/queue.h>
#include <sys/tree.h>

#include "engine/client.h"
#include "features/player/record.h"

/* Who plays: a player has two accounts, the person's and the bot's, and a guest has one. */
struct account {
    struct player *player; /* NULL for a guest */
    struct client *client; /* who is logged in to it, or NULL */
    uint16_t last_rules;   /* as an index */
    bool bot;

    /* Each belongs to the feature that defines its type, which empties it in its `drop` hook. */
    struct open_game *current; /* one of `games`, or NULL */
    struct open_game *games;   /* in progress */
    struct game_record *last;  /* a guest's last finished game; a player's are on disk */
    SLIST_HEAD(, listing) listings;
    struct entrant *entrant; /* its ties to tournaments, or NULL */
    struct visitor *visitor; /* its ties to tables, or NULL */
};

/* A name that is taken. It is claimed before it is stored, so that two requests cannot both get
 * it, and has no player until then. */
struct claim {
    RB_ENTRY(claim) link, by_likeness;
    struct player *player;
    char *likeness; /* which names from before the check may share */
    char key[];     /* folded */
};

struct player {
    struct player_record record;
    struct account accounts[2]; /* indexed by `bot` */
    struct claim *claim;
    struct student *student; /* or NULL; the class feature's */
    bool vanishing;          /* being forgotten: found by id alone */
    bool renaming;           /* a new name is being stored */
    RB_ENTRY(player) by_id, by_code;
};

/* What a feature above does about players. Any may be NULL. */
struct player_hooks {
    /* A client has logged in, and has not been answered yet. */
    void (*logged_in)(struct client *client);

    /* `account->client` has changed, by any means. `guest` is the guest that its new client was
     * until now, and which is about to be dropped; or NULL. */
    void (*presence)(struct server *server, struct account *account, struct account *guest);

    /* Its client has typed `quit`, and is about to go. */
    void (*quitting)(struct account *account);

    /* `record.banned` is about to become `banned`, which it is not. */
    void (*ban)(struct server *server, struct player *player, bool banned);

    /* The stages of a sweep that delete all that is a forgotten player's, lowest feature first. */
    const struct sweep_stage *erasure;

    /* The account leaves memory: a guest has gone, a player is forgotten, or the server closes.
     * The highest feature is called first. */
    void (*drop)(struct server *server, struct account *account);

    /* Players were forgotten, and have all been dropped; called again at start-up if a crash cut
     * that short. The sweep outlasts a job that this submits, and a few that follow from it. */
    void (*forgotten)(struct server *server);
};

/* How the class feature lets the admin name a student by id, email or real name. */
struct request;
struct student_hooks {
    bool (*is_known)(struct server *server, const char *typed);

    /* NULL, with the error sent, unless there is just one. */
    struct player *(*choose)(struct request *request, const char *typed);

    /* `taken` has that very name: warns the admin if it also fits another student. */
    void (*warn)(struct client *admin, const char *typed, const struct player *taken);

    /* Adds a student's fields to an open JSON object. */
    void (*describe)(struct buf *out, const struct player *player);
};

struct players {
    RB_HEAD(player_ids, player) by_id;
    RB_HEAD(player_codes, player) by_code;
    RB_HEAD(claims, claim) claims;
    RB_HEAD(likenesses, claim) likenesses;
    uint32_t last_id; /* never given again, even if its player is forgotten */
    int count;
    const struct student_hooks *students;
    struct sweep *sweep; /* of the forgotten */
    bool recovered;      /* start-up found marks, and the hooks have yet to hear of them */
    int hook_count;
    struct player_hooks hooks[FEATURES_MAX];
};

extern const struct feature player_feature;

static inline struct players *players_of(const struct server *server)
{
    return server_state(server, &player_feature);
}

/* From a feature's `open`. */
void players_add_hooks(struct server *server, struct player_hooks hooks);

#define PLAYERS_CALL(players, hook, ...)                                                           \
    for (int each = (players)->hook_count; each-- > 0;)                                            \
        if ((players)->hooks[each].hook != NULL)                                                   \
    (players)->hooks[each].hook(__VA_ARGS__)

/* What forbids a name from name_parse to `player`, or for NULL to a new one; NULL if nothing does.
 * Its `word` is the name. Stored names are never judged again. */
const struct problem *players_name_obstacle(struct players *players, const char *name,
                                            const struct player *player);

/* NULL if the name is taken. */
struct claim *players_claim(struct players *players, const char *name);
void players_unclaim(struct players *players, struct claim *claim);

/* Takes over the claim on the record's name. */
struct player *players_add(struct players *players, const struct player_record *record,
                           struct claim *claim);

/* Takes over `claim`, which is NULL if the name only changes its case or its accents. */
void players_rename(struct players *players, struct player *player, const char *name,
                    struct claim *claim);
void players_recode(struct players *players, struct player *player,
                    const uint8_t hash[CODE_HASH_BYTES]);

/* Removes from memory a player with nobody logged in. */
void players_drop(struct server *server, struct player *player);

/* Each gives NULL if there is none. */
struct player *players_any(struct players *players);
struct player *players_by_id(struct players *players, uint32_t id);
struct player *players_by_name(struct players *players, const char *typed);
struct player *players_by_code(struct players *players, const char *typed);
struct account *players_account(struct players *players, struct owner owner);

struct owner account_owner(const struct account *account);
struct who account_who(const struct account *account);

static inline bool reader_is_guest(const struct reader *reader)
{
    return reader->client == NULL || reader->client->account->player == NULL;
}
