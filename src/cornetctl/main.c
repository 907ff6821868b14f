/* cornetctl: runs one admin command on a running server, or opens a console. */
#include <err.h>
#include <getopt.h>

#include "base/datadir.h"
#include "cornetctl/console/console.h"
#include "cornetctl/desk/desk.h"

enum { EXIT_USAGE = 2, GO_ON = -1 };

struct options {
    enum lang lang;
    char *folder;
    bool folder_given; /* by --data or CORNET_DATA */
    bool json;
    bool watch;
    const char *port; /* the desk's, or NULL */
    int word_count;
    char **words; /* the command */
};

static const char help_english[] =
    "Usage: cornetctl [--data DIR] [--json] [--watch] [COMMAND ...]\n"
    "       cornetctl [--data DIR] desk [--port N]\n"
    "Runs one command on a Cornet server, or opens a console when given none.\n"
    "With desk, opens the teacher's desk in a browser.\n"
    "\n"
    "  --data DIR   the server's data folder (default: $CORNET_DATA, else\n"
    "               $XDG_STATE_HOME/cornet, else ~/.local/state/cornet,\n"
    "               or the system service's if no server runs there)\n"
    "  --json       print each reply as one line of JSON\n"
    "  --watch      repeat the command every second, until Ctrl-C\n"
    "  --port N     the desk's port on 127.0.0.1 (" DESK_PORT "; 0 picks one)\n"
    "  --help       show this help\n"
    "  --version    show the version\n"
    "\n"
    "Examples:\n"
    "  cornetctl help               list the server's commands\n"
    "  cornetctl monitor            watch the whole server on one screen\n"
    "  cornetctl say Five minutes   tell everyone\n";

static const char help_french[] =
    "Usage : cornetctl [--data DOSSIER] [--json] [--watch] [COMMANDE ...]\n"
    "        cornetctl [--data DOSSIER] desk [--port N]\n"
    "Exécute une commande sur un serveur Cornet ou, sans commande, ouvre une console.\n"
    "Avec desk, ouvre le bureau de l'enseignant dans un navigateur.\n"
    "\n"
    "  --data DOSSIER  dossier de données du serveur (par défaut $CORNET_DATA, sinon\n"
    "                  $XDG_STATE_HOME/cornet, sinon ~/.local/state/cornet,\n"
    "                  ou celui du service si aucun serveur n'y tourne)\n"
    "  --json          écrit chaque réponse en JSON, sur une ligne\n"
    "  --watch         répète la commande chaque seconde, jusqu'à Ctrl-C\n"
    "  --port N        port du bureau sur 127.0.0.1 (" DESK_PORT " ; 0 en choisit un)\n"
    "  --help          affiche cette aide\n"
    "  --version       affiche la version\n"
    "\n"
    "Exemples :\n"
    "  cornetctl aide               donne la liste des commandes du serveur\n"
    "  cornetctl monitor            affiche tout le serveur en direct\n"
    "  cornetctl say Cinq minutes   prévient tout le monde\n";

static int options_refuse(enum lang lang, const char *argument, const char *english,
                          const char *french)
{
    warnx(IN_LANG(lang, "%s: %s\nTry cornetctl --help.", "%s : %s\nEssayez cornetctl --help."),
          argument, IN_LANG(lang, english, french));
    return EXIT_USAGE;
}

