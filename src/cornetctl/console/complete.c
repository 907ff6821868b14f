/* Completion, read off usage lines such as "signup open|closed" and "kick NAME". */
#include "cornetctl/console/console.h"
#include "games/games.h"

struct search {
    struct link *link;
    const json_t *commands;
    const char *typed; /* folded */
    bool about_tables; /* which are then what an ID stands for */
    struct completions found;
};

static bool complete_has(const struct completions *found, const char *word)
{
    for (size_t i = 0; i < found->count; i++)
        if (strcmp(found->word[i], word) == 0)
            return true;
    return false;
}

/* Keeps the first word of `text` if it starts like what was typed. */
static void complete_offer(struct search *search, const char *text)
{
    struct completions *found = &search->found;
    char *word = xchecked(strndup(text, strcspn(text, " ")));
    char *folded = text_fold(word);

    if (*word != '\0' && strncmp(folded, search->typed, strlen(search->typed)) == 0 &&
        !complete_has(found, word)) {
        found->word = xgrow(found->word, found->count, sizeof *found->word);
        found->word[found->count++] = word;
    } else {
        free(word);
    }
    free(folded);
}

/* Offers one field of each row that the server lists for `request`. */
static void complete_offer_rows(struct search *search, const char *request, const char *field)
{
    json_t *list = link_request(search->link, request);
    const json_t *rows = json_object_get(list, "rows");

    for (size_t i = 0; i < json_array_size(rows); i++)
        complete_offer(search, link_field(json_array_get(rows, i), field));
    json_decref(list);
}

static void complete_offer_rules(struct search *search)
{
    for (size_t i = 0; i < rules_named(); i++)
        complete_offer(search, RULES_ID(rules_at(i)));
}

static void complete_offer_commands(struct search *search)
{
    for (size_t i = 0; i < json_array_size(search->commands); i++) {
        const json_t *command = json_array_get(search->commands, i);
        complete_offer(search, link_field(command, "name"));
        if (search->link->lang == LANG_FR)
            complete_offer(search, link_field(command, "french"));
    }
}

/* In a usage line, a word in capitals stands for something, and any other is typed as it is. */
static void complete_offer_arguments(struct search *search, const char *arguments)
{
    char *copy = xstrdup(arguments);
    char *rest = copy;

    for (const char *word; (word = strsep(&rest, " []|")) != NULL;) {
        if (text_among(word, "NAME|OLD|PSEUDO|ANCIEN"))
            complete_offer_rows(search, "who", "name");
        else if (strcmp(word, "ID") == 0 && search->about_tables)
            complete_offer_rows(search, "tables", "id");
        else if (text_among(word, "GAME|JEU"))
            complete_offer_rules(search);
        else if (text_among(word, "COMMAND|COMMANDE"))
            complete_offer_commands(search);
        else if (islower((unsigned char)*word) && strchr(word, '=') == NULL)
            complete_offer(search, word);
    }
    free(copy);
}

/* What follows the words of `start` in `text`, or NULL if it starts otherwise. */
static const char *complete_after(const char *text, const char *start)
{
    for (;;) {
        text += strspn(text, " ");
        start += strspn(start, " ");
        size_t length = strcspn(start, " ");
        if (length == 0)
            return text;
        if (strcspn(text, " ") != length || strncmp(text, start, length) != 0)
            return NULL;
        text += length;
        start += length;
    }
}

/* Offers the next word of a command's name, or its arguments once `before` holds all of it. */
static void complete_offer_next(struct search *search, const char *before, const char *name,
                                const char *usage)
{
    char *folded = text_fold(name);
    const char *name_left = complete_after(folded, before);

    if (*folded != '\0' && complete_after(before, folded) != NULL) {
        const char *arguments = complete_after(usage, folded);
        complete_offer_arguments(search, arguments ? arguments : usage + strcspn(usage, " "));
    } else if (name_left != NULL) {
        complete_offer(search, name_left);
    }
    free(folded);
}

struct completions complete_word(struct link *link, const char *before, const char *typed)
{
    json_t *help = link_request(link, "help");
    char *context = text_fold(before);
    char *start = text_fold(typed);
    struct search search = {link, json_object_get(help, "commands"), start,
                            complete_after(context, "table") != NULL};

    if (context[strspn(context, " ")] == '\0') {
        complete_offer_commands(&search);
    } else {
        for (size_t i = 0; i < json_array_size(search.commands); i++) {
            const json_t *command = json_array_get(search.commands, i);
            const char *usage = link_field(command, "usage");
            complete_offer_next(&search, context, link_field(command, "name"), usage);
            complete_offer_next(&search, context, link_field(command, "french"), usage);
        }
    }
    free(start);
    free(context);
    json_decref(help);
    return search.found;
}

char *complete_common_start(const struct completions *found)
{
    char *common = xstrdup(found->word[0]);

    for (size_t i = 1; i < found->count; i++) {
        const char *end = common;
        const char *other = found->word[i];
        for (const char *at = end; *at != '\0' && text_next(&at) == text_next(&other);)
            end = at;
        common[end - common] = '\0';
    }
    return common;
}

void complete_free(struct completions *found)
{
    for (size_t i = 0; i < found->count; i++)
        free(found->word[i]);
    free(found->word);
    *found = (struct completions){0};
}
