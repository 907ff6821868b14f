/* One client at most is logged in to an account. */
#include "features/player/private.h"

extern const struct reply_kind event_replaced;

EVENT(event_replaced, "replaced")
{
    SAY(page, "Your code was used on another connection, which takes your seat. Goodbye!\n",
        "Votre code a servi sur une autre connexion, qui prend votre place. Au revoir !\n");
}

EVENT(event_kicked, "kicked")
{
    SAY(page, "The admin has closed your connection.\n",
        "L'administrateur a fermé votre connexion.\n");
}

EVENT(event_banned, "kicked")
{
    SAY(page, "The admin has banned you from this server.\n",
        "L'administrateur vous a retiré l'accès à ce serveur.\n");
}

EVENT(event_recoded, "kicked")
{
    SAY(page, "The admin has replaced your code. Ask for the new one, and connect again.\n",
        "L'administrateur a remplacé votre code. Demandez-lui le nouveau, puis reconnectez-vous.\n");
}

void client_log_out(struct client *client)
{
    struct account *account = client->account;

    if (account == NULL)
        return;
    client->account = NULL;
    account->client = NULL;
    PLAYERS_CALL(players_of(client->server), presence, client->server, account, NULL);
    if (account->player == NULL) {
        PLAYERS_CALL(players_of(client->server), drop, client->server, account);
        free(account);
    }
}

void client_log_in(struct client *client, struct account *account)
{
    if (account == NULL)
        account = xcalloc(1, sizeof *account);
    if (account->client != NULL && account->client != client)
        client_part(account->client, (struct reply){&event_replaced});

    struct account *former = client->account;
    if (former == account)
        return;
    account->client = client;
    PLAYERS_CALL(players_of(client->server), presence, client->server, account,
                 former != NULL && former->player == NULL ? former : NULL);
    client_log_out(client);
    client->account = account;
}

void login_refuse(struct client *client)
{
    if (++client->wrong_codes < WRONG_CODES_MAX)
        FAIL(client, &problem_bad_code);
    else
        client_part(client, REPLY_OF(error, &problem_last_bad_code));
}

int player_dismiss(struct player *player, const struct reply_kind *why)
{
    int count = 0;

    for (int bot = 0; bot < 2; bot++) {
        if (player->accounts[bot].client != NULL) {
            client_part(player->accounts[bot].client, (struct reply){why});
            count++;
        }
    }
    return count;
}

struct player *client_prefs_owner(const struct client *client)
{
    return client->account->bot || client->ops->web ? NULL : client->account->player;
}

const struct problem *needs_name(const struct client *client, const struct command *command)
{
    return client->account->player == NULL ? &problem_need_name : NULL;
}

const struct problem *needs_guest(const struct client *client, const struct command *command)
{
    return client->account->player != NULL ? &problem_already_named : NULL;
}

/* Copies `name` without its [bot], and says whether it had one. */
static bool name_split_bot(const char *name, char person[LINE_MAX_BYTES + 1])
{
    strlcpy(person, name, LINE_MAX_BYTES + 1);
    char *suffix = strrchr(person, '[');
    bool bot = suffix != NULL && strcasecmp(suffix, "[bot]") == 0;
    if (bot)
        *suffix = '\0';
    return bot;
}

struct account *players_account_by_name(struct players *players, const char *name)
{
    char person[LINE_MAX_BYTES + 1];
    bool bot = name_split_bot(name, person);
    struct player *player = players_by_name(players, person);

    return player != NULL ? &player->accounts[bot] : NULL;
}

struct account *request_account(struct request *request, const char *name)
{
    struct players *players = players_of(request->server);
    const struct student_hooks *students = request->client->admin ? players->students : NULL;
    char person[LINE_MAX_BYTES + 1];
    bool bot = name_split_bot(name, person);
    struct player *player = players_by_name(players, person);

    if (player != NULL && students != NULL)
        students->warn(request->client, person, player);
    else if (students != NULL && students->is_known(request->server, person))
        player = students->choose(request, person);
    else if (player == NULL)
        FAIL(request->client, &problem_no_such_player, .word = name);
    return player != NULL ? &player->accounts[bot] : NULL;
}

void venue_json(struct buf *out, const struct venue *venue)
{
    JSON_STRING(out, "host", venue->address);
    JSON_INT(out, "port", venue->port);
    JSON_STRING(out, "web", venue->web);
    if (venue->ssh_port != 0)
        JSON_INT(out, "ssh_port", venue->ssh_port);
}
