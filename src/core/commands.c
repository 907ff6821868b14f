/* Every command. Help lists them in this order, and the search for a name follows it too, so the
 * moves come first. render/help.c describes each one. */
#include "base/alloc.h"
#include "core/backup.h"
#include "core/handlers.h"

enum { ANY = WORDS_MAX };

const struct command commands[] = {
    {{"reroll", "relance"},
     cmd_reroll,
     FOR_PLAYERS | IN_YAMS | TAKES_DIGITS,
     0,
     ANY,
     .synonyms = "roll|re-roll|relancer|lancer|lance"},
    {{"score", "marque"}, cmd_score, FOR_PLAYERS | IN_YAMS, 0, ANY, .synonyms = "marquer"},
    {{"keep", "garde"},
     cmd_keep,
     FOR_PLAYERS | IN_YAMS | TAKES_DIGITS,
     0,
     ANY,
     .synonyms = "garder|hold"},
    {{"guess", "essai"}, cmd_guess, FOR_PLAYERS | IN_MASTERMIND | TAKES_DIGITS, 0, ANY},
    {{"play", "jouer"}, cmd_play, FOR_PLAYERS, 0, 1, .options = "deal", .synonyms = "rejouer"},
    {{"hint", "indice"}, cmd_hint, FOR_PLAYERS | IN_GAME, 0, 0},
    {{"show", "voir"}, cmd_show, FOR_PLAYERS | IN_GAME, 0, 0},
    {{"resign", "abandon"}, cmd_resign, FOR_PLAYERS | IN_GAME, 0, 0, .synonyms = "abandonner"},
    {{"rules", "regles"}, cmd_rules, FOR_ALL, 0, 1},

    {{"name", "nom"}, cmd_name, FOR_PLAYERS | AS_GUEST, 0, ANY},
    {{"login", "connexion"}, cmd_login, FOR_PLAYERS, 1, 3, .options = "as"},
    {{"logout", "deconnexion"}, cmd_logout, FOR_PLAYERS, 0, 0},
    {{"top", "classement"}, cmd_top, FOR_ALL, 0, 3},
    {{"who", "qui"}, cmd_who, FOR_ALL, 0, 0},
    {{"history", "historique"}, cmd_history, FOR_PLAYERS, 0, 0},
    {{"review", "bilan"}, cmd_review, FOR_PLAYERS, 0, 2},
    {{"replay", "revoir"}, cmd_replay, FOR_PLAYERS, 0, 1},
    {{"check", "verifie"}, cmd_check, FOR_PLAYERS, 2, ANY},

    {{"stats"}, cmd_stats, FOR_ADMIN, 0, 0},
    {{"player"}, cmd_player, FOR_ADMIN, 1, ANY},
    {{"say"}, cmd_say, FOR_ADMIN | TAKES_TEXT, 1, 1},
    {{"kick"}, cmd_kick, FOR_ADMIN, 1, ANY},
    {{"ban"}, cmd_ban, FOR_ADMIN, 1, ANY},
    {{"unban"}, cmd_unban, FOR_ADMIN, 1, ANY},
    {{"rename"}, cmd_rename, FOR_ADMIN, 2, 2},
    {{"reissue"}, cmd_reissue, FOR_ADMIN, 1, ANY},
    {{"forget"}, cmd_forget, FOR_ADMIN, 1, ANY},
    {{"backup"}, cmd_needs_cornetctl, FOR_ADMIN, 1, 1},
    {{".backup"}, backup_next, FOR_ADMIN | PRIVATE, 0, 0},
    {{"signup"}, cmd_signup, FOR_ADMIN, 1, 1},
    {{"shutdown"}, cmd_shutdown, FOR_ADMIN, 0, 0},

    {{"lang", "langue"}, cmd_lang, FOR_ALL, 1, 1},
    {{"color", "couleur"}, cmd_color, FOR_ALL, 1, 1, .synonyms = "colour"},
    {{"charset"}, cmd_charset, FOR_ALL, 1, 1},
    {{"mode"}, cmd_mode, FOR_ALL, 1, 1},
    {{"help", "aide"}, cmd_help, FOR_ALL, 0, 2, .synonyms = "?"},
    {{"quit", "quitter"}, cmd_quit, FOR_ALL, 0, 0, .synonyms = "exit"},
};

const size_t command_count = COUNT_OF(commands);
