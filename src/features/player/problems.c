/* What went wrong, and what to type instead. */
#include "features/player/private.h"

PROBLEM(problem_need_name, "need_name")
{
    SAY(page, "That needs a name.", "Il faut un pseudo pour cela.");
    ADVISE(page, " Type \"name NAME\", or \"login CODE\" if you were given a code.",
           " Tapez « nom PSEUDO », ou « connexion CODE » si vous avez reçu un code.");
}

PROBLEM(problem_already_named, "not_allowed")
{
    SAY(page, "You already have a name.", "Vous avez déjà un pseudo.");
    ADVISE(page, " Ask the admin to change it, or type \"logout\" first.",
           " Demandez à l'administrateur de le changer, ou tapez d'abord « deconnexion ».");
}

PROBLEM(problem_no_such_player, "not_found")
{
    SAY(page, "No player is called ", "Aucun joueur ne s'appelle ");
    page_quote(page, error->word);
    PUT(page, ".");
    if (page->reader->admin)
        SAY(page, " Nor is it a student's id, email or whole name.",
            " Ce n'est pas non plus le numéro, le courriel ou le nom complet d'un élève.");
    ADVISE(page, " Type \"who\" to see who is here.", " Tapez « qui » pour voir qui est là.");
}

PROBLEM(problem_bad_name, "bad_name")
{
    SAY(page, "A name has %d to %d letters, digits or -_.' and starts with a letter or a digit.",
        "Un pseudo compte de %d à %d lettres, chiffres ou -_.' et commence par une lettre ou un chiffre.",
        NAME_MIN_CHARACTERS, NAME_MAX_CHARACTERS);
    ADVISE(page, " For example: \"name Zoe\".", " Par exemple : « nom Zoé ».");
}

PROBLEM(problem_bare_code, "unknown_command")
{
    SAY(page, "That looks like a player's code.", "Cela ressemble à un code de joueur.");
    ADVISE(page, " Type \"login\" and then the code, on one line.",
           " Tapez « connexion » puis le code, sur une même ligne.");
}

PROBLEM(problem_name_taken, "name_taken")
{
    SAY(page, "The name %s is taken.", "Le pseudo %s est déjà pris.", error->word);
    if (!page->reader->admin)
        ADVISE(
            page, " If it is yours, type \"login\" and your code; if not, choose another.",
            " Si c'est le vôtre, tapez « connexion » (login) suivi de votre code ; sinon, choisissez-en un autre.");
}

PROBLEM(problem_name_alike, "bad_name")
{
    SAY(page, "The name %s looks too much like another player's. Choose another.",
        "Le pseudo %s ressemble trop à celui d'un autre joueur. Choisissez-en un autre.",
        error->word);
}

PROBLEM(problem_mixed_name, "bad_name")
{
    SAY(page, "The name %s mixes alphabets. Write it in one alone.",
        "Le pseudo %s mélange plusieurs alphabets. Écrivez-le dans un seul.", error->word);
}

PROBLEM(problem_official_name, "bad_name")
{
    SAY(page, "The name %s could pass for the server or its staff. Choose another.",
        "Le pseudo %s pourrait passer pour le serveur ou ses responsables. Choisissez-en un autre.",
        error->word);
}

PROBLEM(problem_bad_code, "bad_code")
{
    SAY(page, "That code is not right.", "Ce code n'est pas le bon.");
    ADVISE(
        page,
        " Type \"login\" and the 12 characters that you were given. If you lost them, the admin can issue a new code.",
        " Tapez « connexion » suivi des 12 caractères reçus. Si vous les avez perdus, l'administrateur peut créer un nouveau code.");
}

PROBLEM(problem_last_bad_code, "bad_code")
{
    SAY(page, "That makes %d wrong codes: goodbye. Check your code, and connect again.",
        "Cela fait %d codes erronés : au revoir. Vérifiez votre code, puis reconnectez-vous.",
        WRONG_CODES_MAX);
}

PROBLEM(problem_banned, "banned")
{
    SAY(page, "This player is banned. Speak to the admin.",
        "Ce joueur est exclu. Adressez-vous à l'administrateur.");
}
