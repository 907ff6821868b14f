/* What went wrong, and what to type instead. */
#include "features/tournament/private.h"

PROBLEM(problem_no_such_tournament, "not_found")
{
    SAY(page, "No tournament has that id. Check its %d characters.",
        "Aucun tournoi n'a cet identifiant. Vérifiez ses %d caractères.", HOST_ID_SIZE - 1);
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

enum { GROUPS_LISTED = 12 };

PROBLEM(problem_bad_count, "bad_argument")
{
    SAY(page, "%s= takes a number from %d to %d.", "%s= attend un nombre de %d à %d.", error->word,
        error->about != NULL ? *(const int *)error->about : 1, error->limit);
}

PROBLEM(problem_bad_date, "bad_argument")
{
    SAY(page, "Write the date year first: 2027-01-15T18:00, or 2027-01-15 for the end of that day.",
        "Écrivez la date en commençant par l'année : 2027-01-15T18:00, ou 2027-01-15 pour la fin de ce jour.");
}

PROBLEM(problem_unreal_date, "bad_argument")
{
    SAY(page,
        "%s does not exist in the server's calendar and time zone. The order is year, month, day.",
        "%s n'existe pas dans le calendrier et le fuseau horaire du serveur. L'ordre est année, mois, jour.",
        error->word);
}

PROBLEM(problem_far_date, "bad_argument")
{
    SAY(page, "The year can be %d at most.", "L'année ne peut pas dépasser %d.", error->limit);
}

/* The first few, and how many those are. */
static int class_some_groups(const struct class *class, const char *groups[GROUPS_LISTED])
{
    const struct student *student;
    int count = 0;

    TAILQ_FOREACH (student, &class->students, link) {
        int i = 0;
        while (i < count && !text_same(groups[i], student->record.group))
            i++;
        if (i == count && count < GROUPS_LISTED && student->record.group[0] != '\0')
            groups[count++] = student->record.group;
    }
    return count;
}

PROBLEM(problem_unknown_group, "not_found")
{
    const char *groups[GROUPS_LISTED];
    int count = class_some_groups(error->about, groups);

    SAY(page, "Nobody in that class is in group ", "Personne dans cette classe n'est du groupe ");
    page_quote(page, error->word);
    if (count == 0)
        SAY(page, ". Its list has no groups", ". Sa liste n'a pas de groupes");
    for (int i = 0; i < count; i++)
        PUT(page, "%s%s", i > 0 ? " / " : TR(page, ". Try ", ". Essayez "), groups[i]);
    PUT(page, ".");
}

PROBLEM(problem_not_expected, "not_found")
{
    SAY(page, "This tournament is not for that player. Type \"tournament admit %s NAME\" first.",
        "Ce tournoi n'est pas ouvert à ce joueur. Tapez d'abord « tournament admit %s PSEUDO ».",
        error->hint);
}
