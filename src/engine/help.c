/* Choosing the rows to show, and showing them. */
#include "engine/engine.h"

/* Of a terminal's 24 lines, the others are the command, an empty one and the prompt. */
enum { HELP_LINES = 21 };

struct reply_help {
    bool detail; /* about one command, or one group of them */
    int count;
    const struct usage **rows;
};

static void help_minor_text(struct page *page, const struct reply_help *help)
{
    const char *before = TR(page, "Also: ", "Et aussi : ");

    for (int i = 0; i < help->count; i++) {
        if (help->rows[i]->weight == MINOR) {
            PUT(page, "%s%s", before, USAGE(help->rows[i], name, page->lang));
            before = ", ";
        }
    }
    SAY(page, ".\nType \"help COMMAND\" for more on one.\n",
        ".\nTapez « aide COMMANDE » pour en savoir plus.\n");
}

/* How many lines the page would take, once wrapped, with `more` at its end. */
static int help_height(const struct page *page, const char *more)
{
    struct page trial = {.reader = page->reader, .lang = page->lang};
    struct buf wrapped = {0};
    int lines = 0;

    PUT(&trial, "%.*s%s\n", (int)page->text.length, page->text.data, more);
    page_finish(&trial, &wrapped, "\n");
    for (size_t i = 0; i < wrapped.length; i++)
        lines += wrapped.data[i] == '\n';
    buf_free(&wrapped);
    return lines;
}

/* A group ends with the details of its first member, unless they would push it off the screen. */
static void help_more_text(struct page *page, const struct reply_help *help)
{
    const struct usage *first = help->rows[0];
    const char *more = USAGE(first, more, page->lang);

    if (help->count == 1 || help_height(page, more) <= HELP_LINES)
        PUT(page, "%s\n", more);
    else
        SAY(page, "Type \"help %s\" for its options, and likewise for the others.\n",
            "Tapez « aide %s » pour ses options ; de même pour les autres.\n", first->name);
}

static void help_text(struct page *page, const void *facts)
{
    const struct reply_help *help = facts;
    const struct usage *first = help->rows[0];
    int column = help->detail && first->weight == MEMBER ? 42 : page->reader->admin ? 28 : 24;

    for (int i = 0; i < help->count; i++)
        if (help->detail || help->rows[i]->weight == MAJOR)
            page_choice(page, USAGE(help->rows[i], line, page->lang), column,
                        USAGE(help->rows[i], summary, page->lang));
    if (!help->detail)
        help_minor_text(page, help);
    else if (first->more != NULL)
        help_more_text(page, help);
}

static void help_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_help *help = facts;

    JSON_ARRAY(out, "commands");
    for (int i = 0; i < help->count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "name", help->rows[i]->name);
        JSON_STRING(out, "french", help->rows[i]->name_fr);
        JSON_STRING(out, "usage", USAGE(help->rows[i], line, reader->prefs.lang));
        JSON_STRING(out, "summary", USAGE(help->rows[i], summary, reader->prefs.lang));
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static const struct reply_kind reply_help = {"help", help_text, help_json};

/* Only those of `group`, unless that is NULL. */
static void help_list_group(struct client *client, const struct command *group)
{
    const struct commands *commands = client->server->commands;
    const struct usage **rows = xcalloc(commands->count, sizeof(const struct usage *));
    const char *prefix = group != NULL ? group->usage.name : "";
    int count = 0;

    for (size_t i = 0; i < commands->count; i++) {
        const struct command *command = commands->listed[i].command;
        if (command != group && strncmp(command->usage.name, prefix, strlen(prefix)) == 0 &&
            command->usage.weight != PRIVATE && command_is_for(command, client) &&
            command_obstacle(client, command) == NULL)
            rows[count++] = &command->usage;
    }
    REPLY(client, help, group != NULL, count, rows);
    free(rows);
}

void help_list(struct client *client)
{
    help_list_group(client, NULL);
}

bool help_about(struct client *client, const char *topic)
{
    const struct command *command = command_find(client, KEYWORD(topic));

    if (command == NULL || command->usage.weight == PRIVATE)
        return false;
    if (command->flags & GROUP)
        help_list_group(client, command);
    else
        REPLY(client, help, true, 1, &(const struct usage *){&command->usage});
    return true;
}

void help_group(struct request *request)
{
    if (request->words.count == 0) {
        help_list_group(request->client, request->command);
        return;
    }
    char *typed = xasprintf("%s %s", request->command->usage.name, request->words.word[0]);
    command_fail_unknown(request->client, typed);
    free(typed);
}
