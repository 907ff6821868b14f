/* What is said of the families together. */
#include "games/family.h"

PROBLEM(problem_unknown_rules, "unknown_rules")
{
    SAY(page, "There is no game called ", "Aucun jeu ne s'appelle ");
    page_quote(page, error->word);
    PUT(page, ".");
    problem_suggest(page, error);
    ADVISE(page, " Type \"rules\" for the list.", " Tapez « regles » pour la liste.");
}

const char *rules_other(struct rules rules)
{
    return families[rules.family == 0 && families[1] != NULL]->rules->sets[0].id;
}

void games_screen_pitches(struct page *page, int column)
{
    for (size_t i = 0; families[i] != NULL; i++) {
        const struct family_rules *own = families[i]->rules;
        for (const struct rule_set *set = own->sets; set < own->sets + own->set_count; set++)
            if (set->pitch != NULL)
                page_choice(page, set->id, column, TR(page, set->pitch, set->pitch_fr));
    }
}
