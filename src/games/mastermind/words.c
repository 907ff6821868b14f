/* The command `guess`, and what can be wrong with it. */
#include "games/mastermind/mastermind.h"

static void words_describe_code(struct page *page, struct rules rules)
{
    struct sizes sizes = sizes_of(rules);

    SAY(page, "A code is %d digits from 1 to %d, such as ",
        "Une combinaison compte %d chiffres de 1 à %d, par exemple ", sizes.pegs, sizes.colors);
    for (int i = 0; i < sizes.pegs; i++)
        PUT(page, "%d", 1 + i % sizes.colors);
    PUT(page, ".");
}

PROBLEM(problem_bad_guess, "bad_guess")
{
    const struct position *position = error->about;

    words_describe_code(page, position->rules);
}

static const struct problem *words_read_guess(const struct position *position, struct words *words,
                                              struct move *move)
{
    char text[LINE_MAX_BYTES + 1];

    words_join(words, 0, "", text, sizeof text);
    *move = (struct move){MOVE_GUESS, mastermind_parse(position->rules, text)};
    return NULL;
}

static const struct verb verbs[] = {
    {{"guess", "essai", MAJOR, "guess DIGITS", "essai CHIFFRES",
      "try a code; the digits alone are enough",
      "proposer une combinaison ; les chiffres suffisent",
      "1234, 1 2 3 4 and one digit a line all work. In the answer, each # is a digit in its place, and each O a right digit in a wrong place.",
      "1234, 1 2 3 4 ou un chiffre par ligne : tout convient. Dans la réponse, chaque # est un chiffre bien placé, et chaque O un bon chiffre mal placé."},
     .takes_digits = true,
     .read = words_read_guess},
    {{NULL}},
};

static const struct verb *words_shorthand(const char *line, const struct problem **doubt)
{
    return move_is_digits(line) ? &verbs[0] : NULL;
}

static int words_digits(struct rules rules)
{
    return sizes_of(rules).pegs;
}

static void words_suggest(struct suggestion *suggestion, struct rules rules, enum lang lang)
{
    struct page page = {.lang = lang};

    words_describe_code(&page, rules);
    strlcpy(suggestion->reminder, buf_string(&page.text), sizeof suggestion->reminder);
    buf_free(&page.text);
}

const struct family_words mastermind_words = {
    .verbs = verbs,
    .refusals = (const struct problem *const[]){[MOVE_BAD_GUESS] = &problem_bad_guess},
    .shorthand = words_shorthand,
    .digits = words_digits,
    .suggest = words_suggest,
};
