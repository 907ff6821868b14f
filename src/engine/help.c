/* What each command of core/commands.c is for. */
#include <stdlib.h>

#include "base/alloc.h"
#include "render/screens.h"

/* In the list a minor command is only named, and a member of a group is left to its group, so that
 * the list fits a screen. */
enum weight { MAJOR, MINOR, MEMBER };

static const struct help_entry {
    enum weight weight;
    const char *usage, *usage_fr; /* the English one starts with the command's name */
    const char *summary, *summary_fr;
    const char *more, *more_fr;
} entries[] = {
    {MAJOR, "reroll DICE", "relance DÉS", "throw those dice again: reroll 1 3",
     "relancer ces dés : relance 1 3",
     "Dice are numbered 1 to 5 from the left. \"reroll 13\" and \"reroll all\" work too.",
     "Les dés sont numérotés de 1 à 5 depuis la gauche. « relance 13 » et « relance tout » conviennent aussi."},
    {MAJOR, "score BOX", "marque CASE", "fill a box; its name alone is enough",
     "remplir une case ; son nom seul suffit", "A box may take 0, and a filled box never changes.",
     "Une case peut recevoir 0, et une case remplie ne change plus."},
    {MAJOR, "keep FACES", "garde FACES", "keep those faces, throw the rest: keep 6 6",
     "garder ces faces, relancer le reste : garde 6 6"},
    {MAJOR, "guess DIGITS", "essai CHIFFRES", "try a code; the digits alone are enough",
     "proposer une combinaison ; les chiffres suffisent",
     "1234, 1 2 3 4 and one digit a line all work. In the answer, each # is a digit in its place, and each O a right digit in a wrong place.",
     "1234, 1 2 3 4 ou un chiffre par ligne : tout convient. Dans la réponse, chaque # est un chiffre bien placé, et chaque O un bon chiffre mal placé."},
    {MAJOR, "play [GAME]", "jouer [JEU]", "start mastermind, yams, yams-classic...",
     "commencer mastermind, yams, yams-classic...",
     "Alone, it starts another game of the last kind. With deal=DIGITS you choose the secret or the dice, for practice: such a game is not ranked.",
     "Sans nom de jeu, commence une nouvelle partie du dernier jeu. Avec deal=CHIFFRES, vous choisissez la combinaison ou les dés, pour vous entraîner : la partie n'est pas classée."},
    {MAJOR, "hint", "indice", "the best move; the game is then not ranked",
     "le meilleur coup ; la partie n'est plus classée"},
    {MINOR, "show", "voir", "see the game in progress", "revoir la partie en cours"},
    {MAJOR, "resign", "abandon", "end the game now", "arrêter la partie",
     "Mastermind then scores 0, and Yam's keeps the points made. The game still counts.",
     "Le Mastermind vaut alors 0, et le Yam's garde les points marqués. La partie compte quand même."},
    {MAJOR, "rules [GAME]", "regles [JEU]", "list the games, or explain one",
     "lister les jeux, ou en expliquer un"},
    {MAJOR, "name NAME", "nom PSEUDO", "take a name, to get on the leaderboard",
     "prendre un pseudo, pour entrer au classement",
     "Your game in progress and your last one come along. You get a code to come back with.",
     "Votre partie en cours et la précédente vous suivent. Vous recevez un code pour revenir."},
    {MAJOR, "login CODE", "connexion CODE", "come back under your name", "retrouver votre pseudo",
     "With as=bot, you sit as your bot, which has its own games and boards.",
     "Avec as=bot, vous prenez la place de votre robot, qui a ses propres parties et classements."},
    {MINOR, "logout", "deconnexion", "become a guest again", "redevenir invité"},
    {MAJOR, "top [GAME]", "classement [JEU]", "the leaderboard", "les meilleurs joueurs",
     "Add \"total\" (the sum of the last 10 games) or \"best\", and \"people\" or \"bots\".",
     "Ajoutez « total » (somme des 10 dernières parties) ou « meilleur », et « humains » ou « robots »."},
    {MAJOR, "who", "qui", "who is here", "qui est là"},
    {MINOR, "history", "historique", "your last finished games", "vos dernières parties terminées"},
    {MAJOR, "review [ID]", "bilan [NUMÉRO]", "a finished game against the best moves",
     "une partie terminée, face aux meilleurs coups",
     "Each move's loss is the points that it gives away on average. Skill is what perfect play averages, less your losses, and luck is the rest of your score. Add \"all\" to see every move of a long game.",
     "La perte d'un coup, ce sont les points qu'il cède en moyenne. Le talent est la moyenne du jeu parfait moins vos pertes ; la chance est le reste du score. Ajoutez « tout » pour voir tous les coups d'une longue partie."},
    {MAJOR, "join ID", "rejoindre ID", "enter a tournament", "participer à un tournoi"},
    {MAJOR, "standings [ID]", "resultats [ID]", "the tournament's first ten, and you",
     "les dix premiers du tournoi, et vous"},
    {MINOR, "leave", "partir", "leave the tournament", "quitter le tournoi",
     "Its game in progress is resigned. Your results stay, and you can join again.",
     "La partie en cours est abandonnée. Vos résultats restent, et vous pouvez revenir."},
    {MINOR, "replay [ID]", "revoir [NUMÉRO]", "one of your finished games, move by move",
     "une de vos parties terminées, coup par coup"},
    {MINOR, "check GAME DIGITS", "verifie JEU CHIFFRES",
     "the answer to a guess, or the points of five dice",
     "la réponse à un essai, ou les points de cinq dés",
     "\"check mastermind 1213 4512\" takes the secret, then the guess. \"check yams 25355\" takes the dice.",
     "« verifie mastermind 1213 4512 » prend la combinaison, puis l'essai. « verifie yams 25355 » prend les dés."},
    {MINOR, "par GAME", "moyenne JEU", "the score that perfect play averages",
     "le score moyen du jeu parfait"},

    {MAJOR, "stats", NULL, "the server's figures since it started",
     "les chiffres du serveur depuis son démarrage"},
    {MAJOR, "player NAME", "player PSEUDO", "a player's seats and ranks",
     "les connexions et les rangs d'un joueur"},
    {MAJOR, "say TEXT", "say TEXTE", "tell everyone", "faire une annonce à tous"},
    {MAJOR, "kick NAME|#NUMBER", "kick PSEUDO|#NUMÉRO", "close a connection",
     "fermer une connexion",
     "\"who\" gives the numbers. In a shell, put the number in quotes: '#12'.",
     "« qui » donne les numéros. Dans un shell, mettez le numéro entre apostrophes : '#12'."},
    {MAJOR, "ban NAME", "ban PSEUDO", "keep a player out, and off the boards",
     "exclure un joueur, classements compris"},
    {MAJOR, "unban NAME", "unban PSEUDO", "let a player back in", "lever une exclusion"},
    {MAJOR, "rename OLD NEW", "rename ANCIEN NOUVEAU", "change a player's name",
     "changer un pseudo"},
    {MAJOR, "reissue NAME", "reissue PSEUDO", "replace a lost code", "remplacer un code perdu"},
    {MAJOR, "forget NAME", "forget PSEUDO", "erase a player and all their games",
     "effacer un joueur et toutes ses parties"},
    {MAJOR, "backup FILE", "backup FICHIER", "copy the database", "copier la base de données"},
    {MAJOR, "signup open|closed", NULL, "allow or refuse new names",
     "accepter ou refuser les nouveaux pseudos"},
    {MAJOR, "shutdown", NULL, "stop the server", "arrêter le serveur"},

    {MAJOR, "tournament ...", NULL, "run a tournament; alone, lists how",
     "mener un tournoi ; seul, donne la liste"},
    {MEMBER, "tournament create GAME [OPTION ...]", "tournament create JEU [OPTION ...]",
     "make one", "en créer un",
     "Options, with the default first: games=3 minutes=N rank=score|skill deals=own|same entrants=people|bots class=CLASS coach=off|on title=TEXT",
     "Options, la valeur par défaut en premier : games=3 minutes=N rank=score|skill deals=own|same entrants=people|bots class=CLASSE coach=off|on title=TEXTE"},
    {MEMBER, "tournament show ID", NULL, "the roll call and the standings",
     "l'appel et le classement"},
    {MEMBER, "tournament start ID", NULL, "let the games begin", "donner le départ"},
    {MEMBER, "tournament pause ID", NULL, "stop the clock and the moves",
     "arrêter le temps et les coups"},
    {MEMBER, "tournament resume ID", NULL, "go on after a pause or a restart",
     "reprendre après pause ou redémarrage"},
    {MEMBER, "tournament extend ID MINUTES [NAME]", "tournament extend ID MINUTES [PSEUDO]",
     "more time, for all or one", "plus de temps, pour tous ou un seul"},
    {MEMBER, "tournament freeze ID", NULL, "hold the standings that others see",
     "figer le classement affiché"},
    {MEMBER, "tournament reveal ID", NULL, "let them move again", "dévoiler le classement"},
    {MEMBER, "tournament lock ID", NULL, "take no new players", "clore les inscriptions"},
    {MEMBER, "tournament unlock ID", NULL, "take new players again", "rouvrir les inscriptions"},
    {MEMBER, "tournament remove ID NAME", "tournament remove ID PSEUDO", "strike a player out",
     "rayer un joueur"},
    {MEMBER, "tournament end ID", NULL, "end it now", "y mettre fin"},
    {MEMBER, "tournament debrief ID", NULL, "the common and costly mistakes",
     "les erreurs fréquentes et coûteuses"},
    {MEMBER, "tournament list", NULL, "all the tournaments", "tous les tournois"},
    {MEMBER, "tournament export ID", NULL, "the marks; in a shell, add > FILE",
     "les notes ; dans un shell : > FICHIER",
     "Add format=excel (the default, for a French spreadsheet), format=csv (for an English one), format=moodle or format=json.",
     "Ajoutez format=excel (par défaut, pour un tableur en français), format=csv (pour un tableur en anglais), format=moodle ou format=json."},
    {MINOR, "verify FILE", "verify FICHIER", "check a tournament's JSON export",
     "vérifier l'export JSON d'un tournoi"},

    {MAJOR, "class ...", NULL, "manage class lists; alone, lists how",
     "gérer les classes ; seul, donne la liste"},
    {MEMBER, "class import CLASS FILE", "class import CLASSE FICHIER",
     "give each student a name and a code", "donner à chacun un pseudo et un code",
     "Add slips=FILE.html for a page of slips to print, and encoding=NAME if the accents are misread. If a second import cannot tell who is who, settle it with same=LINE:NAME,... new=LINE,... or match=email|name.",
     "Ajoutez slips=FICHIER.html pour des fiches à imprimer, et encoding=NOM si les accents sont mal lus. Si un nouvel import ne sait pas qui est qui, tranchez avec same=LIGNE:PSEUDO,... new=LIGNE,... ou match=email|name."},
    {MEMBER, "class list", NULL, "all the classes", "toutes les classes"},
    {MEMBER, "class show CLASS", "class show CLASSE", "its students and their names",
     "ses élèves et leurs pseudos"},
    {MEMBER, "class reissue CLASS", "class reissue CLASSE", "new codes for all",
     "de nouveaux codes pour tous", "Add slips=FILE.html for a page of slips to print.",
     "Ajoutez slips=FICHIER.html pour des fiches à imprimer."},
    {MEMBER, "class forget CLASS", "class forget CLASSE", "erase its students and their games",
     "effacer ses élèves et leurs parties"},

    {MINOR, "lang en|fr", "langue en|fr", "English or French", "anglais ou français"},
    {MINOR, "color on|off", "couleur on|off", "use colors, or not", "avec ou sans couleurs"},
    {MINOR, "charset utf8|ascii", NULL, "ascii if the dice or the accents look wrong",
     "ascii si les dés ou les accents s'affichent mal"},
    {MINOR, "mode text|json", NULL, "json is for programs", "json est fait pour les programmes"},
    {MINOR, "help [COMMAND]", "aide [COMMANDE]", "what you can type now",
     "ce que vous pouvez taper maintenant"},
    {MAJOR, "quit", "quitter", "leave", "partir"},
};

