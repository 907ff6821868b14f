/* The indexes of players. */
#include "features/player/player.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/tree.h"
#include "features/player/code.h"
#include "features/player/likeness.h"
#include "features/player/name.h"
#include "features/player/problems.h"

static int player_compare_ids(const struct player *a, const struct player *b)
{
    return COMPARE(a->record.id, b->record.id);
}

static int player_compare_codes(const struct player *a, const struct player *b)
{
    return memcmp(a->record.code_hash, b->record.code_hash, CODE_HASH_BYTES);
}

static int claim_compare(const struct claim *a, const struct claim *b)
{
    return strcmp(a->key, b->key);
}

static int claim_compare_likenesses(const struct claim *a, const struct claim *b)
{
    int order = strcmp(a->likeness, b->likeness);

    return order != 0 ? order : claim_compare(a, b);
}

TREE_FUNCTIONS(player_ids, player, by_id, player_compare_ids)
TREE_FUNCTIONS(player_codes, player, by_code, player_compare_codes)
TREE_FUNCTIONS(claims, claim, link, claim_compare)
TREE_FUNCTIONS(likenesses, claim, by_likeness, claim_compare_likenesses)

static struct claim *claim_new(const char *name)
{
    char *key = text_fold(name);
    size_t size = strlen(key) + 1;
    struct claim *claim = xcalloc(1, sizeof *claim + size);

    memcpy(claim->key, key, size);
    free(key);
    return claim;
}

static struct claim *claim_find(struct players *players, const char *name)
{
    struct claim *key = claim_new(name);
    struct claim *claim = RB_FIND(claims, &players->claims, key);

    free(key);
    return claim;
}

static bool claim_is_anothers(const struct claim *claim, const struct player *player)
{
    return claim != NULL && (player == NULL || claim != player->claim);
}

/* Letters that only pass for a to z must not spell a name in any case: no Greek ANN beside Ann. */
static bool players_have_alike(struct players *players, const char *name,
                               const struct player *player)
{
    struct claim *first = claim_new("");
    char *likeness = first->likeness = likeness_of(name);
    char *folded = text_fold(name);
    bool alike = !text_is_ascii(folded, strlen(folded)) &&
                 text_is_ascii(likeness, strlen(likeness)) &&
                 claim_is_anothers(claim_find(players, likeness), player);

    for (struct claim *claim = RB_NFIND(likenesses, &players->likenesses, first);
         claim != NULL && strcmp(claim->likeness, likeness) == 0;
         claim = RB_NEXT(likenesses, &players->likenesses, claim))
        alike |= claim_is_anothers(claim, player);
    free(folded);
    free(likeness);
    free(first);
    return alike;
}

const struct problem *players_name_obstacle(struct players *players, const char *name,
                                            const struct player *player)
{
    if (claim_is_anothers(claim_find(players, name), player))
        return &problem_name_taken;
    if (likeness_is_official(name))
        return &problem_official_name;
    if (likeness_is_mixed(name))
        return &problem_mixed_name;
    return players_have_alike(players, name, player) ? &problem_name_alike : NULL;
}

struct claim *players_claim(struct players *players, const char *name)
{
    struct claim *claim = claim_new(name);

    if (RB_INSERT(claims, &players->claims, claim) != NULL) {
        free(claim);
        return NULL;
    }
    claim->likeness = likeness_of(name);
    RB_INSERT(likenesses, &players->likenesses, claim);
    return claim;
}

void players_unclaim(struct players *players, struct claim *claim)
{
    RB_REMOVE(claims, &players->claims, claim);
    RB_REMOVE(likenesses, &players->likenesses, claim);
    free(claim->likeness);
    free(claim);
}

struct player *players_add(struct players *players, const struct player_record *record,
                           struct claim *claim)
{
    struct player *player = xcalloc(1, sizeof *player);

    player->record = *record;
    for (int bot = 0; bot < 2; bot++)
        player->accounts[bot] =
            (struct account){.player = player, .bot = bot, .last_rules = record->last_rules[bot]};
    player->claim = claim;
    claim->player = player;
    RB_INSERT(player_ids, &players->by_id, player);
    RB_INSERT(player_codes, &players->by_code, player);
    if (record->id > players->last_id)
        players->last_id = record->id;
    players->count++;
    return player;
}

void players_recode(struct players *players, struct player *player,
                    const uint8_t hash[CODE_HASH_BYTES])
{
    RB_REMOVE(player_codes, &players->by_code, player);
    memcpy(player->record.code_hash, hash, CODE_HASH_BYTES);
    RB_INSERT(player_codes, &players->by_code, player);
}

void players_rename(struct players *players, struct player *player, const char *name,
                    struct claim *claim)
{
    strlcpy(player->record.name, name, NAME_SIZE);
    players_unclaim(players, player->claim);
    player->claim = claim != NULL ? claim : players_claim(players, name);
    player->claim->player = player;
}

void players_add_hooks(struct server *server, struct player_hooks hooks)
{
    struct players *players = players_of(server);

    players->hooks[players->hook_count++] = hooks;
}

void players_drop(struct server *server, struct player *player)
{
    struct players *players = players_of(server);

    for (int bot = 0; bot < 2; bot++)
        PLAYERS_CALL(players, drop, server, &player->accounts[bot]);
    RB_REMOVE(player_ids, &players->by_id, player);
    RB_REMOVE(player_codes, &players->by_code, player);
    players_unclaim(players, player->claim);
    players->count--;
    free(player);
}

struct player *players_any(struct players *players)
{
    return RB_ROOT(&players->by_id);
}

struct player *players_by_id(struct players *players, uint32_t id)
{
    struct player key;

    key.record.id = id;
    return RB_FIND(player_ids, &players->by_id, &key);
}

static struct player *player_if_present(struct player *player)
{
    return player != NULL && !player->vanishing ? player : NULL;
}

struct player *players_by_name(struct players *players, const char *typed)
{
    char name[NAME_SIZE];

    if (!name_parse(typed, name))
        return NULL;
    struct claim *claim = claim_find(players, name);
    return claim != NULL ? player_if_present(claim->player) : NULL;
}

struct player *players_by_code(struct players *players, const char *typed)
{
    struct player key;

    if (!code_hash(typed, key.record.code_hash))
        return NULL;
    return player_if_present(RB_FIND(player_codes, &players->by_code, &key));
}

struct account *players_account(struct players *players, struct owner owner)
{
    struct player *player = players_by_id(players, owner.player);

    return player != NULL ? &player->accounts[owner.bot] : NULL;
}

struct owner account_owner(const struct account *account)
{
    return (struct owner){account->player != NULL ? account->player->record.id : 0, account->bot};
}

struct who account_who(const struct account *account)
{
    return (struct who){account->player != NULL ? account->player->record.name : NULL,
                        account->bot};
}
