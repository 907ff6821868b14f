/* What went wrong, and what to type instead. */
#include "features/teaching/problems.h"

#include "features/class/class.h"

enum { GROUPS_LISTED = 12 };

PROBLEM(problem_bad_count, "bad_argument")
{
    SAY(page, "%s= takes a number from 1 to %d.", "%s= attend un nombre de 1 à %d.", error->word,
        error->limit);
}

PROBLEM(problem_bad_minutes, "bad_argument")
{
    SAY(page,
        "Give a number of minutes above 0 and up to %d, such as 20 or 2.5, or a duration such as 90s, 20m or 1h.",
        "Donnez un nombre de minutes positif, %d au plus, par exemple 20 ou 2,5, ou une durée comme 90s, 20m ou 1h.",
        error->limit);
}

PROBLEM(problem_long_title, "bad_argument")
{
    SAY(page, "A title holds %d bytes at most.", "Un titre compte %d octets au plus.",
        error->limit);
}

PROBLEM(problem_endless_rules, "bad_argument")
{
    SAY(page, "There is no tournament of %s, which is never ranked. Try yams.",
        "Il n'y a pas de tournoi de %s, qui n'est jamais classé. Essayez yams.", error->word);
}

PROBLEM(problem_no_skill, "bad_argument")
{
    SAY(page,
        "rank=skill needs Yam's, or a Mastermind of up to 4 pegs and 6 colors with 10 tries or more.",
        "rank=skill demande un Yam's, ou un Mastermind d'au plus 4 chiffres et 6 couleurs, en 10 coups ou plus.");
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

PROBLEM(problem_past_date, "bad_argument")
{
    SAY(page, "%s is past: on the server it is now %s.",
        "%s est une date passée : pour le serveur, nous sommes le %s.", error->word, error->hint);
}

PROBLEM(problem_timed_homework, "bad_argument")
{
    SAY(page,
        "Homework has no clock but its date. Give due= for homework, or minutes= for a lesson.",
        "Un devoir n'a d'autre limite que sa date. Donnez due= pour un devoir, ou minutes= pour une séance.");
}

PROBLEM(problem_shared_homework, "bad_argument")
{
    SAY(page,
        "Homework cannot have deals=same: the first to play could tell the others. Use deals=own.",
        "Un devoir ne peut pas avoir deals=same : le premier à jouer renseignerait les autres. Mettez deals=own.");
}

PROBLEM(problem_makeup_copies, "bad_argument")
{
    SAY(page,
        "A make-up keeps the game, the class and the title of its tournament. Leave them out.",
        "Un rattrapage garde le jeu, la classe et le titre de son tournoi. Ne les indiquez pas.");
}

PROBLEM(problem_class_gone, "not_found")
{
    SAY(page, "The class of that tournament has been forgotten.",
        "La classe de ce tournoi a été effacée.");
}

PROBLEM(problem_group_needs_class, "bad_argument")
{
    SAY(page, "group= needs class=, the class that the group is part of.",
        "group= demande class=, la classe dont le groupe fait partie.");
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
