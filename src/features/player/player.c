/* The indexes of players. */
#include "features/player/private.h"

static int player_compare_ids(const struct player *a, const struct player *b)
{
    return COMPARE(a->record.id, b->record.id);
}

static int player_compare_codes(const struct player *a, const struct player *b)
{
    return memcmp(a->record.code_hash, b->record.code_hash, CODE_HASH_BYTES);
}

static int reservation_compare(const struct reservation *a, const struct reservation *b)
{
    return strcmp(a->key, b->key);
}

static int reservation_compare_likenesses(const struct reservation *a, const struct reservation *b)
{
    int order = strcmp(a->likeness, b->likeness);

    return order != 0 ? order : reservation_compare(a, b);
}

TREE_FUNCTIONS(player_ids, player, by_id, player_compare_ids)
TREE_FUNCTIONS(player_codes, player, by_code, player_compare_codes)
TREE_FUNCTIONS(reservations, reservation, link, reservation_compare)
TREE_FUNCTIONS(likenesses, reservation, by_likeness, reservation_compare_likenesses)

static struct reservation *reservation_new(const char *name)
{
    char *key = text_fold(name);
    size_t size = strlen(key) + 1;
    struct reservation *reservation = xcalloc(1, sizeof *reservation + size);

    memcpy(reservation->key, key, size);
    free(key);
    return reservation;
}

static struct reservation *reservation_find(struct players *players, const char *name)
{
    struct reservation *key = reservation_new(name);
    struct reservation *reservation = RB_FIND(reservations, &players->reservations, key);

    free(key);
    return reservation;
}

static bool reservation_is_anothers(const struct reservation *reservation,
                                    const struct player *player)
{
    return reservation != NULL && (player == NULL || reservation != player->reservation);
}

/* Letters that only pass for a to z must not spell a name in any case: no Greek ANN beside Ann. */
static bool players_have_alike(struct players *players, const char *name,
                               const struct player *player)
{
    struct reservation *first = reservation_new("");
    char *likeness = first->likeness = likeness_of(name);
    char *folded = text_fold(name);
    char *zeroless = xstrdup(folded);

    for (char *at = zeroless; (at = strchr(at, '0')) != NULL;)
        *at = 'o';
    bool alike = !text_is_ascii(folded, strlen(folded)) &&
                 text_is_ascii(likeness, strlen(likeness)) &&
                 reservation_is_anothers(reservation_find(players, likeness), player);

    for (struct reservation *reservation = RB_NFIND(likenesses, &players->likenesses, first);
         reservation != NULL && strcmp(reservation->likeness, likeness) == 0;
         reservation = RB_NEXT(likenesses, &players->likenesses, reservation))
        alike |= reservation_is_anothers(reservation, player);
    alike |= reservation_is_anothers(reservation_find(players, zeroless), player);
    free(zeroless);
    free(folded);
    free(likeness);
    free(first);
    return alike;
}

const struct problem *players_name_obstacle(struct players *players, const char *name,
                                            const struct player *player)
{
    if (reservation_is_anothers(reservation_find(players, name), player))
        return &problem_name_taken;
    if (likeness_is_official(name))
        return &problem_official_name;
    if (likeness_is_mixed(name))
        return &problem_mixed_name;
    return players_have_alike(players, name, player) ? &problem_name_alike : NULL;
}

struct reservation *players_reserve(struct players *players, const char *name)
{
    struct reservation *reservation = reservation_new(name);

    if (RB_INSERT(reservations, &players->reservations, reservation) != NULL) {
        free(reservation);
        return NULL;
    }
    reservation->likeness = likeness_of(name);
    RB_INSERT(likenesses, &players->likenesses, reservation);
    return reservation;
}

void players_release(struct players *players, struct reservation *reservation)
{
    RB_REMOVE(reservations, &players->reservations, reservation);
    RB_REMOVE(likenesses, &players->likenesses, reservation);
    free(reservation->likeness);
    free(reservation);
}

struct player *players_add(struct players *players, const struct player_record *record,
                           struct reservation *reservation)
{
    struct player *player = xcalloc(1, sizeof *player);

    player->record = *record;
    for (int bot = 0; bot < 2; bot++)
        player->accounts[bot] =
            (struct account){.player = player, .bot = bot, .last_rules = record->last_rules[bot]};
    player->reservation = reservation;
    reservation->player = player;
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
                    struct reservation *reservation)
{
    strlcpy(player->record.name, name, NAME_SIZE);
    players_release(players, player->reservation);
    player->reservation = reservation != NULL ? reservation : players_reserve(players, name);
    player->reservation->player = player;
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
    players_release(players, player->reservation);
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
    struct reservation *reservation = reservation_find(players, name);
    return reservation != NULL ? player_if_present(reservation->player) : NULL;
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

void players_suggest(struct players *players, struct suggestion *suggestion)
{
    enum { NAMES_TRIED = 200 };
    struct reservation *first = reservation_new(suggestion->typed);
    struct reservation *each = RB_NFIND(reservations, &players->reservations, first);

    for (int i = 0; i < NAMES_TRIED && each != NULL; i++, each = RB_NEXT(reservations, NULL, each))
        if (each->player != NULL && each->player->accounts[0].client != NULL)
            suggest_offer(suggestion, each->player->record.name);
    free(first);
}
