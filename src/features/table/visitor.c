/* Tying accounts to tables, and untying them. */
#include "features/table/private.h"

struct visitor *account_visitor(struct account *account)
{
    if (account->visitor == NULL)
        account->visitor = xmemdup(&(struct visitor){account}, sizeof(struct visitor));
    return account->visitor;
}

bool account_is_held(const struct account *account)
{
    const struct seat *seat = account_seat(account);

    return seat != NULL && seat->table->state != TABLE_ENDED && !seat_has_finished(seat);
}

void visitor_follow(struct visitor *visitor, struct table *table, struct seat *seat)
{
    visitor_unfollow(visitor);
    visitor->table = table;
    visitor->seat = seat;
    if (seat != NULL)
        seat->followed = true;
    visitor->told = table->version;
    visitor->snapshot = (struct snapshot){0};
    TAILQ_INSERT_TAIL(&table->visitors, visitor, link);
    table->watchers += seat == NULL;
    tables_of(table->server)->watchers += seat == NULL;
}

void visitor_unfollow(struct visitor *visitor)
{
    struct table *table = visitor->table;
    struct seat *seat = visitor->seat;

    if (table == NULL)
        return;
    TAILQ_REMOVE(&table->visitors, visitor, link);
    table->watchers -= seat == NULL;
    tables_of(table->server)->watchers -= seat == NULL;
    visitor->table = NULL;
    visitor->seat = NULL;
    if (seat != NULL) {
        seat->followed = false;
        for (int i = 0; i < table->record.count; i++)
            table->seats[i]->rematch = false;
        table_shelve(table);
        table->version++;
        table_notify(table);
    }
    if (TAILQ_EMPTY(&table->visitors))
        table_schedule(table, server_time(table->server));
}

static struct seat *seat_new(struct table *table, const struct seat_record *record)
{
    struct seat *seat = xcalloc(1, sizeof *seat);

    seat->table = table;
    if (record->party.player == 0)
        return seat;
    seat->account = players_account(players_of(table->server), party_owner(record->party));

    struct visitor *visitor = account_visitor(seat->account);
    seat_bookmark(seat);
    LIST_INSERT_HEAD(&visitor->seats, seat, in_account);
    if (!record->gone && !account_is_held(seat->account))
        visitor_follow(visitor, table, seat);
    return seat;
}

static void seat_vacate(struct seat *seat)
{
    if (seat->account != NULL && account_seat(seat->account) == seat)
        visitor_unfollow(seat->account->visitor);
}

static void seat_free(struct seat *seat)
{
    if (seat->account != NULL)
        LIST_REMOVE(seat, in_account);
    free(seat->grade);
    free(seat);
}

static int record_find_place(const struct table_record *record, int place)
{
    int seat = record->count - 1;

    while (seat >= 0 && record->seats[seat].place != place)
        seat--;
    return seat;
}

void table_adopt(struct table *table, const struct table_record *record)
{
    struct seat *seats[TABLE_SEATS_MAX] = {NULL};
    int kept[TABLE_SEATS_MAX];
    int before = table->record.count;

    for (int i = 0; i < before; i++) {
        kept[i] = record_find_place(record, table->record.seats[i].place);
        if (kept[i] < 0 || record->seats[kept[i]].gone)
            seat_vacate(table->seats[i]);
    }
    for (int i = 0; i < before; i++) {
        if (kept[i] >= 0)
            seats[kept[i]] = table->seats[i];
        else
            seat_free(table->seats[i]);
    }
    for (int i = 0; i < record->count; i++)
        table->seats[i] = seats[i] != NULL ? seats[i] : seat_new(table, &record->seats[i]);
    table->record = *record;
}

void table_lapse_rematch(struct table *table)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        if (seat->rematch && (seat->account->client == NULL || seat_is_busy(seat))) {
            seat->rematch = false;
            table_refresh(table);
        }
    }
}

void table_dissolve(struct table *table)
{
    while (!TAILQ_EMPTY(&table->visitors))
        visitor_unfollow(TAILQ_FIRST(&table->visitors));
    tables_remove(table);
}
