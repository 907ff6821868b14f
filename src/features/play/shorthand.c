/* Lines without a command: a rule set, a box, or digits. */
#include "features/play/shorthand.h"

#include "base/text.h"
#include "engine/command.h"
#include "features/player/code.h"

static char shortcut_azerty_digit(int32_t key)
{
    switch (key) {
    case '&':
        return '1';
    case 0xe9: /* é */
        return '2';
    case '"':
        return '3';
    case '\'':
        return '4';
    case '(':
        return '5';
    case '-':
    case 0xa7: /* §, on Apple and Belgian keyboards */
        return '6';
    case 0xe8: /* è */
        return '7';
    case '_':
        return '8';
    case 0xe7: /* ç */
        return '9';
    default:
        return key == ' ' ? ' ' : '\0';
    }
}

void shortcut_read_azerty(char *text)
{
    char *out = text;

    for (const char *at = text; *at != '\0';)
        if (shortcut_azerty_digit(text_next(&at)) == '\0')
            return;
    for (const char *at = text; *at != '\0';)
        *out++ = shortcut_azerty_digit(text_next(&at));
    *out = '\0';
}

static bool shortcut_is_digits(const char *line)
{
    return line[strspn(line, "0123456789 ,-")] == '\0' && strpbrk(line, "0123456789") != NULL;
}

/* Adds a digit that came alone on its line, as in the exercise. True while more are awaited. */
static bool shortcut_gather(struct client *client, struct rules rules, char **line, char *gathered)
{
    size_t count = strlen(client->digits);
    char digit = **line;

    if (client->mode != MODE_TEXT || (*line)[1] != '\0' || digit < '1' ||
        digit > '0' + rules.colors)
        return false;
    client->digits[count++] = digit;
    client->digits[count] = '\0';
    if (count < rules.pegs)
        return true;
    *line = memcpy(gathered, client->digits, count + 1);
    return false;
}

/* Whether the line's first word is a rule set, or is meant as a size of Mastermind. */
static bool shortcut_is_rules(const char *line)
{
    char first[LINE_MAX_BYTES + 1];
    char keyword[KEYWORD_SIZE];
    struct rules rules;

    strlcpy(first, line, sizeof first);
    first[strcspn(first, " ")] = '\0';
    text_fold_into(keyword, sizeof keyword, first);
    return rules_parse(keyword, &rules) ||
           strncmp(keyword, "mastermind-", strlen("mastermind-")) == 0;
}

static const char *shortcut_refuse(struct client *client, char *line)
{
    line[strcspn(line, " ")] = '\0';
    command_fail_unknown(client, line);
    return NULL;
}

static const char *shortcut_for_words(struct client *client, char *line, bool in_yams)
{
    char keyword[KEYWORD_SIZE];
    enum box box;
    bool is_box = box_parse(text_fold_into(keyword, sizeof keyword, line), &box);

    /* `yams` is a box during a game of Yam's, and a rule set otherwise. */
    if (!(is_box && in_yams) && shortcut_is_rules(line))
        return "play";
    if (is_box)
        return "score";
    /* By its shape alone: whether it is right is for `login` to say, which counts the wrong ones.
     */
    if (strchr(line, ' ') == NULL && strpbrk(line, "-23456789") != NULL &&
        code_hash(line, (uint8_t[CODE_HASH_BYTES]){0})) {
        FAIL(client, PROBLEM_BARE_CODE);
        return NULL;
    }
    return shortcut_refuse(client, line);
}

const char *shortcut_expand(struct client *client, char **line, char gathered[PEGS_MAX + 1])
{
    const struct match *match = client->seat->match;
    bool in_yams = match != NULL && match->game.position.rules.family == FAMILY_YAMS;

    if (client->admin)
        return shortcut_refuse(client, *line);
    if (client->mode == MODE_TEXT)
        shortcut_read_azerty(*line);

    bool digits = shortcut_is_digits(*line);
    if (digits && match != NULL && !in_yams &&
        shortcut_gather(client, match->game.position.rules, line, gathered)) {
        REPLY(client, REPLY_PROMPT);
        return NULL;
    }
    client->digits[0] = '\0';
    if (!digits)
        return shortcut_for_words(client, *line, in_yams);
    if (!in_yams)
        return "guess";
    /* Places to throw, or faces to keep? A wrong guess would cost a re-roll. */
    FAIL(client, PROBLEM_BARE_DICE);
    return NULL;
}
