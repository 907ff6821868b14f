/* Hosts have the first word on what `play` starts. */
#include "features/play/private.h"

static void start_own_game(struct client *client, const struct wish *wish, bool chosen)
{
    struct game_record record = {.ranked = wish->deal == NULL && !wish->rules.endless};
    uint8_t seed[SEED_BYTES];
    struct step step;

    arc4random_buf(seed, sizeof seed);
    if (!game_start(&record.game, wish->rules, seed, wish->deal != NULL ? wish->deal : "") ||
        (chosen && record.game.deck.deal_length == 0)) {
        FAIL(client, &problem_bad_deal, .about = &wish->rules);
        return;
    }
    step_start(&step, client->server, client->account, NULL, &record);
    step_submit(&step, client->server, client);
}

/* While a host is starting a game for the account, nobody can tell which will be current. */
static bool start_must_wait(struct request *request)
{
    const struct open_game *newest = request->client->account->games;

    return newest != NULL && !newest->begun && newest->host != NULL &&
           request_waits(request, &newest->host->queue, AS_CHANGE);
}

/* The account's newest game with a host of that priority, or NULL. */
static const struct open_game *account_game_of(const struct account *account,
                                               enum priority priority)
{
    const struct open_game *game = account->games;

    while (game != NULL && (game->host == NULL || game->host->priority != priority))
        game = game->next;
    return game;
}

void midend_deal(struct request *request, struct host *host, const struct game_record *next)
{
    struct client *client = request->client;
    const struct open_game *game = account_game_at(client->account, host);
    struct step step;

    if (request_waits(request, &host->queue, AS_STEP))
        return;
    if ((game != NULL && game == client->account->current) ||
        (host->priority < PRIORITY_TABLE &&
         account_game_of(client->account, PRIORITY_TABLE) != NULL)) {
        FAIL(client, &problem_game_in_progress);
    } else if (game != NULL) {
        step_take_up(client, game);
    } else {
        step_start(&step, request->server, client->account, host, next);
        step_submit(&step, request->server, client);
    }
}

/* Homework makes way for a game that is named. */
static bool account_is_playing(const struct account *account, bool named)
{
    const struct open_game *current = account->current;

    return current != NULL &&
           !(named && current->host != NULL && current->host->priority == PRIORITY_HOMEWORK);
}

void midend_deal_own(struct client *client, const struct game_record *next)
{
    const struct open_game *own = account_game_at(client->account, NULL),
                           *newest = client->account->games;
    struct step step;

    if (midend_is_taken(client->server, client->account)) {
        REFUSE(client, "not_allowed", "Your tournament's games come first.",
               "Les parties de votre tournoi passent d'abord.");
    } else if (account_is_playing(client->account, true) || (newest != NULL && !newest->begun)) {
        FAIL(client, &problem_game_in_progress);
    } else if (own != NULL) {
        FAIL(client,
             client->account->current != NULL ? &problem_own_game_aside : &problem_game_aside,
             RULES_ID(own->record.game.position.rules));
    } else {
        step_start(&step, client->server, client->account, NULL, next);
        step_submit(&step, client->server, client);
    }
}

static void cmd_play(struct request *request)
{
    struct client *client = request->client;
    const struct open_game *own = account_game_at(client->account, NULL);
    const struct open_game *current = client->account->current;
    const char *deal = request_option(request, "deal", NULL);
    struct wish wish = {request, rules_at(client->account->last_rules), request->words.count > 0,
                        request_option(request, "tournament", NULL), deal};
    bool practice;

    if (start_must_wait(request))
        return;
    if (wish.named && !request_spaced_rules(request, 0, &wish.rules))
        return;
    if (!request_switch(request, "practice", &practice))
        return;
    if (practice && deal == NULL)
        wish.deal = "";
    if (hosts_deal(&wish))
        return;
    if (account_is_playing(client->account, wish.named || wish.deal != NULL))
        FAIL(client, &problem_game_in_progress);
    else if (own == NULL)
        start_own_game(client, &wish, deal != NULL);
    else if (wish.deal == NULL &&
             (!wish.named || wish.rules.index == own->record.game.position.rules.index))
        step_take_up(client, own);
    else
        FAIL(client, current != NULL ? &problem_own_game_aside : &problem_game_aside,
             RULES_ID(own->record.game.position.rules));
}

/* Of those set aside: a lesson's, the player's own, or else the newest that made way for another.
 */
static const struct open_game *start_waiting_game(const struct client *client)
{
    const struct open_game *game = account_game_of(client->account, PRIORITY_LESSON);

    if (game == NULL)
        game = account_game_at(client->account, NULL);
    if (game != NULL || midend_is_taken(client->server, client->account))
        return game;
    return account_game_of(client->account, PRIORITY_HOMEWORK);
}

static void cmd_show(struct request *request)
{
    struct client *client = request->client;
    const struct open_game *waiting = start_waiting_game(client);
    bool peek;

    if (start_must_wait(request) || !request_switch(request, "peek", &peek))
        return;
    if (client->account->current != NULL)
        REPLY(client, game, GAME_SHOWN, account_game(client->account));
    else if (waiting != NULL && peek)
        REPLY(client, game, GAME_SHOWN, &waiting->record, .aside = true);
    else if (waiting != NULL)
        step_take_up(client, waiting);
    else
        FAIL(client, &problem_no_game);
}

const struct command start_commands[] = {
    {{"play", "jouer", MAJOR, "play [GAME]", "jouer [JEU]",
      "start mastermind, yams, yams-classic...", "commencer mastermind, yams, yams-classic...",
      "Alone, it starts another game of the last kind, or goes on with your tournament or homework; tournament=ID says which. With practice=on it is not ranked, and hints are free. With deal=DIGITS you also choose the secret or the dice.",
      "Sans nom de jeu, commence une nouvelle partie du dernier jeu, ou poursuit votre tournoi ou votre devoir ; tournament=ID précise lequel. Avec practice=on, la partie n'est pas classée et les indices sont libres. Avec deal=CHIFFRES, vous choisissez en plus la combinaison ou les dés.",
      .synonyms = "rejouer"},
     cmd_play,
     FOR_PLAYERS,
     0,
     2,
     .options = "deal|practice|tournament"},
    {{"show", "voir", MINOR, "show", "voir", "see the game in progress",
      "revoir la partie en cours",
      "With no game in progress, it takes up one that was set aside, unless you add peek=on.",
      "Sans partie en cours, reprend celle qui a été mise de côté, sauf avec peek=on."},
     cmd_show,
     FOR_PLAYERS,
     .options = "peek"},
    {{NULL}},
};
