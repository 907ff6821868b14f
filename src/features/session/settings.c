/* Commands about the conversation itself. */
#include "features/session/private.h"

static void settings_text(struct page *page, const void *facts)
{
    const struct prefs *prefs = &page->reader->prefs;

    SAY(page, "Settings: English, color %s, %s characters.\n",
        "Réglages : français, couleur %s, caractères %s.\n",
        prefs->color ? TR(page, "on", "activée") : TR(page, "off", "désactivée"),
        prefs->ascii ? "ASCII" : "UTF-8");
    if (reader_game(page->reader) != NULL)
        SAY(page, "Type \"show\" to see your game.\n",
            "Tapez « voir » pour revoir votre partie.\n");
    else if (!page->reader->admin)
        SAY(page, "Type mastermind, yams or yams-classic to play, or \"help\".\n",
            "Tapez mastermind, yams ou yams-classic pour jouer, ou « aide ».\n");
}

static void session_set(struct client *client, struct prefs prefs)
{
    static const struct reply_kind settings = {"ok", settings_text};

    edit_prefs(client, prefs, &settings);
}

static void cmd_lang(struct request *request)
{
    struct prefs prefs = request->client->prefs;
    bool french;

    if (!request_either(request, request->words.word[0], "en|english|anglais", "fr|french|francais",
                        &french))
        return;
    prefs.lang = french ? LANG_FR : LANG_EN;
    session_set(request->client, prefs);
}

static void cmd_color(struct request *request)
{
    struct prefs prefs = request->client->prefs;

    if (request_either(request, request->words.word[0], "off|non", "on|oui", &prefs.color))
        session_set(request->client, prefs);
}

static void cmd_charset(struct request *request)
{
    struct prefs prefs = request->client->prefs;

    if (request_either(request, request->words.word[0], "utf8|utf-8", "ascii", &prefs.ascii))
        session_set(request->client, prefs);
}

static void cmd_help(struct request *request)
{
    struct client *client = request->client;
    const char *topic = REQUEST_REST(request, 0);
    struct rules rules;

    if (request->words.count == 0)
        help_list(client);
    else if (help_about(client, topic))
        return;
    else if (rules_parse(KEYWORD(topic), &rules))
        REPLY(client, rules, true, rules, client->account->current != NULL);
    else
        command_fail_unknown(client, topic);
}

const struct command settings_commands[] = {
    {{"lang", "langue", MINOR, "lang en|fr", "langue en|fr", "English or French",
      "anglais ou français"},
     cmd_lang,
     FOR_ALL,
     1,
     1},
    {{"color", "couleur", MINOR, "color on|off", "couleur on|off", "use colors, or not",
      "avec ou sans couleurs", .synonyms = "colour"},
     cmd_color,
     FOR_ALL,
     1,
     1},
    {{"charset", NULL, MINOR, "charset utf8|ascii", NULL,
      "ascii if the dice or the accents look wrong",
      "ascii si les dés ou les accents s'affichent mal"},
     cmd_charset,
     FOR_ALL,
     1,
     1},
    {{"help", "aide", MINOR, "help [COMMAND]", "aide [COMMANDE]", "what you can type now",
      "ce que vous pouvez taper maintenant", .synonyms = "?"},
     cmd_help,
     FOR_ALL,
     0,
     2},
    {{NULL}},
};
