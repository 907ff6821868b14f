/* The indexes of tables, and what follows from a table's record and games. */
#include "features/table/private.h"

/* How long a table lasts: with nobody back after a restart, and once ended. */
#define DORMANT_TIME (24 * HOUR)
#define ENDED_TIME (30 * MINUTE)

#define LATE_TIME (2 * SECOND)

/* Turn keys that are no round's. */
enum { KEY_NONE = -1, KEY_OPEN = -2, KEY_CHOOSING = -3, KEY_ADJOURNED = -4, KEY_ENDED = -5 };

static int table_compare_due(const struct table *a, const struct table *b)
{
    return a->due != b->due ? COMPARE(a->due, b->due) : COMPARE(a->serial, b->serial);
}

TREE_FUNCTIONS(table_agenda, table, by_due, table_compare_due)

struct table *tables_add(struct server *server, const struct table_record *record)
{
    struct tables *tables = tables_of(server);
    struct table *table = xcalloc(1, sizeof *table);

    table->host = (struct host){.kind = tables->kind, .priority = PRIORITY_TABLE};
    queue_init(&table->host.queue, tables->on_idle);
    if (!hosts_add(server, &table->host, record->id)) {
        free(table);
        return NULL;
    }
    table->server = server;
    table->serial = ++tables->last_serial;
    table->record = *record;
    table->record.count = 0;
    table->turn_key = KEY_NONE;
    table->shelf = SHELF_UNLISTED;
    TAILQ_INIT(&table->visitors);
    TAILQ_INSERT_HEAD(&tables->shelves[table->shelf], table, on_shelf);
    tables->shelved[table->shelf]++;
    table_offer(table);
    tables->count++;
    return table;
}

void tables_remove(struct table *table)
{
    struct tables *tables = tables_of(table->server);

    for (int i = 0; i < table->record.count; i++) {
        if (table->seats[i]->account != NULL)
            LIST_REMOVE(table->seats[i], in_account);
        free(table->seats[i]->grade);
        free(table->seats[i]);
    }
    table_schedule(table, 0);
    if (table->untold)
        TAILQ_REMOVE(&tables->untold, table, in_untold);
    table_withdraw(table);
    TAILQ_REMOVE(&tables->shelves[table->shelf], table, on_shelf);
    tables->shelved[table->shelf]--;
    tables->count -= table->state != TABLE_ENDED;
    free(table->rivalries);
    hosts_remove(table->server, &table->host);
}

void table_offer(struct table *table)
{
    if (table->pairing || !table->record.pairs || table->state != TABLE_OPEN)
        return;
    struct table_list *pairing = &tables_of(table->server)->pairing;
    struct table *older = TAILQ_LAST(pairing, table_list);
    while (older != NULL && older->serial > table->serial)
        older = TAILQ_PREV(older, table_list, in_pairing);
    if (older != NULL)
        TAILQ_INSERT_AFTER(pairing, older, table, in_pairing);
    else
        TAILQ_INSERT_HEAD(pairing, table, in_pairing);
    table->pairing = true;
}

void table_withdraw(struct table *table)
{
    if (table->pairing)
        TAILQ_REMOVE(&tables_of(table->server)->pairing, table, in_pairing);
    table->pairing = false;
}

struct table *tables_find(const struct server *server, const char *id)
{
    struct host *host = hosts_find(server, id);

    if (host == NULL || host->kind != tables_of(server)->kind)
        return NULL;
    struct table *table = CONTAINER_OF(host, struct table, host);
    return table->version > 0 ? table : NULL;
}

struct table *tables_first_due(struct tables *tables)
{
    return RB_MIN(table_agenda, &tables->agenda);
}

void table_schedule(struct table *table, int64_t due)
{
    if (due == table->due)
        return;
    if (table->due != 0)
        RB_REMOVE(table_agenda, &tables_of(table->server)->agenda, table);
    table->due = due;
    if (due != 0)
        RB_INSERT(table_agenda, &tables_of(table->server)->agenda, table);
}

