/* `block`, `blocks` and `unblock`. A block is a date on an origin, which the engine turns away. */
#include <arpa/inet.h>

#include "features/admin/private.h"
#include "features/session/session.h"

enum { BLOCKS_MAX = 1000, NETWORK_SIZE = INET6_ADDRSTRLEN + sizeof "/64" };

static const char *network_format(const struct address *network, char text[NETWORK_SIZE])
{
    address_format(network, text, NETWORK_SIZE);
    strlcat(text, address_is_ipv4(network) ? "" : "/64", NETWORK_SIZE);
    return text;
}

#define NETWORK(network) network_format(network, (char[NETWORK_SIZE]){0})

static bool network_parse(const char *text, struct address *network)
{
    char bare[NETWORK_SIZE];

    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(text, "/"), text);
    const char *mask = text + strlen(bare);
    if (!address_parse(bare, network) ||
        (*mask != '\0' && (address_is_ipv4(network) || strcmp(mask, "/64") != 0)))
        return false;
    *network = address_network(network);
    return true;
}

struct block {
    struct address network;
    int64_t until;
};

static struct block *block_find(const struct admin *admin, const struct address *network)
{
    for (int i = 0; i < admin->block_count; i++)
        if (memcmp(&admin->blocks[i].network, network, sizeof *network) == 0)
            return &admin->blocks[i];
    return NULL;
}

/* An `until` of 0 lifts it. */
static void block_apply(struct server *server, struct block block)
{
    struct admin *admin = admin_of(server);
    struct origin *origin = origins_enter(&server->origins, &block.network);
    struct block *old = block_find(admin, &block.network);

    origin->blocked_until = block.until;
    origins_leave(&server->origins, origin);
    if (old != NULL)
        memmove(old, old + 1, (size_t)(admin->blocks + --admin->block_count - old) * sizeof *old);
    if (block.until != 0) {
        admin->blocks = xgrow(admin->blocks, (size_t)admin->block_count, sizeof block);
        admin->blocks[admin->block_count++] = block;
    }
}

static bool client_is_from(const struct client *client, const struct address *network)
{
    return !client->admin && memcmp(&client->origin->key, network, sizeof *network) == 0;
}

struct blocking {
    struct job job;
    struct block block;
    int64_t now;
    int others;
    bool preview;
};

static void block_json(struct buf *out, const struct block *block)
{
    JSON_STRING(out, "address", NETWORK(&block->network));
    JSON_STRING(out, "until", DATE_ISO(block->until));
    JSON_INT(out, "until_at", block->until / SECOND);
}

static void blocked_text(struct page *page, const void *facts)
{
    const struct blocking *blocking = facts;

    if (blocking->others > 0 || blocking->preview)
        SAY(page, "Others connected from %s: %d.\n", "Autres connexions depuis %s : %d.\n",
            NETWORK(&blocking->block.network), blocking->others);
    if (blocking->preview)
        SAY(page, "Nothing was blocked: for that, leave out preview=yes.\n",
            "Rien n'a été bloqué : pour cela, retirez preview=yes.\n");
    else
        SAY(page, "The address is blocked until %s. To lift that: \"unblock %s\".\n",
            "L'adresse est bloquée jusqu'au %s. Pour annuler : « unblock %s ».\n",
            DATE_TEXT(blocking->block.until), NETWORK(&blocking->block.network));
}

static void blocked_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct blocking *blocking = facts;

    block_json(out, &blocking->block);
    JSON_INT(out, "others", blocking->others);
    JSON_BOOL(out, "preview", blocking->preview);
}

static const struct reply_kind reply_block = {"block", blocked_text, blocked_json};

static bool blocking_write(struct store *store, struct job *job)
{
    const struct blocking *blocking = (struct blocking *)job;

    return store_put_block(store, NETWORK(&blocking->block.network), blocking->block.until,
                           blocking->now);
}

EVENT(event_blocked, "kicked")
{
    problem_blocked.explain(page, NULL);
    PUT(page, "\n");
}

