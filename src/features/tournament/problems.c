/* What went wrong, and what to type instead. */
#include "features/tournament/problems.h"

#include "features/play/record.h"

PROBLEM(problem_no_such_tournament, "not_found")
{
    SAY(page, "No tournament has that id. Check its %d characters.",
        "Aucun tournoi n'a cet identifiant. Vérifiez ses %d caractères.", HOST_ID_SIZE - 1);
}

PROBLEM(problem_not_seated, "not_found")
{
    SAY(page, "You are in no tournament.", "Vous ne participez à aucun tournoi.");
    ADVISE(page, " Type \"join\" and its id.", " Tapez « rejoindre » suivi de son identifiant.");
}

PROBLEM(problem_not_started, "not_running")
{
    SAY(page, "Tournament %s has not started. ", "Le tournoi %s n'a pas commencé. ", error->word);
    if (page->reader->admin)
        ADVISE(page, "Type \"tournament start %s\".", "Tapez « tournament start %s ».",
               error->word);
    else
        ADVISE(page, "To practise, type a game's name.",
               "Pour vous entraîner, tapez le nom d'un jeu.");
}

PROBLEM(problem_paused, "not_running")
{
    SAY(page, "The tournament is paused. You will be told when it goes on.",
        "Le tournoi est en pause. La reprise vous sera annoncée.");
}

PROBLEM(problem_paused_by_id, "not_running")
{
    SAY(page, "Tournament %s is paused. You will be told when it goes on.",
        "Le tournoi %s est en pause. La reprise vous sera annoncée.", error->word);
}

PROBLEM(problem_lesson_first, "not_running")
{
    SAY(page, "Tournament %s is running, and comes before homework.",
        "Le tournoi %s est en cours, et passe avant les devoirs.", error->word);
    ADVISE(page, " Finish its games first.", " Terminez d'abord ses parties.");
}

PROBLEM(problem_own_time_up, "not_running")
{
    SAY(page, "Your time is up in tournament %s.", "Votre temps est écoulé pour le tournoi %s.",
        error->word);
    ADVISE(page, " Type \"standings %s\" to see the results.",
           " Tapez « resultats %s » pour voir le classement.", error->word);
}

PROBLEM(problem_time_up, "not_running")
{
    SAY(page, "Time is up.", "Le temps est écoulé.");
    ADVISE(page, " Type \"standings\" to see the results.",
           " Tapez « resultats » pour voir le classement.");
}

PROBLEM(problem_tournament_ended, "not_running")
{
    SAY(page, "Tournament %s is over, and cannot be played again.",
        "Le tournoi %s est terminé, et ne peut plus reprendre.", error->word);
}

PROBLEM(problem_wrong_game, "not_allowed")
{
    SAY(page, "Your tournament of %s is running.", "Votre tournoi de %s est en cours.",
        error->word);
    ADVISE(page, " Type \"play\" for its next game, or \"leave\".",
           " Tapez « jouer » pour la partie suivante, ou « partir ».");
}

PROBLEM(problem_seated_elsewhere, "not_allowed")
{
    SAY(page, "You are in tournament %s.", "Vous participez au tournoi %s.", error->word);
    ADVISE(page, " Type \"leave\" first; your results there will stay.",
           " Tapez d'abord « partir » ; vos résultats y resteront.");
}

PROBLEM(problem_bots_only, "not_allowed")
{
    SAY(page, "This tournament is for programs. Yours joins after \"login CODE as=bot\".",
        "Ce tournoi est réservé aux programmes. Le vôtre s'y inscrit après « connexion CODE as=bot ».");
}

PROBLEM(problem_people_only, "not_allowed")
{
    SAY(page, "This tournament is for people. Log in without as=bot.",
        "Ce tournoi est réservé aux humains. Connectez-vous sans as=bot.");
}

PROBLEM(problem_class_only, "not_allowed")
{
    SAY(page, "This tournament is for one class.", "Ce tournoi est réservé à une classe.");
    ADVISE(page, " Type \"login\" and the code on your slip.",
           " Tapez « connexion » suivi du code de votre fiche.");
}

PROBLEM(problem_locked, "not_allowed")
{
    SAY(page, "This tournament takes no new players. Ask the admin to unlock it.",
        "Les inscriptions à ce tournoi sont closes. Demandez à l'administrateur de les rouvrir.");
}

PROBLEM(problem_removed, "not_allowed")
{
    SAY(page, "The admin has removed you from this tournament.",
        "L'administrateur a annulé votre inscription à ce tournoi.");
}

