/* Reading the command line. */
#include <err.h>
#include <getopt.h>

#include "cornetd/cornetd.h"
#include "net/net.h"

enum { EXIT_USAGE = 2, URL_MAX = 160, LIMIT_MAX = 100000000 };

static const char usage_en[] =
    "Usage: cornetd [OPTION ...]\n"
    "Serves Mastermind and Yam's to nc, telnet and browsers.\n\n"
    "  --bind ADDR           address to listen on (default: all, IPv4 and IPv6)\n"
    "  --port N              game port (4000); 0 picks a free one\n"
    "  --http-port N|off     web port (4080); 0 picks a free one\n"
    "  --ssh-port N|off      ssh port (the game port plus 22); 0 picks a free one\n"
    "  --public-url URL      the web address to give out, as behind a proxy\n"
    "  --proxy ADDR          a proxy whose X-Forwarded-For names the client\n"
    "  --data DIR            data folder ($CORNET_DATA, else ~/.local/state/cornet)\n"
    "  --lang en|fr          language that a connection starts in (the locale's)\n"
    "  --max-clients N       connections in all (what the descriptor limit allows)\n"
    "  --max-per-address N   connections, and new names an hour, from one address\n"
    "                        (7/8 of --max-clients); 0 for no limit\n"
    "  --rate N              lines a second from a connection (500); 0 for no limit\n"
    "  --idle-timeout S      seconds of silence before a goodbye (3600); 0 for none\n"
    "  --signup open|closed  whether new names may be made (as last set, or open)\n"
    "  --chat on|off         whether players may chat (as last set, or on)\n"
    "  --help, --version\n";

static const char usage_fr[] =
    "Usage : cornetd [OPTION ...]\n"
    "Sert le Mastermind et le Yam's à nc, à telnet et aux navigateurs.\n\n"
    "  --bind ADRESSE        adresse d'écoute (par défaut : toutes, IPv4 et IPv6)\n"
    "  --port N              port du jeu (4000) ; 0 en choisit un libre\n"
    "  --http-port N|off     port web (4080) ; 0 en choisit un libre\n"
    "  --ssh-port N|off      port ssh (celui du jeu plus 22) ; 0 en choisit un libre\n"
    "  --public-url URL      adresse web à communiquer (derrière un relais)\n"
    "  --proxy ADRESSE       relais dont le X-Forwarded-For désigne le client\n"
    "  --data DOSSIER        données ($CORNET_DATA, sinon ~/.local/state/cornet)\n"
    "  --lang en|fr          langue initiale des connexions (celle de la locale)\n"
    "  --max-clients N       connexions en tout (selon la limite de descripteurs)\n"
    "  --max-per-address N   connexions, et pseudos créés par heure, par adresse\n"
    "                        (7/8 de --max-clients) ; 0 : sans limite\n"
    "  --rate N              lignes par seconde et connexion (500) ; 0 : sans limite\n"
    "  --idle-timeout S      secondes de silence tolérées (3600) ; 0 : sans limite\n"
    "  --signup open|closed  nouveaux pseudos (le dernier choix, sinon open)\n"
    "  --chat on|off         discussion entre joueurs (le dernier choix, sinon on)\n"
    "  --help, --version\n";

