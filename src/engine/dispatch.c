/* Reading a command's name, then its words. */
#include "engine/engine.h"

void command_fail_unknown(struct client *client, const char *word)
{
    const struct commands *commands = client->server->commands;
    struct suggestion nearest;

    suggest_start(&nearest, word);
    FEATURES_CALL(client->server, suggest, client, &nearest);
    for (size_t i = 0; i < commands->count; i++) {
        const struct usage *usage = &commands->listed[i].command->usage;
        if (!command_is_for(commands->listed[i].command, client) || usage->weight == PRIVATE)
            continue;
        /* On a tie the first offer stands, so the client's own language goes first. */
        suggest_offer(&nearest, IN_LANG(client->prefs.lang, usage->name, usage->name_fr));
        suggest_offer(&nearest, IN_LANG(client->prefs.lang, usage->name_fr, usage->name));
    }
    FAIL(client, &problem_unknown_command, word, nearest.best, .about = &nearest);
}

static struct reply_error command_check_options(struct request *request)
{
    const char *known = request->command->options;

    for (int i = 0; i < request->words.option_count; i++) {
        char *key = request->words.option[i].key;
        char folded[KEYWORD_SIZE];
        if (known == NULL || !text_among(text_fold_into(folded, sizeof folded, key), known))
            return (struct reply_error){&problem_unknown_option, .word = key};
        strlcpy(key, folded, strlen(key) + 1);
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(request->words.option[earlier].key, key) == 0)
                return (struct reply_error){&problem_repeated_option, .word = key};
    }
    return (struct reply_error){NULL};
}

/* Splits `rest` into the request's words, and checks them against the command's row. */
static struct reply_error command_read_words(struct request *request, char *rest)
{
    const struct command *command = request->command;
    struct words *words = &request->words;

    if (command->flags & TAKES_DIGITS && request->client->mode == MODE_TEXT)
        azerty_read(rest);
    if (command->flags & TAKES_TEXT) {
        words->word[0] = rest;
        words->count = *rest != '\0';
        words->option_count = 0;
    } else {
        enum words_error error = words_split(rest, words);
        if (error != WORDS_OK)
            return (struct reply_error){error == WORDS_OPEN_QUOTE ? &problem_open_quote
                                                                  : &problem_too_many_words,
                                        .limit = WORDS_MAX};
    }
    if (words->count < command->min_words || words->count > command->max_words)
        return (struct reply_error){&problem_usage};
    return command_check_options(request);
}

void command_dispatch(struct client *client, const struct command *command, char *rest)
{
    struct request request; /* not zeroed: most of it is room for words */
    struct reply_error error = {command_obstacle(client, command)};

    client->draft[0] = '\0';
    request.client = client;
    request.server = client->server;
    request.command = command;
    request.confirmed = client->asking == command;
    client->asking = NULL;
    if (error.problem == NULL)
        error = command_read_words(&request, rest);
    if (error.problem == NULL) {
        command->run(&request);
        return;
    }
    error.usage = &command->usage;
    client_send(client, (struct reply){&reply_error, &error});
}

/* Folds the word at `*text` into `keyword`, and steps to the next one. */
static char *command_read_keyword(char **text, char keyword[KEYWORD_SIZE])
{
    char *end = *text + strcspn(*text, " ");
    char saved = *end;

    *end = '\0';
    text_fold_into(keyword, KEYWORD_SIZE, *text);
    *end = saved;
    *text = end + strspn(end, " ");
    return keyword;
}

/* The command that `line` starts with, or NULL. `*rest` gets what follows its name. */
static const struct command *command_read_name(const struct client *client, char *line, char **rest)
{
    char keyword[KEYWORD_SIZE];
    const struct command *command = command_find(client, command_read_keyword(&line, keyword));

    *rest = line;
    if (command == NULL || !(command->flags & GROUP))
        return command;

    char both[2 * KEYWORD_SIZE];
    snprintf(both, sizeof both, "%s %s", command->usage.name, command_read_keyword(&line, keyword));
    const struct command *member = command_find(client, both);
    if (member != NULL)
        *rest = line;
    return member != NULL ? member : command;
}

static char *command_trim(char *line)
{
    size_t length = strlen(line);

    while (length > 0 && line[length - 1] == ' ')
        line[--length] = '\0';
    return line + strspn(line, " ");
}

static void command_run_shorthand(struct client *client, char *line)
{
    for (const struct feature *const *each = client->server->features; *each != NULL; each++)
        if ((*each)->shorthand != NULL && (*each)->shorthand(client, line))
            return;
    client->draft[0] = '\0';
    line[strcspn(line, " ")] = '\0';
    command_fail_unknown(client, line);
}

/* Whether the line is a yes or a no to the question that was just asked. Any other drops it. */
static bool command_take_answer(struct client *client, const char *line)
{
    if (client->asking == NULL)
        return false;
    if (text_among(KEYWORD(line), "yes|y|oui|o")) {
        command_dispatch(client, client->asking, (char[1]){0});
        return true;
    }
    client->asking = NULL;
    if (!text_among(KEYWORD(line), "no|n|non"))
        return false;
    SUCCEED(client, "Nothing has changed.", "Rien n'a changé.");
    return true;
}

void command_run(struct client *client, char *line)
{
    char *rest;

    client->heard_at = clock_steady();
    line = command_trim(line);
    if (*line == '\0') {
        client_send(client, (struct reply){&reply_prompt});
        return;
    }
    const struct command *command = command_read_name(client, line, &rest);
    if (command != NULL)
        command_dispatch(client, command, rest);
    else if (!command_take_answer(client, line))
        command_run_shorthand(client, line);
}

void command_refuse(struct client *client, const struct problem *problem)
{
    client->heard_at = clock_steady();
    FAIL(client, problem, .limit = LINE_MAX_BYTES);
}

void command_interrupt(struct client *client)
{
    client->draft[0] = '\0';
    client_send(client, (struct reply){&reply_prompt});
}

bool command_is_secret(const struct client *client, const char *line)
{
    char *copy = xstrdup(line), *rest;
    const struct command *command = command_read_name(client, command_trim(copy), &rest);

    free(copy);
    return command != NULL && command->flags & TAKES_SECRET;
}

void command_complete(const struct client *client, const char *line, struct buf *words)
{
    const struct commands *commands = client->server->commands;
    const char *space = strrchr(line + strspn(line, " "), ' ');
    struct suggestion suggestion;

    suggest_start(&suggestion, space != NULL ? space + 1 : line + strspn(line, " "));
    suggestion.all = words;
    suggestion.argument = space != NULL;
    FEATURES_CALL(client->server, suggest, client, &suggestion);
    for (size_t i = 0; space == NULL && i < commands->count; i++) {
        const struct command *command = commands->listed[i].command;
        if (command_is_for(command, client) && command_obstacle(client, command) == NULL)
            suggest_offer(&suggestion, USAGE(&command->usage, name, client->prefs.lang));
    }
}
