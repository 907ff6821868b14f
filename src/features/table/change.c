/* Making, storing and applying a table's changes. */
#include "features/table/private.h"
#include "features/usage/usage.h"

/* So many tables of one pair are rated in a day. */
enum { RATED_A_DAY = 5 };

/* Only people among themselves are rated, or bots among themselves. */
static bool record_is_rated(const struct table_record *record)
{
    for (int i = 0; i < record->count; i++)
        if (record->seats[i].party.player == 0 ||
            record->seats[i].party.variant != record->seats[0].party.variant)
            return false;
    return true;
}

/* The table is one period. The rivalries, which are stored by now, are then those of every pair. */
static bool change_rate(struct store *store, struct change *change)
{
    const struct table_record *record = &change->next;
    struct rating rivals[TABLE_SEATS_MAX][TABLE_SEATS_MAX];
    double results[TABLE_SEATS_MAX][TABLE_SEATS_MAX];
    int counts[TABLE_SEATS_MAX] = {0};
    const struct rivalry *rivalry = change->rivalries;

    for (int i = 0; i < record->count; i++) {
        if (!store_get_rating(store, party_owner(record->seats[i].party), record->rules,
                              &change->before[i]))
            return false;
        change->before[i] = rating_at(change->before[i], change->date);
    }
    for (int a = 0; a < record->count; a++) {
        for (int b = a + 1; b < record->count; b++) {
            double result = (1 + COMPARE(change->ranks[b], change->ranks[a])) / 2.0;
            if (rivalry++->that_day > RATED_A_DAY)
                continue;
            results[a][counts[a]] = result;
            results[b][counts[b]] = 1 - result;
            rivals[a][counts[a]++] = change->before[b];
            rivals[b][counts[b]++] = change->before[a];
        }
        if (counts[a] == 0)
            continue;
        change->after[a] = rating_after(change->before[a], rivals[a], results[a], counts[a]);
        change->after[a].rated_at = change->date;
        if (!store_put_rating(store, party_owner(record->seats[a].party), record->rules,
                              &change->after[a]))
            return false;
    }
    return true;
}

#define RESULT(change)                                                                             \
    (&(struct table_result){&(change)->next, (change)->closure != CLOSED_NOT, (change)->ranks,     \
                            (change)->games})

static bool change_write(struct store *store, struct job *job)
{
    struct change *change = (struct change *)job;

    for (const struct step *step = change->steps; step < change->steps + change->step_count; step++)
        if (!(step->next.owner.player != 0 ? step_write(store, step)
                                           : store_put_game(store, &step->next)))
            return false;
    for (int i = 0; i < change->next.count; i++)
        if (change->released & 1U << i && !store_release_game(store, change->next.seats[i].game))
            return false;
    for (int i = 0; i < change->rivalry_count; i++)
        if (!store_add_rivalry(store, &change->rivalries[i]))
            return false;
    if (change->rivalry_count > 0 && record_is_rated(&change->next) && !change_rate(store, change))
        return false;
    if (change->owner != NULL && !change->owner->write(store, RESULT(change)))
        return false;
    if (change->opens && !store_give_id(store, change->next.id))
        return false;
    if (change->starts)
        store_count_use(store, USE_TABLES);
    return change->concludes ? store_delete_table(store, change->next.id)
                             : store_put_table(store, &change->next);
}

/* NULL for the house. */
static struct account *change_account(const struct change *change, int seat)
{
    struct party party = change->next.seats[seat].party;

    if (party.player == 0)
        return NULL;
    return players_account(players_of(change->table->server), party_owner(party));
}

/* Marks, or clears, those who are not at the table yet. */
static void change_mark_newcomers(const struct change *change, bool seating)
{
    for (int i = change->table->record.count; i < change->next.count; i++)
        if (change_account(change, i) != NULL)
            account_visitor(change_account(change, i))->joining = seating ? change->table : NULL;
}

static void change_apply_steps(struct change *change, struct server *server)
{
    struct table *table = change->table;

    /* Each step refreshes the table, which must have all its games by then. */
    for (int i = 0; i < change->step_count; i++) {
        const struct game_record *game = &change->steps[i].next;
        table->seats[table_seat_of_game(table, game->id)]->game = *game;
    }
    for (int i = 0; i < change->step_count; i++)
        if (change->steps[i].game != NULL)
            step_apply(&change->steps[i], server, NULL);
}

static void change_apply_start(struct table *table)
{
    tables_of(table->server)->started++;
    usage_count(table->server, USE_TABLES, true);
    for (int i = 0; i < table->record.count; i++)
        if (table->seats[i]->account != NULL) {
            table->seats[i]->account->current = NULL; /* so that a code is not taken for a guess */
            table->seats[i]->quitting = false;
            seat_bookmark(table->seats[i]);
        }
}

