/* Nothing here remembers what it meant to do. After a write that failed, or a restart, it looks at
 * the table again and comes to the same. */
#include "features/table/croupier.h"

#include <event2/event.h>
#include <sys/param.h>

#include "features/table/change.h"

enum { TABLES_PER_TURN = 128, STRIKES_MAX = 2 };

#define WARNING_TIME (10 * SECOND)

static void croupier_close(struct table *table, enum closure closure)
{
    struct change *change = change_new(table);

    change_close(change, closure);
    change_submit(change, NULL, TABLE_SHOWN);
}

/* False if the game has a step under way. */
static bool croupier_move(struct seat *seat, struct move move)
{
    struct step step;

    if (step_move(&step, seat->table->server, seat_open_game(seat), move) != NULL)
        return false;
    step_submit(&step, seat->table->server, NULL);
    return true;
}

/* Sees out those who have left or were banned. True if there was one. */
static bool croupier_see_out(struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        if (seat->account == NULL || seat_has_finished(seat))
            continue;
        bool banned = seat->account->player->record.banned;
        if (banned && !table->record.seats[i].gone) {
            struct change *change = change_new(table);
            change_unseat(change, i);
            change_submit(change, NULL, TABLE_SHOWN);
            return true;
        }
        if (table->record.seats[i].gone && table_is_dealt(table)) {
            croupier_move(seat, (struct move){MOVE_RESIGN, banned ? CUT_BY_ADMIN : CUT_BY_NOBODY});
            return true;
        }
    }
    return false;
}

static bool croupier_is_deserted(const struct table *table)
{
    return table_host(table) < 0 ||
           (table->record.running && !table_is_dealt(table) && table->record.count < 2);
}

/* Whether all that the games wait for is to be dealt. */
static bool croupier_may_start(const struct table *table)
{
    if (table->state == TABLE_OPEN)
        return table->record.count == table->record.size;
    return !table_is_dealt(table) && table->order.awaited == 0;
}

static void croupier_draw_choices(struct table *table)
{
    struct change *change = change_new(table);

    for (int i = 0; i < table->record.count; i++) {
        if (table_awaits(table, i)) {
            strlcpy(change->next.seats[i].choice, CHOICE_DRAWN, TABLE_DEAL_SIZE);
            table->seats[i]->strikes = 1;
        }
    }
    change_submit(change, NULL, TABLE_SHOWN);
}

static void croupier_strike(struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        if (!table_awaits(table, i) || seat->account == NULL)
            continue;
        struct move move = seat->strikes + 1 < STRIKES_MAX
                               ? table_plain_move(&seat->game.game)
                               : (struct move){MOVE_RESIGN, CUT_BY_CLOCK};
        seat->forced |= croupier_move(seat, move);
    }
}

static void croupier_call_time(struct table *table)
{
    if (!table->server->storing)
        table_wind_clock(table); /* nobody could have moved */
    else if (table_clock_runs(table) && table_is_dealt(table))
        croupier_strike(table);
    else if (table_clock_runs(table))
        croupier_draw_choices(table);
    else if (table_is_still(table))
        croupier_close(table, table->state == TABLE_OPEN ? CLOSED_EXPIRED : CLOSED_DESERTED);
}

/* Gives when to look again, or 0 for shortly. */
static int64_t croupier_keep_time(struct table *table, int64_t now)
{
    int64_t warning = table->deadline - MIN(WARNING_TIME, table->record.clock * SECOND / 2);

    if (now >= table->deadline) {
        croupier_call_time(table);
        return 0;
    }
    if (!table_clock_runs(table) || table->warned)
        return table->deadline;
    if (now < warning)
        return warning;
    table->warned = true;
    table_refresh(table);
    return table->deadline;
}

/* A table's game is its player's current one, whenever no tournament keeps that player. */
static void croupier_hand_back(struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        struct open_game *game = seat_open_game(seat);
        if (game == NULL)
            continue;
        seat->forced &= game->pending;
        if (seat->account->current != game && account_seat(seat->account) == seat &&
            !hosts_claim(table->server, seat->account))
            seat->account->current = game;
    }
}

/* As croupier_keep_time. */
static int64_t croupier_run(struct table *table, int64_t now)
{
    if (croupier_is_deserted(table)) {
        if (table_is_still(table))
            croupier_close(table, CLOSED_DESERTED);
        return 0;
    }
    if (croupier_see_out(table) || table->adjourned)
        return 0;
    if (croupier_may_start(table)) {
        change_submit(change_new(table), NULL, TABLE_SHOWN);
        return 0;
    }
    thinking_ask(table);
    return croupier_keep_time(table, now);
}

static void croupier_wind_up(struct table *table, int64_t now)
{
    bool wanted = now < table->deadline && !TAILQ_EMPTY(&table->visitors);

    if (!table->concluded) {
        struct change *change = change_new(table);
        change_conclude(change);
        change_submit(change, NULL, TABLE_SHOWN);
    } else if (wanted) {
        thinking_ask(table);
        table_schedule(table, table->deadline);
    } else if (table->holds == 0) {
        table_dissolve(table);
    } else {
        table_schedule(table, now + SECOND);
    }
}

void croupier_act(struct table *table)
{
    int64_t now = server_time(table->server);
    int64_t due = 0;

    if (table->adjourned && !table_is_claimed(table))
        table_refresh(table);
    croupier_hand_back(table);
    if (table_is_settled(table) && !table->server->stopping) {
        if (table->state == TABLE_ENDED) {
            table_schedule(table, now + SECOND);
            croupier_wind_up(table, now);
            return;
        }
        due = croupier_run(table, now);
    }
    table_schedule(table, due != 0 ? due : now + SECOND);
}

void croupier_tick(struct server *server)
{
    struct tables *tables = tables_of(server);
    int64_t now = server_time(server);
    struct table *table;

    for (int done = 0; (table = tables_first_due(tables)) != NULL && table->due <= now; done++) {
        if (done == TABLES_PER_TURN) {
            evtimer_add(tables->on_backlog, &(struct timeval){0});
            return;
        }
        croupier_act(table);
    }
}
