/* The index of hosts, and what follows from their facts. */
#include "features/play/private.h"

#define HOST_KINDS_FOREACH(kind, server)                                                           \
    for (const struct host_kind *const *each = play_of(server)->kinds, *kind;                      \
         (kind = *each) != NULL; each++)

static int host_compare(const struct host *a, const struct host *b)
{
    return strcasecmp(a->id, b->id);
}

TREE_FUNCTIONS(hosts, host, link, host_compare)

void hosts_add_kind(struct server *server, const struct host_kind *kind)
{
    const struct host_kind **kinds = play_of(server)->kinds;

    memmove(kinds + 1, kinds, (FEATURES_MAX - 1) * sizeof(const struct host_kind *));
    kinds[0] = kind;
}

enum { ID_BASE = 36, ID_COUNT = ID_BASE * ID_BASE * ID_BASE * ID_BASE };

static size_t id_number(const char *id)
{
    return strtoul(id, NULL, ID_BASE) % ID_COUNT;
}

void hosts_remember_id(const struct server *server, const char *id)
{
    struct play *play = play_of(server);

    if (play->given_count++ % IDS_REMEMBERED == 0) {
        free(play->given[1]);
        play->given[1] = play->given[0];
        play->given[0] = xcalloc(ID_COUNT / 8, 1);
    }
    setbit(play->given[0], id_number(id));
}

static bool id_was_given(const struct play *play, const char *id)
{
    return (play->given[0] != NULL && isset(play->given[0], id_number(id))) ||
           (play->given[1] != NULL && isset(play->given[1], id_number(id)));
}

void hosts_make_id(const struct server *server, char id[HOST_ID_SIZE])
{
    do
        code_make_short(id, HOST_ID_SIZE);
    while (hosts_find(server, id) != NULL || id_was_given(play_of(server), id));
    hosts_remember_id(server, id);
}

bool hosts_add(struct server *server, struct host *host, const char *id)
{
    strlcpy(host->id, id, sizeof host->id);
    return RB_INSERT(hosts, &play_of(server)->hosts, host) == NULL;
}

void hosts_remove(struct server *server, struct host *host)
{
    RB_REMOVE(hosts, &play_of(server)->hosts, host);
    host->queue.on_idle = NULL;
    job_free_later(server, host);
}

struct host *hosts_find(const struct server *server, const char *id)
{
    struct host key;

    if (strlcpy(key.id, id, sizeof key.id) >= sizeof key.id)
        return NULL;
    return RB_FIND(hosts, &play_of(server)->hosts, &key);
}

void hosts_hold(struct server *server)
{
    struct host *host;

    RB_FOREACH (host, hosts, &play_of(server)->hosts)
        queue_hold(&host->queue, server);
}

struct ties midend_ties(const struct server *server, const struct account *account)
{
    struct ties ties = {0};

    HOST_KINDS_FOREACH (kind, server)
        if (kind->tie != NULL)
            kind->tie(account, &ties);
    return ties;
}

bool midend_is_taken(const struct server *server, const struct account *account)
{
    return midend_ties(server, account).hosts[PRIORITY_LESSON] != NULL;
}

/* The most pressing of the account's hosts, if it has one of that priority or more. */
static struct host *midend_first(const struct server *server, const struct account *account,
                                 enum priority least)
{
    struct ties ties = midend_ties(server, account);

    for (int priority = PRIORITIES - 1; priority >= (int)least; priority--)
        if (ties.hosts[priority] != NULL)
            return ties.hosts[priority];
    return NULL;
}

bool midend_is_awaited(const struct server *server, const struct account *account)
{
    return midend_first(server, account, PRIORITY_ROOM) != NULL;
}

void midend_retie(struct server *server, struct account *account)
{
    PLAYERS_CALL(players_of(server), tied, server, account);
}

const struct problem *midend_refuses(const struct client *client, const struct game_record *record,
                                     enum deed deed)
{
    const struct problem *problem = NULL;

    if (deed < DEED_REPLAY) {
        const struct host *host = client->account->current->host;
        return host != NULL ? host->kind->refuses(client, record, deed) : NULL;
    }
    HOST_KINDS_FOREACH (kind, client->server)
        if (kind->refuses != NULL && (problem = kind->refuses(client, record, deed)) != NULL)
            break;
    return problem;
}

