/* Hosts: whatever games are played for, a tournament or a table. A feature above embeds a struct
 * host in each, and answers for them all through one struct host_kind. Hosts share one space of
 * ids. */
#pragma once

#include "engine/command.h"
#include "features/play/open_game.h"

struct host {
    RB_ENTRY(host) link;
    const struct host_kind *kind;
    char id[HOST_ID_SIZE];
};

/* What `play` was asked for. */
struct wish {
    struct rules rules; /* the last played, unless `named` */
    bool named;
    const char *host; /* or NULL */
    const char *deal; /* NULL unless it is for practice; then "" if the draws are left to chance */
};

/* Any hook may be NULL. */
struct host_kind {
    /* These are asked about one of its own games. Why its player cannot move, or resign, now: */
    const struct problem *(*obstacle)(const struct open_game *game, bool resigning);

    /* On the disk thread: what else a step writes, in the same transaction. */
    bool (*write)(struct store *store, const struct game_record *record);

    /* What follows a step, once it is stored and applied, and before it is answered. */
    void (*stepped)(struct host *host, struct account *account, const struct game_record *record);

    /* Answers `join`, from a client who has a name. Every kind has this one. */
    void (*join)(struct request *request, struct host *host);

    /* Answers `leave ID`. Every kind has this one too. */
    void (*leave_named)(struct request *request, struct host *host);

    /* Whether the game can wait: it makes way for one that its player names, and `show` finds it.
     */
    bool (*yields)(const struct open_game *game);

    /* The others are asked of every kind, about any account. True if it has answered `play`: */
    bool (*play)(struct client *client, const struct wish *wish);

    /* `join` alone goes to the first of these that has an answer: what is `pressing`, a host that
     * awaits the account, and what is not. The first hook is true if it has answered. */
    bool (*join_unnamed)(struct request *request, bool pressing);
    struct host *(*awaits)(const struct server *server, const struct account *account);

    /* True if it has answered `leave` alone. The highest kind is asked first. */
    bool (*leave)(struct request *request);

    /* Whether the account owes it games now, and must keep away from other hosts; and the news that
     * the answer of some kind may have changed. */
    bool (*claims)(const struct account *account);
    void (*claim_changed)(struct server *server, struct account *account);

    /* Whether other players must not be told of that claim. */
    bool (*hides_claim)(const struct account *account);

    /* The game as its own player may see it now: NULL for all of it, or a copy in `space`. */
    const struct game *(*conceal)(const struct server *server, const struct game_record *record,
                                  struct game *space);

    /* Why the client may have no hint, review or replay of that game of its own now. */
    const struct problem *(*bars_study)(const struct client *client,
                                        const struct game_record *record);

    /* Whether the account has a reason to stay connected in silence. */
    bool (*keeps)(const struct account *account);

    /* Whether other players must not be told how the account's current game stands. */
    bool (*veils)(const struct account *account);

    /* Whether they must not even be told that there is one. */
    bool (*hides)(const struct account *account);

    /* What it adds to the screens of the account that reads the page: a line above a game, and
     * below one in progress; what to type after a game that is over, without a game, and after
     * logging in. Those that return true take the place of the usual advice. */
    void (*above_game)(struct page *page, const struct game_record *record);
    void (*below_game)(struct page *page, const struct game_record *record);
    bool (*after_game)(struct page *page, const struct game_record *record);
    bool (*without_game)(struct page *page);
    bool (*after_login)(struct page *page);

    /* The fields that it adds to the replies `game` and `player`. */
    void (*game_json)(struct buf *out, const struct account *account,
                      const struct game_record *record);
    void (*player_json)(struct buf *out, const struct account *account);
};

/* From a feature's `open`. */
void hosts_add_kind(struct server *server, const struct host_kind *kind);

/* Goes through the kinds that have that hook. */
#define HOST_KINDS_FOREACH(kind, server, hook)                                                     \
    for (const struct host_kind *const *kind##_at = hosts_kinds(server), *kind;                    \
         (kind = *kind##_at) != NULL; kind##_at++)                                                 \
        if (kind->hook != NULL)

/* Ends with NULL. */
const struct host_kind *const *hosts_kinds(const struct server *server);

/* Draws an id that no host has. */
void hosts_make_id(const struct server *server, char id[HOST_ID_SIZE]);

/* False if the id is taken. */
bool hosts_add(struct server *server, struct host *host, const struct host_kind *kind,
               const char *id);

void hosts_remove(struct server *server, struct host *host);

/* In any case; NULL if there is none. */
struct host *hosts_find(const struct server *server, const char *id);

/* What the game's host says. */
const struct problem *host_obstacle(const struct open_game *game, bool resigning);
bool host_yields(const struct open_game *game);

/* What all the kinds say. */
const struct problem *hosts_bar_study(const struct client *client,
                                      const struct game_record *record);
bool hosts_claim(const struct server *server, const struct account *account);
bool hosts_claim_openly(const struct server *server, const struct account *account);
void hosts_claim_changed(struct server *server, struct account *account);
const struct game *hosts_conceal(const struct server *server, const struct game_record *record,
                                 struct game *space);
bool hosts_keep(const struct server *server, const struct account *account);
bool hosts_veil(const struct server *server, const struct account *account);
bool hosts_hide(const struct server *server, const struct account *account);
