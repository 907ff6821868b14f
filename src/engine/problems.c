/* What went wrong, and what to type instead. */
#include "engine/engine.h"

PROBLEM(problem_unknown_command, "unknown_command")
{
    const struct suggestion *suggestion = error->about;

    SAY(page, "I don't know ", "Je ne connais pas ");
    page_quote(page, error->word);
    PUT(page, ".");
    problem_suggest(page, error);
    if (error->hint == NULL && suggestion->reminder[0] != '\0')
        PUT(page, " %s", suggestion->reminder);
    ADVISE(page, " Type \"help\" to see what you can do.",
           " Tapez « aide » pour voir les commandes.");
}

PROBLEM(problem_unknown_option, "bad_argument")
{
    SAY(page, "There is no option ", "Il n'y a pas d'option ");
    page_quote(page, error->word);
    PUT(page, ".\n");
    problem_usage.explain(page, error);
}

PROBLEM(problem_repeated_option, "bad_argument")
{
    SAY(page, "%s= is given twice. Keep the one that you mean.",
        "%s= est donné deux fois. Ne gardez que le bon.", error->word);
}

PROBLEM(problem_open_quote, "bad_argument")
{
    SAY(page, "A double quote is not closed. Close it, or leave it out.",
        "Un guillemet n'est pas refermé. Refermez-le, ou retirez-le.");
}

PROBLEM(problem_too_many_words, "bad_argument")
{
    SAY(page, "A command takes %d words at most.", "Une commande prend %d mots au plus.",
        error->limit);
    ADVISE(page, " Type \"help\" to see the commands.", " Tapez « aide » pour voir les commandes.");
}

PROBLEM(problem_line_too_long, "line_too_long")
{
    SAY(page, "That line was over %d bytes, and was ignored.",
        "Cette ligne dépassait %d octets : elle a été ignorée.", error->limit);
    ADVISE(page, " Type a shorter one.", " Tapez-en une plus courte.");
}

PROBLEM(problem_bad_encoding, "bad_encoding")
{
    SAY(page,
        "That line was not UTF-8, and was ignored. Type it without accents, or set your terminal to UTF-8 (Windows: chcp 65001). If the screen looks wrong too, type \"charset ascii\".",
        "Cette ligne n'était pas en UTF-8 : elle a été ignorée. Tapez-la sans accents, ou réglez votre terminal en UTF-8 (Windows : chcp 65001). Si l'affichage est abîmé, tapez « charset ascii ».");
}

PROBLEM(problem_server_full, "busy")
{
    SAY(page, "The server is full (max-clients: %d). Try again in a moment.",
        "Le serveur est complet (max-clients : %d). Réessayez dans un instant.", error->limit);
}

PROBLEM(problem_address_full, "busy")
{
    SAY(page,
        "Your address has too many connections (max-per-address: %d). Close one, and try again.",
        "Votre adresse a trop de connexions (max-per-address : %d). Fermez-en une, puis réessayez.",
        error->limit);
}

PROBLEM(problem_blocked, "not_allowed")
{
    SAY(page, "The admin has blocked your address for now.",
        "L'administrateur a bloqué votre adresse pour le moment.");
}
