/* The lobby: who is in it follows from what each is doing, and is kept nowhere. */
#include <sodium.h>

#include "features/chat/private.h"
#include "features/tournament/tournament.h"

enum { NAMES_MAX = 50, TABLES_LISTED = 20, TABLES_IN_PANEL = 3, SENDS_A_TURN = 200 };

/* With more clients than this, the count may be a second old. */
enum { COUNTED_AT_ONCE = 500 };

static struct lobby *lobby_of(const struct server *server)
{
    return &chat_of(server)->lobby;
}

/* A live screen is there unasked. It and a browser are out while a game is on. */
bool lobby_has(const struct client *client)
{
    bool live = client_is_live(client);

    if (!client->in_lobby && !live)
        return false;
    const struct table *table = account_table(client->account);
    return (table == NULL || table->state != TABLE_RUNNING) &&
           (client->account->current == NULL || !(live || client->ops->web)) &&
           !midend_is_taken(client->server, client->account);
}

static const struct table *lobby_table_after(const struct server *server, const struct table *table)
{
    return table == NULL ? TAILQ_FIRST(&tables_of(server)->shelves[SHELF_JOINABLE])
                         : TAILQ_NEXT(table, on_shelf);
}

/* A cup among friends that has yet to start. NULL if the host is none. */
static struct tournament *lobby_cup(struct tournament *tournament)
{
    return tournament != NULL && tournament->record.owner != 0 &&
                   tournament->record.state == TOURNAMENT_OPEN
               ? tournament
               : NULL;
}

static void cup_row_json(struct buf *out, const struct tournament *cup)
{
    struct progress progress = tournament_progress(cup);

    buf_putc(out, '{');
    tournament_summary_json(out, cup, &progress);
    writer_close(out, '}');
}

static void lobby_count(struct server *server)
{
    struct lobby *lobby = lobby_of(server);
    struct buf *out = &lobby->fields;
    const struct table *table = NULL;
    struct tournament *cup;
    int named = 0;

    if (server->client_count > COUNTED_AT_ONCE && clock_steady() < lobby->counted_at + SECOND)
        return;
    lobby->counted_at = clock_steady();
    lobby->people = 0;
    lobby->names.length = out->length = 0;
    JSON_ARRAY(out, "names");
    CLIENTS_FOREACH (client, server) {
        if (!lobby_has(client))
            continue;
        lobby->people++;
        if (client->account->player == NULL || named++ >= NAMES_MAX)
            continue;
        writer_string(out, WHO(LANG_EN, account_who(client->account)));
        buf_printf(&lobby->names, "%s%s", named > 1 ? ", " : "",
                   WHO(LANG_EN, account_who(client->account)));
    }
    writer_close(out, ']');
    JSON_INT(out, "people", lobby->people);
    JSON_ARRAY(out, "tables");
    for (int i = 0; i < TABLES_LISTED && (table = lobby_table_after(server, table)) != NULL; i++)
        table_row_json(out, table);
    writer_close(out, ']');
    JSON_ARRAY(out, "cups");
    lobby->cup_count = 0;
    TAILQ_FOREACH (cup, &tournaments_of(server)->current, in_current) {
        if (lobby_cup(cup) == NULL || lobby->cup_count == CUPS_LISTED)
            continue;
        strlcpy(lobby->cups[lobby->cup_count++], cup->record.id, HOST_ID_SIZE);
        cup_row_json(out, cup);
    }
    writer_close(out, ']');
}

static void lobby_people(struct page *page, int columns)
{
    struct lobby *lobby = lobby_of(page->reader->client->server);
    const char *names = buf_string(&lobby->names);
    int length = (int)text_fit(names, lobby->names.length, columns);

    SAY(page, "In the lobby: %d", "Au salon : %d", lobby->people);
    if (length > 0)
        PUT(page, " (%.*s%s)", length, names, names[length] != '\0' ? "..." : "");
    PUT(page, ".\n");
}

static void lobby_table(struct page *page, const struct table *table)
{
    SAY(page, "%s waits at table %s, for %s (%d of %d).",
        "%s attend à la table %s, pour %s (%d sur %d).",
        SEAT_NAME(table, table_leader(table), page->lang), table->record.id,
        RULES_ID(table->record.rules), table->record.count, table->record.size);
}

static void lobby_cup_text(struct page *page, const struct tournament *cup)
{
    SAY(page, "Cup %s, of %s, has %d so far: type \"join %s\".\n",
        "La coupe %s, de %s, en est à %d : tapez « rejoindre %s ».\n", cup->record.id,
        RULES_ID(cup->record.rules), cup->players, cup->record.id);
}

static void lobby_cups(struct page *page)
{
    const struct server *server = page->reader->client->server;

    for (int i = 0; i < lobby_of(server)->cup_count; i++)
        if (lobby_cup(tournaments_find(server, lobby_of(server)->cups[i])) != NULL)
            lobby_cup_text(page, tournaments_find(server, lobby_of(server)->cups[i]));
}

