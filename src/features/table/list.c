/* Tables from outside: `tables`, `watch`, and the admin's `table`. */
#include "features/table/private.h"

enum { LIST_ROWS = 50, LIST_SCREEN_ROWS = 18, NAMES_COLUMN = 44 };

static int list_count(const struct tables *tables, const struct reader *reader)
{
    return tables->count - (reader->admin ? 0 : tables->shelved[SHELF_HIDDEN]);
}

/* Those that can be joined come first. Gives how many rows there are. */
static int list_rows(const struct tables *tables, const struct reader *reader,
                     const struct table **rows, int room)
{
    enum shelf end = reader->admin ? SHELF_UNLISTED : SHELF_HIDDEN;
    const struct table *table;
    int count = 0;

    for (enum shelf shelf = SHELF_JOINABLE; shelf < end; shelf++)
        for (table = TAILQ_FIRST(&tables->shelves[shelf]); table != NULL && count < room;
             table = TAILQ_NEXT(table, on_shelf))
            rows[count++] = table;
    return count;
}

static void list_row_text(struct page *page, const struct table *table)
{
    const struct table_record *record = &table->record;
    struct page names = {.lang = page->lang};

    PUT(page, "  ");
    page_styled(page, TYPED, record->id);
    PUT(page, "  %s", RULES_ID(record->rules));
    page_tab(page, 26);
    PUT(page, "%s", table_style_name(record->style));
    page_tab(page, 33);
    if (table->state == TABLE_RUNNING)
        SAY(page, "running", "en cours");
    else if (record->invited.player != 0)
        SAY(page, "reserved", "réservée");
    else
        SAY(page, "%d of %d", "%d sur %d", record->count, record->size);
    page_tab(page, NAMES_COLUMN);
    screen_names(&names, table, (1U << record->count) - 1);

    const char *text = buf_string(&names.text);
    bool fits = text_width(text, names.text.length) <= PAGE_COLUMNS - NAMES_COLUMN;
    size_t length = fits ? names.text.length
                         : text_fit(text, names.text.length, PAGE_COLUMNS - NAMES_COLUMN - 3);
    PUT(page, "%.*s%s\n", (int)length, text, fits ? "" : "...");
    buf_free(&names.text);
}

static void tables_text(struct page *page, const void *facts)
{
    const struct tables *tables = ((const struct reply_tables *)facts)->tables;
    const struct table *rows[LIST_ROWS];
    int count =
        list_rows(tables, page->reader, rows, page->reader->admin ? LIST_ROWS : LIST_SCREEN_ROWS);
    int others = list_count(tables, page->reader) - count;

    if (count == 0)
        SAY(page, "Nobody is at a table.\n", "Personne n'est à une table.\n");
    else
        SAY(page, "  Id    Game              Style  Seats      Players\n",
            "  Id    Jeu               Style  Places     Joueurs\n");
    for (int i = 0; i < count; i++)
        list_row_text(page, rows[i]);
    if (count > 0 && others > 0)
        SAY(page, "  and %d other%s\n", "  et %d autre%s\n", others, page_s(page, others));
    if (page->reader->admin && count > 0)
        SAY(page, "Type \"table ID\" to see one, or \"table close ID\".\n",
            "Tapez « table ID » pour en voir une, ou « table close ID ».\n");
    else if (count > 0)
        SAY(page, "Type \"join ID\" to sit down, \"watch ID\" to watch, or \"help table\".\n",
            "Tapez « rejoindre ID » pour jouer, « regarder ID », ou « aide table ».\n");
    else if (!page->reader->admin)
        SAY(page,
            "Type \"table yams house=good\" to play the house, or \"duel NAME\" for a friend.\n",
            "Tapez « table yams house=good » pour défier la maison, ou « defi PSEUDO ».\n");
}

void table_row_json(struct buf *out, const struct table *table)
{
    const struct account *invitee = table_invitee(table);
    int leader = table_leader(table);

    buf_putc(out, '{');
    JSON_STRING(out, "id", table->record.id);
    JSON_STRING(out, "rules", RULES_ID(table->record.rules));
    JSON_STRING(out, "style", table_style_name(table->record.style));
    JSON_STRING(out, "state", table_state_name(table->state));
    JSON_STRING(out, "host", leader >= 0 ? SEAT_NAME(table, leader, LANG_EN) : NULL);
    JSON_INT(out, "size", table->record.size);
    JSON_ARRAY(out, "names");
    for (int i = 0; i < table->record.count; i++)
        writer_string(out, SEAT_NAME(table, i, LANG_EN));
    writer_close(out, ']');
    JSON_INT(out, "watchers", table->watchers);
    JSON_STRING(out, "invited", invitee != NULL ? WHO(LANG_EN, account_who(invitee)) : NULL);
    writer_close(out, '}');
}

