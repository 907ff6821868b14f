/* When a table's game may move, what follows, and what the usual replies say of it. */
#include "features/table/private.h"

/* The game's table and its seat there, or NULL if that table is no more. */
static struct table *hosting_table(const struct server *server, const struct game_record *record,
                                   int *seat)
{
    struct table *table = record->at_table ? tables_find(server, record->host) : NULL;

    *seat = table != NULL ? table_seat_of_game(table, record->id) : -1;
    return *seat >= 0 ? table : NULL;
}

/* A terminal gets the position here, and a program in an event. */
PROBLEM(problem_too_late, "too_late")
{
    const struct visitor *visitor = page->reader->client->account->visitor;
    struct view view;

    if (table_has_struck(visitor->table, table_seat_of(visitor->table, visitor->account)))
        SAY(page, "Too late: the clock has played for you, so this move was not played.",
            "Trop tard : la pendule a joué pour vous, et ce coup n'a pas été joué.");
    else
        SAY(page, "Your position has just changed, so this move was not played.",
            "Votre position vient de changer : ce coup n'a pas été joué.");
    if (page->reader->mode != MODE_TEXT)
        return;
    page_style(page, PLAIN);
    PUT(page, "\n");
    view_open(&view, visitor->table);
    view_take(&view, visitor->seat);
    screen_table(page, &view);
    view_close(&view);
    page->text.length--;
}

PROBLEM(problem_cup_paused, "not_running")
{
    SAY(page, "The cup is paused. You will be told when it goes on.",
        "La coupe est en pause. La reprise vous sera annoncée.");
}

/* Only the first move is too late, since its refusal shows the position. */
static bool hosting_refuses_late(struct seat *seat)
{
    if (!seat->followed || server_time(seat->table->server) >= seat->late_until)
        return false;
    seat->late_until = 0;
    seat->account->visitor->told = 0;
    table_notify(seat->table);
    return true;
}

static const struct problem *hosting_refuses(const struct client *client,
                                             const struct game_record *record, enum deed deed)
{
    int seat;
    const struct table *table = hosting_table(client->server, record, &seat);
    bool resigning = deed == DEED_RESIGN;

    if (table == NULL)
        return NULL;
    if (deed >= DEED_REPLAY && !game_is_over(&record->game))
        return &problem_no_hint_at_table;
    if (deed >= DEED_REPLAY)
        return table->state != TABLE_ENDED && table->record.style != TABLE_TURNS
                   ? &problem_table_goes_on
                   : NULL;
    if (table->state == TABLE_ENDED)
        return &problem_table_just_ended;
    /* Whatever the clock has played, a resignation is meant for this game. */
    if (!(resigning && table_has_struck(table, seat)) && hosting_refuses_late(table->seats[seat]))
        return &problem_too_late;
    if (resigning)
        return NULL;
    if (table->adjourned)
        return midend_is_taken(table->server, client->account) ? &problem_in_tournament
               : table_is_owned(table)                         ? &problem_cup_paused
                                                               : &problem_adjourned;
    return table_awaits(table, seat) ? NULL : &problem_not_your_turn;
}

static void hosting_stepped(struct host *host, struct account *account,
                            const struct game_record *record)
{
    struct table *table = CONTAINER_OF(host, struct table, host);
    int index = table_seat_of(table, account);
    struct seat *seat = table->seats[index];
    bool moved = record->game.move_count > 0;
    bool struck = moved && table->record.seats[index].clocked >> record->game.move_count & 1;
    bool own = moved && !struck && record->game.position.cut == CUT_BY_NOBODY;
    int turn = table->turn;

    /* One commit may bring many moves. The earlier ones have been answered, and their news, if it
     * is told now, leaves in the same send as those answers. */
    if (own)
        news_tell_until(table->server, table);
    seat->game = *record;
    if (struck)
        seat_startle(seat);
    table_refresh(table);
    if (own && table->turn != turn && !seat_has_finished(seat))
        table->opener = seat;
    /* A game dealt to someone who had left took the place of that of their new table. */
    if (account_is_held(account) && account_table(account) != table)
        table_schedule(account_table(account), server_time(table->server));
    table_advance(table);
}

static bool hosting_offer(struct request *request, enum priority priority)
{
    const struct invitation *invitation =
        priority == PRIORITY_TABLE ? invitation_pending(request->server, request->client->account)
                                   : NULL;

    if (invitation != NULL)
        seating_join(request, hosts_find(request->server, invitation->id));
    return invitation != NULL;
}

