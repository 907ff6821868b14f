/* Taking forgotten players and classes out of the tournaments. */
#include "features/tournament/private.h"

bool tournament_is_orphan(const struct tournament *tournament)
{
    const char *class = tournament->record.class;

    return class[0] != '\0' && classes_find(classes_of(tournament->server), class) == NULL;
}

static void tournament_prune_admitted(struct tournament *tournament, bool all)
{
    size_t kept = 0;

    for (size_t i = 0; i < tournament->admitted_count; i++) {
        uint32_t player = tournament->admitted[i];
        tournament->admitted[i] = 0;
        if (!all && players_by_id(players_of(tournament->server), player) != NULL)
            tournament->admitted[kept++] = player;
    }
    tournament->admitted_count = kept;
}

static void orphan_settle(struct tournament *tournament)
{
    struct tournament_record *record = &tournament->record;
    struct entry *entry, *next;

    tournament->watch_below = INT_MAX;
    memset(record->group, 0, sizeof record->group);
    TAILQ_FOREACH_SAFE (entry, &tournament->entries, in_tournament, next) {
        if (entry_has_joined(entry))
            entry->record.due_at = 0;
        else
            entry_free(entry);
    }
    tournament->must_end = true;
    if (is_under_way(record))
        tournament_order(NULL, tournament, (struct order){CHANGE_END});
}

void orphans_settle(struct server *server)
{
    struct tournament *tournament;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link) {
        if (tournament->record.owner != 0 &&
            players_by_id(players_of(server), tournament->record.owner) == NULL)
            memset(tournament->record.title, 0, TITLE_SIZE);
        bool orphan = tournament_is_orphan(tournament);
        tournament_prune_admitted(tournament, orphan);
        if (orphan)
            orphan_settle(tournament);
    }
}
