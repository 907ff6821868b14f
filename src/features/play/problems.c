/* What went wrong, and what to type instead. */
#include "features/play/private.h"

PROBLEM(problem_no_such_host, "not_found")
{
    SAY(page, "No tournament or table has that id. Check its %d characters.",
        "Aucun tournoi, aucune table n'a cet identifiant. Vérifiez ses %d caractères.",
        HOST_ID_SIZE - 1);
}

PROBLEM(problem_not_awaited, "not_found")
{
    SAY(page, "No tournament and no invitation is waiting for you.",
        "Aucun tournoi ni aucune invitation ne vous attend.");
    ADVISE(
        page, " Type \"join\" and the id of a tournament or a table, or \"tables\" to find one.",
        " Tapez « rejoindre » suivi de l'identifiant d'un tournoi ou d'une table, ou « tables » pour en trouver une.");
}

PROBLEM(problem_nothing_to_leave, "not_found")
{
    SAY(page, "You are in no tournament, and at no table.",
        "Vous n'êtes ni dans un tournoi, ni à une table.");
    ADVISE(page, " To disconnect, type \"quit\".", " Pour vous déconnecter, tapez « quitter ».");
}

PROBLEM(problem_bad_deal, "bad_argument")
{
    const struct rules *rules = error->about;
    struct game_bounds bounds = game_bounds(*rules);

    SAY(page, "In %s, deal= takes 1 to %d digits, each from 1 to %d.",
        "À %s, deal= attend de 1 à %d chiffres, chacun de 1 à %d.", RULES_ID(*rules), bounds.deal,
        bounds.digit);
}

PROBLEM(problem_move_pending, "busy")
{
    SAY(page, "Another move of this game is being stored, so yours was not played.",
        "Un autre coup de cette partie est en cours d'enregistrement : le vôtre n'a pas été joué.");
    ADVISE(page, " Type \"show\" to see where it stands.", " Tapez « voir » pour faire le point.");
}

PROBLEM(problem_other_game, "no_game")
{
    SAY(page, "That move belongs to another game.", "Ce coup appartient à un autre jeu.");
    ADVISE(page, " Type \"show\" to see yours.", " Tapez « voir » pour revoir votre partie.");
}

PROBLEM(problem_game_in_progress, "game_in_progress")
{
    SAY(page, "You already have a game in progress.", "Vous avez déjà une partie en cours.");
    ADVISE(page, " Type \"show\" to see it, or \"resign\" to end it.",
           " Tapez « voir » pour la revoir, ou « abandon » pour y mettre fin.");
}

PROBLEM(problem_own_game_aside, "game_in_progress")
{
    SAY(page, "A game of %s of yours was set aside.",
        "Une de vos parties de %s a été mise de côté.", error->word);
    ADVISE(page, " Type \"play %s\" to take it up again.", " Tapez « jouer %s » pour la reprendre.",
           error->word);
}

PROBLEM(problem_game_aside, "game_in_progress")
{
    SAY(page, "A game of yours was set aside for a tournament or a table.",
        "Une de vos parties a été mise de côté pour un tournoi ou une table.");
    ADVISE(page, " Type \"show\" to take it up again.", " Tapez « voir » pour la reprendre.");
}

PROBLEM(problem_no_finished_game, "not_found")
{
    SAY(page, "You have no finished game yet. Finish one first.",
        "Vous n'avez encore terminé aucune partie. Terminez-en une d'abord.");
}

PROBLEM(problem_no_such_game, "not_found")
{
    SAY(page, "You have no such finished game.",
        "Cette partie ne figure pas parmi celles que vous avez terminées.");
    ADVISE(page, " Type \"history\" to see yours.", " Tapez « historique » pour les voir.");
}
