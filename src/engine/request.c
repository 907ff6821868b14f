/* Arguments that several commands take. */
#include "engine/request.h"

#include <stdlib.h>
#include <strings.h>

#include "base/suggest.h"

const char *request_option(const struct request *request, const char *key, const char *otherwise)
{
    for (int i = 0; i < request->words.option_count; i++)
        if (strcmp(request->words.option[i].key, key) == 0)
            return request->words.option[i].value;
    return otherwise;
}

bool request_misused(struct request *request)
{
    FAIL(request->client, PROBLEM_USAGE, .command = &request->command->name);
    return false;
}

bool request_either(struct request *request, const char *word, const char *first_choices,
                    const char *second_choices, bool *second)
{
    const char *keyword = KEYWORD(word);

    *second = text_among(keyword, second_choices);
    return *second || text_among(keyword, first_choices) || request_misused(request);
}

bool request_rules(struct request *request, const char *word, struct rules *rules)
{
    struct suggestion nearest;

    if (rules_parse(KEYWORD(word), rules))
        return true;
    suggest_start(&nearest, word);
    suggest_rules(&nearest);
    FAIL(request->client, PROBLEM_UNKNOWN_RULES, .word = word, .hint = nearest.best);
    return false;
}

bool request_number(struct request *request, const char *word, int64_t min, int64_t max,
                    int64_t *number)
{
    const char *wrong;

    *number = strtonum(word + (*word == '#'), min, max, &wrong);
    return wrong == NULL || request_misused(request);
}

struct seat *request_seat(struct request *request, const char *name)
{
    char person[LINE_MAX_BYTES + 1];

    strlcpy(person, name, sizeof person);
    char *suffix = strrchr(person, '[');
    bool bot = suffix != NULL && strcasecmp(suffix, "[bot]") == 0;
    if (bot)
        *suffix = '\0';

    struct player *player = players_by_name(&request->server->players, person);
    if (player != NULL)
        return &player->seats[bot];
    FAIL(request->client, PROBLEM_NO_SUCH_PLAYER, .word = name);
    return NULL;
}

struct tournament *request_tournament(struct request *request, const char *id)
{
    struct tournament *tournament = tournaments_find(&request->server->tournaments, id);

    if (tournament == NULL)
        FAIL(request->client, PROBLEM_NO_SUCH_TOURNAMENT, .word = id);
    return tournament;
}

struct class *request_class(struct request *request, const char *name)
{
    struct class *class = classes_find(&request->server->classes, name);

    if (class == NULL)
        FAIL(request->client, PROBLEM_NO_SUCH_CLASS, .word = name);
    return class;
}

bool request_coach(struct client *client, struct rules rules)
{
    bool open = !tournaments_close_coach(&client->server->tournaments, rules.family);

    if (!open)
        FAIL(client, PROBLEM_COACH_CLOSED, .rules = rules);
    return open;
}
