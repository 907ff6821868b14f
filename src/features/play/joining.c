/* Finding the host that is meant, which then answers. */
#include "features/play/joining.h"

#include "features/play/host.h"
#include "features/play/problems.h"
#include "features/player/login.h"

static bool join_offered(struct request *request, bool pressing)
{
    HOST_KINDS_FOREACH (kind, request->server, join_unnamed)
        if (kind->join_unnamed(request, pressing))
            return true;
    return false;
}

static bool join_awaited(struct request *request)
{
    HOST_KINDS_FOREACH (kind, request->server, awaits) {
        struct host *host = kind->awaits(request->server, request->client->account);
        if (host != NULL) {
            host->kind->join(request, host);
            return true;
        }
    }
    return false;
}

/* The client is told if there is none. */
static struct host *request_host(struct request *request)
{
    struct host *host = hosts_find(request->server, request->words.word[0]);

    if (host == NULL)
        FAIL(request->client, &problem_no_such_host);
    return host;
}

static void cmd_join(struct request *request)
{
    struct host *host;

    if (request->words.count > 0) {
        if ((host = request_host(request)) != NULL)
            host->kind->join(request, host);
    } else if (!join_offered(request, true) && !join_awaited(request) &&
               !join_offered(request, false)) {
        FAIL(request->client, &problem_not_awaited);
    }
}

static void leave_named(struct request *request)
{
    struct host *host = request_host(request);

    if (host != NULL)
        host->kind->leave_named(request, host);
}

static void leave_unnamed(struct request *request, const struct problem *nameless)
{
    const struct host_kind *const *kinds = hosts_kinds(request->server);
    int count = 0;

    while (kinds[count] != NULL)
        count++;
    while (count-- > 0)
        if (kinds[count]->leave != NULL && kinds[count]->leave(request))
            return;
    FAIL(request->client, nameless != NULL ? nameless : &problem_nothing_to_leave);
}

static void cmd_leave(struct request *request)
{
    const struct problem *nameless = needs_name(request->client, request->command);

    if (request->words.count == 0)
        leave_unnamed(request, nameless);
    else if (nameless != NULL)
        FAIL(request->client, nameless);
    else
        leave_named(request);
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
