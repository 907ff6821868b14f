/* A table on a live screen. */
#include "features/table/private.h"

static void panel_bar(struct page *page, const struct view *view)
{
    const struct table *table = view->table;
    struct page names = {.lang = page->lang};
    bool yours = view->you >= 0 && table_awaits(table, view->you);

    PUT(&names, "Table %s", table->record.id);
    if (table->adjourned) {
        SAY(&names, ": adjourned", " : ajournée");
    } else if (yours) {
        SAY(&names, ": YOUR TURN", " : À VOUS");
        page->panel->turn = table->opener != table->seats[view->you] ? table->turn : 0;
    } else if (table->state == TABLE_RUNNING) {
        SAY(&names, ": waiting for ", " : on attend ");
        screen_names(&names, table, table->order.awaited);
    }
    snprintf(page->panel->status, sizeof page->panel->status, "%.*s",
             (int)text_fit(buf_string(&names.text), names.text.length, PAGE_COLUMNS / 2 + 8),
             names.text.data);
    page->panel->seconds = view_seconds_left(table);
    buf_free(&names.text);
}

static void panel_running(struct page *page, const struct view *view)
{
    const struct table *table = view->table;
    struct game_bounds bounds = game_bounds(table->record.rules);

    page->panel->position = view->you >= 0 && table_is_dealt(table)
                                ? record_position(&table->seats[view->you]->game)
                                : UINT64_MAX - table->serial;
    screen_board(page, view);
    if (view->you < 0 || !table_awaits(table, view->you) || table->adjourned) {
        screen_status(page, table, view->you);
    } else if (table_is_dealt(table)) {
        table_prompt(page, view->games[view->you]);
    } else {
        SAY(page, "Choose the code that your rival must find:\n",
            "Choisissez la combinaison de votre adversaire :\n");
        page_dials(page, "secret", bounds.deal, bounds.digit);
    }
}

static void panel_menu(struct page *page, const char *verb, const char *word, const char *option)
{
    char *command = xasprintf("%s %s%s", verb, word, option);

    page_menu(page, command);
    free(command);
}

/* With no game to show. `view` is NULL away from any table. */
static void panel_between_games(struct page *page, const struct view *view)
{
    const struct account *account = page->reader->client->account;
    const struct invitation *invitation = invitation_pending(page->reader->client->server, account);
    const struct table *table = view != NULL && !table_is_owned(view->table) ? view->table : NULL;
    bool open = table != NULL && table->state == TABLE_OPEN;
    struct rules rules = open ? table->record.rules : rules_at(account->last_rules);

    if (open)
        screen_table(page, view);
    if (open && view->you == table_leader(table) && __builtin_popcount(table_present(table)) > 1)
        page_menu(page, TR(page, "start", "commencer"));
    if (!open && table != NULL && view->you >= 0 && table->closure == CLOSED_NOT)
        page_menu(page, TR(page, "rematch", "revanche"));
    if (invitation != NULL && !account_is_held(account)) {
        panel_menu(page, TR(page, "join", "rejoindre"), invitation->id, "");
        page_menu(page, TR(page, "decline", "decliner"));
    }
    if (table != NULL)
        page_menu(page, TR(page, "leave", "partir"));
    if (open && view->you >= 0 && table->record.count == 1)
        panel_menu(page, "table", RULES_ID(rules), " house=good");
}

void table_panel(struct page *page)
{
    const struct account *account = page->reader->client->account;
    const struct table *table = account_table(account);
    const struct game_record *game = account_game(account);
    struct view view;

    if (table == NULL || midend_is_taken(page->reader->client->server, account)) {
        if (game == NULL && !midend_is_taken(page->reader->client->server, account))
            panel_between_games(page, NULL);
        return;
    }
    view_open(&view, table);
    view_take(&view, account_seat(account));
    if (table->state != TABLE_ENDED)
        panel_bar(page, &view);
    if (table->state == TABLE_RUNNING && (game == NULL || game->at_table))
        panel_running(page, &view);
    else if (game == NULL)
        panel_between_games(page, &view);
    view_close(&view);
}