const struct game *midend_conceal(const struct server *server, const struct game_record *record,
                                  struct game *space)
{
    const struct host *host = record->host[0] != '\0' ? hosts_find(server, record->host) : NULL;
    const struct game *seen = host != NULL && host->kind->conceal != NULL
                                  ? host->kind->conceal(server, record, space)
                                  : NULL;

    return seen != NULL ? seen : &record->game;
}

static bool midend_describe(const struct client *client, struct remark remark)
{
    HOST_KINDS_FOREACH (kind, client->server)
        if (kind->describe != NULL && kind->describe(client, &remark))
            return true;
    return false;
}

bool midend_say(struct page *page, enum spot spot, const struct game_record *record)
{
    return midend_describe(page->reader->client, (struct remark){spot, record, page});
}

void midend_json(struct buf *out, const struct client *client, enum spot spot,
                 const struct game_record *record)
{
    midend_describe(client, (struct remark){spot, record, .out = out});
}

PROBLEM(problem_no_game, "no_game")
{
    SAY(page, "No game is in progress.", "Aucune partie n'est en cours.");
    if (midend_say(page, WITHOUT_GAME, NULL))
        return;
    if (account_game_at(page->reader->client->account, NULL) != NULL)
        ADVISE(page, " Yours was set aside: type \"show\" to take it up again.",
               " La vôtre a été mise de côté : tapez « voir » pour la reprendre.");
    else
        ADVISE(page, " Type mastermind, yams or yams-classic to start one.",
               " Tapez mastermind, yams ou yams-classic pour en commencer une.");
}

bool hosts_deal(const struct wish *wish)
{
    HOST_KINDS_FOREACH (kind, wish->request->server)
        if (kind->deal != NULL && kind->deal(wish))
            return true;
    return false;
}

static void cmd_join(struct request *request)
{
    struct host *host =
        request->words.count > 0 ? hosts_find(request->server, request->words.word[0]) : NULL;

    if (host != NULL) {
        host->kind->join(request, host);
        return;
    }
    for (int priority = PRIORITIES - 1; request->words.count == 0 && priority >= 0; priority--)
        HOST_KINDS_FOREACH (kind, request->server)
            if (kind->offer != NULL && kind->offer(request, priority))
                return;
    FAIL(request->client, request->words.count > 0 ? &problem_no_such_host : &problem_not_awaited);
}

static void cmd_leave(struct request *request)
{
    const struct problem *nameless = needs_name(request->client, request->command);
    bool named = request->words.count > 0;
    struct host *host = named ? hosts_find(request->server, request->words.word[0])
                              : midend_first(request->server, request->client->account, 0);

    if (nameless != NULL && (named || host == NULL))
        FAIL(request->client, nameless);
    else if (host == NULL)
        FAIL(request->client, named ? &problem_no_such_host : &problem_nothing_to_leave);
    else
        host->kind->leave(request, host);
}

const struct command joining_commands[] = {
    {{"join", "rejoindre", MAJOR, "join [ID]", "rejoindre [ID]",
      "sit at a table, or enter a tournament", "s'asseoir à une table, ou entrer dans un tournoi",
      "Alone, it goes to your lesson's tournament, or else accepts your invitation, or else opens your homework.",
      "Sans identifiant, mène au tournoi de votre cours, sinon accepte votre invitation, sinon ouvre votre devoir."},
     cmd_join,
     FOR_PLAYERS,
     0,
     1,
     .obstacle = needs_name},
    {{"leave", "partir", MINOR, "leave [ID]", "partir [ID]", "leave the table, or the tournament",
      "quitter la table, ou le tournoi",
      "Its game in progress is resigned. In a tournament your results stay, and you can join again. Homework is left only if you give its id.",
      "La partie en cours est abandonnée. Dans un tournoi, vos résultats restent, et vous pouvez revenir. On ne quitte un devoir qu'en donnant son identifiant."},
     cmd_leave,
     FOR_PLAYERS,
     0,
     1},
    {{NULL}},
};
