/* Looking at tournaments, and passing orders to the referee. */
#include "features/teaching/orders.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "features/player/login.h"
#include "features/teaching/settings.h"
#include "features/tournament/problems.h"
#include "features/tournament/referee.h"
#include "features/tournament/standings.h"

static void cmd_tournament_show(struct request *request)
{
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament != NULL)
        standings_reply(request->client, tournament, TOURNAMENT_SHOWN);
}

static void cmd_tournament_list(struct request *request)
{
    const struct tournament **rows = NULL;
    const struct tournament *tournament;
    int count = 0;

    TAILQ_FOREACH (tournament, &tournaments_of(request->server)->all, link) {
        rows = xgrow(rows, (size_t)count, sizeof(const struct tournament *));
        rows[count++] = tournament;
    }
    REPLY(request->client, tournaments, count, rows);
    free(rows);
}

/* The entrant whom the words from `first` on name. */
static bool order_read_player(struct request *request, const struct tournament *tournament,
                              int first, struct order *order)
{
    const char *name = REQUEST_REST(request, first);
    const struct account *named = request_account(request, name);

    if (named == NULL)
        return false;
    order->player = named->player->record.id;
    if (account_entry_in(&named->player->accounts[tournament->record.bots],
                         tournament->record.id) != NULL)
        return true;
    FAIL(request->client, &problem_not_an_entrant, .word = name);
    return false;
}

static void cmd_tournament_order(struct request *request)
{
    struct tournament *tournament = request_tournament(request, request->words.word[0]);
    struct order order = {request->command->variant};
    int name_at = order.change == CHANGE_EXTEND ? 2 : 1;

    if (tournament == NULL)
        return;
    if (order.change == CHANGE_EXTEND &&
        !request_duration(request, request->words.word[1], &order.time))
        return;
    if (request->words.count == name_at || order_read_player(request, tournament, name_at, &order))
        referee_order(request->client, tournament, order);
}

const struct command order_commands[] = {
    {{"tournament show", NULL, MEMBER, "tournament show ID", NULL,
      "the roll call and the standings", "l'appel et le classement"},
     cmd_tournament_show,
     FOR_ADMIN,
     1,
     1},
    {{"tournament start", NULL, MEMBER, "tournament start ID", NULL, "let the games begin",
      "donner le départ"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_START},
    {{"tournament pause", NULL, MEMBER, "tournament pause ID", NULL, "stop the clock and the moves",
      "arrêter le temps et les coups"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_PAUSE},
    {{"tournament resume", NULL, MEMBER, "tournament resume ID", NULL,
      "go on after a pause or a restart", "reprendre après pause ou redémarrage"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_RESUME},
    {{"tournament extend", NULL, MEMBER, "tournament extend ID MINUTES [NAME]",
      "tournament extend ID MINUTES [PSEUDO]", "more time, for all or one",
      "plus de temps, pour tous ou un seul"},
     cmd_tournament_order,
     FOR_ADMIN,
     2,
     ANY,
     .variant = CHANGE_EXTEND},
    {{"tournament freeze", NULL, MEMBER, "tournament freeze ID", NULL,
      "hold the standings that others see", "figer le classement affiché"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_FREEZE},
    {{"tournament reveal", NULL, MEMBER, "tournament reveal ID", NULL, "let them move again",
      "dévoiler le classement"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_REVEAL},
    {{"tournament lock", NULL, MEMBER, "tournament lock ID", NULL, "take no new players",
      "clore les inscriptions"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_LOCK},
    {{"tournament unlock", NULL, MEMBER, "tournament unlock ID", NULL, "take new players again",
      "rouvrir les inscriptions"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_UNLOCK},
    {{"tournament remove", NULL, MEMBER, "tournament remove ID NAME", "tournament remove ID PSEUDO",
      "strike a player out", "rayer un joueur"},
     cmd_tournament_order,
     FOR_ADMIN,
     2,
     ANY,
     .variant = CHANGE_REMOVE},
    {{"tournament end", NULL, MEMBER, "tournament end ID", NULL, "end it now", "y mettre fin"},
     cmd_tournament_order,
     FOR_ADMIN,
     1,
     1,
     .variant = CHANGE_END},
    {{"tournament list", NULL, MEMBER, "tournament list", NULL, "all the tournaments",
      "tous les tournois"},
     cmd_tournament_list,
     FOR_ADMIN},
    {{NULL}},
};