/* The games that are dealt take the place of those that some were playing while they waited. */
static void change_startle(struct table *table, const struct client *client)
{
    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        if (seat->account != NULL && seat->account->client != client && seat_is_busy(seat))
            seat_startle(seat);
    }
}

static void change_apply_ratings(const struct change *change)
{
    const struct table *table = change->table;

    for (int i = 0; i < table->record.count; i++) {
        struct seat *seat = table->seats[i];
        if (change->after[i].tables == 0)
            continue;
        boards_rate(boards_of(table->server), seat->account, table->record.rules.index,
                    change->after[i]);
        seat->rating_before = rating_shown(change->before[i]);
        seat->rating_after = rating_shown(change->after[i]);
    }
}

static void change_done(struct server *server, struct job *job, struct client *client)
{
    struct change *change = (struct change *)job;
    struct table *table = change->table;
    bool dealt = table_is_dealt(table);

    change_mark_newcomers(change, false);
    table_adopt(table, &change->next);
    if (!dealt && table_is_dealt(table))
        change_startle(table, client);
    if (change->starts)
        change_apply_start(table);
    if (change->concludes) {
        table->concluded = true;
        if (change->closure != CLOSED_NOT)
            table->closure = change->closure;
        table->rivalry_count = change->rivalry_count;
        table->rivalries = xmemdup(change->rivalries, sizeof change->rivalries);
        change_apply_ratings(change);
    }
    change_apply_steps(change, server);
    table_refresh(table);
    if (change->owner != NULL)
        change->owner->ended(server, RESULT(change));
    struct table *former = tables_find(server, change->former);
    if (former != NULL) {
        strlcpy(former->next, table->record.id, HOST_ID_SIZE);
        table_refresh(former);
    }
    if (change->opens && table_invitee(table) != NULL)
        invitation_send(table, table->seats[0]->account, table_invitee(table));
    table_answer(client, table, change->occasion);
}

static void change_release(struct server *server, struct job *job)
{
    struct change *change = (struct change *)job;
    struct table *table = change->table;

    for (int i = 0; i < change->step_count; i++)
        step_release(&change->steps[i]);
    if (job->ok)
        return;
    change_mark_newcomers(change, false);
    if (table->version == 0) {
        tables_remove(table);
        return;
    }
    table_offer(table);
    table_schedule(table, server_time(server) + SECOND);
    table_notify(table);
}

struct change *change_new(struct table *table)
{
    static const struct job_type type = {
        .write = change_write, .done = change_done, .release = change_release};
    struct change *change = job_new(&type, sizeof *change);

    change->table = table;
    change->next = table->record;
    return change;
}

struct change *change_open(struct server *server, const struct table_record *settings)
{
    struct table_record record = *settings;

    record.running = false;
    hosts_make_id(server, record.id);
    return change_new(tables_add(server, &record));
}

void change_seat(struct change *change, struct party party)
{
    struct table_record *next = &change->next;
    int place = next->count > 0 ? next->seats[next->count - 1].place + 1 : 0;
    struct seat_record *seat = &next->seats[next->count++];

    *seat = (struct seat_record){place, party};
    if (party.player == 0)
        strlcpy(seat->choice, CHOICE_DRAWN, sizeof seat->choice);
}

void change_unseat(struct change *change, int seat)
{
    struct table_record *next = &change->next;

    if (!next->running) {
        next->count--;
        memmove(&next->seats[seat], &next->seats[seat + 1],
                (size_t)(next->count - seat) * sizeof next->seats[0]);
        return;
    }
    next->seats[seat].gone = true;
    for (int i = 0; i < next->count; i++)
        if (next->seats[i].choice[0] == '\0')
            strlcpy(next->seats[i].choice, CHOICE_DRAWN, sizeof next->seats[i].choice);
}

void change_strike(struct change *change, int seat)
{
    struct table *table = change->table;
    const struct game *game = &table->seats[seat]->game.game;
    struct move move = table_has_struck(table, seat) ? (struct move){MOVE_RESIGN, CUT_BY_CLOCK}
                                                     : table_plain_move(game);

    if (move.kind != MOVE_RESIGN)
        change->next.seats[seat].clocked |= UINT64_C(2) << game->move_count;
    step_move(&change->steps[change->step_count++], table->server,
              seat_open_game(table->seats[seat]), move);
}

/* A game that its player could not finish counts on no board. */
static void change_cut(struct change *change, const struct seat *seat, enum cut cut)
{
    struct step *step = &change->steps[change->step_count++];
    struct server *server = change->table->server;
    struct move move = {MOVE_RESIGN, cut};

    if (seat->account != NULL) {
        step_move(step, server, seat_open_game(seat), move);
    } else {
        step->next = seat->game;
        record_end(&step->next, server);
        game_play(&step->next.game, move);
    }
    step->ranks = step->next.ranked = false;
}

