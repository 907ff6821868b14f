/* What went wrong, and what to type instead. */
#include "render/screens.h"

static void problem_suggest(struct page *page, const char *hint)
{
    if (hint != NULL)
        SAY(page, " Did you mean \"%s\"?", " Vouliez-vous dire « %s » ?", hint);
}

static void problem_usage(struct page *page, const struct command_name *command)
{
    if (command->english[0] == '.') {
        SAY(page, "This cornetctl does not match the server's version.",
            "Ce cornetctl ne correspond pas à la version du serveur.");
        return;
    }
    struct help_text help = help_describe(command, page->lang);

    SAY(page, "Type: %s\n(%s)", "Tapez : %s\n(%s)", help.usage, help.summary);
    if (help.more != NULL)
        PUT(page, "\n%s", help.more);
}

static void problem_guess(struct page *page, struct rules rules)
{
    SAY(page, "A code is %d digits from 1 to %d, such as ",
        "Une combinaison compte %d chiffres de 1 à %d, par exemple ", rules.pegs, rules.colors);
    for (int i = 0; i < rules.pegs; i++)
        PUT(page, "%d", 1 + i % rules.colors);
    PUT(page, ".");
}

static void problem_deal(struct page *page, struct rules rules)
{
    struct game_bounds bounds = game_bounds(rules);

    SAY(page, "In %s, deal= takes 1 to %d digits, each from 1 to %d.",
        "À %s, deal= attend de 1 à %d chiffres, chacun de 1 à %d.", RULES_ID(rules), bounds.deal,
        bounds.digit);
}

static void problem_open_boxes(struct page *page)
{
    const struct position *position = &page->reader->match->game.position;
    struct hand hand = hand_of(position->yams.dice);

    SAY(page, " You can score: ", " Vous pouvez marquer : ");
    screen_boxes(page, yams_offer(position->rules, position->yams.card, &hand).boxes);
    PUT(page, ".");
}

static void problem_keep(struct page *page)
{
    const uint8_t *dice = page->reader->match->game.position.yams.dice;

    SAY(page,
        "Your dice are %d %d %d %d %d. Name the faces to keep, 4 at most, as in \"keep %d\".\nTo keep all five, type a box's name.",
        "Vos dés : %d %d %d %d %d. Indiquez les valeurs à garder (4 au plus) : « garde %d ».\nPour garder les cinq, tapez le nom d'une case.",
        dice[0], dice[1], dice[2], dice[3], dice[4], dice[0]);
    problem_open_boxes(page);
}

/* A case for each problem, here or in problem_school.c, so that the compiler finds any that is
 * missing. */
