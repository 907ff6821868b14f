/* Who is here. */
#include "features/session/private.h"

/* A player's `who` has more rows than the screen has room for. */
enum { WHO_ROWS = 50, WHO_SCREEN_ROWS = 19 };

struct reply_who {
    int clients, count;
    const struct who_row *rows;
};

struct who_row presence_row(const struct account *account, const struct client *asker)
{
    const struct client *client = account->client;
    struct who_row row = {account_who(account), account_game(account), .you = client == asker};

    if (client == NULL)
        return row;
    row.who.number = client->id;
    struct ties ties = midend_ties(asker->server, account);
    row.score_hidden = !asker->admin && ties.score_hidden;
    if (!asker->admin && !row.you && ties.game_hidden)
        row.record = NULL;
    if (asker->admin) {
        address_format(&client->address, row.address, sizeof row.address);
        row.idle = (int)((clock_steady() - client->heard_at) / SECOND);
    }
    return row;
}

void presence_activity(struct page *page, const struct who_row *row)
{
    if (row->record == NULL) {
        page_styled(page, FAINT, TR(page, "between games", "entre deux parties"));
        return;
    }
    const struct position *position = &row->record->game.position;
    PUT(page, "%s", RULES_ID(position->rules));
    if (!row->score_hidden) {
        PUT(page, ", ");
        family_of(position->rules)->screens->progress(page, position);
    }
}

static void who_row_text(struct page *page, const struct who_row *row)
{
    if (page->reader->admin)
        page_right(page, 6, "#%" PRIu64, row->who.number);
    PUT(page, "  %s", WHO(page->lang, row->who));
    page_tab(page, 29);
    presence_activity(page, row);
    if (row->you)
        SAY(page, "  < you", "  < vous");
    if (page->reader->admin) {
        page_tab(page, 54);
        page_duration(page, row->idle);
        page_tab(page, 64);
        PUT(page, "%s", row->address);
    }
    PUT(page, "\n");
}

static void who_advice(struct page *page, bool alone)
{
    if (alone)
        ADVISE(page, "The house is always here: type \"table yams house=good\" to play it.\n",
               "La maison est toujours là : tapez « table yams house=good » pour la défier.\n");
    else
        ADVISE(page,
               "Type \"duel NAME\" to challenge a player, or \"tables\" to join or watch a game.\n",
               "Tapez « defi PSEUDO » pour défier un joueur, ou « tables » pour voir qui joue.\n");
}

static void who_text(struct page *page, const void *facts)
{
    const struct reply_who *who = facts;
    bool admin = page->reader->admin;
    int shown = admin || who->count <= WHO_SCREEN_ROWS ? who->count : WHO_SCREEN_ROWS;

    SAY(page, "%d player%s here.\n", "%d joueur%s en ligne.\n", who->clients,
        page_s(page, who->clients));
    if (admin && shown > 0)
        SAY(page, "   No.  Name                 Game                     Idle      Address\n",
            "    N°  Pseudo               Partie                   Inactif   Adresse\n");
    for (int i = 0; i < shown; i++)
        who_row_text(page, &who->rows[i]);
    if (who->clients > shown)
        SAY(page, "  and %d other%s\n", "  et %d autre%s\n", who->clients - shown,
            page_s(page, who->clients - shown));
    if (!admin)
        who_advice(page, who->clients == 1);
}

void presence_json(struct buf *out, const struct who_row *row, bool admin)
{
    JSON_STRING(out, "name", WHO(LANG_EN, row->who));
    JSON_BOOL(out, "guest", row->who.name == NULL);
    if (row->record != NULL) {
        JSON_STRING(out, "rules", RULES_ID(row->record->game.position.rules));
        if (row->score_hidden)
            JSON_NULL(out, "score");
        else
            JSON_INT(out, "score", row->record->game.position.score);
    } else {
        JSON_NULL(out, "rules");
        JSON_NULL(out, "score");
    }
    if (admin && row->who.number != 0) {
        JSON_INT(out, "number", row->who.number);
        JSON_STRING(out, "address", row->address);
        JSON_INT(out, "idle", row->idle);
    }
}

static void who_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_who *who = facts;

    JSON_INT(out, "clients", who->clients);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < who->count; i++) {
        buf_putc(out, '{');
        presence_json(out, &who->rows[i], reader->admin);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static const struct reply_kind reply_who = {"who", who_text, who_json};

static void cmd_who(struct request *request)
{
    struct server *server = request->server;
    int room = request->client->admin ? server->client_count : WHO_ROWS;
    struct who_row *rows = xcalloc((size_t)room, sizeof *rows);
    int count = 0;

    CLIENTS_FOREACH (client, server) {
        if (count == room)
            break;
        if (!client->admin)
            rows[count++] = presence_row(client->account, request->client);
    }
    REPLY(request->client, who, server->client_count, count, rows);
    free(rows);
}

const struct command presence_commands[] = {
    {{"who", "qui", MAJOR, "who", "qui", "who is here", "qui est là"}, cmd_who, FOR_ALL},
    {{NULL}},
};