static void lobby_text(struct page *page, const void *facts)
{
    const struct table *table = NULL;

    lobby_people(page, 4 * PAGE_COLUMNS);
    for (int i = 0; i < TABLES_LISTED / 2 &&
                    (table = lobby_table_after(page->reader->client->server, table)) != NULL;
         i++) {
        lobby_table(page, table);
        PUT(page, "\n");
    }
    lobby_cups(page);
    SAY(page, "Type \"duel\" to play whoever comes, \"join ID\", \"chat TEXT\", or \"leave\".\n",
        "Tapez « defi » pour jouer, « rejoindre ID », « dire TEXTE », ou « partir ».\n");
}

/* Its facts are a table that has just opened, or NULL. */
static void lobby_json(struct buf *out, const struct reader *reader, const void *table)
{
    const struct buf *fields = &lobby_of(reader->client->server)->fields;

    buf_add(out, fields->data, fields->length);
    if (table != NULL) {
        JSON_KEY(out, "opened");
        table_row_json(out, table);
    }
}

static void news_text(struct page *page, const void *facts)
{
    const struct table *table = facts;

    if (table == NULL)
        return;
    lobby_table(page, table);
    SAY(page, " Type \"join %s\".\n", " Tapez « rejoindre %s ».\n", table->record.id);
}

/* Indented, and so is what wraps: no part of it can pass for a line of the server's. */
static void chat_text(struct page *page, const void *facts)
{
    const struct reply_chat *chat = facts;

    PUT(page, "  %s<", chat->in_lobby ? TR(page, "(lobby) ", "(salon) ") : "");
    page_styled(page, STRONG, WHO(page->lang, chat->who));
    PUT(page, "> %s\n", chat->text);
}

static void chat_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_chat *chat = facts;

    JSON_STRING(out, "name", WHO(LANG_EN, chat->who));
    JSON_STRING(out, "text", chat->text);
    if (chat->in_lobby)
        JSON_BOOL(out, "lobby", true);
}

const struct reply_kind reply_chat = {"event", chat_text, chat_json, .event = "chat",
                                      .sentence = true};

static void cup_news_text(struct page *page, const void *cup)
{
    lobby_cup_text(page, cup);
}

static void cup_news_json(struct buf *out, const struct reader *reader, const void *cup)
{
    lobby_json(out, reader, NULL);
    JSON_KEY(out, "cup");
    cup_row_json(out, cup);
}

static void notice_tell(const struct notice *notice, struct client *client)
{
    static const struct reply_kind cup_news = {"event", cup_news_text, cup_news_json,
                                               .event = "lobby"};
    static const struct reply_kind news = {"event", news_text, lobby_json, .event = "lobby"};
    struct server *server = client->server;
    const struct account *from = players_account(players_of(server), notice->from);
    const struct table *table = notice->id[0] != '\0' ? tables_find(server, notice->id) : NULL;
    const struct tournament *cup =
        notice->id[0] != '\0' ? lobby_cup(tournaments_find(server, notice->id)) : NULL;
    bool heard = from != NULL && !voice_is_muted(server, client->account, from);

    if (table != NULL && (!heard || from == client->account || table->shelf != SHELF_JOINABLE))
        table = NULL;
    if (cup != NULL && heard && from != client->account)
        client_send(client, (struct reply){&cup_news, cup});
    else if (notice->text == NULL &&
             (table != NULL || client->mode != MODE_TEXT || client_is_live(client)))
        client_send(client, (struct reply){&news, table});
    else if (notice->text != NULL && heard &&
             (from != client->account || client->mode != MODE_TEXT))
        REPLY(client, chat, account_who(from), notice->text, true);
}

static void lobby_on_turn(evutil_socket_t fd, short what, void *context)
{
    struct server *server = context;
    struct lobby *lobby = lobby_of(server);

    if (lobby->telling == 0) {
        lobby->telling = lobby->count;
        lobby->next = client_after(server, NULL);
    }
    for (int sent = 0; lobby->next != NULL && sent < SENDS_A_TURN;) {
        struct client *client = lobby->next;
        lobby->next = client_after(server, client);
        for (int i = 0; i < lobby->telling && client->id != 0 && lobby_has(client); i++, sent++)
            notice_tell(&lobby->notices[i], client);
    }
    if (lobby->next == NULL) {
        for (int i = 0; i < lobby->telling; i++)
            free(lobby->notices[i].text);
        lobby->count -= lobby->telling;
        memmove(lobby->notices, lobby->notices + lobby->telling,
                (size_t)lobby->count * sizeof *lobby->notices);
        lobby->telling = 0;
    }
    if (lobby->count > 0)
        evtimer_add(lobby->on_turn, &(struct timeval){0});
}

static void lobby_post(struct lobby *lobby, struct notice notice)
{
    lobby->notices[lobby->count++] = notice;
    evtimer_add(lobby->on_turn, &(struct timeval){0});
}

bool lobby_say(struct client *speaker, const char *text)
{
    struct lobby *lobby = lobby_of(speaker->server);

    if (lobby->count == NOTICES_MAX)
        return false;
    lobby_post(lobby, (struct notice){account_owner(speaker->account), xstrdup(text)});
    return true;
}