PROBLEM(problem_no_game_left, "not_running")
{
    SAY(page, "You have no game to play in that tournament now.",
        "Vous n'avez pas de partie à jouer dans ce tournoi pour l'instant.");
    ADVISE(page, " Type \"standings\" to see where it is.",
           " Tapez « resultats » pour faire le point.");
}

PROBLEM(problem_coach_closed_to_deals, "coach_closed")
{
    SAY(page,
        "A lesson or homework of this game is under way. Until it ends, the coach is closed for games whose draws somebody chose. It stays open for ordinary games.",
        "Un tournoi ou un devoir de ce jeu est en cours. D'ici sa fin, le coach est fermé pour les parties dont quelqu'un a choisi le tirage. Il reste ouvert pour les parties ordinaires.");
}

PROBLEM(problem_coach_closed_to_you, "coach_closed")
{
    SAY(page, "The coach is closed to you until you have played your games of the tournament.",
        "Le coach vous est fermé tant qu'il vous reste des parties du tournoi à jouer.");
}

PROBLEM(problem_coach_closed_in_game, "coach_closed")
{
    SAY(page, "This game counts for a tournament or homework, so the coach gives no hint in it.",
        "Cette partie compte pour un tournoi ou un devoir : le coach n'y donne pas d'indice.");
}

PROBLEM(problem_coach_closed_same_deals, "coach_closed")
{
    SAY(page,
        "Everyone in this tournament has the same deals, so its games are closed until it ends.",
        "Dans ce tournoi, tout le monde a les mêmes tirages : ses parties ne pourront être revues qu'à la fin.");
}

PROBLEM(problem_not_an_entrant, "not_found")
{
    SAY(page,
        "That player has not joined this tournament. \"tournament show\" lists those who have.",
        "Ce joueur ne participe pas à ce tournoi. « tournament show » donne la liste.");
}

PROBLEM(problem_already_started, "not_allowed")
{
    SAY(page, "It has already started.", "Il a déjà commencé.");
    ADVISE(page, " After a pause, type \"tournament resume %s\".",
           " Après une pause, tapez « tournament resume %s ».", error->word);
}

PROBLEM(problem_no_time_limit, "not_allowed")
{
    SAY(page, "It has no time limit.", "Il n'a pas de limite de temps.");
    ADVISE(page, " Type \"tournament end %s\" when you wish.",
           " Tapez « tournament end %s » quand vous voudrez.", error->word);
}

PROBLEM(problem_not_homework, "not_allowed")
{
    SAY(page, "Tournament %s is not homework, and has no date.",
        "Le tournoi %s n'est pas un devoir, et n'a pas de date limite.", error->word);
}

PROBLEM(problem_has_a_date, "not_allowed")
{
    SAY(page, "Homework has a date, and no clock.",
        "Un devoir a une date limite, et non une durée.");
    ADVISE(page, " Type \"tournament due %s DATE\" to move it.",
           " Tapez « tournament due %s DATE » pour la déplacer.", error->word);
}

PROBLEM(problem_date_gone, "bad_argument")
{
    SAY(page, "That date has passed.", "Cette date est passée.");
    ADVISE(page, " To end it now, type \"tournament end %s\".",
           " Pour y mettre fin maintenant, tapez « tournament end %s ».", error->word);
}

PROBLEM(problem_not_entered, "not_found")
{
    SAY(page, "You are not in tournament %s.", "Vous ne participez pas au tournoi %s.",
        error->word);
    ADVISE(page, " Type \"join %s\" to enter it.", " Tapez « rejoindre %s » pour y entrer.",
           error->word);
}

PROBLEM(problem_homework_stays, "not_found")
{
    SAY(page, "There is nothing to leave but homework, which waits for you as it is.",
        "Il n'y a rien à quitter qu'un devoir, qui vous attend tel quel.");
    ADVISE(
        page,
        " Name a game to practise, or type \"quit\". \"leave %s\" would resign its game in progress.",
        " Tapez le nom d'un jeu pour vous entraîner, ou « quitter ». « partir %s » abandonnerait sa partie en cours.",
        error->word);
}

PROBLEM(problem_attempt_unfinished, "not_allowed")
{
    SAY(page, "Finish this attempt first.", "Terminez d'abord cet essai.");
    ADVISE(page, " Type \"play tournament=%s\".", " Tapez « jouer tournament=%s ».", error->word);
}

PROBLEM(problem_no_attempt_left, "not_allowed")
{
    SAY(page, "You have no attempt left: tournament %s allows %d.",
        "Vous n'avez plus d'essai : le tournoi %s en permet %d.", error->word, error->limit);
}
