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

static int kick_client(struct client *client)
{
    if (client == NULL || client->admin)
        return 0;
    client_part(client, (struct reply){&event_kicked});
    return 1;
}

static void cmd_kick(struct request *request)
{
    const char *name = REQUEST_REST(request, 0);
    int count;

    if (strchr(name, '#') != NULL) {
        int64_t number;
        if (!request_number(request, strchr(name, '#'), 1, INT64_MAX, &number))
            return;
        count = kick_client(client_find(request->server, (uint64_t)number));
    } else {
        struct account *account = request_account(request, name);
        if (account == NULL)
            return;
        count = account->bot ? kick_client(account->client)
                             : player_dismiss(account->player, &event_kicked);
    }
    if (count == 0) {
        FAIL(request->client, &problem_not_connected, .word = name);
        return;
    }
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
    {{"shutdown", NULL, MAJOR, "shutdown", NULL, "stop the server", "arrêter le serveur"},
     cmd_shutdown,
     FOR_ADMIN},
    {{NULL}},
};