/* Of the tables that have opened since the last tick, the newest is named. All else is gathered:
 * the more people there are, the less often they hear of it. */
void lobby_tick(struct server *server)
{
    static const uint8_t key[crypto_shorthash_KEYBYTES];
    struct lobby *lobby = lobby_of(server);
    struct table *table = TAILQ_FIRST(&tables_of(server)->shelves[SHELF_JOINABLE]);
    struct tournament *cup;
    struct notice notice = {0};
    uint64_t hash;

    if (lobby->count == NOTICES_MAX)
        return;
    TAILQ_FOREACH (cup, &tournaments_of(server)->current, in_current)
        if (lobby_cup(cup) != NULL && !cup->cup.announced)
            break;
    if (cup != NULL) {
        cup->cup.announced = true;
        notice.from = (struct owner){cup->record.owner, cup->record.bots};
        strlcpy(notice.id, cup->record.id, HOST_ID_SIZE);
    } else if (table != NULL && !table->announced) {
        struct account *leader = table->seats[table_leader(table)]->account;
        table->announced = true;
        notice.from = account_owner(leader);
        strlcpy(notice.id, visitor_may_call(server, leader) ? table->record.id : "", HOST_ID_SIZE);
    }
    if (notice.id[0] == '\0' &&
        clock_steady() < lobby->told_at + SECOND * (1 + lobby->people / 200))
        return;
    lobby->counted_at = 0;
    lobby_count(server);
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)lobby->fields.data, lobby->fields.length,
                     key);
    if (lobby->people > 0 && (notice.id[0] != '\0' || hash != lobby->told))
        lobby_post(lobby, notice);
    lobby->told = hash;
    lobby->told_at = clock_steady();
}

void lobby_depart(struct client *client)
{
    struct lobby *lobby = lobby_of(client->server);

    if (lobby->next == client)
        lobby->next = client_after(client->server, client);
}

void lobby_panel(struct page *page)
{
    const struct client *client = page->reader->client;
    const struct table *tables[TABLES_IN_PANEL], *table = NULL;
    int count = 0;

    if (!lobby_has(client) || midend_is_awaited(client->server, client->account) ||
        account_table(client->account) != NULL)
        return;
    lobby_count(client->server);
    lobby_people(page, PAGE_COLUMNS - 24);
    lobby_cups(page);
    while (count < TABLES_IN_PANEL && (table = lobby_table_after(client->server, table)) != NULL) {
        tables[count++] = table;
        lobby_table(page, table);
        PUT(page, "\n");
    }
    for (int i = 0; i < count; i++) {
        char *command = xasprintf("%s %s", TR(page, "join", "rejoindre"), tables[i]->record.id);
        page_menu(page, command);
        free(command);
    }
}

static void lobby_tie(const struct account *account, struct ties *ties)
{
    if (account->client != NULL && account->client->in_lobby)
        ties->hosts[PRIORITY_LOBBY] = &lobby_of(account->client->server)->host;
}

static void lobby_leave(struct request *request, struct host *host)
{
    request->client->in_lobby = false;
    SUCCEED(request->client, "You have left the lobby.", "Vous avez quitté le salon.");
}

/* It is the way back from a table that one only watches, or that has ended. */
static void cmd_lobby(struct request *request)
{
    static const struct reply_kind kind = {"lobby", lobby_text, lobby_json};
    struct client *client = request->client;
    const struct table *table = account_table(client->account);

    if (midend_is_taken(request->server, client->account)) {
        REFUSE(client, "not_allowed",
               "The lobby is closed to you until you have played your tournament's games.",
               "Le salon vous est fermé tant qu'il vous reste des parties de tournoi.");
        return;
    }
    if (table != NULL && (account_seat(client->account) == NULL || table->state == TABLE_ENDED))
        visitor_unfollow(client->account->visitor);
    client->in_lobby = true;
    lobby_count(request->server);
    client_send(client, (struct reply){&kind});
}

const struct command lobby_commands[] = {
    {{"lobby", "salon", MAJOR, "lobby", "salon", "meet the others: open tables, and chat",
      "retrouver les autres : tables ouvertes, discussion",
      "You are then told when a table opens, until \"leave\". A live screen is there whenever no game is on.",
      "Chaque table qui s'ouvre vous est alors annoncée, jusqu'à « partir ». Le plein écran s'y trouve dès qu'aucune partie n'est en cours."},
     cmd_lobby,
     FOR_PLAYERS},
    {{NULL}},
};

void lobby_open(struct server *server)
{
    static const struct host_kind kind = {.tie = lobby_tie, .leave = lobby_leave};

    lobby_of(server)->host.kind = &kind;
    lobby_of(server)->on_turn = xchecked(evtimer_new(server->loop, lobby_on_turn, server));
    hosts_add_kind(server, &kind);
    commands_add(server, SECTION_PEOPLE, lobby_commands);
}

void lobby_close(struct server *server)
{
    struct lobby *lobby = lobby_of(server);

    while (lobby->count > 0)
        free(lobby->notices[--lobby->count].text);
    event_free(lobby->on_turn);
    buf_free(&lobby->names);
    buf_free(&lobby->fields);
    voices_free(server);
}