void table_notify(struct table *table)
{
    struct tables *tables = tables_of(table->server);

    if (table->untold || TAILQ_EMPTY(&table->visitors))
        return;
    if (TAILQ_EMPTY(&tables->untold))
        event_active(tables->on_untold, 0, 0);
    table->untold = true;
    TAILQ_INSERT_TAIL(&tables->untold, table, in_untold);
}

static void table_games(const struct table *table, const struct game_record **games)
{
    for (int i = 0; i < table->record.count; i++)
        games[i] = &table->seats[i]->game;
}

/* Whether all but one player have given up. The house plays its game out, which takes no time. */
static bool table_is_walkover(const struct table *table, const struct game_record *const *games)
{
    unsigned stayers = policy_stayers(games, table->record.count);

    return table->record.count > 1 && __builtin_popcount(stayers) == 1 &&
           table->seats[__builtin_ctz(stayers)]->account != NULL;
}

static struct turn_order table_order(const struct table *table)
{
    const struct table_record *record = &table->record;
    const struct game_record *games[TABLE_SEATS_MAX];
    struct turn_order order = {0};

    if (table_is_dealt(table)) {
        table_games(table, games);
        order = policy_order(record->style, games, record->count);
        if (table->state == TABLE_ENDED || table->closure != CLOSED_NOT ||
            table_is_walkover(table, games))
            order.awaited = 0;
        return order;
    }
    for (int i = 0; record->running && table->closure == CLOSED_NOT && i < record->count; i++)
        order.awaited |= (unsigned)(record->seats[i].choice[0] == '\0') << i;
    return order;
}

static int table_turn_key(const struct table *table)
{
    if (table->state == TABLE_ENDED)
        return KEY_ENDED;
    if (table->adjourned)
        return KEY_ADJOURNED;
    if (!table_is_dealt(table))
        return table->state == TABLE_OPEN ? KEY_OPEN : KEY_CHOOSING;
    if (table->record.style != TABLE_TURNS)
        return table->order.closed;
    return table->record.seats[__builtin_ctz(table->order.awaited)].place * MOVES_MAX +
           table->order.closed;
}

static enum shelf table_shelf(const struct table *table)
{
    const struct table_record *record = &table->record;

    if (table->state == TABLE_ENDED)
        return SHELF_UNLISTED;
    if (record->private || table_present(table) == 0)
        return SHELF_HIDDEN;
    return table->state == TABLE_OPEN && record->invited.player == 0 && record->count < record->size
               ? SHELF_JOINABLE
               : SHELF_WATCHABLE;
}

void table_shelve(struct table *table)
{
    struct tables *tables = tables_of(table->server);
    enum shelf shelf = table_shelf(table);

    if (shelf == SHELF_JOINABLE)
        table_offer(table);
    else
        table_withdraw(table);
    if (shelf != table->shelf) {
        TAILQ_REMOVE(&tables->shelves[table->shelf], table, on_shelf);
        TAILQ_INSERT_HEAD(&tables->shelves[shelf], table, on_shelf);
        tables->shelved[table->shelf]--;
        tables->shelved[shelf]++;
        table->shelf = shelf;
    }
}

void table_wind_clock(struct table *table)
{
    int64_t time = table->state == TABLE_OPEN    ? OPEN_TIME
                   : table->state == TABLE_ENDED ? ENDED_TIME
                   : table->dormant              ? DORMANT_TIME
                                                 : table->record.clock * SECOND;

    table->deadline = server_time(table->server) + time;
    table->warned = false;
}

void table_refresh(struct table *table)
{
    table->order = table_order(table);

    bool ended =
        table->closure != CLOSED_NOT || (table_is_dealt(table) && table->order.awaited == 0);
    if (ended && table->state != TABLE_ENDED)
        tables_of(table->server)->count--;
    table->state = ended ? TABLE_ENDED : table->record.running ? TABLE_RUNNING : TABLE_OPEN;
    table->adjourned = !ended && table_is_held_up(table);
    if (table_turn_key(table) != table->turn_key) {
        table->turn_key = table_turn_key(table);
        table->turn++;
        table->opener = NULL;
        table_wind_clock(table);
    }
    table_shelve(table);
    table->version++;
    table_notify(table);
}

