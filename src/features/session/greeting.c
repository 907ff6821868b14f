/* The greeting and the goodbyes. */
#include "features/session/private.h"

enum { PROTOCOL_VERSION = 1, GREETING_COLUMN = 17 };

static void hello_tables(struct page *page, bool alone)
{
    if (alone) {
        SAY(page, "\nOr take a name, and play the house until a friend comes:\n",
            "\nOu prenez un pseudo, et défiez la maison en attendant un ami :\n");
        page_choice(page, "table yams house=good", GREETING_COLUMN, "");
    } else {
        SAY(page, "\nOr take a name, and play someone:\n",
            "\nOu prenez un pseudo, et jouez à plusieurs :\n");
    }
    page_choice(
        page, TR(page, "duel NAME", "defi PSEUDO"), GREETING_COLUMN,
        TR(page, "challenge a friend, who types join", "défier un ami, qui tape rejoindre"));
    if (!alone)
        page_choice(page, "tables", GREETING_COLUMN,
                    TR(page, "the games that you can join or watch",
                       "les parties à rejoindre ou à regarder"));
}

static void hello_text(struct page *page, const void *facts)
{
    const struct venue *venue = &page->reader->client->server->venue;
    int clients = page->reader->client->server->client_count;

    if (page->reader->admin) {
        SAY(page, "Cornet %s, admin console. Type \"help\" for the commands.\n",
            "Cornet %s, console d'administration. Tapez « aide » pour la liste des commandes.\n",
            PACKAGE_VERSION);
        return;
    }
    page_styled(page, STRONG, TR(page, "Welcome to Cornet! ", "Bienvenue sur Cornet ! "));
    if (clients > 1)
        SAY(page, "%d players are here, you included.\n", "%d joueurs sont là, vous compris.\n",
            clients);
    else
        SAY(page, "1 player is here: you.\n", "1 joueur est là : vous.\n");
    SAY(page, "\nType a game's name to start it:\n", "\nTapez le nom d'un jeu pour commencer :\n");
    games_screen_pitches(page, GREETING_COLUMN);
    hello_tables(page, clients == 1);
    SAY(page, "\nAt any time:\n", "\nÀ tout moment :\n");
    page_choice(page, TR(page, "name NAME", "nom PSEUDO"), GREETING_COLUMN,
                TR(page, "get on the leaderboard (coming back? login CODE)",
                   "entrer au classement (de retour ? connexion CODE)"));
    page_choice(page, TR(page, "help", "aide"), GREETING_COLUMN,
                TR(page, "everything else, such as top, who and quit",
                   "tout le reste : classement, qui, quitter..."));
    if (!page->reader->live)
        page_choice(page, TR(page, "color on", "couleur on"), GREETING_COLUMN,
                    TR(page, "for a screen in color", "pour un écran en couleurs"));
    page_choice(page, TR(page, "lang fr", "lang en"), GREETING_COLUMN,
                TR(page, "pour jouer en français", "to play in English"));
    if (venue->ssh_port != 0 && page->reader->client->screen == SCREEN_NONE)
        SAY(page, "For a live screen: ssh -p %d %s\n", "Pour jouer en plein écran : ssh -p %d %s\n",
            venue->ssh_port, venue->address);
}

static void hello_json(struct buf *out, const struct reader *reader, const void *facts)
{
    JSON_INT(out, "protocol", PROTOCOL_VERSION);
    JSON_STRING(out, "version", PACKAGE_VERSION);
}

void greeting_send(struct client *client)
{
    static const struct reply_kind greeting = {"hello", hello_text, hello_json, .opening = true};

    client_send(client, (struct reply){&greeting});
}

static void cmd_mode(struct request *request)
{
    static const struct reply_kind hello = {"hello", hello_text, hello_json};
    struct client *client = request->client;
    const char *word = request->words.word[0];
    bool json;

    if (client->admin && strcmp(word, "console") == 0)
        client->mode = MODE_CONSOLE;
    else if (request_either(request, word, "text|texte", "json", &json))
        client->mode = json ? MODE_JSON : MODE_TEXT;
    else
        return;
    client_send(client, (struct reply){&hello});
}

static void farewell_game(struct page *page)
{
    const struct game_record *record = reader_game(page->reader);

    if (record == NULL)
        return;
    SAY(page, "Unfinished game of %s, score: %d.\n", "Partie de %s inachevée. Score total: %d\n",
        RULES_ID(record->game.position.rules), record->game.position.score);
    if (!reader_is_guest(page->reader))
        ADVISE(page, "It is saved: you will find it after \"login CODE\".\n",
               "Elle est enregistrée : vous la retrouverez après « connexion CODE ».\n");
}

EVENT(event_idle, "idle")
{
    SAY(page, "Nothing was typed for ", "Vous n'avez rien tapé depuis ");
    page_duration(page, page->reader->client->server->config.idle_timeout);
    SAY(page, " (idle-timeout). Goodbye!\n", " (idle-timeout). Au revoir !\n");
    farewell_game(page);
}

EVENT(event_shutdown, "shutdown")
{
    SAY(page, "The server is stopping. Goodbye!\n", "Le serveur s'arrête. Au revoir !\n");
    farewell_game(page);
}

static void bye_text(struct page *page, const void *facts)
{
    farewell_game(page);
    SAY(page, "Goodbye!\n", "Au revoir !\n");
}

static void bye_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct game_record *unfinished = reader_game(reader);

    if (unfinished != NULL)
        JSON_INT(out, "score", unfinished->game.position.score);
    else
        JSON_NULL(out, "score");
}

static void cmd_quit(struct request *request)
{
    static const struct reply_kind bye = {"bye", bye_text, bye_json};

    if (!request->client->admin)
        PLAYERS_CALL(players_of(request->server), quitting, request->client->account);
    client_part(request->client, (struct reply){&bye});
}

const struct command greeting_commands[] = {
    {{"mode", NULL, MINOR, "mode text|json", NULL, "json is for programs",
      "json est fait pour les programmes"},
     cmd_mode,
     FOR_ALL,
     1,
     1},
    {{"quit", "quitter", MAJOR, "quit", "quitter", "leave", "partir", .synonyms = "exit"},
     cmd_quit,
     FOR_ALL},
    {{NULL}},
};