static void blocking_done(struct server *server, struct job *job, struct client *admin)
{
    const struct blocking *blocking = (struct blocking *)job;

    block_apply(server, blocking->block);
    CLIENTS_FOREACH (client, server)
        if (client_is_from(client, &blocking->block.network))
            client_part(client, (struct reply){&event_blocked});
    log_info("block", "count=%d", admin_of(server)->block_count);
    client_send(admin, (struct reply){&reply_block, blocking});
}

static bool scrubbing_read(struct store *store, struct job *job)
{
    store_scrub(store);
    return true;
}

static void scrubbing_done(struct server *server, struct job *job, struct client *admin)
{
    SUCCEED(admin, "%s is no longer blocked.", "%s n'est plus bloquée.",
            NETWORK(&((struct blocking *)job)->block.network));
}

static void lifting_done(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type type = {.read = scrubbing_read, .done = scrubbing_done};
    const struct blocking *blocking = (struct blocking *)job;

    if (blocking->block.until == 0)
        block_apply(server, blocking->block);
    log_info("unblock", "count=%d", admin_of(server)->block_count);
    job_submit(server, admin, job_continue(job, &type, sizeof *blocking));
}

static void lifting_release(struct server *server, struct job *job)
{
    admin_of(server)->has_expired |= !job->ok;
}

/* With an `until` below 0, it only drops those that have expired. */
static void lifting_submit(struct server *server, struct client *admin, struct block block)
{
    static const struct job_type type = {
        .write = blocking_write, .done = lifting_done, .release = lifting_release};

    job_submit(
        server, admin,
        xmemdup(&(struct blocking){{.type = &type}, block, clock_wall()}, sizeof(struct blocking)));
}

void blocks_expire(struct server *server)
{
    struct admin *admin = admin_of(server);

    for (int i = admin->block_count; i-- > 0;) {
        if (admin->blocks[i].until <= clock_wall()) {
            block_apply(server, (struct block){admin->blocks[i].network});
            admin->has_expired = true;
        }
    }
    if (admin->has_expired && server->storing) {
        admin->has_expired = false;
        lifting_submit(server, NULL, (struct block){.until = -1});
    }
}

static bool block_load(void *server, const char *address, int64_t until)
{
    struct block block = {.until = until};
    bool sound = network_parse(address, &block.network);

    if (sound)
        block_apply(server, block);
    return sound;
}

bool blocks_load(struct server *server, struct store *store)
{
    return store_each_block(store, block_load, server);
}

void blocks_close(struct server *server)
{
    while (admin_of(server)->block_count > 0)
        block_apply(server, (struct block){admin_of(server)->blocks[0].network});
    free(admin_of(server)->blocks);
}

/* Only those who are connected have an address. */
static bool blocking_aim(struct request *request, struct blocking *blocking)
{
    const char *name = REQUEST_REST(request, 0);
    const struct client *target = NULL;

    if (!network_parse(name, &blocking->block.network)) {
        if (strchr(name, '@') == NULL && strpbrk(name, ".:/") != NULL &&
            strpbrk(name, "0123456789:") == name)
            return REFUSE(
                request->client, "bad_argument",
                "Give one address, such as 203.0.113.7 or 2001:db8::/64, and any duration as for=7d.",
                "Donnez une seule adresse, comme 203.0.113.7 ou 2001:db8::/64, et la durée sous la forme for=7j.");
        if ((target = request_connection(request, name)) == NULL)
            return false;
        blocking->block.network = target->origin->key;
    }
    CLIENTS_FOREACH (client, request->server)
        blocking->others += client != target && client_is_from(client, &blocking->block.network);
    return true;
}

