/* The greeting, the goodbyes, and the short answers in between. */
#include "render/screens.h"

enum { GREETING_COLUMN = 17 };

void screen_hello(struct page *page, const struct reply_hello *hello)
{
    if (page->reader->admin) {
        SAY(page, "Cornet %s, admin console. Type \"help\" for the commands.\n",
            "Cornet %s, console d'administration. Tapez « aide » pour la liste des commandes.\n",
            PACKAGE_VERSION);
        return;
    }
    page_styled(page, STRONG, TR(page, "Welcome to Cornet! ", "Bienvenue sur Cornet ! "));
    if (hello->clients > 1)
        SAY(page, "%d players are here, you included.\n", "%d joueurs sont là, vous compris.\n",
            hello->clients);
    else
        SAY(page, "1 player is here: you.\n", "1 joueur est là : vous.\n");
    SAY(page, "\nType a game's name to start it:\n", "\nTapez le nom d'un jeu pour commencer :\n");
    page_choice(page, "mastermind", GREETING_COLUMN,
                TR(page, "find my secret code in 10 guesses",
                   "trouvez ma combinaison secrète en 10 coups"));
    page_choice(
        page, "yams", GREETING_COLUMN,
        TR(page, "five dice, 4 boxes: a short game", "cinq dés, 4 cases : une partie courte"));
    page_choice(page, "yams-classic", GREETING_COLUMN,
                TR(page, "five dice, 13 boxes: the whole sheet",
                   "cinq dés, 13 cases : la feuille complète"));
    SAY(page, "\nAt any time:\n", "\nÀ tout moment :\n");
    page_choice(page, TR(page, "name NAME", "nom PSEUDO"), GREETING_COLUMN,
                TR(page, "get on the leaderboard (coming back? login CODE)",
                   "entrer au classement (de retour ? connexion CODE)"));
    page_choice(page, TR(page, "help", "aide"), GREETING_COLUMN,
                TR(page, "everything else, such as top, who and quit",
                   "tout le reste : classement, qui, quitter..."));
    page_choice(page, TR(page, "lang fr", "lang en"), GREETING_COLUMN,
                TR(page, "pour jouer en français", "to play in English"));
}

static void ok_prefs(struct page *page)
{
    const struct prefs *prefs = &page->reader->prefs;

    SAY(page, "Settings: English, color %s, %s characters.\n",
        "Réglages : français, couleur %s, caractères %s.\n",
        prefs->color ? TR(page, "on", "activée") : TR(page, "off", "désactivée"),
        prefs->ascii ? "ASCII" : "UTF-8");
    if (page->reader->match != NULL)
        SAY(page, "Type \"show\" to see your game.\n",
            "Tapez « voir » pour revoir votre partie.\n");
    else if (!page->reader->admin)
        SAY(page, "Type mastermind, yams or yams-classic to play, or \"help\".\n",
            "Tapez mastermind, yams ou yams-classic pour jouer, ou « aide ».\n");
}

void screen_ok(struct page *page, const struct reply_ok *ok)
{
    const char *s = page_s(page, ok->count);

    switch (ok->deed) {
    case DEED_SET_PREFS:
        ok_prefs(page);
        break;
    case DEED_LOGGED_OUT:
        SAY(page, "You are a guest. Type \"login CODE\" to be yourself again.\n",
            "Vous jouez en tant qu'invité. Tapez « connexion CODE » pour retrouver votre pseudo.\n");
        break;
    case DEED_SAID:
        SAY(page, "Sent to %d connection%s.\n", "Message envoyé à %d connexion%s.\n", ok->count, s);
        break;
    case DEED_KICKED:
        SAY(page, "Disconnected: %s.\n", "Connexion fermée : %s.\n", ok->name);
        break;
    case DEED_BANNED:
        SAY(page, "%s is banned, and off the boards. \"unban\" undoes it.\n",
            "%s n'a plus accès au serveur et quitte les classements. « unban » annule l'exclusion.\n",
            ok->name);
        break;
    case DEED_UNBANNED:
        SAY(page, "%s may play again.\n", "%s peut de nouveau jouer.\n", ok->name);
        break;
    case DEED_RENAMED:
        SAY(page, "The player is now called %s.\n", "Son pseudo est désormais %s.\n", ok->name);
        break;
    case DEED_FORGOT:
        SAY(page, "%s is erased (%d player%s). Earlier backups are not.\n",
            "%s : effacement terminé (%d joueur%s). Les sauvegardes antérieures restent à effacer.\n",
            ok->name, ok->count, s);
        break;
    case DEED_STAGED:
        break;
    case DEED_OPENED_SIGNUP:
        SAY(page, "Sign-up is open, and the hourly counts are cleared.\n",
            "Les inscriptions sont ouvertes, et les compteurs horaires remis à zéro.\n");
        break;
    case DEED_CLOSED_SIGNUP:
        SAY(page, "Sign-up is closed. Guests and existing players can still play.\n",
            "Les inscriptions sont fermées. Les invités et les inscrits peuvent toujours jouer.\n");
        break;
    case DEED_STOPPING:
        SAY(page, "The server is stopping.\n", "Le serveur s'arrête.\n");
        break;
    }
}

static void player_next(struct page *page)
{
    SAY(page, "\nType mastermind, yams or yams-classic to play, or \"join ID\" for a tournament.\n",
        "\nTapez mastermind, yams ou yams-classic, ou « rejoindre ID » pour un tournoi.\n");
}

