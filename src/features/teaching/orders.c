/* Looking at tournaments, and passing orders to the referee. */
#include "features/teaching/orders.h"

#include <stdio.h>

#include "base/date.h"
#include "features/player/login.h"
#include "features/teaching/problems.h"
#include "features/teaching/settings.h"
#include "features/tournament/admission.h"
#include "features/tournament/problems.h"
#include "features/tournament/referee.h"
#include "features/tournament/standings.h"

static void cmd_tournament_show(struct request *request)
{
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament != NULL)
        standings_reply(request->client, tournament, TOURNAMENT_SHOWN);
}

/* The entrant whom the words from `first` on name, if there are any. A date of one's own can be
 * given before one joins. */
static bool order_read_player(struct request *request, const struct tournament *tournament,
                              int first, struct order *order)
{
    if (request->words.count == first)
        return true;
    const char *name = REQUEST_REST(request, first);
    const struct account *named = request_account(request, name);

    if (named == NULL)
        return false;
    order->player = named->player->record.id;
    if (account_entry_in(&named->player->accounts[tournament->record.bots],
                         tournament->record.id) != NULL ||
        (order->change == CHANGE_DUE && tournament_expects(tournament, named->player)))
        return true;
    FAIL(request->client,
         order->change == CHANGE_DUE ? &problem_not_expected : &problem_not_an_entrant,
         .word = name, .hint = tournament->record.id);
    return false;
}

static void cmd_tournament_order(struct request *request)
{
    struct tournament *tournament = request_tournament(request, request->words.word[0]);
    struct order order = {request->command->variant};

    if (tournament != NULL && order_read_player(request, tournament, 1, &order))
        referee_order(request->client, tournament, order);
}

/* The date of one player, or for 0 of all. */
static int64_t homework_date(const struct tournament *tournament, uint32_t player)
{
    const struct entry *entry;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (entry->record.player == player && entry->record.due_at != 0)
            return entry->record.due_at;
    return tournament->record.due_at;
}

static void cmd_tournament_extend(struct request *request)
{
    struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament == NULL)
        return;
    struct order order = {tournament->record.due_at != 0 ? CHANGE_DUE : CHANGE_EXTEND};
    if (!request_duration(request, request->words.word[1], &order.time) ||
        !order_read_player(request, tournament, 2, &order))
        return;
    if (order.change == CHANGE_DUE)
        order.time = date_after(homework_date(tournament, order.player), request->words.word[1]);
    referee_order(request->client, tournament, order);
}

/* The hour may be a word of its own: no name has a colon. */
static void cmd_tournament_due(struct request *request)
{
    const struct words *words = &request->words;
    struct tournament *tournament = request_tournament(request, words->word[0]);
    bool spaced = words->count > 2 && strchr(words->word[2], ':') != NULL;
    struct order order = {CHANGE_DUE};
    char date[DATE_SIZE];

    snprintf(date, sizeof date, "%s%s%s", words->word[1], spaced ? " " : "",
             spaced ? words->word[2] : "");
    if (tournament != NULL && request_due(request, date, &order.time) &&
        order_read_player(request, tournament, 2 + spaced, &order))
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
      "plus de temps, pour tous ou un seul",
      "A number of minutes, or a duration such as 90s, 20m, 1h or 7d. For homework, it moves the date, and days keep the hour.",
      "Un nombre de minutes, ou une durée comme 90s, 20m, 1h ou 7j. Pour un devoir, cela repousse la date, et les jours conservent l'heure."},
     cmd_tournament_extend,
     FOR_ADMIN,
     2,
     ANY},
    {{"tournament due", NULL, MEMBER, "tournament due ID DATE [NAME]",
      "tournament due ID DATE [PSEUDO]", "move homework's date, for all or one",
      "changer la date d'un devoir",
      "The date is in the server's time zone: 2027-01-15T18:00, or 2027-01-15 for the end of that day.",
      "La date est à l'heure du serveur : 2027-01-15T18:00, ou 2027-01-15 pour la fin de ce jour. Avec un pseudo, elle ne vaut que pour ce joueur."},
     cmd_tournament_due,
     FOR_ADMIN,
     2,
     ANY},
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
    {{NULL}},
};
