/* What went wrong, and what to type instead. */
#include "features/table/private.h"

PROBLEM(problem_no_such_table, "not_found")
{
    SAY(page, "No table has that id.", "Aucune table n'a cet identifiant.");
    ADVISE(page, " Type \"tables\" to see those that there are.",
           " Tapez « tables » pour en voir la liste.");
}

PROBLEM(problem_no_table, "not_found")
{
    SAY(page, "You are at no table.", "Vous n'êtes à aucune table.");
    ADVISE(
        page, " Type \"duel NAME\", \"tables\", or \"table yams house=good\" to play the house.",
        " Tapez « defi PSEUDO », « tables », ou « table yams house=good » pour défier la maison.");
}

PROBLEM(problem_no_seat, "not_allowed")
{
    SAY(page, "You only watch this table.", "Vous ne faites que regarder cette table.");
}

PROBLEM(problem_table_reserved, "not_allowed")
{
    SAY(page, "Table %s is a duel with someone else.",
        "La table %s est un défi lancé à quelqu'un d'autre.", error->word);
}

PROBLEM(problem_table_started, "not_allowed")
{
    SAY(page, "Table %s is full, or has already started.",
        "La table %s est pleine, ou la partie y a déjà commencé.", error->word);
    ADVISE(page, " Type \"watch %s\" to follow it.", " Tapez « regarder %s » pour la suivre.",
           error->word);
}

PROBLEM(problem_table_ended, "not_running")
{
    SAY(page, "Table %s has ended.", "La partie de la table %s est terminée.", error->word);
}

PROBLEM(problem_table_just_ended, "not_running")
{
    SAY(page, "Your table has just ended.", "La partie de votre table vient de se terminer.");
}

PROBLEM(problem_table_not_started, "not_running")
{
    SAY(page, "Table %s has not started.", "La partie de la table %s n'a pas commencé.",
        error->word);
}

PROBLEM(problem_too_few_players, "not_allowed")
{
    SAY(page, "A table needs two players who are connected.",
        "Il faut deux joueurs en ligne à une table.");
    ADVISE(page, " Type \"invite NAME\", or \"table %s house=good\" to play the house.",
           " Tapez « inviter PSEUDO », ou « table %s house=good » pour défier la maison.",
           error->word);
}

PROBLEM(problem_not_your_turn, "not_your_turn")
{
    SAY(page, "It is not your turn. You will be told when it is.",
        "Ce n'est pas à vous de jouer. Votre tour vous sera annoncé.");
}

PROBLEM(problem_adjourned, "not_running")
{
    SAY(page, "The table is adjourned while one of its players has a tournament to play.",
        "La table est ajournée, le temps qu'un de ses joueurs finisse son tournoi.");
}

PROBLEM(problem_in_tournament, "not_allowed")
{
    SAY(page, "Tables are closed to you until you have played your tournament's games.",
        "Les tables vous sont fermées tant qu'il vous reste des parties de tournoi.");
    ADVISE(page, " Type \"play\" for the next one.", " Tapez « jouer » pour la suivante.");
}

PROBLEM(problem_bad_seats, "bad_argument")
{
    SAY(page, "seats= takes a number from 2 to %d.", "seats= attend un nombre de 2 à %d.",
        error->limit);
}

PROBLEM(problem_bad_clock, "bad_argument")
{
    SAY(page, "clock= takes the seconds of a turn, from 1 to %d.",
        "clock= attend la durée d'un tour en secondes, de 1 à %d.", error->limit);
}

PROBLEM(problem_nothing_to_choose, "not_allowed")
{
    SAY(page, "You have no code to choose now. It is chosen once, as a table of style=swap starts.",
        "Vous n'avez pas de combinaison à choisir. Elle se choisit une fois, au début d'une table en style=swap.");
}

PROBLEM(problem_no_hint_at_table, "coach_closed")
{
    SAY(page, "There are no hints at a table. The coach speaks at the end.",
        "Il n'y a pas d'indice à une table. Le coach parlera à la fin.");
}

PROBLEM(problem_table_goes_on, "coach_closed")
{
    SAY(page, "Others are still playing at that game's table. Try again when it has ended.",
        "D'autres jouent encore à la table de cette partie. Réessayez quand elle sera terminée.");
}

PROBLEM(problem_bad_style, "bad_argument")
{
    const struct rules *rules = error->about;
    const char *before = "";

    SAY(page, "In %s, style= takes ", "À %s, style= attend ", RULES_ID(*rules));
    for (unsigned styles = table_styles(*rules); styles != 0; styles &= styles - 1) {
        PUT(page, "%s%s", before, table_style_name(__builtin_ctz(styles)));
        before = TR(page, " or ", " ou ");
    }
    PUT(page, ".");
}
