/* Keeping the public standings in order. */
#include "features/tournament/private.h"

/* Among equals, whoever got there first; those with no game come last. */
struct rung entry_rung(const struct entry *entry, bool frozen)
{
    const struct tournament_record *record = &entry->tournament->record;
    const struct totals *totals = frozen ? &entry->frozen : &entry->live;

    return (struct rung){
        .value = is_cup(record) ? entry->cup.halves * (4 * CUP_ROUNDS_MAX * CUP_ROUNDS_MAX) +
                                      entry->cup.tiebreak
                 : record->by_skill ? totals->skill
                                    : totals->score,
        .ties = {totals->games > 0 || is_cup(record) ? totals->last_at : INT64_MAX,
                 entry->record.joined_at, entry->record.player},
        .marked = is_cup(record) ? entry->cup.out : totals->games == record->games,
    };
}

bool entry_is_public(const struct entry *entry)
{
    const struct tournament_record *record = &entry->tournament->record;

    return entry->counted && !entry->account->player->record.banned &&
           (record->frozen_at == 0 || entry->record.joined_at < record->frozen_at ||
            record->state == TOURNAMENT_OPEN);
}

/* False if the entrant has none. */
static bool ranking_make_rung(struct entry *entry)
{
    entry->rung = entry_rung(entry, entry->tournament->record.frozen_at != 0);
    return entry_is_public(entry);
}

const struct ladder *ranking_ladder(const struct tournament *tournament)
{
    struct ranking *ranking = tournament->ranking;
    struct entry *entry;

    if (!ranking->sorted) {
        TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
            if (ranking_make_rung(entry))
                ladder_append(&ranking->ladder, &entry->rung);
        ladder_sort(&ranking->ladder);
        ranking->sorted = true;
    }
    return &ranking->ladder;
}

void ranking_update(struct entry *entry)
{
    struct ranking *ranking = entry->tournament->ranking;

    if (!ranking->sorted)
        return;
    ladder_remove(&ranking->ladder, &entry->rung);
    if (ranking_make_rung(entry))
        ladder_insert(&ranking->ladder, &entry->rung);
}

void ranking_reset(struct tournament *tournament)
{
    ladder_clear(&tournament->ranking->ladder);
    tournament->ranking->sorted = false;
}
