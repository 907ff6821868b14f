/* Speaking to all, sending one out, and stopping. */
#include "features/admin/private.h"

extern const struct problem problem_not_connected;

PROBLEM(problem_not_connected, "not_found")
{
    page_quote(page, error->word);
    SAY(page, " is not connected.", " n'est pas en ligne.");
    ADVISE(page, " Type \"who\" to see who is.", " Tapez « qui » pour voir qui l'est.");
}

static void said_text(struct page *page, const void *text)
{
    page_styled(page, NEAR, TR(page, "Announcement: ", "Annonce : "));
    PUT(page, "%s\n", (const char *)text);
}

static void said_json(struct buf *out, const struct reader *reader, const void *text)
{
    JSON_STRING(out, "message", text);
}

static void cmd_say(struct request *request)
{
    static const struct reply_kind said = {"event", said_text, said_json, .event = "notice"};
    int count = request->server->client_count;

    announcement_keep(request->server, request->words.word[0]);
    CLIENTS_FOREACH (client, request->server)
        if (!client->admin)
            client_send(client, (struct reply){&said, request->words.word[0]});
    SUCCEED(request->client, "Sent to %d connection%s.", "Message envoyé à %d connexion%s.", count,
            lang_s(client_lang(request->client), count));
}

struct client *request_connection(struct request *request, const char *name)
{
    const struct account *account;
    struct client *client;
    int64_t number;

    if (strchr(name, '#') != NULL) {
        if (!request_number(request, strchr(name, '#'), 1, INT64_MAX, &number))
            return NULL;
        client = client_find(request->server, (uint64_t)number);
    } else {
        if ((account = request_account(request, name)) == NULL)
            return NULL;
        client = account->client != NULL ? account->client : account->player->accounts[1].client;
    }
    if (client != NULL && !client->admin)
        return client;
    FAIL(request->client, &problem_not_connected, .word = name);
    return NULL;
}

/* A person's name takes their bot out too. */
static void cmd_kick(struct request *request)
{
    const char *name = REQUEST_REST(request, 0);
    struct client *client = request_connection(request, name);

    if (client == NULL)
        return;
    int count = 1;
    if (strchr(name, '#') == NULL && !client->account->bot)
        count = player_dismiss(client->account->player, &event_kicked);
    else
        client_part(client, (struct reply){&event_kicked});
    log_info("kick", "connections=%d", count);
    SUCCEED(request->client, "Disconnected: %s.", "Connexion fermée : %s.", name);
}

static void cmd_shutdown(struct request *request)
{
    SUCCEED(request->client, "The server is stopping.", "Le serveur s'arrête.");
    server_stop(request->server);
}

const struct command moderation_commands[] = {
    {{"say", NULL, MAJOR, "say TEXT", "say TEXTE", "tell everyone", "faire une annonce à tous"},
     cmd_say,
     FOR_ADMIN | TAKES_TEXT,
     1,
     1},
    {{"kick", NULL, MAJOR, "kick NAME|#NUMBER", "kick PSEUDO|#NUMÉRO", "close a connection",
      "fermer une connexion",
      "\"who\" gives the numbers. In a shell, put the number in quotes: '#12'.",
      "« qui » donne les numéros. Dans un shell, mettez le numéro entre apostrophes : '#12'."},
     cmd_kick,
     FOR_ADMIN,
     1,
     ANY},
    {{"monitor", NULL, MINOR, "monitor", NULL, "a live screen of the whole server",
      "tout le serveur, en direct", "It needs a terminal, and ends on q.",
      "Il lui faut un terminal ; q y met fin."},
     request_needs_cornetctl,
     FOR_ADMIN},
    {{"shutdown", NULL, MAJOR, "shutdown", NULL, "stop the server", "arrêter le serveur"},
     cmd_shutdown,
     FOR_ADMIN},
    {{NULL}},
};