/* Only the admin takes a ranked game from its player. */
static void change_end(struct change *change, enum cut cut)
{
    const struct table *table = change->table;

    change->concludes = true;
    change->owner = table_is_owned(table) ? tables_of(table->server)->owner : NULL;
    for (int i = 0; i < table->record.count; i++)
        change->games[i] = table->seats[i]->game.game;
    for (int i = 0; table_is_dealt(table) && i < table->record.count; i++) {
        if (seat_keeps_game(table->seats[i]) && cut != CUT_BY_ADMIN)
            change->released |= 1U << i;
        else if (!seat_has_finished(table->seats[i]))
            change_cut(change, table->seats[i], cut);
    }
}

void change_close(struct change *change, enum closure closure)
{
    change->closure = closure;
    change_end(change, closure == CLOSED_ADMIN ? CUT_BY_ADMIN : CUT_BY_CLOCK);
}

void change_conclude(struct change *change)
{
    table_ranks(change->table, change->ranks);
    change_end(change, CUT_BY_WALKOVER);
    change->date = clock_wall();
    change->rivalry_count = policy_rivalries(&change->next, change->ranks, change->rivalries);
    for (int i = 0; i < change->rivalry_count; i++) {
        change->rivalries[i].day = date_day(change->date);
        change->rivalries[i].that_day = 1;
    }
}

static void change_deal_seat(struct change *change, int seat, const uint8_t seed[SEED_BYTES])
{
    struct table_record *next = &change->next;
    struct server *server = change->table->server;
    struct account *account = change_account(change, seat);
    struct step *step = &change->steps[change->step_count++];
    const char *choice = next->seats[(seat + 1) % next->count].choice;
    bool chosen = next->style == TABLE_SWAP && strcmp(choice, CHOICE_DRAWN) != 0;
    struct game_record game = {.ranked = next->style == TABLE_TURNS && account != NULL,
                               .at_table = true};

    strlcpy(game.host, next->id, sizeof game.host);
    game_start(&game.game, next->rules, seed, chosen ? choice : "");
    if (account != NULL) {
        step_start(step, server, account, &change->table->host, &game);
    } else {
        step->next = game;
        step->next.id = ++play_of(server)->last_game_id;
    }
    next->seats[seat].game = step->next.id;
}

static bool change_is_held_up(const struct change *change)
{
    for (int i = 0; i < change->next.count; i++)
        if (change_account(change, i) != NULL && !change->next.seats[i].gone &&
            midend_is_taken(change->table->server, change_account(change, i)))
            return true;
    return false;
}

static bool change_is_attended(const struct change *change)
{
    for (int i = 0; i < change->next.count; i++)
        if (change_account(change, i) != NULL && change_account(change, i)->client == NULL)
            return false;
    return true;
}

static void change_start_if_ready(struct change *change)
{
    struct table_record *next = &change->next;
    uint8_t seed[SEED_BYTES];

    if (change->concludes || record_is_forsaken(next) || next->seats[0].game != 0 ||
        change_is_held_up(change) || table_owner_state(change->table) != OWNER_RUNNING)
        return;
    next->running |= next->count == next->size && change_is_attended(change);
    for (int i = 0; i < next->count; i++)
        if (!next->running || (next->style == TABLE_SWAP && next->seats[i].choice[0] == '\0'))
            return;
    for (int i = 0; i < next->count; i++) {
        if (table_is_owned(change->table))
            tables_of(change->table->server)
                ->owner->seed(change->table, next->seats[i].place, seed);
        else if (i == 0 || next->style != TABLE_RACE)
            arc4random_buf(seed, sizeof seed);
        change_deal_seat(change, i, seed);
    }
}

void change_submit(struct change *change, struct client *client, enum table_occasion occasion)
{
    change->occasion = occasion;
    change->opens = change->table->version == 0;
    change_mark_newcomers(change, true);
    change_start_if_ready(change);
    change->starts = change->next.running && !change->table->record.running;
    queue_submit(&change->table->host.queue, AS_CHANGE, change->table->server, client,
                 &change->job);
}

struct table *tables_open_for(struct server *server, const struct table_record *record)
{
    struct table_record settings = *record;

    settings.running = false;
    if (hosts_find(server, settings.id) != NULL)
        hosts_make_id(server, settings.id);
    struct table *table = tables_add(server, &settings);
    struct change *change = change_new(table);
    change->next = settings;
    change->next.running = true;
    change_submit(change, NULL, TABLE_SHOWN);
    return table;
}
