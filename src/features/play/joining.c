/* Finding the host that is meant, which then answers. */
#include "features/play/joining.h"

#include "features/play/host.h"
#include "features/play/problems.h"
#include "features/player/login.h"

static struct host *joining_awaited(const struct client *client)
{
    struct host *host;

    HOST_KINDS_FOREACH (kind, client->server, awaits)
        if ((host = kind->awaits(client->server, client->account)) != NULL)
            return host;
    return NULL;
}

static void cmd_join(struct request *request)
{
    bool named = request->words.count > 0;
    struct host *host = named ? hosts_find(request->server, request->words.word[0])
                              : joining_awaited(request->client);

    if (host != NULL)
        host->kind->join(request, host);
    else
        FAIL(request->client, named ? &problem_no_such_host : &problem_not_awaited);
}

static void cmd_leave(struct request *request)
{
    const struct host_kind *const *kinds = hosts_kinds(request->server);
    const struct problem *nameless = needs_name(request->client, request->command);
    int count = 0;

    while (kinds[count] != NULL)
        count++;
    while (count-- > 0)
        if (kinds[count]->leave != NULL && kinds[count]->leave(request))
            return;
    FAIL(request->client, nameless != NULL ? nameless : &problem_nothing_to_leave);
}

const struct command joining_commands[] = {
    {{"join", "rejoindre", MAJOR, "join [ID]", "rejoindre [ID]",
      "sit at a table, or enter a tournament", "s'asseoir à une table, ou entrer dans un tournoi",
      "Alone, it accepts your invitation.", "Sans identifiant, accepte votre invitation."},
     cmd_join,
     FOR_PLAYERS,
     0,
     1,
     .obstacle = needs_name},
    {{"leave", "partir", MINOR, "leave", "partir", "leave the table, or the tournament",
      "quitter la table, ou le tournoi",
      "Its game in progress is resigned. In a tournament your results stay, and you can join again.",
      "La partie en cours est abandonnée. Dans un tournoi, vos résultats restent, et vous pouvez revenir."},
     cmd_leave,
     FOR_PLAYERS},
    {{NULL}},
};