bool table_is_held_up(const struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        const struct seat *seat = table->seats[i];
        if (seat->account != NULL && !seat_has_finished(seat) && !table->record.seats[i].gone &&
            midend_is_taken(table->server, seat->account))
            return true;
    }
    return table_owner_state(table) != OWNER_RUNNING;
}

void table_ranks(const struct table *table, int ranks[TABLE_SEATS_MAX])
{
    const struct game_record *games[TABLE_SEATS_MAX];

    table_games(table, games);
    policy_rank(games, table->record.count, ranks);
}

unsigned table_present(const struct table *table)
{
    unsigned present = 0;

    for (int i = 0; i < table->record.count; i++) {
        const struct seat *seat = table->seats[i];
        if (seat->followed && seat->account->client != NULL && !seat->quitting)
            present |= 1U << i;
    }
    return present;
}

int table_seat_of(const struct table *table, const struct account *account)
{
    int seat = table->record.count - 1;

    while (seat >= 0 && table->seats[seat]->account != account)
        seat--;
    return seat;
}

int table_seat_of_game(const struct table *table, int64_t game)
{
    int seat = table->record.count - 1;

    while (seat >= 0 && table->record.seats[seat].game != game)
        seat--;
    return seat;
}

int table_leader(const struct table *table)
{
    if (table->state == TABLE_OPEN && table_present(table) != 0)
        return __builtin_ctz(table_present(table));
    for (int seat = 0; seat < table->record.count; seat++)
        if (table->seats[seat]->account != NULL)
            return seat;
    return -1;
}

struct open_game *seat_open_game(const struct seat *seat)
{
    return seat->account != NULL ? account_game_at(seat->account, &seat->table->host) : NULL;
}

static struct bookmark account_bookmark(const struct account *account)
{
    const struct game_record *game = account_game(account);

    return game != NULL ? (struct bookmark){game->id, game->game.move_count} : (struct bookmark){0};
}

void seat_bookmark(struct seat *seat)
{
    seat->bookmark = account_bookmark(seat->account);
}

bool seat_is_busy(const struct seat *seat)
{
    struct bookmark now = account_bookmark(seat->account);

    return now.game != 0 && (now.game != seat->bookmark.game || now.moves != seat->bookmark.moves);
}

void seat_startle(struct seat *seat)
{
    seat->late_until = server_time(seat->table->server) + LATE_TIME;
}

const char *seat_name(const struct table *table, int seat, enum lang lang, char space[WHO_SIZE])
{
    const char *house = IN_LANG(lang, "house", "maison");
    int houses = 0, number = 0;

    if (table->seats[seat]->account != NULL)
        return who_name(lang, account_who(table->seats[seat]->account), space);
    for (int i = 0; i < table->record.count; i++) {
        houses += table->seats[i]->account == NULL;
        number = i == seat ? houses : number;
    }
    if (houses > 1)
        snprintf(space, WHO_SIZE, "[%s%d]", house, number);
    else
        snprintf(space, WHO_SIZE, "[%s]", house);
    return space;
}

struct account *table_invitee(const struct table *table)
{
    if (table->record.invited.player == 0)
        return NULL;
    return players_account(players_of(table->server), party_owner(table->record.invited));
}

const char *table_state_name(enum table_state state)
{
    static const char *const names[] = {"open", "running", "ended"};

    return names[state];
}

int seat_rating(const struct seat *seat)
{
    if (seat->rating_after != 0)
        return seat->rating_after;
    return rating_shown(
        rating_at(boards_scores(seat->account, seat->table->record.rules.index).rating, 0));
}
