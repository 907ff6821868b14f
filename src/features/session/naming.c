/* Taking a name. */
#include "features/session/private.h"
#include "features/usage/usage.h"

struct naming {
    struct job job;
    struct player_record record;
    struct reservation *reservation;
    char code[CODE_SIZE];
    struct game_record current, last; /* the id of either is 0 if there is none */
    int ranked_count;
    struct ranked_game ranked[2]; /* those of them that count */
};

static bool naming_write(struct store *store, struct job *job)
{
    const struct naming *naming = (struct naming *)job;
    bool ok = store_add_player(store, &naming->record) &&
              (naming->current.id == 0 || store_put_game(store, &naming->current)) &&
              (naming->last.id == 0 || store_put_game(store, &naming->last));

    for (int i = 0; ok && i < naming->ranked_count; i++)
        ok = store_count_game(store, &naming->ranked[i]);
    return ok;
}

static void naming_done(struct server *server, struct job *job, struct client *client)
{
    struct naming *naming = (struct naming *)job;
    struct player *player = players_add(players_of(server), &naming->record, naming->reservation);
    struct account *account = &player->accounts[0];
    struct reply_player reply = {PLAYER_NAMED, account, naming->code};

    naming->reservation = NULL;
    usage_count(server, USE_PLAYERS, true);
    player->record.games = naming->last.id != 0;
    player->record.played_at = naming->last.ended_at;
    if (naming->current.id != 0) {
        account->current = open_game_new(account, NULL, &naming->current);
        account->current->begun = true;
    }
    if (client != NULL)
        client_log_in(client, account);
    for (int i = 0; i < naming->ranked_count; i++)
        top_count_game(server, account, &naming->ranked[i]);
    if (naming->last.id != 0)
        PLAYERS_CALL(players_of(server), finished, server, account, &naming->last);
    if (naming->last.ranked) {
        reply.rules = naming->last.game.position.rules;
        reply.standing = boards_row(boards_of(server), account, reply.rules, BY_TOTAL);
    }
    client_send(client, (struct reply){&reply_player, &reply});
}

static void naming_release(struct server *server, struct job *job)
{
    const struct naming *naming = (struct naming *)job;

    if (naming->reservation != NULL)
        players_release(players_of(server), naming->reservation);
}

static void naming_adopt_games(struct naming *naming, struct server *server,
                               const struct account *guest)
{
    if (guest->current != NULL)
        naming->current = guest->current->record;
    if (guest->last != NULL)
        naming->last = *guest->last;
    naming->current.owner.player = naming->last.owner.player = naming->record.id;
    /* The scores reach the board now, behind any equal ones that are already there. */
    naming->last.stamp = server_stamp(server);
    if (naming->last.ranked || naming->last.hinted > 0)
        naming->ranked[naming->ranked_count++] = record_ranked(&naming->last, naming->last.stamp);
    if (naming->current.hinted > 0)
        naming->ranked[naming->ranked_count++] =
            record_ranked(&naming->current, server_stamp(server));
}

static void naming_submit(struct client *client, const char *name, struct reservation *reservation)
{
    static const struct job_type type = {
        .write = naming_write, .done = naming_done, .release = naming_release};
    struct naming *naming = job_new(&type, sizeof *naming);
    struct server *server = client->server;

    naming->reservation = reservation;
    naming->record = (struct player_record){.id = ++players_of(server)->last_id,
                                            .prefs = client->prefs,
                                            .last_rules = {client->account->last_rules}};
    strlcpy(naming->record.name, name, NAME_SIZE);
    if (client->key != NULL)
        code_derive(client->key, name, naming->code, naming->record.code_hash);
    else
        code_make(naming->code, naming->record.code_hash);
    naming_adopt_games(naming, server, client->account);
    job_submit(server, client, &naming->job);
}

static void name_take(struct client *client, const char *typed)
{
    struct server *server = client->server;
    int limit = server->config.max_per_address;
    char name[NAME_SIZE];
    const struct problem *obstacle;

    if (!server->config.signup) {
        REFUSE(client, "signup_closed",
               "This server takes no new names." ADVICE
               " Type \"login\" and your code, or play as a guest.",
               "Ce serveur n'accepte pas de nouveau pseudo." ADVICE
               " Tapez « connexion » suivi de votre code, ou jouez en invité.");
    } else if (!name_parse(typed, name)) {
        FAIL(client, &problem_bad_name);
    } else if (players_by_code(players_of(server), typed) != NULL) {
        REFUSE(
            client, "bad_name",
            "That looks like a player's code." ADVICE
            " Type \"login\" and then the code, on one line.",
            "Cela ressemble à un code de joueur." ADVICE
            " Tapez « connexion » puis le code, sur une même ligne."); /* a slip that would put the
                                                                          code on the boards */
    } else if ((obstacle = players_name_obstacle(players_of(server), name, NULL)) != NULL) {
        FAIL(client, obstacle, .word = name);
    } else if (server->storing && !origin_take_name(client->origin, limit, client->heard_at)) {
        REFUSE(
            client, "busy",
            "Your address has made %d names this hour, which is the limit (max-per-address). Play as a guest, or ask the admin.",
            "Votre adresse a créé %d pseudos en une heure, ce qui est la limite (max-per-address). Jouez en invité, ou voyez avec l'administrateur.",
            limit);
    } else {
        naming_submit(client, name, players_reserve(players_of(server), name));
    }
}

/* A `name` with a key, which may be the second try of one whose reply was lost. */
struct name_retry {
    struct job job;
    char typed[LINE_MAX_BYTES + 1];
};

static void name_retry_done(struct server *server, struct job *job, struct client *client)
{
    const char *typed = ((struct name_retry *)job)->typed;
    char name[NAME_SIZE], code[CODE_SIZE];
    uint8_t hash[CODE_HASH_BYTES];
    struct player *player = NULL;

    if (client == NULL)
        return;
    if (name_parse(typed, name)) {
        code_derive(client->key, name, code, hash);
        player = players_by_code(players_of(server), code);
    }
    if (player == NULL) {
        name_take(client, typed);
    } else if (player->record.banned) {
        FAIL(client, &problem_banned);
    } else {
        client_log_in(client, &player->accounts[0]);
        REPLY(client, player, PLAYER_NAMED, client->account, code);
    }
}

static void cmd_name(struct request *request)
{
    /* The first try may still be on its way to the disk: this one waits behind it. */
    static const struct job_type type = {.done = name_retry_done};
    const char *typed = REQUEST_REST(request, 0);

    if (request->client->key == NULL) {
        name_take(request->client, typed);
        return;
    }
    struct name_retry *retry = job_new(&type, sizeof *retry);
    strlcpy(retry->typed, typed, sizeof retry->typed);
    job_submit(request->server, request->client, &retry->job);
}

const struct command naming_commands[] = {
    {{"name", "nom", MAJOR, "name NAME", "nom PSEUDO", "take a name, to get on the leaderboard",
      "prendre un pseudo, pour entrer au classement",
      "Your game in progress and your last one come along. You get a code to come back with.",
      "Votre partie en cours et la précédente vous suivent. Vous recevez un code pour revenir."},
     cmd_name,
     FOR_PLAYERS,
     0,
     ANY,
     .obstacle = needs_guest},
    {{NULL}},
};
