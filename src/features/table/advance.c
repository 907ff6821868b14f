/* Nothing here remembers what it meant to do. After a write that failed, or a restart, it looks at
 * the table again and comes to the same. */
#include "features/table/private.h"

enum { TABLES_PER_TURN = 128 };

#define WARNING_TIME (10 * SECOND)

static void advance_close(struct table *table, enum closure closure)
{
    struct change *change = change_new(table);

    change_close(change, closure);
    change_submit(change, NULL, TABLE_SHOWN);
}

static void advance_resign(struct seat *seat, enum cut cut)
{
    struct server *server = seat->table->server;
    struct step step;

    step_move(&step, server, seat_open_game(seat), (struct move){MOVE_RESIGN, cut});
    step_submit(&step, server, NULL);
}

/* Sees out those who have left, quit or were banned. True if there was one. */
static bool advance_see_out(struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        if (seat->account == NULL || seat_has_finished(seat))
            continue;
        bool banned = seat->account->player->record.banned;
        bool lost = table_is_owned(table) &&
                    tables_of(table->server)->owner->has_lost(table, seat->account);
        if ((banned || lost || seat->quitting) && !table->record.seats[i].gone) {
            struct change *change = change_new(table);
            change_unseat(change, i);
            change_submit(change, NULL, TABLE_SHOWN);
            return true;
        }
        if (table->record.seats[i].gone && table_is_dealt(table)) {
            advance_resign(seat, banned ? CUT_BY_ADMIN : CUT_BY_NOBODY);
            return true;
        }
    }
    return false;
}

static bool advance_is_deserted(const struct table *table)
{
    return table_leader(table) < 0 ||
           (table->record.running && !table_is_dealt(table) &&
            (table->record.count < 2 || record_is_forsaken(&table->record)));
}

/* Whether all that the games wait for is to be dealt. */
static bool advance_may_start(const struct table *table)
{
    for (int i = 0; table->state == TABLE_OPEN && i < table->record.count; i++)
        if (!view_is_here(table, i))
            return false;
    if (table->state == TABLE_OPEN)
        return table->record.count == table->record.size;
    return !table_is_dealt(table) && table->order.awaited == 0;
}

static void advance_draw_choices(struct table *table)
{
    struct change *change = change_new(table);

    for (int i = 0; i < table->record.count; i++) {
        if (table_awaits(table, i)) {
            strlcpy(change->next.seats[i].choice, CHOICE_DRAWN, TABLE_DEAL_SIZE);
            change->next.seats[i].clocked = 1;
        }
    }
    change_submit(change, NULL, TABLE_SHOWN);
}

static void advance_strike(struct table *table)
{
    struct change *change = NULL;

    for (int i = 0; i < table->record.count; i++) {
        const struct open_game *game = seat_open_game(table->seats[i]);
        if (!table_awaits(table, i) || game == NULL)
            continue;
        change = change != NULL ? change : change_new(table);
        change_strike(change, i);
    }
    if (change != NULL)
        change_submit(change, NULL, TABLE_SHOWN);
}

static void advance_call_time(struct table *table)
{
    if (!table->server->storing)
        table_wind_clock(table); /* nobody could have moved */
    else if (table_clock_runs(table) && table_is_dealt(table))
        advance_strike(table);
    else if (table_clock_runs(table))
        advance_draw_choices(table);
    else
        advance_close(table, table->state == TABLE_OPEN ? CLOSED_EXPIRED : CLOSED_DESERTED);
}

/* Gives when to look again, or 0 for shortly. */
static int64_t advance_keep_time(struct table *table, int64_t now)
{
    int64_t warning = table->deadline - MIN(WARNING_TIME, table->record.clock * SECOND / 2);
    bool alone = table->state == TABLE_OPEN && table->record.count == 1;

    if (alone)
        warning = table->deadline - OPEN_TIME + ALONE_TIME;
    if (now >= table->deadline) {
        advance_call_time(table);
        return 0;
    }
    if ((!table_clock_runs(table) && !alone) || table->warned)
        return table->deadline;
    if (now < warning)
        return warning;
    table->warned = true;
    table_refresh(table);
    return table->deadline;
}

/* This need not wait for the disk, since it follows from the stored games. */
static void advance_release(struct open_game *game)
{
    game->host = NULL;
    game->record.at_table = false;
    game->record.host[0] = '\0';
}

/* A table's game is its player's current one, whenever no tournament keeps that player. A ranked
 * one that outlasts the table becomes their own. */
static void advance_hand_back(struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        struct open_game *game = seat_open_game(seat);
        if (game == NULL)
            continue;
        if (table->state == TABLE_ENDED) {
            if (seat_keeps_game(seat) && !game->pending)
                advance_release(game);
        } else if (seat->account->current != game && seat->followed &&
                   !midend_is_taken(table->server, seat->account)) {
            seat->account->current = game;
            if (seat->account->client != NULL)
                seat_startle(seat);
        }
    }
}

/* As advance_keep_time. */
static int64_t advance_run(struct table *table, int64_t now)
{
    if (table_owner_state(table) == OWNER_GONE || advance_is_deserted(table)) {
        advance_close(table, advance_is_deserted(table) ? CLOSED_DESERTED : CLOSED_ADMIN);
        return 0;
    }
    if (advance_see_out(table) || table->adjourned)
        return 0;
    if (advance_may_start(table)) {
        change_submit(change_new(table), NULL, TABLE_SHOWN);
        return 0;
    }
    thinking_ask(table);
    return advance_keep_time(table, now);
}

static bool advance_has_rematch(const struct table *table)
{
    for (int i = 0; i < table->record.count; i++)
        if (table->seats[i]->rematch)
            return true;
    return false;
}

static void advance_wind_up(struct table *table, int64_t now)
{
    bool wanted = now < table->deadline && !TAILQ_EMPTY(&table->visitors);

    if (!table->concluded) {
        struct change *change = change_new(table);
        change_conclude(change);
        change_submit(change, NULL, TABLE_SHOWN);
    } else if (wanted) {
        thinking_ask(table);
        table_lapse_rematch(table);
        table_schedule(table, advance_has_rematch(table) ? now + SECOND : table->deadline);
    } else if (!table->thinking && STAILQ_EMPTY(&table->host.queue.waiting)) {
        table_dissolve(table);
    } else {
        table_schedule(table, now + SECOND);
    }
}

void table_advance(struct table *table)
{
    int64_t now = server_time(table->server);
    int64_t due = 0;

    /* It was loaded before what may hold it up. */
    if ((table->adjourned || (table->dormant && table->state == TABLE_RUNNING)) &&
        table->adjourned != table_is_held_up(table))
        table_refresh(table);
    advance_hand_back(table);
    if (table_is_idle(table) && !table->server->stopping) {
        if (table->state == TABLE_ENDED) {
            table_schedule(table, now + SECOND);
            advance_wind_up(table, now);
            return;
        }
        due = advance_run(table, now);
    }
    table_schedule(table, due != 0 ? due : now + SECOND);
}

void tables_advance(struct server *server)
{
    struct tables *tables = tables_of(server);
    int64_t now = server_time(server);
    struct table *table;

    for (int done = 0; (table = tables_first_due(tables)) != NULL && table->due <= now; done++) {
        if (done == TABLES_PER_TURN) {
            evtimer_add(tables->on_backlog, &(struct timeval){0});
            return;
        }
        table_advance(table);
    }
}

void table_recheck(struct table *table)
{
    if (table->version == 0 || table->state == TABLE_ENDED)
        return;
    if (table->adjourned != table_is_held_up(table))
        table_refresh(table);
    table_advance(table);
}
