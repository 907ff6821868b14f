/* What went wrong, and what to type instead. */
#include "features/class/problems.h"

PROBLEM(problem_no_such_class, "not_found")
{
    SAY(page, "There is no such class.", "Cette classe n'existe pas.");
    ADVISE(page, " Type \"class list\" to see them.", " Tapez « class list » pour la liste.");
}

PROBLEM(problem_bad_class_name, "bad_argument")
{
    SAY(page, "A class's name has 1 to %d bytes, such as L1-A.",
        "Le nom d'une classe compte de 1 à %d octets, par exemple L1-A.", error->limit);
}

PROBLEM(problem_not_in_class, "not_found")
{
    SAY(page, "Nobody in this class plays as %s: see \"class show\". Nothing was imported.",
        "Personne dans cette classe n'a le pseudo %s : voyez « class show ». Rien n'a été importé.",
        error->word);
}

PROBLEM(problem_class_full, "bad_argument")
{
    SAY(page, "A class has %d students at most. Nothing was imported.",
        "Une classe compte %d élèves au plus. Rien n'a été importé.", error->limit);
}