static const struct option known[] = {
    {"bind", required_argument, NULL, 'b'},
    {"port", required_argument, NULL, 'p'},
    {"http-port", required_argument, NULL, 'w'},
    {"ssh-port", required_argument, NULL, 'S'},
    {"public-url", required_argument, NULL, 'u'},
    {"proxy", required_argument, NULL, 'x'},
    {"data", required_argument, NULL, 'd'},
    {"lang", required_argument, NULL, 'l'},
    {"max-clients", required_argument, NULL, 'c'},
    {"max-per-address", required_argument, NULL, 'a'},
    {"rate", required_argument, NULL, 'r'},
    {"idle-timeout", required_argument, NULL, 'i'},
    {"signup", required_argument, NULL, 's'},
    {"chat", required_argument, NULL, 't'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {NULL},
};

#define LOCAL(english, french) IN_LANG(lang_from_environment(), english, french)

static void options_require(bool valid, const char *name, const char *wanted)
{
    if (!valid)
        errx(EXIT_USAGE, LOCAL("--%s takes %s, not \"%s\"", "--%s attend %s, et non « %s »"), name,
             wanted, optarg);
}

static int options_number(const char *name, int min, int max)
{
    const char *wrong;
    char wanted[64];
    long long number = strtonum(optarg, min, max, &wrong);

    snprintf(wanted, sizeof wanted, LOCAL("a number from %d to %d", "un nombre de %d à %d"), min,
             max);
    options_require(wrong == NULL, name, wanted);
    return (int)number;
}

/* Short enough for a QR code, with room for a fragment. */
static bool options_is_url(const char *text)
{
    size_t length = strlen(text);

    for (size_t i = 0; i < length; i++)
        if (text[i] <= ' ' || text[i] > '~' || strchr("\"<>#?", text[i]) != NULL)
            return false;
    return length <= URL_MAX && (strncmp(text, "http://", strlen("http://")) == 0 ||
                                 strncmp(text, "https://", strlen("https://")) == 0);
}

static void options_take(struct options *options, int letter, const char *name)
{
    struct config *config = &options->config;

    switch (letter) {
    case 'b':
        options->bound = socket_parse(optarg, &options->address);
        options_require(options->bound, name,
                        LOCAL("an IPv4 or IPv6 address", "une adresse IPv4 ou IPv6"));
        break;
    case 'x':
        config->has_proxy = socket_parse(optarg, &config->proxy);
        options_require(config->has_proxy, name,
                        LOCAL("an IPv4 or IPv6 address", "une adresse IPv4 ou IPv6"));
        break;
    case 'p':
        options->port = options_number(name, 0, UINT16_MAX);
        break;
    case 'w':
        options->http_port =
            strcmp(optarg, "off") == 0 ? PORT_OFF : options_number(name, 0, UINT16_MAX);
        options->http_port_given = true;
        break;
    case 'S':
        options->ssh_port =
            strcmp(optarg, "off") == 0 ? PORT_OFF : options_number(name, 0, UINT16_MAX);
        options->ssh_port_given = true;
        break;
    case 'u':
        options_require(
            options_is_url(optarg), name,
            LOCAL("an http:// or https:// address", "une adresse en http:// ou https://"));
        options->public_url = optarg;
        break;
    case 'd':
        options_require(*optarg != '\0', name, LOCAL("a folder", "un dossier"));
        config->data = optarg;
        break;
    case 'l':
        options_require(lang_parse(optarg, &config->lang), name, LOCAL("en or fr", "en ou fr"));
        break;
    case 'c':
        config->max_clients = options_number(name, 1, LIMIT_MAX);
        break;
    case 'a':
        config->max_per_address = options_number(name, 0, LIMIT_MAX);
        break;
    case 'r':
        config->rate = options_number(name, 0, LIMIT_MAX);
        break;
    case 'i':
        config->idle_timeout = options_number(name, 0, LIMIT_MAX);
        break;
    case 's':
        options->signup_given = true;
        config->signup = strcmp(optarg, "open") == 0;
        options_require(config->signup || strcmp(optarg, "closed") == 0, name,
                        LOCAL("open or closed", "open ou closed"));
        break;
    case 't':
        options->chat_given = true;
        options->chat = strcmp(optarg, "on") == 0;
        options_require(options->chat || strcmp(optarg, "off") == 0, name,
                        LOCAL("on or off", "on ou off"));
        break;
    case 'h':
        fputs(LOCAL(usage_en, usage_fr), stdout);
        exit(0);
    case 'v':
        puts("cornetd " PACKAGE_VERSION);
        exit(0);
    default:
        errx(EXIT_USAGE, LOCAL("try \"cornetd --help\"", "essayez « cornetd --help »"));
    }
}

void options_parse(int argc, char **argv, struct options *options)
{
    int letter;
    int index = 0;

    *options = (struct options){
        .config = {.lang = lang_from_environment(),
                   .max_clients = LIMIT_DEFAULT,
                   .max_per_address = LIMIT_DEFAULT,
                   .rate = 500,
                   .idle_timeout = 3600},
        .port = 4000,
        .http_port = 4080,
    };
    while ((letter = getopt_long(argc, argv, "h", known, &index)) != -1)
        options_take(options, letter, known[index].name);
    if (!options->ssh_port_given && options->port != 0)
        options->ssh_port = options->port + 22 <= UINT16_MAX ? options->port + 22 : PORT_OFF;
    if (optind < argc)
        errx(EXIT_USAGE,
             LOCAL("unexpected \"%s\"; try \"cornetd --help\"",
                   "« %s » est inattendu ; essayez « cornetd --help »"),
             argv[optind]);
}