static const struct game *hosting_conceal(const struct server *server,
                                          const struct game_record *record, struct game *space)
{
    int seat;
    const struct table *table = hosting_table(server, record, &seat);

    return table != NULL ? table_show(table, seat, true, space) : NULL;
}

static bool hosting_keeps(const struct account *account)
{
    return account_table(account) != NULL && account_table(account)->state != TABLE_ENDED;
}

static void hosting_tie(const struct account *account, struct ties *ties)
{
    if (account->visitor == NULL)
        return;
    struct table *table =
        account->visitor->joining != NULL ? account->visitor->joining : account->visitor->table;
    const struct open_game *game = account->current;

    if (table != NULL)
        ties->hosts[table->state == TABLE_ENDED ? PRIORITY_RESULTS : PRIORITY_TABLE] = &table->host;
    ties->score_hidden |= game != NULL && game->record.at_table &&
                          CONTAINER_OF(game->host, struct table, host)->record.style != TABLE_TURNS;
}

static void hosting_status(struct page *page, const struct game_record *record, bool moving)
{
    int seat;
    const struct table *table = hosting_table(page->reader->client->server, record, &seat);

    if (table == NULL || moving != (table_awaits(table, seat) && !table->adjourned))
        return;
    page_style(page, moving ? GOOD : NEAR);
    screen_status(page, table, seat);
    page_style(page, PLAIN);
}

/* The end of the table itself follows as news. */
static bool hosting_after_game(struct page *page, const struct game_record *record)
{
    int seat;
    const struct table *table = hosting_table(page->reader->client->server, record, &seat);

    if (table != NULL && table->state != TABLE_ENDED)
        SAY(page, "The others play on. Stay for the results, or type \"leave\".\n",
            "Les autres jouent encore. Restez pour les résultats, ou tapez « partir ».\n");
    return table != NULL;
}

static bool hosting_without_game(struct page *page)
{
    const struct account *account = page->reader->client->account;
    const struct table *table = account_table(account);

    if (!account_is_held(account) || table->state != TABLE_RUNNING || table_is_dealt(table))
        return false;
    ADVISE(
        page,
        " Your table plays once each has chosen a code, with \"secret DIGITS\". To give up, type \"leave\".",
        " Votre table jouera quand chacun aura choisi une combinaison, avec « secret CHIFFRES ». Pour renoncer, tapez « partir ».");
    return true;
}

static bool hosting_after_login(struct page *page)
{
    const struct client *client = page->reader->client;
    const struct invitation *invitation = invitation_pending(client->server, client->account);
    struct visitor *visitor = client->account->visitor;
    struct view view;

    if (midend_is_taken(client->server, client->account))
        return false;
    if (!hosting_keeps(client->account) || visitor->seat == NULL) {
        if (invitation != NULL) {
            PUT(page, "\n");
            invitation_text(page, invitation);
        }
        return false;
    }
    SAY(page, "You are at table %s.\n", "Vous êtes à la table %s.\n", visitor->table->record.id);
    view_open(&view, visitor->table);
    view_take(&view, visitor->seat);
    screen_table(page, &view);
    visitor->snapshot = view_snapshot(&view);
    view_close(&view);
    return true;
}

static bool hosting_describe(const struct client *client, const struct remark *remark)
{
    const struct account *account = client->account;

    if (remark->spot == ABOVE_GAME || remark->spot == BELOW_GAME)
        hosting_status(remark->page, remark->record, remark->spot == ABOVE_GAME);
    if (remark->spot == PLAYER_FIELDS && hosting_keeps(account) && account_seat(account) != NULL)
        JSON_STRING(remark->out, "table", account_table(account)->record.id);
    return (remark->spot == AFTER_GAME && hosting_after_game(remark->page, remark->record)) ||
           (remark->spot == WITHOUT_GAME && hosting_without_game(remark->page)) ||
           (remark->spot == AFTER_LOGIN && hosting_after_login(remark->page));
}

const struct host_kind table_hosting = {
    .tie = hosting_tie,
    .refuses = hosting_refuses,
    .conceal = hosting_conceal,
    .stepped = hosting_stepped,
    .join = seating_join,
    .offer = hosting_offer,
    .leave = seating_leave,
    .describe = hosting_describe,
};
