/* Commands about the conversation itself: help, its settings, and leaving. */
#include <stdlib.h>

#include "base/alloc.h"
#include "core/handlers.h"
#include "features/player/edit.h"

/* Lists the commands that can be used now; only those of `group`, unless that is NULL. */
static void help_list(struct client *client, const struct command *group)
{
    const struct command_name **names = xcalloc(command_count, sizeof(const struct command_name *));
    const char *prefix = group != NULL ? group->name.english : "";
    int count = 0;

    for (const struct command *command = commands; command < commands + command_count; command++)
        if (command != group && strncmp(command->name.english, prefix, strlen(prefix)) == 0 &&
            !(command->flags & PRIVATE) && command_obstacle(client, command) == PROBLEM_NONE)
            names[count++] = &command->name;
    REPLY(client, REPLY_HELP, .help = {group != NULL, count, names});
    free(names);
}

void cmd_group(struct request *request)
{
    if (request->words.count == 0) {
        help_list(request->client, request->command);
        return;
    }
    char *typed = xasprintf("%s %s", request->command->name.english, request->words.word[0]);
    command_fail_unknown(request->client, typed);
    free(typed);
}

static void help_about(struct request *request)
{
    const char *topic = REQUEST_REST(request, 0);
    const struct command *command = command_find(request->client, KEYWORD(topic));
    struct rules rules;

    if (command != NULL && command->flags & GROUP) {
        help_list(request->client, command);
    } else if (command != NULL && !(command->flags & PRIVATE)) {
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
    if (request->words.count > 0)
        help_about(request);
    else
        help_list(request->client, NULL);
}

static void session_set(struct client *client, struct prefs prefs)
{
    struct player *player = client_prefs_owner(client);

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
