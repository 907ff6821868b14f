/* Commands that change who a client is: name, login and logout. */
#include <sodium.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "core/handlers.h"
#include "engine/job.h"
#include "features/class/queries.h"
#include "features/play/queries.h"
#include "features/play/step.h"
#include "features/player/code.h"
#include "features/player/name.h"
#include "features/player/queries.h"

/* A guest becoming a player, with the games that come along. */
struct naming {
    struct job job;
    struct player_record record;
    struct claim *claim;
    char code[CODE_SIZE];
    struct match *match, *last; /* either may be NULL */
    struct tally tally;         /* from `last`; its count is 0 if that was not ranked */
};

static bool naming_write(struct store *store, struct job *job)
{
    const struct naming *naming = (struct naming *)job;

    return store_add_player(store, &naming->record) &&
           (naming->match == NULL || store_put_game(store, naming->match)) &&
           (naming->last == NULL || store_put_game(store, naming->last)) &&
           (naming->tally.count == 0 || store_put_tally(store, &naming->tally));
}

static void naming_done(struct server *server, struct job *job, struct client *client)
{
    struct naming *naming = (struct naming *)job;
    struct seat *seat = &players_add(&server->players, &naming->record, naming->claim)->seats[0];
    struct reply_player reply = {PLAYER_NAMED, seat_who(seat), naming->code, naming->match};

    seat->match = naming->match;
    naming->match = NULL;
    naming->claim = NULL;
    if (client != NULL)
        client_sit(client, seat);
    if (naming->tally.count > 0) {
        play_rank(server, seat, &naming->tally);
        reply.rules = rules_at(naming->tally.rules);
        reply.standing = boards_row(&server->boards, seat, reply.rules, BY_TOTAL);
    }
    REPLY(client, REPLY_PLAYER, .player = reply);
}

static void naming_release(struct server *server, struct job *job)
{
    struct naming *naming = (struct naming *)job;

    if (naming->claim != NULL)
        players_unclaim(&server->players, naming->claim);
    free(naming->match);
    free(naming->last);
}

static struct match *naming_adopt(const struct naming *naming, const struct match *match)
{
    if (match == NULL)
        return NULL;
    struct match *copy = xmemdup(match, sizeof *match);
    copy->owner.player = naming->record.id;
    return copy;
}

/* The same key and name always give the same code, so that it can be told again, to the key's
 * holder alone, without being stored. Draws go on until one reads as a code. */
