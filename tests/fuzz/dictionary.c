/* Prints the fuzzers' dictionary. It comes from the server's own tables, so that a new command,
 * option, rule set or box is fuzzed without anyone thinking of it. */
#include <stdio.h>

#include "catalog.h"
#include "games/games.h"
#include "games/yams/yams.h"

/* Prints each of `words`, which are separated by '|', between `before` and `after`. */
static void print_words(const char *before, const char *words, const char *after)
{
    while (words != NULL && *words != '\0') {
        int length = (int)strcspn(words, "|");
        printf("\"%s%.*s%s\"\n", before, length, words, after);
        words += length + (words[length] == '|');
    }
}

static void print_command(const struct command *command)
{
    /* As a whole new line of a script, from someone who may use it. */
    print_words(command->flags & FOR_PLAYERS ? "\\x0aa" : "\\x0ad", command->usage.name, " ");
    print_words("", command->usage.name, "");
    print_words("", command->usage.name_fr, "");
    print_words("", command->usage.synonyms, "");
    print_words(" ", command->options, "=");
}

int main(void)
{
    for (size_t i = 0; i < catalog()->count; i++)
        print_command(catalog()->listed[i].command);
    for (size_t i = 0; i <= rules_named(); i++)
        print_words("", RULES_ID(rules_at(i)), "");
    for (int box = 0; box < BOXES; box++)
        print_words("", box_name((enum box)box), "");
    print_words(" ", "on|off|en|fr|ascii|json|text|console|all|best|bots|bot|closed|#2|$0|$1|$4|$5",
                "");
    print_words("", "skill|same", "");

    /* A wide character, an accent, one that NFKC makes 18, a space and a change of direction. */
    print_words("", "\\xe6\\xbc\\xa2|\\xcc\\x81|\\xef\\xb7\\xba|\\xc2\\xa0|\\xe2\\x80\\xae", "");
    return 0;
}
