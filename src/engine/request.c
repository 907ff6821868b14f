/* Arguments that several commands take. */
#include "engine/engine.h"

const char *request_option(const struct request *request, const char *key, const char *otherwise)
{
    for (int i = 0; i < request->words.option_count; i++)
        if (strcmp(request->words.option[i].key, key) == 0)
            return request->words.option[i].value;
    return otherwise;
}

bool request_misused(struct request *request)
{
    FAIL(request->client, &problem_usage, .usage = &request->command->usage);
    return false;
}

bool request_either(struct request *request, const char *word, const char *first_choices,
                    const char *second_choices, bool *second)
{
    const char *keyword = KEYWORD(word);

    *second = text_among(keyword, second_choices);
    return *second || text_among(keyword, first_choices) || request_misused(request);
}

bool request_switch(struct request *request, const char *key, bool *on)
{
    return request_either(request, request_option(request, key, "off"), "off|no|non", "on|yes|oui",
                          on);
}

bool request_number(struct request *request, const char *word, int64_t min, int64_t max,
                    int64_t *number)
{
    const char *wrong;

    *number = strtonum(word + (*word == '#'), min, max, &wrong);
    return wrong == NULL || request_misused(request);
}

bool request_rules(struct request *request, const char *word, struct rules *rules)
{
    struct suggestion nearest;

    if (rules_parse(KEYWORD(word), rules))
        return true;
    suggest_start(&nearest, word);
    rules_suggest(&nearest);
    FAIL(request->client, &problem_unknown_rules, word, nearest.best);
    return false;
}

bool request_spaced_rules(struct request *request, int first, struct rules *rules)
{
    char id[LINE_MAX_BYTES + 1];

    words_join(&request->words, first, "-", id, sizeof id);
    if (request->words.count > first + 1 && !rules_parse(KEYWORD(id), rules))
        return request_misused(request);
    return request_rules(request, id, rules);
}

struct deferral {
    struct job job;
    const struct queue *queue;
    const struct command *command;
    char rest[];
};

static void deferral_done(struct server *server, struct job *job, struct client *client)
{
    struct deferral *deferral = (struct deferral *)job;

    if (client == NULL)
        return;
    client->served_by = deferral->queue;
    command_dispatch(client, deferral->command, deferral->rest);
    client->served_by = NULL;
}

bool request_waits(struct request *request, struct queue *queue, enum access access)
{
    static const struct job_type type = {.done = deferral_done};
    const struct words *words = &request->words;
    struct buf rest = {0};

    if (queue_admits(queue, access, request->client))
        return false;
    for (int i = 0; i < words->count; i++) {
        words_quote(&rest, words->word[i]);
        buf_putc(&rest, ' ');
    }
    for (int i = 0; i < words->option_count; i++) {
        buf_printf(&rest, "%s=", words->option[i].key);
        words_quote(&rest, words->option[i].value);
        buf_putc(&rest, ' ');
    }
    struct deferral *deferral = job_new(&type, sizeof *deferral + rest.length + 1);
    deferral->command = request->command;
    memcpy(deferral->rest, buf_string(&rest), rest.length);
    buf_free(&rest);
    deferral->queue = queue;
    queue_wait(queue, access, request->server, request->client, &deferral->job);
    return true;
}

void request_needs_cornetctl(struct request *request)
{
    REFUSE(request->client, "bad_argument",
           "The server does not touch your files: run this command through cornetctl.",
           "Le serveur ne touche pas à vos fichiers : lancez cette commande avec cornetctl.");
}

bool request_duration(struct request *request, const char *text, int64_t *duration)
{
    return duration_parse(text, duration) ||
           REFUSE(
               request->client, "bad_argument",
               "Give a number of minutes above 0, such as 20 or 2.5, or a duration such as 90s, 1h or 7d. The most is %d days.",
               "Donnez un nombre de minutes positif, par exemple 20 ou 2,5, ou une durée comme 90s, 1h ou 7j. Le maximum est de %d jours.",
               MINUTES_MAX / (24 * 60));
}