static void naming_derive_code(const uint8_t key[KEY_BYTES], const char *name, char code[CODE_SIZE],
                               uint8_t hash[CODE_HASH_BYTES])
{
    static const char characters[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    static const char shape[CODE_SIZE] = "xxxx-xxxx-xxxx";
    uint8_t draw[crypto_auth_hmacsha256_BYTES];

    crypto_auth_hmacsha256(draw, (const uint8_t *)name, strlen(name), key);
    do {
        crypto_auth_hmacsha256(draw, draw, sizeof draw, key);
        memcpy(code, shape, sizeof shape);
        for (size_t i = 0; i < CODE_SIZE; i++)
            if (shape[i] == 'x')
                code[i] = characters[draw[i] % strlen(characters)];
    } while (!code_hash(code, hash));
}

static void naming_submit(struct client *client, const char *name, struct claim *claim)
{
    static const struct job_type type = {
        .write = naming_write, .done = naming_done, .release = naming_release};
    struct naming *naming = job_new(&type, sizeof *naming);
    struct server *server = client->server;
    const struct seat *guest = client->seat;

    naming->claim = claim;
    naming->record = (struct player_record){
        .id = ++server->players.last_id, .prefs = client->prefs, .last_rules = {guest->last_rules}};
    strlcpy(naming->record.name, name, NAME_SIZE);
    if (client->key != NULL)
        naming_derive_code(client->key, name, naming->code, naming->record.code_hash);
    else
        code_make(naming->code, naming->record.code_hash);
    naming->match = naming_adopt(naming, guest->match);
    naming->last = naming_adopt(naming, guest->last);
    if (naming->last != NULL && naming->last->ranked) {
        /* The score reaches the board now, behind any equal one that is already there. */
        naming->last->ended_at = server_stamp(server);
        naming->tally = board_tally_after(guest, naming->last);
    }
    job_submit(server, client, &naming->job);
}

static void name_take(struct client *client, const char *typed)
{
    struct server *server = client->server;
    int limit = server->config.max_per_address;
    char name[NAME_SIZE];
    struct claim *claim;

    if (!server->config.signup) {
        FAIL(client, PROBLEM_SIGNUP_CLOSED);
    } else if (!name_parse(typed, name)) {
        FAIL(client, PROBLEM_BAD_NAME);
    } else if (players_by_code(&server->players, typed) != NULL) {
        FAIL(client, PROBLEM_NAME_IS_CODE); /* a slip that would put the code on the boards */
    } else if ((claim = players_claim(&server->players, name)) == NULL) {
        FAIL(client, PROBLEM_NAME_TAKEN, .word = name);
    } else if (server->storing && !origin_take_name(client->origin, limit, client->heard_at)) {
        players_unclaim(&server->players, claim);
        FAIL(client, PROBLEM_TOO_MANY_NAMES, .limit = limit);
    } else {
        naming_submit(client, name, claim);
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
        naming_derive_code(client->key, name, code, hash);
        player = players_by_code(&server->players, code);
    }
    if (player == NULL) {
        name_take(client, typed);
    } else if (player->record.banned) {
        FAIL(client, PROBLEM_BANNED);
    } else {
        client_sit(client, &player->seats[0]);
        REPLY(client, REPLY_PLAYER,
              .player = {PLAYER_NAMED, seat_who(client->seat), code, client->seat->match});
    }
}

void cmd_name(struct request *request)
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

static const char *login_removal(const struct seat *seat)
{
    const struct entry *last = SLIST_FIRST(&seat->entries);

    if (last == NULL || !last->record.removed || last->tournament->record.state == TOURNAMENT_ENDED)
        return NULL;
    return last->record.tournament;
}

static void login_done(struct server *server, struct job *job, struct client *client)
{
    (void)server, (void)job;
    if (client != NULL)
        REPLY(client, REPLY_PLAYER,
              .player = {PLAYER_RETURNED, seat_who(client->seat), .match = client->seat->match,
                         .removed_from = login_removal(client->seat)});
}

/* A login with a key is one that no person asked for: it displaces only its own browser. */
static bool login_gives_way(const struct client *client, const struct client *sitting)
{
    return client->key != NULL && sitting != NULL &&
           (sitting->key == NULL || sodium_memcmp(client->key, sitting->key, KEY_BYTES) != 0);
}

struct sighting {
    struct job job;
    struct player_record record;
};

static bool sighting_write(struct store *store, struct job *job)
{
    const struct player_record *record = &((struct sighting *)job)->record;

    return store_mark_seen(store, record->id) && store_edit_player(store, record, FIELD_PREFS);
}

/* A student's first login counts for the roll call, and keeps the connection's settings as `name`
 * does. Nobody waits for this write: a full disk must not keep a student out. */
static void login_note_student(struct client *client, struct player *player)
{
    static const struct job_type type = {.write = sighting_write};

    if (player->student == NULL || player->student->record.seen)
        return;
    player->student->record.seen = true;
    if (client_prefs_owner(client) != NULL)
        player->record.prefs = client->prefs;

    struct sighting *sighting = job_new(&type, sizeof *sighting);
    sighting->record = player->record;
    job_submit(client->server, NULL, &sighting->job);
}

static void login_refuse(struct client *client)
{
    if (++client->wrong_codes < WRONG_CODES_MAX)
        FAIL(client, PROBLEM_BAD_CODE);
    else
        client_part(client, &(struct reply){REPLY_ERROR, .error = {PROBLEM_LAST_BAD_CODE}});
}

void cmd_login(struct request *request)
{
    /* The seat's last move may still be on its way to the disk: the answer waits behind it. */
    static const struct job_type type = {.done = login_done};
    struct client *client = request->client;
    struct player *player = players_by_code(&request->server->players, REQUEST_REST(request, 0));
    bool bot;

    if (!request_either(request, request_option(request, "as", "person"), "person", "bot", &bot))
        return;
    if (player == NULL) {
        login_refuse(client);
    } else if (player->record.banned) {
        FAIL(client, PROBLEM_BANNED);
    } else if (login_gives_way(client, player->seats[bot].client)) {
        REPLY(client, REPLY_PLAYER, .player = {PLAYER_ELSEWHERE, seat_who(&player->seats[bot])});
    } else if (job_has_room(client)) {
        client_sit(client, &player->seats[bot]);
        job_submit(request->server, client, job_new(&type, sizeof(struct job)));
        login_note_student(client, player);
        if (client_prefs_owner(client) != NULL)
            client->prefs = player->record.prefs;
    }
}

void cmd_logout(struct request *request)
{
    if (request->client->seat->player != NULL)
        client_sit(request->client, NULL);
    SUCCEED(request->client, DEED_LOGGED_OUT);
}