static void player_named(struct page *page, const struct reply_player *player)
{
    SAY(page, "Welcome, %s! Here is your code:\n\n    ",
        "Bienvenue, %s ! Voici votre code :\n\n    ", player->who.name);
    page_styled(page, STRONG, player->code);
    SAY(page, "\n\nWrite it down: it is shown only once. To come back, type: login %s\n",
        "\n\nNotez-le : il ne sera plus affiché. Pour revenir : connexion %s\n", player->code);
    if (player->standing.rank > 0)
        SAY(page, "Your last game counts: you are number %d in %s. Type \"top\" to see.\n",
            "Votre dernière partie compte : vous êtes n° %d à %s (« classement »).\n",
            player->standing.rank, RULES_ID(player->rules));
    if (player->match != NULL)
        SAY(page, "Your game goes on: type \"show\" to see it.\n",
            "Votre partie continue : tapez « voir » pour la revoir.\n");
    else
        player_next(page);
}

static void player_returned(struct page *page, const struct reply_player *player)
{
    SAY(page, "Welcome back, %s! ", "Content de vous revoir, %s ! ", WHO(page->lang, player->who));
    if (player->removed_from != NULL)
        SAY(page, "\nThe admin has removed you from tournament %s.\n",
            "\nL'administrateur a annulé votre inscription au tournoi %s.\n", player->removed_from);
    if (player->match == NULL && page->reader->round.tournament != NULL) {
        SAY(page, "You are in tournament %s.\n", "Vous participez au tournoi %s.\n",
            page->reader->round.tournament->id);
        if (page->reader->round.seconds_left == 0)
            SAY(page, "Your time is up. A game left unfinished counts as it stood.\n",
                "Votre temps est écoulé. Une partie inachevée compte telle quelle.\n");
        screen_round_next(page, &page->reader->round);
        return;
    }
    if (player->match == NULL) {
        player_next(page);
        return;
    }
    SAY(page, "Your game was waiting for you.\n", "Votre partie vous attendait.\n");
    screen_game(page, &(struct reply_game){GAME_SHOWN, player->match});
}

void screen_player(struct page *page, const struct reply_player *player)
{
    switch (player->arrival) {
    case PLAYER_NAMED:
        player_named(page, player);
        break;
    case PLAYER_RETURNED:
        player_returned(page, player);
        break;
    case PLAYER_ELSEWHERE:
        SAY(page, "%s is playing on another connection.\n", "%s joue sur une autre connexion.\n",
            player->who.name);
        break;
    case PLAYER_REISSUED:
        SAY(page, "New code for %s: %s\nThe old one no longer works.\n",
            "Nouveau code de %s : %s\nL'ancien ne fonctionne plus.\n", player->who.name,
            player->code);
        break;
    }
}

static void farewell_game(struct page *page)
{
    const struct match *match = page->reader->match;

    if (match == NULL)
        return;
    SAY(page, "Unfinished game of %s, score: %d.\n", "Partie de %s inachevée. Score total: %d\n",
        RULES_ID(match->game.position.rules), match->game.position.score);
    if (!page->reader->guest)
        ADVISE(page, "It is saved: you will find it after \"login CODE\".\n",
               "Elle est enregistrée : vous la retrouverez après « connexion CODE ».\n");
}

static void event_stopped_game(struct page *page, const struct reply_event *event)
{
    int score = event->stopped->game.position.score;

    if (event->news == NEWS_REMOVED)
        SAY(page, "Your game stops here, and does not count.\n",
            "Votre partie s'arrête ici, et ne compte pas.\n");
    else
        SAY(page, "Your game stops here, and counts as it stands: %d point%s.\n",
            "Votre partie s'arrête ici, et compte telle quelle : %d point%s.\n", score,
            page_s(page, score));
}

void screen_event(struct page *page, const struct reply_event *event)
{
    switch (event->kind) {
    case EVENT_SAID:
        page_styled(page, NEAR, TR(page, "Announcement: ", "Annonce : "));
        PUT(page, "%s\n", event->text);
        break;
    case EVENT_LEADER:
        SAY(page, "%s takes the lead in %s, with %d point%s!\n",
            "%s prend la tête du classement %s, avec %d point%s !\n", event->text,
            RULES_ID(event->rules), event->number, page_s(page, event->number));
        break;
    case EVENT_TOURNAMENT:
        if (event->stopped != NULL)
            event_stopped_game(page, event);
        screen_news(page, event->news, &event->round);
        break;
    case EVENT_REPLACED:
        SAY(page, "Your code was used on another connection, which takes your seat. Goodbye!\n",
            "Votre code a servi sur une autre connexion, qui prend votre place. Au revoir !\n");
        break;
    case EVENT_KICKED:
        SAY(page, "The admin has closed your connection.\n",
            "L'administrateur a fermé votre connexion.\n");
        break;
    case EVENT_BANNED:
        SAY(page, "The admin has banned you from this server.\n",
            "L'administrateur vous a retiré l'accès à ce serveur.\n");
        break;
    case EVENT_RECODED:
        SAY(page, "The admin has replaced your code. Ask for the new one, and connect again.\n",
            "L'administrateur a remplacé votre code. Demandez-lui le nouveau, puis reconnectez-vous.\n");
        break;
    case EVENT_IDLE:
        SAY(page, "Nothing was typed for ", "Vous n'avez rien tapé depuis ");
        screen_duration(page, event->number);
        SAY(page, " (idle-timeout). Goodbye!\n", " (idle-timeout). Au revoir !\n");
        farewell_game(page);
        break;
    case EVENT_SHUTDOWN:
        SAY(page, "The server is stopping. Goodbye!\n", "Le serveur s'arrête. Au revoir !\n");
        farewell_game(page);
        break;
    }
}

void screen_bye(struct page *page)
{
    farewell_game(page);
    SAY(page, "Goodbye!\n", "Au revoir !\n");
}
