/* Tying accounts to tournaments, and finding an account's entries. */
#include "features/tournament/private.h"

static int entry_compare_ids(const struct entry *a, const struct entry *b)
{
    return strcmp(a->record.tournament, b->record.tournament);
}

TREE_FUNCTIONS(entry_ids, entry, by_id, entry_compare_ids)

static struct entrant *account_entrant(struct account *account)
{
    if (account->entrant == NULL)
        account->entrant = xcalloc(1, sizeof *account->entrant);
    return account->entrant;
}

void correction_add(struct tournament *tournament, struct player *player,
                    const struct correction_record *record)
{
    struct correction *correction =
        xmemdup(&(struct correction){*record, tournament}, sizeof *correction);

    LIST_INSERT_HEAD(&account_entrant(&player->accounts[0])->corrections, correction, of_player);
    LIST_INSERT_HEAD(&tournament->corrections, correction, in_tournament);
}

void correction_free(struct correction *correction)
{
    LIST_REMOVE(correction, of_player);
    LIST_REMOVE(correction, in_tournament);
    free(correction);
}

struct correction *player_correction(const struct player *player,
                                     const struct tournament *tournament)
{
    struct correction *correction = NULL;

    if (player->accounts[0].entrant != NULL && !is_cup(&tournament->record))
        LIST_FOREACH (correction, &player->accounts[0].entrant->corrections, of_player)
            if (tournaments_share_column(correction->tournament, tournament))
                break;
    return correction;
}

struct entry *tournament_enter(struct tournament *tournament, struct account *account,
                               const struct entry_record *record)
{
    int attempts = tournament->record.attempts;
    struct entry *entry = xcalloc(1, sizeof *entry + (size_t)attempts * sizeof(struct attempt));

    entry->record = *record;
    entry->tournament = tournament;
    entry->account = account;
    entry->live.attempt = entry->frozen.attempt = 1;
    for (int i = 0; i < attempts; i++)
        entry->attempts[i].live.attempt = entry->attempts[i].frozen.attempt = i + 1;
    TAILQ_INSERT_TAIL(&tournament->entries, entry, in_tournament);
    tournament->size++;
    tournament->cup.tallied &= tournament->record.pairing != PAIRING_KNOCKOUT;
    RB_INSERT(entry_ids, &account_entrant(account)->entries, entry);
    if (tournament->record.state != TOURNAMENT_ENDED)
        LIST_INSERT_HEAD(&account->entrant->current, entry, in_current);
    entry_changed(entry);
    return entry;
}

static bool entry_is_later(const struct entry *entry, const struct entry *other)
{
    return other == NULL || entry->record.touched_at > other->record.touched_at;
}

void entry_changed(struct entry *entry)
{
    struct entrant *entrant = entry->account->entrant;
    bool counted = entry_has_joined(entry) && !entry->record.removed;

    entry->tournament->players += counted - entry->counted;
    entry->counted = counted;
    if (entry_has_joined(entry) && entry_is_later(entry, entrant->last))
        entrant->last = entry;
    ranking_update(entry);
}

void entry_free(struct entry *entry)
{
    struct entrant *entrant = entry->account->entrant;
    struct tournament *tournament = entry->tournament;

    RB_REMOVE(entry_ids, &entrant->entries, entry);
    if (tournament->record.state != TOURNAMENT_ENDED)
        LIST_REMOVE(entry, in_current);
    if (entrant->last == entry) {
        entrant->last = NULL;
        entrant->lost_last = true;
    }
    TAILQ_REMOVE(&tournament->entries, entry, in_tournament);
    for (int i = 0; i < 2 * tournament->cup.count; i++) {
        struct side *side = &tournament->cup.matches[i / 2].sides[i % 2];
        if (side->entry == entry) {
            tournament->cup.ungraded -= side->played && isnan(side->skill);
            *side = (struct side){.skill = NAN};
        }
    }
    tournament->cup.tallied = false;
    tournament->size--;
    tournament->ungraded -= entry->live.ungraded;
    tournament->players -= entry->counted;
    ranking_reset(tournament);
    free(entry);
}

void account_drop_entries(struct account *account)
{
    struct entry *entry, *next;
    struct correction *correction, *later;

    if (account->entrant == NULL)
        return;
    RB_FOREACH_SAFE (entry, entry_ids, &account->entrant->entries, next)
        entry_free(entry);
    LIST_FOREACH_SAFE (correction, &account->entrant->corrections, of_player, later)
        correction_free(correction);
    free(account->entrant);
    account->entrant = NULL;
}

struct entry *account_entry_in(const struct account *account, const char *id)
{
    struct entry key;

    if (account->entrant == NULL ||
        strlcpy(key.record.tournament, id, HOST_ID_SIZE) >= HOST_ID_SIZE)
        return NULL;
    return RB_FIND(entry_ids, &account->entrant->entries, &key);
}

struct entry *account_entry_after(const struct account *account, struct entry *entry)
{
    if (entry != NULL)
        return RB_NEXT(entry_ids, NULL, entry);
    return account->entrant != NULL ? RB_MIN(entry_ids, &account->entrant->entries) : NULL;
}

struct entry *game_entry(struct players *players, const struct game_record *record)
{
    const struct account *account = players_account(players, record->owner);
    struct entry *entry = account != NULL ? account_entry_in(account, record->host) : NULL;

    return entry != NULL && !entry->record.removed ? entry : NULL;
}

bool entry_has_joined(const struct entry *entry)
{
    return entry->record.touched_at != 0;
}

bool entry_is_seated(const struct entry *entry)
{
    return entry->record.seated && !entry->record.removed &&
           entry->tournament->record.state != TOURNAMENT_ENDED;
}

static struct entry *account_latest_seat(const struct account *account, bool homework)
{
    struct entry *entry, *latest = NULL;

    if (account->entrant == NULL)
        return NULL;
    LIST_FOREACH (entry, &account->entrant->current, in_current)
        if (is_homework(&entry->tournament->record) == homework && entry_is_seated(entry) &&
            entry_is_later(entry, latest))
            latest = entry;
    return latest;
}

struct entry *account_entry(const struct account *account)
{
    return account_latest_seat(account, false);
}

struct entry *account_homework(const struct account *account)
{
    return account_latest_seat(account, true);
}

struct entry *account_last_entry(const struct account *account)
{
    struct entrant *entrant = account->entrant;

    if (entrant == NULL)
        return NULL;
    if (entrant->lost_last)
        ENTRIES_FOREACH (entry, account)
            if (entry_has_joined(entry) && entry_is_later(entry, entrant->last))
                entrant->last = entry;
    entrant->lost_last = false;
    return entrant->last;
}
