/* The table of commands. */
#include "engine/engine.h"

struct keyword {
    char word[KEYWORD_SIZE];
    const struct command *command;
};

struct commands *commands_new(void)
{
    return xcalloc(1, sizeof(struct commands));
}

void commands_free(struct commands *commands)
{
    free(commands->listed);
    free(commands->keywords);
    free(commands);
}

/* The place of the first keyword that is not before `word`. */
static size_t commands_seek(const struct commands *commands, const char *word)
{
    size_t low = 0;

    for (size_t high = commands->keyword_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(commands->keywords[middle].word, word) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* `words` are separated by '|', and may be NULL. */
static void commands_index(struct commands *commands, const char *words,
                           const struct command *command)
{
    while (words != NULL && *words != '\0') {
        struct keyword keyword = {.command = command};
        size_t length = strcspn(words, "|");
        memcpy(keyword.word, words, length);
        words += length + (words[length] == '|');

        size_t at = commands_seek(commands, keyword.word);
        struct keyword *all = xgrow(commands->keywords, commands->keyword_count, sizeof *all);
        memmove(all + at + 1, all + at, (commands->keyword_count++ - at) * sizeof *all);
        all[at] = keyword;
        commands->keywords = all;
    }
}

void commands_add(struct server *server, enum section section, const struct command *rows)
{
    struct commands *commands = server->commands;

    for (const struct command *row = rows; row->usage.name != NULL; row++) {
        size_t at = commands->count;
        commands->listed = xgrow(commands->listed, commands->count++, sizeof *commands->listed);
        for (; at > 0 && commands->listed[at - 1].section > section; at--)
            commands->listed[at] = commands->listed[at - 1];
        commands->listed[at] = (struct listed_command){row, section};
        commands_index(commands, row->usage.name, row);
        commands_index(commands, row->usage.name_fr, row);
        commands_index(commands, row->usage.synonyms, row);
    }
}

const struct command *command_find(const struct client *client, const char *keyword)
{
    const struct commands *commands = client->server->commands;
    const struct command *found = NULL;

    for (size_t at = commands_seek(commands, keyword);
         at < commands->keyword_count && strcmp(commands->keywords[at].word, keyword) == 0; at++) {
        const struct command *command = commands->keywords[at].command;
        if (!command_is_for(command, client))
            continue;
        if (command_obstacle(client, command) == NULL)
            return command;
        found = command;
    }
    return found;
}