static void tables_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct tables *tables = ((const struct reply_tables *)facts)->tables;
    const struct table *rows[LIST_ROWS];
    int count = list_rows(tables, reader, rows, LIST_ROWS);

    JSON_INT(out, "count", list_count(tables, reader));
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < count; i++)
        table_row_json(out, rows[i]);
    writer_close(out, ']');
}

const struct reply_kind reply_tables = {"tables", tables_text, tables_json};

static void cmd_tables(struct request *request)
{
    REPLY(request->client, tables, tables_of(request->server));
}

/* By its id, or else by the name of someone who sits there, unless it is private. NULL if there is
 * none. */
static struct table *watch_target(struct server *server, const char *word)
{
    struct table *table = tables_find(server, word);
    const struct account *account =
        table == NULL ? players_account_by_name(players_of(server), word) : NULL;

    return account != NULL && account_seat(account) != NULL &&
                   !account_table(account)->record.private
               ? account_table(account)
               : table;
}

static void cmd_watch(struct request *request)
{
    struct client *client = request->client;
    const char *word = REQUEST_REST(request, 0);
    struct table *table = watch_target(request->server, word);

    if (table == NULL) {
        REFUSE(
            client, "not_found",
            "No table has the id %s, and no player of that name is at a public table." ADVICE
            " Type \"tables\" to see who plays.",
            "Aucune table n'a l'identifiant %s, et personne de ce nom n'est à une table publique." ADVICE
            " Tapez « tables » pour voir qui joue.",
            word);
        return;
    }
    if (account_table(client->account) != table) {
        if (!seating_is_free(request))
            return;
        if (table->watchers >= WATCHERS_MAX) {
            REFUSE(client, "busy", "This table has its %d watchers. Try again when one has left.",
                   "Cette table a déjà ses %d spectateurs. Réessayez quand l'un d'eux sera parti.",
                   WATCHERS_MAX);
            return;
        }
        visitor_follow(account_visitor(client->account), table, NULL);
    }
    table_answer(client, table, TABLE_SHOWN);
}

const struct command table_list_commands[] = {
    {{"tables", "tables", MINOR, "tables", "tables", "the tables to join or watch",
      "les tables à rejoindre ou à regarder"},
     cmd_tables,
     FOR_ALL},
    {{"watch", "regarder", MINOR, "watch ID|NAME", "regarder ID|PSEUDO",
      "follow a table, move by move", "suivre une table, coup par coup",
      "\"leave\" stops watching.", "« partir » y met fin."},
     cmd_watch,
     FOR_PLAYERS,
     1,
     ANY},
    {{NULL}},
};

static struct table *request_table(struct request *request)
{
    struct table *table = tables_find(request->server, request->words.word[0]);

    if (table == NULL)
        FAIL(request->client, &problem_no_such_table);
    return table;
}

static void cmd_inspect(struct request *request)
{
    struct table *table = request_table(request);

    if (table != NULL)
        table_answer(request->client, table, TABLE_SHOWN);
}

static void cmd_close(struct request *request)
{
    struct table *table = request_table(request);

    if (table == NULL)
        return;
    if (table->state == TABLE_ENDED) {
        FAIL(request->client, &problem_table_ended, table->record.id);
    } else if (!request_waits(request, &table->host.queue, AS_CHANGE)) {
        struct change *change = change_new(table);
        log_info("table", "id=%s state=closing", table->record.id);
        change_close(change, CLOSED_ADMIN);
        change_submit(change, request->client, TABLE_SHOWN);
    }
}

const struct command table_admin_commands[] = {
    {{"table", NULL, MINOR, "table ID", NULL, "a table, as its watchers see it",
      "une table, telle que la voient ses spectateurs"},
     cmd_inspect,
     FOR_ADMIN | GROUP,
     1,
     1},
    {{"table close", NULL, MEMBER, "table close ID", NULL, "end a table without results",
      "fermer une table, sans résultats",
      "Its games stop, and count on no board. \"table ID\" shows a table.",
      "Ses parties s'arrêtent, et ne comptent pour aucun classement. « table ID » montre une table."},
     cmd_close,
     FOR_ADMIN,
     1,
     1},
    {{NULL}},
};
