/* Tables: loading them, and their ties to players and to the loop. */
#include "features/table/private.h"

/* After a restart, the clock starts with the first player who is back, and starts again for each
 * one whose turn it is. */
static void table_welcome_back(struct seat *seat)
{
    struct table *table = seat->table;
    bool fresh = table->dormant || table_awaits(table, table_seat_of(table, seat->account));

    seat->missed = table->dormant = false;
    if (fresh && table->state == TABLE_RUNNING) {
        table_wind_clock(table);
        table_schedule(table, server_time(table->server));
    }
}

static void table_presence(struct server *server, struct account *account, struct account *guest)
{
    struct table *watched = guest != NULL ? account_table(guest) : NULL;
    struct seat *seat = account_seat(account);

    if (seat != NULL) {
        seat->signed_off &= account->client == NULL;
        if (account->client != NULL && seat->missed)
            table_welcome_back(seat);
        table_lapse_rematch(seat->table);
        if (!server->stopping)
            table_refresh(seat->table);
        if (seat->table->state == TABLE_OPEN)
            table_advance(seat->table);
    } else if (account->client == NULL && account->visitor != NULL) {
        visitor_unfollow(account->visitor);
    }
    /* A watcher who takes a name, as one must to chat, goes on watching. */
    if (watched != NULL && !account_is_held(account) && !midend_is_taken(server, account) &&
        account_table(account) != watched) {
        visitor_follow(account_visitor(account), watched, NULL);
        account->visitor->snapshot = guest->visitor->snapshot;
        account->visitor->told = guest->visitor->told;
    }
}

/* A game under way is kept for its player, as after a dropped link. */
static void table_quitting(struct account *account)
{
    struct seat *seat = account_seat(account);

    if (seat != NULL)
        seat->signed_off = true;
    if (seat != NULL && seat->table->state == TABLE_OPEN)
        seat->quitting = true;
    else if (seat != NULL && seat->table->state == TABLE_ENDED)
        visitor_unfollow(account->visitor);
}

/* A terminal reads it in the answer. */
static void table_logged_in(struct client *client)
{
    const struct invitation *invitation = invitation_pending(client->server, client->account);

    if (invitation != NULL && client->mode != MODE_TEXT &&
        !midend_is_taken(client->server, client->account))
        invitation_tell(client, invitation);
}

static void table_ban(struct server *server, struct player *player, bool banned)
{
    for (int bot = 0; banned && bot < 2; bot++)
        if (account_is_held(&player->accounts[bot]))
            table_schedule(account_table(&player->accounts[bot]), server_time(server));
}

/* The others play on, as if the seat had never been there. */
static void table_forget_seat(const struct seat *seat)
{
    struct table *table = seat->table;
    struct table_record record = table->record;
    int index = table_seat_of(table, seat->account);

    record.count--;
    memmove(&record.seats[index], &record.seats[index + 1],
            (size_t)(record.count - index) * sizeof record.seats[0]);
    table_adopt(table, &record);
    if (record.count == 0 && table->state == TABLE_ENDED && table->closure == CLOSED_NOT)
        table->closure = CLOSED_DESERTED;
    table_refresh(table);
    table_schedule(table, server_time(table->server));
}

static void table_drop(struct server *server, struct account *account)
{
    struct visitor *visitor = account->visitor;

    if (visitor == NULL)
        return;
    visitor_unfollow(visitor);
    while (!LIST_EMPTY(&visitor->seats))
        table_forget_seat(LIST_FIRST(&visitor->seats));
    free(visitor);
    account->visitor = NULL;
}

static void table_on_idle(struct queue *queue)
{
    table_advance(CONTAINER_OF(queue, struct table, host.queue));
}

static void table_tied(struct server *server, struct account *account)
{
    struct table *table = account_table(account);

    if (table == NULL)
        return;
    if (!account_is_held(account) && midend_is_taken(server, account)) {
        visitor_unfollow(account->visitor);
    } else if (table->state != TABLE_ENDED) {
        table_recheck(table);
    }
}

static void table_on_untold(evutil_socket_t fd, short what, void *server)
{
    news_tell_until(server, NULL);
}

static void table_on_backlog(evutil_socket_t fd, short what, void *server)
{
    tables_advance(server);
}

