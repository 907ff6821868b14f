/* Coming back with a code, and becoming a guest again. */
#include <sodium.h>

#include "features/session/private.h"

static void login_done(struct server *server, struct job *job, struct client *client)
{
    if (client != NULL)
        REPLY(client, player, PLAYER_RETURNED, client->account);
}

static void key_login_done(struct server *server, struct job *job, struct client *client)
{
    if (client != NULL)
        REPLY(client, player, PLAYER_KNOWN, client->account);
}

void identity_log_in(struct client *client, struct account *account, bool by_key)
{
    /* The account's last move may still be on its way to the disk: the answer waits behind it. */
    static const struct job_type types[] = {{.done = login_done}, {.done = key_login_done}};

    if (!job_has_room(client))
        return;
    client_log_in(client, account);
    job_submit(client->server, client, job_new(&types[by_key], sizeof(struct job)));
    PLAYERS_CALL(players_of(client->server), logged_in, client);
    if (client_prefs_owner(client) == NULL)
        return;
    bool lines = client->prefs.lines; /* a screen reader is not thrown onto the live screen */
    client->prefs = account->player->record.prefs;
    client->prefs.lines |= lines;
}

/* A login with a key is one that no person asked for: it displaces only its own browser. */
static bool login_gives_way(const struct client *client, const struct client *sitting)
{
    return client->key != NULL && sitting != NULL &&
           (sitting->key == NULL || sodium_memcmp(client->key, sitting->key, KEY_BYTES) != 0);
}

static void cmd_login(struct request *request)
{
    struct client *client = request->client;
    struct players *players = players_of(request->server);
    struct player *player = players_by_code(players, REQUEST_REST(request, 0));
    bool bot;

    if (!request_either(request, request_option(request, "as", "person"), "person", "bot", &bot))
        return;
    if (player == NULL) {
        login_refuse(client);
    } else if (player->record.banned) {
        FAIL(client, &problem_banned);
    } else if (login_gives_way(client, player->accounts[bot].client)) {
        REPLY(client, player, PLAYER_ELSEWHERE, &player->accounts[bot]);
    } else {
        identity_log_in(client, &player->accounts[bot], false);
    }
}

static void cmd_logout(struct request *request)
{
    if (request->client->account->player != NULL)
        client_log_in(request->client, NULL);
    SUCCEED(request->client, "You are a guest. Type \"login CODE\" to be yourself again.",
            "Vous jouez en tant qu'invité. Tapez « connexion CODE » pour retrouver votre pseudo.");
}

const struct command identity_commands[] = {
    {{"login", "connexion", MAJOR, "login CODE", "connexion CODE", "come back under your name",
      "retrouver votre pseudo",
      "With as=bot, you sit as your bot, which has its own games and boards.",
      "Avec as=bot, vous prenez la place de votre robot, qui a ses propres parties et classements."},
     cmd_login,
     FOR_PLAYERS | TAKES_SECRET,
     1,
     3,
     .options = "as"},
    {{"logout", "deconnexion", MINOR, "logout", "deconnexion", "become a guest again",
      "redevenir invité"},
     cmd_logout,
     FOR_PLAYERS},
    {{NULL}},
};

/* By its shape alone: whether it is right is for `login` to say, which counts the wrong ones. */
bool identity_shorthand(struct client *client, char *line)
{
    bool code = !client->admin && strchr(line, ' ') == NULL && strpbrk(line, "-23456789") != NULL &&
                code_hash(line, (uint8_t[CODE_HASH_BYTES]){0});

    if (code) {
        client->draft[0] = '\0';
        FAIL(client, &problem_bare_code);
    }
    return code;
}
