/* What went wrong, and what to type instead. */
#include "features/class/private.h"

PROBLEM(problem_no_such_student, "not_found")
{
    SAY(page, "No student matches ", "Aucun élève ne correspond à ");
    page_quote(page, error->word);
    PUT(page, ".");
    ADVISE(page, " Give an id, an email, a whole name or a player name, as in \"class show\".",
           " Indiquez un numéro, un courriel, un nom complet ou un pseudo : voyez « class show ».");
}
