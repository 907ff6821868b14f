/* What the files of this folder ask of each other. */
#pragma once

#include "features/session/session.h"

/* A connection, from its greeting to its goodbye: who it is, and how it is spoken to. */
extern const struct feature session_feature;

/* The first words of a connection, and the last. */

/* `mode`, which greets again, and `quit`. */
extern const struct command greeting_commands[];

void greeting_send(struct client *client);

/* Why a client is sent out. */
extern const struct reply_kind event_idle, event_shutdown;

/* `login` and `logout`. */

extern const struct command identity_commands[];

/* The hook of struct feature: a code that came without `login` is told what it lacks. */
bool identity_shorthand(struct client *client, char *line);

/* `name`: a guest becomes a player, and their games come along. */
extern const struct command naming_commands[];

/* The reply `player`: who a client now is. */

struct reply_player {
    enum arrival {
        PLAYER_NAMED,
        PLAYER_RETURNED,
        PLAYER_KNOWN,     /* by an ssh key */
        PLAYER_ELSEWHERE, /* and left there: the client is still who it was */
    } arrival;
    const struct account *account;
    const char *code;        /* NULL unless it is new */
    struct rules rules;      /* of `standing` */
    struct top_row standing; /* that a guest's last game brought */
};

extern const struct reply_kind reply_player;

/* How a client wants to be spoken to, and `help`. */
extern const struct command settings_commands[];

/* Logs the client in, and answers with `player`. */
void identity_log_in(struct client *client, struct account *account, bool by_key);

/* ssh keys. One holds for as long as its player's code does. */

enum { KEYS_MAX = 8, FINGERPRINT_SIZE = 64 };

struct key {
    char fingerprint[FINGERPRINT_SIZE];
    int64_t added_at;
};

extern const struct command key_commands[];
extern const struct sweep_stage keys_erasure[];

/* Greets a client who has shown a key, and logs its player in if there is one. */
void keys_arrive(struct client *client);

/* `*player` is 0 if the key is nobody's. */
bool store_find_key(struct store *store, const char *fingerprint, int64_t *player);

/* The oldest first. */
bool store_list_keys(struct store *store, uint32_t player, struct key keys[KEYS_MAX], int *count);
bool store_add_key(struct store *store, uint32_t player, const struct key *key,
                   const uint8_t code_hash[CODE_HASH_BYTES]);
bool store_remove_key(struct store *store, const char *fingerprint);