static void cmd_block(struct request *request)
{
    static const struct job_type type = {.write = blocking_write, .done = blocking_done};
    const struct server *server = request->server;
    struct address proxy = address_network(&server->config.proxy);
    struct blocking blocking = {{.type = &type}, .now = clock_wall()};
    int64_t duration;

    if (!request_either(request, request_option(request, "preview", "no"), "no", "yes",
                        &blocking.preview) ||
        !request_duration(request, request_option(request, "for", "1d"), &duration) ||
        !blocking_aim(request, &blocking))
        return;
    blocking.block.until = blocking.now + duration;
    if (server->config.has_proxy && memcmp(&proxy, &blocking.block.network, sizeof proxy) == 0)
        REFUSE(request->client, "not_allowed",
               "That address is the one of --proxy, which cannot be blocked.",
               "Cette adresse est celle de --proxy, qui ne peut pas être bloquée.");
    else if (admin_of(server)->block_count >= BLOCKS_MAX &&
             block_find(admin_of(server), &blocking.block.network) == NULL)
        REFUSE(request->client, "not_allowed",
               "%d addresses are blocked, which is the most. Lift one first.",
               "%d adresses sont bloquées, ce qui est le maximum. Débloquez-en une d'abord.",
               BLOCKS_MAX);
    else if (blocking.preview)
        client_send(request->client, (struct reply){&reply_block, &blocking});
    else
        job_submit(request->server, request->client, xmemdup(&blocking, sizeof blocking));
}

static void cmd_unblock(struct request *request)
{
    struct block block = {0};

    if (network_parse(request->words.word[0], &block.network) &&
        block_find(admin_of(request->server), &block.network) != NULL)
        lifting_submit(request->server, request->client, block);
    else
        REFUSE(request->client, "not_found",
               "That address is not blocked." ADVICE " Type \"blocks\" to see them.",
               "Cette adresse n'est pas bloquée." ADVICE " Tapez « blocks » pour la liste.");
}

static void blocks_text(struct page *page, const void *facts)
{
    const struct admin *admin = facts;

    if (admin->block_count == 0)
        SAY(page, "No address is blocked.\n", "Aucune adresse n'est bloquée.\n");
    for (int i = 0; i < admin->block_count; i++) {
        PUT(page, "%s", NETWORK(&admin->blocks[i].network));
        page_tab(page, 28);
        SAY(page, "until %s\n", "jusqu'au %s\n", DATE_TEXT(admin->blocks[i].until));
    }
}

static void blocks_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct admin *admin = facts;

    JSON_ARRAY(out, "rows");
    for (int i = 0; i < admin->block_count; i++) {
        buf_putc(out, '{');
        block_json(out, &admin->blocks[i]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void cmd_blocks(struct request *request)
{
    static const struct reply_kind kind = {"blocks", blocks_text, blocks_json};

    client_send(request->client, (struct reply){&kind, admin_of(request->server)});
}

const struct command block_commands[] = {
    {{"block", NULL, MINOR, "block NAME|ADDRESS [for=DURATION]", "block PSEUDO|ADRESSE [for=DURÉE]",
      "refuse an address on every port", "refuser une adresse sur tous les ports",
      "It lasts a day, or as in for=2h or for=7d. A name, or a #NUMBER from \"who\", must be connected, so block before you ban. IPv6 is blocked by /64. A school may share one address: preview=yes only counts who is there.",
      "Le blocage dure un jour, ou selon for=2h ou for=7j. Un pseudo, ou un #NUMÉRO donné par « qui », doit être en ligne : bloquez donc avant de bannir. En IPv6, tout le /64 est bloqué. Tout un établissement peut partager une adresse : preview=yes ne fait que compter ses connexions."},
     cmd_block,
     FOR_ADMIN,
     1,
     ANY,
     .options = "for|preview"},
    {{"blocks", NULL, MINOR, "blocks", NULL, "the blocked addresses", "les adresses bloquées"},
     cmd_blocks,
     FOR_ADMIN},
    {{"unblock", NULL, MINOR, "unblock ADDRESS", "unblock ADRESSE", "lift a block",
      "lever un blocage"},
     cmd_unblock,
     FOR_ADMIN,
     1,
     1},
    {{NULL}},
};
