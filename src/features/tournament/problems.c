/* What went wrong with a tournament or a class, and what to type instead. */
#include "render/screens.h"

void problem_explain_school(struct page *page, const struct reply_error *error)
{
    switch (error->problem) {
    case PROBLEM_NOT_STARTED:
        SAY(page, "Tournament %s has not started. ", "Le tournoi %s n'a pas commencé. ",
            error->word);
        if (page->reader->admin)
            ADVISE(page, "Type \"tournament start %s\".", "Tapez « tournament start %s ».",
                   error->word);
        else
            ADVISE(page, "To practise, type a game's name.",
                   "Pour vous entraîner, tapez le nom d'un jeu.");
        break;
    case PROBLEM_NEED_NAME:
        SAY(page, "A tournament needs a name.", "Il faut un pseudo pour un tournoi.");
        ADVISE(page, " Type \"name NAME\", or \"login CODE\" if you were given a code.",
               " Tapez « nom PSEUDO », ou « connexion CODE » si vous avez reçu un code.");
        break;
    case PROBLEM_NO_SUCH_TOURNAMENT:
        SAY(page, "No tournament has that id. Check its %d characters.",
            "Aucun tournoi n'a cet identifiant. Vérifiez ses %d caractères.",
            TOURNAMENT_ID_SIZE - 1);
        break;
    case PROBLEM_NO_SUCH_CLASS:
        SAY(page, "There is no such class.", "Cette classe n'existe pas.");
        ADVISE(page, " Type \"class list\" to see them.", " Tapez « class list » pour la liste.");
        break;
    case PROBLEM_NOT_SEATED:
        SAY(page, "You are in no tournament.", "Vous ne participez à aucun tournoi.");
        ADVISE(page, " Type \"join\" and its id.",
               " Tapez « rejoindre » suivi de son identifiant.");
        break;
    case PROBLEM_NOT_AN_ENTRANT:
        SAY(page,
            "That player has not joined this tournament. \"tournament show\" lists those who have.",
            "Ce joueur ne participe pas à ce tournoi. « tournament show » donne la liste.");
        break;
    case PROBLEM_PAUSED:
        SAY(page, "The tournament is paused. You will be told when it goes on.",
            "Le tournoi est en pause. La reprise vous sera annoncée.");
        break;
    case PROBLEM_TIME_UP:
        SAY(page, "Time is up.", "Le temps est écoulé.");
        ADVISE(page, " Type \"standings\" to see the results.",
               " Tapez « resultats » pour voir le classement.");
        break;
    case PROBLEM_TOURNAMENT_ENDED:
        SAY(page, "Tournament %s is over, and cannot be played again.",
            "Le tournoi %s est terminé, et ne peut plus reprendre.", error->word);
        break;
    case PROBLEM_ALREADY_STARTED:
        SAY(page, "It has already started.", "Il a déjà commencé.");
        ADVISE(page, " After a pause, type \"tournament resume %s\".",
               " Après une pause, tapez « tournament resume %s ».", error->word);
        break;
    case PROBLEM_NO_TIME_LIMIT:
        SAY(page, "It has no time limit.", "Il n'a pas de limite de temps.");
        ADVISE(page, " Type \"tournament end %s\" when you wish.",
               " Tapez « tournament end %s » quand vous voudrez.", error->word);
        break;
    case PROBLEM_WRONG_GAME:
        SAY(page, "Your tournament of %s is running.", "Votre tournoi de %s est en cours.",
            RULES_ID(error->rules));
        ADVISE(page, " Type \"play\" for its next game, or \"leave\".",
               " Tapez « jouer » pour la partie suivante, ou « partir ».");
        break;
    case PROBLEM_SEATED_ELSEWHERE:
        SAY(page, "You are in tournament %s.", "Vous participez au tournoi %s.", error->word);
        ADVISE(page, " Type \"leave\" first; your results there will stay.",
               " Tapez d'abord « partir » ; vos résultats y resteront.");
        break;
    case PROBLEM_BOTS_ONLY:
        SAY(page, "This tournament is for programs. Yours joins after \"login CODE as=bot\".",
            "Ce tournoi est réservé aux programmes. Le vôtre s'y inscrit après « connexion CODE as=bot ».");
        break;
    case PROBLEM_PEOPLE_ONLY:
        SAY(page, "This tournament is for people. Log in without as=bot.",
            "Ce tournoi est réservé aux humains. Connectez-vous sans as=bot.");
        break;
    case PROBLEM_CLASS_ONLY:
        SAY(page, "This tournament is for one class.", "Ce tournoi est réservé à une classe.");
        ADVISE(page, " Type \"login\" and the code on your slip.",
               " Tapez « connexion » suivi du code de votre fiche.");
        break;
    case PROBLEM_LOCKED:
        SAY(page, "This tournament takes no new players. Ask the admin to unlock it.",
            "Les inscriptions à ce tournoi sont closes. Demandez à l'administrateur de les rouvrir.");
        break;
    case PROBLEM_REMOVED:
        SAY(page, "The admin has removed you from this tournament.",
            "L'administrateur a annulé votre inscription à ce tournoi.");
        break;
    case PROBLEM_GAME_ASIDE:
        SAY(page, "A game of yours was set aside for a tournament.",
            "Une de vos parties a été mise de côté pour un tournoi.");
        ADVISE(page, " Type \"show\" to take it up again.", " Tapez « voir » pour la reprendre.");
        break;
    case PROBLEM_NO_GAME_LEFT:
        SAY(page, "You have no game to play in that tournament now.",
            "Vous n'avez pas de partie à jouer dans ce tournoi pour l'instant.");
        ADVISE(page, " Type \"standings\" to see where it is.",
               " Tapez « resultats » pour faire le point.");
        break;
    case PROBLEM_COACH_CLOSED:
        SAY(page,
            "A tournament of this game is under way, so hints, reviews and replays are closed to everyone. Try again after it.",
            "Un tournoi de ce jeu est en cours : indices, bilans et relectures sont fermés pour tout le monde. Réessayez après.");
        break;
    case PROBLEM_BAD_GAME_COUNT:
        SAY(page, "games= takes a number from 1 to %d.", "games= attend un nombre de 1 à %d.",
            error->limit);
        break;
    case PROBLEM_BAD_MINUTES:
        SAY(page, "Give a number of minutes above 0 and up to %d, such as 20 or 2.5.",
            "Donnez un nombre de minutes positif, %d au plus, par exemple 20 ou 2,5.",
            error->limit);
        break;
    case PROBLEM_LONG_TITLE:
        SAY(page, "A title holds %d bytes at most.", "Un titre compte %d octets au plus.",
            error->limit);
        break;
    case PROBLEM_ENDLESS_RULES:
        SAY(page, "There is no tournament of %s, which is never ranked. Try yams.",
            "Il n'y a pas de tournoi de %s, qui n'est jamais classé. Essayez yams.",
            RULES_ID(error->rules));
        break;
    case PROBLEM_NO_SKILL:
        SAY(page,
            "rank=skill needs Yam's, or a Mastermind of up to 4 pegs and 6 colors with 10 tries or more.",
            "rank=skill demande un Yam's, ou un Mastermind d'au plus 4 chiffres et 6 couleurs, en 10 coups ou plus.");
        break;
    case PROBLEM_BAD_CLASS_NAME:
        SAY(page, "A class's name has 1 to %d bytes, such as L1-A.",
            "Le nom d'une classe compte de 1 à %d octets, par exemple L1-A.", error->limit);
        break;
    case PROBLEM_NOT_IN_CLASS:
        SAY(page, "Nobody in this class plays as %s: see \"class show\". Nothing was imported.",
            "Personne dans cette classe n'a le pseudo %s : voyez « class show ». Rien n'a été importé.",
            error->word);
        break;
    case PROBLEM_CLASS_FULL:
        SAY(page, "A class has %d students at most. Nothing was imported.",
            "Une classe compte %d élèves au plus. Rien n'a été importé.", error->limit);
        break;
    case PROBLEM_CHANGING:
        SAY(page, "Another change is being stored. Try again in a moment.",
            "Une autre modification est en cours d'enregistrement. Réessayez dans un instant.");
        break;
    case PROBLEM_NONE:
        GENERAL_PROBLEMS(PROBLEM_CASE)
        break;
    }
}
