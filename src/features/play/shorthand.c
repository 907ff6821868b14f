/* Lines without a command: a rule set, or a move as its family lets it be typed. */
#include "features/play/private.h"

/* Adds a digit that came alone on its line, as in the exercise. False if the line is not one. */
static bool shorthand_draft(struct client *client, struct rules rules, const char *line)
{
    const struct family_words *words = family_of(rules)->words;
    size_t count = strlen(client->draft);

    if (client->mode != MODE_TEXT || words->digits == NULL || line[1] != '\0' || *line < '1' ||
        *line > '0' + game_bounds(rules).digit)
        return false;
    client->draft_size = (uint8_t)words->digits(rules);
    client->draft[count] = *line;
    client->draft[count + 1] = '\0';
    return true;
}

static bool shorthand_run(struct client *client, const char *name, char *line)
{
    command_dispatch(client, command_find(client, name), line);
    return true;
}

static bool shorthand_in_game(struct client *client, const struct position *position, char *line)
{
    const struct problem *doubt = NULL;
    char whole[DRAFT_MAX + 1];

    if (shorthand_draft(client, position->rules, line)) {
        if (strlen(client->draft) < client->draft_size) {
            client_send(client, (struct reply){&reply_prompt});
            return true;
        }
        line = memcpy(whole, client->draft, sizeof whole);
    }
    const struct verb *verb = family_of(position->rules)->words->shorthand(line, &doubt);
    if (doubt != NULL) {
        /* A doubt may quote a position that is not to be played, nor seen, yet. */
        const struct problem *obstacle =
            midend_refuses(client, account_game(client->account), DEED_MOVE);
        FAIL(client, obstacle != NULL ? obstacle : doubt, .about = position);
    }
    return doubt != NULL || (verb != NULL && shorthand_run(client, verb->usage.name, line));
}

/* Whether the line's first word is a rule set, or is meant as one. */
static bool shorthand_is_rules(const char *line)
{
    char first[LINE_MAX_BYTES + 1];

    strlcpy(first, line, sizeof first);
    first[strcspn(first, " ")] = '\0';
    return rules_meant(KEYWORD(first));
}

bool play_shorthand(struct client *client, char *line)
{
    const struct game_record *record = account_game(client->account);
    const struct problem *doubt;

    if (client->admin)
        return false;
    if (client->mode == MODE_TEXT)
        azerty_read(line);
    /* The game in progress comes first: `yams` is a box there, and a rule set otherwise. */
    if (record != NULL && shorthand_in_game(client, &record->game.position, line))
        return true;
    if (shorthand_is_rules(line))
        return shorthand_run(client, "play", line);
    /* A move of another game gets that game's refusal. */
    for (int i = 0; families[i] != NULL; i++) {
        const struct verb *verb = families[i]->words->shorthand(line, &doubt);
        if (verb != NULL)
            return shorthand_run(client, verb->usage.name, line);
    }
    return false;
}

void play_suggest(const struct client *client, struct suggestion *suggestion)
{
    const struct game_record *record = account_game(client->account);

    if (record != NULL) {
        struct rules rules = record->game.position.rules;
        family_of(rules)->words->suggest(suggestion, rules, client->prefs.lang);
    }
    if (!client->admin)
        rules_suggest(suggestion);
}