/* Takes what getopt_long found in `argument`. Returns GO_ON, or the status to exit with. */
static int options_take(struct options *options, int option, const char *argument)
{
    switch (option) {
    case 1:
        options->words[options->word_count++] = optarg;
        return GO_ON;
    case 'p':
        options->port = optarg;
        return GO_ON;
    case 'd':
    case ':':
        if (option == ':' && optopt == 'p')
            return options_refuse(options->lang, "--port", "needs a number", "il faut un nombre");
        if (option == ':' || *optarg == '\0')
            return options_refuse(options->lang, "--data", "needs a folder", "il faut un dossier");
        free(options->folder);
        options->folder = xstrdup(optarg);
        options->folder_given = true;
        return GO_ON;
    case 'j':
        options->json = true;
        return GO_ON;
    case 'w':
        options->watch = true;
        return GO_ON;
    case 'h':
        fputs(IN_LANG(options->lang, help_english, help_french), stdout);
        return EXIT_SUCCESS;
    case 'V':
        puts("cornetctl " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    default:
        return options_refuse(options->lang, argument, "unknown option", "option inconnue");
    }
}

static bool options_want_desk(const struct options *options)
{
    return options->word_count > 0 && line_word_is(options->words[0], "desk|bureau");
}

static bool options_need_server(const struct options *options)
{
    return options->word_count == 0 || run_needs_server(options->words[0]);
}

/* Returns GO_ON, or the status to exit with. */
static int options_settle_folder(struct options *options)
{
    if (!options->folder_given && service_replaces(options->folder)) {
        free(options->folder);
        options->folder = xstrdup(SERVICE_FOLDER);
        return service_check_access(options->lang) ? GO_ON : EXIT_FAILURE;
    }
    if (options->folder == NULL)
        return options_refuse(options->lang, "--data", "needed when HOME is not set",
                              "option obligatoire quand HOME n'est pas défini");
    return GO_ON;
}

/* Options may follow the command, unless it is `say`, whose text may look like one. */
static int options_parse(struct options *options, int argc, char **argv)
{
    static const struct option known[] = {
        {"data", required_argument, NULL, 'd'},
        {"json", no_argument, NULL, 'j'},
        {"watch", no_argument, NULL, 'w'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},
        {"port", required_argument, NULL, 'p'},
        {0},
    };

    while (options->word_count == 0 || !line_is_verbatim(options->words[0])) {
        const char *argument = argv[optind];
        int option = getopt_long(argc, argv, "-:h", known, NULL);
        if (option == -1)
            break;
        int status = options_take(options, option, argument);
        if (status != GO_ON)
            return status;
    }
    while (optind < argc)
        options->words[options->word_count++] = argv[optind++];

    if (options->port != NULL && !options_want_desk(options))
        return options_refuse(options->lang, "--port", "goes with desk", "s'emploie avec desk");
    if (options->watch && options->word_count == 0)
        return options_refuse(options->lang, "--watch", "needs a command, such as stats",
                              "il faut une commande, par exemple stats");
    return options_need_server(options) ? options_settle_folder(options) : GO_ON;
}

static int main_desk(const struct options *options)
{
    const char *wrong;
    int port = (int)strtonum(options->port != NULL ? options->port : DESK_PORT, 0, 65535, &wrong);

    if (wrong != NULL)
        return options_refuse(options->lang, "--port", "takes a number from 0 to 65535",
                              "attend un nombre de 0 à 65535");
    if (options->word_count > 1 || options->json || options->watch)
        return options_refuse(options->lang, "desk", "takes only --data and --port",
                              "n'accepte que --data et --port");
    return desk_run(options->folder, port, options->lang) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int main_run(const struct options *options)
{
    struct link link = {.folder = options->folder, .lang = options->lang, .json = options->json};
    char *line = line_from_arguments(options->word_count, options->words);
    int status = EXIT_FAILURE;

    if (!line_check(line, strlen(line), options->lang))
        status = EXIT_USAGE;
    else if ((!options_need_server(options) || link_open(&link)) &&
             (options->word_count > 0 ? run_line(&link, line, options->watch) : console_run(&link)))
        status = EXIT_SUCCESS;
    link_close(&link);
    free(line);
    return status;
}

int main(int argc, char **argv)
{
    const char *named = getenv("CORNET_DATA");
    struct options options = {
        .lang = lang_from_environment(),
        .folder = datadir_default(),
        .folder_given = named != NULL && *named != '\0',
        .words = xcalloc((size_t)argc, sizeof *argv),
    };
    int status = options_parse(&options, argc, argv);

    if (status == GO_ON)
        status = options_want_desk(&options) ? main_desk(&options) : main_run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        warnx(IN_LANG(options.lang, "cannot write the output", "impossible d'écrire le résultat"));
        status = EXIT_FAILURE;
    }
    free(options.words);
    free(options.folder);
    return status;
}