static const struct help_entry *help_find(const struct command_name *command)
{
    size_t length = strlen(command->english);

    for (size_t i = 0; i < COUNT_OF(entries); i++)
        if (strncmp(entries[i].usage, command->english, length) == 0 &&
            (entries[i].usage[length] == ' ' || entries[i].usage[length] == '\0'))
            return &entries[i];
    abort(); /* a test asks for the help of every command */
}

struct help_text help_describe(const struct command_name *command, enum lang lang)
{
    const struct help_entry *entry = help_find(command);
    bool french = lang == LANG_FR;

    return (struct help_text){french && entry->usage_fr != NULL ? entry->usage_fr : entry->usage,
                              french ? entry->summary_fr : entry->summary,
                              french ? entry->more_fr : entry->more};
}

static void help_list(struct page *page, const struct reply_help *help, int column)
{
    for (int i = 0; i < help->count; i++) {
        struct help_text text = help_describe(help->commands[i], page->lang);
        if (help->detail || help_find(help->commands[i])->weight == MAJOR)
            page_choice(page, text.usage, column, text.summary);
    }
}

static void help_list_minor(struct page *page, const struct reply_help *help)
{
    const char *before = TR(page, "Also: ", "Et aussi : ");

    for (int i = 0; i < help->count; i++) {
        const char *usage = help_describe(help->commands[i], page->lang).usage;
        if (help_find(help->commands[i])->weight == MINOR) {
            PUT(page, "%s%.*s", before, (int)strcspn(usage, " "), usage);
            before = ", ";
        }
    }
    SAY(page, ".\nType \"help COMMAND\" for more on one.\n",
        ".\nTapez « aide COMMANDE » pour en savoir plus.\n");
}

void screen_help(struct page *page, const struct reply_help *help)
{
    bool group = help->detail && help_find(help->commands[0])->weight == MEMBER;
    const char *more = help_describe(help->commands[0], page->lang).more;

    help_list(page, help, group ? 42 : page->reader->admin ? 28 : 24);
    if (!help->detail)
        help_list_minor(page, help);
    else if (more != NULL)
        PUT(page, "%s\n", more);
}