static void problem_explain(struct page *page, const struct reply_error *error)
{
    const struct match *match = page->reader->match;

    switch (error->problem) {
    case PROBLEM_NONE:
        SCHOOL_PROBLEMS(PROBLEM_CASE)
        problem_explain_school(page, error);
        break;
    case PROBLEM_UNKNOWN_COMMAND:
        SAY(page, "I don't know ", "Je ne connais pas ");
        page_quote(page, error->word);
        PUT(page, ".");
        problem_suggest(page, error->hint);
        if (error->hint == NULL && match != NULL &&
            match->game.position.rules.family == FAMILY_MASTERMIND) {
            PUT(page, " ");
            problem_guess(page, match->game.position.rules);
        }
        ADVISE(page, " Type \"help\" to see what you can do.",
               " Tapez « aide » pour voir les commandes.");
        break;
    case PROBLEM_BARE_CODE:
    case PROBLEM_NAME_IS_CODE:
        SAY(page, "That looks like a player's code.", "Cela ressemble à un code de joueur.");
        ADVISE(page, " Type \"login\" and then the code, on one line.",
               " Tapez « connexion » puis le code, sur une même ligne.");
        break;
    case PROBLEM_BARE_DICE:
        SAY(page,
            "Say what to do with the dice: \"reroll 1 3\" throws dice 1 and 3 again, and \"keep 6 6\" keeps two sixes.",
            "Précisez : « relance 1 3 » relance les dés 1 et 3, et « garde 6 6 » garde deux six.");
        break;
    case PROBLEM_UNKNOWN_OPTION:
        SAY(page, "There is no option ", "Il n'y a pas d'option ");
        page_quote(page, error->word);
        PUT(page, ".\n");
        problem_usage(page, error->command);
        break;
    case PROBLEM_REPEATED_OPTION:
        SAY(page, "%s= is given twice. Keep the one that you mean.",
            "%s= est donné deux fois. Ne gardez que le bon.", error->word);
        break;
    case PROBLEM_USAGE:
        problem_usage(page, error->command);
        break;
    case PROBLEM_OPEN_QUOTE:
        SAY(page, "A double quote is not closed. Close it, or leave it out.",
            "Un guillemet n'est pas refermé. Refermez-le, ou retirez-le.");
        break;
    case PROBLEM_TOO_MANY_WORDS:
        SAY(page, "A command takes %d words at most.", "Une commande prend %d mots au plus.",
            error->limit);
        ADVISE(page, " Type \"help\" to see the commands.",
               " Tapez « aide » pour voir les commandes.");
        break;
    case PROBLEM_BAD_DEAL:
        problem_deal(page, error->rules);
        break;
    case PROBLEM_UNKNOWN_RULES:
        SAY(page, "There is no game called ", "Aucun jeu ne s'appelle ");
        page_quote(page, error->word);
        PUT(page, ".");
        problem_suggest(page, error->hint);
        ADVISE(page, " Type \"rules\" for the list.", " Tapez « regles » pour la liste.");
        break;
    case PROBLEM_NO_FINISHED_GAME:
        SAY(page, "You have no finished game yet. Finish one first.",
            "Vous n'avez encore terminé aucune partie. Terminez-en une d'abord.");
        break;
    case PROBLEM_NO_SUCH_GAME:
        SAY(page, "You have no such finished game.",
            "Cette partie ne figure pas parmi celles que vous avez terminées.");
        ADVISE(page, " Type \"history\" to see yours.", " Tapez « historique » pour les voir.");
        break;
    case PROBLEM_NO_SUCH_PLAYER:
        SAY(page, "No player is called ", "Aucun joueur ne s'appelle ");
        page_quote(page, error->word);
        PUT(page, ".");
        ADVISE(page, " Type \"who\" to see who is here.", " Tapez « qui » pour voir qui est là.");
        break;
    case PROBLEM_NOT_CONNECTED:
        page_quote(page, error->word);
        SAY(page, " is not connected.", " n'est pas en ligne.");
        ADVISE(page, " Type \"who\" to see who is.", " Tapez « qui » pour voir qui l'est.");
        break;
    case PROBLEM_LINE_TOO_LONG:
        SAY(page, "That line was over %d bytes, and was ignored.",
            "Cette ligne dépassait %d octets : elle a été ignorée.", error->limit);
        ADVISE(page, " Type a shorter one.", " Tapez-en une plus courte.");
        break;
    case PROBLEM_BAD_ENCODING:
        SAY(page,
            "That line was not UTF-8, and was ignored. Type it without accents, or set your terminal to UTF-8 (Windows: chcp 65001). If the screen looks wrong too, type \"charset ascii\".",
            "Cette ligne n'était pas en UTF-8 : elle a été ignorée. Tapez-la sans accents, ou réglez votre terminal en UTF-8 (Windows : chcp 65001). Si l'affichage est abîmé, tapez « charset ascii ».");
        break;
    case PROBLEM_WRONG_PORT:
        SAY(page, "This port is for terminals: connect to it with nc or telnet.",
            "Ce port est fait pour les terminaux : connectez-vous avec nc ou telnet.");
        if (error->hint != NULL)
            SAY(page, "\nIn a browser, open %s", "\nDans un navigateur, ouvrez %s", error->hint);
        break;
    case PROBLEM_NO_SUCH_PAGE:
        SAY(page, "There is nothing at this address. Check it, or go to the first page.",
            "Il n'y a rien à cette adresse. Vérifiez-la, ou allez à la page d'accueil.");
        break;
    case PROBLEM_SESSION_GONE:
        SAY(page, "This session is over. Open a new one.",
            "Cette session est terminée. Ouvrez-en une autre.");
        break;
    case PROBLEM_FOREIGN_REQUEST:
        SAY(page, "The header X-Cornet-Session is missing.",
            "Il manque l'en-tête X-Cornet-Session.");
        break;
    case PROBLEM_OUT_OF_SEQUENCE:
        SAY(page, "Send one line at a time, each with a higher X-Cornet-Sequence.",
            "Envoyez une ligne à la fois, avec un X-Cornet-Sequence croissant.");
        break;
    case PROBLEM_NO_GAME:
        SAY(page, "No game is in progress.", "Aucune partie n'est en cours.");
        if (page->reader->round.games_left &&
            page->reader->round.tournament->state == TOURNAMENT_RUNNING)
            ADVISE(page, " Type \"play\" for the tournament's next one.",
                   " Tapez « jouer » pour la prochaine partie du tournoi.");
        else
            ADVISE(page, " Type mastermind, yams or yams-classic to start one.",
                   " Tapez mastermind, yams ou yams-classic pour en commencer une.");
        break;
    case PROBLEM_OTHER_GAME:
        SAY(page, "That move belongs to the other game.", "Ce coup appartient à l'autre jeu.");
        ADVISE(page, " Type \"show\" to see yours.", " Tapez « voir » pour revoir votre partie.");
        break;
    case PROBLEM_GAME_IN_PROGRESS:
        SAY(page, "You already have a game in progress.", "Vous avez déjà une partie en cours.");
        ADVISE(page, " Type \"show\" to see it, or \"resign\" to end it.",
               " Tapez « voir » pour la revoir, ou « abandon » pour y mettre fin.");
        break;
    case PROBLEM_BAD_GUESS:
        problem_guess(page, error->rules);
        break;
    case PROBLEM_BAD_DICE:
        SAY(page,
            "Give the numbers of the dice to throw, from 1 to 5, each once: \"reroll 1 3\", or \"reroll all\". To choose by face: \"keep 6 6\".",
            "Donnez les numéros des dés à relancer, de 1 à 5, sans répétition : « relance 1 3 », ou « relance tout ». Pour choisir par face : « garde 6 6 ».");
        break;
    case PROBLEM_BAD_KEEP:
        problem_keep(page);
        break;
    case PROBLEM_BAD_HAND:
        SAY(page, "Give 5 dice from 1 to 6, as in \"check yams 25355\".",
            "Donnez 5 dés de 1 à 6, comme dans « verifie yams 25355 ».");
        break;
    case PROBLEM_TOO_MANY_DICE:
        SAY(page, "In %s you may throw %d dice again at most, as in \"reroll 1 2 3\".",
            "À %s, on relance %d dés au plus, comme dans « relance 1 2 3 ».",
            RULES_ID(error->rules), error->rules.reroll_dice);
        break;
    case PROBLEM_NO_REROLL:
        SAY(page, "There is no re-roll left.", "Il ne reste aucune relance.");
        problem_open_boxes(page);
        break;
    case PROBLEM_BAD_BOX:
        SAY(page, "Which box of this sheet?", "Quelle case de cette feuille ?");
        problem_open_boxes(page);
        break;
    case PROBLEM_BOX_FILLED:
        SAY(page, "That box is already filled.", "Cette case est déjà remplie.");
        problem_open_boxes(page);
        break;
    case PROBLEM_JOKER_FORCED:
        SAY(page,
            "These five alike are a joker, which must go first in their face's box, then in a lower box.",
            "Ces cinq dés sont un joker, qui va d'abord dans la case de leur face, sinon dans une case du bas.");
        problem_open_boxes(page);
        break;
    case PROBLEM_BAD_NAME:
        SAY(page,
            "A name has %d to %d letters, digits or -_.' and starts with a letter or a digit.",
            "Un pseudo compte de %d à %d lettres, chiffres ou -_.' et commence par une lettre ou un chiffre.",
            NAME_MIN_CHARACTERS, NAME_MAX_CHARACTERS);
        ADVISE(page, " For example: \"name Zoe\".", " Par exemple : « nom Zoé ».");
        break;
    case PROBLEM_NAME_TAKEN:
        SAY(page, "The name %s is taken.", "Le pseudo %s est déjà pris.", error->word);
        if (!page->reader->admin)
            ADVISE(
                page, " If it is yours, type \"login\" and your code; if not, choose another.",
                " Si c'est le vôtre, tapez « connexion » (login) suivi de votre code ; sinon, choisissez-en un autre.");
        break;
    case PROBLEM_ALREADY_NAMED:
        SAY(page, "You already have a name.", "Vous avez déjà un pseudo.");
        ADVISE(page, " Ask the admin to change it, or type \"logout\" first.",
               " Demandez à l'administrateur de le changer, ou tapez d'abord « deconnexion ».");
        break;
    case PROBLEM_BAD_CODE:
        SAY(page, "That code is not right.", "Ce code n'est pas le bon.");
        ADVISE(
            page,
            " Type \"login\" and the 12 characters that you were given. If you lost them, the admin can issue a new code.",
            " Tapez « connexion » suivi des 12 caractères reçus. Si vous les avez perdus, l'administrateur peut créer un nouveau code.");
        break;
    case PROBLEM_LAST_BAD_CODE:
        SAY(page, "That makes %d wrong codes: goodbye. Check your code, and connect again.",
            "Cela fait %d codes erronés : au revoir. Vérifiez votre code, puis reconnectez-vous.",
            WRONG_CODES_MAX);
        break;
    case PROBLEM_SIGNUP_CLOSED:
        SAY(page, "This server takes no new names.", "Ce serveur n'accepte pas de nouveau pseudo.");
        ADVISE(page, " Type \"login\" and your code, or play as a guest.",
               " Tapez « connexion » suivi de votre code, ou jouez en invité.");
        break;
    case PROBLEM_BANNED:
        SAY(page, "This player is banned. Speak to the admin.",
            "Ce joueur est exclu. Adressez-vous à l'administrateur.");
        break;
    case PROBLEM_TOO_MANY_NAMES:
        SAY(page,
            "Your address has made %d names this hour, which is the limit (max-per-address). Play as a guest, or ask the admin.",
            "Votre adresse a créé %d pseudos en une heure, ce qui est la limite (max-per-address). Jouez en invité, ou voyez avec l'administrateur.",
            error->limit);
        break;
    case PROBLEM_SERVER_FULL:
        SAY(page, "The server is full (max-clients: %d). Try again in a moment.",
            "Le serveur est complet (max-clients : %d). Réessayez dans un instant.", error->limit);
        break;
    case PROBLEM_ADMINS_FULL:
        SAY(page, "%d admin consoles are open already. Close one, and try again.",
            "%d consoles d'administration sont déjà ouvertes. Fermez-en une, puis réessayez.",
            error->limit);
        break;
    case PROBLEM_ADDRESS_FULL:
        SAY(page,
            "Your address has too many connections (max-per-address: %d). Close one, and try again.",
            "Votre adresse a trop de connexions (max-per-address : %d). Fermez-en une, puis réessayez.",
            error->limit);
        break;
    case PROBLEM_QUEUE_FULL:
        SAY(page,
            "The server's queue is full (%d requests). Nothing was done: try again in a moment.",
            "La file d'attente du serveur est pleine (%d demandes). Rien n'a été fait : réessayez dans un instant.",
            error->limit);
        break;
    case PROBLEM_BACKUP_BUSY:
        SAY(page, "Another backup is under way. Try again when it is done.",
            "Une autre sauvegarde est en cours. Réessayez quand elle sera terminée.");
        break;
    case PROBLEM_NEEDS_CORNETCTL:
        SAY(page, "The server does not touch your files: run this command through cornetctl.",
            "Le serveur ne touche pas à vos fichiers : lancez cette commande avec cornetctl.");
        break;
    case PROBLEM_NOT_SCRUBBED:
        SAY(page,
            "It is erased, but the disk refused to empty the journal, which keeps a trace. Make room on the disk, then restart the server.",
            "L'effacement est fait, mais le disque a refusé de vider le journal de la base, qui en garde une trace. Libérez de la place, puis redémarrez le serveur.");
        break;
    case PROBLEM_STORAGE:
        SAY(page,
            "The server's disk refused, so nothing was done. Try again in a moment; the server's log gives the cause.",
            "Le disque du serveur a refusé l'opération : rien n'a été fait. Réessayez dans un instant ; le journal du serveur en donne la cause.");
        break;
    }
}

void screen_error(struct page *page, const struct reply_error *error)
{
    page_style(page, BAD);
    problem_explain(page, error);
    page_style(page, PLAIN);
    PUT(page, "\n");
}
