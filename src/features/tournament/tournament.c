/* The state of tournaments. */
#include "features/tournament/tournament.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "features/tournament/problems.h"

struct tournament *tournaments_add(struct server *server, const struct tournament_record *record)
{
    struct tournaments *tournaments = tournaments_of(server);
    struct tournament *tournament = xcalloc(1, sizeof *tournament);

    tournament->server = server;
    tournament->record = *record;
    TAILQ_INIT(&tournament->entries);
    TAILQ_INSERT_HEAD(&tournaments->all, tournament, link);
    hosts_add(server, &tournament->host, tournaments->kind, record->id);
    return tournament;
}

struct tournament *tournaments_find(const struct server *server, const char *id)
{
    struct host *host = hosts_find(server, id);

    if (host == NULL || host->kind != tournaments_of(server)->kind)
        return NULL;
    return CONTAINER_OF(host, struct tournament, host);
}

struct tournament *request_tournament(struct request *request, const char *id)
{
    struct tournament *tournament = tournaments_find(request->server, id);

    if (tournament == NULL)
        FAIL(request->client, &problem_no_such_tournament, .word = id);
    return tournament;
}

int tournament_players(const struct tournament *tournament)
{
    const struct entry *entry;
    int count = 0;

    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        count += !entry->record.removed;
    return count;
}

int64_t tournament_elapsed(const struct tournament *tournament)
{
    if (tournament->record.state != TOURNAMENT_RUNNING)
        return tournament->record.elapsed;
    return tournament->record.elapsed + server_time(tournament->server) - tournament->resumed_at;
}

int tournament_seconds_left(const struct tournament *tournament, const struct entry *entry)
{
    if (tournament->record.duration == 0)
        return -1;
    if (tournament->record.state == TOURNAMENT_ENDED)
        return 0;
    int64_t left = tournament->record.duration + (entry != NULL ? entry->record.extra : 0) -
                   tournament_elapsed(tournament);
    return (int)((MAX(left, 0) + SECOND - 1) / SECOND);
}

struct entry *tournament_enter(struct tournament *tournament, struct account *account,
                               const struct entry_record *record)
{
    struct entry *entry = xmemdup(&(struct entry){*record, tournament, account}, sizeof *entry);

    TAILQ_INSERT_TAIL(&tournament->entries, entry, in_tournament);
    SLIST_INSERT_HEAD(&account->entries, entry, in_account);
    tournament->size++;
    return entry;
}

void account_drop_entries(struct account *account)
{
    while (!SLIST_EMPTY(&account->entries)) {
        struct entry *entry = SLIST_FIRST(&account->entries);
        SLIST_REMOVE_HEAD(&account->entries, in_account);
        TAILQ_REMOVE(&entry->tournament->entries, entry, in_tournament);
        entry->tournament->size--;
        free(entry);
    }
}

struct entry *account_entry_in(const struct account *account, const char *id)
{
    struct entry *entry;

    SLIST_FOREACH (entry, &account->entries, in_account)
        if (strcmp(entry->record.tournament, id) == 0)
            break;
    return entry;
}

struct entry *game_entry(struct players *players, const struct game_record *record)
{
    const struct account *account = players_account(players, record->owner);
    struct entry *entry = account != NULL ? account_entry_in(account, record->host) : NULL;

    return entry != NULL && !entry->record.removed ? entry : NULL;
}

static bool entry_is_seated(const struct entry *entry)
{
    return entry->record.seated && !entry->record.removed &&
           entry->tournament->record.state != TOURNAMENT_ENDED;
}

struct entry *account_entry(const struct account *account)
{
    struct entry *entry;

    SLIST_FOREACH (entry, &account->entries, in_account)
        if (entry_is_seated(entry))
            break;
    return entry;
}

void entry_favor(struct entry *entry)
{
    SLIST_REMOVE(&entry->account->entries, entry, entry, in_account);
    SLIST_INSERT_HEAD(&entry->account->entries, entry, in_account);
}

struct open_game *entry_game(const struct entry *entry)
{
    return account_game_at(entry->account, &entry->tournament->host);
}

const struct totals *entry_result(const struct entry *entry)
{
    return &entry->live;
}

bool entry_is_present(const struct entry *entry)
{
    return !entry->record.removed && (entry_result(entry)->games > 0 || entry_game(entry) != NULL);
}

bool entry_out_of_time(const struct entry *entry)
{
    return tournament_seconds_left(entry->tournament, entry) == 0;
}

bool entry_has_games_left(const struct entry *entry)
{
    return entry_is_seated(entry) && entry->live.games < entry->tournament->record.games &&
           !entry_out_of_time(entry);
}

static bool entry_shows_frozen(const struct entry *entry, int64_t ended_at)
{
    return ended_at < entry->tournament->record.frozen_at;
}

void entry_count_game(struct entry *entry, int score, int64_t ended_at)
{
    for (int frozen = 0; frozen <= entry_shows_frozen(entry, ended_at); frozen++) {
        struct totals *totals = frozen ? &entry->frozen : &entry->live;
        totals->games++;
        totals->score += score;
        totals->ungraded += coach_is_exact(entry->tournament->record.rules);
        totals->last_at = MAX(totals->last_at, ended_at);
    }
}

void entry_count_skill(struct entry *entry, double skill, int64_t ended_at)
{
    for (int frozen = 0; frozen <= entry_shows_frozen(entry, ended_at); frozen++) {
        struct totals *totals = frozen ? &entry->frozen : &entry->live;
        totals->ungraded--;
        totals->skill += llround(skill * SKILL_UNITS);
    }
}

struct progress entry_progress(const struct entry *entry)
{
    if (entry == NULL)
        return (struct progress){NULL};
    return (struct progress){
        .tournament = &entry->tournament->record,
        .finished = entry->live.games,
        .seconds_left = tournament_seconds_left(entry->tournament, entry),
        .games_left = entry_has_games_left(entry),
    };
}
