/* Dispatch: from a line to a handler, with the checks that every command shares. */
#include "engine/command.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/suggest.h"
#include "base/text.h"
#include "features/play/shorthand.h"

static bool command_is_for(const struct command *command, const struct client *client)
{
    return command->flags & (client->admin ? FOR_ADMIN : FOR_PLAYERS);
}

static bool command_is_called(const struct command *command, const char *keyword)
{
    return strcmp(keyword, command->name.english) == 0 ||
           (command->name.french != NULL && strcmp(keyword, command->name.french) == 0) ||
           (command->synonyms != NULL && text_among(keyword, command->synonyms));
}

const struct command *command_find(const struct client *client, const char *keyword)
{
    for (size_t i = 0; i < command_count; i++)
        if (command_is_for(&commands[i], client) && command_is_called(&commands[i], keyword))
            return &commands[i];
    return NULL;
}

enum problem command_obstacle(const struct client *client, const struct command *command)
{
    const struct match *match = client->seat->match;

    if (!command_is_for(command, client))
        return PROBLEM_UNKNOWN_COMMAND;
    if (command->flags & AS_GUEST && client->seat->player != NULL)
        return PROBLEM_ALREADY_NAMED;
    if (command->flags & AS_PLAYER && client->seat->player == NULL)
        return PROBLEM_NEED_NAME;
    if (!(command->flags & IN_GAME))
        return PROBLEM_NONE;
    if (match == NULL)
        return PROBLEM_NO_GAME;
    unsigned playing = match->game.position.rules.family == FAMILY_YAMS ? IN_YAMS : IN_MASTERMIND;
    return command->flags & playing ? PROBLEM_NONE : PROBLEM_OTHER_GAME;
}

void command_fail_unknown(struct client *client, const char *word)
{
    struct suggestion nearest;
    const struct match *match = client->seat->match;

    suggest_start(&nearest, word);
    if (match != NULL && match->game.position.rules.family == FAMILY_YAMS)
        suggest_boxes(&nearest, match->game.position.rules);
    for (size_t i = 0; i < command_count; i++) {
        if (!command_is_for(&commands[i], client) || commands[i].flags & PRIVATE)
            continue;
        /* On a tie the first offer stands, so the client's own language goes first. */
        const struct command_name *name = &commands[i].name;
        suggest_offer(&nearest, IN_LANG(client->prefs.lang, name->english, name->french));
        suggest_offer(&nearest, IN_LANG(client->prefs.lang, name->french, name->english));
    }
    if (!client->admin)
        suggest_rules(&nearest);
    FAIL(client, PROBLEM_UNKNOWN_COMMAND, .word = word, .hint = nearest.best);
}

static struct reply_error command_check_options(struct request *request)
{
    const char *known = request->command->options;

    for (int i = 0; i < request->words.option_count; i++) {
        char *key = request->words.option[i].key;
        char folded[KEYWORD_SIZE];
        if (known == NULL || !text_among(text_fold_into(folded, sizeof folded, key), known))
            return (struct reply_error){PROBLEM_UNKNOWN_OPTION, .word = key};
        strlcpy(key, folded, strlen(key) + 1);
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(request->words.option[earlier].key, key) == 0)
                return (struct reply_error){PROBLEM_REPEATED_OPTION, .word = key};
    }
    return (struct reply_error){PROBLEM_NONE};
}

/* Splits `rest` into the request's words, and checks them against the command's row. */
static struct reply_error command_read_words(struct request *request, char *rest)
{
    const struct command *command = request->command;
    struct words *words = &request->words;

    if (command->flags & TAKES_DIGITS && request->client->mode == MODE_TEXT)
        shortcut_read_azerty(rest);
    if (command->flags & TAKES_TEXT) {
        words->word[0] = rest;
        words->count = *rest != '\0';
        words->option_count = 0;
    } else {
        enum words_error error = words_split(rest, words);
        if (error != WORDS_OK)
            return (struct reply_error){error == WORDS_OPEN_QUOTE ? PROBLEM_OPEN_QUOTE
                                                                  : PROBLEM_TOO_MANY_WORDS,
                                        .limit = WORDS_MAX};
    }
    if (words->count < command->min_words || words->count > command->max_words)
        return (struct reply_error){PROBLEM_USAGE};
    return command_check_options(request);
}

static void command_dispatch(struct client *client, const struct command *command, char *rest)
{
    struct request request; /* not zeroed: most of it is room for words */
    struct reply_error error = {command_obstacle(client, command)};

    request.client = client;
    request.server = client->server;
    request.command = command;
    if (error.problem == PROBLEM_NONE)
        error = command_read_words(&request, rest);
    if (error.problem == PROBLEM_NONE) {
        command->run(&request);
        return;
    }
    error.command = &command->name;
    REPLY(client, REPLY_ERROR, .error = error);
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
    snprintf(both, sizeof both, "%s %s", command->name.english,
             command_read_keyword(&line, keyword));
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

void command_run(struct client *client, char *line)
{
    char *rest;

    client->heard_at = clock_steady();
    line = command_trim(line);
    if (*line == '\0') {
        REPLY(client, REPLY_PROMPT);
        return;
    }

    const struct command *command = command_read_name(client, line, &rest);
    if (command != NULL) {
        client->digits[0] = '\0';
        command_dispatch(client, command, rest);
        return;
    }
    char gathered[PEGS_MAX + 1];
    const char *meant = shortcut_expand(client, &line, gathered);
    if (meant != NULL)
        command_dispatch(client, command_find(client, meant), line);
}

void command_refuse(struct client *client, enum problem problem)
{
    client->heard_at = clock_steady();
    FAIL(client, problem, .limit = LINE_MAX_BYTES);
}

void command_interrupt(struct client *client)
{
    client->digits[0] = '\0';
    REPLY(client, REPLY_PROMPT);
}
