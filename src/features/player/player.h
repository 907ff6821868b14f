/* Players, their accounts and their codes. */
#pragma once

#include "engine/engine.h"

/* What is stored of a player, as plain values that can be copied into a job. */

enum { NAME_MIN_CHARACTERS = 2, CODE_HASH_BYTES = 32 };

/* An account, as the store names it: a player or that player's bot. Player 0 is any guest. */
struct owner {
    uint32_t player;
    bool bot;
};

struct player_record {
    uint32_t id;
    char name[NAME_SIZE];
    uint8_t code_hash[CODE_HASH_BYTES];
    struct prefs prefs;
    bool banned;
    uint16_t last_rules[2]; /* as indexes: the person's, then the bot's */
    uint32_t games;         /* finished, by either */
    int64_t played_at;      /* when the latest ended, or 0 */
};

/* The parts of a player that change on their own. */
enum player_field { FIELD_NAME, FIELD_CODE, FIELD_PREFS, FIELD_BANNED };

/* Every named player, in memory, found by id, by name or by code. */

/* Who plays: a player has two accounts, the person's and the bot's, and a guest has one. */
struct account {
    struct player *player; /* NULL for a guest */
    struct client *client; /* who is logged in to it, or NULL */
    uint16_t last_rules;   /* as an index */
    bool bot;
    uint8_t dailies; /* a guest's: a bit for each family whose daily game was tried on `day` */
    int day;

    /* Each belongs to the feature that defines its type, which empties it in its `drop` hook. */
    struct open_game *current; /* one of `games`, or NULL */
    struct open_game *games;   /* in progress */
    struct game_record *last;  /* a guest's last finished game; a player's are on disk */
    SLIST_HEAD(, listing) listings;
    struct entrant *entrant; /* its ties to tournaments, or NULL */
    struct visitor *visitor; /* its ties to tables, or NULL */
};

/* A name that is taken. It is reserved before it is stored, so that two requests cannot both get
 * it, and has no player until then. */
struct reservation {
    RB_ENTRY(reservation) link, by_likeness;
    struct player *player;
    char *likeness; /* which names from before the check may share */
    char key[];     /* folded */
};

struct player {
    struct player_record record;
    struct account accounts[2]; /* indexed by `bot` */
    struct reservation *reservation;
    struct student *student; /* or NULL; the class feature's */
    bool vanishing;          /* being forgotten: found by id alone */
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

    /* What its hosts ask of it may have changed: see struct ties. */
    void (*tied)(struct server *server, struct account *account);

    /* It has finished a game, which is stored and not answered yet; or has brought one along. */
    void (*finished)(struct server *server, struct account *account,
                     const struct game_record *record);

