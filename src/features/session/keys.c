/* `key`, and logging in by one. Keys are on disk alone. */
#include "features/session/private.h"

struct key_search {
    struct job job;
    char fingerprint[FINGERPRINT_SIZE];
    int64_t player;
};

static bool search_read(struct store *store, struct job *job)
{
    struct key_search *search = (struct key_search *)job;

    return store_find_key(store, search->fingerprint, &search->player);
}

static void search_done(struct server *server, struct job *job, struct client *client)
{
    struct player *player =
        players_by_id(players_of(server), (uint32_t)((struct key_search *)job)->player);

    if (client == NULL)
        return;
    if (player == NULL || player->vanishing)
        greeting_send(client);
    else if (player->record.banned)
        FAIL(client, &problem_banned);
    else
        identity_log_in(client, &player->accounts[0], true);
}

void keys_arrive(struct client *client)
{
    static const struct job_type type = {.read = search_read, .done = search_done};
    struct key_search *search = job_new(&type, sizeof *search);

    strlcpy(search->fingerprint, client->fingerprint, FINGERPRINT_SIZE);
    job_submit(client->server, client, &search->job);
}

struct keyring {
    struct job job;
    uint32_t player;
    uint8_t code_hash[CODE_HASH_BYTES];
    enum { KEY_ADD, KEY_REMOVE, KEY_LIST } action;
    struct key key; /* to add; or to remove, by its fingerprint or its number */
    bool done;
    int count;
    struct key keys[KEYS_MAX];
};

static void keys_text(struct page *page, const void *facts)
{
    const struct keyring *ring = facts;
    const char *own = page->reader->client->fingerprint;

    if (ring->action == KEY_ADD)
        SAY(page, "From now on, this key logs you in.\n",
            "Désormais, cette clé suffit à vous connecter.\n");
    if (ring->count == 0)
        SAY(page, "You have no key. Over ssh, \"key add\" keeps the one that you came with.\n",
            "Vous n'avez aucune clé. Avec ssh, « cle ajouter » retient celle de votre connexion.\n");
    for (int i = 0; i < ring->count; i++)
        PUT(page, " %d %s %s%s\n", i + 1, ring->keys[i].fingerprint,
            DATE_AS(ring->keys[i].added_at, "%F %Z"),
            own != NULL && strcmp(own, ring->keys[i].fingerprint) == 0
                ? TR(page, " < this", " < ici")
                : "");
    if (ring->count > 0)
        SAY(page, "Type \"key remove 1\" to remove the first.\n",
            "Tapez « cle retirer 1 » pour retirer la première.\n");
}

static void keys_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct keyring *ring = facts;

    JSON_ARRAY(out, "rows");
    for (int i = 0; i < ring->count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "fingerprint", ring->keys[i].fingerprint);
        JSON_INT(out, "added_at", ring->keys[i].added_at / SECOND);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static bool keyring_read(struct store *store, struct job *job)
{
    struct keyring *ring = (struct keyring *)job;

    return store_list_keys(store, ring->player, ring->keys, &ring->count);
}

static bool keyring_write(struct store *store, struct job *job)
{
    struct keyring *ring = (struct keyring *)job;

    if (!keyring_read(store, job))
        return false;
    int found = (int)strtonum(ring->key.fingerprint, 1, ring->count, NULL) - 1;
    for (int i = 0; i < ring->count; i++)
        found = strcmp(ring->keys[i].fingerprint, ring->key.fingerprint) == 0 ? i : found;
    ring->done = found >= 0 || (ring->action == KEY_ADD && ring->count < KEYS_MAX);
    if (!ring->done)
        return true;
    return (ring->action == KEY_ADD
                ? store_add_key(store, ring->player, &ring->key, ring->code_hash)
                : store_remove_key(store, ring->keys[found].fingerprint)) &&
           keyring_read(store, job);
}

static void keyring_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind kind = {"keys", keys_text, keys_json};
    const struct keyring *ring = (struct keyring *)job;

    if (ring->done || ring->action == KEY_LIST)
        client_send(client, (struct reply){&kind, ring});
    else if (ring->action == KEY_ADD)
        REFUSE(client, "not_allowed",
               "You have %d keys, which is the limit." ADVICE " Type \"key list\", and remove one.",
               "Vous avez déjà %d clés, ce qui est la limite." ADVICE
               " Tapez « cle liste », et retirez-en une.",
               KEYS_MAX);
    else
        REFUSE(client, "not_found",
               "You have no such key." ADVICE " Type \"key list\" to see yours.",
               "Vous n'avez pas cette clé." ADVICE " Tapez « cle liste » pour voir les vôtres.");
}

static void cmd_key(struct request *request)
{
    static const struct job_type listing = {.read = keyring_read, .done = keyring_done};
    static const struct job_type changing = {.write = keyring_write, .done = keyring_done};
    struct client *client = request->client;
    const struct words *words = &request->words;
    const char *verb = KEYWORD(words->count > 0 ? words->word[0] : "list");
    bool adds = text_among(verb, "add|ajouter"), removes = text_among(verb, "remove|retirer");
    const char *fingerprint = words->count > 1 ? words->word[1] : client->fingerprint;

    if (!removes && (words->count > 1 || (!adds && !text_among(verb, "list|liste")))) {
        request_misused(request);
    } else if ((adds || removes) && fingerprint == NULL) {
        REFUSE(client, "not_allowed",
               "This connection has no ssh key." ADVICE
               " Make one with ssh-keygen, and come back by ssh.",
               "Cette connexion n'a pas de clé ssh." ADVICE
               " Créez-en une avec ssh-keygen, et revenez par ssh.");
    } else {
        struct keyring *ring = job_new(adds || removes ? &changing : &listing, sizeof *ring);
        ring->player = client->account->player->record.id;
        memcpy(ring->code_hash, client->account->player->record.code_hash, CODE_HASH_BYTES);
        ring->action = adds ? KEY_ADD : removes ? KEY_REMOVE : KEY_LIST;
        ring->key.added_at = clock_wall();
        strlcpy(ring->key.fingerprint, fingerprint != NULL ? fingerprint : "", FINGERPRINT_SIZE);
        job_submit(request->server, client, &ring->job);
    }
}

const struct command key_commands[] = {
    {{"key", "cle", MINOR, "key add|list|remove N", "cle ajouter|liste|retirer N",
      "log in by your ssh key", "vous connecter par votre clé ssh",
      "\"key add\" keeps the key of this ssh connection, up to 8. Do not add that of a shared computer. A new code cancels your keys.",
      "« cle ajouter » retient la clé de cette connexion ssh, jusqu'à 8. N'ajoutez pas celle d'un ordinateur partagé. Un nouveau code annule vos clés."},
     cmd_key,
     FOR_PLAYERS,
     0,
     2,
     .obstacle = needs_name},
    {{NULL}},
};
