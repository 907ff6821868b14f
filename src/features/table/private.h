/* What the files of this folder ask of each other. */
#pragma once

#include "features/table/table.h"

/* A change to what is stored of a table. It is made on a copy of the record, which takes the
 * table's place once it is stored with the games that it deals or cuts short. It must be its turn
 * in the table's queue when one is begun, and each that is begun must be submitted at once. */

struct change {
    struct job job;
    struct table *table; /* for the loop alone */
    struct table_record next;
    char former[HOST_ID_SIZE]; /* the table of which this is the rematch, or "" */
    enum table_occasion occasion;

    enum closure closure;
    bool opens, starts, concludes;
    unsigned released; /* the seats whose games become their players' own */
    int step_count, rivalry_count;
    struct step steps[TABLE_SEATS_MAX]; /* one with no `game` is the house's */
    struct rivalry rivalries[RIVALRIES_MAX];
    int ranks[TABLE_SEATS_MAX]; /* if it concludes with results */
    int64_t date;
    const struct table_owner *owner;    /* if it concludes, and has one */
    struct game games[TABLE_SEATS_MAX]; /* for that one */
    struct rating before[TABLE_SEATS_MAX],
        after[TABLE_SEATS_MAX]; /* zeroed where it is not rated */
};

struct change *change_new(struct table *table);

/* The first change of a new table, which has those settings and gets its id here. */
struct change *change_open(struct server *server, const struct table_record *settings);

/* Adds a seat after the others. */
void change_seat(struct change *change, struct party party);

/* Before the start the seat goes. After it, it stays, and its game is then resigned. */
void change_unseat(struct change *change, int seat);

/* Has the clock move for a player, who must have no step under way. */
void change_strike(struct change *change, int seat);

/* Ends the table without results. */
void change_close(struct change *change, enum closure closure);

/* Stores the results of a table that has ended. */
void change_conclude(struct change *change);

/* A full table starts if all its players are connected, and one that has started and lacks no
 * choice deals, unless a tournament keeps a player. `client`, which may be NULL, is answered with
 * the table. */
void change_submit(struct change *change, struct client *client, enum table_occasion occasion);

/* What a table does by itself: it starts, keeps the clock, has the house play, stores its results,
 * and goes away. */

/* Does whatever is called for now, and sets when to look again. It may remove the table. */
void table_advance(struct table *table);

/* Acts on the tables that are due: some at once, and any others in the loop's next turns. */
void tables_advance(struct server *server);

/* Its part in thinking.c: puts the table in line for the coach if the house is to move, or if a
 * player is to be graded. */
void thinking_ask(struct table *table);

/* Invitations. They are not stored, but for the one that makes a duel. */

/* Counts an invitation against the client's rate. If false, the client was told why there can be
 * none. */
bool invitation_allowed(struct client *client, const struct account *to);

/* Nothing happens, and `from` is not told so, if `to` has muted it. */
void invitation_send(const struct table *table, const struct account *from, struct account *to);

/* The newest to a table that still has a seat for the account, or NULL. */
const struct invitation *invitation_pending(const struct server *server,
                                            const struct account *account);

/* A pending one, as an event and in words. */
void invitation_tell(struct client *client, const struct invitation *invitation);
void invitation_text(struct page *page, const void *facts);

/* Stored tables. A table has rows until it ends; its games and the rivalries outlast it. */

bool store_put_table(struct store *store, const struct table_record *table);
bool store_delete_table(struct store *store, const char *id);

/* Makes a table's game its player's own. */
bool store_release_game(struct store *store, int64_t game);

/* Adds `rivalry` to what is stored of its two parties, and makes it their total. */
bool store_add_rivalry(struct store *store, struct rivalry *rivalry);

/* Each seat's game is as its row has it, which lacks the latest moves of a player's game in
 * progress; its id is 0 if there is none. A visitor returns false for a table that contradicts the
 * rest. */
bool store_each_table(struct store *store,
                      bool (*visit)(void *, const struct table_record *,
                                    const struct game_record *games),
                      void *context);

extern const struct sweep_stage seats_erasure[];

/* A table in words, around the family's board. */

/* All of it, with what to type next. */
void screen_table(struct page *page, const struct view *view);

/* One line: the round, and who is awaited. */
void screen_status(struct page *page, const struct table *table, int you);

/* The line that tells a player to move, and what to type. The viewer must be awaited. */
void screen_your_turn(struct page *page, const struct view *view);

/* The parts of the end: who won, or why it was closed; then the grades and the records. */
void screen_outcome(struct page *page, const struct view *view);
void screen_verdict(struct page *page, const struct view *view);

void screen_board(struct page *page, const struct view *view);

/* The names of the seats in a set, with commas and an "and". */
void screen_names(struct page *page, const struct table *table, unsigned seats);

/* The rule set and the style. */
void screen_game(struct page *page, const struct table_record *record);

/* The commands of someone who has a seat, or takes one. opening.c holds `duel` and `table`. */

extern const struct command seating_commands[], opening_commands[];

/* Each of these is false if it has answered, or deferred, the request. Whether the client may go to
 * another table; whether one more may be opened; and whether the client may be dealt a game of that
 * style. */
bool seating_is_free(struct request *request);
bool seating_has_room(struct request *request);
bool seating_may_play(struct request *request, enum table_style style);

/* The hooks of struct host_kind. */
void seating_join(struct request *request, struct host *host);
void seating_leave(struct request *request, struct host *host);

/* True if the request waits until the account has the seat that it is being given. */
bool seating_waits(struct request *request, const struct account *account);

/* The hook of struct feature. */
void table_panel(struct page *page);

/* The version that loaded tables start from; and, in a transaction of its own, keeping it from the
 * next start. */
bool store_next_versions(struct store *store, int64_t *first);
bool store_take_versions(struct store *store);