    /* The job that forgets some players has just been submitted. */
    void (*vanishing)(struct server *server);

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
    RB_HEAD(reservations, reservation) reservations;
    RB_HEAD(likenesses, reservation) likenesses;
    uint32_t last_id; /* never given again, even if its player is forgotten */
    int count;
    const struct student_hooks *students;
    struct sweep *sweep; /* of the forgotten */
    bool recovered;      /* start-up found marks, and the hooks have yet to hear of them */
    struct queue renamings;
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
struct reservation *players_reserve(struct players *players, const char *name);
void players_release(struct players *players, struct reservation *reservation);

/* Takes over the reservation on the record's name. */
struct player *players_add(struct players *players, const struct player_record *record,
                           struct reservation *reservation);

/* Takes over `reservation`, which is NULL if the name only changes its case or its accents. */
void players_rename(struct players *players, struct player *player, const char *name,
                    struct reservation *reservation);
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

/* Offers the names of people who are connected, as a word is being completed. */
void players_suggest(struct players *players, struct suggestion *suggestion);

struct owner account_owner(const struct account *account);
struct who account_who(const struct account *account);

static inline bool reader_is_guest(const struct reader *reader)
{
    return reader->client == NULL || reader->client->account->player == NULL;
}

/* The codes with which players return. They are random, and only their hash is kept. */

enum { CODE_SIZE = sizeof "xxxx-xxxx-xxxx" };

void code_make(char code[CODE_SIZE], uint8_t hash[CODE_HASH_BYTES]);

/* The same key and name always give the same code, so that it can be told again, to the key's
 * holder alone, without being stored. */
void code_derive(const uint8_t key[KEY_BYTES], const char *name, char code[CODE_SIZE],
                 uint8_t hash[CODE_HASH_BYTES]);

/* Reads a code in any case, with or without its hyphens. False if `text` cannot be one. */
bool code_hash(const char *text, uint8_t hash[CODE_HASH_BYTES]);

/* A few capitals and digits, for a host. It starts with a letter, so never reads as a number.
 */
void code_make_short(char *id, size_t size);

/* Changes to a stored player. */

/* The admin's: ban, unban, rename and reissue. */
extern const struct command edit_commands[];

/* Gives a client new settings, and stores them if they are a player's. Answers with `done`. */
void edit_prefs(struct client *client, struct prefs prefs, const struct reply_kind *done);

/* Forgetting players: their names, their bots, and all that any feature keeps of them. */

extern const struct command forget_commands[];

/* Sends them out at once, and answers the admin when no file holds them any more. `name` is what
 * the answer calls them. */
void forget_players(struct client *admin, const char *name, struct player *const *players,
                    size_t count);

/* Hooks of struct feature. */
bool forget_recover(struct server *server, struct store *store);
void forget_tick(struct server *server);

/* Which account a client is logged in to. */

/* Logs the client in, dismissing whoever is there; for NULL, makes it a new guest.
 * A guest's games are left behind. */
void client_log_in(struct client *client, struct account *account);

/* Leaves the client with no account at all, as it goes. */
void client_log_out(struct client *client);

/* Answers a wrong code, and sends out a client who has given too many. */
void login_refuse(struct client *client);

/* Why a client is sent out. */
extern const struct reply_kind event_kicked, event_banned, event_recoded;

/* Dismisses whoever is logged in to the player's accounts, and returns how many they were. */
int player_dismiss(struct player *player, const struct reply_kind *why);

/* The player whose settings these are. NULL for a guest, a bot or a browser, who have their own. */
struct player *client_prefs_owner(const struct client *client);

/* Obstacles, for a command's row. */
const struct problem *needs_name(const struct client *client, const struct command *command);
const struct problem *needs_guest(const struct client *client, const struct command *command);

/* Each reads NAME, or NAME[bot]. NULL if there is none, which the second tells the client.
 * There, and for the admin alone, a student also goes by id, email or real name: namesakes get a
 * list, and a player's own name wins with a warning. */
struct account *players_account_by_name(struct players *players, const char *name);
struct account *request_account(struct request *request, const char *name);

/* Adds the fields that say where to log in. */
void venue_json(struct buf *out, const struct venue *venue);

/* What a player may be called. Two names are the same when text_fold gives the same. */

/* Writes the name that `typed` asks for: NFKC, with hyphens for spaces. False if not allowed. */
bool name_parse(const char *typed, char name[NAME_SIZE]);

/* What can go wrong with a name or a code. */

enum { WRONG_CODES_MAX = 5 };

extern const struct problem problem_need_name, problem_already_named, problem_no_such_player,
    problem_bad_name, problem_name_taken, problem_official_name, problem_mixed_name,
    problem_name_alike, problem_bare_code, problem_bad_code, problem_last_bad_code, problem_banned;

/* Stored players. */

bool store_add_player(struct store *store, const struct player_record *player);
bool store_edit_player(struct store *store, const struct player_record *player,
                       enum player_field field);
bool store_credit_game(struct store *store, uint32_t player, int64_t ended_at, int64_t stamp);
bool store_put_last_rules(struct store *store, struct owner owner, struct rules rules);

/* A visitor returns false for a row that contradicts the others. */
bool store_each_player(struct store *store, bool (*visit)(void *, const struct player_record *),
                       void *context);

/* The highest id that was ever stored. */
bool store_last_player_id(struct store *store, int64_t *id);

/* Takes the name away, which marks the player for the sweep of forget.c. */
bool store_forget_player(struct store *store, uint32_t id);
bool store_count_forgotten(struct store *store, int64_t *count);

/* For each feature's stages: whether that column is a marked player. */
#define SQL_FORGOTTEN(column) "(SELECT name FROM players WHERE id = " column ") = ''"

/* The last stages. */
extern const struct sweep_stage players_erasure[];

/* The stamp of the game that ended last. */
bool store_last_stamp(struct store *store, int64_t *stamp);