static void table_open(struct server *server)
{
    struct tables *tables = tables_of(server);

    tables->kind = &table_hosting;
    tables->on_idle = table_on_idle;
    for (int shelf = 0; shelf < SHELVES; shelf++)
        TAILQ_INIT(&tables->shelves[shelf]);
    for (size_t i = 0; i < COUNT_OF(tables->lines); i++)
        TAILQ_INIT(&tables->lines[i]);
    TAILQ_INIT(&tables->untold);
    TAILQ_INIT(&tables->pairing);
    tables->on_untold = xchecked(event_new(server->loop, -1, 0, table_on_untold, server));
    tables->on_backlog = xchecked(evtimer_new(server->loop, table_on_backlog, server));
    commands_add(server, SECTION_PEOPLE, opening_commands);
    commands_add(server, SECTION_PEOPLE, table_list_commands);
    commands_add(server, SECTION_PEOPLE, seating_commands);
    commands_add(server, SECTION_MODERATION, table_admin_commands);
    hosts_add_kind(server, &table_hosting);
    players_add_hooks(server, (struct player_hooks){.logged_in = table_logged_in,
                                                    .presence = table_presence,
                                                    .quitting = table_quitting,
                                                    .tied = table_tied,
                                                    .ban = table_ban,
                                                    .erasure = seats_erasure,
                                                    .drop = table_drop});
}

static bool load_game(struct seat *seat, const struct game_record *stored)
{
    seat->game = *stored;
    seat->missed = true;
    if (stored->id == 0 || stored->ended_at != 0 || seat->account == NULL)
        return true;
    struct open_game *game = account_game_by_id(seat->account, stored->id);
    if (game == NULL || game->host != NULL)
        return false;
    game->host = &seat->table->host;
    seat->game = game->record;
    return true;
}

/* Each player must follow the table that holds them, whatever was loaded before. One who is done
 * there stays for the results, unless they resigned or have played since. */
static void load_followers(struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        if (seat->account == NULL || table->record.seats[i].gone)
            continue;
        if (!seat_has_finished(seat))
            visitor_follow(seat->account->visitor, table, seat);
        else if (seat->followed && (seat->game.game.position.status == STATUS_RESIGNED ||
                                    seat->account->player->record.played_at > seat->game.ended_at))
            visitor_unfollow(seat->account->visitor);
    }
}

static bool load_table(void *context, const struct table_record *record,
                       const struct game_record *games)
{
    struct server *server = context;

    for (int i = 0; i < record->count; i++)
        if ((record->seats[i].game == 0) != (record->seats[0].game == 0) ||
            (record->seats[i].party.player != 0 &&
             players_by_id(players_of(server), record->seats[i].party.player) == NULL))
            return false;
    struct table *table = tables_add(server, record);
    if (table == NULL)
        return false;
    table_adopt(table, record);
    for (int i = 0; i < record->count; i++)
        if (!load_game(table->seats[i], &games[i]))
            return false;
    load_followers(table);
    table->dormant = record->running && !table_is_owned(table);
    table->version = tables_of(server)->first_version;
    table_refresh(table);
    table_schedule(table, server_time(server));
    if (table->state == TABLE_OPEN && table_invitee(table) != NULL && table_leader(table) >= 0)
        invitation_send(table, table->seats[0]->account, table_invitee(table));
    return true;
}

/* Each start gives the tables versions above any that the last one reached. */
static bool table_load(struct server *server, struct store *store)
{
    return store_next_versions(store, &tables_of(server)->first_version) &&
           store_each_table(store, load_table, server);
}

static void table_tidy(struct store *store, bool starting)
{
    if (starting && !store_take_versions(store))
        store_abort(store);
}

static void table_catch_up(struct client *client)
{
    if (account_table(client->account) != NULL)
        table_notify(account_table(client->account));
}

static void table_close(struct server *server)
{
    struct tables *tables = tables_of(server);

    for (int shelf = 0; shelf < SHELVES; shelf++)
        while (!TAILQ_EMPTY(&tables->shelves[shelf]))
            table_dissolve(TAILQ_FIRST(&tables->shelves[shelf]));
    event_free(tables->on_untold);
    event_free(tables->on_backlog);
}

const struct feature table_feature = {
    .state_size = sizeof(struct tables),
    .open = table_open,
    .load = table_load,
    .tidy = table_tidy,
    .tick = tables_advance,
    .close = table_close,
    .panel = table_panel,
    .catch_up = table_catch_up,
};
