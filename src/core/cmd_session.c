/* Commands about the conversation itself: help, its settings, and leaving. */
#include <stdlib.h>

#include "base/alloc.h"
#include "core/edit.h"
#include "core/handlers.h"

static void help_about(struct request *request)
{
    const char *topic = REQUEST_REST(request, 0);
    const struct command *command = command_find(request->client, KEYWORD(topic));
    struct rules rules;

    if (command != NULL && !(command->flags & PRIVATE)) {
        const struct command_name *name = &command->name;
        REPLY(request->client, REPLY_HELP, .help = {true, 1, &name});
    } else if (rules_parse(KEYWORD(topic), &rules)) {
        REPLY(request->client, REPLY_RULES, .rules = {true, rules});
    } else {
        command_fail_unknown(request->client, topic);
    }
}

void cmd_help(struct request *request)
{
    if (request->words.count > 0) {
        help_about(request);
        return;
    }

    const struct command_name **names = xcalloc(command_count, sizeof(const struct command_name *));
    int count = 0;
    for (size_t i = 0; i < command_count; i++)
        if (!(commands[i].flags & PRIVATE) &&
            command_obstacle(request->client, &commands[i]) == PROBLEM_NONE)
            names[count++] = &commands[i].name;
    REPLY(request->client, REPLY_HELP, .help = {false, count, names});
    free(names);
}

/* A bot's settings are its connection's, and leave the person's alone. */
static void session_set(struct client *client, struct prefs prefs)
{
    struct player *player = client->seat->bot ? NULL : client->seat->player;

    if (player != NULL && memcmp(&prefs, &player->record.prefs, sizeof prefs) != 0) {
        edit_prefs(client, player, prefs);
        return;
    }
    client->prefs = prefs;
    SUCCEED(client, DEED_SET_PREFS);
}

void cmd_lang(struct request *request)
{
    struct prefs prefs = request->client->prefs;
    bool french;

    if (!request_either(request, request->words.word[0], "en|english|anglais", "fr|french|francais",
                        &french))
        return;
    prefs.lang = french ? LANG_FR : LANG_EN;
    session_set(request->client, prefs);
}

void cmd_color(struct request *request)
{
    struct prefs prefs = request->client->prefs;

    if (request_either(request, request->words.word[0], "off|non", "on|oui", &prefs.color))
        session_set(request->client, prefs);
}

void cmd_charset(struct request *request)
{
    struct prefs prefs = request->client->prefs;

    if (request_either(request, request->words.word[0], "utf8|utf-8", "ascii", &prefs.ascii))
        session_set(request->client, prefs);
}

void cmd_mode(struct request *request)
{
    struct client *client = request->client;
    const char *word = request->words.word[0];
    bool json;

    if (client->admin && strcmp(word, "console") == 0)
        client->mode = MODE_CONSOLE;
    else if (request_either(request, word, "text|texte", "json", &json))
        client->mode = json ? MODE_JSON : MODE_TEXT;
    else
        return;
    REPLY(client, REPLY_HELLO, .hello = {false, request->server->client_count});
}

void cmd_quit(struct request *request)
{
    client_part(request->client, &(struct reply){REPLY_BYE});
}
