/* What went wrong, and what to do instead. */
#include "net/net.h"

PROBLEM(problem_wrong_port, "unknown_command")
{
    SAY(page, "This port is for terminals: connect to it with nc or telnet.",
        "Ce port est fait pour les terminaux : connectez-vous avec nc ou telnet.");
    if (error->hint != NULL)
        SAY(page, "\nIn a browser, open %s", "\nDans un navigateur, ouvrez %s", error->hint);
}

PROBLEM(problem_admins_full, "busy")
{
    SAY(page, "%d admin consoles are open already. Close one, and try again.",
        "%d consoles d'administration sont déjà ouvertes. Fermez-en une, puis réessayez.",
        error->limit);
}

PROBLEM(problem_no_such_page, "not_found")
{
    SAY(page, "There is nothing at this address. Check it, or go to the first page.",
        "Il n'y a rien à cette adresse. Vérifiez-la, ou allez à la page d'accueil.");
}

PROBLEM(problem_session_gone, "not_found")
{
    SAY(page, "This session is over. Open a new one.",
        "Cette session est terminée. Ouvrez-en une autre.");
}

PROBLEM(problem_foreign_request, "not_allowed")
{
    SAY(page, "The header X-Cornet-Session is missing.", "Il manque l'en-tête X-Cornet-Session.");
}

PROBLEM(problem_out_of_sequence, "bad_argument")
{
    SAY(page, "Send one line at a time, each with a higher X-Cornet-Sequence.",
        "Envoyez une ligne à la fois, avec un X-Cornet-Sequence croissant.");
}
