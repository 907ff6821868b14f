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

PROBLEM(problem_no_such_student, "not_found")
{
    SAY(page, "No student matches ", "Aucun élève ne correspond à ");
    page_quote(page, error->word);
    PUT(page, ".");
    ADVISE(page, " Give an id, an email, a whole name or a player name, as in \"class show\".",
           " Indiquez un numéro, un courriel, un nom complet ou un pseudo : voyez « class show ».");
}

PROBLEM(problem_bad_group, "bad_argument")
{
    SAY(page, "A group's name holds %d bytes at most.",
        "Le nom d'un groupe ne peut pas dépasser %d octets.", error->limit);
}

PROBLEM(problem_bad_percent, "bad_argument")
{
    SAY(page, "End with a whole percentage from 0%% to %d%%: \"class time STUDENT 50%%\".",
        "Terminez par un pourcentage entier, de 0%% à %d%% : « class time ÉLÈVE 33%% » pour un tiers-temps.",
        error->limit);
}
