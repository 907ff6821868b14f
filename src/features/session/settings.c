/* Commands about the conversation itself. */
#include "features/session/private.h"

static void settings_text(struct page *page, const void *facts)
{
    const struct prefs *prefs = &page->reader->prefs;

    SAY(page, "Settings: English, color %s, %s characters.\n",
        "Réglages : français, couleur %s, caractères %s.\n",
        (page->reader->live ? !prefs->mono : prefs->color) ? TR(page, "on", "activée")
                                                           : TR(page, "off", "désactivée"),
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

    if (request_either(request, request->words.word[0], "off|non", "on|oui", &prefs.color)) {
        prefs.mono = !prefs.color;
        session_set(request->client, prefs);
    }
}

static void cmd_charset(struct request *request)
{
    struct prefs prefs = request->client->prefs;

    if (request_either(request, request->words.word[0], "utf8|utf-8", "ascii", &prefs.ascii))
        session_set(request->client, prefs);
}

static void screen_text(struct page *page, const void *facts)
{
    if (page->reader->prefs.lines)
        SAY(page, "Line mode: \"screen on\" brings the live screen back.\n",
            "Mode ligne : « ecran on » rétablit le plein écran.\n");
    else if (page->reader->live)
        SAY(page, "The live screen is on.\n", "Le plein écran est activé.\n");
    else
        SAY(page,
            "The live screen is on wherever it can be: over ssh or telnet, in a window of 80 by 24 or more.\n",
            "Le plein écran est activé là où c'est possible : avec ssh ou telnet, dans une fenêtre d'au moins 80 sur 24.\n");
}

static void cmd_screen(struct request *request)
{
    static const struct reply_kind done = {"ok", screen_text};
    struct client *client = request->client;
    struct prefs prefs = client->prefs;

    if (!request_either(request, request->words.word[0], "on|oui", "off|non", &prefs.lines))
        return;
    if (!prefs.lines && client->screen == SCREEN_NONE && client->mode == MODE_TEXT)
        client->screen = SCREEN_WANTED;
    edit_prefs(client, prefs, &done);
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
    {{"screen", "ecran", MINOR, "screen on|off", "ecran on|off", "the live screen, or line mode",
      "le plein écran, ou le mode ligne",
      "The live screen needs ssh or telnet. Arrows, Space and Enter choose, Tab completes, and Page Up goes back. A screen reader needs line mode.",
      "Le plein écran demande ssh ou telnet. Les flèches, Espace et Entrée choisissent, Tab complète, et Page préc. remonte. Un lecteur d'écran a besoin du mode ligne."},
     cmd_screen,
     FOR_PLAYERS,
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
